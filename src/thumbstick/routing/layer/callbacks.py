"""A layer's `on_press` and `on_release` callbacks, in the order in which things happened."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from thumbstick.frame import Frame
from thumbstick.routing.layer.open_layer import Edge, OpenLayer


def run_callbacks(layers: Iterable[OpenLayer]) -> None:
    """Call what `on_press` and `on_release` asked for, by this tick's frames."""
    # The list is made first, so a callback that opens a layer or adds a listener cannot add to it.
    for call in [call for layer in layers if layer.listeners for call in _due(layer)]:
        call()


def _due(layer: OpenLayer) -> Iterator[Callable[[], None]]:
    """The calls that this tick's frames ask for, in the order of their presses."""

    def call(token: object, player: int) -> None:
        if token in layer.listeners:  # an earlier callback may have stopped this one
            layer.listeners[token][2](player)

    heard = {action for action, _, _ in layer.listeners.values()}
    for player, (frame, previous) in enumerate(zip(layer.frames, layer.previous, strict=True)):
        changed = (name for name in sorted(heard) if frame.pressed(name) or frame.released(name))
        edges = {name: list(_edges(name, frame, previous)) for name in changed}
        for name, edge in _in_order(edges, frame.pressed_actions):
            for token, listener in layer.listeners.items():
                if listener[:2] == (name, edge):
                    yield partial(call, token, player)


def _edges(name: str, frame: Frame, previous: Frame) -> Iterator[Edge]:
    presses = frame.presses(name)
    if frame.released(name) and (previous.held(name) or not presses):
        yield "release"
    for more in reversed(range(presses)):
        yield "press"
        if more or not frame.held(name):
            yield "release"


def _in_order(edges: dict[str, list[Edge]], order: Iterable[str]) -> Iterator[tuple[str, Edge]]:
    for name in order:
        while edges.get(name):
            edge = edges[name].pop(0)
            yield name, edge
            if edge == "press":
                break
    for name, rest in edges.items():
        for edge in rest:
            yield name, edge
