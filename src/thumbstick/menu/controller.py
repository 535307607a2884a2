"""When the built-in menu opens and closes."""

from thumbstick.core import Core
from thumbstick.document import built_in
from thumbstick.document.model import OPEN_MENU, Tuning
from thumbstick.menu.open_menu import OpenMenu
from thumbstick.shapes import Shape
from thumbstick.state import Vocabulary


class Host:
    def __init__(self, core: Core, opens_by_input: bool) -> None:
        self.visit: OpenMenu | None = None
        self.opens_by_input = opens_by_input
        self._core = core
        self._stack = stack = core.router.stack
        # The game's own timing and its idea of up have no say in the menu.
        kinds = {name: action.kind for name, action in built_in.ACTIONS.items()}
        names = Vocabulary(kinds, Tuning(), y_up=False)
        self._layer = stack.create(built_in.MENU, names, built_in=True)
        stack.set_open(stack.create(built_in.OPENER, names, built_in=True), opens_by_input)

    def open(self, player: int) -> None:
        seat = self._core.seats[player]
        # A replay has the ticks of its own visits, and the game is opening the menu for one again.
        if self.visit is None and not self._core.deck.menu_is_next:
            self._stack.set_open(self._layer, True)
            self.visit = OpenMenu(self._core, seat.index, self.close)

    def close(self, item: str | None = None) -> None:
        """Close, and then press `item`, an action that the game put in the menu."""
        if self.visit is None:
            return
        self.visit = None
        self._stack.set_open(self._layer, False)
        if item:
            # Whoever chose it, Quit is for the whole game, so it goes in the frame of `tick`.
            board = self._core.play.boards[0]
            self._core.inbox.add(("call", board, item, lambda: board.tap(item)))
        self._core.profile.save_or_warn()

    def tick(self) -> None:
        if self.visit:
            self._work(self.visit)
        else:
            self._listen()

    def shapes(self) -> tuple[Shape, ...]:
        return self.visit.shapes() if self.visit else ()

    def _listen(self) -> None:
        for layer in self._stack.live:
            for player, board in enumerate(layer.boards):
                if "pause" in board.state.pressed or OPEN_MENU in board.state.pressed:
                    self.open(player)

    def _work(self, visit: OpenMenu) -> None:
        frames = self._layer.frames
        # Escape both pauses and goes back a page, and then going back is what it means.
        if any(frame.pressed_actions == (built_in.CLOSE_MENU,) for frame in frames):
            self.close()
        else:
            visit.tick(frames)


class Menu:
    """`controls.menu`."""

    __slots__ = ("_host",)

    def __init__(self, host: Host) -> None:
        self._host = host

    @property
    def is_open(self) -> bool:
        return self._host.visit is not None

    def open(self, *, player: int = 0) -> None:
        """Open it with this player's settings, whatever layers are open."""
        self._host.open(player)

    def close(self) -> None:
        """Close it and save the settings. Harmless if it is closed."""
        self._host.close()
