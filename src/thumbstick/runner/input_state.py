"""What `pygame.key` and `pygame.mouse` tell the game. It follows from the game's events alone."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame.event import Event

from thumbstick.runner import codes
from thumbstick.runner.api.patching import replace
from thumbstick.runner.api.time import GameTime
from thumbstick.runner.timers import Timers

_MOUSE_BUTTONS = tuple(codes.MOUSE_BUTTONS.values())
_REPEAT = "key repeat"
FRAME = 0.012  # the seconds after which a game that looks for events is taken to be in a new frame


class _Buttons:
    """Which keys or buttons are down, and which went down or up since events were last fetched."""

    def __init__(self, game_time: GameTime) -> None:
        self._time = game_time
        self._unpolled: dict[int, float] = {}  # presses that no poll has seen, with their times
        self.down: set[int] = set()
        self.pressed: set[int] = set()
        self.released: set[int] = set()

    def change(self, button: int, down: bool) -> None:
        (self.down.add if down else self.down.discard)(button)
        (self.pressed if down else self.released).add(button)
        if down:
            self._unpolled[button] = self._time.now()

    def begin_frame(self) -> None:
        self.pressed.clear()
        self.released.clear()
        if self._unpolled:
            # A game may look for events several times in one frame before it polls.
            since = self._time.now() - FRAME
            self._unpolled = {button: at for button, at in self._unpolled.items() if at > since}

    def reset(self) -> None:
        for each in (self.down, self.pressed, self.released, self._unpolled):
            each.clear()

    def held(self) -> set[int]:
        """A tap between two frames is down for one, or a game that polls would miss it."""
        held = self.down.union(self.pressed, self._unpolled)
        self._unpolled.clear()
        return held


class Devices:
    """The game's keyboard and mouse. Show it each event of theirs that the game is given."""

    def __init__(self, game_time: GameTime, timers: Timers) -> None:
        self._timers = timers
        self._keys, self._buttons = _Buttons(game_time), _Buttons(game_time)
        self._mods = 0
        self._repeat = 0, 0
        self._repeating: int | None = None
        self._position = 0, 0
        self._motion = 0, 0
        self._has_keyboard = self._has_mouse = True

    def install(self) -> None:
        keys, buttons = self._keys, self._buttons
        replace(
            pygame.key,
            get_pressed=lambda: _key_states(keys.held()),
            get_just_pressed=lambda: _key_states(keys.pressed),
            get_just_released=lambda: _key_states(keys.released),
            get_mods=lambda: self._mods,
            set_mods=self._set_mods,
            get_repeat=lambda: self._repeat,
            set_repeat=self._set_repeat,
            get_focused=lambda: self._has_keyboard,
        )
        replace(
            pygame.mouse,
            get_pressed=lambda num_buttons=3, desktop=False: _button_states(
                buttons.held(), num_buttons
            ),
            get_just_pressed=lambda: _button_states(buttons.pressed),
            get_just_released=lambda: _button_states(buttons.released),
            get_pos=lambda desktop=False: self._position,
            get_rel=self._take_motion,
            get_focused=lambda: self._has_mouse,
        )

    def begin_frame(self) -> None:
        self._keys.begin_frame()
        self._buttons.begin_frame()

    def reset(self) -> None:
        """As in pygame after `quit`, nothing is down and keys do not repeat."""
        self._keys.reset()
        self._buttons.reset()
        self._mods = 0
        self._set_repeat()

    def follow(self, event: Event) -> None:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            self._mods = event.mod
            self._keys.change(event.key, kind == pygame.KEYDOWN)
            self._time_repeats(event)
        elif kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._position = event.pos
            self._buttons.change(event.button, kind == pygame.MOUSEBUTTONDOWN)
        elif kind == pygame.MOUSEMOTION:
            self._position = event.pos
            self._motion = self._motion[0] + event.rel[0], self._motion[1] + event.rel[1]
        elif kind in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._has_keyboard = kind == pygame.WINDOWFOCUSGAINED
        elif kind in (pygame.WINDOWENTER, pygame.WINDOWLEAVE):
            self._has_mouse = kind == pygame.WINDOWENTER

    def _time_repeats(self, event: Event) -> None:
        delay, interval = self._repeat
        if event.type == pygame.KEYDOWN and delay:
            self._repeating = event.key
            self._timers.start(_REPEAT, event, delay / 1000, interval / 1000)
        elif event.key == self._repeating:
            self._timers.stop(_REPEAT)

    def _set_repeat(self, delay: int = 0, interval: int = 0) -> None:
        if delay < 0 or interval < 0:
            raise ValueError("delay and interval parameters must be positive")
        self._repeat = delay, interval or delay
        if not delay:
            self._timers.stop(_REPEAT)

    def _set_mods(self, mods: int) -> None:
        self._mods = mods

    def _take_motion(self) -> tuple[int, int]:
        motion, self._motion = self._motion, (0, 0)
        return motion


def _key_states(keys: Iterable[int]) -> pygame.key.ScancodeWrapper:
    return _scancode_states(*map(codes.scancode_of, keys))


@lru_cache(maxsize=8)  # most frames have the keys of the frame before
def _scancode_states(*scancodes: int) -> pygame.key.ScancodeWrapper:
    states = [False] * codes.SCANCODE_COUNT
    for scancode in filter(None, scancodes):
        states[scancode] = True
    return pygame.key.ScancodeWrapper(states)


def _button_states(buttons: set[int], count: int = len(_MOUSE_BUTTONS)) -> tuple[bool, ...]:
    return tuple(button in buttons for button in _MOUSE_BUTTONS[:count])
