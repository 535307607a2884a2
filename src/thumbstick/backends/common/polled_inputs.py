"""Turns readings of a device that sends no events into presses and releases."""

from collections.abc import Hashable, Mapping

from thumbstick.controls import Controls
from thumbstick.input.names import CHORD_STARTERS, DEVICES, STICK_AXES, TRIGGERS

_ANALOG = frozenset((*TRIGGERS, *STICK_AXES))


class PolledInputs:
    """Feeds `controls` with what has changed since the last reading. `pad` is the gamepad's id."""

    def __init__(self, controls: Controls, pad: Hashable) -> None:
        self._controls = controls
        self._pad = pad
        self._last: dict[tuple[str, str], float] = {}

    def feed(self, reading: Mapping[tuple[str, str], float]) -> bool:
        """Take a `reading`, with a value for each (device, name). True if a button went down.

        A button is down above 0. A reading has no order, so releases go first and then modifiers,
        and a chord that is pressed at once is a chord.
        """
        values = {
            input: value if input[1] in _ANALOG else value > 0 for input, value in reading.items()
        }
        last, self._last = self._last, self._last | values
        changed = [input for input, value in values.items() if value != last.get(input, 0)]
        if len(changed) > 1:
            first = self._modifiers()
            changed.sort(
                key=lambda input: (
                    values[input] > last.get(input, 0),
                    input not in first and input[1] not in CHORD_STARTERS,
                )
            )
        for device, name in changed:
            self._feed_one(device, name, values[device, name])
        return any(values[input] and input[1] not in _ANALOG for input in changed)

    def _modifiers(self) -> set[tuple[str, str]]:
        bound = self._controls.bound_inputs
        return {(on, name) for on in DEVICES for chord in bound(on) for name in chord[:-1]}

    def _feed_one(self, device: str, name: str, value: float) -> None:
        feed = self._controls.feed
        if device == "keys":
            feed.key(name, bool(value))
        elif device == "mouse":
            feed.mouse_button(name, bool(value))
        elif name in _ANALOG:
            feed.pad_axis(self._pad, name, value)
        else:
            feed.pad_button(self._pad, name, bool(value))
