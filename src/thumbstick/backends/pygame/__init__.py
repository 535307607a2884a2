"""Thumbstick for pygame, on a desktop and in a page."""

import os
from collections.abc import Callable
from importlib import import_module

from thumbstick import Controls
from thumbstick.backends.pygame.backend import PygameBackend
from thumbstick.backends.pygame.fonts import measure_text
from thumbstick.backends.pygame.painter import paint

__all__ = ["PygameBackend", "measure_text", "paint", "wrap"]

# Or Nintendo's pads would report by printed letter. SDL reads it in pygame.init().
os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "0"

wrap: Callable[..., Controls]


def __getattr__(name: str) -> object:
    """`wrap` is the runner's, which is built on this backend. It loads when a game asks for it."""
    if name == "wrap":
        return import_module("thumbstick.runner.session").wrap
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
