"""The menu's picture: its panel, header, scroll bar and hints."""

from collections.abc import Iterator

from thumbstick.drawing.text import Lettering
from thumbstick.geometry import Rect, shrink
from thumbstick.menu.view import colors
from thumbstick.menu.view.appearance import Appearance
from thumbstick.menu.view.rows import NameBinding, RowPainter
from thumbstick.shapes import Box, Shape
from thumbstick.ui.key_caps import lay_out


def draw(appearance: Appearance, lettering: Lettering, name: NameBinding) -> tuple[Shape, ...]:
    layout, unit = appearance.layout, appearance.layout.unit
    painter = RowPainter(appearance, lettering, name)
    shapes: list[Shape] = [
        Box(appearance.window, colors.SHADE),
        Box(layout.panel, colors.PANEL, colors.EDGE, unit, 14 * unit),
        *_header(appearance, painter),
    ]
    for index in layout.in_view(appearance.scroll):
        shapes += painter.row(index)
    if layout.overflow and layout.list.h:
        shapes += _scroll_bar(appearance)
    return (*shapes, *lay_out(appearance.hints, layout.footer, lettering, 13 * unit, "center"))


def _header(appearance: Appearance, painter: RowPainter) -> Iterator[Shape]:
    layout, unit = appearance.layout, appearance.layout.unit
    title = layout.title
    if appearance.subtitle:
        room = shrink(title, (27 * unit, 0, 0, 0))
        yield from painter.words(appearance.subtitle, room, 13, appearance.subtitle_color)
        title = title._replace(h=27 * unit)
    yield from painter.words(layout.page.title, title, 20 if layout.narrow else 22, colors.INK)
    if layout.back.w:
        face = shrink(layout.back, (5 * unit, 0, 5 * unit, 0))
        fill = colors.SELECTED if appearance.over_back else colors.ROW
        yield Box(face, fill, radius=face.h / 2)
        inside = shrink(face, (0, 8 * unit, 0, 8 * unit))
        yield from painter.words(appearance.back, inside, 14, colors.INK, "center")


def _scroll_bar(appearance: Appearance) -> Iterator[Shape]:
    layout = appearance.layout
    width, (_, top, _, height) = 4 * layout.unit, layout.gutter
    x = layout.gutter.center[0] - width / 2
    thumb = min(max(height * height / layout.length, 24 * layout.unit), height)
    y = top + (height - thumb) * appearance.scroll / layout.overflow
    yield Box(Rect(x, top, width, height), colors.ROW, radius=width / 2)
    yield Box(Rect(x, y, width, thumb), colors.QUIET, radius=width / 2)
