"""A layer as the game holds it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal, Self

from thumbstick.errors import UsageError, unknown_action
from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.frame import Frame
from thumbstick.geometry import Rect
from thumbstick.routing.router import Router
from thumbstick.routing.stack import OpenLayer, View

Edge = Literal["press", "release"]
Callback = Callable[[int], object]


class Layer:
    """A part of the game that reads input. Made by `controls.open`; a context manager."""

    __slots__ = ("_always_open", "_layer", "_router", "_table")

    def __init__(
        self, layer: OpenLayer, router: Router, names: ActionTable, *, always_open: bool = False
    ) -> None:
        self._layer = layer
        self._router = router
        self._table = names
        self._always_open = always_open

    @property
    def name(self) -> str:
        return self._layer.spec.name

    @property
    def frame(self) -> Frame:
        """This tick's frame for the first player, or for the one that it was opened for."""
        return self._layer.frames[self._layer.player or 0]

    @property
    def frames(self) -> tuple[Frame, ...]:
        """This tick's frames, one for each player."""
        return self._layer.frames

    @property
    def previous(self) -> tuple[Frame, ...]:
        """The last tick's frames."""
        return self._layer.previous

    @property
    def region(self) -> Rect | None:
        """Where it takes the pointer, in game pixels; None for anywhere."""
        return self._layer.region

    @region.setter
    def region(self, region: Iterable[float] | None) -> None:
        try:
            self._layer.region = None if region is None else Rect(*map(float, region))
        except (TypeError, ValueError):
            raise UsageError(f"a region is (x, y, w, h) or None, not {region!r}") from None
        self._router.pointing.busy = True

    @property
    def is_open(self) -> bool:
        return self._layer.is_open

    @is_open.setter
    def is_open(self, is_open: bool) -> None:
        if self._always_open and not is_open:
            raise UsageError("controls.play is always open; use ask([]) or a layer that blocks")
        self._router.stack.set_open(self._layer, bool(is_open))

    def close(self) -> None:
        self.is_open = False

    def ask(self, actions: Iterable[str] | None) -> None:
        """Read just these actions, any of the document's; None for the layer's own again."""
        names = self._layer.spec.actions if actions is None else actions
        names = [names] if isinstance(names, str) else list(names)
        for name in names:
            if name not in self._table.kinds:
                raise unknown_action(name, self._table.kinds)
        self._router.stack.ask(self._layer, names)

    def on_press(self, action: str, callback: Callback) -> Callable[[], None]:
        """Call `callback(player)` at the end of the tick for each press. Returns how to stop."""
        return self._listen(action, "press", callback)

    def on_release(self, action: str, callback: Callback) -> Callable[[], None]:
        """The same for the end of each hold, a cancelled one too."""
        return self._listen(action, "release", callback)

    def _listen(self, action: str, edge: Edge, callback: Callback) -> Callable[[], None]:
        if action not in self._table.names:
            raise unknown_action(action, self._table.names)
        if not callable(callback):
            raise UsageError(f"a callback is a function of the player's index, not {callback!r}")
        listeners, token = self._layer.listeners, object()
        listeners[token] = action, edge, callback
        self._router.stack.listening = True

        def off() -> None:
            listeners.pop(token, None)

        return off

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Layer {self.name!r}, {'open' if self.is_open else 'closed'}>"


def run_callbacks(layers: Iterable[OpenLayer]) -> None:
    # All are found before any runs, so one that opens a layer or listens makes no more calls.
    for call in [call for layer in layers if layer.listeners for call in _due(layer)]:
        call()


def _due(layer: OpenLayer) -> Iterator[Callable[[], None]]:
    """The calls that this tick's frames ask for, in the order of their presses."""

    def call(token: object, player: int) -> None:
        if token in layer.listeners:  # an earlier callback may have stopped this one
            layer.listeners[token][2](player)

    heard = {action for action, _, _ in layer.listeners.values()}
    for player, (frame, previous) in enumerate(zip(layer.frames, layer.previous, strict=True)):
        stirred = (name for name in sorted(heard) if frame.pressed(name) or frame.released(name))
        edges = {name: list(_edges(name, frame, previous)) for name in stirred}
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


__all__ = ["Layer", "OpenLayer", "View", "run_callbacks"]
