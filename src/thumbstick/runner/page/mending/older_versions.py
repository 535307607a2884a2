"""What an author's Python 3.11 or original pygame allows, and a page's newer ones do not."""

import gc
import operator
import random
import sys
from functools import partial
from typing import Any

import pygame
from pygame import Surface, Vector2
from pygame.sprite import Sprite

from thumbstick.runner.api import key
from thumbstick.runner.api.patching import replace
from thumbstick.runner.page.mending import javascript


def install() -> None:
    replace(random, _index=_whole_number)
    sys.modules["pygame.fastevent"] = pygame.event
    replace(pygame, fastevent=pygame.event)
    replace(key, ScancodeWrapper=_KeyStates)
    _wrap(Surface, _Settable, "width", "height", "size")
    _wrap(Vector2, _AlsoOfTheClass, "from_polar")
    for name in ("image", "rect"):
        setattr(Sprite, name, _Plain(name))


def _whole_number(number: Any) -> int:
    """For `random.randint(0, WIDTH / 2)`."""
    is_whole = isinstance(number, float) and number.is_integer()
    return int(number) if is_whole else operator.index(number)


def _wrap(kind: type, wrapper: type, *names: str) -> None:
    (attributes,) = gc.get_referents(vars(kind))  # a C class has no other way to be changed
    for name in names:
        attributes[name] = wrapper(attributes[name])
    javascript.emscripten()._PyType_Modified(id(kind))


class _KeyStates(pygame.key.ScancodeWrapper):
    """For `any(pygame.key.get_pressed())`."""

    __iter__ = tuple.__iter__  # type: ignore[assignment]


class _Settable:
    """A property that only pygame-ce has, so a game's subclass may use its name for itself."""

    def __init__(self, original: Any) -> None:
        self._original = original

    def __get__(self, surface: Surface | None, owner: type) -> Any:
        return self._original.__get__(surface, owner)


class _AlsoOfTheClass:
    """A method that changes a vector, and that makes a new one when it is called on the class."""

    def __init__(self, original: Any) -> None:
        self._original = original

    def __get__(self, vector: Vector2 | None, owner: type) -> Any:
        return partial(self._make, owner) if vector is None else partial(self._original, vector)

    def _make(self, kind: type, *arguments: Any) -> Any:
        if len(arguments) > 1:  # the first is a vector, as in `Vector2.from_polar(self, polar)`
            return self._original(*arguments)
        self._original(vector := kind(), *arguments)
        return vector


class _Plain:
    """An ordinary attribute in the place of a property that pygame-ce's `Sprite.__init__` clears.

    Many games set theirs before they call that.
    """

    def __init__(self, name: str) -> None:
        self._hidden = f"_Sprite__{name}"

    def __get__(self, sprite: Sprite | None, owner: type) -> Any:
        return getattr(sprite, self._hidden, None)  # a sprite from a saved game may have it there
