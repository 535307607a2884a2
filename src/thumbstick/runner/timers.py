"""Events that come again and again: those of `pygame.time.set_timer`, and repeats of a key."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import inf

from pygame.event import Event

from thumbstick.runner.game_time import GameTime

MAX_OVERDUE = 128  # the most events that one timer gives for one long frame


@dataclass
class _Timer:
    """An event that is next given at `due`, and `left` times in all."""

    event: Event | int
    due: float
    interval: float
    left: float


class Timers:
    """Timers on the game's time. They need no thread, since the event queue asks for them."""

    def __init__(self, game_time: GameTime) -> None:
        self._time = game_time
        self._running: dict[Hashable, _Timer] = {}

    def start(
        self, name: Hashable, event: Event | int, delay: float, interval: float, count: int = 0
    ) -> None:
        """Replace the timer of this name. Times are seconds, and a `count` of 0 is for ever."""
        self._running[name] = _Timer(event, self._time.now() + delay, interval, count or inf)

    def stop(self, name: Hashable) -> None:
        self._running.pop(name, None)

    def stop_all(self) -> None:
        self._running.clear()

    def next_due(self) -> float:
        return min((timer.due for timer in tuple(self._running.values())), default=inf)

    def take_due(self) -> list[Event]:
        """The events whose time has come, earliest first."""
        if not self._running:
            return []
        now, due = self._time.now(), []
        for name, timer in tuple(self._running.items()):
            timer.due = max(timer.due, now - (MAX_OVERDUE - 0.5) * timer.interval)
            while timer.due <= now and timer.left:
                each = timer.event  # as in pygame, all of a timer's events share their attributes
                due.append((timer.due, Event(each) if isinstance(each, int) else each))
                timer.due += timer.interval
                timer.left -= 1
            if not timer.left:
                self._running.pop(name, None)
        return [event for _, event in sorted(due, key=lambda pair: pair[0])]
