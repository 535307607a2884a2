"""How a layer's cursor and on-screen keyboard get their input, which no frame shows."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple, Protocol

from thumbstick.document import built_in
from thumbstick.document.model import Action
from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.builder import FrameBuilder
from thumbstick.frame.clock import Clock
from thumbstick.frame.state import State
from thumbstick.geometry import Rect
from thumbstick.input.events import QueuedEvent
from thumbstick.input.names import Input
from thumbstick.players import Phone, Seat
from thumbstick.routing.action import STATE_OF_KIND, ActionState
from thumbstick.routing.routes import Route, physical

Handlers = Mapping[type[QueuedEvent], Callable[[Any], None]]
Tool = Literal["cursor", "keyboard"]

_SOUTH = Input("pad", "south")


class OnScreenInput(Protocol):
    """What the router needs from the cursors and the keyboards."""

    @property
    def has_gestures(self) -> bool:
        """Whether a cursor has made a gesture so far in this tick."""

    def shown_keyboards(self, phone: Phone | None = None) -> Sequence[tuple[object, Rect]]:
        """The keyboards on a phone or on the window, each with its place."""

    def around(self, handlers: Handlers) -> Handlers:
        """The handlers of events, with its own work added."""

    def settle(self) -> None:
        """Owners have changed."""

    def finish(self, dt: int) -> None:
        """All of this tick's input has come."""


class Edge(NamedTuple):
    """An action, a direction or a step went down or came up."""

    kind: Literal["press", "release", "cancel"]
    name: str


class EdgeLog(FrameBuilder):
    """Stands in for a frame. It keeps the actions' values, and lists their edges until asked."""

    __slots__ = ("_edges",)

    def __init__(self, table: ActionTable, clock: Clock) -> None:
        super().__init__(table, clock)
        self.written = True  # No frame ever has this state, so it is never copied.
        self._edges: list[Edge] = []

    def press(self, name: str) -> State:
        self._edges.append(Edge("press", name))
        return self.state

    def carry(self, name: str) -> None:
        """What was pressed for another owner neither clicks nor types."""

    def release(self, name: str, cancelled: bool) -> State:
        self._edges.append(Edge("cancel" if cancelled else "release", name))
        return self.state

    def take_edges(self) -> list[Edge]:
        """The edges since the last call, oldest first."""
        edges, self._edges = self._edges, []
        return edges


class OnScreenActions:
    """The action states that drive each player's cursor and keyboard.

    They belong to the player and not to a layer, so a cursor glides on when the layers change.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._logs: dict[tuple[Tool, int], EdgeLog] = {}
        self._states: dict[tuple[Tool, int, str], ActionState] = {}

    def log(self, tool: Tool, player: int, table: ActionTable) -> EdgeLog:
        if (tool, player) not in self._logs:
            self._logs[tool, player] = EdgeLog(table, self._clock)
        return self._logs[tool, player]

    def state(self, tool: Tool, seat: Seat, action: Action, table: ActionTable) -> ActionState:
        key = tool, seat.index, action.name
        if key not in self._states:
            log = self.log(tool, seat.index, table)
            free = replace(action, ways=None)  # a cursor glides in any direction
            self._states[key] = STATE_OF_KIND[action.kind](free, log, seat)
        return self._states[key]

    def tool_of(self, state: ActionState) -> Tool | None:
        """What this state drives, or None if it is one of a frame."""
        return next((key[0] for key, own in self._states.items() if own is state), None)


def from_pad(input: Input) -> bool:
    return physical(input).device == "pad"


def keyboard_routes(input: Input, routes: Iterable[Route]) -> list[Route]:
    """The routes of a gamepad's input that work the keyboard: the d-pad, left stick and south."""
    if input == _SOUTH:  # The menu's own OK may have been swapped to east.
        return [Route(built_in.ACTIONS[built_in.OK], input)]
    return [route for route in routes if route.action.name == built_in.NAVIGATE]
