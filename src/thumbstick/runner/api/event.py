"""The game's event queue: all of `pygame.event` that reads or fills it."""

from collections.abc import Callable, Iterable
from functools import partial
from math import inf
from typing import Protocol

import pygame
from pygame.event import Event

from thumbstick.runner.api.patching import replace
from thumbstick.runner.api.time import GameTime, Waiter
from thumbstick.runner.input_state import Devices
from thumbstick.runner.timers import Timers

MAX_EVENTS = 65_535  # as in SDL
_WAIT_STEP = 0.005  # seconds between two looks for an event that the game waits for

Types = int | Iterable[int] | None


class EventFilter(Protocol):
    """Stands between the devices and a game under `wrap`, and has all the rules of input."""

    def see(self, event: Event) -> None:
        """Take an event that has just been fed, with its position in the game's pixels."""

    def tick(self) -> None:
        """Act on all else that has been fed."""

    def take(self) -> list[Event]:
        """The events that the game may have now."""

    def reset(self) -> None:
        """The window has closed, so no release will come for what is down."""


class EventQueue:
    """Holds what the game has yet to read, and keeps its keys and mouse in step with that.

    `fetch` is called whenever the game looks for events, and gives those of devices that are new.
    It need not return at once, so a game can be paused in there.
    """

    def __init__(
        self, game_time: GameTime, waiter: Waiter, fetch: Callable[[], Iterable[Event]]
    ) -> None:
        self._time, self._waiter, self._fetch = game_time, waiter, fetch
        self._timers = Timers(game_time)
        self._devices = Devices(game_time, self._timers)
        self._events: list[Event] = []
        self._blocks_all = False
        self._exceptions: set[int] = set()  # the blocked types or, if all are, the allowed ones

    def install(self) -> None:
        self._devices.install()
        replace(pygame, quit=partial(self._quit, pygame.quit))
        replace(pygame.display, quit=partial(self._quit_display, pygame.display.quit))
        replace(pygame.time, set_timer=self._timers.set_timer)
        replace(
            pygame.event,
            pump=self.pump,
            get=self.get,
            poll=self.poll,
            wait=self.wait,
            peek=self.peek,
            clear=self.clear,
            post=self.post,
            get_blocked=self.get_blocked,
            set_blocked=lambda type: self._block(type, True),
            set_allowed=lambda type: self._block(type, False),
        )

    def pump(self) -> None:
        self._devices.begin_frame()
        self._gather()

    def get(self, eventtype: Types = None, pump: bool = True, exclude: Types = None) -> list[Event]:
        if eventtype is not None and exclude is not None:
            raise pygame.error("Invalid combination of excluded and included event type")
        if pump:
            self.pump()
        if eventtype is None and exclude is None:
            taken, self._events = self._events, []
            return taken
        types, wanted = (_set(eventtype), True) if exclude is None else (_set(exclude), False)
        taken = [event for event in self._events if (event.type in types) == wanted]
        self._events = [event for event in self._events if (event.type in types) != wanted]
        return taken

    def poll(self) -> Event:
        if not self._events:
            self.pump()
        return self._next()

    def wait(self, timeout: int = 0) -> Event:
        end = self._time.now() + timeout / 1000 if timeout else inf
        self.pump()
        while not self._events and (now := self._time.now()) < end:
            self._waiter.wait_until(min(now + _WAIT_STEP, end))
            self._gather()
        return self._next()

    def peek(self, eventtype: Types = None, pump: bool = True) -> bool:
        if pump:
            self._gather()
        if eventtype is None:
            return bool(self._events)
        return not _set(eventtype).isdisjoint(event.type for event in self._events)

    def clear(self, eventtype: Types = None, pump: bool = True) -> None:
        self.get(eventtype, pump)

    def post(self, event: Event) -> bool:
        if self.get_blocked(event.type) or len(self._events) >= MAX_EVENTS:
            return False
        self._events.append(event)
        return True

    def get_blocked(self, type: Types) -> bool:
        return any((each in self._exceptions) != self._blocks_all for each in _set(type))

    def _quit(self, quit: Callable[[], None]) -> None:
        """Many games start a new round with `pygame.quit()` and `pygame.init()`."""
        self._quit_display(quit)
        self._timers.stop_all()
        self._block(None, False)

    def _quit_display(self, quit: Callable[[], None]) -> None:
        quit()
        self._events = []
        self._devices.reset()

    def _gather(self) -> None:
        for event in self._fetch():
            self._devices.follow(event)
            self.post(event)
        # After the devices, so that a key that was let go repeats no more.
        for event in self._timers.take_due():
            self.post(event)

    def _next(self) -> Event:
        return self._events.pop(0) if self._events else Event(pygame.NOEVENT)

    def _block(self, types: Types, blocked: bool) -> None:
        if types is None:
            self._blocks_all, self._exceptions = blocked, set()
        elif blocked == self._blocks_all:
            self._exceptions -= _set(types)
        else:
            self._exceptions |= _set(types)
        self._events = [event for event in self._events if not self.get_blocked(event.type)]


def _set(types: Types) -> set[int]:
    return {types} if isinstance(types, int) else set(types or ())
