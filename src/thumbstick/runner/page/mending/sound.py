"""Sound never stops a game or freezes its page. sound.js keeps it from crackling."""

import struct
import sys
import warnings
from collections.abc import Callable
from io import BytesIO
from typing import Any

import pygame

from thumbstick.runner.api.patching import replace
from thumbstick.runner.page.mending import javascript
from thumbstick.runner.page.mending.from_memory import as_path

RATE = 22050  # of the sounds that we make
_MIDDLE = 128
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
            with as_path(wav_file(bytes([_MIDDLE]) * RATE)) as silence:
                opener(silence)


def wav_file(samples: bytes) -> BytesIO:
    """Of one channel and eight bits. A game may well have a wave.py, which hides the library's."""
    form = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 1, RATE, RATE, 1, 8)
    body = b"WAVE" + form + struct.pack("<4sI", b"data", len(samples)) + samples
    return BytesIO(struct.pack("<4sI", b"RIFF", len(body)) + body)
