"""Where a finger on a widget has its effect: on an action, or on a key of a wrapped game."""

from collections.abc import Collection, Hashable
from typing import Protocol

from thumbstick.geometry import Point
from thumbstick.players import Phone
from thumbstick.routing.layer import View
from thumbstick.touch.layout.plan import KEY_PREFIX, KEYS

CLICK = "@click"  # what a stick fires in a game that has no action for the left button


class WidgetRouting(Protocol):
    """All that the touch controls need from routing."""

    @property
    def ticks(self) -> int:
        """It rises by one with each tick."""

    @property
    def now(self) -> int:
        """The sum of all ticks, in microseconds."""

    def view(self, player: int) -> View:
        """The player's open layers. It is the same tuple until they change."""

    def toggled_on(self, player: int) -> Collection[str]:
        """The actions that a toggle is holding down."""

    def drive(self, key: Hashable, player: int, name: str, value: float | Point) -> None:
        """Hold an action or a part at this value, on behalf of `key`."""

    def end(self, key: Hashable, cancelled: bool) -> None:
        """Let go of what `key` holds."""


class GameKeys(Protocol):
    """Where the widgets of a wrapped game that stand for no action have their effect."""

    def toggle_keys(self, player: int, phone: Phone | None) -> None: ...
    def press_key(self, holder: Hashable, player: int, name: str) -> None: ...
    def press_mouse(self, holder: Hashable, player: int) -> None: ...
    def release(self, holder: Hashable) -> None: ...


class WidgetOutput:
    """Holds what a widget's name stands for, on behalf of a finger."""

    def __init__(self, routing: WidgetRouting, keys: GameKeys | None, phone: Phone | None) -> None:
        self._routing = routing
        self._keys = keys
        self._phone = phone

    @property
    def now(self) -> int:
        return self._routing.now

    def push(self, finger: Hashable, player: int, stick: str, value: Point) -> None:
        self._routing.drive((finger, stick), player, stick, value)

    def press(self, finger: Hashable, player: int, name: str) -> None:
        if self._keys and name == KEYS.name:
            self._keys.toggle_keys(player, self._phone)
        elif self._keys and name == CLICK:
            self._keys.press_mouse((finger, name), player)
        elif self._keys and name.startswith(KEY_PREFIX):
            self._keys.press_key((finger, name), player, name.removeprefix(KEY_PREFIX))
        else:
            self._routing.drive((finger, name), player, name, 1.0)

    def release(self, finger: Hashable, name: str, cancelled: bool) -> None:
        self._routing.end((finger, name), cancelled)
        if self._keys:
            self._keys.release((finger, name))
