"""Seats, and what each player has in hand."""

import pytest

import thumbstick
from support.helpers import DT, game, key, tap, tap_pad, tilt

ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": "left_stick"},
    "jump": {"keys": "space", "pad": ["south", "right_trigger"], "mouse": "left"},
}
SHARED = {"players": [{}, {"move": {"keys": "arrows"}, "jump": {"keys": "enter"}}]}


def who(controls, action="jump"):
    return [index for index, frame in enumerate(controls.play.frames) if frame.pressed(action)]


def pads(controls):
    return [player.pads for player in controls.players]


def couch(**serials):
    """Two players, seated on the pads "a" and "b"."""
    controls = game(ACTIONS, {"popup": {"block": "all"}}, pads=(), players=2)
    for pad in "ab":
        controls.feed.pad_added(pad, serial=serials.get(pad))
        tap_pad(controls, "south", pad)
    return controls


def test_one_player_has_every_device():
    controls = game(ACTIONS, pads="ab")
    assert all(frame.pressed("jump") for frame in (tap_pad(controls, "south", p) for p in "ab"))
    assert tap(controls, "space").pressed("jump")
    assert pads(controls) == [("a", "b")]


def test_text_that_no_key_typed_seats_the_keyboard_and_is_not_lost():
    controls = game(ACTIONS, {"name": {"text": True}}, players=2)
    tap_pad(controls, "south")
    name = controls.open("name")
    controls.feed.text("名")
    controls.tick(DT)
    assert [frame.text for frame in name.frames] == ["", "名"]
    assert controls.players[1].joined


def test_a_device_takes_the_first_free_seat_on_its_first_press_and_that_press_counts():
    controls = game(ACTIONS, pads="ab", players=3)
    tilt(controls, 0.3, 0, pad="a")
    controls.feed.mouse_move(5, 5)
    controls.tick(DT)
    assert not any(player.joined for player in controls.players)
    tap_pad(controls, "south", "b")
    assert who(controls) == [0]
    tap(controls, "space")
    assert who(controls) == [1]
    tilt(controls, 1, 0, pad="a")
    assert who(controls, "move") == [2]
    assert pads(controls) == [("b",), (), ("a",)]


def test_a_trigger_joins_too():
    controls = game(ACTIONS, players=2)
    controls.feed.pad_axis("pad", "right_trigger", 1)
    assert controls.tick(DT).presses("jump") == 1


def test_a_click_on_the_title_costs_nobody_a_seat():
    controls = game(ACTIONS, pads="abc", players=2)
    controls.feed.mouse_button("left", True)
    for pad in "abc":
        tap_pad(controls, "east", pad)
    assert pads(controls) == [("b", "c"), ("a",)]


def test_an_unseated_keyboard_shares_the_first_players_seat():
    controls = couch()
    tap(controls, "space")
    assert who(controls) == [0]


def test_players_who_are_given_keys_share_the_keyboard():
    controls = game(ACTIONS, pads="ab", tables=SHARED)
    for name, players in (("enter", [1]), ("space", [0])):
        tap(controls, name)
        assert who(controls) == players
    controls.feed.mouse_button("left", True)
    controls.tick(DT)
    assert who(controls) == [0]
    tap_pad(controls, "south", "b")
    tap_pad(controls, "south", "a")
    assert pads(controls) == [("b",), ("a",)]


def test_with_one_player_the_players_tables_are_ignored():
    controls = game(ACTIONS, tables={"players": [{"jump": {"keys": "x"}}, {}]}, players=1)
    assert [tap(controls, name).pressed("jump") for name in ("x", "space")] == [False, True]


def test_unplugging_cancels_holds_and_keeps_the_seat():
    controls = couch()
    tilt(controls, 1, 0, pad="a")
    controls.feed.pad_removed("a")
    assert controls.tick(DT).cancelled("move")
    assert [(player.joined, player.lost) for player in controls.players] == [(1, 1), (1, 0)]


def test_pads_get_their_own_seats_back_by_serial_in_any_order():
    controls = couch(a="A", b="B")
    controls.feed.pad_removed("a")
    controls.feed.pad_removed("b")
    controls.feed.pad_added("b2", serial="B")
    tap_pad(controls, "south", "b2")
    assert (who(controls), [player.lost for player in controls.players]) == ([1], [True, False])
    controls.feed.pad_added("a2", serial="A")
    controls.tick(DT)
    assert pads(controls) == [("a2",), ("b2",)]


def test_a_pad_that_was_never_seen_to_go_replaces_its_old_id():
    controls = couch(a="A", b="B")
    tilt(controls, 1, 0, pad="b")
    controls.feed.pad_added("b2", serial="B")
    controls.tick(DT)
    assert pads(controls) == [("a",), ("b2",)]
    assert controls.play.frames[1].cancelled("move")


