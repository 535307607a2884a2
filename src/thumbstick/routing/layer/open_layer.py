"""One opening of a layer, as routing keeps it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal

from thumbstick.document.model import Action, LayerSpec
from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.builder import FrameBuilder
from thumbstick.frame.frame import Frame
from thumbstick.geometry import Rect
from thumbstick.players import Seat
from thumbstick.routing.action import STATE_OF_KIND, ActionState
from thumbstick.routing.combo import ComboFrameBuilder, StickWatcher
from thumbstick.routing.layer.press_buffer import PressBuffer

Edge = Literal["press", "release"]
Callback = Callable[[int], object]
_EDGE_OF = {"press": "press", "release": "release", "cancel": "release"}

# A closed layer shows its holds cancelled, then comes to rest in `frames`, then in `previous`.
CLOSING_TICKS = 3


class OpenLayer:
    """One opening of a layer. A built-in one has its pointer in window points."""

    def __init__(
        self,
        spec: LayerSpec,
        player: int | None,
        table: ActionTable,
        builders: list[FrameBuilder],
        built_in: bool,
    ) -> None:
        self.spec = spec
        self.player = player
        self.table = table
        self.builders = builders  # one for each player
        self.built_in = built_in
        self.is_open = False
        self.closing = 0  # for how many more ticks it gets frames
        self.reads: Mapping[str, Action] = {}
        self.region: Rect | None = None
        self.frames = self.previous = tuple(
            Frame(builder.state, 0, 0, False) for builder in builders
        )
        self.buffer = PressBuffer()
        self.listeners: dict[object, tuple[str, Edge, Callback]] = {}
        self._states: dict[tuple[int, str], ActionState] = {}

    @property
    def just_closed(self) -> bool:
        """Whether this tick's frames are its first since it closed."""
        return self.closing == CLOSING_TICKS - 1

    def concerns(self, player: int) -> bool:
        return self.player is None or self.player == player

    def set_region(self, region: Rect | None) -> None:
        self.region = region

    def action_state(self, seat: Seat, action: Action) -> ActionState:
        """It is made on first use, so that an action which nobody presses costs nothing."""
        key = seat.index, action.name
        if key not in self._states:
            builder, watcher = self.builders[seat.index], None
            if isinstance(builder, ComboFrameBuilder) and action.name in builder.sticks:
                watcher = StickWatcher(action, builder).follow
            self._states[key] = STATE_OF_KIND[action.kind](action, builder, seat, watcher)
        return self._states[key]


def run_callbacks(layers: Iterable[OpenLayer]) -> None:
    """Call what `on_press` and `on_release` asked for, in the order of `frame.events`."""
    # The list is made first, so a callback that opens a layer or adds a listener cannot add to it.
    due = [
        (layer.listeners, token, player)
        for layer in layers
        if layer.listeners
        for player, frame in enumerate(layer.frames)
        for event in frame.events
        for token, (action, edge, _) in layer.listeners.items()
        if action == event.action and edge == _EDGE_OF.get(event.kind)
    ]
    for listeners, token, player in due:
        if token in listeners:  # an earlier callback may have stopped this one
            listeners[token][2](player)
