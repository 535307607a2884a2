"""One player's on-screen keyboard."""

from collections.abc import Hashable
from typing import NamedTuple

from thumbstick.document import built_in
from thumbstick.document.model import Document
from thumbstick.document.on_screen import actions_of_key
from thumbstick.frame import ActionTable
from thumbstick.frame.action_table import step_name
from thumbstick.frame.clock import microseconds
from thumbstick.input.names import WAYS
from thumbstick.onscreen.keys import COLUMNS, KEY_AT, PAGES, ROWS, Key
from thumbstick.routing.devices import Devices
from thumbstick.routing.direct import DirectInput
from thumbstick.routing.layer import OpenLayer

_STEPS = {step_name(built_in.NAVIGATE, way): step for way, step in WAYS.items()}
_FIRST_PLACE = 2, 4  # the G, from which no letter is far
_PAD = "pad"  # what holds a key, if no finger does


class KeyboardLook(NamedTuple):
    """All that is drawn of a keyboard."""

    page: int
    shifted: bool
    selected: Key | None  # None for touch
    down: frozenset[Key]


class Keyboard:
    """Has a selected key, and types into `layer`, which is None while nothing can be typed."""

    def __init__(
        self, player: int, devices: Devices, document: Document, table: ActionTable
    ) -> None:
        self.player = player
        self.layer: OpenLayer | None = None
        self._document = document
        self._clock = devices.owners.stack.clock
        self._direct = DirectInput(devices, devices.owners.stack)
        self._log = devices.owners.on_screen.log("keyboard", player, table)
        self._place = _FIRST_PLACE
        self._page = 0
        self._shifted = False
        self._down: dict[Hashable, Key] = {}  # by the finger or the gamepad that holds each
        self._repeat: tuple[str, int] | None = None  # the step that is held, and when it is due
        self._last_layer: OpenLayer | None = None

    def look(self, by_pad: bool) -> KeyboardLook:
        selected = KEY_AT[self._place] if by_pad else None
        return KeyboardLook(self._page, self._shifted, selected, frozenset(self._down.values()))

    def type_into(self, layer: OpenLayer | None) -> None:
        """It begins afresh for a new opening, but keeps its place under the menu."""
        if self._last_layer and not self._last_layer.is_open:
            self._last_layer = None
        if layer is not self.layer:
            self.layer, self._repeat = layer, None
            self.cancel()
        if layer and layer is not self._last_layer:
            self._last_layer = layer
            self._place, self._page, self._shifted = _FIRST_PLACE, 0, False

    def follow_pad(self, seen: bool) -> None:
        """Do what the gamepad has done since the last call, if the player has `seen` the keys."""
        for kind, name in self._log.take_edges():
            if kind != "press":
                if name == built_in.OK:
                    self.lift(_PAD, cancelled=kind == "cancel")
                elif self._repeat and self._repeat[0] == name:
                    self._repeat = None
            elif seen and name == built_in.OK:
                self.press(_PAD, KEY_AT[self._place])
            elif seen and name in _STEPS:
                self._step(name, self._document.tuning.repeat_delay)

    def repeat(self) -> None:
        """A direction that is held steps on, but once a tick at most, so that it can be seen."""
        if self._repeat and self._clock.now >= self._repeat[1]:
            self._step(self._repeat[0], self._document.tuning.repeat_interval)

    def press(self, holder: Hashable, key: Key) -> None:
        """Erase and Done are held for as long as the key is, so Erase repeats."""
        if self.layer is None:
            return
        self._down[holder] = key
        if text := key.character(self._page, self._shifted):
            self.layer.builders[self.player].type(text)
            self._shifted = False
        elif key.role == "shift":
            self._shifted = not self._shifted
        elif key.role == "more":
            self._page = (self._page + 1) % len(PAGES)
        else:
            name = "backspace" if key.role == "erase" else "enter"
            for action in actions_of_key(self._document, name, self.layer.reads):
                self._direct.drive((self, holder), self.player, action, 1)

    def lift(self, holder: Hashable, *, cancelled: bool) -> None:
        if self._down.pop(holder, None):
            self._direct.end((self, holder), cancelled)

    def cancel(self) -> None:
        """End all that is held."""
        for holder in tuple(self._down):
            self.lift(holder, cancelled=True)

    def _step(self, name: str, seconds_to_next: float) -> None:
        (across, down), (row, column) = _STEPS[name], self._place
        # The column is kept within a wide key, so that down and up again returns to the letter.
        column += across * KEY_AT[self._place].span
        self._place = (row + down) % ROWS, column % COLUMNS
        self._repeat = name, self._clock.now + microseconds(seconds_to_next)
