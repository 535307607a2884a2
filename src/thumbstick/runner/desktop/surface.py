"""The surface that a game draws on, in place of the real window's."""

from typing import Any

import pygame
from pygame import Surface


class DisplaySurface(Surface):
    """Games ask its flags whether they are in full screen, and a plain surface cannot say so.

    What is made from it is plain again.
    """

    mode_flags = 0

    def get_flags(self) -> int:
        return super().get_flags() | self.mode_flags

    def copy(self) -> Surface:
        plain = pygame.transform.flip(self, False, False)
        plain.set_colorkey(self.get_colorkey())
        return plain

    def convert(self, *arguments: Any) -> Surface:
        return self.copy().convert(*arguments)

    def convert_alpha(self, *arguments: Any) -> Surface:
        return self.copy().convert_alpha(*arguments)

    __copy__ = copy


class _QuitSurface(DisplaySurface):
    """What a game's surface becomes when its window closes."""

    def __getattribute__(self, name: str) -> Any:
        if name.startswith("__"):
            return super().__getattribute__(name)
        raise pygame.error("display Surface quit")


def end(surface: Surface | None) -> None:
    """As in pygame, drawing on it is now an error, by which some games leave their loop."""
    if isinstance(surface, DisplaySurface):
        surface.__class__ = _QuitSurface


def fitted(surface: Surface | None, size: tuple[int, int], like: Any) -> DisplaySurface:
    """As in pygame it stays one object, since games keep the one that they were first given."""
    if not isinstance(surface, DisplaySurface):
        return DisplaySurface(size, 0, like)
    if surface.get_size() != size:
        Surface.__init__(surface, size, 0, like)
    return surface
