"""The data behind a frame. Times are whole microseconds, so that sums are exact.

A state keeps when things began, and nothing of actions at rest. Frames therefore share one state
for as long as nothing happens, and their cost does not depend on the number of actions.
"""

from collections.abc import Mapping

from thumbstick.document.model import Kind, Tuning
from thumbstick.geometry import Point
from thumbstick.input.names import WAYS
from thumbstick.pointer import NOWHERE

SECOND = 1_000_000
PRESS_MEMORY = SECOND  # how far back since_press sees

_new = object.__new__

# Which way each part of an action points, while +y is down.
PART_DIRECTIONS: Mapping[Kind, Mapping[str, tuple[int, int]]] = {
    "button": {},
    "axis": {"minus": (-1, 0), "plus": (1, 0)},
    "stick": WAYS,
}


def microseconds(seconds: float) -> int:
    return round(seconds * SECOND)


def step_name(action: str, direction: str) -> str:
    """A hidden button, held while a stick's four-way step points that way."""
    return f"{action}.step.{direction}"


class Vocabulary:
    """What the names in a frame mean, and how long its times are."""

    def __init__(self, kinds: Mapping[str, Kind], tuning: Tuning, y_up: bool) -> None:
        self.kinds = dict(kinds)
        self.tuning = tuning
        self.y_up = y_up
        self.parts: dict[str, tuple[str, int, int]] = {}
        self.steps: dict[str, list[tuple[str, tuple[int, int]]]] = {}
        for action, kind in kinds.items():
            for part, (x, down) in PART_DIRECTIONS[kind].items():
                y = -down if y_up else down
                self.parts[f"{action}.{part}"] = action, x, y
                if kind == "stick":
                    self.steps.setdefault(action, []).append((step_name(action, part), (x, y)))
        self.names = frozenset((*kinds, *self.parts))
        hidden = (name for steps in self.steps.values() for name, _ in steps)
        self.buttons = self.names.union(hidden)
        self.repeat_delay = microseconds(tuning.repeat_delay)
        self.repeat_interval = max(microseconds(tuning.repeat_interval), 1)
        self.tap = microseconds(tuning.tap)
        self.long_press = microseconds(tuning.long_press)
        self.double_press = microseconds(tuning.double_press)


class State:
    """Never changed once a frame has it. Keys are actions, parts and step names."""

    __slots__ = (
        *("vocabulary", "names", "levels", "held", "last_press", "pointer"),
        *("pressed", "released", "order", "text"),
    )

    def __init__(self, vocabulary: Vocabulary) -> None:
        """All at rest."""
        self.vocabulary, self.names = vocabulary, vocabulary.names
        # For whole actions only; a button or an axis has its value as x.
        self.levels: dict[str, Point] = {}
        # When the hold began, and whether by a press: a carried one never repeats or taps.
        self.held: dict[str, tuple[int, bool]] = {}
        self.last_press: dict[str, int] = {}
        self.pointer = NOWHERE
        # How many times, and whether one was a double press.
        self.pressed: dict[str, tuple[int, bool]] = {}
        # How long the hold was, whether it was a tap, and whether it was cancelled.
        self.released: dict[str, tuple[int, bool, bool]] = {}
        self.order: list[str] = []
        self.text = ""

    def following(self) -> "State":
        """A state for the next tick to write on, with what lasts of this one."""
        new = _new(State)  # most ticks come here, and calling the class is slower
        new.vocabulary, new.names, new.pointer = self.vocabulary, self.names, self.pointer
        new.levels, new.held = self.levels.copy(), self.held.copy()
        new.last_press = self.last_press.copy()
        new.pressed, new.released, new.order = {}, {}, []
        new.text = ""
        return new

    def later(self) -> "State":
        """The state of a following tick in which nothing happens."""
        fleeting = self.pressed or self.released or self.text
        return self.following() if fleeting else self

    def stirred(self) -> set[str]:
        """The names that are not at rest, or that were pressed not long ago."""
        return {*self.levels, *self.held, *self.pressed, *self.released, *self.last_press}
