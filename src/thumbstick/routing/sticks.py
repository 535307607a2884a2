"""A gamepad's sticks, axes and triggers, which are read once a tick."""

from collections.abc import Callable, Mapping

from thumbstick.document.model import Action
from thumbstick.input.analog import SOURCE_OF, AnalogSource
from thumbstick.input.deadzone import (
    DEFAULT_DEADZONE,
    THRESHOLD,
    TRIGGER_DEADZONE,
    at_most_one,
    axial_deadzone,
    radial_deadzone,
    shifted_deadzone,
)
from thumbstick.input.names import Input
from thumbstick.input.pad import Pad
from thumbstick.routing.action import ActionState, PendingUpdates, Reason
from thumbstick.routing.device_inputs import ActiveInput, DeviceInputs
from thumbstick.routing.routes import physical


class Reading:
    """One way in which bindings read a stick: whole or by a half, through one of the deadzones."""

    __slots__ = ("active", "axial", "deadzone", "half", "input", "is_plain")

    def __init__(self, input: Input, source: AnalogSource, axial: bool, deadzone: float) -> None:
        self.input = input
        self.axial = axial
        self.deadzone = deadzone
        self.half = source.halves.get(physical(input))  # its direction
        self.is_plain = input == source.input  # its value is simply `radial`
        self.active: ActiveInput | None = None

    def value(self, tilt: complex, radial: complex, deadzone: float) -> complex:
        """`radial` is `tilt` through the player's `deadzone`, which most readings share."""
        if self.axial:
            value = axial_deadzone(tilt, self.deadzone)
        else:
            value = radial if self.deadzone == deadzone else radial_deadzone(tilt, self.deadzone)
        if self.half:
            along = (value / self.half).real
            return along if along > 0.0 else 0.0
        return at_most_one(value) if self.axial else value


class Stick:
    """One stick or raw axis, as it was last read."""

    __slots__ = ("down", "readings", "source", "states", "tilt", "x_axis", "y_axis")

    def __init__(self, source: AnalogSource, rest: float) -> None:
        self.source = source
        self.x_axis, self.y_axis, *_ = *source.axes, None
        self.tilt = 0j  # before any deadzone
        self.down = abs(rest) >= THRESHOLD[False]  # a lever that was left open is no push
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
        self._sticks: list[Stick] = []
        self._deadzone = DEFAULT_DEADZONE

    def tune(self, inputs: Mapping[Input, Action | None], deadzone: float) -> None:
        """Follow new bindings, new axes or a new deadzone, without making a press."""
        self._deadzone = deadzone
        raw = self._pad.raw
        for source in self._pad.sources[len(self._sticks) :]:
            name = source.input.name
            self._sticks.append(Stick(source, 0 if raw.is_pedal(name) else raw.rests.get(name, 0)))
        for stick in self._sticks:
            for reading in stick.readings:
                if reading.input not in inputs:
                    self._device.drop(reading.input)
            stick.readings = [
                self._reading(input, action)
                for input, action in inputs.items()
                if SOURCE_OF[physical(input)] is stick.source
            ]
        self.refresh()

    def refresh(self) -> None:
        """Look again at which actions each stick drives. They wait for the next flush."""
        for stick in self._sticks:
            self._move(stick, "owner")

    def read(self) -> None:
        """Take the values that the feed has stored."""
        axes = self._pad.axes
        for stick in self._sticks:
            if stick.y_axis:
                tilt = axes[stick.x_axis] + axes[stick.y_axis] * 1j
            else:
                tilt = axes[stick.x_axis]
                if tilt * stick.tilt.real < 0:
                    stick.down = False  # it has passed its centre between two ticks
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

    def _reading(self, input: Input, action: Action | None) -> Reading:
        source, deadzone = SOURCE_OF[physical(input)], self._deadzone
        if action and action.deadzone is not None:
            deadzone = shifted_deadzone(action.deadzone, deadzone)
        elif self._pad.raw.is_pedal(source.input.name):
            deadzone = TRIGGER_DEADZONE
        return Reading(input, source, bool(action and action.deadzone_shape == "axial"), deadzone)

    def _cross(self, stick: Stick, tilt: complex) -> None:
        stick.down = not stick.down
        # A raw axis that has a guessed name is heard once, under that name.
        if stick.down and not self._pad.raw.name_of(stick.source.input.name):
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
