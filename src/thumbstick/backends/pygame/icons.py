"""A hint as a key cap on a surface of its own, for `backend.icon`."""

from collections.abc import Iterable
from functools import lru_cache, partial
from math import ceil

import pygame
from pygame import Surface

from thumbstick import Controls, Hint, Theme, UsageError
from thumbstick.backends.pygame.fonts import FontSource, hashable, measure_text
from thumbstick.backends.pygame.painter import paint
from thumbstick.shapes import Box
from thumbstick.ui import key_caps

MAX_HEIGHT = 1024
_CAP_HEIGHT = 1.7  # in times the size of its text
_LEAST_TEXT = 11  # `key_caps` makes no smaller text, so a lower cap is painted scaled down


def icon(
    controls: Controls, action: str | Iterable[str], height: float, player: int, font: FontSource
) -> Surface:
    """The same surface while it would look the same. An empty hint gives one that has no width."""
    if not (isinstance(height, int | float) and 1 <= height <= MAX_HEIGHT):
        raise UsageError(f"an icon's height is from 1 to {MAX_HEIGHT} pixels, not {height!r}")
    return _icon(controls.hint(action, player), round(height), controls.theme, hashable(font))


@lru_cache(maxsize=256)
def _icon(hint: Hint, height: int, theme: Theme, font: FontSource) -> Surface:
    size = max(height / _CAP_HEIGHT, _LEAST_TEXT)
    room = 0, 0, size * 40, size * _CAP_HEIGHT + 1
    measure = partial(measure_text, font=font)
    shapes = key_caps([(hint, "")], room, measure_text=measure, size=size, theme=theme)
    scale = height / (size * _CAP_HEIGHT)
    width = shapes[0].rect.w if shapes and isinstance(shapes[0], Box) else 0
    surface = Surface((ceil(round(width * scale, 3)), height), pygame.SRCALPHA)
    paint(surface, shapes, scale=scale, font=font)
    return surface
