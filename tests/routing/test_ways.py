"""A stick that has four or eight ways."""

import cmath
import math

import pytest

from support import touch
from support.helpers import DT, game, key, tilt

DIRECTIONS = "up", "left", "down", "right"


def maze(ways):
    return {"move": {"kind": "stick", "keys": "wasd", "pad": ["left_stick", "dpad"], "ways": ways}}


def push(controls, degrees, strength=1):
    """`degrees` are to the right of up."""
    value = cmath.rect(strength, math.radians(degrees - 90))
    return tilt(controls, value.real, value.imag)


def held(frame):
    return "+".join(way for way in DIRECTIONS if frame.held(f"move.{way}"))


@pytest.mark.parametrize(
    ("ways", "degrees", "expected"),
    [(4, 35, "up"), (4, 50, "right"), (4, -130, "left"), (8, 28, "up"), (8, 35, "up+right")],
)
@pytest.mark.parametrize("strength", [0.6, 1])
def test_a_gamepads_stick_holds_the_nearest_way(ways, degrees, expected, strength):
    frame = push(game(maze(ways)), degrees, strength)
    assert held(frame) == expected
    x, y = frame.vector("move")
    assert abs(x) == abs(y) if "+" in expected else 0 in (x, y)
    assert frame.value("move") == pytest.approx((min(strength, 0.95) - 0.2) / 0.75, abs=0.003)


def test_a_thumb_that_rolls_on_a_gamepads_d_pad_keeps_its_arm_until_it_lets_go():
    controls, seen = game(maze(4)), []
    for arm, down in ("left", True), ("up", True), ("left", False):
        controls.feed.pad_button("pad", f"dpad_{arm}", down)
        seen.append(held(controls.tick(DT)))
    assert seen == ["left", "left", "up"]


def test_a_thumbs_stick_holds_the_nearest_way_too():
    controls = touch.phone(maze(4))
    frame = touch.land(controls, 0, "move", 57, -82)
    assert (held(frame), frame.vector("move")) == ("up", (0, -1))


@pytest.mark.parametrize(("ways", "boundary"), [(4, 45), (8, 30), (8, 60)])
@pytest.mark.parametrize("first", [-4, 4])
def test_wobble_at_a_boundary_changes_nothing(ways, boundary, first):
    controls = game(maze(ways))
    vector = push(controls, boundary + first).vector("move")
    for degrees in (-5, 5) * 3:
        frame = push(controls, boundary + degrees)
        assert frame.vector("move") == pytest.approx(vector, abs=0.002)
        assert not frame.events
    assert push(controls, boundary - 3 * first).events


def test_a_stick_keeps_no_way_from_before_it_was_pressed():
    controls = game(maze(4))
    push(controls, 0, 0.3)
    assert held(push(controls, 49)) == "right"


def test_the_player_can_switch_while_the_stick_is_pushed_and_keys_are_left_alone():
    controls = game(maze(8))
    assert held(push(controls, 40)) == "up+right"
    controls.settings.ways = "four"
    frame = controls.tick(DT)
    assert (held(frame), frame.pressed_actions) == ("up", ())
    tilt(controls, 0, 0)
    key(controls, "w")
    assert held(key(controls, "d")) == "up+right"


def test_a_cursor_glides_in_any_direction():
    layers = {"play": {"cursor": {"move": "move", "click": "use"}}}
    controls = game(maze(4) | {"use": {"pad": "south"}}, layers)
    assert all(push(controls, 35).pointer.delta)
