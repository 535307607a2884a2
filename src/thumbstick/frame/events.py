"""A tick's presses, releases and text, in the order in which they came."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from thumbstick.frame.state import State


class Event(NamedTuple):
    """One item of `frame.events`.

    `kind` is "press", "repeat", "release", "cancel" or "text". `action` is an action or a part of
    one, such as "move.left", and None for text. `text` is what was typed, and empty for the rest.
    """

    kind: Literal["press", "repeat", "release", "cancel", "text"]
    action: str | None
    text: str = ""


def ordered_events(state: State) -> Iterator[Event]:
    """All of a state's events except repeats, which depend on the time."""
    for kind, name in state.edges:
        if kind == "text":
            yield Event(kind, None, name)
        elif name in state.names:  # a stick's steps are hidden
            yield Event(kind, name)
