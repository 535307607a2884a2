"""A second tap is nobody's when a game's own layers have changed its owner."""

import pytest

from rigs.menu import Finger, Mouse
from support.helpers import DT, game, tap_pad
from support.on_screen_keyboard import key_place, touch_key
from support.touch import OVER, center, phone

POINTERS = pytest.mark.parametrize("player", [Mouse, Finger])
FIRE = {"fire": {"mouse": "left", "touch": {"show": "never"}}}
LAYERS = {
    "dialog": {"pointer": True, "block": "all"},
    "hud": {"pointer": True, "priority": "hud"},
    "list": {"actions": ["talk"]},
}
MIDDLE = (422, 195)


def tap(player, layer, point=MIDDLE, after=0.15):
    """How many presses and gestures `layer` gets."""
    player.tick(after)
    tick, frames = player.tick, []
    player.tick = lambda: (tick(), frames.append(layer.frame))
    player.drag_along(point, ())
    player.tick = tick
    return sum(len(frame.pressed_actions + frame.pointer.gestures) for frame in frames)


def playing(player):
    player = player(phone(FIRE | {"talk": {}}, LAYERS, game=(844, 390), tables=OVER))
    return player, player.controls, player.controls.play


@POINTERS
def test_a_thumb_that_goes_on_tapping_has_to_rest_before_it_presses_a_dialog(player):
    player, controls, play = playing(player)
    assert tap(player, play) == 2
    dialog = controls.open("dialog")
    assert [tap(player, dialog, after=wait) for wait in (0.2, 0.4, 0.4, 0.6, 0.1)] == [
        0,
        0,
        0,
        1,
        1,
    ]


@POINTERS
def test_a_game_of_taps_loses_only_one_after_its_title(player):
    player, controls, play = playing(player)
    with controls.open("dialog") as title:
        assert tap(player, title) == 1
    assert [tap(player, play, after=0.3) for _ in range(3)] == [0, 2, 2]


@POINTERS
def test_a_layer_that_opens_elsewhere_or_an_edge_that_was_there_changes_nothing(player):
    player, controls, play = playing(player)
    tap(player, play)
    hud = controls.open("hud")
    hud.region = (430, 0, 100, 390)
    assert [tap(player, play), tap(player, hud, (435, 195)), tap(player, play)] == [2, 1, 2]


@POINTERS
def test_a_layer_that_opens_just_beside_the_first_tap_does_not_get_the_second(player):
    player, controls, play = playing(player)
    tap(player, play)
    hud = controls.open("hud")
    hud.region = (430, 0, 100, 390)
    assert tap(player, hud, (435, 195)) == 0


@POINTERS
def test_the_owner_also_changes_when_a_layer_asks_for_other_actions(player):
    player, _, play = playing(player)
    tap(player, play)
    play.ask(["talk"])
    assert tap(player, play) == 0


@pytest.mark.parametrize("layer", ["dialog", "list"])
def test_a_widget_that_has_gone_or_is_another_layers_takes_no_second_tap(layer):
    finger, controls, play = playing(Finger)
    point = center(controls, "talk")
    assert tap(finger, play, point) == 1
    opened = controls.open(layer)
    assert [tap(finger, opened, point), tap(finger, opened, point, 0.6)] == [0, 1]


def test_a_thumb_that_lands_on_a_stick_again_always_has_it():
    controls = phone({"move": {"kind": "stick"}}, {"list": {"actions": ["move"]}})
    x, y = center(controls, "move")
    with controls.open("list"):
        Finger(controls).click((x, y))
    controls.feed.finger_down(0, x, y)
    controls.feed.finger_move(0, x + 80, y)
    assert controls.tick(DT).pressed("move.right")


def test_an_on_screen_keyboard_takes_no_second_tap_as_it_comes_and_leaves_none_as_it_goes():
    naming = {"actions": ["done"], "text": True, "keyboard": True, "block": "all"}
    done = {"keys": "enter", "play": False, "touch": {"show": "never"}}
    controls = phone(FIRE | {"done": done}, {"naming": naming}, game=(844, 390), tables=OVER)
    finger, typed = Finger(controls), []
    with controls.open("naming"):
        finger.tick()
        letter, finish = key_place(controls, "g"), key_place(controls, "Done")
    tap(finger, controls.play, letter)
    with controls.open("naming") as entry:
        for wait in (0.2, 0.6, 0.1):
            controls.tick(wait)
            touch_key(controls, "g")
            controls.tick(DT)
            typed.append(entry.frame.text)
        assert typed == ["", "g", "g"]
        assert tap(finger, entry, finish) == 1
    assert tap(finger, controls.play, finish) == 0


def feed_tap(player, point=MIDDLE):
    """With no tick."""
    tick, player.tick = player.tick, lambda: None
    player.drag_along(point, ())
    player.tick = tick


@POINTERS
@pytest.mark.parametrize("closes", [True, False])
def test_of_two_taps_in_one_slow_tick_the_second_waits_to_see_what_the_first_did(player, closes):
    player, controls, _ = playing(player)
    dialog = controls.open("dialog")
    feed_tap(player), feed_tap(player)
    controls.tick(0.3)
    assert [click.count for click in dialog.frame.pointer.gestures] == [1]
    dialog.is_open = not closes
    frame = controls.tick(DT)
    assert not (frame.events or frame.pointer.gestures)
    assert [click.count for click in dialog.frame.pointer.gestures] == [2] * (not closes)


@POINTERS
def test_taps_in_other_places_or_in_a_game_without_layers_never_wait(player):
    layered, controls, _ = playing(player)
    controls.open("list")
    plain = player(phone(FIRE))
    for each, second in (layered, (300, 100)), (plain, MIDDLE):
        feed_tap(each), feed_tap(each, second)
        assert each.controls.tick(DT).presses("fire") == 2


@POINTERS
def test_a_second_tap_that_waited_while_a_scene_loaded_is_still_a_second_tap(player):
    player, controls, play = playing(player)
    tap(player, play)
    dialog, clicks = controls.open("dialog"), []
    for _ in range(2):
        feed_tap(player)
        controls.tick(1.5)
        clicks.append(len(dialog.frame.pointer.gestures))
    assert clicks == [0, 1]


def test_a_gamepads_cursor_follows_the_same_rule():
    actions = {"move": {"kind": "stick", "pad": "left_stick"}, "use": {"pad": "south"}}
    cursor = {"cursor": {"move": "move", "click": "use"}}
    controls = game(actions, {"play": cursor, "dialog": cursor | {"block": "all"}})
    with controls.open("dialog") as dialog:
        tap_pad(controls, "south")
        assert dialog.frame.pointer.gestures
    assert [len(tap_pad(controls, "south").pointer.gestures) for _ in range(3)] == [0, 1, 1]
