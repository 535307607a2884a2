"""pygame-ce and the original pygame, which are both imported as `pygame`."""

import logging
import sys
from functools import cache
from pathlib import Path

import pygame

from thumbstick import UsageError
from thumbstick.backends.pygame import real

IS_CE = bool(getattr(pygame, "IS_CE", False))
_SWITCH = "pip uninstall pygame pygame-ce, and then pip install pygame-ce"


def require_ce(what: str) -> None:
    """Raise UsageError on the original pygame, which cannot do `what`."""
    if not IS_CE:
        raise UsageError(f"{what} needs pygame-ce, and this is pygame {pygame.ver}: run {_SWITCH}")


@cache
def warn_if_both_are_installed() -> None:
    """pip writes one over the other without a word, and removing either then breaks both."""
    # importlib.metadata would tell too, but to import it delays a game's start by a tenth.
    records = (each for folder in sys.path for each in Path(folder).glob("pygame*.dist-info"))
    if {each.name.partition("-")[0] for each in records} >= {"pygame", "pygame_ce"}:
        logging.getLogger("thumbstick").warning(
            "pygame and pygame-ce are both installed, and one has overwritten the other. "
            "To mend that, run %s (or pygame)",
            _SWITCH,
        )


def mouse_is_relative() -> bool:
    """Whether the mouse reports motion and stands still, as for mouse look."""
    if IS_CE:
        return real.mouse.get_relative_mode()
    return pygame.event.get_grab() and not pygame.mouse.get_visible()  # its only way to that mode
