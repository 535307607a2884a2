"""Shapes on a canvas, packed so that a whole picture crosses to JavaScript in one call."""

from array import array
from collections.abc import Callable, Iterable
from functools import lru_cache

from thumbstick import Rect
from thumbstick.backends.browser import dom
from thumbstick.shapes import Box, Circle, Polygon, Shape, Text

# For a font that the browser cannot use: it gives a canvas with the text, and where that goes.
TextImage = Callable[[Text], tuple[dom.Js, Rect]]

BOX, POLYGON, TEXT, IMAGE = range(4)
ALIGNS = {"left": 0, "center": 1, "right": 2}
CLEAR = (0, 0, 0, 0)


def paint(context: dom.Js, shapes: Iterable[Shape]) -> None:
    """Draw `shapes` on `context`, a canvas's 2D context, under its current transform."""
    paint_with(context, shapes, None)


def paint_with(context: dom.Js, shapes: Iterable[Shape], text_image: TextImage | None) -> None:
    numbers: list[float] = []
    texts: list[str | dom.Js] = []
    for shape in shapes:
        if isinstance(shape, Circle):
            (x, y), radius = shape.center, shape.radius
            numbers += BOX, x - radius, y - radius, 2 * radius, 2 * radius, radius
            numbers += *(shape.fill or CLEAR), *(shape.outline or CLEAR), shape.outline_width
        elif isinstance(shape, Box):
            numbers += BOX, *shape.rect, shape.radius
            numbers += *(shape.fill or CLEAR), *(shape.outline or CLEAR), shape.outline_width
        elif isinstance(shape, Polygon):
            numbers += POLYGON, *shape.fill, len(shape.points)
            for point in shape.points:
                numbers += point
        elif text_image:
            image, rect = text_image(shape)
            numbers += IMAGE, len(texts), *rect, shape.color[3]
            texts.append(image)
        else:
            numbers += TEXT, len(texts), *shape.position, shape.size, ALIGNS[shape.align]
            numbers += shape.color
            texts.append(shape.text)
    script, to_js = dom.script(), dom.ffi().to_js
    script.paint(context, to_js(array("d", numbers)), to_js(texts))


@lru_cache(maxsize=4096)
def measure_text(text: str, size: float) -> float:
    return float(dom.script().measureText(text, size))
