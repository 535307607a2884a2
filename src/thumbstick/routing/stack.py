"""The open layers, in order."""

from collections.abc import Callable, Iterable, Mapping

from thumbstick.document.model import Action, LayerSpec
from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.builder import FrameBuilder
from thumbstick.frame.clock import Clock
from thumbstick.frame.frame import Frame
from thumbstick.geometry import Rect
from thumbstick.players import Seat, Seats
from thumbstick.routing.track import Track

View = tuple[tuple[LayerSpec, tuple[Action, ...]], ...]

# A closed layer shows its holds cancelled, then comes to rest in `frames`, then in `previous`.
CLOSING_TICKS = 3


class OpenLayer:
    """One opening of a layer. A built-in one has its pointer in window points."""

    def __init__(
        self, spec: LayerSpec, player: int | None, boards: list[FrameBuilder], built_in: bool
    ) -> None:
        self.spec = spec
        self.player = player
        self.boards = boards
        self.built_in = built_in
        self.is_open = False
        self.closing = 0
        self.reads: Mapping[str, Action] = {}
        self.region: Rect | None = None
        self.frames = self.previous = tuple(Frame(board.state, 0, 0, False) for board in boards)
        self.listeners: dict[object, tuple[str, str, Callable[[int], object]]] = {}
        self._tracks: dict[tuple[int, str], Track] = {}

    @property
    def just_closed(self) -> bool:
        """Whether this tick's frames are its first since it closed."""
        return self.closing == CLOSING_TICKS - 1

    def concerns(self, player: int) -> bool:
        return self.player is None or self.player == player

    def track(self, seat: Seat, action: Action) -> Track:
        key = seat.index, action.name
        if key not in self._tracks:
            self._tracks[key] = Track(action, self.boards[seat.index], seat)
        return self._tracks[key]


class Stack:
    def __init__(
        self, actions: Mapping[str, Action], seats: Seats, clock: Clock, changed: Callable[[], None]
    ) -> None:
        self.open: list[OpenLayer] = []  # top first
        self.live: list[OpenLayer] = []  # those that get frames, oldest first: also the closing
        self.pausing = False
        self.stirred = False  # whether the last tick's frames may have a press or a release
        self.listening = False  # whether any layer ever had a callback
        self._actions = actions
        self._seats = seats
        self._clock = clock
        self._changed = changed
        self._views: dict[int, View] = {}
        self._closing = False

    def create(
        self,
        spec: LayerSpec,
        table: ActionTable,
        player: int | None = None,
        *,
        built_in: bool = False,
    ) -> OpenLayer:
        """A layer that is not open yet."""
        boards = [FrameBuilder(table, self._clock) for _ in self._seats.all]
        layer = OpenLayer(spec, player, boards, built_in)
        self.ask(layer, spec.actions)
        return layer

    def ask(self, layer: OpenLayer, actions: Iterable[str]) -> None:
        reads = {name: self._actions[name] for name in actions}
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
            self.live = [*(other for other in self.live if other is not layer), layer]
        else:
            self._closing = True
        self._restack()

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
            for player, board in enumerate(layer.boards):
                if not board.state.pressed.keys().isdisjoint(actions):
                    return player
        return None

    def publish(self, dt: int, paused: bool) -> None:
        """End the tick: give every layer its frames."""
        if self._closing:
            self._retire()
        now = self._clock.now
        self.stirred = False
        for layer in self.live:
            frames: tuple[Frame, ...] = ()
            for board in layer.boards:
                state = board.state
                if board.editing:
                    board.editing = board.fleeting = False
                    if state.pressed or state.released or state.text:
                        self.stirred = board.fleeting = True
                elif board.fleeting:
                    board.fleeting = False
                    board.state = state = state.following()
                frames += (Frame(state, now, dt, paused),)
            layer.previous, layer.frames = layer.frames, frames

    def _retire(self) -> None:
        self.live = [layer for layer in self.live if layer.is_open or layer.closing]
        self._closing = len(self.live) > len(self.open)
        for layer in self.live:
            layer.closing = max(layer.closing - 1, 0)

    def _restack(self) -> None:
        newest_first = (layer for layer in reversed(self.live) if layer.is_open)
        self.open = sorted(newest_first, key=lambda layer: -layer.spec.priority)
        self.pausing = any(layer.spec.pause for layer in self.open)
        self._views.clear()
        self._changed()
