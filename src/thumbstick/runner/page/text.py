"""The game's `font=` in a page, where the browser paints the widgets and the menu."""

from functools import lru_cache, partial
from pathlib import Path

import pygame

from thumbstick.backends.browser import dom, painting
from thumbstick.backends.pygame import fonts
from thumbstick.backends.pygame.stamps import Rgb
from thumbstick.geometry import Rect
from thumbstick.shapes import LEFT_SHARE, Text


def use_font(font: fonts.FontSource) -> painting.TextImage | None:
    """The page writes in the same font as `paint`, so `controls.measure_text` is right for both.

    The browser loads a font file itself, and then this gives None. For a `Font` or a function,
    pygame draws each line, and this gives the function that hands it to the browser.
    """
    fonts.check_font(font)
    if font is not None and not isinstance(font, str | Path):
        return partial(_text_image, fonts.hashable(font))
    file = font or Path(pygame.__file__).with_name(pygame.font.get_default_font())
    dom.window().thumbstickPage.useFont(str(file))
    painting.measure_text.cache_clear()
    return None


def _text_image(font: fonts.FontSource, text: Text) -> tuple[dom.Js, Rect]:
    density = 1 if callable(font) else dom.window().devicePixelRatio
    canvas, (_, top, width, height) = _line(text.text, text.size, density, text.color[:3], font)
    x = round(text.position[0] * density - width * LEFT_SHARE[text.align])
    y = round(text.position[1] * density) + top
    return canvas, Rect(x / density, y / density, width / density, height / density)


@lru_cache(maxsize=256)
def _line(
    text: str, size: float, density: float, rgb: Rgb, font: fonts.FontSource
) -> tuple[dom.Js, Rect]:
    """A canvas with one line, and its pixels' rectangle around the middle of its left end."""
    image, x, y = fonts.line_of_text(text, size, density, rgb, font)
    width, height = image.get_size()
    rgba = pygame.image.tobytes(image, "RGBA") if width and height else b""
    return dom.script().canvasOf(dom.ffi().to_js(rgba), width, height), Rect(x, y, width, height)
