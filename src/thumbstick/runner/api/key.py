"""`pygame.key`. The backend itself listens to `start_text_input`, in its `text_input`."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame.event import Event
from pygame.key import ScancodeWrapper

from thumbstick.runner import codes
from thumbstick.runner.api.patching import require_video
from thumbstick.runner.game_time import GameTime
from thumbstick.runner.input_state import InputState
from thumbstick.runner.timers import Timers


class Key:
    """Answers from `state`, and repeats the key that was pressed last, whatever holds it."""

    def __init__(self, state: InputState, game_time: GameTime) -> None:
        self._state = state
        self.repeats = Timers(game_time)
        self._repeat = 0, 0

    def get_pressed(self) -> ScancodeWrapper:
        return _states(self._state.down)

    def get_just_pressed(self) -> ScancodeWrapper:
        return _states(self._state.just_pressed)

    def get_just_released(self) -> ScancodeWrapper:
        return _states(self._state.just_released)

    def get_mods(self) -> int:
        require_video()
        return self._state.modifiers

    def set_mods(self, mods: int, /) -> None:
        require_video()
        self._state.modifiers = mods

    def get_focused(self) -> bool:
        require_video()
        return self._state.has_keyboard

    def get_repeat(self) -> tuple[int, int]:
        require_video()
        return self._repeat

    def set_repeat(self, delay: int = 0, interval: int = 0, /) -> None:
        require_video()
        if delay < 0 or interval < 0:
            raise ValueError("delay and interval parameters must be positive")
        self._repeat = delay, interval or delay
        if not delay:
            self.repeats.stop_all()

    def follow(self, event: Event) -> None:
        delay, interval = self._repeat
        if event.type == pygame.KEYDOWN and delay:
            self.repeats.stop_all()
            self.repeats.start(event.key, _copy(event), delay / 1000, interval / 1000)
        elif event.type == pygame.KEYUP:
            self.repeats.stop(event.key)

    def take_repeats(self) -> list[Event]:
        return [_copy(event) for event in self.repeats.take_due()]

    def forget_repeats(self) -> None:
        self._repeat = 0, 0
        self.repeats.stop_all()


def _copy(event: Event) -> Event:
    return Event(event.type, dict(event.dict))


def _states(buttons: Iterable[codes.Button]) -> ScancodeWrapper:
    require_video()
    keys = [code for kind, code in tuple(buttons) if kind == pygame.KEYDOWN]
    return _scancode_states(*map(codes.scancode_of, keys))


@lru_cache(maxsize=8)  # most frames have the keys of the frame before
def _scancode_states(*scancodes: int) -> ScancodeWrapper:
    states = [False] * codes.SCANCODE_COUNT
    for scancode in filter(None, scancodes):
        states[scancode] = True
    return ScancodeWrapper(states)
