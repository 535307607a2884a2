"""Arrows and PlayStation symbols as shapes, since no font can be trusted to have them."""

from thumbstick.geometry import Point, Rect
from thumbstick.shapes import Box, Circle, Color, Polygon, Shape

ARROWS = {"up": "↑", "left": "←", "down": "↓", "right": "→"}
_SLANTED = {"↖": "up+left", "↗": "up+right", "↙": "down+left", "↘": "down+right"}
DIAGONALS = {frozenset(ways.split("+")): symbol for symbol, ways in _SLANTED.items()}
DIRECTION_OF = {symbol: direction for direction, symbol in ARROWS.items()} | _SLANTED

_TURNS = {"right": 1, "down": 1j, "left": -1, "up": -1j}
# An arrow that points right, in a square of side 1.
_HEAD = (0.44, 0.02 + 0.34j, 0.02 - 0.34j)
_SHAFT = (-0.42 - 0.085j, 0.02 - 0.085j, 0.02 + 0.085j, -0.42 + 0.085j)
_TRIANGLE = (-0.42j, 0.42 + 0.3j, -0.42 + 0.3j)
_LINE = 0.12


def arrow(direction: str, center: Point, size: float, color: Color) -> list[Shape]:
    """`direction` is one of the four, or two of them joined by "+"."""
    way = sum(_TURNS[each] for each in direction.split("+"))
    middle, turn = complex(*center), way / abs(way) * size
    return [polygon([middle + at * turn for at in part], color) for part in (_SHAFT, _HEAD)]


def playstation(name: str, center: Point, size: float, color: Color) -> list[Shape]:
    """`name` is "Cross", "Circle", "Square" or "Triangle"."""
    (x, y), width = center, size * _LINE
    if name == "Circle":
        return [Circle(center, size * 0.45, None, color, width)]
    if name == "Square":
        half = size * 0.39
        return [Box(Rect(x - half, y - half, 2 * half, 2 * half), None, color, width)]
    if name == "Cross":
        lines = [(-0.36 * (1 + way), 0.36 * (1 + way)) for way in (1j, -1j)]
    else:
        lines = list(zip(_TRIANGLE, _TRIANGLE[1:] + _TRIANGLE[:1], strict=True))
    ends = [[(x + at.real * size, y + at.imag * size) for at in line] for line in lines]
    return [stroke(a, b, width, color) for a, b in ends]


def stroke(a: Point, b: Point, width: float, color: Color) -> Polygon:
    """A straight line."""
    start, end = complex(*a), complex(*b)
    side = (end - start) / (abs(end - start) or 1) * width / 2 * 1j
    return polygon([start - side, end - side, end + side, start + side], color)


def polygon(corners: list[complex], color: Color) -> Polygon:
    return Polygon(tuple((corner.real, corner.imag) for corner in corners), color)
