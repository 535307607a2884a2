"""The names that a frame knows: actions, their parts such as "move.left", and their steps."""

from collections.abc import Mapping

from thumbstick.binding.model import Kind
from thumbstick.document.model import Tuning
from thumbstick.frame.taps import Timing
from thumbstick.input.names import WAYS

# Which way each part of an action points, while +y is down.
PART_DIRECTIONS: Mapping[Kind, Mapping[str, tuple[int, int]]] = {
    "button": {},
    "axis": {"minus": (-1, 0), "plus": (1, 0)},
    "stick": WAYS,
}


def step_name(action: str, direction: str) -> str:
    """A hidden button, held while a stick's four-way step points that way."""
    return f"{action}.step.{direction}"


class ActionTable:
    """What the names in a frame mean, and how long its times are. It never changes."""

    def __init__(self, kinds: Mapping[str, Kind], tuning: Tuning, y_up: bool) -> None:
        self.kinds = dict(kinds)
        self.tuning = tuning
        self.y_up = y_up
        self.timing = Timing(tuning)
        # For each part: its action, and the way that it points in the game's own terms.
        self.parts: dict[str, tuple[str, int, int]] = {}
        self.steps: dict[str, list[tuple[str, tuple[int, int]]]] = {}
        for action, kind in kinds.items():
            for part, (x, down) in PART_DIRECTIONS[kind].items():
                y = -down if y_up else down
                self.parts[f"{action}.{part}"] = action, x, y
                if kind == "stick":
                    self.steps.setdefault(action, []).append((step_name(action, part), (x, y)))
        self.names = frozenset((*kinds, *self.parts))  # all that a game may ask about
        hidden = (name for steps in self.steps.values() for name, _ in steps)
        self.buttons = self.names.union(hidden)
