"""Each kind of row as shapes."""

import math
from collections.abc import Callable, Iterator
from itertools import chain

from thumbstick.document.model import Binding
from thumbstick.drawing.text import MIN_SIZE, Lettering
from thumbstick.geometry import Rect, shrink
from thumbstick.hints import Hint
from thumbstick.input.names import Device
from thumbstick.menu.rows import ButtonMap, Caps, Radio, Row, Slider
from thumbstick.menu.view import colors, icons
from thumbstick.menu.view.appearance import Appearance
from thumbstick.menu.view.layout import LINE, Cell
from thumbstick.shapes import LEFT_SHARE, Align, Box, Circle, Color, Shape, Text
from thumbstick.ui.key_caps import Cap

NameBinding = Callable[[Binding, Device], Hint]
# Shapes at the right end of a row, and the width that they take.
Tail = tuple[list[Shape], float]


class RowPainter:
    """Sizes are given to it in units, and rectangles in points."""

    def __init__(self, appearance: Appearance, lettering: Lettering, name: NameBinding) -> None:
        self._appearance = appearance
        self._layout = appearance.layout
        self._unit = appearance.layout.unit
        self._lettering = lettering
        self._name = name
        self._size = 16 if appearance.layout.narrow else 17

    def words(
        self, text: str, room: Rect, size: float, color: Color, align: Align = "left"
    ) -> Iterator[Shape]:
        """Text that stays inside `room`, on two lines if it must and there is height."""
        if not text or room.w < MIN_SIZE:
            return
        least = MIN_SIZE * self._unit
        most = 2 if room.h >= 2 * LINE * least else 1
        lines, size = self._lettering.fit(text, room.w, size * self._unit, lines=most)
        if size < least:  # in a large window, 11 points is tiny
            lines, size = self._lettering.wrap(text, room.w, least, most), least
        x = room.x + room.w * LEFT_SHARE[align]
        yield from self._lettering.block(lines, (x, room.center[1]), size, LINE, color, align)

    def row(self, index: int) -> Iterator[Shape]:
        """Shapes cannot be clipped, so a row at the list's edge has only those that fit."""
        layout, scroll = self._layout, self._appearance.scroll
        row, shown = layout.page.rows[index], layout.shown(index, scroll)
        cells = layout.cells(index, scroll)
        if index in layout.prose:
            contents = self._prose(index, cells[0])
        elif row.kind == "heading":
            room = shrink(cells[0], (6 * self._unit, 0, 0, 4 * self._unit))
            contents = self.words(row.label, room, 13, colors.ACCENT)
        else:
            for column, cell in enumerate(cells):
                if shown.h >= 4 * self._unit and (not column or row.presses[column]):
                    yield self._card(cell._replace(y=shown.y, h=shown.h), Cell(index, column))
            if not layout.legible(index, scroll):
                return
            contents = chain(self._contents(index, row, cells[0]), self._buttons(row, cells[1:]))
        for shape in contents:
            top, bottom = _span(shape)
            if shown.y - 0.01 <= top and bottom <= shown.y + shown.h + 0.01:
                yield shape

    def _card(self, rect: Rect, spot: Cell) -> Box:
        radius = min(8 * self._unit, rect.h / 2)
        if spot == self._appearance.selected:
            return Box(rect, colors.SELECTED, colors.ACCENT, 2 * self._unit, radius)
        legible = self._layout.legible(spot.row, self._appearance.scroll)
        return Box(rect, colors.ROW if legible else colors.FADED, radius=radius)

    def _buttons(self, row: Row, cells: list[Rect]) -> Iterator[Shape]:
        for button, cell in zip(row.buttons, cells, strict=True):
            room = shrink(cell, (6 * self._unit, 5 * self._unit, 6 * self._unit, 5 * self._unit))
            size = 13 if self._layout.narrow else 14
            yield from self.words(button.label, room, size, colors.INK, "center")

    def _prose(self, index: int, rect: Rect) -> Iterator[Shape]:
        rows = self._layout.page.rows
        lines, size = self._layout.prose[index]
        color = colors.ACCENT if rows[index].kind == "call" else colors.PROSE
        align: Align = "center" if rows[0].kind == "call" else "left"
        x = rect.center[0] if align == "center" else rect.x + 4 * self._unit
        middle = rect.center[1] - 4 * self._unit
        yield from self._lettering.block(lines, (x, middle), size, LINE, color, align)

    def _contents(self, index: int, row: Row, rect: Rect) -> Iterator[Shape]:
        unit = self._unit
        side = (10 if self._layout.narrow else 14) * unit
        room = shrink(rect, (6 * unit, side, 6 * unit, side))
        if isinstance(row.value, Slider):
            yield from self._slider(index, row.label, row.value, room)
            return
        if row.kind == "link":
            yield from icons.chevron(self._end(room, 5.7, 10))
            room = shrink(room, (0, 16 * unit, 0, 0))
        shapes, taken = self._tail(row, room)
        yield from shapes
        room = shrink(room, (0, taken + 8 * unit if taken else 0, 0, 0))
        if row.detail:
            yield from self.words(row.detail, shrink(room, (24 * unit, 0, 0, 0)), 13, colors.QUIET)
            room = room._replace(h=25 * unit)
        color = colors.DANGER if row.kind == "danger" else colors.INK
        yield from self.words(row.label, room, self._size, color)

    def _tail(self, row: Row, room: Rect) -> Tail:
        value, unit = row.value, self._unit
        # A value has what its label leaves, and at least half.
        label = self._lettering.measure(row.label, self._size * unit) + 8 * unit if row.label else 0
        most = max(room.w - label, room.w / 2)
        if isinstance(value, bool):
            return list(icons.switch(value, self._end(room, 42, 24))), 42 * unit
        if isinstance(value, Radio):
            return list(icons.radio(value.chosen, self._end(room, 20, 20))), 20 * unit
        if isinstance(value, ButtonMap):
            return list(icons.button_map(value, self._end(room, 44, 28))), 44 * unit
        if isinstance(value, Caps):
            return self._caps(value, room, most, at_left=not row.label)
        if isinstance(value, str):
            width = min(self._lettering.measure(value, 15 * unit) + 1, most)
            room = shrink(room, (0, 0, 0, room.w - width))
            return list(self.words(value, room, 15, colors.QUIET, "right")), width
        return [], 0

    def _caps(self, value: Caps, room: Rect, most: float, *, at_left: bool) -> Tail:
        """As many as fit, then a count of the rest."""
        unit, middle, right = self._unit, room.center[1], room.x + room.w
        if not value.bindings:
            return [Box(self._end(room, 12, 2), colors.GROOVE)], 12 * unit
        size, gap = 14 * unit, 5 * unit
        count = self._lettering.measure(f"+{len(value.bindings)}", size) + 1
        caps: list[Cap] = []
        width = 0.0
        for number, binding in enumerate(value.bindings, 1):
            spare = most - width - (count + gap if number < len(value.bindings) else 0)
            hint = self._name(binding, value.device)
            cap = Cap(hint, self._lettering, size, math.inf if caps else spare)
            if caps and cap.width > spare:
                break
            caps.append(cap)
            width += cap.width + gap
        rest = len(value.bindings) - len(caps)
        width += count if rest else -gap
        shapes: list[Shape] = []
        x = room.x if at_left else right - width
        for cap in caps:
            shapes += cap.shapes(x, middle)
            x += cap.width + gap
        if rest:
            shapes += self._lettering.line(f"+{rest}", (x, middle), size, colors.QUIET, "left")
        return shapes, width

    def _end(self, room: Rect, width: float, height: float) -> Rect:
        """A rectangle of this size at the right end of `room`."""
        width, height = width * self._unit, height * self._unit
        return Rect(room.x + room.w - width, room.center[1] - height / 2, width, height)

    def _slider(self, index: int, label: str, slider: Slider, room: Rect) -> Iterator[Shape]:
        unit, sticks = self._unit, self._appearance.sticks
        track = self._layout.track(index, self._appearance.scroll)
        if slider.shows_sticks and sticks:
            dial, shown = (
                self._end(room, 64, 64),
                self._layout.shown(index, self._appearance.scroll),
            )
            if shown.y <= dial.y and dial.y + dial.h <= shown.y + shown.h:  # no dots without it
                yield from icons.sticks(sticks, dial)
            room = shrink(room, (6 * unit, room.h, 0, 0))
        room = room._replace(h=(30 if slider.shows_sticks else 26) * unit)
        shapes, taken = self._tail(Row(label, value=slider.text), room)
        yield from shapes
        yield from self.words(
            label, shrink(room, (0, taken + 8 * unit, 0, 0)), self._size, colors.INK
        )
        knob = track.x + track.w * slider.share, track.center[1] + 2 * unit
        groove = Rect(room.x, knob[1] - 3 * unit, room.w, 6 * unit)
        yield Box(groove, colors.GROOVE, radius=3 * unit)
        yield Box(groove._replace(w=max(knob[0] - room.x, 0)), colors.ACCENT, radius=3 * unit)
        yield Circle(knob, 10 * unit, colors.INK)


def _span(shape: Shape) -> tuple[float, float]:
    """Its top and bottom."""
    if isinstance(shape, Box):
        return shape.rect.y, shape.rect.y + shape.rect.h
    if isinstance(shape, Circle):
        return shape.center[1] - shape.radius, shape.center[1] + shape.radius
    if isinstance(shape, Text):
        return shape.position[1] - shape.size * 0.6, shape.position[1] + shape.size * 0.6
    return min(y for _, y in shape.points), max(y for _, y in shape.points)
