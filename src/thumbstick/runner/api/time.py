"""The game's time, which can stand still, and the clocks and waits that run on it."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from time import perf_counter  # the real one, which `install` leaves to this module
from typing import Protocol

import pygame

from thumbstick.runner.api.patching import replace

_SYSTEM_CLOCKS = ("time", "monotonic", "perf_counter")
_TICKS_IN_AN_AVERAGE = 10  # as in pygame's own get_fps
_ON_TIME = 0.03  # a frame whose length is right to within this share
_MOST_DRIFT = 0.0005  # and to within these seconds, or a slow game would gain speed


class GameTime:
    """Seconds since the game began, less those for which it stood still."""

    def __init__(self) -> None:
        self._start = perf_counter()
        self._skipped = 0.0
        self._stopped_at: float | None = None

    def now(self) -> float:
        return (self._stopped_at or perf_counter()) - self._start - self._skipped

    def lost(self) -> float:
        """How far the game's clocks are behind the real ones."""
        stopped = 0.0 if self._stopped_at is None else perf_counter() - self._stopped_at
        return self._skipped + stopped

    def skip(self, seconds: float) -> None:
        """Take seconds that have just passed, and that the game has not seen, off its clocks."""
        if self._stopped_at is None:
            self._skipped += seconds

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """No time passes for the game in this block. Such blocks may nest."""
        if self._stopped_at is not None:
            yield
            return
        self._stopped_at = perf_counter()
        try:
            yield
        finally:
            self._skipped, self._stopped_at = self.lost(), None


class Waiter(Protocol):
    """How the system that the game runs on lets time pass."""

    @property
    def catch_up(self) -> float:
        """The seconds that a late clock may win back, where waits cannot be exact. Else 0."""

    @property
    def can_suspend(self) -> bool:
        """If not, a wait returns at once, and takes place at the game's next `await`."""

    def wait_until(self, due: float) -> None:
        """Return when the game's time is about `due`, which may have passed already."""

    def busy(self) -> None:
        """The game has asked the time, as it would over and over in a wait of its own."""


class Clock:
    """`pygame.time.Clock`, which cannot be subclassed, on the game's time."""

    def __init__(self, game_time: GameTime, waiter: Waiter) -> None:
        self._time, self._waiter = game_time, waiter
        self._due = self._last = game_time.now()
        self._milliseconds = self._raw_milliseconds = 0
        self._ticks: deque[float] = deque(maxlen=_TICKS_IN_AN_AVERAGE + 1)

    def tick(self, framerate: float = 0) -> int:
        self._raw_milliseconds = self._since_last(self._time.now())
        period = 1 / framerate if framerate > 0 else 0.0
        if period:
            self._due = max(self._due + period, self._time.now() - self._waiter.catch_up)
            self._waiter.wait_until(self._due)
        now = self._time.now()
        # Falling into step with the screen keeps 60 ticks a second smooth at 59.94 Hz.
        is_on_time = abs(now - self._last - period) < min(period * _ON_TIME, _MOST_DRIFT)
        if not period or (is_on_time and self._waiter.can_suspend):
            self._due = now
        self._milliseconds, self._last = self._since_last(now), now
        self._ticks.append(now)
        return self._milliseconds

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._milliseconds

    def get_rawtime(self) -> int:
        return self._raw_milliseconds

    def get_fps(self) -> float:
        ticks = self._ticks
        if len(ticks) <= _TICKS_IN_AN_AVERAGE or ticks[-1] == ticks[0]:
            return 0.0
        return _TICKS_IN_AN_AVERAGE / (ticks[-1] - ticks[0])

    def __repr__(self) -> str:
        return f"<Clock(fps={self.get_fps():.2f})>"

    def _since_last(self, now: float) -> int:
        """Each end is rounded by itself, so that the milliseconds of many ticks add up."""
        return int(now * 1000) - int(self._last * 1000)


def install(game_time: GameTime, waiter: Waiter) -> None:
    """Put pygame's clocks and waits on the game's time, and those of the `time` module too."""

    class GameClock(Clock):
        """A Clock that takes no arguments, as pygame's does."""

        def __init__(self) -> None:
            super().__init__(game_time, waiter)

    ticks_began = 0.0
    quit = pygame.quit

    def get_ticks() -> int:
        waiter.busy()
        return int((game_time.now() - ticks_began) * 1000)

    def quit_and_count_again() -> None:
        nonlocal ticks_began
        quit()
        ticks_began = game_time.now()

    def wait(milliseconds: int) -> int:
        start = game_time.now()
        waiter.wait_until(start + milliseconds / 1000)
        return round((game_time.now() - start) * 1000)

    def read(clock: Callable[[], float]) -> float:
        waiter.busy()
        return clock() - game_time.lost()

    replace(pygame, quit=quit_and_count_again)
    replace(pygame.time, Clock=GameClock, get_ticks=get_ticks, wait=wait, delay=wait)
    replace(time, sleep=lambda seconds: waiter.wait_until(game_time.now() + seconds))
    replace(time, **{name: partial(read, getattr(time, name)) for name in _SYSTEM_CLOCKS})
