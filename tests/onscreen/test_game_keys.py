"""A wrapped game's keyboard, which is always there, and the buttons that a player makes of keys."""

import random
from itertools import combinations

import pytest

from rigs.menu import Finger, Pad, check_text
from support.helpers import DT, tap, tap_pad, tilt, wait
from support.on_screen_keyboard import key_place, touch_key, type_by_pad
from support.touch import center, land, lift, overlap, press, rects, slide
from support.wrapped import key_changes, sent, wrapped
from thumbstick import DocumentError, Rect, UsageError, load
from thumbstick.controls import core_of
from thumbstick.drawing.text import ELLIPSIS, estimate_width
from thumbstick.shapes import Text

ACTIONS = {
    "move": {"kind": "stick", "sends": "arrows", "pad": ["left_stick", "dpad"]},
    "jump": {"sends": "z", "pad": "south"},
    "dash": {"sends": "x", "pad": "east"},
    "bomb": {"sends": "b"},
}
READS = {"run": {"keys": ["z", "R", "f5", "'+'"]}}


def words(controls):
    return [shape.text for shape in controls.shapes() if isinstance(shape, Text)]


def opened(actions=ACTIONS, **options):
    controls = wrapped(actions, **options)
    press(controls, "@keys")
    controls.tick(0.6)
    return controls


def touch_keys(controls, *labels):
    for label in labels:
        touch_key(controls, label)
        controls.tick(0.6)
    return sent(controls)


def on_the_keyboard(controls):
    shapes = core_of(controls).on_screen_drawing.shapes(core_of(controls).revision)
    return [shape.text for shape in shapes if isinstance(shape, Text)]


def test_first_come_the_keys_that_the_game_reads_and_no_widget_sends():
    controls = opened(tables=READS)
    assert on_the_keyboard(controls) == ["Hide", "abc", "R", "F5", "+"]
    assert touch_keys(controls, "R", "F5") == ["+'r'=r", "-'r'", "+f5", "-f5"]


def test_the_key_of_a_hidden_widget_joins_them_and_a_key_with_a_button_leaves_them():
    controls = wrapped(ACTIONS, tables=READS)
    controls.settings.touch_hidden, controls.settings.touch_keys = {"dash"}, ["f5"]
    press(controls, "@keys")
    controls.tick(DT)
    assert on_the_keyboard(controls) == ["Hide", "abc", "R", "+", "X"]


def test_the_keys_of_a_second_player_are_among_them():
    players = {"players": [{}, {"move": {"sends": "i/j/k/l"}}]}
    assert on_the_keyboard(opened(tables=players))[:4] == [*"IJKL"]


def test_two_play_pong_on_one_screen():
    players = {"players": [{}, {"move": {"sends": "up/down"}}]}
    controls = wrapped({"move": {"kind": "axis", "sends": "w/s"}}, tables=players)
    land(controls, 1, "move.minus")
    assert land(controls, 2, "@key:down").held("move.minus")
    assert sent(controls) == ["+down"]
    assert rects(controls)["@key:up"].y < rects(controls)["@key:down"].y


@pytest.mark.parametrize("window", [(844, 390), (390, 844)])
def test_the_second_players_thumb_slides_between_their_keys_and_on_to_no_other(window):
    actions = {"move": {"kind": "axis", "sends": "w/s"}, "again": {"sends": "p"}}
    players = {"players": [{}, {"move": {"sends": "up/down"}}]}
    controls = wrapped(actions, tables=players, window=window)
    land(controls, 1, "@key:down")
    assert not slide(controls, 1, "again").held("again")
    slide(controls, 1, "@key:up")
    slide(controls, 1, "@key:down")
    lift(controls, 1)
    assert sent(controls) == ["+down", "-down", "+up", "-up", "+down", "-down"]


def test_a_name_is_typed_with_the_keys_that_a_real_keyboard_would_press():
    assert touch_keys(opened(), "Shift", "A", "l", "Space", "7", "Erase", "Enter") == [
        *("+shift", "+shift+'a'=A", "-shift+'a'", "-shift", "+'l'=l", "-'l'", "+space= ", "-space"),
        *("+7=7", "-7", "+backspace", "-backspace", "+enter", "-enter"),
    ]


