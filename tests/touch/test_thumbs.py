"""Thumbs land off centre, drift and roll, and one has to do the work of several fingers."""

import pytest

from support.helpers import DT, wait
from support.touch import OVER, STICK, TOP, center, land, lift, phone, press, rects, slide
from support.wrapped import sent, wrapped
from thumbstick import DocumentError, load
from thumbstick.shapes import Text

DPAD = {"kind": "stick", "touch": {"dpad": True}}
AIM = {"move": STICK, "aim": {"kind": "stick", "sends": "mouse_aim"}}
FLAG = {"flag": {"mouse": "right", "touch": {"next_tap": True}}, "dig": {"mouse": "left"}}


def arms(frame):
    return {way for way in ("up", "left", "down", "right") if frame.held(f"move.{way}")}


def test_a_thumb_a_little_off_an_arm_holds_that_arm_alone():
    controls = phone({"move": DPAD})
    x, y = center(controls, "move.left")
    assert arms(land(controls, 1, (x, y - 23))) == {"left"}
    assert arms(slide(controls, 1, (x, y + 24))) == {"left"}
    assert arms(slide(controls, 1, (x, y + 44))) == {"left", "down"}


@pytest.mark.parametrize(
    ("ways", "setting", "count"), [(4, "auto", 1), (4, "eight", 2), (8, "four", 1)]
)
def test_four_ways_have_no_diagonal_and_the_player_can_switch(ways, setting, count):
    controls = phone({"move": {**DPAD, "ways": ways}})
    controls.settings.ways = setting
    assert len(arms(land(controls, 1, "move.left", 0, -42))) == count


def test_four_ways_do_not_flicker_at_the_boundary():
    controls = phone({"move": {**DPAD, "ways": 4}})
    land(controls, 1, "move.left")
    assert all(arms(slide(controls, 1, "move.left", 0, dy)) == {"left"} for dy in (42, 47, 41, 48))
    assert arms(slide(controls, 1, "move.left", 14, 48)) == {"down"}


def test_a_direction_that_sends_nothing_has_no_arm_and_its_corners_go_to_its_neighbours():
    controls = wrapped({"move": {**DPAD, "ways": 4, "sends": "/left/down/right"}})
    assert "move.up" not in controls.touch.widgets
    assert arms(land(controls, 1, "move.left", 10, -50)) == {"left"}
    assert arms(slide(controls, 1, "move.left", 44, -50)) == set()


def test_over_the_game_a_thumb_near_a_stick_takes_it_from_where_it_landed():
    controls = phone({"move": STICK}, game=(844, 390), tables=OVER)
    x, y, w, h = rects(controls)["move"]
    near = x + w + 30, y + h / 2
    assert controls.takes_input(near)
    assert land(controls, 1, near).vector("move") == (0, 0)
    assert slide(controls, 1, near, 0, -60).vector("move") == (0, -1)
    assert not lift(controls, 1).pointer.gestures


def test_a_thumb_that_misses_a_button_by_a_few_points_presses_it():
    controls = phone({"jump": {}})
    x, y, w, _ = rects(controls)["jump"]
    assert land(controls, 1, (x + w / 2, y - 6)).pressed("jump")
    assert not land(controls, 2, (x + w / 2, y - 20)).pressed_actions


@pytest.mark.parametrize("run", [{"touch": {"stays": True}}, {"sends": "left_shift"}])
def test_a_thumb_holds_run_and_reaches_jump_and_comes_back(run):
    controls = phone({"jump": {}, "run": run})
    land(controls, 1, "run")
    for _ in range(2):
        frame = slide(controls, 1, "jump")
        assert frame.pressed("jump") and frame.held("run")
        frame = slide(controls, 1, "run")
        assert frame.released("jump") and frame.held("run") and not frame.pressed("run")
    assert lift(controls, 1).released("run")


def test_where_thumbs_slide_one_that_rolls_onto_the_next_button_holds_both():
    controls = phone({"jump": {}, "run": {}}, tables={"touch": {"slide": True}})
    land(controls, 1, "run")
    x, y, _, h = rects(controls)["jump"]
    edge = (x + 4, y + h / 2) if rects(controls)["run"].x < x else (x + h / 2, y + 4)
    frame = slide(controls, 1, edge)
    assert frame.pressed("jump") and frame.held("run")
    assert slide(controls, 1, "jump").released("run")


def test_a_full_push_of_an_aiming_stick_fires_until_it_comes_well_back():
    controls = wrapped({**AIM, "fire": {"sends": "mouse_left"}})
    assert not land(controls, 1, "aim", 30, 0).held("fire")
    assert slide(controls, 1, "aim", 45, 0).pressed("fire")
    assert slide(controls, 1, "aim", 0, -36).held("fire")
    assert slide(controls, 1, "aim", 0, -20).released("fire")
    slide(controls, 1, "aim", -60, 0)
    assert lift(controls, 1).released("fire")
    assert not land(controls, 2, "move", 60, 0).held("fire")


