"""Widgets as shapes, in the theme's colours, and lit while they are held."""

from collections.abc import Container, Mapping

from thumbstick.drawing.colors import with_alpha
from thumbstick.drawing.symbols import DIRECTION_OF, arrow, polygon
from thumbstick.drawing.text import MIN_SIZE, Lettering
from thumbstick.geometry import Point, Rect
from thumbstick.input.names import WAYS
from thumbstick.shapes import Box, Circle, Color, Polygon, Shape
from thumbstick.touch.colors import Paint, widget_colors
from thumbstick.touch.fingers import KNOB, ROCKER_GAP, Finger
from thumbstick.touch.labels import LEADING, Label, in_circle
from thumbstick.touch.layout.rects import grown, moved_inside, overlapped, square
from thumbstick.touch.layout.sizes import Sizes
from thumbstick.touch.layout.widgets import MORE, Widget, WidgetLayout

_RIM, _EDGE = 1.5, 1.0  # their widths
_CAP, _TWO_LINES = 15, 26  # the heights of a key's cap and of the tallest label
_AROUND = (-1, -1), (1, -1), (-1, 1), (1, 1)  # A label's edge is the label, drawn at these offsets.


class WidgetDrawing:
    """Draws one layout, and remembers each widget's shapes so that a moving knob costs little.

    A stick that floats to the thumb stays in `safe` and off `keep_clear`. `opacity` is None for
    solid widgets.
    """

    def __init__(
        self,
        layout: WidgetLayout,
        sizes: Sizes,
        lettering: Lettering,
        *,
        safe: Rect,
        keep_clear: Rect | None,
        opacity: float | None,
    ) -> None:
        self._layout = layout
        self._sizes = sizes
        self._lettering = lettering
        self._safe = safe
        self._keep_clear = [keep_clear] if keep_clear else []
        self._palette = lettering.palette
        self._colors = widget_colors(self._palette, opacity)
        self._at_rest: dict[tuple[str, bool], list[Shape]] = {}  # by name, and whether it is lit
        self._stick_labels: dict[str, Label] = {}

    def shapes(
        self, held: Mapping[str, Finger], also_lit: Container[str | None]
    ) -> tuple[Shape, ...]:
        shapes = self._dpad_centre()
        taken = {name: placed.widget.rect for name, placed in self._layout.placed.items()}
        for name, (_, widget) in self._layout.placed.items():
            finger = held.get(name)
            if finger and finger.kind == "stick" and widget.kind == "stick":
                del taken[name]
                taken[name] = base = self._floated(widget.rect, finger.origin, [*taken.values()])
                shapes += self._stick(widget.label, base, finger.tilt, lit=True)
                continue
            lit = finger is not None or name in also_lit
            if (name, lit) not in self._at_rest:
                self._at_rest[name, lit] = self._widget(name, widget, lit)
            shapes += self._at_rest[name, lit]
        return tuple(shapes)

    def _widget(self, name: str, widget: Widget, lit: bool) -> list[Shape]:
        colors = self._colors
        is_quiet = widget.kind == "top" or name == MORE.name
        paint = colors.held if lit else colors.quiet if is_quiet else colors.button
        if widget.kind == "stick":
            stick = self._stick(widget.label, widget.rect, 0j, lit)
            return stick + self._key_cap(widget, colors.quiet)
        if widget.kind == "arm":
            return self._arm(widget, paint)
        if widget.kind == "top":
            return self._top(widget, paint)
        return self._more(widget, paint) if name == MORE.name else self._button(widget, paint)

    def _key_cap(self, widget: Widget, paint: Paint) -> list[Shape]:
        """The key that a widget sends, on its lower edge. One that does not fit is left out."""
        x, y, w, h = widget.rect
        width = max(self._lettering.measure(widget.key, MIN_SIZE) + 6, _CAP + 3)
        if not widget.key or width > w:
            return []
        cap = Rect(x + (w - width) / 2, y + h - _CAP, width, _CAP)
        fill = with_alpha(paint.fill, max(paint.fill[3], paint.ink[3]))
        box = Box(cap, fill, paint.rim, _EDGE, min(self._palette.radius, 4))
        return [box, *self._lettering.line(widget.key, cap.center, MIN_SIZE, paint.ink)]

    def _button(self, widget: Widget, paint: Paint) -> list[Shape]:
        center, radius = widget.rect.center, widget.rect.w / 2
        shapes = _disc(center, radius, paint)
        if cap := self._key_cap(widget, paint):
            shapes += cap
            center = center[0], center[1] - max(_CAP + _TWO_LINES / 2 - radius, 3)
        if widget.label in DIRECTION_OF:
            for at, color in _ink_passes(center, paint):
                shapes += arrow(DIRECTION_OF[widget.label], at, radius * 0.8, color)
            return shapes
        # Labels shrink with their buttons, so that a crowd of them looks even.
        size = max(min(self._sizes.text, round(radius / 2)), MIN_SIZE)
        label = in_circle(self._lettering, widget.label, radius, size)
        return shapes + self._label(label, center, paint)

    def _more(self, widget: Widget, paint: Paint) -> list[Shape]:
        (x, y), radius, pages = widget.rect.center, widget.rect.w / 2, self._layout.pages
        label = self._lettering.fit(widget.label, widget.rect.w * 0.74, self._sizes.top_text)
        shapes = _disc((x, y), radius, paint) + self._label(label, (x, y - radius * 0.1), paint)
        pitch = min(7, radius * 1.3 / pages)
        for page in range(pages if pitch >= 4 else 0):  # a dot for each page, if they fit
            at = x + (page - (pages - 1) / 2) * pitch, y + radius * 0.45
            is_open = page == self._layout.page
            shapes.append(Circle(at, 2, paint.ink if is_open else paint.edge or paint.rim))
        return shapes

    def _top(self, widget: Widget, paint: Paint) -> list[Shape]:
        rect, height = widget.rect, self._sizes.top_height
        pill = Rect(rect.x, rect.center[1] - height / 2, rect.w, height)
        label = self._lettering.fit(widget.label, rect.w - 14, self._sizes.top_text, lines=2)
        cap = self._key_cap(widget, paint) if len(label[0]) == 1 else []
        center = rect.center[0], rect.center[1] - (3 if cap else 0)
        shapes = _box(pill, self._palette.pill(height), paint)
        return shapes + cap + self._label(label, center, paint)

    def _arm(self, widget: Widget, paint: Paint) -> list[Shape]:
        way, (x, y), target = WAYS[DIRECTION_OF[widget.label]], widget.rect.center, widget.rect.w
        side = target - 2
        if self._layout.is_rocker:
            side = (3 * target - ROCKER_GAP) / 2
            x, y = x - way[0] * (side - target) / 2, y - way[1] * (side - target) / 2
        shapes = _box(square((x, y), side), self._palette.pill(side / 2), paint)
        if paint.edge:
            shapes.append(_triangle(way, (x, y), side * 0.18 + 2 * _EDGE, paint.edge))
        return [*shapes, _triangle(way, (x, y), side * 0.18, paint.ink)]

    def _stick(self, text: str, base: Rect, tilt: complex, lit: bool) -> list[Shape]:
        radius, (x, y), colors = base.w / 2, base.center, self._colors
        knob, plate = radius * KNOB, colors.stick
        shapes = _disc((x, y), radius, plate._replace(rim=colors.button.rim) if lit else plate)
        for way in WAYS.values():
            mark = x + way[0] * radius * 0.8, y + way[1] * radius * 0.8
            shapes.append(_triangle(way, mark, radius * 0.06, plate.rim))
        # A stick explains itself, so it goes without a label that would have to be cut.
        if text not in self._stick_labels:
            lines, size = in_circle(self._lettering, text, knob, max(round(knob / 2), MIN_SIZE))
            self._stick_labels[text] = (lines if " ".join(lines) == text else ()), size
        at = x + tilt.real * (radius - knob), y + tilt.imag * (radius - knob)
        paint = colors.held if lit else colors.knob
        return shapes + _disc(at, knob, paint) + self._label(self._stick_labels[text], at, paint)

    def _floated(self, home: Rect, origin: complex, others: list[Rect]) -> Rect:
        """A held stick is drawn as near to where the thumb landed as it can, covering nothing."""
        x, y, _, _ = moved_inside(square((origin.real, origin.imag), home.w), self._safe)
        for base in (home._replace(x=x, y=y), home._replace(y=y), home._replace(x=x)):
            if not overlapped(base, self._keep_clear + others):
                return base
        return home

    def _dpad_centre(self) -> list[Shape]:
        dpad = self._layout.dpad
        if dpad is None or len(self._layout.arms) < 3:
            return []
        return [Circle(dpad.center, dpad.w / 26, self._colors.quiet.rim)]

    def _label(self, label: Label, center: Point, paint: Paint) -> list[Shape]:
        lines, size = label
        return [
            shape
            for at, color in _ink_passes(center, paint)
            for shape in self._lettering.block(lines, at, size, LEADING, color)
        ]


