"""Where the parts of a page lie, in window points."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from thumbstick.drawing.text import ELLIPSIS, Lettering
from thumbstick.geometry import Point, Rect, shrink
from thumbstick.menu.rows import Page, Row, Slider
from thumbstick.menu.view.mirror import mirrored_point

LINE = 1.3  # the height of a line of text, in times its size
# These are in units. A unit is one point, and grows once the window is larger than 720 both ways.
TARGET = 44  # the least height and width of anything that a finger has to hit
GAP = 4
_PANEL = (520, 680)  # its largest width and height
_NARROW = 400
_LEGIBLE = 34
_PROSE_SIZES = {"note": 15, "warning": 15, "prompt": 22}
_PROSE_LINES = 6


def unit_for(room: Rect) -> float:
    return max(min(room.w, room.h) / 720, 1)


class Cell(NamedTuple):
    """What can be selected: column 0 is the row itself, and the others are its buttons."""

    row: int
    column: int


class Layout:
    """The rectangles of one page inside `room`.

    `hints` says whether to leave space for them at the foot, and `back` is the word on the Back
    button, if there is one. The rectangles are always those of a page that is read from left to
    right. With `right_to_left` the page is drawn mirrored, and `unmirror` brings a point back.
    """

    def __init__(
        self,
        page: Page,
        room: Rect,
        lettering: Lettering,
        *,
        hints: bool,
        back: str,
        right_to_left: bool,
    ) -> None:
        self.page = page
        self.right_to_left = right_to_left
        self.unit = unit = unit_for(room)
        self.narrow = room.w < _NARROW * unit
        tight = self.narrow or room.h < 400 * unit
        margin, pad = (4 * unit, 10 * unit) if tight else (16 * unit, 20 * unit)
        room = shrink(room, (margin, margin, margin, margin))
        width = min(room.w, _PANEL[0] * unit)
        inner = max(width - 2 * pad, 1)

        # A picture leaves room for the header, the hints and two notes, unless it would be tiny.
        height_left = max(room.h - 215 * unit, min(room.h - 115 * unit, 170 * unit), 1)
        self._picture = min(inner, height_left, 340 * unit)
        self.prose = {
            index: _wrapped(row, inner - 8 * unit, unit, lettering)
            for index, row in enumerate(page.rows)
            if row.kind in _PROSE_SIZES
        }
        heights = (self._height(index, row) + GAP * unit for index, row in enumerate(page.rows))
        self._tops = list(accumulate(heights, initial=0.0))
        self.length = self._tops[-1] - GAP * unit

        header = (48 if room.h < 240 * unit else 60 if tight else 72) * unit
        # A window that is too low for both rows and hints has no hints.
        caps = 24 * unit if hints and room.h >= 260 * unit else 0
        footer = caps + (1.7 * pad if caps else pad)
        height = min(room.h, _PANEL[1] * unit, header + self.length + footer)
        x, y = room.center[0] - width / 2, room.center[1] - height / 2
        self.panel = Rect(x, y, width, height)
        self.list = Rect(x + pad, y + header, inner, max(height - header - footer, 0))
        self.gutter = Rect(x + pad + inner, self.list.y, pad, self.list.h)
        self.footer = Rect(x + pad, y + height - footer + pad * 0.9, inner, caps)
        self.overflow = max(round(self.length - self.list.h, 3), 0)

        back_width = 0.0
        if back:
            needed = min(lettering.measure(back, 14 * unit) + 20 * unit, inner / 3)
            back_width = max((68 if self.narrow else 88) * unit, needed)
        top = y + (header - TARGET * unit) / 2
        self.title = Rect(x + pad + 4 * unit, top, inner - back_width - 10 * unit, TARGET * unit)
        self.back = Rect(x + pad + inner - back_width, top, back_width, TARGET * unit)

    def row(self, index: int, scroll: float) -> Rect:
        top, bottom = self._tops[index], self._tops[index + 1] - GAP * self.unit
        return Rect(self.list.x, self.list.y + top - scroll, self.list.w, bottom - top)

    def cells(self, index: int, scroll: float) -> list[Rect]:
        """The row's own part, then its buttons."""
        x, y, w, h = self.row(index, scroll)
        count, gap = len(self.page.rows[index].buttons), GAP * self.unit
        each = max(w * 0.15, TARGET * self.unit) + gap
        own = w - count * each
        buttons = (Rect(x + own + n * each + gap, y, each - gap, h) for n in range(count))
        return [Rect(x, y, own, h), *buttons]

    def track(self, index: int, scroll: float) -> Rect:
        """Where a slider takes the pointer. Its knob travels this width, along the middle."""
        x, y, w, h = self.row(index, scroll)
        slider, unit = self.page.rows[index].value, self.unit
        beside = h - 12 * unit if isinstance(slider, Slider) and slider.shows_sticks else 0
        return Rect(x + 20 * unit, y + h - TARGET * unit, w - 40 * unit - beside, TARGET * unit)

    def in_view(self, scroll: float) -> range:
        """The indexes of the rows of which any part shows."""
        first = bisect_right(self._tops, scroll) - 1
        return range(
            first, min(bisect_right(self._tops, scroll + self.list.h), len(self.page.rows))
        )

    def shown(self, index: int, scroll: float) -> Rect:
        """The part of a row that is inside the list's edges."""
        x, y, w, h = self.row(index, scroll)
        top = max(y, self.list.y)
        return Rect(x, top, w, min(y + h, self.list.y + self.list.h) - top)

    def legible(self, index: int, scroll: float) -> bool:
        """Whether enough of a row shows for a line of its words."""
        return self.shown(index, scroll).h >= _LEGIBLE * self.unit

    def whole(self, index: int, scroll: float) -> bool:
        return self.shown(index, scroll).h >= self.row(index, scroll).h - 0.01

    def unmirror(self, point: Point) -> Point:
        """A point of the window, as these rectangles have it."""
        return mirrored_point(point, self.panel.center[0]) if self.right_to_left else point

    def on_back(self, point: Point) -> bool:
        return self.back.contains(self.unmirror(point))

    def cell_at(self, point: Point, scroll: float) -> Cell | None:
        point = self.unmirror(point)
        if self.list.contains(point):
            for index in self.in_view(scroll):
                for column, cell in enumerate(self.cells(index, scroll)):
                    if cell.contains(point) and self.page.rows[index].selectable:
                        return Cell(index, column)
        return None

    def clamp(self, scroll: float) -> float:
        return min(max(scroll, 0), self.overflow)

    def reveal(self, index: int, scroll: float) -> float:
        """The nearest scroll that shows a row, with its heading and its neighbours if they fit."""
        first = index
        while first and not self.page.rows[first - 1].selectable:
            first -= 1
        top, bottom = self._tops[index], self._tops[index + 1] - GAP * self.unit
        peek = (TARGET + GAP) * self.unit
        scroll = min(max(scroll, bottom + peek - self.list.h), self._tops[first], top - peek)
        return self.clamp(min(max(scroll, bottom - self.list.h), top))

    def _height(self, index: int, row: Row) -> float:
        if index in self.prose:
            lines, size = self.prose[index]
            return len(lines) * size * LINE + (24 if row.kind == "prompt" else 14) * self.unit
        if row.kind == "picture":
            return self._picture
        if isinstance(row.value, Slider):
            return (84 if row.value.shows_sticks else 66) * self.unit
        return (28 if row.kind == "heading" else 56 if row.detail else TARGET) * self.unit


def _wrapped(
    row: Row, width: float, unit: float, lettering: Lettering
) -> tuple[tuple[str, ...], float]:
    """Prose wraps at its own size, where a label would first shrink."""
    size = _PROSE_SIZES[row.kind] * unit
    lines = lettering.wrap(row.label, width, size, _PROSE_LINES)
    if lines[-1].endswith(ELLIPSIS):
        return lettering.fit(row.label, width, size, lines=_PROSE_LINES)
    return lines, size