def test_other_pages_have_the_other_keys_and_ctrl_waits_for_the_next_one():
    controls = opened()
    assert touch_keys(controls, "F1 Esc", "Esc", "Ctrl") == ["+escape", "-escape", "+ctrl"]
    assert touch_keys(controls, "?!é", "é") == ["+'é'", "-'é'", "-ctrl"]
    assert touch_keys(controls, "!", "é") == ["+shift+1=!", "-shift+1", "+'é'=é", "-'é'"]


def test_the_game_runs_on_and_a_key_is_down_for_as_long_as_its_finger():
    controls = opened()
    land(controls, 1, key_place(controls, "w"))
    frame = land(controls, 2, "jump")
    assert frame.pressed("jump") and not frame.paused and not frame.pointer.gestures
    wait(controls, 30)
    assert sent(controls) == ["+'w'=w"]
    assert not lift(controls, 1).pointer.gestures
    assert sent(controls) == ["-'w'"]


def test_a_double_tap_opens_it_once_and_hides_it_with_no_click_on_the_game():
    controls = wrapped(ACTIONS)
    for _ in range(2):
        press(controls, "@keys")
        wait(controls, 6)
    place = key_place(controls, "Hide")
    assert controls.viewport.contains(place)
    for _ in range(2):
        assert controls.takes_input(place)
        land(controls, 1, place)
        assert not lift(controls, 1).pointer.gestures
    assert not on_the_keyboard(controls)


def test_a_gamepad_opens_it_from_the_menu_and_its_back_button_closes_it():
    controls = wrapped(ACTIONS, in_hand="pad", tables=READS)
    tap_pad(controls, "start")
    Pad(controls).choose("Keyboard")
    wait(controls, 2)
    assert not controls.menu.is_open and "B" in on_the_keyboard(controls)
    frames = []
    type_by_pad(controls, ["B", "abc", "h", "i"], lambda: frames.append(controls.tick(DT)))
    frames += [tap_pad(controls, "east"), *wait(controls, 2)]
    assert sent(controls) == ["+'b'=b", "-'b'", "+'h'=h", "-'h'", "+'i'=i", "-'i'"]
    assert not any(frame.pressed_actions or frame.paused for frame in frames)
    assert not on_the_keyboard(controls)
    assert tap_pad(controls, "south").pressed("jump")


@pytest.mark.parametrize(
    "interrupt",
    [lambda c: c.menu.open(), lambda c: c.feed.focus(False), lambda c: tap(c, "k")],
    ids=["menu", "focus", "real key"],
)
def test_whatever_hides_it_lets_go_of_its_keys(interrupt):
    controls = opened()
    touch_keys(controls, "Shift")
    land(controls, 1, key_place(controls, "Q"))
    sent(controls)
    interrupt(controls)
    wait(controls, 3)
    assert sent(controls) == ["-shift+'q'", "-shift"]


def test_one_player_types_while_the_other_plays_on():
    controls = wrapped(ACTIONS, in_hand="pad", players=2)
    controls.feed.pad_added("other")
    controls.assign("other", 0)
    controls.assign("pad", 1)
    controls.tick(DT)
    tap_pad(controls, "start")
    Pad(controls).choose("Keyboard")
    wait(controls, 2)
    tap_pad(controls, "south")
    assert [(each.player, each.text) for each in key_changes(controls)] == [(1, "b"), (1, "")]
    assert tap_pad(controls, "south", "other").pressed("jump")


def test_a_replay_has_the_widgets_presses_and_no_finger_types_into_it(tmp_path):
    controls = opened()
    place = key_place(controls, "w")
    with controls.record(tmp_path / "run"):
        recorded = [press(controls, "jump"), *wait(controls, 3)]
    controls.replay(tmp_path / "run")
    replayed = [controls.tick(DT), land(controls, 1, place), lift(controls, 1), controls.tick(DT)]
    assert [each.pressed_actions for each in replayed] == [
        each.pressed_actions for each in recorded
    ]
    assert sent(controls) == []


