"""What a session needs of the system that it runs on. `desktop` and `page` each provide it."""

from typing import Protocol

from pygame.event import Event

from thumbstick import Controls
from thumbstick.runner.game_events import GameEvents
from thumbstick.runner.game_time import Waiter


class Host(Protocol):
    """Shows the game, brings its input and lets its time pass."""

    @property
    def waiter(self) -> Waiter: ...

    def install(self) -> None:
        """Patch what is this host's own, such as `pygame.display`."""

    def wrap(self, controls: Controls, events: GameEvents) -> None:
        """From now on feed `controls`, show `events` what was fed, and obey the menu."""

    def fetch(self) -> list[Event]:
        """The events that are new. The game stands still in here while the menu is open."""

    def wait_for_input(self, due: float) -> None:
        """Return when there may be new events, and at the latest when the game's time is `due`."""

    def game_size(self) -> tuple[int, int]:
        """The size of what the game draws on."""

    def move_mouse(self, position: tuple[int, int]) -> None:
        """Put the real mouse on this pixel of the game, where that is possible."""

    def lock_mouse(self, locked: bool) -> None:
        """Start or end the mode in which the mouse gives only motion."""

    def mouse_is_locked(self) -> bool: ...
