"""One player's on-screen keyboard."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from thumbstick.document import built_in
from thumbstick.document.model import Document
from thumbstick.document.on_screen import actions_of_key
from thumbstick.frame import ActionTable
from thumbstick.frame.action_table import step_name
from thumbstick.frame.clock import microseconds
from thumbstick.input.names import WAYS
from thumbstick.onscreen.game_keys import GameKeys
from thumbstick.onscreen.keys import TEXT_PAGES, Key, Page, game_pages
from thumbstick.players import Seat
from thumbstick.routing.devices import Devices
from thumbstick.routing.direct import DirectInput
from thumbstick.routing.layer import OpenLayer

_STEPS = {step_name(built_in.NAVIGATE, way): step for way, step in WAYS.items()}
_MIDDLE = 2, 4  # the G, from which no letter is far
_ECHO = 20  # characters
_PAD = "pad"  # what holds a key, if no finger does


class KeyboardLook(NamedTuple):
    """All that is drawn of a keyboard."""

    page: Page
    next_page: str  # a taste of it
    locked: frozenset[str]  # the modifiers that wait for the next key
    selected: Key | None  # None for touch
    down: frozenset[Key]
    typed: str  # for a wrapped game, whose own box may lie under the keyboard


class Keyboard:
    """Has a selected key, and types into `layer`, which is None while nothing can be typed.

    In a wrapped game it presses the game's own keys, through `game`.
    """

    def __init__(
        self,
        seat: Seat,
        devices: Devices,
        document: Document,
        table: ActionTable,
        game: GameKeys | None,
    ) -> None:
        self.player = seat.index
        self.layer: OpenLayer | None = None
        self._seat = seat
        self._document = document
        self._game = game
        self._clock = devices.owners.stack.clock
        self._direct = DirectInput(devices, devices.owners.stack)
        self._log = devices.owners.on_screen.log("keyboard", seat.index, table)
        self._place = _MIDDLE
        self._pages = deque(TEXT_PAGES)  # the first one shows
        self._locked: set[str] = set()
        self._typed = ""
        self._down: dict[Hashable, Key] = {}  # by the finger or the gamepad that holds each
        self._repeat: tuple[str, int] | None = None  # the step that is held, and when it is due
        self._last_layer: OpenLayer | None = None

    @property
    def page(self) -> Page:
        return self._pages[0]

    @property
    def is_for_game(self) -> bool:
        """Whether it is a wrapped game's keyboard, and not that of a layer which takes text."""
        return self.layer is not None and self.layer.spec is built_in.KEYS

    def look(self, by_pad: bool) -> KeyboardLook:
        selected = self.page.key_at(*self._place) if by_pad else None
        down = frozenset(self._down.values())
        return KeyboardLook(
            self.page, self._pages[1].taste, frozenset(self._locked), selected, down, self._typed
        )

    def type_into(self, layer: OpenLayer | None, *, system_keyboard: bool) -> None:
        """It begins afresh for a new opening, but keeps its place under the menu.

        With `system_keyboard`, a wrapped game's keyboard has a key that brings that up.
        """
        if self._last_layer and not self._last_layer.is_open:
            self._last_layer = None
        if layer is not self.layer:
            self.layer, self._repeat = layer, None
            self.cancel()
        if layer and layer is not self._last_layer:
            self._last_layer, self._place, pages = layer, _MIDDLE, TEXT_PAGES
            self._locked.clear()
            self._typed = ""
            if self._game and self.is_for_game:
                first = self._game.out_of_reach(self._seat)
                pages = game_pages(first, system_keyboard=system_keyboard)
                if first:
                    # Escape often quits, and the press that opened the keyboard may come twice.
                    safe = [k for k in pages[0].keys if k.role == "key" and k.name != "escape"]
                    key = (safe or [k for k in pages[0].keys if k.role == "more"])[0]
                    self._place = key.row, key.column
            self._pages = deque(pages)

    def follow_pad(self, seen: bool) -> None:
        """Do what the gamepad has done since the last call, if the player has `seen` the keys."""
        for kind, name in self._log.take_edges():
            if kind != "press":
                if name == built_in.OK:
                    self.lift(_PAD, cancelled=kind == "cancel")
                elif self._repeat and self._repeat[0] == name:
                    self._repeat = None
            elif seen and name == built_in.OK:
                self.press(_PAD, self.page.key_at(*self._place))
            elif seen and name in _STEPS:
                self._step(name, self._document.tuning.repeat_delay)

    def repeat(self) -> None:
        """A direction that is held steps on, but once a tick at most, so that it can be seen."""
        if self._repeat and self._clock.now >= self._repeat[1]:
            self._step(self._repeat[0], self._document.tuning.repeat_interval)

    def press(self, holder: Hashable, key: Key) -> None:
        """A key is held for as long as its finger or button is, so Erase repeats."""
        if self.layer is None:
            return
        self._down[holder] = key
        if key.role == "modifier":
            self._lock(key.name, key.name not in self._locked)
        elif key.role == "more":
            self._pages.rotate(-1)
            self._place = min(self._place[0], self.page.rows - 1), self._place[1]
        elif self._game and key.role in ("hide", "system"):
            self._game.show_keys(self.player, False)
            self._game.wants_system_keyboard = key.role == "system"
        else:
            self._type(self.layer, (self, holder), key)

    def lift(self, holder: Hashable, *, cancelled: bool) -> None:
        if key := self._down.pop(holder, None):
            self._direct.end((self, holder), cancelled)
            if self._game:
                self._game.release((self, holder))
                if key.role not in ("modifier", "more"):
                    self._unlock()

    def cancel(self) -> None:
        """End all that is held."""
        for holder in tuple(self._down):
            self.lift(holder, cancelled=True)
        if self._game:
            self._unlock()

    def _type(self, layer: OpenLayer, holder: Hashable, key: Key) -> None:
        text = key.character("shift" in self._locked)
        if self._game and text:
            self._game.type(holder, self.player, text)
        elif self._game:
            self._game.press_key(holder, self.player, key.name)
        if self.is_for_game:
            if key.role == "character" or key.name == "space":
                self._typed = (self._typed + (text or " "))[-_ECHO:]
            else:
                self._typed = self._typed[:-1] if key.name == "backspace" else ""
            return
        if text:
            layer.builders[self.player].type(text)
            self._unlock()
        for action in () if text else actions_of_key(self._document, key.name, layer.reads):
            self._direct.drive(holder, self.player, action, 1)

    def _lock(self, name: str, locked: bool) -> None:
        (self._locked.add if locked else self._locked.discard)(name)
        if self._game and locked:
            self._game.press_key((self, "locked", name), self.player, name)
        elif self._game:
            self._game.release((self, "locked", name))

    def _unlock(self) -> None:
        for name in sorted(self._locked):
            self._lock(name, False)

    def _step(self, name: str, seconds_to_next: float) -> None:
        (across, down), (row, column), page = _STEPS[name], self._place, self.page
        if across:
            keys = [key for key in page.keys if key.row == row]
            key = page.key_at(row, column)
            beside = keys[(keys.index(key) + across) % len(keys)]
            column = beside.column + min(column - key.column, beside.span - 1)
        # The column is kept within a wide key, so that down and up again returns to the letter.
        self._place = (row - down) % page.rows, column
        self._repeat = name, self._clock.now + microseconds(seconds_to_next)
