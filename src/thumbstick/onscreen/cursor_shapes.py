"""What a gamepad's cursor looks like."""

from thumbstick.drawing.colors import BLACK, WHITE, with_alpha
from thumbstick.drawing.text import Lettering
from thumbstick.geometry import Point, Rect
from thumbstick.shapes import Circle, Shape, Text

_RADIUS = 13  # window points, in a game area that is up to 720 high
_SHADOW = with_alpha(BLACK, 220)


def cursor_shapes(
    position: complex, down: bool, number: int, area: Rect, lettering: Lettering
) -> list[Shape]:
    """A ring round a dot. Unlike an arrow it can still be seen in every corner of the window.

    Its black and white edges show on any game, whatever the accent is.
    """
    accent = with_alpha(lettering.palette.accent, 255)
    unit = max(min(area.w, area.h) / 720, 1.0)
    center, radius = (position.real, position.imag), _RADIUS * unit * (0.8 if down else 1)
    shapes: list[Shape] = [
        Circle(center, radius + 2.5 * unit, None, _SHADOW, 7.5 * unit),
        Circle(center, radius + unit, None, WHITE, 1.5 * unit),
        Circle(center, radius, with_alpha(accent, 150) if down else None, accent, 3.75 * unit),
        Circle(center, 3.25 * unit, _SHADOW, WHITE, unit),
    ]
    if number:
        # The number lies on the side that faces the middle, so it never leaves the game area.
        reach = (_RADIUS + 4) * unit
        x, y = area.center
        beside = (
            center[0] + (reach if center[0] <= x else -reach),
            center[1] + (reach if center[1] <= y else -reach),
        )
        shapes += player_badge(number, beside, 10 * unit, lettering)
    return shapes


def player_badge(number: int, center: Point, radius: float, lettering: Lettering) -> list[Shape]:
    """Says whose cursor or keyboard this is."""
    shades = lettering.palette.pressed
    return [
        Circle(center, radius, with_alpha(shades.fill, 255), _SHADOW, radius / 8),
        Text(str(number), center, radius * 1.25, shades.text),
    ]
