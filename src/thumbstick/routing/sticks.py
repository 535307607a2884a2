"""A gamepad's sticks and triggers, which are read once a tick however often they report."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from thumbstick.input.analog import POLLED, SOURCE_OF, AnalogSource
from thumbstick.input.deadzone import (
    DEFAULT_DEADZONE,
    THRESHOLD,
    at_most_one,
    axial_deadzone,
    radial_deadzone,
)
from thumbstick.input.names import Input
from thumbstick.input.pad import Pad
from thumbstick.routing.action import PendingUpdates, Reason
from thumbstick.routing.device_inputs import DeviceInputs
from thumbstick.routing.routes import AXIAL, physical


class Reading(NamedTuple):
    """One way in which bindings read a stick: whole or by a half, through one of the deadzones."""

    input: Input
    axial: bool
    half: complex | None  # its direction


class Stick:
    """One stick, as it was last read."""

    __slots__ = ("down", "readings", "source", "tilt", "x_axis", "y_axis")

    def __init__(self, source: AnalogSource) -> None:
        self.source = source
        self.x_axis, self.y_axis = source.axes
        self.tilt = 0j  # before any deadzone
        self.down = False
        self.readings: list[Reading] = []


class StickReader:
    """Turns one gamepad's analog values into active inputs.

    `pushed` hears of a stick that passes the press point, before any layer does.
    """

    def __init__(
        self,
        pad: Pad,
        device: DeviceInputs,
        updates: PendingUpdates,
        pushed: Callable[[DeviceInputs, Input], None],
    ) -> None:
        self._pad = pad
        self._device = device
        self._updates = updates
        self._pushed = pushed
        self._sticks = tuple(map(Stick, POLLED))
        self._deadzone = DEFAULT_DEADZONE

    def tune(self, inputs: Sequence[Input] = (), deadzone: float = DEFAULT_DEADZONE) -> None:
        """Follow new bindings or a new deadzone, without making a press."""
        self._deadzone = deadzone
        for stick in self._sticks:
            for reading in stick.readings:
                if reading.input not in inputs:
                    self._device.drop(reading.input)
            stick.readings = [
                Reading(input, input.device == AXIAL, stick.source.halves.get(physical(input)))
                for input in inputs
                if SOURCE_OF[physical(input)] is stick.source
            ]
            self._move(stick, radial_deadzone(stick.tilt, deadzone), "owner")

    def read(self) -> None:
        """Take the values that the feed has stored."""
        axes = self._pad.axes
        for stick in self._sticks:
            tilt = axes[stick.x_axis] + axes[stick.y_axis] * 1j
            if tilt == stick.tilt:
                continue
            radial = radial_deadzone(tilt, self._deadzone)
            if (abs(radial) >= THRESHOLD[stick.down]) != stick.down:
                self._cross(stick, tilt)
                # That push may have seated the gamepad, with a player who has another deadzone.
                radial = radial_deadzone(tilt, self._deadzone)
            stick.tilt = tilt
            self._move(stick, radial, "press")
            self._updates.flush("press")
        if self._pad.triggers:
            for input, pull in self._pad.triggers.items():
                self._device.move(input, input, pull, "press")
                self._updates.flush("press")

    def forget(self) -> None:
        """Count the sticks as centred until they are next read."""
        for stick in self._sticks:
            stick.tilt, stick.down = 0j, False

    def _cross(self, stick: Stick, tilt: complex) -> None:
        stick.down = not stick.down
        if stick.down:
            halves = stick.source.halves
            self._pushed(self._device, max(halves, key=lambda half: (tilt / halves[half]).real))

    def _move(self, stick: Stick, radial: complex, reason: Reason) -> None:
        for input, axial, half in stick.readings:
            value = axial_deadzone(stick.tilt, self._deadzone) if axial else radial
            if half:
                value = max((value / half).real, 0.0)
            elif axial:
                value = at_most_one(value)
            self._device.move(input, input, value, reason)
