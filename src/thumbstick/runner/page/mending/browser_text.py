"""Lines of text that the browser draws, so that any script or symbol shows."""

import json
import re
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Surface

from thumbstick.backends.browser import dom
from thumbstick.runner.page.mending import javascript
from thumbstick.runner.page.mending.font_sizes import SAMPLE, Proportions, simple_name

# What a browser that lacks a font shows in its place, by words in the font's name.
_KINDS = {
    "monospace": "mono|courier|consol|menlo|monaco|fixed|terminal",
    "sans-serif": "sans|gothic",
    "serif": "serif|times|roman|georgia|cambria|constantia|garamond|palatino|antiqua|bookman",
}


class Style(NamedTuple):
    """All that decides the shape of a line."""

    proportions: Proportions
    size: int
    bold: bool
    italic: bool

    @property
    def ascent(self) -> int:
        return ceil(self.proportions.ascent * self.size)

    @property
    def height(self) -> int:
        return ceil((self.proportions.ascent + self.proportions.descent) * self.size)


@lru_cache(maxsize=4096)
def width_of(text: str, style: Style) -> int:
    font, stretch = _font(style)
    return round(float(_pen().width(font, text)) * stretch)


@lru_cache(maxsize=128)
def line_of(text: str, style: Style, rgb: int, is_smooth: bool) -> Surface:
    """The surface is shared, so copy it before a game gets it."""
    line = Surface((width_of(text, style), style.height), pygame.SRCALPHA, 32)
    if line.width:
        font, stretch = _font(style)
        _pen().draw(
            font, text, stretch, style.ascent, rgb, is_smooth, line._pixels_address, *line.size
        )
    return line


@lru_cache(maxsize=256)
def _font(style: Style) -> tuple[str, float]:
    """Its description in CSS, and the factor that makes it as wide as on the author's computer."""
    proportions = style.proportions
    name = "mono" if proportions.is_monospace else simple_name(proportions.family)
    kind = next((kind for kind, words in _KINDS.items() if re.search(words, name)), "sans-serif")
    family = json.dumps(proportions.family, ensure_ascii=False)
    font = f"{'italic ' * style.italic}{'bold ' * style.bold}{style.size}px {family}, {kind}"
    wanted = (proportions.bold_width if style.bold else proportions.width) * style.size
    own = _pen().width(font, SAMPLE)
    return font, wanted / own if wanted and own else 1


@cache
def _pen() -> dom.Js:
    return javascript.run("fonts.js")
