"""A pad's sticks and triggers, which are evaluated once a tick."""

from collections.abc import Callable

from thumbstick.devices import RELEASE, Pad, axial_deadzone, is_down, radial_deadzone
from thumbstick.inputs import Input
from thumbstick.routing.holds import Hold, Holds, Port
from thumbstick.routing.keymap import AXIAL, STICK_OF, Keymap
from thumbstick.routing.track import Cause
from thumbstick.state import PART_DIRECTIONS

UNSEATED_DEADZONE = 0.2
_HALVES = {name: complex(*way) for name, way in PART_DIRECTIONS["stick"].items()}


class Stick:
    __slots__ = ("down", "input", "steering", "tilt", "views", "x", "y")

    def __init__(self, side: str) -> None:
        self.input = Input("pad", f"{side}_stick")
        self.x, self.y = f"{side}_x", f"{side}_y"
        self.tilt = 0j  # raw
        self.down = False
        # Its hold, while it is down and read only as a whole: the usual case, which is quicker.
        self.steering: Hold | None = None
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
            self._show(stick, radial_deadzone(stick.tilt, deadzone), "owner")

    def evaluate(self) -> None:
        axes = self._pad.axes
        for stick in self._sticks:
            tilt = 1j * axes[stick.y] + axes[stick.x]
            if tilt == stick.tilt:
                continue
            value, hold = radial_deadzone(tilt, self._deadzone), stick.steering
            if hold and abs(value) >= RELEASE:
                stick.tilt, hold.value = tilt, value
                for track, _, _ in hold.grips:
                    track.steer(value)
                continue
            if is_down(abs(value), stick.down) != stick.down:
                value = self._cross(stick, tilt)
            stick.tilt = tilt
            self._show(stick, value, "press")
            self._holds.flush("press")
        if self._pad.triggers:
            for input, pull in self._pad.triggers.items():
                self._holds.move(self, input, input, pull, "press")
                self._holds.flush("press")

    def centre(self) -> None:
        for stick in self._sticks:
            stick.tilt, stick.down, stick.steering = 0j, False, None

    def _cross(self, stick: Stick, tilt: complex) -> complex:
        stick.down = not stick.down
        if stick.down:
            self._pushed(self, stick.half(tilt))
        # That may have seated the pad, and so given it another deadzone.
        return radial_deadzone(tilt, self._deadzone)

    def _show(self, stick: Stick, radial: complex, cause: Cause) -> None:
        for input, axial, half in stick.views:
            value = axial_deadzone(stick.tilt, self._deadzone) if axial else radial
            if half:
                value = max((value / half).real, 0.0)
            self._holds.move(self, input, input, value, cause)
        hold = self.holds.get(stick.input) if len(stick.views) == 1 else None
        stick.steering = hold if hold and hold.down and stick.down else None
