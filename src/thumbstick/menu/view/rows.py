"""Each kind of row as shapes."""

import math
from collections.abc import Callable, Iterator
from itertools import chain

from thumbstick.binding.model import Binding
from thumbstick.drawing.colors import with_alpha
from thumbstick.drawing.text import Lettering
from thumbstick.drawing.theme import Shades
from thumbstick.geometry import Rect, shrink
from thumbstick.hints import Hint
from thumbstick.input.names import Device
from thumbstick.menu.rows import Bindings, ButtonMap, QrCode, Radio, Row, Slider
from thumbstick.menu.view.appearance import Appearance
from thumbstick.menu.view.icons import Icons, qr_code
from thumbstick.menu.view.layout import Cell
from thumbstick.menu.view.words import Writer
from thumbstick.shapes import Align, Box, Circle, Shape, Text
from thumbstick.ui.key_caps import Cap

NameBinding = Callable[[Binding, Device], Hint]
# The shapes of the value at the end of a row, and the width that they take.
DrawnValue = tuple[list[Shape], float]


class RowPainter:
    """Makes the shapes of one row of the open page."""

    def __init__(
        self, index: int, appearance: Appearance, lettering: Lettering, name: NameBinding
    ) -> None:
        self._index = index
        self._appearance = appearance
        self._layout = layout = appearance.layout
        self._row = layout.page.rows[index]
        self._unit = layout.unit
        self._lettering = lettering
        self._name = name
        self._size = 16 if layout.narrow else 17
        self._palette = appearance.palette
        self._shades = self._shades_of(0)
        self._writer = Writer(layout, lettering)
        self._icons = Icons(self._palette, self._shades, self._unit)

    def shapes(self) -> Iterator[Shape]:
        """Shapes cannot be clipped, so a row at the list's edge has only those that fit."""
        layout, scroll, index, row = self._layout, self._appearance.scroll, self._index, self._row
        shown, cells = layout.shown(index, scroll), layout.cells(index, scroll)
        contents: Iterator[Shape] | list[Shape]
        if index in layout.prose:
            contents = self._prose(cells[0])
        elif isinstance(row.value, QrCode):
            contents = self._writer.unmirrored(qr_code(row.value, cells[0]), cells[0].center[0])
        elif row.kind == "heading":
            room = shrink(cells[0], (6 * self._unit, 0, 0, 4 * self._unit))
            contents = self._writer.words(row.label, room, 13, self._palette.panel.accent)
        else:
            legible = layout.legible(index, scroll)
            for column, cell in enumerate(cells):
                if shown.h >= 4 * self._unit and (not column or row.presses[column]):
                    yield self._card(cell._replace(y=shown.y, h=shown.h), column, legible)
            if not legible:
                return
            contents = chain(self._contents(cells[0]), self._buttons(cells))
        for shape in contents:
            top, bottom = _top_and_bottom(shape)
            if shown.y - 0.01 <= top and bottom <= shown.y + shown.h + 0.01:
                yield shape

    def _shades_of(self, column: int) -> Shades:
        selected = Cell(self._index, column) == self._appearance.selected
        return self._palette.selected if selected else self._palette.row

    def _card(self, rect: Rect, column: int, legible: bool) -> Box:
        radius, shades = min(self._palette.radius * self._unit, rect.h / 2), self._shades_of(column)
        if shades is self._palette.selected:
            return Box(rect, shades.fill, shades.mark, 2 * self._unit, radius)
        fill = shades.fill if legible else with_alpha(shades.fill, shades.fill[3] / 2)
        return Box(rect, fill, radius=radius)

    def _buttons(self, cells: list[Rect]) -> Iterator[Shape]:
        size = 13 if self._layout.narrow else 14
        for column, button in enumerate(self._row.buttons, 1):
            room = shrink(cells[column], (6 * self._unit, 5 * self._unit) * 2)
            ink = self._shades_of(column).text
            yield from self._writer.words(button.label, room, size, ink, "center")

    def _prose(self, rect: Rect) -> list[Shape]:
        lines, size = self._layout.prose[self._index]
        shades = self._palette.panel
        color = {"prompt": shades.accent, "warning": shades.danger}.get(self._row.kind, shades.text)
        centred = self._layout.page.rows[0].kind in ("prompt", "picture")
        align: Align = "center" if centred else "left"
        x = rect.center[0] if align == "center" else rect.x + 4 * self._unit
        return self._writer.lines(lines, (x, rect.center[1] - 4 * self._unit), size, color, align)

    def _contents(self, rect: Rect) -> Iterator[Shape]:
        unit, row, shades = self._unit, self._row, self._shades
        side = (10 if self._layout.narrow else 14) * unit
        room = shrink(rect, (6 * unit, side, 6 * unit, side))
        if isinstance(row.value, Slider):
            yield from self._slider(row.value, room)
            return
        if row.kind == "link":
            yield from self._icons.chevron(self._at_end(room, 5.7, 10))
            room = shrink(room, (0, 16 * unit, 0, 0))
        shapes, taken = self._value(row, room)
        yield from shapes
        room = shrink(room, (0, taken + 8 * unit if taken else 0, 0, 0))
        if row.detail:
            below = shrink(room, (24 * unit, 0, 0, 0))
            color = shades.danger if row.alert else shades.muted
            yield from self._writer.words(row.detail, below, 13, color)
            room = room._replace(h=25 * unit)
        color = shades.danger if row.kind == "danger" else shades.text
        yield from self._writer.words(row.label, room, self._size, color)

    def _value(self, row: Row, room: Rect) -> DrawnValue:
        value, unit, icons = row.value, self._unit, self._icons
        if value is None or isinstance(value, QrCode):
            return [], 0
        if isinstance(value, bool):
            return list(icons.switch(value, self._at_end(room, 42, 24))), 42 * unit
        if isinstance(value, Radio):
            return list(icons.radio(value.chosen, self._at_end(room, 20, 20))), 20 * unit
        if isinstance(value, ButtonMap):
            rect = self._at_end(room, 44, 28)
            return self._writer.unmirrored(icons.button_map(value, rect), rect.center[0]), rect.w
        # A value has the width that its label leaves, and at least half of the row.
        label = self._writer.width(row.label, self._size) + 8 * unit if row.label else 0
        most = max(room.w - label, room.w / 2)
        if isinstance(value, Bindings):
            return self._caps(value, room, most, at_start=not row.label)
        text = value.text if isinstance(value, Slider) else value
        width = min(max(self._writer.width(text, 15) + 1, 15 * unit), most)
        room = shrink(room, (0, 0, 0, room.w - width))
        return self._writer.words(text, room, 15, self._shades.muted, "right"), width

    def _caps(self, value: Bindings, room: Rect, most: float, *, at_start: bool) -> DrawnValue:
        """As many caps as fit, and then a count of the rest."""
        unit, middle, right = self._unit, room.center[1], room.x + room.w
        if not value.bindings:
            return [Box(self._at_end(room, 12, 2), self._shades.line)], 12 * unit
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
        x = room.x if at_start else right - width
        for cap in caps:
            shapes += self._writer.unmirrored(cap.shapes(x, middle), x + cap.width / 2)
            x += cap.width + gap
        if rest:
            shapes.append(Text(f"+{rest}", (x, middle), size, self._shades.muted, "left"))
        return shapes, width

    def _at_end(self, room: Rect, width: float, height: float) -> Rect:
        """A rectangle of this size in units, at the right end of `room`."""
        width, height = width * self._unit, height * self._unit
        return Rect(room.x + room.w - width, room.center[1] - height / 2, width, height)

    def _slider(self, slider: Slider, room: Rect) -> Iterator[Shape]:
        unit, sticks, scroll = self._unit, self._appearance.sticks, self._appearance.scroll
        if slider.shows_sticks and sticks:
            dial, shown = self._at_end(room, 64, 64), self._layout.shown(self._index, scroll)
            # At the list's edge the dial is left out whole, or its dots would float alone.
            if shown.y <= dial.y and dial.y + dial.h <= shown.y + shown.h:
                yield from self._writer.unmirrored(self._icons.sticks(sticks, dial), dial.center[0])
            room = shrink(room, (6 * unit, room.h, 0, 0))
        room = room._replace(h=(30 if slider.shows_sticks else 26) * unit)
        shapes, taken = self._value(self._row, room)
        yield from shapes
        beside = shrink(room, (0, taken + 8 * unit, 0, 0))
        yield from self._writer.words(self._row.label, beside, self._size, self._shades.text)
        track = self._layout.track(self._index, scroll)
        knob = track.x + track.w * slider.share, track.center[1] + 2 * unit
        yield from self._icons.slider(Rect(room.x, knob[1] - 3 * unit, room.w, 6 * unit), knob)


def _top_and_bottom(shape: Shape) -> tuple[float, float]:
    if isinstance(shape, Box):
        return shape.rect.y, shape.rect.y + shape.rect.h
    if isinstance(shape, Circle):
        return shape.center[1] - shape.radius, shape.center[1] + shape.radius
    if isinstance(shape, Text):
        return shape.position[1] - shape.size * 0.6, shape.position[1] + shape.size * 0.6
    return min(y for _, y in shape.points), max(y for _, y in shape.points)