@pytest.mark.parametrize("window", [(320, 568), (390, 844), (844, 390), (568, 320)])
@pytest.mark.parametrize("layout", ["beside", "over"])
def test_with_as_many_keys_as_a_player_may_have_all_can_be_reached(window, layout):
    controls, keys = wrapped(ACTIONS, window=window), [*"acdefghijklmnopqrstuvwy012345678"]
    controls.settings.touch_layout, controls.settings.touch_keys = layout, keys
    seen = set()
    for _ in range(20):
        controls.tick(0.6)
        assert not any(overlap(a, b) for a, b in combinations(rects(controls).values(), 2))
        seen |= controls.touch.widgets.keys()
        if "@more" in controls.touch.widgets:
            press(controls, "@more")
    assert seen >= {"@menu", "@keys", "jump", *(f"@key:{key}" for key in keys)}


@pytest.mark.parametrize("window", [(375, 600), (390, 844), (844, 340), (568, 270)])
@pytest.mark.parametrize("layout", ["beside", "over"])
def test_the_games_own_keys_cover_no_widget(window, layout):
    controls = wrapped(ACTIONS, window=window, tables=READS)
    controls.settings.touch_layout = layout
    press(controls, "@keys")
    controls.tick(0.6)
    panel, *_ = core_of(controls).on_screen_drawing.shapes(core_of(controls).revision)
    assert not any(overlap(panel.rect, rect) for rect in rects(controls).values())
    assert touch_keys(controls, "R") == ["+'r'=r", "-'r'"]


def test_a_key_asks_for_the_phones_own_keyboard_until_the_next_tap():
    controls = wrapped(ACTIONS)
    controls.has_system_keyboard = True
    press(controls, "@keys")
    controls.tick(0.6)
    assert touch_keys(controls, "F1 Esc", "?!é", "Phone keyboard") == []
    assert core_of(controls).wrapped.wants_system_keyboard and not on_the_keyboard(controls)
    press(controls, "jump")
    assert not core_of(controls).wrapped.wants_system_keyboard


def test_in_a_tiny_window_a_word_that_would_be_cut_is_a_sign():
    controls = wrapped({}, in_hand="pad", window=(320, 180))
    core_of(controls).wrapped.show_keys(0)
    controls.tick(DT)
    assert "q" in words(controls) and not {"Hi…", "H…", "S…", "…"} & set(words(controls))


def test_a_gamepads_cursor_goes_while_a_stick_aims_and_comes_back_when_it_moves():
    actions = {
        "aim": {"kind": "stick", "sends": "mouse_aim", "pad": "right_stick"},
        "point": {"kind": "stick", "pad": "left_stick"},
        "click": {"pad": "south"},
    }
    layers = {"play": {"cursor": {"move": "point", "click": "click"}}}
    controls, shown = wrapped(actions, in_hand="pad", tables={"layers": layers}), []
    for stick in ("left", "right", "left"):
        for x in (1, 1, 0, 0):
            tilt(controls, x, 0, stick)
        shown.append(bool(controls.shapes()))
    assert shown == [True, False, True]


def test_a_layer_that_blocks_everything_leaves_the_keys_within_reach():
    controls = wrapped(ACTIONS)
    controls.settings.touch_keys = ["y"]
    with controls.open("screen"):
        controls.tick(DT)
        assert set(controls.touch.widgets) == {"@keys", "@key:y"}
        press(controls, "@key:y")
        assert sent(controls) == ["+'y'=y", "-'y'"]


def test_the_keyboard_of_a_text_layer_reaches_a_wrapped_game_and_its_frames():
    controls = wrapped(ACTIONS, tables={"layers": {"name": {"text": True, "keyboard": True}}})
    layer = controls.open("name")
    controls.tick(DT)
    touch_key(controls, "k")
    controls.tick(DT)
    assert (layer.frame.text, sent(controls)) == ("k", ["+'k'=k", "-'k'"])
    assert touch_keys(controls, "Erase", "Done") == ["+backspace", "-backspace", "+enter", "-enter"]


def test_the_player_makes_a_button_of_any_key_and_hides_a_widget_and_both_are_saved(tmp_path):
    controls = wrapped(ACTIONS, tables=READS, settings_path=tmp_path / "settings.json")
    finger = Finger(controls)
    press(controls, "@menu")
    finger.choose("Controls", "Touch", "Make a button of a key", "F5", "Letters", "Q")
    finger.back()
    finger.back()
    finger.choose("Show or hide controls", "Bomb")

    again = wrapped(ACTIONS, tables=READS, settings_path=tmp_path / "settings.json")
    buttons = [each.label for each in again.touch.widgets.values() if each.kind == "button"]
    assert buttons == ["Jump", "Dash", "F5", "Q"]
    press(again, "@key:q")
    assert sent(again) == ["+'q'=q", "-'q'"]


