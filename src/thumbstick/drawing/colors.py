"""Reading colours, mixing them, and telling whether one can be read on another."""

import re
from collections.abc import Sequence

from thumbstick.errors import UsageError
from thumbstick.shapes import Color

ColorLike = str | Sequence[int]

BLACK: Color = (0, 0, 0, 255)
WHITE: Color = (255, 255, 255, 255)
# The least contrast that the Web Content Accessibility Guidelines accept for text.
READABLE = 4.5

# How much light each of a channel's 256 levels gives on an sRGB screen.
_LINEAR = [n / 255 / 12.92 if n <= 10 else ((n / 255 + 0.055) / 1.055) ** 2.4 for n in range(256)]
_HEX = re.compile(r"#(?:[0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)


def parse_color(color: ColorLike, name: str = "a colour") -> Color:
    """From "#rgb", "#rrggbb", "#rrggbbaa", or three or four numbers from 0 to 255."""
    if isinstance(color, str):
        if not _HEX.fullmatch(color):
            raise UsageError(f'{name} must be "#rgb", "#rrggbb" or "#rrggbbaa", not {color[:40]!r}')
        digits = color[1:] if len(color) > 4 else "".join(digit * 2 for digit in color[1:])
        parts = bytes.fromhex(digits)
    else:
        try:
            parts = bytes(tuple(color))
        except (TypeError, ValueError):
            parts = b""
        if len(parts) not in (3, 4):
            raise UsageError(
                f'{name} must be like "#rrggbb", or 3 or 4 whole numbers from 0 to 255, '
                f"not {color!r:.40}"
            )
    return parts[0], parts[1], parts[2], parts[3] if len(parts) == 4 else 255


def with_alpha(color: Color, alpha: float) -> Color:
    """The same colour with another opacity, from 0 to 255."""
    return color[0], color[1], color[2], round(alpha)


def mix(one: Color, other: Color, share: float) -> Color:
    """`one`, moved this share of the way to `other`. It keeps its own opacity."""
    red, green, blue, alpha = one
    return (
        round(red + (other[0] - red) * share),
        round(green + (other[1] - green) * share),
        round(blue + (other[2] - blue) * share),
        alpha,
    )


def over(top: Color, bottom: Color) -> Color:
    """What is seen where `top`, which may be translucent, is painted on the solid `bottom`."""
    return top if top[3] == 255 else mix(bottom, top, top[3] / 255)


def contrast(ink: Color, ground: Color) -> float:
    """The contrast of `ink` on the solid `ground`, from 1 for none to 21 for black on white."""
    darker, lighter = sorted((_luminance(over(ink, ground)), _luminance(ground)))
    return (lighter + 0.05) / (darker + 0.05)


def is_light(color: Color) -> bool:
    """Whether black is easier to read on it than white."""
    return contrast(BLACK, color) > contrast(WHITE, color)


def are_opposite_hues(one: Color, other: Color) -> bool:
    """Whether both are colourful and would mix to mud, as blue and yellow do."""
    a, b = ([part - sum(color[:3]) / 3 for part in color[:3]] for color in (one, other))
    return sum(x * y for x, y in zip(a, b, strict=True)) < -2000


def readable(ink: Color, ground: Color, least: float = READABLE) -> Color:
    """`ink`, made just enough darker or lighter to have this contrast on `ground`."""
    # One of black and white has a contrast of at least 4.58 on any colour.
    limit, ink = BLACK if is_light(ground) else WHITE, with_alpha(ink, 255)
    shades = (mix(ink, limit, step / 20) for step in range(20))
    return next((shade for shade in shades if contrast(shade, ground) >= least), limit)


def _luminance(color: Color) -> float:
    """How bright it looks, from 0 to 1."""
    return 0.2126 * _LINEAR[color[0]] + 0.7152 * _LINEAR[color[1]] + 0.0722 * _LINEAR[color[2]]
