"""The data behind a frame.

A state keeps when things began, and nothing of actions at rest. Frames therefore share one state
for as long as nothing happens, and their cost does not depend on the number of actions.
"""

from typing import Literal

from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.pointer import NOWHERE
from thumbstick.geometry import Point

# What happened, with the name that it happened to or the text that was typed.
Edge = tuple[Literal["press", "release", "cancel", "text"], str]

_new = object.__new__


class State:
    """One layer's input for one player. It is never changed once a frame has it.

    Its keys are actions, parts and step names, and its times are microseconds.
    """

    __slots__ = (
        *("table", "names", "levels", "held", "last_press", "pointer"),
        *("pressed", "released", "edges", "text"),
    )

    def __init__(self, table: ActionTable) -> None:
        """All at rest."""
        self.table, self.names = table, table.names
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
        self.edges: list[Edge] = []  # in the order in which they came
        self.text = ""

    def following(self) -> "State":
        """A state for the next tick to write on, with what lasts of this one."""
        new = _new(State)  # most ticks come here, and calling the class is slower
        new.table, new.names, new.pointer = self.table, self.names, self.pointer
        new.levels, new.held = self.levels.copy(), self.held.copy()
        new.last_press = self.last_press.copy()
        new.pressed, new.released, new.edges = {}, {}, []
        new.text = ""
        return new

    def later(self) -> "State":
        """The state of a following tick in which nothing happens."""
        return self.following() if self.pressed or self.released or self.text else self
