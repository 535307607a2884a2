"""Reads ticks that have no `events`. The earliest replays kept only the `order` of presses."""

from collections.abc import Container, Iterable, Iterator

from thumbstick.frame.state import Edge, State


def edges_from_order(
    state: State, order: Iterable[str], was_held: Container[str]
) -> Iterator[Edge]:
    """Whole actions' presses in their order, then the rest by name, and then the text.

    `was_held` has the names that were held before this tick.
    """
    left = {name: _own_edges(state, name, was_held) for name in state.pressed}
    for name in order:
        for edge in left[name]:
            yield edge
            if edge[0] == "press":
                break
    for name in sorted({*state.pressed, *state.released}):
        yield from left.get(name) or _own_edges(state, name, was_held)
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
