"""The numbered axes of a device that has no mapping: which are pedals, and what each may be."""

from collections.abc import Sequence

from thumbstick.input.analog import STICK_SOURCES
from thumbstick.input.names import RAW_AXES, TRIGGERS, Input

PEDAL_REST = 0.9  # an axis that is first reported beyond this, either way, is a pedal

# From each name that an axis can be guessed to have, to the source that it is a part of.
GUESSABLE = {str(axis): source.input for source in STICK_SOURCES for axis in source.axes} | {
    name: Input("pad", name) for name in TRIGGERS
}


def trigger_pull(pull: float, first: float) -> float:
    """What a trigger really reads, given its `pull` and the `first` that it reported, from 0 to 1.

    Some triggers say half way until they are first pulled, and SDL returns them there when they
    are unplugged.
    """
    return 0.0 if pull == first and abs(pull - 0.5) < 0.001 else pull


class RawAxes:
    """What one device's first reports, and its backend's guesses, say about its axes."""

    def __init__(self) -> None:
        self.rests: dict[str, float] = {}  # the first value of each axis that has reported
        self._guesses: dict[str, str | None] = {}
        self._moved: set[str] = set()

    @property
    def is_used(self) -> bool:
        """Whether the device has shown that it has no mapping."""
        return bool(self.rests or self._guesses)

    def guess(self, names: Sequence[str | None]) -> None:
        self._guesses = dict(zip(RAW_AXES, names, strict=False))

    def is_pedal(self, axis: str) -> bool:
        return abs(self.rests.get(axis, 0.0)) > PEDAL_REST

    def name_of(self, axis: str) -> str | None:
        """The name that is guessed for an axis. As half of a stick, a pedal would stay pushed."""
        name = self._guesses.get(axis)
        return None if self.is_pedal(axis) and name not in TRIGGERS else name

    def report(self, axis: str, value: float) -> tuple[float, float]:
        """Take a value in -1..1. Gives what the axis reads, and what its guessed name reads."""
        rest = self.rests.setdefault(axis, value)
        if value != rest:
            self._moved.add(axis)
        if self.is_pedal(axis):
            travel = max((rest - value if rest > 0 else value - rest) / (1 + abs(rest)), 0.0)
            return travel, travel
        if self.name_of(axis) not in TRIGGERS:
            return value, value
        return value, trigger_pull((value + 1) / 2, (rest + 1) / 2) if axis in self._moved else 0.0

    def twins(self) -> dict[Input, tuple[Input, ...]]:
        """For each stick, trigger or raw axis, the others that it must share its owner with."""
        groups: dict[Input, list[Input]] = {}
        for axis in self.rests:
            if name := self.name_of(axis):
                groups.setdefault(GUESSABLE[name], [GUESSABLE[name]]).append(Input("pad", axis))
        return {
            one: tuple(other for other in group if other != one)
            for group in groups.values()
            for one in group
        }