def test_it_fires_the_left_button_itself_if_no_action_does():
    controls = wrapped(AIM)
    land(controls, 1, "aim", 60, 0)
    controls.menu.open()
    wait(controls, 2)
    assert sent(controls) == ["+left", "-left"]


def taps_on_the_game(controls, count):
    pressed = []
    for number in range(count):
        pressed += land(controls, "game", (300 + 40 * number, 200)).pressed_actions
        lift(controls, "game")
    return pressed


def test_a_tap_on_a_next_tap_widget_lights_it_and_changes_one_tap_on_the_game():
    controls = phone(FLAG)
    unlit = controls.shapes()
    assert not press(controls, "flag").pressed_actions
    assert controls.shapes() != unlit and controls.takes_input((300, 200))
    assert taps_on_the_game(controls, 2) == ["flag", "dig"]
    assert controls.shapes() == unlit


def test_while_it_is_held_every_tap_is_changed_and_none_after():
    controls = phone(FLAG)
    land(controls, 1, "flag")
    assert taps_on_the_game(controls, 2) == ["flag", "flag"]
    lift(controls, 1)
    controls.tick(1)
    assert taps_on_the_game(controls, 1) == ["dig"]


def test_a_later_tap_on_it_takes_it_back_but_a_double_tap_does_not():
    for between, expected in ((0.1, "flag"), (1, "dig")):
        controls = phone(FLAG)
        press(controls, "flag")
        controls.tick(between)
        press(controls, "flag")
        assert taps_on_the_game(controls, 1) == [expected]


def test_a_stick_that_follows_a_drag_has_no_widget():
    controls = phone({"move": STICK, "look": {**STICK, "touch": {"drag": True}}})
    assert set(controls.touch.widgets) == {"move"}


def test_each_widget_shows_the_key_that_it_sends_unless_its_label_does():
    actions = {
        "move": {**STICK, "sends": "wasd"},
        "jump": {"sends": "z"},
        "space": {"sends": "space"},
        "save": {"sends": "ctrl+s", **TOP},
        "gun": {"sends": [*"12345"]},
        "quiet": {"sends": "q", "touch": {"show_key": False}},
    }
    controls = wrapped(actions)
    keys = {name: widget.key for name, widget in controls.touch.widgets.items() if widget.key}
    assert keys == {"move": "WASD", "jump": "Z", "save": "Ctrl+S", "gun": "1 - 5"}
    texts = [shape for shape in controls.shapes() if isinstance(shape, Text)]
    for name, key in keys.items():
        assert any(t.text == key and rects(controls)[name].contains(t.position) for t in texts)


def test_a_hidden_widget_lets_go_and_the_way_to_the_menu_cannot_be_hidden():
    controls = phone({"jump": {}, "use": {"required": True}, "pause": {}}, menu=True)
    land(controls, 1, "jump")
    controls.settings.touch_hidden = {"jump", "use", "pause"}
    assert controls.tick(DT).cancelled("jump")
    assert set(controls.touch.widgets) == {"use", "pause"}


@pytest.mark.parametrize("window", [(390, 844), (844, 390), (320, 568), (1180, 820)])
@pytest.mark.parametrize("tables", [{}, OVER])
@pytest.mark.parametrize("mirror", [False, True])
def test_four_top_buttons_stand_together_in_reading_order(window, tables, mirror):
    names = ["one", "two", "three", "four"]
    actions = {"move": STICK, "jump": {}, **dict.fromkeys(names, TOP)}
    controls = phone(actions, window=window, tables=tables, menu=True)
    controls.settings.touch_mirror = mirror
    places = rects(controls)
    assert sorted(names, key=lambda name: (places[name].y, places[name].x)) == names


@pytest.mark.parametrize(
    ("action", "fault"),
    [
        ({"ways": 4}, "ways: only a stick"),
        ({**STICK, "ways": 6}, "ways: must be 4 or 8, not 6"),
        ({**STICK, "ways": 4, "touch": {"drag": True}}, "touch.drag: gives motion"),
        ({**STICK, "touch": {"drag": True, "dpad": True}}, "touch.drag: gives motion"),
        ({"touch": {"drag": True}}, "touch.drag: only a stick"),
        ({**STICK, "touch": {"next_tap": True}}, "touch.next_tap: only a button"),
        ({"touch": {"next_tap": True, "show": "never"}}, "touch.next_tap: needs a widget"),
        ({"touch": {"next_tap": True, "place": "up"}}, "touch.next_tap: cannot be an arm"),
        ({**STICK, "touch": {"stays": True}}, "touch.stays: only a button"),
        ({"sends": []}, "sends: must have at least 1"),
        ({"sends": ["a"] * 33}, "sends: has 33 entries, and the limit is 32"),
    ],
)
def test_a_senseless_option_is_refused_with_its_place(action, fault):
    with pytest.raises(DocumentError, match=f"actions.act.{fault}"):
        load({"actions": {"act": action}})
