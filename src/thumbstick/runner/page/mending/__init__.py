"""Makes pygame and Python in a page behave as they do on the author's computer.

Each file mends one subject. What cannot be mended is listed in site/lacks.py.
"""

from thumbstick.runner.page.mending import blits, fonts, from_memory, paths, sound


def install() -> None:
    """Call this once, before the game imports anything."""
    for subject in (paths, from_memory, fonts, sound, blits):
        subject.install()
