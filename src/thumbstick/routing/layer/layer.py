"""A layer as the game holds it."""

from collections.abc import Callable, Iterable
from typing import Self

from thumbstick.errors import UsageError, unknown_action
from thumbstick.frame.frame import Frame
from thumbstick.geometry import Rect
from thumbstick.routing.layer.open_layer import Callback, Edge, OpenLayer
from thumbstick.routing.layer.stack import LayerStack


class Layer:
    """A part of the game that reads input. Made by `controls.open`; a context manager."""

    __slots__ = ("_always_open", "_layer", "_region_changed", "_stack", "_table")

    def __init__(
        self,
        layer: OpenLayer,
        stack: LayerStack,
        region_changed: Callable[[], None],
        *,
        always_open: bool = False,
    ) -> None:
        self._layer = layer
        self._stack = stack
        self._region_changed = region_changed
        self._table = layer.table
        self._always_open = always_open

    @property
    def name(self) -> str:
        """Its name in the document."""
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
        # An arcade Rect has eight numbers, and its x and y are its centre.
        numbers = getattr(region, "lbwh", region)
        try:
            self._layer.set_region(None if numbers is None else Rect(*map(float, numbers)))
        except (TypeError, ValueError):
            raise UsageError(f"a region is (x, y, w, h) or None, not {region!r}") from None
        self._region_changed()

    @property
    def is_open(self) -> bool:
        """Whether it reads input. Set it to open or close the layer."""
        return self._layer.is_open

    @is_open.setter
    def is_open(self, is_open: bool) -> None:
        if self._always_open and not is_open:
            raise UsageError("controls.play is always open; use ask([]) or a layer that blocks")
        self._stack.set_open(self._layer, bool(is_open))

    def close(self) -> None:
        """Stop reading input. What it holds is cancelled in the next tick."""
        self.is_open = False

    def ask(self, actions: Iterable[str] | None) -> None:
        """Read just `actions`, which can be any of the document's. None brings back its own."""
        names = self._layer.spec.actions if actions is None else actions
        names = (
            list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]
        )
        for name in names:
            if not isinstance(name, str) or name not in self._table.kinds:
                raise unknown_action(name, self._table.kinds)
        self._stack.ask(self._layer, names)

    def take(self, action: str, within: float = 0.1, player: int | None = None) -> bool:
        """True once for the latest press of `action`, if that was in the last `within` seconds.

        This makes a jump buffer. `within` is at most 1. `player` is by default that of `frame`.
        A press from before a pause, or from before this layer was blocked, is not there to take.
        """
        layer = self._layer
        if not isinstance(within, int | float) or not 0 <= within <= 1:
            raise UsageError(f"within must be a number of seconds from 0 to 1, not {within!r}")
        player = layer.player or 0 if player is None else player
        if not isinstance(player, int) or not 0 <= player < len(layer.frames):
            raise UsageError(
                f"no player {player!r}: they are numbered 0 to {len(layer.frames) - 1}"
            )
        return layer.buffer.take(layer.frames, player, action, within)

    def on_press(self, action: str, callback: Callback) -> Callable[[], None]:
        """Call `callback(player)` at the end of the tick, for each press of `action`.

        It returns a function that stops the calls.
        """
        return self._listen(action, "press", callback)

    def on_release(self, action: str, callback: Callback) -> Callable[[], None]:
        """Call `callback(player)` when a hold of `action` ends, also if it is cancelled.

        It returns a function that stops the calls.
        """
        return self._listen(action, "release", callback)

    def _listen(self, action: str, edge: Edge, callback: Callback) -> Callable[[], None]:
        if not isinstance(action, str) or action not in self._table.names:
            raise unknown_action(action, self._table.names)
        if not callable(callback):
            raise UsageError(f"a callback is a function of the player's index, not {callback!r}")
        return self._stack.listen(self._layer, action, edge, callback)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Layer {self.name!r}, {'open' if self.is_open else 'closed'}>"
