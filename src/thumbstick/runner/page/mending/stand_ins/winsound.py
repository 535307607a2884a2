"""Windows' own sounds, played by pygame's mixer."""

from io import BytesIO
from pathlib import Path

import pygame

from thumbstick.runner.page.mending.sound import RATE, wav_file

SND_SYNC, SND_ASYNC, SND_NODEFAULT, SND_MEMORY, SND_LOOP, SND_NOSTOP = 0, 1, 2, 4, 8, 16
SND_PURGE, SND_NOWAIT, SND_ALIAS, SND_FILENAME = 0x40, 0x2000, 0x10000, 0x20000
MB_OK, MB_ICONHAND, MB_ICONQUESTION, MB_ICONEXCLAMATION, MB_ICONASTERISK = range(0, 0x50, 0x10)

_playing: list[pygame.mixer.Sound] = []  # Windows plays one at a time


def PlaySound(sound: str | bytes | None, flags: int) -> None:
    while _playing and pygame.mixer.get_init():
        _playing.pop().stop()
    # Any other name is that of one of the system's sounds.
    if sound is None or not (isinstance(sound, bytes) or Path(sound).is_file()):
        return
    pygame.mixer.init()
    loaded = pygame.mixer.Sound(BytesIO(sound) if isinstance(sound, bytes) else sound)
    loaded.play(-1 if flags & SND_LOOP else 0)
    _playing.append(loaded)
    if not flags & SND_ASYNC:
        pygame.time.wait(round(loaded.get_length() * 1000))


def Beep(frequency: int, duration: int) -> None:
    half_waves = (2 * frequency * i // RATE for i in range(RATE * duration // 1000))
    PlaySound(wav_file(bytes(112 + 32 * (each % 2) for each in half_waves)).read(), SND_MEMORY)


def MessageBeep(type: int = MB_OK) -> None:
    pass
