"""`pygame.mixer`, whose sound is held while the game stands still."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

import pygame

from thumbstick.backends.pygame import real, sdl
from thumbstick.runner.api.patching import patch
from thumbstick.runner.game_time import Waiter

_paused_by_the_game: dict[int, object] = {}  # the sound of each channel that `pause` has held


class _Player:
    """`get_busy`, of the mixer or its music. A game may ask it in a loop until a sound ends."""

    def __init__(self, module: ModuleType, waiter: Waiter) -> None:
        self._real, self._waiter = real.of(module), waiter

    def get_busy(self) -> bool:
        self._waiter.busy()
        return bool(self._real.get_busy())


class _Mixer(_Player):
    """Notes what the game pauses, since pygame cannot be asked."""

    def pause(self) -> None:
        self._real.pause()
        _paused_by_the_game.update(_sounds())

    def unpause(self) -> None:
        self._real.unpause()
        _paused_by_the_game.clear()


def install(waiter: Waiter) -> None:
    if pygame.mixer:
        patch(pygame.mixer, _Mixer(pygame.mixer, waiter))
        patch(pygame.mixer.music, _Player(pygame.mixer.music, waiter))


@contextmanager
def paused() -> Iterator[None]:
    """Pause music and sounds for this block. What the game had paused stays so."""
    mixer = pygame.mixer
    if not (mixer and mixer.get_init()):
        yield
        return
    channels = [
        mixer.Channel(number)
        for number, sound in _sounds().items()
        if not (_paused_by_the_game.get(number) is sound or sdl.channel_is_paused(number))
    ]
    # pygame freezes if music is paused or resumed just as a sound ends, since each thread waits for
    # the other's lock. So sounds are held first and freed last, and `get_busy` lets one finish.
    for channel in channels:
        channel.pause()
    if has_music := real.of(mixer.music).get_busy():
        mixer.music.pause()
    try:
        yield
    finally:
        if mixer.get_init():
            if has_music:
                mixer.music.unpause()
            for channel in channels:
                channel.unpause()


def _sounds() -> dict[int, object]:
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return {number: each.get_sound() for number, each in enumerate(channels) if each.get_busy()}
