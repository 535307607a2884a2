"""Hints drawn as key caps."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from thumbstick.drawing import symbols
from thumbstick.drawing.colors import readable, with_alpha
from thumbstick.drawing.text import MIN_SIZE, Lettering
from thumbstick.drawing.theme import Theme, checked_theme
from thumbstick.errors import UsageError, unknown
from thumbstick.geometry import Point, Rect
from thumbstick.hints import Hint
from thumbstick.shapes import LEFT_SHARE, Align, Box, Color, MeasureText, Shape, Text

# In ems.
_HEIGHT = 1.7
_PADDING = 0.45
_SYMBOL = 0.95
_WORDS_GAP = 0.45
_ITEM_GAP = 1.2
_ROW_GAP = 0.4

_PLAYSTATION: dict[str, Color] = {
    "Cross": (134, 178, 255, 255),
    "Circle": (255, 125, 125, 255),
    "Square": (240, 150, 220, 255),
    "Triangle": (95, 220, 180, 255),
}
_ARROW = re.compile(f"([{''.join(symbols.DIRECTION_OF)}])")
_ARROW_OR_FACE = re.compile(f"([{''.join(symbols.DIRECTION_OF)}]|{'|'.join(_PLAYSTATION)})")


class _Run(NamedTuple):
    """A piece of a cap's text: plain letters, or one symbol that is drawn as shapes."""

    text: str
    width: float
    is_symbol: bool


class Cap:
    """One hint's cap, which shrinks, then ends in an ellipsis, to be no wider than `room`."""

    def __init__(
        self, hint: Hint, lettering: Lettering, size: float, room: float = math.inf
    ) -> None:
        self.height = size * _HEIGHT
        self._palette = lettering.palette
        self._round = hint.device == "pad"
        pattern = _ARROW_OR_FACE if hint.family in ("playstation", "psp") else _ARROW
        pieces = pattern.split(hint.text)
        self._set(pieces, lettering, size)
        if self.width > room:
            self._set(pieces, lettering, max(math.floor(size * room / self.width), MIN_SIZE))
        text = hint.text
        while self.width > room and text:
            text = text[: min(len(text) - 1, int(len(text) * room / self.width))].rstrip()
            self._set(pattern.split(text + "…"), lettering, MIN_SIZE)

    def _set(self, pieces: list[str], lettering: Lettering, size: float) -> None:
        self._size = size
        # re.split puts what it split on at the odd places.
        self._runs = [
            _Run(piece, size * _SYMBOL if n % 2 else lettering.measure(piece, size), n % 2 == 1)
            for n, piece in enumerate(pieces)
            if piece
        ]
        self._inside = sum(run.width for run in self._runs)
        lone = len(self._runs) == 1 and (self._runs[0].is_symbol or len(self._runs[0].text) == 1)
        self.width = max(self._inside + (0 if lone else 2 * _PADDING * size), self.height)

    def shapes(self, left: float, middle: float) -> list[Shape]:
        rect = Rect(left, middle - self.height / 2, self.width, self.height)
        colors, unit = self._palette.panel, self.height / 40
        radius = self._palette.pill(self.height, unit if self._round else unit / 2.5)
        face = with_alpha(colors.fill, 255)
        shapes: list[Shape] = [Box(rect, face, colors.rim, max(1, self.height / 20), radius)]
        x = left + (self.width - self._inside) / 2
        for run in self._runs:
            shapes += self._draw(run, (x + run.width / 2, middle))
            x += run.width
        return shapes

    def _draw(self, run: _Run, center: Point) -> list[Shape]:
        face, ink = self._palette.panel.fill, self._palette.panel.text
        if not run.is_symbol:
            return [Text(run.text, center, self._size, ink)]
        if run.text in symbols.DIRECTION_OF:
            return symbols.arrow(symbols.DIRECTION_OF[run.text], center, self._size * 0.8, ink)
        ink = readable(_PLAYSTATION[run.text], with_alpha(face, 255), 3)
        return symbols.playstation(run.text, center, self._size * 0.85, ink)


