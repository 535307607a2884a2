"""The game's time, which stands still under the menu, and the rounds of its loop."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import get_ident
from time import perf_counter  # the real one, since the patches come later
from typing import Protocol

# A loop that neither draws nor waits has gone round after so many looks for events, or seconds.
_LOOKS_OF_A_ROUND, _LONGEST_ROUND = 30, 0.25


class Rounds:
    """Tells when the game's loop has gone round, though it may look for events often in a round."""

    def __init__(self) -> None:
        self._has_ended = True
        self._looks, self._began = 0, 0.0
        self._thread = get_ident()

    def drawn(self) -> None:
        self._has_ended = True

    def waited(self) -> None:
        if get_ident() == self._thread:
            self._has_ended = True

    def look(self) -> bool:
        """The game looks for events. True if that is its first look in this round."""
        self._looks, now = self._looks + 1, perf_counter()
        if self._has_ended or self._looks > _LOOKS_OF_A_ROUND or now > self._began + _LONGEST_ROUND:
            self._has_ended, self._looks, self._began, self._thread = False, 0, now, get_ident()
            return True
        return False


class GameTime:
    """Seconds since the game began, less those for which it stood still."""

    def __init__(self) -> None:
        self.rounds = Rounds()
        self._start = perf_counter()
        # The seconds that are lost, and since when more are. One value, so no thread sees a leap.
        self._lost: tuple[float, float | None] = 0.0, None

    def now(self) -> float:
        skipped, stopped_at = self._lost
        return (stopped_at or perf_counter()) - self._start - skipped

    def lost(self) -> float:
        """How far the game's clocks are behind the real ones."""
        skipped, stopped_at = self._lost
        return skipped if stopped_at is None else skipped + perf_counter() - stopped_at

    def skip(self, seconds: float) -> None:
        """Take seconds that have just passed, and that the game has not seen, off its clocks."""
        if self._lost[1] is None:
            self._lost = self._lost[0] + seconds, None

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """No time passes for the game in this block. Such blocks may nest."""
        if self._lost[1] is not None:
            yield
            return
        self._lost = self._lost[0], perf_counter()
        try:
            yield
        finally:
            self._lost = self.lost(), None


class Waiter(Protocol):
    """How the system that the game runs on lets time pass."""

    @property
    def catch_up(self) -> float:
        """The seconds that a late clock may win back, where waits cannot be exact. Else 0."""

    def wait_until(self, due: float) -> None:
        """Return when the game's time is about `due`, which may have passed already."""

    def busy(self) -> None:
        """The game has asked the time, as it would over and over in a wait of its own."""
