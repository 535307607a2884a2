"""Points, rectangles, and the step from window points to game pixels."""

from math import fmod
from typing import NamedTuple

Point = tuple[float, float]
"""An (x, y)."""
Size = tuple[float, float]
"""A (width, height)."""
Insets = tuple[float, float, float, float]  # top, right, bottom, left

ZERO: Point = (0.0, 0.0)
"""The point (0, 0)."""
# Games see analog values in steps of 1/STEPS, which a replay can store exactly.
STEPS = 1024
STEP = 1 / STEPS


def quantize(value: float) -> float:
    """Cut toward zero. This is exact, and never gives -0.0."""
    return value - fmod(value, STEP)


def pixel_at(point: Point, size: Size) -> tuple[int, int]:
    """The pixel of a picture of this size that is nearest to a point, which may lie outside."""
    return int(max(min(point[0], size[0] - 1), 0)), int(max(min(point[1], size[1] - 1), 0))


class Rect(NamedTuple):
    """A rectangle with a corner at `x` and `y`, the width `w` and the height `h`."""

    x: float
    y: float
    w: float
    h: float

    @property
    def center(self) -> Point:
        """Its middle, as (x, y)."""
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, point: Point) -> bool:
        """Whether `point`, which is (x, y), lies inside."""
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h


def shrink(rect: Rect, insets: Insets) -> Rect:
    top, right, bottom, left = insets
    width, height = max(rect.w - left - right, 0), max(rect.h - top - bottom, 0)
    return Rect(rect.x + left, rect.y + top, width, height)


def fit(size: Size, room: Rect) -> Rect:
    """The largest rectangle of the shape of `size`, centred in `room`."""
    width = min(room.w, room.h * size[0] / size[1])
    height = min(room.h, room.w * size[1] / size[0])
    return Rect(room.x + (room.w - width) / 2, room.y + (room.h - height) / 2, width, height)


class Screen(NamedTuple):
    """The size of the `window` in points, of the `game` in pixels, and the `insets` of a notch."""

    window: Size
    game: Size
    insets: Insets = (0, 0, 0, 0)

    @property
    def whole(self) -> Rect:
        """All of the window."""
        return Rect(0, 0, *self.window)

    @property
    def safe(self) -> Rect:
        """The window without its insets."""
        return shrink(self.whole, self.insets)


class Space(NamedTuple):
    """Where game pixels lie in the window. The default is the window's own points."""

    origin: Point = ZERO
    scale: Point = (1.0, 1.0)

    @classmethod
    def of(cls, viewport: Rect, game: Size, y_up: bool) -> "Space":
        x, y, w, h = viewport
        across, down = game[0] / (w or 1), game[1] / (h or 1)
        return cls((x, y + h), (across, -down)) if y_up else cls((x, y), (across, down))

    def point(self, point: Point) -> Point:
        return self.vector((point[0] - self.origin[0], point[1] - self.origin[1]))

    def vector(self, vector: Point) -> Point:
        return quantize(vector[0] * self.scale[0]), quantize(vector[1] * self.scale[1])
