"""What a backend paints: four plain values, in window points with the origin top left."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from thumbstick.geometry import Point, Rect, Size

__all__ = ["LEFT_SHARE", "Box", "Circle", "Color", "Point", "Polygon", "Shape", "Size", "Text"]

Color = tuple[int, int, int, int]
"""Red, green, blue and alpha, each from 0 to 255."""
MeasureText = Callable[[str, float], float]
Align = Literal["left", "center", "right"]
LEFT_SHARE = {"left": 0.0, "center": 0.5, "right": 1.0}
"""For each `align`, how much of a text's width lies to the left of its position."""


@dataclass(frozen=True, slots=True)
class Circle:
    """A disc, a ring or both, at `center` and with `radius`.

    `fill` and `outline` are colours as (red, green, blue, alpha) from 0 to 255, or None for none.
    The outline is `outline_width` wide, and lies inside the radius.
    """

    center: Point
    radius: float
    fill: Color | None = None
    outline: Color | None = None
    outline_width: float = 2


@dataclass(frozen=True, slots=True)
class Box:
    """The rectangle `rect`, with its corners rounded by `radius`.

    `fill` and `outline` are colours as (red, green, blue, alpha) from 0 to 255, or None for none.
    The outline is `outline_width` wide, and lies inside the rectangle.
    """

    rect: Rect
    fill: Color | None = None
    outline: Color | None = None
    outline_width: float = 2
    radius: float = 0


@dataclass(frozen=True, slots=True)
class Polygon:
    """A convex polygon with its corners at `points`, in the colour `fill`."""

    points: tuple[Point, ...]
    fill: Color


@dataclass(frozen=True, slots=True)
class Text:
    """One line of plain `text` in `color`, `size` points to the em.

    It is centred vertically on `position`. `align` says which part of it lies there: "left",
    "center" or "right".
    """

    text: str
    position: Point
    size: float
    color: Color
    align: Align = "center"


Shape = Circle | Box | Polygon | Text
"""Any one thing that a backend can paint."""
