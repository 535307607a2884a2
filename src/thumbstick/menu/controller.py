"""When the built-in menu opens and closes."""

from collections.abc import Callable

from thumbstick.document import built_in
from thumbstick.document.model import OPEN_MENU, Tuning
from thumbstick.errors import UsageError, check_function
from thumbstick.frame import ActionTable
from thumbstick.menu.host import Extras, MenuHost
from thumbstick.menu.mouse_button import MouseButton
from thumbstick.menu.open_menu import OpenMenu
from thumbstick.menu.pages.first import find_page
from thumbstick.players import Seats
from thumbstick.routing.layer import LayerStack
from thumbstick.shapes import Shape


class AutoPause:
    """Watches for a loss of the focus, and for a gamepad or a phone that goes while it is in use.

    `focus_losses` gives a count, since a hidden page does not tick until it has the focus again.
    """

    def __init__(self, seats: Seats, focus_losses: Callable[[], int]) -> None:
        self._seats = seats
        self._focus_losses = focus_losses
        self._losses = focus_losses()
        self._excused = False

    def excuse(self) -> None:
        """Whatever the next call finds is not the player's doing."""
        self._excused = True

    def interrupted(self) -> list[int]:
        """The players who have been interrupted since the last call, the likeliest first."""
        seats, before, self._losses = self._seats, self._losses, self._focus_losses()
        dropped, seats.dropped = seats.dropped, None
        players = [dropped.index] if dropped else []
        if before != self._losses:
            players += seats.at_keyboard.index, *(seat.index for seat in seats.all if seat.joined)
        if self._excused:
            self._excused, players = False, []
        return players


class MenuController:
    """Opens the menu when the player, the game or `auto_pause` asks for it, and closes it again.

    `press_item` presses a game's action in the next play frame. While `menu_is_replayed` gives
    true, a replay is about to show the ticks that were spent in the menu, so the menu stays closed.
    It calls `changed` whenever the menu opens, closes, or changes its page or its rows.
    """

    def __init__(
        self,
        host: MenuHost,
        stack: LayerStack,
        *,
        opens_by_input: bool,
        auto_pause: AutoPause,
        press_item: Callable[[str], None],
        menu_is_replayed: Callable[[], bool],
        changed: Callable[[], None],
    ) -> None:
        self.is_open = False
        self._changed = changed
        self.opens_by_input = opens_by_input
        self._host = host
        self._stack = stack
        self._press_item = press_item
        self._menu_is_replayed = menu_is_replayed
        self._open: OpenMenu | None = None
        self._extras = Extras()

        # The game's own timing and its idea of up have no say in the menu.
        kinds = {name: action.kind for name, action in built_in.ACTIONS.items()}
        actions = ActionTable(kinds, Tuning(), y_up=False)
        self._layer = stack.create(built_in.MENU, actions, built_in=True)
        stack.set_open(stack.create(built_in.OPENER, actions, built_in=True), opens_by_input)
        asked = host.document.menu
        self._auto_pause = auto_pause if opens_by_input and asked.auto_pause else None
        self._button = None
        if opens_by_input and asked.button:
            layer = stack.create(built_in.MOUSE_BUTTON, actions, built_in=True)
            stack.set_open(layer, True)
            self._button = MouseButton(host, layer)
        # While this is false, `tick` has work only in a tick in which something was pressed.
        self.needs_every_tick = self._watches = bool(self._auto_pause or self._button)

    def open(self, player: int, page: str | None = None) -> None:
        """Open it for a player, on Paused or on one `page` alone."""
        seat = self._host.seats[player]
        title = None if page is None else find_page(self._host.document, page)
        if self._open is None and not self._menu_is_replayed():
            self._stack.set_open(self._layer, True)
            self._open = OpenMenu(
                self._host, self._extras, seat.index, title, self.close, self._changed
            )
            self.is_open = self.needs_every_tick = True

    def close(self, item: str | None = None) -> None:
        """Close, and then press `item`, an action that the game put in the menu."""
        if self._open is None:
            return
        self._open.end()
        self._open, self.is_open, self.needs_every_tick = None, False, self._watches
        self._stack.set_open(self._layer, False)
        if item:
            self._press_item(item)
        self._host.profile.save_changes()

    def add_item(self, label: str, press: Callable[[], object]) -> Callable[[], None]:
        items, ticket = self._extras.items, object()
        items[ticket] = label, press

        def remove() -> None:
            items.pop(ticket, None)

        return remove

    def backend_closed(self) -> None:
        """That takes the focus and the gamepads away, but the game may go on in another window."""
        if self._auto_pause:
            self._auto_pause.excuse()

    def take_quit(self) -> bool:
        """Whether the player of a wrapped game has chosen Quit since the last call."""
        asked, self._extras.quit = self._extras.quit, False
        return asked

    def tick(self) -> None:
        if self._open:
            frames = self._layer.frames
            # Escape both pauses and goes back a page, and then going back is what it means.
            presses = ({*frame.pressed_actions} - {built_in.SHORTCUT} for frame in frames)
            if {built_in.CLOSE_MENU} in presses:
                self.close()
            else:
                self._open.tick(frames)
        elif self.opens_by_input:
            player = self._stack.who_pressed(self._host.document.menu.opened_by, OPEN_MENU)
            if player is not None:
                self.open(player)
        for player in self._auto_pause.interrupted() if self._auto_pause else ():
            if self._can_pause(player):
                self.open(player)
        if self._button:
            player = self._host.seats.at_keyboard.index
            if self._button.tick(usable=self._can_pause(player)):
                self.open(player)

    @property
    def button_hovered(self) -> bool:
        return self._button is not None and self._button.hovered

    def shapes(self) -> tuple[Shape, ...]:
        if self._open:
            return self._open.shapes()
        return self._button.shapes() if self._button else ()

    def _can_pause(self, player: int) -> bool:
        """Whether the pause key would open the menu now. On a title screen it may not."""
        if self.is_open or self._host.replaying() or self._host.capturing():
            return False
        for spec, reads in self._stack.view(player):
            if any(action.pauses for action in reads):
                return True
            if spec.block != "none" and not spec.pausable:
                return False
        return True


class Menu:
    """The built-in menu, as `controls.menu`."""

    __slots__ = ("_controller",)

    def __init__(self, controller: MenuController) -> None:
        self._controller = controller

    @property
    def is_open(self) -> bool:
        """Whether it is on the screen. Frames are paused while it is."""
        return self._controller.is_open

    @property
    def button_hovered(self) -> bool:
        """Whether the mouse is on the pause button of `[menu] button`, which takes its clicks."""
        return self._controller.button_hovered

    def open(self, *, player: int = 0, page: str | None = None) -> None:
        """Open it with the settings of `player`, counted from 0, whatever layers are open.

        With `page` it shows only that page, and Back closes it. This is for a game's own title
        screen. A page is "controls", "settings", or the `page` of one of the game's options.
        Nothing happens if the menu is already open.
        """
        self._controller.open(player, page)

    def add_item(self, label: str, press: Callable[[], object]) -> Callable[[], None]:
        """Add a row called `label` to the page Paused, and return a function that removes it.

        The row calls `press()`, and the menu stays open. It is for what belongs to the window and
        not to the game, such as full screen. A replay knows nothing of it.
        """
        if not isinstance(label, str):
            raise UsageError(f"label must be text, not {label!r:.40}")
        check_function("press", press)
        return self._controller.add_item(label, press)

    def close(self) -> None:
        """Close it, and save any change that is not saved yet. Harmless if it is closed."""
        self._controller.close()
