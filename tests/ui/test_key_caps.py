import random

import pytest

from rigs.menu import check_text, overlap, within
from support.helpers import game, tap_pad
from thumbstick import Hint, ThumbstickError
from thumbstick.geometry import Rect
from thumbstick.shapes import Box, Circle, Polygon, Text
from thumbstick.ui import key_caps

ROOM = (10, 20, 400, 100)


def measure(text, size):
    return len(text) * size * 0.6


def caps(items, room=ROOM, **options):
    return key_caps(items, room, measure_text=measure, **options)


def key(text):
    return Hint(text, "keys")


def words(shapes):
    return [shape.text for shape in shapes if isinstance(shape, Text)]


def boxes(shapes):
    return [shape.rect for shape in shapes if isinstance(shape, Box) and shape.fill]


def test_a_hint_is_a_cap_followed_by_its_words():
    controls = game({"use": {"keys": "e"}})
    cap, letter, label = caps([(controls.hint("use"), "open")])

    assert (letter.text, label.text) == ("E", "open")
    assert cap.rect[:2] == pytest.approx(ROOM[:2])
    assert letter.position == pytest.approx(cap.rect.center)
    assert label.position[0] > cap.rect.x + cap.rect.w


def test_arrows_are_shapes_inside_their_cap():
    controls = game({"move": {"kind": "stick", "keys": "arrows"}})
    shapes = caps([(controls.hint("move"), "walk")])
    points = [point for shape in shapes if isinstance(shape, Polygon) for point in shape.points]

    assert words(shapes) == ["walk"]
    assert points and all(map(boxes(shapes)[0].contains, points))


def test_playstation_symbols_are_shapes_even_in_a_chord():
    controls = game({"dodge": {"pad": "left_shoulder+east"}})
    controls.settings.hint_style = "playstation"
    tap_pad(controls, "south")
    shapes = caps([(controls.hint("dodge"), "dodge")])

    assert words(shapes) == ["L1+", "dodge"]
    assert any(isinstance(shape, Circle) for shape in shapes)


def test_a_touch_button_that_is_called_cross_stays_a_word():
    assert words(caps([(Hint("Cross", "touch"), "the river")])) == ["Cross", "the river"]


def test_words_that_repeat_the_cap_and_hints_that_are_empty_are_left_out():
    assert words(caps([(Hint("Map", "touch"), "map"), (Hint(), "unbound")])) == ["Map"]


def test_what_does_not_fit_a_row_goes_on_the_next():
    first, second = boxes(caps([(key("Space"), "jump"), (key("Enter"), "fire")], (0, 0, 150, 99)))

    assert first.x == second.x
    assert second.y > first.y + first.h


def test_a_crowded_room_shrinks_the_caps_before_it_loses_any():
    items = [(key(letter), "do it") for letter in "ABCD"]
    shrunk = caps(items, (0, 0, 300, 30))

    assert len(boxes(shrunk)) == 4
    assert all(11 <= shape.size < 14 for shape in shrunk if isinstance(shape, Text))
    assert words(caps(items, (0, 0, 140, 30))) == ["A", "do it", "B", "do it"]


@pytest.mark.parametrize(("align", "x"), [("left", 0), ("center", 100), ("right", 200)])
def test_rows_can_be_aligned(align, x):
    (cap,) = boxes(caps([(key("E"), "")], (0, 0, 234, 50), size=20, align=align))

    assert cap.x == pytest.approx(x)


@pytest.mark.parametrize("options", [{"align": "centre"}, {"size": 0}, {"size": float("nan")}])
def test_a_senseless_option_is_refused(options):
    with pytest.raises(ThumbstickError):
        caps([(key("E"), "open")], **options)


def test_in_any_room_nothing_overlaps_or_sticks_out():
    chance = random.Random(3)
    hints = [*map(key, ("E", "Ctrl+Shift+Backspace", "↑←↓→")), Hint("R1+Cross", "pad", "psp")]
    drawn = 0
    for _ in range(400):
        items = [(chance.choice(hints), "go on " * chance.randrange(9)) for _ in range(6)]
        room = Rect(5, 5, chance.uniform(0, 500), chance.uniform(0, 120))
        align = chance.choice(["left", "center", "right"])
        shapes = caps(items, room, size=chance.uniform(8, 40), align=align)

        check_text(shapes, room, measure)
        found = boxes(shapes)
        assert all(within(cap, room) for cap in found)
        assert not any(overlap(a, b) for n, a in enumerate(found) for b in found[:n])
        drawn += len(found)
    assert drawn > 400
