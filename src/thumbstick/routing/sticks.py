"""A gamepad's sticks and triggers, which are read once a tick however often they report."""

from collections.abc import Callable, Sequence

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
from thumbstick.routing.action import ActionState, PendingUpdates, Reason
from thumbstick.routing.device_inputs import ActiveInput, DeviceInputs
from thumbstick.routing.routes import AXIAL, physical


class Reading:
    """One way in which bindings read a stick: whole or by a half, through one of the deadzones."""

    __slots__ = ("active", "axial", "half", "input", "is_plain")

    def __init__(self, input: Input, source: AnalogSource) -> None:
        self.input = input
        self.axial = input.device == AXIAL
        self.half = source.halves.get(physical(input))  # its direction
        self.is_plain = input == source.input  # its value is simply `radial`
        self.active: ActiveInput | None = None

    def value(self, tilt: complex, radial: complex, deadzone: float) -> complex:
        """`radial` is `tilt` through the radial deadzone, which most readings share."""
        value = axial_deadzone(tilt, deadzone) if self.axial else radial
        if self.half:
            along = (value / self.half).real
            return along if along > 0.0 else 0.0
        return at_most_one(value) if self.axial else value


class Stick:
    """One stick, as it was last read."""

    __slots__ = ("down", "readings", "source", "states", "tilt", "x_axis", "y_axis")

    def __init__(self, source: AnalogSource) -> None:
        self.source = source
        self.x_axis, self.y_axis = source.axes
        self.tilt = 0j  # before any deadzone
        self.down = False
        self.readings: list[Reading] = []
        self.states: tuple[ActionState, ...] = ()  # all that its readings drive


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
                Reading(input, stick.source)
                for input in inputs
                if SOURCE_OF[physical(input)] is stick.source
            ]
            self._move(stick, "owner")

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
            for reading in stick.readings:
                value = radial if reading.is_plain else reading.value(tilt, radial, self._deadzone)
                steady = reading.active.follow(value) if reading.active else not value
                if not steady:
                    self._move(stick, "press")
                    self._updates.flush("press")
                    break
            else:
                # Mostly nothing passes a threshold, and the same actions only get new values.
                for state in stick.states:
                    state.update("press")
        if self._pad.triggers:
            for input, pull in self._pad.triggers.items():
                self._device.move(input, input, pull, "press")
                self._updates.flush("press")

    def forget(self) -> None:
        """Count the sticks as centred until they are next read."""
        for stick in self._sticks:
            stick.tilt, stick.down = 0j, False
            self._move(stick, "owner")

    def _cross(self, stick: Stick, tilt: complex) -> None:
        stick.down = not stick.down
        if stick.down:
            halves = stick.source.halves
            self._pushed(self._device, max(halves, key=lambda half: (tilt / halves[half]).real))

    def _move(self, stick: Stick, reason: Reason) -> None:
        """The full way, on which an input may be pressed or released, and may change owner."""
        device = self._device
        states: dict[ActionState, object] = {}
        radial = radial_deadzone(stick.tilt, self._deadzone)
        for reading in stick.readings:
            input = reading.input
            device.move(input, input, reading.value(stick.tilt, radial, self._deadzone), reason)
            reading.active = device.active.get(input)
            if reading.active:
                states.update(reading.active.routes)
        stick.states = tuple(states)
