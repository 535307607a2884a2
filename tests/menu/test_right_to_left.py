"""In Hebrew or Arabic the menu is mirrored, and is worked as it is seen."""

import pytest

from rigs.menu import PHONE, PLAYERS, Keys, Mouse, paused_game
from thumbstick.shapes import Polygon

HEBREW = {"Resume": "המשך"}


def in_hebrew(kind, **details):
    player = kind(paused_game(**details))
    player.controls.translate = HEBREW.get
    return player


def test_labels_start_at_the_right_and_values_end_at_the_left():
    keys = in_hebrew(Keys)
    keys.choose("Settings")
    card = keys.card("Sensitivity")
    value, label = keys.texts(card)

    assert (label.align, value.align) == ("right", "left")
    assert value.position[0] < card.center[0] < label.position[0]


def test_a_slider_rises_to_the_left_by_key_and_by_mouse():
    keys = in_hebrew(Keys)
    keys.choose("Settings")
    keys.press("left")
    assert keys.controls.settings.sensitivity == 1.1

    x, y, _, h = keys.card("Sensitivity")
    Mouse(keys.controls).click((x + 10, y + h - 20))
    assert keys.controls.settings.sensitivity == 2


@pytest.mark.parametrize("kind", PLAYERS)
def test_a_rows_buttons_and_back_work_where_they_are_drawn(kind):
    player = in_hebrew(kind, window=PHONE)
    player.choose("Controls", "Gamepad", "Fire")
    row = player.find("Binding 1")
    clear = next(c for c in player.cards if c.y == row.y and "Clear" in player.words(c))
    assert clear.x < player.card("Binding 1").x
    player.activate(clear)
    player.back()

    assert player.title == "Gamepad"
    assert player.controls.settings.bindings("fire", "pad") == ("right_trigger",)


def test_the_left_arrow_key_still_points_left():
    def arrow(keys):
        keys.choose("Controls", "Keyboard", "Move")
        for _ in range(6):
            keys.press("down")
        card = keys.find("Left")
        shapes = keys.controls.shapes()
        head = next(
            s
            for s in shapes
            if isinstance(s, Polygon) and len(s.points) == 3 and card.contains(s.points[0])
        )
        return [round(x - head.points[0][0], 3) for x, _ in head.points]

    assert arrow(in_hebrew(Keys)) == arrow(Keys(paused_game()))