def _ink_passes(center: Point, paint: Paint) -> list[tuple[Point, Color]]:
    """Where and in which colour a label is drawn: first any edge, and then the label."""
    (x, y), edge = center, paint.edge
    around = [((x + dx * _EDGE, y + dy * _EDGE), edge) for dx, dy in _AROUND] if edge else []
    return [*around, (center, paint.ink)]


def _disc(center: Point, radius: float, paint: Paint) -> list[Shape]:
    if paint.edge is None:
        return [Circle(center, radius, paint.fill, paint.rim, _RIM)]
    return [
        Circle(center, radius, paint.fill, paint.edge, _EDGE),
        Circle(center, radius - _EDGE, None, paint.rim, _RIM),
    ]


def _box(rect: Rect, radius: float, paint: Paint) -> list[Shape]:
    if paint.edge is None:
        return [Box(rect, paint.fill, paint.rim, _RIM, radius)]
    return [
        Box(rect, paint.fill, paint.edge, _EDGE, radius),
        Box(grown(rect, -_EDGE), None, paint.rim, _RIM, max(radius - _EDGE, 0)),
    ]


def _triangle(way: Point, center: Point, size: float, color: Color) -> Polygon:
    """A triangle that points the given way."""
    middle, turn = complex(*center), complex(*way) * size
    return polygon([middle + at * turn for at in (0.9, -0.6 + 1.1j, -0.6 - 1.1j)], color)