class _Item:
    """A cap and its words, together no wider than `room`."""

    def __init__(
        self, hint: Hint, words: str, lettering: Lettering, size: float, room: float
    ) -> None:
        self._lettering = lettering
        self._cap = Cap(hint, lettering, size, room)
        self._indent = self._cap.width + size * _WORDS_GAP
        self.width = self._cap.width
        self._words, self._size = "", size
        if words and words.casefold() != hint.text.casefold() and room - self._indent >= 2 * size:
            (self._words,), self._size = lettering.fit(words, room - self._indent, size)
            self.width = self._indent + lettering.measure(self._words, self._size)

    def shapes(self, left: float, middle: float, cap_at_right: bool) -> list[Shape]:
        cap_left = left + self.width - self._cap.width if cap_at_right else left
        shapes = self._cap.shapes(cap_left, middle)
        if self._words:
            position = left if cap_at_right else left + self._indent, middle
            ink = self._lettering.palette.panel.text
            shapes += self._lettering.line(self._words, position, self._size, ink, "left")
        return shapes


def key_caps(
    items: Iterable[tuple[Hint, str]],
    room: tuple[float, float, float, float],
    *,
    measure_text: MeasureText,
    size: float = 14,
    align: Align = "left",
    theme: Theme | None = None,
) -> tuple[Shape, ...]:
    """Shapes that show hints as key caps, each with its words, for a backend to paint.

    `items` are pairs such as `(controls.hint("jump"), "jump")`. They go in rows from the top of
    `room`, which is (x, y, w, h), and `align` is "left", "center" or "right". `size` is the text's
    size. If they do not fit they shrink, though not below 11, and then the last are left out. So is
    a pair whose hint is empty.

    `measure_text` is `controls.measure_text`. Pass `controls.theme` as `theme` to draw the caps in
    the game's colours.
    """
    if align not in LEFT_SHARE:
        raise UsageError(unknown("align", align, LEFT_SHARE))
    if not 0 < size < math.inf:
        raise UsageError(f"size must be a number above 0, not {size!r}")
    lettering = Lettering(measure_text, None if theme is None else checked_theme(theme))
    return lay_out(items, Rect(*room), lettering, size, align)


def lay_out(
    items: Iterable[tuple[Hint, str]],
    room: Rect,
    lettering: Lettering,
    size: float,
    align: Align,
    right_to_left: bool = False,
) -> tuple[Shape, ...]:
    """`key_caps` without its checks. `right_to_left` starts each row, and each pair, there."""
    pairs = [(hint, words) for hint, words in items if hint.text]
    size = max(min(size, room.h / _HEIGHT), MIN_SIZE)
    while True:
        rows = _wrap([_Item(*pair, lettering, size, room.w) for pair in pairs], room.w, size)
        fitting = int((room.h / size + _ROW_GAP) / (_HEIGHT + _ROW_GAP) + 1e-9)
        if len(rows) <= fitting or size == MIN_SIZE:
            break
        size = max(math.floor(size * 0.93), MIN_SIZE)
    shapes: list[Shape] = []
    for number, row in enumerate(rows[: max(fitting, 0)]):
        x = room.x + (room.w - _width(row, size)) * LEFT_SHARE[align]
        middle = room.y + size * (_HEIGHT / 2 + number * (_HEIGHT + _ROW_GAP))
        for item in reversed(row) if right_to_left else row:
            shapes += item.shapes(x, middle, right_to_left)
            x += item.width + size * _ITEM_GAP
    return tuple(shapes)


def _wrap(items: list[_Item], width: float, size: float) -> list[list[_Item]]:
    rows: list[list[_Item]] = []
    for item in items:
        if rows and _width([*rows[-1], item], size) <= width:
            rows[-1].append(item)
        elif item.width <= width + 1e-9:
            rows.append([item])
    return rows


def _width(row: list[_Item], size: float) -> float:
    return sum(item.width for item in row) + (len(row) - 1) * size * _ITEM_GAP
