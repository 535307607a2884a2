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

    def copy(self) -> Surface:  # type: ignore[override]
        plain = pygame.transform.flip(self, False, False)
        plain.set_colorkey(self.get_colorkey())
        return plain

    def convert(self, *arguments: Any) -> Surface:  # type: ignore[override]
        return self.copy().convert(*arguments)

    def convert_alpha(self, *arguments: Any) -> Surface:  # type: ignore[override]
        return self.copy().convert_alpha(*arguments)

    __copy__ = copy  # type: ignore[assignment]


def fitted(surface: Surface | None, size: tuple[int, int], like: Any) -> DisplaySurface:
    """As in pygame it stays one object, since games keep the one that they were first given."""
    if not isinstance(surface, DisplaySurface):
        return DisplaySurface(size, 0, like)
    if surface.get_size() != size:
        Surface.__init__(surface, size, 0, like)
    return surface
