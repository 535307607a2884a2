"""The backend for hardware that sends no events and can only be asked."""

from collections.abc import Callable
from typing import Literal

from thumbstick import Controls
from thumbstick.backends.common import Connection, PolledInputs, input_names

__all__ = ["PolledBackend"]

_PAD = "polled"
_DEVICES: tuple[Literal["keys", "mouse", "pad"], ...] = "keys", "mouse", "pad"


class PolledBackend:
    """Asks for each input of the platform, and feeds `controls` with what has changed.

    `update()` takes a fresh reading of the hardware. `value(device, input)` answers from it: true
    or false for a button, -1..1 with +y down for a stick's axis, 0..1 for a trigger, and None for
    what the hardware lacks.
    """

    def __init__(
        self,
        controls: Controls,
        update: Callable[[], object],
        value: Callable[[str, str], float | None],
    ) -> None:
        self._controls = controls
        self._update = update
        self._value = value
        self._changes = PolledInputs(controls, _PAD)
        self._bound: object = None
        self._asked: dict[tuple[str, str], None] = {}
        Connection(controls)
        controls.feed.pad_added(_PAD)

    def poll(self) -> None:
        """Call this before each tick, or more often to catch shorter taps."""
        self._follow_bindings()
        self._update()
        # Read everything first, so that an error from the hardware leaves nothing half fed.
        self._changes.feed({input: self._value(*input) or 0 for input in self._asked})

    def _follow_bindings(self) -> None:
        """There are hundreds of numbered inputs, so ask only for those that have been bound."""
        controls = self._controls
        bound = [(device, controls.bound_inputs(device)) for device in _DEVICES]
        if bound == self._bound:
            return
        self._bound = bound
        for device, chords in bound:
            numbered = {n for chord in chords for n in chord if n.startswith(("key_", "button_"))}
            for name in (*input_names(device), *sorted(numbered)):
                if controls.has_input(device, name):
                    self._asked[device, name] = None
