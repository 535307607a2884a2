"""A finger on the game area that is a stick's motion, or a button other than the left."""

import pytest

from support.helpers import DT, wait
from support.touch import STICK, TOP, center, land, lift, phone, press, slide
from thumbstick import Click, Drag, LongPress

FIRE = {"mouse": "left", "touch": {"show": "never"}}
LOOK = {"kind": "stick", "mouse": "motion", "camera": True, "touch": {"drag": True}}
SHOOTER = {"look": LOOK, "fire": FIRE, "jump": {}}
MINES = {"fire": FIRE, "flag": {"mouse": "right", "touch": {"next_tap": True}}}
LAYERS = {"hud": {"priority": "hud", "pointer": True}, "popup": {"block": "all"}}
MIDDLE = (422, 195)


def tap(controls, point=MIDDLE):
    controls.feed.finger_down("tap", *point)
    return lift(controls, "tap")


def test_a_drag_is_the_sticks_motion_as_a_mouses_is_and_no_click():
    controls, by_mouse = phone(SHOOTER), phone(SHOOTER)
    by_mouse.feed.mouse_move(0, 0, 30, -10)
    frames = [land(controls, 0, MIDDLE, 5, 0), slide(controls, 0, MIDDLE, 30, -10)]
    frames += [controls.tick(DT), lift(controls, 0)]
    moved = by_mouse.tick(DT).vector("look")
    assert [frame.vector("look") for frame in frames] == [(0, 0), moved, (0, 0), (0, 0)]
    assert moved[0] * DT == pytest.approx(0.03, abs=0.001)
    assert not any(frame.events or frame.pointer.gestures for frame in frames)


@pytest.mark.parametrize("window", [(844, 390), (390, 844)])
@pytest.mark.parametrize("where", ["jump", "margin"])
def test_a_thumb_also_drags_from_the_margin_or_a_round_button_and_never_clicks(where, window):
    controls = phone(SHOOTER, {"play": {"long_press": True}}, window=window)
    x, y = center(controls, "jump")
    start = (x, y) if where == "jump" else (x, y - 100)
    assert not controls.viewport.contains(start)

    frames = [land(controls, 0, start, 3, 3), *wait(controls, 60), lift(controls, 0)]
    assert not any(frame.value("look") for frame in frames)
    frames += [land(controls, 0, start), slide(controls, 0, start, -120, 0)]
    assert frames[-1].vector("look")[0] * DT == pytest.approx(-0.12, abs=0.001)
    assert frames[-1].held("jump") == (where == "jump")
    frames.append(lift(controls, 0))
    assert not any(frame.pressed("fire") or frame.pointer.gestures for frame in frames)


@pytest.mark.parametrize("widget", ["move", "run", "map"])
def test_a_thumb_on_a_stick_a_top_button_or_a_button_that_it_may_leave_does_not_drag(widget):
    others = {"move": STICK, "run": {"touch": {"stays": True}}, "map": TOP}
    assert land(phone(SHOOTER | others), 0, widget, -40, 0).vector("look") == (0, 0)


def test_a_drag_has_the_scale_for_touch_and_the_players_camera_settings():
    controls = phone({"look": LOOK | {"scale": {"touch": 3, "mouse": 7}}, "jump": {}})
    controls.settings.invert_y, controls.settings.mouse_sensitivity = True, 5
    assert land(controls, 0, MIDDLE, 0, 20).vector("look")[1] * DT == pytest.approx(-0.06, abs=1e-3)


def test_a_tap_still_clicks_once_however_slow_and_while_another_finger_drags():
    controls = phone(SHOOTER)
    land(controls, 0, (300, 100), 40, 0)
    frames = [land(controls, 1, MIDDLE, 3, 3), *wait(controls, 60), lift(controls, 1)]
    assert [name for frame in frames for name in frame.pressed_actions] == ["fire"]
    assert frames[-1].pointer.gestures == (Click("left", controls.to_game(MIDDLE), 1),)
    assert not frames[-1].held("fire")
    assert slide(controls, 0, (300, 100), 60, 0).vector("look")[0] > 0


