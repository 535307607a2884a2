"""The names that a frame knows: actions, their parts such as "move.left", and their steps."""

from collections.abc import Container, Mapping
from dataclasses import replace

from thumbstick.binding.model import Kind
from thumbstick.document.actions import action_of
from thumbstick.document.model import Tuning
from thumbstick.frame.taps import PRESS_MEMORY, Timing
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

    def __init__(
        self,
        kinds: Mapping[str, Kind],
        tuning: Tuning,
        y_up: bool,
        times: Mapping[str, Mapping[str, float]] | None = None,
        always: Container[str] = (),
    ) -> None:
        """`times` has, for some actions, the fields of `tuning` that they set for themselves.

        `always` has the actions that always work.
        """
        self.kinds = dict(kinds)
        self.tuning = tuning
        self.y_up = y_up
        self.times = dict(times or {})
        self.timing = Timing(tuning)  # of the pointer, and of actions with no times of their own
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
        self.always = frozenset(name for name in self.buttons if action_of(name) in always)
        own = {action: Timing(replace(tuning, **its)) for action, its in self.times.items()}
        self.timings = {name: own.get(action_of(name), self.timing) for name in self.buttons}
        # How long a press has to be kept, for `since_press` and for a double press.
        self.press_memory = max(
            PRESS_MEMORY, *(timing.double_press for timing in (self.timing, *own.values()))
        )
