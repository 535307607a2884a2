"""Paints `thumbstick.shapes` on a pygame surface."""

from collections.abc import Iterable
from math import ceil, floor

from pygame import Rect, Surface

from thumbstick.backends.pygame import stamps
from thumbstick.backends.pygame.fonts import FontSource, hashable, line_of_text
from thumbstick.backends.pygame.stamps import FINE, STRIP, TILE, Rgb, Stamp, StampCache
from thumbstick.shapes import LEFT_SHARE, Box, Circle, Color, Polygon, Shape, Text

# A larger box or circle is put together from corners and bands, so that it needs no large stamp.
_WHOLE_STAMP_AREA = 160 * 160

_cache = StampCache()


def paint(
    surface: Surface, shapes: Iterable[Shape], *, scale: float = 1.0, font: FontSource = None
) -> None:
    """Paint `shapes` on `surface` in order, antialiased, at `scale` pixels to each of their points.

    `font` is a font file, a `pygame.font.Font`, or a function `font(text, size, color)` that
    returns a surface, for a bitmap font. Without it, text is in pygame's own font.
    """
    font = hashable(font)
    for shape in shapes:
        if isinstance(shape, Circle):
            _circle(surface, shape, scale)
        elif isinstance(shape, Box):
            _box(surface, shape, scale)
        elif isinstance(shape, Polygon):
            _polygon(surface, shape, scale)
        else:
            _text(surface, shape, scale, font)


def _circle(surface: Surface, circle: Circle, scale: float) -> None:
    radius = round(circle.radius * scale * FINE) / FINE
    half = ceil(radius)
    x, y = round(circle.center[0] * scale) - half, round(circle.center[1] * scale) - half
    if circle.fill:
        _rounded(surface, x, y, 2 * half, 2 * half, radius, 0, circle.fill)
    if circle.outline and (line := round(circle.outline_width * scale * FINE) / FINE) > 0:
        _rounded(surface, x, y, 2 * half, 2 * half, radius, line, circle.outline)


def _box(surface: Surface, box: Box, scale: float) -> None:
    # Straight edges lie on whole pixels, so they are sharp and neighbours meet without a seam.
    left, top, width, height = box.rect
    x, y = floor(left * scale + 0.5), floor(top * scale + 0.5)
    w, h = floor((left + width) * scale + 0.5) - x, floor((top + height) * scale + 0.5) - y
    radius = max(min(round(box.radius * scale), w // 2, h // 2), 0)
    if box.fill:
        _rounded(surface, x, y, w, h, radius, 0, box.fill)
    if box.outline and box.outline_width > 0:
        line = max(round(box.outline_width * scale), 1)
        _rounded(surface, x, y, w, h, radius, line, box.outline)


def _rounded(
    surface: Surface, x: int, y: int, w: int, h: int, radius: float, line: float, color: Color
) -> None:
    """A rounded rectangle or a circle: an outline that is `line` wide, or with 0 all of it."""
    if w <= 0 or h <= 0:
        return
    if w * h <= _WHOLE_STAMP_AREA:
        _stamp(surface, _cache[_whole, w, h, radius, line, color[:3]], x, y, color[3])
    elif surface.get_clip().colliderect(x, y, w, h):
        _assemble(surface, Rect(x, y, w, h), radius, line, color)


def _whole(w: int, h: int, radius: float, line: float, rgb: Rgb) -> Stamp:
    image = stamps.blank(w, h, rgb)
    _assemble(image, image.get_rect(), radius, line, (*rgb, 255))
    return Stamp(image)


def _assemble(surface: Surface, rect: Rect, radius: float, line: float, color: Color) -> None:
    """Four corners, and the bands between them, none of which overlap."""
    x, y, w, h = rect
    side = ceil(radius)
    if 2 * line >= min(w, h):
        line = 0
    if side:
        hole = radius - line if line else 0
        for left, across in ((True, x + side), (False, x + w - side)):
            for top, down in ((True, y + side), (False, y + h - side)):
                corner = _cache[stamps.corner, radius, hole, color[:3], left, top]
                _stamp(surface, corner, across, down, color[3])
    thick = ceil(line)
    cap = min(thick, side) if line else side
    _fill(surface, Rect(x + side, y, w - 2 * side, cap), color)
    _fill(surface, Rect(x + side, y + h - cap, w - 2 * side, cap), color)
    if not line:
        _fill(surface, Rect(x, y + side, w, h - 2 * side), color)
        return
    inset = max(side, thick)
    _fill(surface, Rect(x, y + side, w, inset - side), color)
    _fill(surface, Rect(x, y + h - inset, w, inset - side), color)
    _fill(surface, Rect(x, y + inset, thick, h - 2 * inset), color)
    _fill(surface, Rect(x + w - thick, y + inset, thick, h - 2 * inset), color)


def _fill(surface: Surface, rect: Rect, color: Color) -> None:
    if rect.w <= 0 or rect.h <= 0 or not (rect := rect.clip(surface.get_clip())):
        return
    if color[3] == 255:
        surface.fill(color, rect)
        return
    tile = _cache[stamps.tile, color[:3]].image
    tile.set_alpha(color[3])
    for y in range(rect.top, rect.bottom, TILE):
        for x in range(rect.left, rect.right, TILE):
            surface.blit(tile, (x, y), (0, 0, rect.right - x, rect.bottom - y))


def _polygon(surface: Surface, polygon: Polygon, scale: float) -> None:
    if len(polygon.points) < 3:
        return
    xs, ys = zip(*polygon.points, strict=True)
    x, y = floor(min(xs) * scale), floor(min(ys) * scale)
    points = tuple(
        [(int((a * scale - x) * FINE), int((b * scale - y) * FINE)) for a, b in polygon.points]
    )
    rows = min(int((max(ys) * scale - y) * FINE) // FINE + 1, surface.get_height() - y)
    for top in range(max(-y, 0) // STRIP * STRIP, rows, STRIP):
        _stamp(surface, _cache[stamps.strip, points, top, polygon.fill[:3]], x, y, polygon.fill[3])


def _text(surface: Surface, text: Text, scale: float, font: FontSource) -> None:
    # Sizes that differ by less than can be seen share one stamp.
    fine_size = round(text.size * scale * FINE)
    if text.text and fine_size > 0:
        size = text.size if callable(font) else fine_size / FINE / scale
        stamp = _cache[line_of_text, text.text, size, scale, text.color[:3], font]
        x = text.position[0] * scale - stamp.image.get_width() * LEFT_SHARE[text.align]
        _stamp(surface, stamp, round(x), round(text.position[1] * scale), text.color[3])


def _stamp(surface: Surface, stamp: Stamp, x: int, y: int, alpha: int) -> None:
    image, dx, dy = stamp
    image.set_alpha(alpha)
    surface.blit(image, (x + dx, y + dy))