def test_a_resting_finger_is_a_long_press_where_the_layer_asks():
    controls = phone(SHOOTER, {"play": {"long_press": True}})
    frames = [land(controls, 0, MIDDLE), *wait(controls, 30), lift(controls, 0)]
    made = [each for frame in frames for each in frame.pointer.gestures]
    assert made == [LongPress(controls.to_game(MIDDLE))]


def test_a_layer_above_keeps_its_own_drags():
    controls = phone(SHOOTER, LAYERS)
    hud = controls.open("hud")
    assert land(controls, 0, MIDDLE, 40, 0).vector("look") == (0, 0)
    assert isinstance(hud.frame.pointer.gestures[0], Drag)


@pytest.mark.parametrize("dx", [0, 40])
@pytest.mark.parametrize("mishap", ["popup", "cancel"])
def test_a_finger_that_has_lost_its_owner_neither_looks_nor_clicks(mishap, dx):
    controls = phone(SHOOTER, LAYERS)
    land(controls, 0, MIDDLE, dx, 0)
    if mishap == "cancel":
        controls.feed.finger_cancel(0)
    else:
        with controls.open("popup"):
            controls.tick(DT)
    for frame in slide(controls, 0, MIDDLE, 2 * dx, 0), lift(controls, 0):
        assert not (frame.value("look") or frame.events or frame.pointer.gestures)


def test_after_a_tap_on_the_widget_one_finger_is_that_button():
    controls = phone(MINES)
    assert press(controls, "flag").events == ()
    frame = land(controls, 0, MIDDLE)
    assert (frame.pressed_actions, frame.pointer.position) == (("flag",), controls.to_game(MIDDLE))
    assert slide(controls, 0, (500, 195)).pointer.position == controls.to_game((500, 195))
    frame = lift(controls, 0)
    assert frame.released("flag") and not (frame.cancelled("flag") or frame.pointer.gestures)
    assert tap(controls).events == (), "the second half of a double tap must not set the mine off"
    controls.tick(0.6)
    assert tap(controls).pressed_actions == ("fire",)


def test_while_the_widget_is_held_every_finger_is():
    controls = phone(MINES)
    assert land(controls, "thumb", center(controls, "flag")).events == ()
    assert [tap(controls).pressed_actions for _ in range(3)] == [("flag",)] * 3
    lift(controls, "thumb")
    assert tap(controls, (300, 100)).pressed_actions == ("fire",)


def test_a_tap_on_a_layer_above_is_a_click_and_leaves_the_button_armed():
    controls = phone(MINES, LAYERS)
    press(controls, "flag")
    with controls.open("hud") as hud:
        assert tap(controls, (300, 100)).events == ()
        assert isinstance(hud.frame.pointer.gestures[0], Click)
    assert tap(controls).pressed_actions == ("flag",)


def test_a_popup_cancels_the_finger():
    controls = phone(MINES, LAYERS)
    press(controls, "flag")
    land(controls, 0, MIDDLE)
    with controls.open("popup"):
        assert controls.tick(DT).cancelled("flag")
    assert lift(controls, 0).events == ()


def test_hints_say_how_they_are_used():
    controls = phone(SHOOTER | MINES)
    hints = [controls.hint(name) for name in ("look", "look.up", "flag")]
    assert [hint.text for hint in hints] == ["Drag", "Drag↑", "Flag, then tap"]
    assert {hint.device for hint in hints} == {"touch"}


def test_under_a_screen_hints_name_the_widgets_that_play_has():
    actions = {"move": {"kind": "stick", "keys": "wasd"}, "jump": {"keys": "space"}}
    controls = phone(actions | {"start": {"keys": "enter", "play": False}})
    controls.open("screen")
    controls.tick(DT)
    texts = [controls.hint(name).text for name in ("move", "jump", "start")]
    assert texts == ["Stick", "Jump", "Start"]
