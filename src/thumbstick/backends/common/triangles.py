"""Boxes, circles and polygons as coloured triangles, in pixels with +y down.

Each edge is a band, one pixel wide, that fades out. That smooths it with no shader.
"""

from cmath import rect as polar
from collections.abc import Callable
from math import ceil, pi, sqrt

from thumbstick.shapes import Box, Circle, Color, Polygon

Vertex = Callable[[float, float, Color], bytes]
# The points of a shape's edge after that has been moved inwards by some pixels.
Contour = Callable[[float], list[complex]]


def triangles(shape: Box | Circle | Polygon, scale: float, vertex: Vertex) -> bytes:
    """The vertices of `shape` at `scale` pixels to its unit, three to a triangle.

    `vertex(x, y, color)` packs one of them as the engine wants it.
    """
    if isinstance(shape, Polygon):
        contour = _convex([complex(x, y) * scale for x, y in shape.points])
        return _filled(contour, shape.fill, vertex) if contour else b""
    if isinstance(shape, Circle):
        middle, half = complex(*shape.center) * scale, complex(1, 1) * shape.radius * scale
    else:
        # Straight edges lie on whole pixels, so they are sharp and neighbours meet without a seam.
        x, y, w, h = shape.rect
        first, last = (
            complex(round(a * scale), round(b * scale)) for a, b in ((x, y), (x + w, y + h))
        )
        middle, half = (first + last) / 2, (last - first) / 2
    thickness = min(half.real, half.imag)
    if thickness <= 0:
        return b""
    contour = _rounded(middle, half, min(shape.radius * scale, thickness))
    vertices = _filled(contour, shape.fill, vertex) if shape.fill else b""
    if shape.outline and shape.outline_width > 0:
        line = max(shape.outline_width * scale, 1)
        if line >= thickness:
            return vertices + _filled(contour, shape.outline, vertex)
        return vertices + _ring(contour, shape.outline, line, vertex)
    return vertices


def _rounded(middle: complex, half: complex, radius: float) -> Contour:
    steps = ceil(2 * sqrt(max(radius, 1)))  # to a corner, which keeps the error under 0.1 pixel

    def contour(inset: float) -> list[complex]:
        bend = max(radius - inset, 0) if radius > 0 else 0
        across, down = (max(length - inset - bend, 0) for length in (half.real, half.imag))
        return [
            middle + complex(x * across, y * down) + polar(bend, (turn + step / steps) * pi / 2)
            for turn, (x, y) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
            for step in range(steps + 1)
        ]

    return contour


def _convex(points: list[complex]) -> Contour | None:
    corners = [point for index, point in enumerate(points) if point != points[index - 1]]
    sides = [point - corners[index - 1] for index, point in enumerate(corners)]
    area = sum((point.conjugate() * side).imag for point, side in zip(corners, sides, strict=True))
    if not area:
        return None
    inward = [side / abs(side) * (1j if area > 0 else -1j) for side in sides]
    bisectors = [(a + b) / 2 for a, b in zip(inward, inward[1:] + inward[:1], strict=True)]
    return lambda inset: [
        point + way / max(abs(way) ** 2, 0.1) * inset
        for point, way in zip(corners, bisectors, strict=True)
    ]


def _filled(contour: Contour, color: Color, vertex: Vertex) -> bytes:
    solid = _vertices(contour(0.5), color, vertex)
    fan = (solid[0] + solid[index - 1] + solid[index] for index in range(2, len(solid)))
    return b"".join(fan) + _band(solid, _vertices(contour(-0.5), (*color[:3], 0), vertex))


def _ring(contour: Contour, color: Color, line: float, vertex: Vertex) -> bytes:
    clear = *color[:3], 0
    stops = (-0.5, clear), (0.5, color), (line - 0.5, color), (line + 0.5, clear)
    loops = [_vertices(contour(inset), shade, vertex) for inset, shade in stops]
    return b"".join(map(_band, loops, loops[1:]))


def _vertices(points: list[complex], color: Color, vertex: Vertex) -> list[bytes]:
    return [vertex(point.real, point.imag, color) for point in points]


def _band(one: list[bytes], other: list[bytes]) -> bytes:
    return b"".join(
        one[i - 1] + one[i] + other[i] + one[i - 1] + other[i] + other[i - 1]
        for i in range(len(one))
    )
