"""pygame-ce and the original pygame, which are both imported as `pygame`."""

import logging
from functools import cache
from importlib import metadata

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
    if all(any(metadata.distributions(name=name)) for name in ("pygame", "pygame-ce")):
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
