"""Converts the images and sounds that the author's pygame opens and a page's cannot.

A file keeps its name, since a page judges it by its content, and so do we.
"""

import io
import os
import re
import wave
from functools import lru_cache

_IMAGES = {
    "webp": rb"RIFF....WEBP",
    "tiff": rb"II\*\0|MM\0\*",
    "avif": rb"....ftypavi[fs]",
    "jxl": rb"\0\0\0\x0cJXL ",
}
_SOUNDS = {
    "flac": rb"fLaC|OggS.{24}\x7fFLAC",
    "opus": rb"OggS.{24}OpusHead",
    "wavpack": rb"wvpk",
}
_RATE = 44_100


def foreign_format(content: bytes) -> str | None:
    """The name of a format that a page cannot open, if this is one."""
    start = content[_id3_length(content) :][:64]
    found = (name for name, mark in (_IMAGES | _SOUNDS).items() if re.match(mark, start, re.DOTALL))
    return next(found, None)


@lru_cache(maxsize=1024)  # `--serve` builds again at each reload
def converted(content: bytes) -> bytes | None:
    """The same as a PNG or a WAV, or None if pygame cannot open it here either."""
    import pygame

    try:
        return _as_png(content) if foreign_format(content) in _IMAGES else _as_wav(content)
    except pygame.error:
        return None


def _id3_length(content: bytes) -> int:
    """Some programs put an mp3's tag before other sounds too. Its length has 7 bits to a byte."""
    if not content.startswith(b"ID3"):
        return 0
    return 10 + sum(byte << 7 * place for place, byte in enumerate(reversed(content[6:10])))


def _as_png(content: bytes) -> bytes:
    import pygame

    png = io.BytesIO()
    pygame.image.save(pygame.image.load(io.BytesIO(content)), png, "png")
    return png.getvalue()


def _as_wav(content: bytes) -> bytes:
    import pygame

    os.environ["SDL_AUDIODRIVER"] = "dummy"  # a build needs no loudspeaker
    pygame.mixer.quit()
    pygame.mixer.init(_RATE, -16, 2, allowedchanges=0)
    try:
        samples = memoryview(pygame.mixer.Sound(file=io.BytesIO(content)).get_raw()).cast("h")
    finally:
        pygame.mixer.quit()
    left = samples[::2].tobytes()
    is_mono = left == samples[1::2].tobytes()
    wav = io.BytesIO()
    with wave.open(wav, "wb") as file:
        file.setparams((1 if is_mono else 2, 2, _RATE, 0, "NONE", ""))
        file.writeframes(left if is_mono else samples)
    return wav.getvalue()
