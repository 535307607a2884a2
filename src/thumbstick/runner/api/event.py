"""`pygame.event`: the game's own queue, which has none of the input that is the controls'."""

from collections.abc import Sequence
from math import inf
from threading import RLock

import pygame
from pygame.event import Event

from thumbstick.backends.pygame import real
from thumbstick.backends.pygame.editions import IS_CE
from thumbstick.runner.api.key import Key
from thumbstick.runner.api.patching import require_video
from thumbstick.runner.game_time import GameTime
from thumbstick.runner.host import Host
from thumbstick.runner.input_state import InputState
from thumbstick.runner.timers import Timers

MAX_EVENTS = 65_535  # as in SDL
_LONGEST_SLEEP = 0.1  # seconds, since the end of the music wakes nobody

Types = int | Sequence[int] | None


class EventQueue:
    """Holds what the game has yet to read, and shows `state` each event of a device as it comes."""

    def __init__(self, host: Host, game_time: GameTime, state: InputState, key: Key) -> None:
        self._host, self._time, self._state, self._key = host, game_time, state, key
        self._timers = Timers(game_time)
        self._lock = RLock()  # any thread may post
        self._events: list[Event] = []
        self._blocks_all = False
        self._exceptions: set[int] = set()  # the blocked types or, if all are, the allowed ones

    def pump(self) -> None:
        self._look(True)

    def get(self, eventtype: Types = None, pump: bool = True, exclude: Types = None) -> list[Event]:
        if eventtype is not None and exclude is not None:
            raise pygame.error("Invalid combination of excluded and included event type")
        types, wanted = (_set(exclude), False) if eventtype is None else (_set(eventtype), True)
        self._look(pump)
        if not self._events:  # as in most rounds
            return []
        with self._lock:
            taken = [event for event in self._events if (event.type in types) == wanted]
            self._events = [event for event in self._events if (event.type in types) != wanted]
        return taken

    def poll(self) -> Event:
        self._look(not self._events)
        return self._next()

    def wait(self, timeout: int = 0) -> Event:
        end = self._time.now() + timeout / 1000 if timeout else inf
        self._look(True)
        while not self._events and (now := self._time.now()) < end:
            self._time.rounds.waited()
            timers = self._timers.next_due(), self._key.repeats.next_due()
            self._host.wait_for_input(min(now + _LONGEST_SLEEP, end, *timers))
            self._look(True)
        return self._next()

    def peek(self, eventtype: Types = None, pump: bool = True) -> bool | Event:
        types = _set(eventtype)
        self._look(pump, afresh=False)
        events = self._events[:]
        if eventtype is not None:
            return not types.isdisjoint(event.type for event in events)
        if IS_CE:
            return bool(events)
        return events[0] if events else Event(pygame.NOEVENT)

    def clear(self, eventtype: Types = None, pump: bool = True) -> None:
        self.get(eventtype, pump)

    def post(self, event: Event) -> bool:
        require_video()
        if not isinstance(event, pygame.event.EventType):
            raise TypeError(f"argument 1 must be pygame.event.Event, not {type(event).__name__}")
        self._add_timers()
        return self._add(event)

    def get_blocked(self, type: Types) -> bool:
        return any(map(self._is_blocked, _set(type)))

    def set_blocked(self, type: Types) -> None:
        self._block(type, True)

    def set_allowed(self, type: Types) -> None:
        self._block(type, False)

    def set_timer(self, event: Event | int, seconds: float, loops: int) -> None:
        """What was due of the timer that this one replaces has come, and stays."""
        self._add_timers()
        kind = event if isinstance(event, int) else event.type
        if seconds > 0:
            self._timers.start(kind, event, seconds, seconds, loops)
        else:
            self._timers.stop(kind)

    def forget_events(self) -> None:
        with self._lock:
            self._events = []

    def forget_blocks(self) -> None:
        self._blocks_all, self._exceptions = False, set()

    def stop_timers(self) -> None:
        self._timers.stop_all()

    def _look(self, pump: bool, afresh: bool = True) -> None:
        require_video()
        if pump:
            if afresh:
                self._state.begin_look()
            for fetched in self._host.fetch():
                if (event := self._state.follow(fetched)) is not None:
                    self._key.follow(event)
                    self._add(event)
            # After the devices, so that a key that was let go repeats no more.
            for repeat in self._key.take_repeats():
                self._add(repeat)
        self._add_timers()

    def _add_timers(self) -> None:
        with self._lock:
            for event in self._timers.take_due():
                self._add(event)

    def _add(self, event: Event) -> bool:
        with self._lock:
            if self._is_blocked(event.type) or len(self._events) >= MAX_EVENTS:
                return False
            self._events.append(event)
            return True

    def _next(self) -> Event:
        with self._lock:
            return self._events.pop(0) if self._events else Event(pygame.NOEVENT)

    def _is_blocked(self, kind: int) -> bool:
        return (kind in self._exceptions) != self._blocks_all

    def _block(self, types: Types, blocked: bool) -> None:
        require_video()
        if types is None:
            self._blocks_all, self._exceptions = blocked, set()
        elif blocked == self._blocks_all:
            self._exceptions -= _set(types)
        else:
            self._exceptions |= _set(types)
        with self._lock:
            self._events = [event for event in self._events if not self._is_blocked(event.type)]


def _set(types: Types) -> set[int]:
    if types is None:
        return set()
    real.event.get_blocked(types)  # for pygame's own error, if these are no types of event
    return {types} if isinstance(types, int) else set(types)
