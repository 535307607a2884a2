"""Widgets as shapes."""

import pytest

from support import helpers
from support.helpers import DT
from support.touch import (
    LEFT_MARGIN,
    TWIN,
    bounds,
    buttons,
    center,
    land,
    lift,
    overlap,
    phone,
    press,
    slide,
)
from thumbstick.shapes import Circle, Text


def texts(controls):
    return [shape for shape in controls.shapes() if isinstance(shape, Text)]


def is_lit(controls, name):
    circles = [shape for shape in controls.shapes() if isinstance(shape, Circle)]
    (disc,) = (circle for circle in circles if circle.center == center(controls, name))
    return disc.fill[2] > 200  # the default accent is a light blue


def knob(controls):
    return next(text.position for text in texts(controls) if text.text == "Move")


def test_a_button_is_lit_while_it_is_held():
    controls = phone(TWIN)
    assert not is_lit(controls, "jump")
    land(controls, 0, "jump")
    assert is_lit(controls, "jump")
    lift(controls, 0)
    assert not is_lit(controls, "jump")


def test_a_toggle_is_lit_while_it_is_on():
    controls = phone(TWIN)
    controls.settings.toggles = ["jump"]
    press(controls, "jump")
    assert is_lit(controls, "jump")
    press(controls, "jump")
    assert not is_lit(controls, "jump")


def test_the_knob_follows_the_thumb_as_far_as_the_rim():
    controls = phone(TWIN)
    x, y = center(controls, "move")
    land(controls, 0, "move", 10, -20)
    assert knob(controls) == pytest.approx((x + 10, y - 20))
    slide(controls, 0, "move", 500)
    assert knob(controls) == pytest.approx((x + 40, y))
    lift(controls, 0)
    assert knob(controls) == (x, y)


def test_a_floating_stick_comes_to_the_thumb_but_never_covers_the_picture():
    controls = phone(TWIN)
    land(controls, 0, LEFT_MARGIN)
    assert knob(controls) == LEFT_MARGIN
    lift(controls, 0)
    land(controls, 0, (controls.viewport.x - 2, 150), 200)
    drawn = [bounds(shape, controls.measure_text) for shape in controls.shapes()]
    assert not any(overlap(box, controls.viewport) for box in drawn)


def test_shapes_and_widgets_are_the_very_same_until_they_change():
    controls = phone(TWIN, {"hud": {}})
    land(controls, 0, "jump")
    shapes, widgets = controls.shapes(), controls.touch.widgets
    controls.settings.deadzone = 0.3
    controls.open("hud")
    slide(controls, 0, "jump", 5)
    assert controls.shapes() is shapes
    assert controls.touch.widgets is widgets


@pytest.mark.parametrize(
    ("label", "lines", "size"),
    [
        ("Go", ["Go"], 15),
        ("Inspect", ["Inspect"], 13),
        ("Next weapon", ["Next", "weapon"], 11),
        ("Unbelievable", ["Unbelieva…"], 11),
        ("Rotate camerawork +", ["Rotate c…", "+"], 11),
        ("Flamethrower 12", ["Flamethr…", "12"], 11),
    ],
)
def test_a_label_shrinks_then_wraps_then_is_cut(label, lines, size):
    controls = phone({"a": {"label": label}, "b": {"label": "."}})
    controls.measure_text = lambda text, size: len(text) * size * 0.54
    found = [(text.text, text.size) for text in texts(controls) if text.text != "."]
    assert found == [(line, size) for line in lines]


def test_a_short_word_is_broken_in_two_before_it_is_cut_on_a_small_button():
    controls = phone({"move": {"kind": "stick"}, "summon": {}, **buttons(60)}, window=(568, 320))
    controls.measure_text = lambda text, size: len(text) * size * 0.7
    rect = controls.touch.widgets["summon"].rect
    assert rect.w < 48
    assert [text.text for text in texts(controls) if rect.contains(text.position)] == [
        "Sum-",
        "mon",
    ]


def test_every_word_is_translated():
    controls = phone(
        {"move": {"kind": "stick"}, "zoom": {"kind": "axis"}, **buttons(80)}, menu=True
    )
    asked = set()
    controls.translate = lambda text: asked.add(text) or "X"
    assert {text.text for text in texts(controls)} == {"X", "X -", "X +"}
    assert {"Move", "Zoom", "B0", "More", "Menu"} <= asked


def test_a_game_that_sees_no_finger_lays_nothing_out():
    controls, measured = helpers.game({**TWIN, "pause": {}}), []
    controls.measure_text = lambda text, size: measured.append(text) or 10
    controls.feed.resize((1280, 720), (640, 360))
    controls.open("screen").close()
    helpers.tap(controls, "space")
    assert (controls.viewport.w, controls.shapes(), measured) == (1280, (), [])

    controls.feed.finger_down(0, 5, 5)
    controls.tick(DT)
    assert measured
