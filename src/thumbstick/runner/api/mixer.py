"""Holds the game's sound while the game stands still."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame


@contextmanager
def paused() -> Iterator[None]:
    """Pause music and sounds for this block. Music that the game had paused stays so."""
    mixer = pygame.mixer
    if not (mixer and mixer.get_init()):
        yield
        return
    music_plays = mixer.music.get_busy()
    mixer.music.pause()
    mixer.pause()
    try:
        yield
    finally:
        if mixer.get_init():
            mixer.unpause()
            if music_plays:
                mixer.music.unpause()