@pytest.mark.parametrize("keys", ["q", ["spce"], ["ctrl+s"], [1], [f"key_{n}" for n in range(33)]])
def test_a_senseless_list_of_keys_is_refused(keys):
    with pytest.raises(UsageError):
        wrapped(ACTIONS).settings.touch_keys = keys


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        (["r", "spce"], r"run.keys\[1\]: unknown key 'spce'; did you mean 'space'"),
        (["ctrl+s"], r"run.keys\[0\]: 'ctrl\+s' is not a single key"),
        (["r"] * 257, "run.keys: has 257 entries, and the limit is 256"),
    ],
)
def test_the_keys_that_a_document_names_are_checked(keys, fault):
    with pytest.raises(DocumentError, match=fault):
        load({"actions": {}, "run": {"keys": keys}})


@pytest.mark.parametrize("window", [(390, 844), (844, 390)])
def test_every_page_fits_a_phone_with_no_word_cut(window):
    reads = {"run": {"keys": [*"123456789", "enter", "delete", "page_up"]}}
    controls = opened({}, window=window, tables=reads)
    controls.measure_text = lambda text, size: 0.85 * estimate_width(text, size)
    for page in ("abc", "F1 Esc", "?!é", "üš<", "1 2"):
        assert not any(ELLIPSIS in word for word in words(controls))
        shapes = core_of(controls).on_screen_drawing.shapes(core_of(controls).revision)
        check_text(shapes, Rect(0, 0, *window), controls.measure_text)
        touch_keys(controls, page)


@pytest.mark.parametrize("seed", range(6))
def test_random_play_gives_whole_pairs_and_leaves_no_key_down(seed):
    aim = {"aim": {"kind": "stick", "sends": "mouse_aim"}}
    controls, chance = wrapped(ACTIONS | aim, in_hand="pad", tables=READS), random.Random(seed)
    controls.settings.touch_keys = ["q", "shift"]
    feed, down, presses = controls.feed, set(), 0

    def tick():
        nonlocal presses
        controls.tick(chance.choice([DT, DT, 0.3]))
        for change in key_changes(controls):
            assert change.down != (change.holder in down)
            down.symmetric_difference_update({change.holder})
            presses += change.down

    for _ in range(700):
        step, finger = chance.random(), chance.randrange(3)
        anywhere = chance.uniform(0, 844), chance.uniform(150, 390)
        if step < 0.3:
            names = [name for name in controls.touch.widgets if name.startswith(("@key", "aim"))]
            on_widget = names and chance.random() < 0.3
            feed.finger_up(finger)
            feed.finger_down(
                finger, *(center(controls, chance.choice(names)) if on_widget else anywhere)
            )
        elif step < 0.5:
            chance.choice([feed.finger_up, feed.finger_cancel])(finger)
        elif step < 0.6:
            feed.finger_move(finger, *anywhere)
        elif step < 0.7:
            feed.pad_button(
                "pad", chance.choice(["south", "east", "dpad_up"]), chance.random() < 0.5
            )
        elif step < 0.72:
            controls.menu.open()
            tick()
            controls.menu.close()
        else:
            tick()
    feed.focus(False)
    for _ in range(3):
        tick()
    assert presses > 10 and not down


@pytest.mark.parametrize("keys", [["escape"], ["escape", "r"]])
def test_a_gamepad_that_presses_twice_on_the_menus_row_sends_no_escape(keys):
    controls = wrapped({"jump": ACTIONS["jump"]}, in_hand="pad", tables={"run": {"keys": keys}})
    tap_pad(controls, "start")
    Pad(controls).choose("Keyboard")
    wait(controls, 2)
    tap_pad(controls, "south")
    assert on_the_keyboard(controls) and "+escape" not in sent(controls)


def test_it_shows_what_has_been_typed_since_it_may_hide_the_games_own_box():
    controls = opened(tables=READS)
    touch_keys(controls, "R", "abc", "a", "d", "x", "Erase", "a")
    assert "ada" in on_the_keyboard(controls)
    touch_keys(controls, "Enter")
    assert "ada" not in on_the_keyboard(controls)
