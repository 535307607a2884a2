"""Small antialiased images, each of one colour, that the painter stamps wherever it needs them.

A stamp has neither a position nor an opacity, so a shape that moves or fades is drawn only once.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil, floor, hypot, sqrt
from typing import NamedTuple

import pygame
from pygame import Surface

Rgb = tuple[int, int, int]

FINE = 4  # polygons and text are drawn this many times too large, then averaged down
STRIP = 48  # the rows of a polygon in one stamp
TILE = 256
_GENERATION_BYTES = 24 << 20
_STAMP_OVERHEAD = 512


class Stamp(NamedTuple):
    """An image, and how far from the point that it is stamped at its top left corner goes."""

    image: Surface
    x: int = 0
    y: int = 0


class StampCache(dict[tuple[Hashable, ...], Stamp]):
    """`cache[maker, *arguments]` is `maker(*arguments)`. Unused stamps are dropped as it fills."""

    def __init__(self) -> None:
        self._older: dict[tuple[Hashable, ...], Stamp] = {}
        self._bytes = 0

    def __missing__(self, key: tuple[Hashable, ...]) -> Stamp:
        maker: Callable[..., Stamp] = key[0]  # type: ignore[assignment]
        stamp = self._older.pop(key, None) or maker(*key[1:])
        if self._bytes > _GENERATION_BYTES:
            self._older, self._bytes = dict(self), 0
            self.clear()
        self._bytes += stamp.image.get_pitch() * stamp.image.get_height() + _STAMP_OVERHEAD
        self[key] = stamp
        return stamp


def blank(width: int, height: int, rgb: Rgb, alpha: int = 0) -> Surface:
    image = Surface((width, height), pygame.SRCALPHA)
    # Clear pixels have the colour too, or averaging would darken the edges.
    image.fill((*rgb, alpha))
    return image


def tile(rgb: Rgb) -> Stamp:
    return Stamp(blank(TILE, TILE, rgb, 255))


def corner(radius: float, hole: float, rgb: Rgb, left: bool, top: bool) -> Stamp:
    """A quarter of a disc or ring, stamped at its centre."""
    side = ceil(radius)
    image = _quarter_disc(radius, side, rgb)
    if hole > 0:
        image.blit(
            _quarter_disc(hole, side, (0, 0, 0)), (0, 0), special_flags=pygame.BLEND_RGBA_SUB
        )
    return Stamp(pygame.transform.flip(image, left, top), -side * left, -side * top)


def _quarter_disc(radius: float, side: int, rgb: Rgb) -> Surface:
    pixels = bytearray((rgb[2], rgb[1], rgb[0], 0)) * (side * side)
    pixels[3::4] = _coverage(radius, side)
    return pygame.image.frombytes(bytes(pixels), (side, side), "BGRA")


@lru_cache(maxsize=32)
def _coverage(radius: float, side: int) -> bytes:
    """How much of each pixel a quarter disc covers. All four corners in any colour share this."""
    rows = []
    for row in range(side):
        y = row + 0.5
        solid = int(sqrt(max(max(radius - 0.5, 0) ** 2 - y * y, 0)) + 0.5)
        clear = min(ceil(sqrt(max((radius + 0.5) ** 2 - y * y, 0))), side)
        edge = (radius + 0.5 - hypot(x + 0.5, y) for x in range(solid, clear))
        covered = bytes(round(255 * min(max(share, 0), 1)) for share in edge)
        rows.append((b"\xff" * solid + covered).ljust(side, b"\0"))
    return b"".join(rows)


def strip(points: tuple[tuple[int, int], ...], top: int, rgb: Rgb) -> Stamp:
    """Some rows of a convex polygon whose points are in 1/FINE pixels.

    Strips keep a long diagonal line from costing as much as the rectangle around it.
    """
    high = top * FINE
    low = min(high + STRIP * FINE, max(y for _, y in points))
    across: list[float] = [x for x, y in points if high <= y <= low]
    for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1], strict=True):
        cuts = (y for y in (high, low) if min(y1, y2) < y < max(y1, y2))
        across += (x1 + (x2 - x1) * (y - y1) / (y2 - y1) for y in cuts)
    left = floor(min(across) / FINE)
    size = floor(max(across) / FINE) + 1 - left, min((low - high) // FINE + 1, STRIP)
    large = blank(size[0] * FINE, size[1] * FINE, rgb)
    pygame.draw.polygon(large, rgb, [(x - left * FINE, y - high) for x, y in points])
    return Stamp(pygame.transform.smoothscale(large, size), left, top)
