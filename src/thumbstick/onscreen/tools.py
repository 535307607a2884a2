"""Every player's cursor and keyboard: which of them show, and which events they get."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial
from typing import Any, Protocol

from thumbstick.document.model import Document
from thumbstick.document.on_screen import key_labels
from thumbstick.frame import ActionTable
from thumbstick.geometry import Point, Rect
from thumbstick.input import events as ev
from thumbstick.input.pad import Controller
from thumbstick.onscreen.cursor import Cursor
from thumbstick.onscreen.game_keys import GameKeys
from thumbstick.onscreen.keyboard import Keyboard
from thumbstick.onscreen.keys import clear_of, panels
from thumbstick.players import Phone, Seat, Seats
from thumbstick.routing.devices import Devices
from thumbstick.routing.layer import OpenLayer
from thumbstick.routing.on_screen import Handlers
from thumbstick.routing.pointer import PointerTracker

_BEFORE_A_SIZE = Rect(0, 0, 640, 480)  # the game area, until a backend gives one
# The shares of a screen's height that a keyboard may have. A wrapped game knows nothing of it, and
# may ask for a name in its very middle. A phone that is a gamepad has no game to hide.
_TEXT_SHARE, _GAME_SHARE, _NO_GAME_SHARE = 0.5, 0.46, 0.8
_LEAST_SHARE = 0.7  # of its usual height, to which a keyboard shrinks to keep clear of widgets


class Window(Protocol):
    """The parts of the window that are needed here, in window points."""

    @property
    def viewport(self) -> Rect:
        """The game area."""

    @property
    def safe(self) -> Rect:
        """The safe area."""

    @property
    def covered(self) -> tuple[Rect, ...]:
        """Where touch widgets show."""

    def has_widget_in(self, rect: Rect) -> bool:
        """Whether a touch widget shows there."""

    @property
    def free(self) -> Rect:
        """What the touch widgets leave of the safe area."""


class OnScreenTools:
    """Works the cursors and the keyboards for the router. Only a game that has one makes this.

    `game` is for a wrapped game. `screens` has the touch screen of each phone.
    """

    def __init__(
        self,
        document: Document,
        table: ActionTable,
        devices: Devices,
        seats: Seats,
        tracker: PointerTracker,
        window: Window,
        system_has_keyboard: Callable[[], bool],
        game: GameKeys | None,
        screens: Mapping[Controller, Window],
    ) -> None:
        self.busy = False  # whether a cursor or a keyboard is in use, or was in the last tick
        self._in_use = False
        self._game = game
        self._screens = screens
        self._owners, self._stack = devices.owners, devices.owners.stack
        self._document = document
        self._seats = seats
        self._tracker = tracker
        self._window = window
        self._system_has_keyboard = system_has_keyboard
        self.cursors = [Cursor(seat, devices, tracker, table, self._area) for seat in seats.all]
        self.keyboards = [Keyboard(seat, devices, document, table, game) for seat in seats.all]
        # Nobody aimed at keys that they could not see, so the press that shows them types nothing.
        self._seen = [seat.in_hand for seat in seats.all]  # as the last tick left it
        self._fingers: dict[Hashable, Keyboard] = {}

    @staticmethod
    def are_used(document: Document) -> bool:
        return document.wrapped or any(layer.takes_pad for layer in document.layers.values())

    @property
    def has_gestures(self) -> bool:
        return any(cursor.has_gestures for cursor in self.cursors)

    def shown_keyboards(self, phone: Phone | None = None) -> list[tuple[Keyboard, Rect]]:
        """The keyboards that show in the window, or on `phone`, each with its panel."""
        shown = [each for each in self.keyboards if self._shows(each)] if self.busy else []
        shown = [each for each in shown if self._phone_of(each) is phone]
        if not shown:
            return []
        first, screen = shown[0], self._screens[phone] if phone else self._window
        if phone:
            places = panels(screen.safe, screen.safe.center[0], 1, _NO_GAME_SHARE)
        else:
            places = self._places(len(shown), first) if screen.safe.w else []
        places = [each.page.part_of(place) for each, place in zip(shown, places, strict=False)]
        # The keys that a game reads are used in play, together with the widgets.
        may_move = len(places) == 1 and (phone or first.page.is_low)
        if may_move and screen.has_widget_in(places[0]):
            places = [clear_of(screen.covered, screen.safe, places[0]) or places[0]]
        return list(zip(shown, places, strict=False))

    def hides_widgets(self, phone: Phone) -> bool:
        """Whether a keyboard has no room beside the widgets of a phone, and so replaces them."""
        shown = self.shown_keyboards(phone)
        return any(self._screens[phone].has_widget_in(panel) for _, panel in shown)

    def keyboard_labels(self, player: int) -> Mapping[str, str] | None:
        """The key that presses each action, or None while the player's keyboard does not show."""
        keyboard = self.keyboards[player]
        if keyboard.layer is None or not self._shows(keyboard):
            return None
        return key_labels(self._document, keyboard.layer.reads)

    def takes(self, point: Point) -> bool:
        """Whether a finger here would land on a keyboard."""
        return any(panel.contains(point) for _, panel in self.shown_keyboards())

    def around(self, handlers: Handlers) -> Handlers:
        own: dict[type[ev.QueuedEvent], Callable[[Callable[[Any], None], Any], None]] = {
            ev.FingerDown: self._finger_down,
            ev.FingerUp: self._finger_up,
            ev.MouseMove: self._mouse_move,
            ev.ButtonDown: self._button_down,
        }
        return {kind: partial(own.get(kind, self._other), handlers[kind]) for kind in handlers}

    def settle(self) -> None:
        self._seen = [seat.in_hand for seat in self._seats.all]
        self._in_use = False
        for seat, cursor, keyboard in zip(
            self._seats.all, self.cursors, self.keyboards, strict=True
        ):
            layers = [layer for layer in self._reached(seat) if layer.spec.takes_pad]
            if layers:
                self.busy = self._in_use = True
            keyboard.follow_pad(seen=False)
            has_window = seat is self._seats.at_keyboard and self._seats.window_in_hand
            keyboard.type_into(
                next((layer for layer in layers if layer.spec.keyboard), None),
                system_keyboard=has_window and self._system_has_keyboard(),
            )
            cursor.settle(bool(layers and layers[0].spec.cursor))

    def finish(self, dt: int) -> None:
        if not self.busy:
            return
        if self._game:
            self._game.follow_pads()
            for player in self._game.who_aims():
                self.cursors[player].give_way_to_aim()
        self._follow_pads()
        for keyboard in self.keyboards:
            keyboard.repeat()
            if keyboard.is_for_game and not self._shows(keyboard):
                keyboard.cancel()  # A locked Shift would stay down, with no way to see or lift it.
        # The tick after the last use has the end of a cursor's drag, which lasts just that tick.
        self.busy = self._in_use or self.has_gestures
        self._seen = [seat.in_hand for seat in self._seats.all]
        self._tracker.show_cursors(
            {
                (layer, cursor.player): pointer
                for cursor in self.cursors
                for layer, pointer in cursor.finish(dt).items()
            }
        )

    def _places(self, count: int, first: Keyboard) -> list[Rect]:
        window, game = self._window, self._window.viewport
        share = _GAME_SHARE if first.is_for_game else _TEXT_SHARE
        low = panels(window.safe, game.center[0], count, share)
        if not any(map(window.has_widget_in, low)):
            return low
        clear = panels(window.free, game.center[0], count, share)
        # It is better to hide a widget than to have keys that no finger can hit, or than to hide
        # the name that a wrapped game is asking for.
        too_small = clear[0].h < low[0].h * _LEAST_SHARE
        is_tall = first.is_for_game and not first.page.is_low
        hides_more = clear[0].y < min(low[0].y - low[0].h / 4, game.y + game.h)
        return low if too_small or (is_tall and hides_more) else clear

    def _phone_of(self, keyboard: Keyboard) -> Phone | None:
        """The phone that opened a wrapped game's keyboard has it, unless a gamepad is in hand."""
        seat = self._seats.all[keyboard.player]
        if not (self._game and keyboard.is_for_game) or seat.in_hand == "pad":
            return None
        serial = self._game.opened_on[seat.index]
        return next((phone for phone in seat.phones if phone.serial == serial), None)

    def _area(self) -> Rect:
        return area if (area := self._window.viewport).w and area.h else _BEFORE_A_SIZE

    def _reached(self, seat: Seat) -> Iterator[OpenLayer]:
        """A player's layers from the top, as far as the first that blocks."""
        for layer in () if self._owners.interceptor else self._stack.open:
            if layer.concerns(seat.index):
                yield layer
                if layer.spec.block != "none":
                    return

    def _shows(self, keyboard: Keyboard) -> bool:
        seat = self._seats.all[keyboard.player]
        if keyboard.layer is None or not keyboard.layer.is_open:
            return False
        if seat.in_hand == "pad":
            return seat.pad is not None and seat.settings.pad_enabled
        if self._game and keyboard.is_for_game and self._game.opened_on[seat.index]:
            return self._phone_of(keyboard) is not None
        needs_ours = keyboard.is_for_game or not self._system_has_keyboard()
        return needs_ours and seat is self._seats.at_keyboard and self._seats.window_in_hand

    def _has_seen(self, keyboard: Keyboard, in_hand: str) -> bool:
        now = self._seats.all[keyboard.player].in_hand
        return self._shows(keyboard) and now == in_hand == self._seen[keyboard.player]

    def _follow_pads(self) -> None:
        for cursor, keyboard in zip(self.cursors, self.keyboards, strict=True):
            cursor.follow_button()
            keyboard.follow_pad(self._has_seen(keyboard, "pad"))

    def _other(self, handle: Callable[[Any], None], event: ev.QueuedEvent) -> None:
        # This follows each event, so that a letter keeps its place among the presses of a tick.
        handle(event)
        if self.busy:
            self._follow_pads()

    def _mouse_move(self, handle: Callable[[Any], None], event: ev.MouseMove) -> None:
        before = self._tracker.mouse
        handle(event)
        if event.motion or event.position != before:
            self._give_way()

    def _button_down(self, handle: Callable[[Any], None], event: ev.ButtonDown) -> None:
        self._other(handle, event)
        if event.input.device == "mouse":
            self._give_way()

    def _give_way(self) -> None:
        self.cursors[self._seats.at_keyboard.index].give_way()

    def _finger_down(self, handle: Callable[[Any], None], event: ev.FingerDown) -> None:
        point = event.position.real, event.position.imag
        phone = event.controller if isinstance(event.controller, Phone) else None
        for keyboard, panel in self.shown_keyboards(phone):
            if (phone or self._has_seen(keyboard, "touch")) and panel.contains(point):
                self._fingers[event.finger] = keyboard
                if key := keyboard.page.key_under(panel, point):
                    keyboard.press(event.finger, key)
                return
        if not (phone and self.hides_widgets(phone)):
            handle(event)
        if not phone:
            self._give_way()
            if self._game:  # Otherwise every later tap would bring it up again.
                self._game.wants_system_keyboard = False

    def _finger_up(self, handle: Callable[[Any], None], event: ev.FingerUp) -> None:
        if keyboard := self._fingers.pop(event.finger, None):
            keyboard.lift(event.finger, cancelled=event.cancelled)
        else:
            handle(event)
