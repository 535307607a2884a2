"""`pygame.time`, on the game's time."""

from collections import deque
from operator import index
from typing import ClassVar

import pygame
from pygame.event import Event

from thumbstick.runner.api.event import EventQueue
from thumbstick.runner.api.patching import patch, replace
from thumbstick.runner.game_time import GameTime, Waiter

_TICKS_IN_AN_AVERAGE = 10  # as in pygame's own get_fps
_SHORTEST_TICK = 0.00101  # seconds; a hair over a millisecond, so that it never rounds to none
_ON_TIME = 0.03  # a frame whose length is right to within this share
_MOST_DRIFT = 0.0005  # and to within these seconds, or a slow game would gain speed


class Time:
    """The functions of `pygame.time`."""

    def __init__(self, game_time: GameTime, waiter: Waiter, queue: EventQueue) -> None:
        self._time, self._waiter, self._queue = game_time, waiter, queue
        self._began = 0.0

    def install(self) -> None:
        Clock._time, Clock._waiter = self._time, self._waiter
        patch(pygame.time, self)
        replace(pygame.time, Clock=Clock)

    def count_again(self) -> None:
        self._began = self._time.now()

    def get_ticks(self) -> int:
        self._waiter.busy()
        return int((self._time.now() - self._began) * 1000)

    def wait(self, milliseconds: int, /) -> int:
        start, seconds = self._time.now(), index(milliseconds) / 1000
        self._time.rounds.waited()
        self._waiter.wait_until(start + seconds)
        return round((self._time.now() - start) * 1000)

    def delay(self, milliseconds: int, /) -> int:
        return self.wait(milliseconds)

    def set_timer(self, event: Event | int, millis: int, loops: int = 0) -> None:
        if not isinstance(event, int | pygame.event.EventType):
            raise TypeError("first argument must be an event type or event object")
        if isinstance(event, int) and not 0 <= event < pygame.NUMEVENTS:
            raise ValueError("event type out of range")
        self._queue.set_timer(event, index(millis) / 1000, loops)


class Clock:
    """`pygame.time.Clock`."""

    _time: ClassVar[GameTime]
    _waiter: ClassVar[Waiter]

    def __init__(self) -> None:
        self._due = self._last = self._time.now()
        self._milliseconds = self._raw_milliseconds = 0
        self._ticks: deque[float] = deque(maxlen=_TICKS_IN_AN_AVERAGE + 1)

    def tick(self, framerate: float = 0) -> int:
        self._raw_milliseconds = max(self._since_last(self._time.now()), 0)
        self._time.rounds.waited()
        period = 1 / framerate if framerate > 0 else 0.0
        if period:
            self._due = max(self._due + period, self._time.now() - self._waiter.catch_up)
            self._waiter.wait_until(self._due)
        # A tick that catches up has not waited, but games divide by what it returns.
        now = max(self._time.now(), self._last + min(period, _SHORTEST_TICK))
        # Falling into step with the screen keeps 60 ticks a second smooth at 59.94 Hz.
        is_on_time = abs(now - self._last - period) < min(period * _ON_TIME, _MOST_DRIFT)
        if not period or is_on_time:
            self._due = now
        self._milliseconds, self._last = self._since_last(now), now
        self._ticks.append(now)
        return self._milliseconds

    def tick_busy_loop(self, framerate: float = 0) -> int:
        return self.tick(framerate)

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
