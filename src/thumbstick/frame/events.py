"""A tick's presses, releases and text, in the order in which they came."""

from collections.abc import Container, Iterable, Iterator
from typing import Literal, NamedTuple

from thumbstick.frame.state import Edge, State


class Event(NamedTuple):
    """One item of `frame.events`.

    `kind` is "press", "repeat", "release", "cancel" or "text". `action` is an action or a part of
    one, such as "move.left", and None for text. `text` is what was typed, and empty for the rest.
    """

    kind: Literal["press", "repeat", "release", "cancel", "text"]
    action: str | None
    text: str = ""


class PressesOnly(list[Edge]):
    """The edges of a state from the first release, which kept the order of presses alone.

    `was_held` has the names that were held before this tick, as far as they are known.
    """

    def __init__(self, actions: Iterable[str] = (), was_held: Container[str] = ()) -> None:
        super().__init__(("press", action) for action in actions)
        self.was_held = was_held


def ordered_events(state: State) -> Iterator[Event]:
    """All of a state's events except repeats, which depend on the time."""
    edges = state.edges
    for kind, name in _fixed_order(state, edges) if isinstance(edges, PressesOnly) else edges:
        if kind == "text":
            yield Event(kind, None, name)
        elif name in state.names:  # a stick's steps are hidden
            yield Event(kind, name)


def _fixed_order(state: State, presses: PressesOnly) -> Iterator[Edge]:
    """Whole actions' presses in their order, then the rest by name, and then the text."""
    left = {name: _own_edges(state, name, presses.was_held) for name in state.pressed}
    for _, name in presses:
        for edge in left[name]:
            yield edge
            if edge[0] == "press":
                break
    for name in sorted({*state.pressed, *state.released}):
        yield from left.get(name) or _own_edges(state, name, presses.was_held)
    if state.text:
        yield "text", state.text


def _own_edges(state: State, name: str, was_held: Container[str]) -> Iterator[Edge]:
    """One name's presses and releases in turn. Only its last release can be known as a cancel."""
    presses, _ = state.pressed.get(name, (0, False))
    if name not in state.released:
        for _ in range(presses):
            yield "press", name
        return
    _, _, cancelled = state.released[name]
    # These are the ends of this tick's own holds. Before them, an earlier hold may have ended.
    ends = presses - (name in state.held)
    first = 0 if name in was_held or ends <= 0 else 1
    for turn in range(first, presses + 1):
        if turn:
            yield "press", name
        if turn <= max(ends, 0):
            yield "cancel" if cancelled and turn >= ends else "release", name