def test_without_a_serial_a_pad_takes_a_lost_seat_before_a_free_one():
    controls = game(ACTIONS, pads="abc", players=3)
    for pad in "ab":
        tap_pad(controls, "south", pad)
    controls.feed.pad_removed("b")
    tap_pad(controls, "south", "c")
    assert pads(controls) == [("a",), ("c",), ()]


def test_assigning_a_pad_cancels_its_holds_and_they_wait_to_be_let_go():
    controls = couch()
    controls.feed.pad_button("a", "south", True)
    tilt(controls, 1, 0, pad="a")
    controls.assign("a", 1)
    first = controls.tick(DT)
    second = controls.play.frames[1]
    assert (first.cancelled("jump"), first.cancelled("move")) == (True, True)
    assert (second.held("jump"), second.held("move"), second.pressed_actions) == (0, 0, ())
    assert pads(controls) == [(), ("b", "a")]
    with pytest.raises(thumbstick.UsageError, match="no pad 'c'"):
        controls.assign("c", 0)


def test_leaving_frees_the_seat_and_the_pad_must_press_again_to_join():
    controls = couch()
    controls.feed.pad_button("a", "south", True)
    tilt(controls, 1, 0, pad="a")
    controls.leave(0)
    assert controls.tick(DT).cancelled("jump")
    tilt(controls, 0.9, 0, pad="a")
    assert not controls.players[0].joined
    tap_pad(controls, "east", "a")
    assert pads(controls) == [("a",), ("b",)]


def test_leaving_a_shared_keyboard_cancels_only_that_players_keys():
    controls = game(ACTIONS, tables=SHARED)
    key(controls, "space")
    key(controls, "enter")
    controls.leave(1)
    assert controls.tick(DT).held("jump")
    assert controls.play.frames[1].cancelled("jump")


def test_a_layer_for_one_player_reads_and_blocks_only_them():
    controls = couch()
    popup = controls.open("popup", player=1, ask=["move"])
    controls.feed.pad_button("a", "south", True)
    tap_pad(controls, "south", "b")
    assert who(controls) == [0]
    tilt(controls, 1, 0, pad="a")
    tilt(controls, 0, 1, pad="b")
    assert popup.frame.vector("move") == (0, 1)
    assert [frame.vector("move") for frame in controls.play.frames] == [(1, 0), (0, 0)]


def test_each_player_has_their_own_settings():
    controls = couch()
    controls.players[1].settings.rebind("jump", "pad", "north")
    controls.feed.pad_button("a", "north", True)
    tap_pad(controls, "north", "b")
    assert who(controls) == [1]


def test_what_is_in_hand_follows_deliberate_input_in_the_same_tick():
    controls = game(ACTIONS)
    feed, hands = controls.feed, []
    for act in (
        lambda: feed.pad_axis("pad", "left_x", 0.4),
        lambda: feed.pad_axis("pad", "left_x", 0.8),
        lambda: feed.mouse_move(9, 9),
        lambda: feed.wheel(0, 0.1),
        lambda: feed.pad_axis("pad", "left_x", 0.9),
        lambda: feed.pad_axis("pad", "left_trigger", 1),
        lambda: feed.finger_down(0, 1, 1),
        lambda: feed.key("f9", True),
        lambda: feed.prefer("pad"),
    ):
        act()
        controls.tick(DT)
        hands.append(controls.players[0].in_hand)
    assert hands == ["keys", "pad", "pad", "keys", "keys", "pad", "touch", "keys", "pad"]


def test_switching_the_pad_off_cancels_its_holds_and_silences_it():
    controls = game(ACTIONS)
    tilt(controls, 1, 0)
    controls.settings.pad_enabled = False
    assert controls.tick(DT).cancelled("move")
    tap(controls, "space")
    assert not tap_pad(controls, "south").pressed("jump")
    assert controls.players[0].in_hand == "keys"


def test_a_seat_whose_only_device_is_assigned_away_is_free_again():
    controls = couch()
    controls.assign("a", 1)
    assert [player.joined for player in controls.players] == [False, True]
    controls.feed.pad_added("c")
    assert tap_pad(controls, "south", "c").pressed("jump")


@pytest.mark.parametrize(
    "take_away",
    [
        lambda controls: controls.feed.pad_removed("a"),
        lambda controls: controls.assign("a", 1),
        lambda controls: setattr(controls.settings, "pad_enabled", False),
    ],
)
@pytest.mark.parametrize("by_pad", [True, False])
def test_a_toggle_ends_with_the_pad_that_turned_it_on(take_away, by_pad):
    controls = couch()
    controls.settings.toggles = ["jump"]
    tap(controls, "w")
    assert (tap_pad(controls, "south", "a") if by_pad else tap(controls, "space")).held("jump")
    take_away(controls)
    frame = controls.tick(DT)
    assert (frame.cancelled("jump"), frame.held("jump")) == (by_pad, not by_pad)
