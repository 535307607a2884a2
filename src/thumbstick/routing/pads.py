"""A pad's sticks and triggers, which are evaluated once a tick."""

from collections.abc import Callable
from math import hypot

from thumbstick.frame.action_table import PART_DIRECTIONS
from thumbstick.input.names import Input
from thumbstick.input.pad import RELEASE, Pad, axial_deadzone, is_down, radial_deadzone, rescaled
from thumbstick.routing.holds import Hold, Holds, Port
from thumbstick.routing.keymap import AXIAL, STICK_OF, Keymap
from thumbstick.routing.track import Cause, Track

UNSEATED_DEADZONE = 0.2
_HALVES = {name: complex(*way) for name, way in PART_DIRECTIONS["stick"].items()}


class Stick:
    __slots__ = ("down", "input", "steering", "views", "x", "x_axis", "y", "y_axis")

    def __init__(self, side: str) -> None:
        self.input = Input("pad", f"{side}_stick")
        self.x_axis, self.y_axis = f"{side}_x", f"{side}_y"
        self.x = self.y = 0.0  # raw
        self.down = False
        # While it is down and only one action reads it, as a whole: the usual, quicker case.
        self.steering: tuple[Hold, Track] | None = None
        # The inputs that bindings read of it: whether axial, and for a half, its direction.
        self.views: list[tuple[Input, bool, complex | None]] = []

    def half(self, tilt: complex) -> Input:
        """The half that it leans to most."""
        name = max(_HALVES, key=lambda name: (tilt / _HALVES[name]).real)
        return Input("pad", f"{self.input.name}_{name}")


class PadPort(Port):
    def __init__(self, pad: Pad, holds: Holds, pushed: Callable[[Port, Input], None]) -> None:
        """`pushed` hears of a stick that crosses the press point, before any layer does."""
        super().__init__(pad)
        self._pad = pad
        self._holds = holds
        self._pushed = pushed
        self._sticks = Stick("left"), Stick("right")
        self._deadzone = UNSEATED_DEADZONE

    def tune(self, keymap: Keymap | None, deadzone: float) -> None:
        """Follow new bindings or a new deadzone, without making a press."""
        self._deadzone = deadzone
        inputs = keymap.stick_views if keymap else []
        for stick in self._sticks:
            for input, _, _ in stick.views:
                if input not in inputs:
                    self._holds.drop(self, input)
            stick.views = [
                (input, input.device == AXIAL, _HALVES.get(input.name.rpartition("_")[2]))
                for input in inputs
                if STICK_OF[input] == stick.input
            ]
            self._show(stick, "owner")

    def evaluate(self) -> None:
        axes = self._pad.axes
        for stick in self._sticks:
            x, y = axes[stick.x_axis], axes[stick.y_axis]
            if x == stick.x and y == stick.y:
                continue
            length = hypot(x, y)
            strength = rescaled(length, self._deadzone)
            if strength >= RELEASE and (steering := stick.steering):
                hold, track = steering
                stick.x, stick.y = x, y
                hold.x = x = x / length * strength
                hold.y = y = y / length * strength
                track.steer(x, y)
                continue
            if is_down(strength, stick.down) != stick.down:
                self._cross(stick, complex(x, y))
            stick.x, stick.y = x, y
            self._show(stick, "press")
            self._holds.flush("press")
        if self._pad.triggers:
            for input, pull in self._pad.triggers.items():
                self._holds.move(self, input, input, pull, "press")
                self._holds.flush("press")

    def centre(self) -> None:
        for stick in self._sticks:
            stick.x, stick.y, stick.down, stick.steering = 0.0, 0.0, False, None

    def _cross(self, stick: Stick, tilt: complex) -> None:
        stick.down = not stick.down
        if stick.down:
            self._pushed(self, stick.half(tilt))

    def _show(self, stick: Stick, cause: Cause) -> None:
        tilt = complex(stick.x, stick.y)
        for input, axial, half in stick.views:
            value = (axial_deadzone if axial else radial_deadzone)(tilt, self._deadzone)
            if half:
                value = max((value / half).real, 0.0)
            self._holds.move(self, input, input, value, cause)
        hold = self.holds.get(stick.input) if len(stick.views) == 1 else None
        stick.steering = None
        if hold and hold.down and stick.down and len(hold.grips) == 1:
            track, _, _ = hold.grips[0]
            stick.steering = (hold, track) if track.steers else None
