"""pygame's own functions, whatever we have put in their place for the game.

`real.display.flip()` always flips the real window. An original is kept once, when it is first
replaced, and is never put back, so every thread sees the same pygame at all times.
"""

from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, Any

import pygame

__all__ = ["display", "event", "joystick", "key", "mouse", "of", "replace"]


class _Originals:
    """Has the replaced attributes of a module as its own, and looks the others up there."""

    def __init__(self, module: ModuleType) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return getattr(self._module, name)


@cache
def of(module: ModuleType) -> Any:
    return _Originals(module)


def replace(module: ModuleType, **replacements: object) -> None:
    """Set attributes of `module`, and their second names, such as `pygame.Clock`."""
    for name, replacement in replacements.items():
        if (before := getattr(module, name, None)) is not None:
            vars(of(module)).setdefault(name, before)
            if vars(pygame).get(name) is before:
                setattr(pygame, name, replacement)
        setattr(module, name, replacement)


if TYPE_CHECKING:
    from pygame import display, event, joystick, key, mouse
else:
    display, event, joystick = of(pygame.display), of(pygame.event), of(pygame.joystick)
    key, mouse = of(pygame.key), of(pygame.mouse)
