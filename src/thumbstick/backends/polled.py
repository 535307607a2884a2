"""The backend for hardware that sends no events and can only be asked."""

from collections.abc import Callable, Iterator

from thumbstick.controls import Controls, core_of
from thumbstick.document.model import Chord
from thumbstick.input.names import (
    CHORD_STARTERS,
    MOUSE_BUTTONS,
    NAMED_KEYS,
    NAMED_PAD_BUTTONS,
    STICK_AXES,
    TRIGGERS,
    Input,
)

__all__ = ["PolledBackend"]

_PAD = "polled"
_USUAL = (
    *(Input("keys", name) for name in NAMED_KEYS),
    *(Input("mouse", name) for name in MOUSE_BUTTONS),
    *(Input("pad", name) for name in (*NAMED_PAD_BUTTONS, *TRIGGERS, *STICK_AXES)),
)
_ANALOG = frozenset(Input("pad", name) for name in (*TRIGGERS, *STICK_AXES))


class PolledBackend:
    """Asks for each input of the platform, and feeds what has changed.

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
        self._feed = controls.feed
        self._update = update
        self._value = value
        self._inputs = _inputs(controls)
        self._down: set[Input] = set()
        self._feed.pad_added(_PAD)

    def poll(self) -> None:
        """Call this before each tick, or more often to catch shorter taps."""
        self._update()
        # Read everything first, so that an error from the hardware leaves nothing half fed.
        readings = [(input, self._value(*input) or 0) for input in self._inputs]
        for input, value in readings:
            if not value > 0 and input in self._down:
                self._down.remove(input)
                self._button(input, down=False)
        for input, value in readings:
            if input in _ANALOG:
                self._feed.pad_axis(_PAD, input.name, value)
            elif value > 0 and input not in self._down:
                self._down.add(input)
                self._button(input, down=True)

    def _button(self, input: Input, *, down: bool) -> None:
        if input.device == "keys":
            self._feed.key(input.name, down)
        elif input.device == "mouse":
            self._feed.mouse_button(input.name, down)
        else:
            self._feed.pad_button(_PAD, input.name, down)


def _inputs(controls: Controls) -> list[Input]:
    """What to ask for. A reading has no order, so modifiers come first, as a player means them."""
    platform, chords = core_of(controls).platform, list(_chords(controls))
    modifiers = {input for chord in chords for input in chord.modifiers}
    bound = modifiers | {chord.input for chord in chords}
    numbered = sorted(input for input in bound if input.name.startswith(("key_", "button_")))
    inputs = [input for input in (*_USUAL, *numbered) if platform.has(_as_bound(input))]
    return sorted(
        inputs, key=lambda input: input not in modifiers and input.name not in CHORD_STARTERS
    )


def _chords(controls: Controls) -> Iterator[Chord]:
    document = controls.document
    for table in (document.bindings, *document.platforms.values(), *document.players):
        for bindings in table.values():
            for binding in bindings:
                yield from filter(None, binding.chords)


def _as_bound(input: Input) -> Input:
    """A platform lists a stick's halves, not its axes."""
    if input.name in STICK_AXES:
        return Input("pad", input.name.split("_")[0] + "_stick_up")
    return input
