"""Makes pygame and Python in a page behave as they do on the author's computer.

Each file mends one subject. What cannot be mended is listed in site/lacks.py.
"""

from thumbstick.runner.page.frames import Frames
from thumbstick.runner.page.mending import (
    blits,
    clipboard,
    dialogs,
    fonts,
    freetype,
    from_memory,
    imports,
    older_pymunk,
    older_versions,
    paths,
    pygbag,
    screen,
    sdl2,
    sound,
    threads,
    windows,
)


def install(frames: Frames) -> None:
    """Call this once, before the game imports anything."""
    for subject in (imports, paths, windows, older_versions, older_pymunk, pygbag):
        subject.install()
    for subject in (from_memory, fonts, freetype, sound, blits, screen, sdl2, clipboard, dialogs):
        subject.install()
    threads.install(frames)
