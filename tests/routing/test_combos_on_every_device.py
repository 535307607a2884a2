"""One motion in real time gives the same presses on each device and at each rate of ticks."""

import cmath
import math
import random

import pytest

from support import touch
from support.fighting import BASICS, FIREBALL, with_combos

DOWN, RIGHT, UP, LEFT = 90, 0, -90, 180  # degrees, with +y down
REPORTS = 250  # a second, from a device
ACTIONS = with_combos(
    fireball=FIREBALL,
    dragon=["move.right", "move.down", "move.down+move.right", "punch"],
    dash=["move.right", "move.right"],
)


class Buttons:
    """Four buttons for the directions, and one for the punch."""

    def __init__(self, send, names):
        self._send, (*self._ways, self._punch), self._down = send, names, set()

    def point(self, tilt):
        along = (-tilt.imag, -tilt.real, tilt.imag, tilt.real)
        down = {name for name, far in zip(self._ways, along, strict=True) if far > 0.38}
        for name in sorted(down ^ self._down):
            self._send(name, name in down)
        self._down = down

    def punch(self, down):
        self._send(self._punch, down)


class Stick:
    """A real stick, which trembles and may not reach its rim."""

    def __init__(self, feed, reach):
        self._feed, self._reach, self._noise = feed, reach, random.Random(1)

    def point(self, tilt):
        for axis, value in (("left_x", tilt.real), ("left_y", tilt.imag)):
            self._feed.pad_axis(0, axis, value * self._reach + self._noise.uniform(-0.02, 0.02))

    def punch(self, down):
        self._feed.pad_button(0, "west", down)


class Thumbs:
    """One thumb on the stick or the d-pad, and one on the punch button."""

    def __init__(self, controls):
        self._feed, self._button = controls.feed, touch.center(controls, "punch")
        rects = [w.rect for name, w in controls.touch.widgets.items() if name.startswith("move")]
        self._middle = sum(complex(*rect.center) for rect in rects) / len(rects)
        self._feed.finger_down(0, self._middle.real, self._middle.imag)

    def point(self, tilt):
        at = self._middle + 50 * tilt
        self._feed.finger_move(0, at.real, at.imag)

    def punch(self, down):
        self._feed.finger_down(1, *self._button) if down else self._feed.finger_up(1)


def hands(device):
    move = BASICS["move"] | {"touch": {"dpad": device == "thumb on a d-pad"}}
    controls = touch.phone(ACTIONS | {"move": move})
    feed = controls.feed
    feed.pad_added(0)
    if device == "rebound keys":
        controls.settings.rebind("move", "keys", "t/f/g/h")
        controls.settings.rebind("punch", "keys", "s")
        return controls, Buttons(feed.key, "tfghs")
    if device == "keys":
        return controls, Buttons(feed.key, "wasdj")
    if device in ("d-pad", "rebound gamepad"):
        if device == "rebound gamepad":
            controls.settings.rebind("punch", "pad", "north")
        names = [f"dpad_{way}" for way in ("up", "left", "down", "right")]
        names.append("west" if device == "d-pad" else "north")
        return controls, Buttons(lambda name, down: feed.pad_button(0, name, down), names)
    if device.endswith("stick") and not device.startswith("thumb"):
        reach = {"stick": 0.97, "worn stick": 0.7, "lightly pushed stick": 0.62}[device]
        return controls, Stick(feed, reach)
    return controls, Thumbs(controls)


def arc(start, end, seconds):
    count = round(seconds * REPORTS)
    angles = (start + (end - start) * n / (count - 1) for n in range(count))
    return [cmath.rect(1, math.radians(angle)) for angle in angles]


def hold(angle, seconds):
    return [0j] * round(seconds * REPORTS) if angle is None else arc(angle, angle, seconds)


PUNCH = [True, *[None] * 15, False]
CROUCH, QUARTER = hold(DOWN, 0.08), arc(DOWN, RIGHT, 0.12)
TO_DIAGONAL = [*arc(DOWN, 45, 0.05), *hold(45, 0.04)]
MOTIONS = {
    "a quarter circle": ([*CROUCH, *QUARTER, *PUNCH], "fireball"),
    "a flick": ([*hold(DOWN, 0.04), *arc(DOWN, RIGHT, 0.02), *PUNCH], "fireball"),
    "a long crouch first": ([*hold(DOWN, 1), *QUARTER, *PUNCH], "fireball"),
    "letting go before the punch": (
        [*CROUCH, *QUARTER, *hold(RIGHT, 0.04), *hold(None, 0.04), *PUNCH],
        "fireball",
    ),
    "a half circle": ([*arc(LEFT, RIGHT, 0.25), *PUNCH], "fireball"),
    "forward, down and the diagonal": (
        [*hold(RIGHT, 0.06), *hold(None, 0.04), *hold(DOWN, 0.05), *TO_DIAGONAL, *PUNCH],
        "dragon",
    ),
    "a late punch": ([*CROUCH, *QUARTER, *hold(RIGHT, 0.25), *PUNCH], "punch"),
    "an early punch": ([*CROUCH, *PUNCH, *QUARTER], "punch"),
    "a slow arc": ([*CROUCH, *arc(DOWN, RIGHT, 1.4), *PUNCH], "punch"),
    "stopping on the diagonal": ([*CROUCH, *arc(DOWN, 45, 0.1), *hold(45, 0.05), *PUNCH], "punch"),
    "through the middle": ([*CROUCH, *hold(None, 0.08), *hold(RIGHT, 0.05), *PUNCH], "punch"),
    "the other way round": ([*CROUCH, *arc(DOWN, LEFT, 0.12), *PUNCH], "punch"),
    "from above": ([*hold(UP, 0.08), *arc(UP, RIGHT, 0.12), *PUNCH], "punch"),
    "going on to up": ([*CROUCH, *arc(DOWN, UP, 0.16), *hold(UP, 0.04), *PUNCH], "punch"),
}
DEVICES = ["keys", "rebound keys", "d-pad", "rebound gamepad", "stick", "worn stick"]
DEVICES += ["lightly pushed stick", "thumb on a stick", "thumb on a d-pad"]


def perform(device, motion, rate, phase):
    controls, hand = hands(device)
    pressed, ticks = [], phase
    for report in [*motion, *[None] * 20]:
        if isinstance(report, bool):
            hand.punch(report)
        elif report is not None:
            hand.point(report)
        ticks += rate / REPORTS
        if ticks >= 1:
            ticks -= 1
            pressed += controls.tick(1 / rate).pressed_actions
    return [name for name in pressed if name != "move"]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("name", MOTIONS)
def test_a_motion_gives_the_same_press_at_each_rate_wherever_the_ticks_fall(name, device):
    motion, expected = MOTIONS[name]
    for rate in (30, 60, 144):
        for phase in (0, 0.33, 0.67):
            assert perform(device, motion, rate, phase) == [expected], (rate, phase)
