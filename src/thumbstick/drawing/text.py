"""Measuring, translating and fitting the words that we draw."""

import re
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from unicodedata import bidirectional

from thumbstick.drawing.symbols import DIRECTION_OF, arrow
from thumbstick.drawing.theme import Palette, Theme, palette_of
from thumbstick.geometry import Point
from thumbstick.shapes import LEFT_SHARE, Align, Color, MeasureText, Shape, Text

Translate = Callable[[str], str | None]

MIN_SIZE = 11
ELLIPSIS = "…"

_RUNS = re.compile("[{0}]|[^{0}]+".format("".join(DIRECTION_OF)))
_SHORT_WORD = 10
_FIRST_WIDE = "\u2e80"  # From here on, letters are square and a line may break anywhere.
_WORDS = re.compile(rf" ?(?:[{_FIRST_WIDE}-\U0010ffff]|[^ {_FIRST_WIDE}-\U0010ffff]+)")
_EMS = {**dict.fromkeys(" .,:;'|!iljI", 0.36), **dict.fromkeys("mwMW@%…", 1.0)}


def estimate_width(text: str, size: float) -> float:
    """Wider than the usual sans-serif fonts, for when no backend measures."""
    return size * sum(
        _EMS.get(char) or (1.05 if char >= _FIRST_WIDE else 0.78 if char.isupper() else 0.64)
        for char in text
    )


def is_right_to_left(text: str) -> bool:
    """Whether it has any letter of a script such as Hebrew or Arabic."""
    return not text.isascii() and any(bidirectional(char) in ("R", "AL") for char in text)


class Lettering:
    """How our words look in one game: their language, their widths in its font, and its theme.

    Everything that draws shares one of these. It also fits text into a width, and makes its shapes.
    """

    def __init__(
        self, measure_text: MeasureText = estimate_width, theme: Theme | None = None
    ) -> None:
        self.measure_text = measure_text
        self.translator: Translate = str
        self.theme = theme or Theme()

    @property
    def palette(self) -> Palette:
        """The theme's colours. It is the same object until the theme changes."""
        return palette_of(self.theme)

    def translate(self, text: str) -> str:
        """The text in the game's language, or as it is if the game has no translation for it."""
        # gettext answers an empty text with its catalogue's header.
        translated = text and self.translator(text)
        return text if translated is None else str(translated)

    def measure(self, text: str, size: float) -> float:
        return sum(self._width(run, size) for run in _RUNS.findall(text))

    def fit(
        self, text: str, width: float, size: float, *, lines: int = 1
    ) -> tuple[tuple[str, ...], float]:
        """Lines and their size: the text shrinks, then wraps, then ends in an ellipsis."""
        text = " ".join(text.split())
        while self.measure(text, size) > width:
            if size <= MIN_SIZE:
                return self.wrap(text, width, size, lines), size
            size = max(size - 1, MIN_SIZE)
        return (text,), size

    def wrap(self, text: str, width: float, size: float, lines: int) -> tuple[str, ...]:
        """At most so many lines. The last ends in an ellipsis if what is left does not fit."""
        rest, done = " ".join(text.split()), list[str]()
        while len(done) + 1 < lines and self.measure(rest, size) > width:
            ends = list(accumulate(map(len, _WORDS.findall(rest))))
            count = bisect_right(ends, width, key=lambda end: self.measure(rest[:end], size))
            if not count:
                break
            done.append(rest[: ends[count - 1]])
            rest = rest[ends[count - 1] :].lstrip()
        return (*done, self._cut(rest, width, size))

    def hyphenate(self, word: str, width: float, size: float) -> tuple[str, ...]:
        """A short word in two halves, if they fit. A long word is better cut at its end."""
        middle = (len(word) + 1) // 2
        halves = word[:middle] + "-", word[middle:]
        fits = all(self.measure(half, size) <= width for half in halves)
        return halves if fits and word.isalpha() and len(word) <= _SHORT_WORD else ()

    def line(
        self, text: str, position: Point, size: float, color: Color, align: Align = "center"
    ) -> list[Shape]:
        """One line of text, with its arrows drawn as shapes."""
        if DIRECTION_OF.keys().isdisjoint(text):
            return [Text(text, position, size, color, align)] if text else []
        x, y = position
        x -= self.measure(text, size) * LEFT_SHARE[align]
        shapes: list[Shape] = []
        for run in _RUNS.findall(text):
            if run in DIRECTION_OF:
                shapes += arrow(DIRECTION_OF[run], (x + size / 2, y), size, color)
            else:
                shapes.append(Text(run, (x, y), size, color, "left"))
            x += self._width(run, size)
        return shapes

    def block(
        self,
        lines: tuple[str, ...],
        position: Point,
        size: float,
        leading: float,
        color: Color,
        align: Align = "center",
    ) -> list[Shape]:
        """Lines that are `leading` ems apart, centred vertically on `position`."""
        shapes: list[Shape] = []
        for number, line in enumerate(lines):
            y = position[1] + (number - (len(lines) - 1) / 2) * size * leading
            shapes += self.line(line, (position[0], y), size, color, align)
        return shapes

    def _width(self, run: str, size: float) -> float:
        return size if run in DIRECTION_OF else self.measure_text(run, size)

    def _cut(self, text: str, width: float, size: float) -> str:
        if self.measure(text, size) <= width:
            return text
        count = bisect_right(
            range(len(text)), width, key=lambda end: self.measure(text[:end] + ELLIPSIS, size)
        )
        return text[: count - 1].rstrip() + ELLIPSIS if count else ""
