"""Sound never stops a game or freezes its page. sound.js keeps it from crackling."""

import sys
import warnings
import wave
from collections.abc import Callable
from functools import cache
from typing import Any

import pygame

from thumbstick.runner.api.replacing import replace
from thumbstick.runner.page.mending import javascript
from thumbstick.runner.page.mending.from_memory import as_path

_BY_CONTENT = "?"  # a hint that names no format


def install() -> None:
    javascript.run("sound.js")
    music = pygame.mixer.music
    ours = Music()
    replace(pygame.mixer, Sound=Sound, SoundType=Sound)
    names = ("load", "queue", "unload", "play", "fadeout")
    replace(music, **{name: getattr(ours, name) for name in names})
    sys.modules["pygame.mixer_music"] = music
    replace(pygame, mixer_music=music)


class Sound(pygame.mixer.Sound):
    """pygame's, but it also opens a file object, and is silent if it cannot be decoded."""

    def __init__(self, *source: Any, **named: Any) -> None:
        if list(named) == ["file"] and not source:
            source, named = (named["file"],), {}
        if len(source) == 1 and not named:
            _open(super().__init__, source[0])
        else:
            super().__init__(*source, **named)


class Music:
    """Replaces those functions of `pygame.mixer.music` that open a file or wait for a fade.

    SDL waits for a fade to end before it drops the music. A page mixes only while Python gives way,
    so that wait would never end. The fade is cut short instead.
    """

    def __init__(self) -> None:
        self._sdl = dict(vars(pygame.mixer.music))
        self._may_be_fading = False

    def load(self, filename: Any, namehint: str = "") -> None:
        self._end_fade()
        _open(lambda path: self._in_any_format("load", path, namehint), filename)

    def queue(self, filename: Any, namehint: str = "", loops: int = 0) -> None:
        _open(lambda path: self._in_any_format("queue", path, namehint, loops), filename)

    def unload(self) -> None:
        self._end_fade()
        self._sdl["unload"]()

    def play(self, loops: int = 0, start: float = 0.0, fade_ms: int = 0) -> None:
        self._end_fade()
        self._sdl["play"](loops, start, fade_ms)

    def fadeout(self, time: int, /) -> None:
        self._sdl["fadeout"](time)
        self._may_be_fading = True

    def _end_fade(self) -> None:
        if self._may_be_fading:
            self._may_be_fading = False
            self._sdl["stop"]()

    def _in_any_format(self, function: str, path: Any, hint: str, *more: int) -> None:
        """The build keeps the name of a file that it converts, so the content is asked first."""
        try:
            self._sdl[function](path, _BY_CONTENT, *more)
        except pygame.error:
            self._sdl[function](path, hint or str(path), *more)


def _open(opener: Callable[[Any], None], source: Any) -> None:
    """A missing file is still an error, and so is a mixer that has not been started."""
    with as_path(source) as path:
        try:
            opener(path)
        except pygame.error as error:
            if not pygame.mixer.get_init():
                raise
            warnings.warn(f"a page cannot play {source}, so it is silent: {error}", stacklevel=3)
            opener(_silence())


@cache
def _silence() -> str:
    """A file with one second of it."""
    path, rate = "/tmp/silence.wav", 8000
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(bytes(2 * rate))
    return path
