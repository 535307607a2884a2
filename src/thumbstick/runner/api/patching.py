"""Puts our functions in the place of a module's own, which `real` keeps."""

from types import ModuleType

import pygame

from thumbstick.backends.pygame.real import replace

__all__ = ["patch", "replace", "require_video"]


def patch(module: ModuleType, patches: object) -> None:
    """Replace each function of `module` for which `patches` has a public method of that name.

    What this edition of pygame lacks stays absent, since games look for it to tell which they have.
    """
    names = (name for name in dir(type(patches)) if name[0] != "_" and hasattr(module, name))
    replace(module, **{name: getattr(patches, name) for name in names})


def require_video() -> None:
    if not pygame.display.get_init():
        raise pygame.error("video system not initialized")
