"""Shapes as triangles for the painter's shader, in pixels with +y down."""

import struct
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

import pyglet

from thumbstick import UsageError
from thumbstick.backends.common import triangles, visual_order
from thumbstick.shapes import LEFT_SHARE, Box, Circle, Color, Point, Polygon, Shape, Text

# A position; a place in the box or on the glyphs' texture; the box; its fill and outline.
VERTEX = struct.Struct("2f2f4f4B4B")
# A box is its half width, half height, corner radius and outline width. These two stand for none.
_GLYPH, _FLAT = (-1, 0, 0, 0), (-2, 0, 0, 0)
_CLEAR = (0, 0, 0, 0)
_TWO_TRIANGLES = (0, 1, 2, 0, 2, 3)
_MEASURED_AT = 64  # pixels to the em. Widths at one size scale to all, which hinted ones do not.
# pyglet's own choice is the first, and it fails without it, as under Wine and so on a Steam Deck.
_WINDOWS_FONTS = ["Segoe UI", "Tahoma", "Arial", "Liberation Sans", "DejaVu Sans"]
_LARGEST_FONT = 128  # larger glyphs are stretched, since they would not fit pyglet's atlas


class Piece(NamedTuple):
    """Some triangles of a shape, with the texture that they need."""

    texture: int  # 0 for none
    vertices: bytes


class Mesher:
    """Keeps fonts, and the triangles of recent shapes."""

    def __init__(self) -> None:
        self._recent = lru_cache(2048)(self._pieces)
        self._font = cache(_load_font)

    def measure(self, text: str, size: float) -> float:
        glyphs, places = self._font(_MEASURED_AT).get_glyphs(visual_order(text))
        return _width(glyphs, places) * size / _MEASURED_AT

    def pieces(self, shape: Shape, scale: float) -> tuple[Piece, ...]:
        try:
            return self._recent(shape, scale)
        except (TypeError, ValueError, OverflowError, struct.error) as error:
            raise UsageError(
                f"{shape!r} is not a Circle, Box, Polygon or Text whose points are tuples and "
                "whose colors are four integers from 0 to 255"
            ) from error

    def _pieces(self, shape: Shape, scale: float) -> tuple[Piece, ...]:
        match shape:
            case Circle(center, radius):
                return (_box(shape, center, radius, radius, scale),)
            case Box((x, y, w, h)):
                return (_box(shape, (x + w / 2, y + h / 2), w / 2, h / 2, scale),)
            case Polygon():
                return (Piece(0, triangles(shape, scale, _flat)),)
            case Text():
                return tuple(self._glyphs(shape, scale))
        raise TypeError(shape)

    def _glyphs(self, text: Text, scale: float) -> Iterator[Piece]:
        em = text.size * scale
        pixels = min(max(round(em), 1), _LARGEST_FONT)
        font, stretch = self._font(pixels), max(em / _LARGEST_FONT, 1)
        glyphs, places = font.get_glyphs(visual_order(text.text))
        # Hinting widens small text, which must not outgrow the room that it was measured for.
        natural = _width(glyphs, places) or 1
        width = min(natural * stretch, self.measure(text.text, em))
        x = text.position[0] * scale - width * LEFT_SHARE[text.align]
        baseline = round(text.position[1] * scale + (font.ascent + font.descent) / 2 * stretch)
        for glyph, place in zip(glyphs, places, strict=True):
            left, bottom, right, top = glyph.vertices
            corners = (left, bottom), (right, bottom), (right, top), (left, top)
            vertices = [
                VERTEX.pack(
                    round(x) + (across + place.x_offset) * stretch,
                    baseline - (up + place.y_offset) * stretch,
                    *glyph.tex_coords[3 * corner : 3 * corner + 2],
                    *(*_GLYPH, *text.color, *_CLEAR),
                )
                for corner, (across, up) in enumerate(corners)
            ]
            yield Piece(glyph.id, _quad(vertices))
            x += (glyph.advance + place.x_advance) * width / natural


def textured_quad(width: float, height: float) -> bytes:
    """A whole texture, stretched from the origin to this size. Its first row is at the bottom."""
    rest = *_GLYPH, 255, 255, 255, 255, *_CLEAR
    corners = (0, 0), (1, 0), (1, 1), (0, 1)
    return _quad([VERTEX.pack(x * width, y * height, x, 1 - y, *rest) for x, y in corners])


def _load_font(pixels: int) -> Any:
    names = _WINDOWS_FONTS if pyglet.compat_platform == "win32" else None
    return pyglet.font.load(names, pixels, dpi=72)


def _width(glyphs: list[Any], places: list[Any]) -> float:
    return float(sum(glyph.advance for glyph in glyphs) + sum(place.x_advance for place in places))


def _quad(corners: list[bytes]) -> bytes:
    return b"".join([corners[index] for index in _TWO_TRIANGLES])


def _box(shape: Circle | Box, center: Point, half_w: float, half_h: float, scale: float) -> Piece:
    """One quad, a pixel larger all round, on which the shader finds the edge."""
    if half_w <= 0 or half_h <= 0:
        return Piece(0, b"")
    x, y, w, h = center[0] * scale, center[1] * scale, half_w * scale, half_h * scale
    box = w, h, min(shape.radius * scale, w, h), shape.outline_width * scale
    colors = *(shape.fill or _CLEAR), *(shape.outline or _CLEAR)
    corners = (-w - 1, -h - 1), (w + 1, -h - 1), (w + 1, h + 1), (-w - 1, h + 1)
    return Piece(
        0, _quad([VERTEX.pack(x + dx, y + dy, dx, dy, *box, *colors) for dx, dy in corners])
    )


def _flat(x: float, y: float, color: Color) -> bytes:
    return VERTEX.pack(x, y, 0, 0, *_FLAT, *color, *_CLEAR)
