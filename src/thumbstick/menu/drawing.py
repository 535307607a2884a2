"""The menu's picture: its panel, header, scroll bar and hints."""

from collections.abc import Iterator

from thumbstick.drawing.text import Lettering
from thumbstick.geometry import Rect, shrink
from thumbstick.menu import colors
from thumbstick.menu.row_drawing import NameBinding, Pen
from thumbstick.menu.scene import Scene
from thumbstick.shapes import Box, Shape
from thumbstick.ui.key_caps import lay_out


def draw(scene: Scene, lettering: Lettering, name: NameBinding) -> tuple[Shape, ...]:
    layout, unit = scene.layout, scene.layout.unit
    pen = Pen(scene, lettering, name)
    shapes: list[Shape] = [
        Box(scene.window, colors.SHADE),
        Box(layout.panel, colors.PANEL, colors.EDGE, unit, 14 * unit),
        *_header(scene, pen),
    ]
    for index in layout.in_view(scene.scroll):
        shapes += pen.row(index)
    if layout.overflow and layout.list.h:
        shapes += _scroll_bar(scene)
    return (*shapes, *lay_out(scene.hints, layout.footer, lettering, 13 * unit, "center"))


def _header(scene: Scene, pen: Pen) -> Iterator[Shape]:
    layout, unit = scene.layout, scene.layout.unit
    title = layout.title
    if scene.subtitle:
        room = shrink(title, (27 * unit, 0, 0, 0))
        yield from pen.words(scene.subtitle, room, 13, scene.subtitle_color)
        title = title._replace(h=27 * unit)
    yield from pen.words(layout.page.title, title, 20 if layout.narrow else 22, colors.INK)
    if layout.back.w:
        face = shrink(layout.back, (5 * unit, 0, 5 * unit, 0))
        fill = colors.SELECTED if scene.over_back else colors.ROW
        yield Box(face, fill, radius=face.h / 2)
        inside = shrink(face, (0, 8 * unit, 0, 8 * unit))
        yield from pen.words(scene.back, inside, 14, colors.INK, "center")


def _scroll_bar(scene: Scene) -> Iterator[Shape]:
    layout = scene.layout
    width, (_, top, _, height) = 4 * layout.unit, layout.gutter
    x = layout.gutter.center[0] - width / 2
    thumb = min(max(height * height / layout.length, 24 * layout.unit), height)
    y = top + (height - thumb) * scene.scroll / layout.overflow
    yield Box(Rect(x, top, width, height), colors.ROW, radius=width / 2)
    yield Box(Rect(x, y, width, thumb), colors.QUIET, radius=width / 2)
