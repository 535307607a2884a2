"""Small sums on rectangles that the steps of the layout share."""

from collections.abc import Iterable

from thumbstick.geometry import Point, Rect


def square(center: Point, side: float) -> Rect:
    return Rect(center[0] - side / 2, center[1] - side / 2, side, side)


def grown(rect: Rect, by: float) -> Rect:
    x, y, w, h = rect
    return Rect(x - by, y - by, max(w + by + by, 0), max(h + by + by, 0))


def mirrored(rect: Rect, about: float | None) -> Rect:
    """`about` is the x of the mirror, or None to leave the rectangle where it is."""
    return rect if about is None else Rect(2 * about - rect.x - rect.w, rect.y, rect.w, rect.h)


def moved_inside(rect: Rect, area: Rect) -> Rect:
    x = max(min(rect.x, area.x + area.w - rect.w), area.x)
    y = max(min(rect.y, area.y + area.h - rect.h), area.y)
    return Rect(x, y, rect.w, rect.h)


def overlapped(rect: Rect, others: Iterable[Rect]) -> Rect | None:
    """The first of the others that overlaps `rect`. Edges that only meet do not count."""
    left, top, width, height = rect
    right, bottom = left + width, top + height
    for other in others:
        x, y, w, h = other
        if left < x + w and x < right and top < y + h and y < bottom:
            return other
    return None
