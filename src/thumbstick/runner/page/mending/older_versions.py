"""What an author's Python 3.11 or original pygame allows, and a page's newer ones do not."""

import gc
import operator
import random
import sys
from typing import Any

import pygame
from pygame import Surface
from pygame.sprite import Sprite

from thumbstick.runner.api.patching import replace
from thumbstick.runner.page.mending import javascript


def install() -> None:
    replace(random, _index=_whole_number)
    sys.modules["pygame.fastevent"] = pygame.event
    replace(pygame, fastevent=pygame.event)
    (attributes,) = gc.get_referents(vars(Surface))  # a C class has no other way to be changed
    for name in ("width", "height", "size"):
        attributes[name] = _Settable(attributes[name])
    javascript.emscripten()._PyType_Modified(id(Surface))
    for name in ("image", "rect"):
        setattr(Sprite, name, _Plain(name))


def _whole_number(number: Any) -> int:
    """For `random.randint(0, WIDTH / 2)`."""
    is_whole = isinstance(number, float) and number.is_integer()
    return int(number) if is_whole else operator.index(number)


class _Settable:
    """A property that only pygame-ce has, so a game's subclass may use its name for itself."""

    def __init__(self, original: Any) -> None:
        self._original = original

    def __get__(self, surface: Surface | None, owner: type) -> Any:
        return self._original.__get__(surface, owner)


class _Plain:
    """An ordinary attribute in the place of a property that pygame-ce's `Sprite.__init__` clears.

    Many games set theirs before they call that.
    """

    def __init__(self, name: str) -> None:
        self._hidden = f"_Sprite__{name}"

    def __get__(self, sprite: Sprite | None, owner: type) -> Any:
        return getattr(sprite, self._hidden, None)  # a sprite from a saved game may have it there
