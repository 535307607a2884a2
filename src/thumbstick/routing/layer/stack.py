"""The open layers, in order."""

from collections.abc import Callable, Iterable, Mapping
from itertools import takewhile

from thumbstick.document.actions import action_of
from thumbstick.document.model import Action, LayerSpec
from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.builder import FrameBuilder
from thumbstick.frame.clock import Clock
from thumbstick.frame.frame import Frame
from thumbstick.players import Seats
from thumbstick.routing.combo import ComboFrameBuilder, ComboTable
from thumbstick.routing.layer.open_layer import CLOSING_TICKS, Callback, Edge, OpenLayer
from thumbstick.routing.layer.press_buffer import PressBuffer

# The layers that concern one player, top first, each with the actions that it reads.
View = tuple[tuple[LayerSpec, tuple[Action, ...]], ...]


class LayerStack:
    """Every layer that gets frames. It calls `changed` when one opens, closes or reads anew."""

    def __init__(
        self,
        actions: Mapping[str, Action],
        combos: ComboTable,
        seats: Seats,
        changed: Callable[[], None],
    ) -> None:
        self.open: list[OpenLayer] = []  # top first
        self.live: list[OpenLayer] = []  # those that get frames, oldest first: also the closing
        self.pausing = False
        self.has_text_layer = False  # among the open ones
        self.has_edges = False  # whether the last tick's frames may have a press or a release
        self.has_own_layers = False  # whether the game has ever opened one besides play
        self.revision = 0  # rises whenever `open` or `live` may have changed
        self.listening = False  # whether any layer ever had a callback
        self.replayed = False  # whether the frames come from a replay
        self.always = {name: action for name, action in actions.items() if action.always}
        self.actions = actions
        self._combos = combos
        self._seats = seats
        self.clock = Clock()
        self._changed = changed
        self._views: dict[int, View] = {}
        self._closing = False

    @property
    def top(self) -> OpenLayer:
        """The highest layer. A built-in one that blocks nothing, such as a button, is passed by."""
        return next(each for each in self.open if not each.built_in or each.spec.block != "none")

    @property
    def play(self) -> OpenLayer:
        """The layer of `controls.play`, which is the first to open and never closes."""
        return self.live[0]

    def create(
        self,
        spec: LayerSpec,
        table: ActionTable,
        player: int | None = None,
        *,
        built_in: bool = False,
    ) -> OpenLayer:
        """A layer that is not open yet."""
        builders = [
            ComboFrameBuilder(table, self.clock, self._combos, seat)
            if self._combos.names and not built_in
            else FrameBuilder(table, self.clock)
            for seat in self._seats.all
        ]
        self.has_own_layers |= bool(self.live) and not built_in
        layer = OpenLayer(spec, player, table, builders, built_in)
        self.ask(layer, spec.actions)
        return layer

    def ask(self, layer: OpenLayer, actions: Iterable[str]) -> None:
        """Change what a layer reads. Only play reads the actions that always work, all of them."""
        reads = {name: self.actions[name] for name in actions if name not in self.always}
        if not self.live or layer is self.play:
            reads |= self.always
        if reads.keys() != layer.reads.keys():
            layer.reads = reads
            if layer.is_open:
                self._restack()

    def set_open(self, layer: OpenLayer, is_open: bool) -> None:
        if layer.is_open == is_open:
            return
        layer.is_open = is_open
        layer.closing = 0 if is_open else CLOSING_TICKS
        if is_open:
            if layer not in self.live:  # a replay may have begun or ended since it was closed
                layer.buffer = PressBuffer()
            self.live = [*(other for other in self.live if other is not layer), layer]
        else:
            self._closing = True
        self._restack()
        # A replay has no built-in layers, so the menu counts only by its pause.
        if is_open and not layer.built_in:
            self._drop_blocked_presses(layer)

    def listen(
        self, layer: OpenLayer, action: str, edge: Edge, callback: Callback
    ) -> Callable[[], None]:
        """Add a callback to a layer. Returns the function that removes it."""
        token = object()
        layer.listeners[token] = action, edge, callback
        self.listening = True

        def stop() -> None:
            layer.listeners.pop(token, None)

        return stop

    def has_releases(self) -> bool:
        """Whether a hold has ended in one of the game's layers, so far in this tick."""
        builders = (each for layer in self.live if not layer.built_in for each in layer.builders)
        return any(builder.written and builder.state.released for builder in builders)

    def forget_unread_actions(self) -> None:
        for layer in self.live:
            reads = layer.reads if layer.is_open else ()
            for player, builder in enumerate(layer.builders):
                builder.keep_only(reads)
                if isinstance(builder, ComboFrameBuilder):
                    builder.allow_combos(() if self._is_blocked(layer, player) else reads)

    def view(self, player: int) -> View:
        """The layers that concern a player, top first; the same tuple until they change."""
        if player not in self._views:
            self._views[player] = tuple(
                (layer.spec, tuple(layer.reads.values()))
                for layer in self.open
                if layer.concerns(player)
            )
        return self._views[player]

    def who_pressed(self, *actions: str) -> int | None:
        """The first player who pressed one of these actions in this tick, in any layer."""
        for layer in self.live:
            for player, builder in enumerate(layer.builders):
                if builder.has_edges and not builder.state.pressed.keys().isdisjoint(actions):
                    return player
        return None

    def publish(self, dt: int, paused: bool) -> None:
        """End the tick: give every layer its frames."""
        if self._closing:
            self._retire()
        now = self.clock.now
        self.has_edges = False
        for layer in self.live:
            frames: tuple[Frame, ...] = ()
            for builder in layer.builders:
                if builder.written or builder.has_edges:
                    builder.finish()
                    if builder.has_edges:
                        self.has_edges = True
                frames += (Frame(builder.state, now, dt, paused),)
            layer.previous, layer.frames = layer.frames, frames

    def replace_frames(self, frames: Mapping[OpenLayer, tuple[Frame, ...]]) -> None:
        """Give these layers a replay's frames in place of those that this tick made."""
        for layer, replayed in frames.items():
            layer.frames = replayed
        self.has_edges = True

    def _is_blocked(self, layer: OpenLayer, player: int) -> bool:
        """Whether a layer above blocks this player's buttons, or pauses the game for all."""
        above = takewhile(lambda other: other is not layer, self.open)
        return any(
            other.spec.pause or (other.spec.block != "none" and other.concerns(player))
            for other in above
        )

    def drop_presses(self, *, before_this_tick: bool = False) -> None:
        """No press so far is there for `layer.take`."""
        for layer in self.live:
            layer.buffer.drop(layer.previous if before_this_tick else layer.frames)

    def change_clock(self, *, replayed: bool) -> None:
        """This tick's frames are the first of a replay, or the first after one."""
        self.replayed = replayed
        for layer in self.live:
            layer.buffer.restart(layer.frames)

    def _drop_blocked_presses(self, wall: OpenLayer) -> None:
        """Drop, in the layers below `wall`, the presses that it would have blocked."""

        def is_blocked(player: int, name: str) -> bool:
            action = self.actions[action_of(name)]
            return wall.concerns(player) and not wall.spec.lets_through(action, analog=False)

        for layer in self.open[self.open.index(wall) + 1 :]:
            if not layer.built_in:
                layer.buffer.drop(layer.frames, is_blocked)

    def _retire(self) -> None:
        self.revision += 1
        self.live = [layer for layer in self.live if layer.is_open or layer.closing]
        self._closing = len(self.live) > len(self.open)
        for layer in self.live:
            layer.closing = max(layer.closing - 1, 0)

    def _restack(self) -> None:
        newest_first = (layer for layer in reversed(self.live) if layer.is_open)
        self.open = sorted(newest_first, key=lambda layer: -layer.spec.priority)
        self.pausing = any(layer.spec.pause for layer in self.open)
        self.has_text_layer = any(layer.spec.text for layer in self.open)
        self.revision += 1
        self._views.clear()
        self._changed()
