"""The whole menu as shapes: its panel, header, rows, scroll bar and hints."""

from collections.abc import Iterator

from thumbstick.drawing.text import Lettering
from thumbstick.geometry import Rect, shrink
from thumbstick.menu.view.appearance import Appearance
from thumbstick.menu.view.mirror import mirrored
from thumbstick.menu.view.rows import NameBinding, RowPainter
from thumbstick.menu.view.words import Writer
from thumbstick.shapes import Box, Shape
from thumbstick.ui.key_caps import lay_out


def draw(appearance: Appearance, lettering: Lettering, name: NameBinding) -> tuple[Shape, ...]:
    layout, palette, unit = appearance.layout, appearance.palette, appearance.layout.unit
    inside = list(_header(appearance, Writer(layout, lettering)))
    for index in layout.in_view(appearance.scroll):
        inside += RowPainter(index, appearance, lettering, name).shapes()
    if layout.overflow and layout.list.h:
        inside += _scroll_bar(appearance)
    # The panel's corners follow those of the rows, but must not cut into the rows themselves.
    radius = min(palette.radius * 1.75 * unit, layout.gutter.w * 1.6)
    # A hairline suits round corners, and a game with square ones wants a frame that can be seen.
    edge, thickness = (palette.panel.line, 1) if palette.radius else (palette.panel.rim, 3)
    hints = lay_out(
        appearance.hints, layout.footer, lettering, 13 * unit, "center", layout.right_to_left
    )
    return (
        Box(appearance.window, palette.backdrop),
        Box(layout.panel, palette.panel.fill, edge, thickness * unit, radius),
        *(mirrored(inside, layout.panel.center[0]) if layout.right_to_left else inside),
        *hints,
    )


def _header(appearance: Appearance, writer: Writer) -> Iterator[Shape]:
    layout, palette, unit = appearance.layout, appearance.palette, appearance.layout.unit
    title = layout.title
    if appearance.subtitle:
        room = shrink(title, (27 * unit, 0, 0, 0))
        yield from writer.words(appearance.subtitle, room, 13, appearance.subtitle_color)
        title = title._replace(h=27 * unit)
    yield from writer.words(
        layout.page.title, title, 20 if layout.narrow else 22, palette.panel.text
    )
    if layout.back.w:
        face = shrink(layout.back, (5 * unit, 0, 5 * unit, 0))
        shades = palette.selected if appearance.over_back else palette.row
        yield Box(face, shades.fill, radius=palette.pill(face.h, unit))
        inside = shrink(face, (0, 8 * unit, 0, 8 * unit))
        yield from writer.words(appearance.back, inside, 14, shades.text, "center")


def _scroll_bar(appearance: Appearance) -> Iterator[Shape]:
    layout, palette = appearance.layout, appearance.palette
    # It keeps nearer to the rows than to the panel's edge, and stops short of its corners.
    width, gutter = min(4 * layout.unit, layout.gutter.w * 0.3), layout.gutter
    _, top, _, height = shrink(gutter, (width, 0, width, 0))
    x, radius = gutter.x + gutter.w * 0.4 - width / 2, palette.pill(width, layout.unit)
    thumb = min(max(height * height / layout.length, 24 * layout.unit), height)
    y = top + (height - thumb) * appearance.scroll / layout.overflow
    yield Box(Rect(x, top, width, height), palette.panel.line, radius=radius)
    yield Box(Rect(x, y, width, thumb), palette.panel.muted, radius=radius)
