"""Mirroring the menu for a language that is read from right to left.

The menu is always laid out from left to right, and its finished shapes are then mirrored.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from thumbstick.geometry import Point
from thumbstick.shapes import Align, Box, Circle, Polygon, Shape

_OPPOSITE: Mapping[Align, Align] = {"left": "right", "center": "center", "right": "left"}


def mirrored_point(point: Point, axis: float) -> Point:
    return 2 * axis - point[0], point[1]


def mirrored(shapes: Iterable[Shape], axis: float) -> list[Shape]:
    """The shapes on the other side of the upright line at x = `axis`. Letters stay as they are."""
    return [_mirrored(shape, axis) for shape in shapes]


def _mirrored(shape: Shape, axis: float) -> Shape:
    if isinstance(shape, Box):
        return replace(shape, rect=shape.rect._replace(x=2 * axis - shape.rect.x - shape.rect.w))
    if isinstance(shape, Circle):
        return replace(shape, center=mirrored_point(shape.center, axis))
    if isinstance(shape, Polygon):
        return replace(shape, points=tuple(mirrored_point(point, axis) for point in shape.points))
    position = mirrored_point(shape.position, axis)
    return replace(shape, position=position, align=_OPPOSITE[shape.align])
