"""Widgets as shapes: pale on black, and lit while held."""

from collections.abc import Container, Mapping
from math import sqrt

from thumbstick.drawing.symbols import DIRECTION_OF, arrow, polygon
from thumbstick.drawing.text import ELLIPSIS, MIN_SIZE, Lettering
from thumbstick.geometry import Point, Rect
from thumbstick.input.names import WAYS
from thumbstick.shapes import Box, Circle, Color, Polygon, Shape
from thumbstick.touch.fingers import KNOB, ROCKER_GAP, Finger
from thumbstick.touch.layout.slots import Sizes, overlap
from thumbstick.touch.layout.widgets import MORE, Widget, WidgetLayout, square

_WELL: Color = (17, 19, 24, 255)
_FACE: Color = (36, 40, 49, 255)
_KNOB: Color = (62, 68, 82, 255)
_RIM: Color = (138, 147, 165, 255)
_FAINT: Color = (74, 81, 96, 255)
_PALE: Color = (232, 236, 244, 255)
_LEADING, _CAPITALS = 1.2, 0.7  # in ems


class WidgetDrawing:
    """Draws one layout, and remembers each widget's shapes so that a moving knob costs little."""

    def __init__(
        self, layout: WidgetLayout, sizes: Sizes, safe: Rect, game_area: Rect, lettering: Lettering
    ) -> None:
        self._layout = layout
        self._sizes = sizes
        self._safe = safe
        self._game_area = game_area
        self._lettering = lettering
        self._still: dict[tuple[str, bool], list[Shape]] = {}
        self._stick_words: dict[str, tuple[tuple[str, ...], float]] = {}

    def shapes(self, grips: Mapping[str, Finger], latched: Container[str]) -> tuple[Shape, ...]:
        shapes = self._hub()
        taken = {name: placed.widget.rect for name, placed in self._layout.placed.items()}
        for name, (_, widget) in self._layout.placed.items():
            grip = grips.get(name)
            if grip and grip.kind == "stick" and widget.kind == "stick":
                del taken[name]
                taken[name] = base = self._floated(widget.rect, grip.origin, [*taken.values()])
                shapes += self._stick(widget.label, base, grip.tilt, True)
                continue
            lit = grip is not None or name in latched
            if (name, lit) not in self._still:
                self._still[name, lit] = self._widget(name, widget, lit)
            shapes += self._still[name, lit]
        return tuple(shapes)

    def _widget(self, name: str, widget: Widget, lit: bool) -> list[Shape]:
        rect, (x, y) = widget.rect, widget.rect.center
        face, rim, ink = (_PALE, _PALE, _WELL) if lit else (_FACE, _RIM, _PALE)
        if widget.kind == "stick":
            return self._stick(widget.label, rect, 0j, lit)
        if widget.kind == "arm":
            way, side = WAYS[DIRECTION_OF[widget.label]], rect.w - 2
            if self._layout.is_rocker:
                side = (3 * rect.w - ROCKER_GAP) / 2
                x, y = x - way[0] * (side - rect.w) / 2, y - way[1] * (side - rect.w) / 2
            key = Box(square((x, y), side), face, rim, 1.5, side * 0.25)
            return [key, _pointer(way, (x, y), side * 0.18, ink)]
        if widget.kind == "top":
            height = self._sizes.top_height
            pill = Rect(rect.x, y - height / 2, rect.w, height)
            words = self._lettering.fit(widget.label, rect.w - 14, self._sizes.top_text, lines=2)
            box = Box(pill, face if lit else _WELL, rim if lit else _FAINT, 1.5, height / 2)
            return [box, *self._lines(*words, (x, y), ink)]
        radius = rect.w / 2
        if name == MORE.name:
            disc = Circle((x, y), radius, face if lit else _WELL, rim if lit else _FAINT, 1.5)
            words = self._lettering.fit(widget.label, rect.w * 0.74, self._sizes.top_text)
            dots = self._page_dots((x, y + radius * 0.45), radius, ink)
            return [disc, *self._lines(*words, (x, y - radius * 0.1), ink), *dots]
        disc = Circle((x, y), radius, face, rim, 1.5)
        if widget.label in DIRECTION_OF:
            return [disc, *arrow(DIRECTION_OF[widget.label], (x, y), radius * 0.8, ink)]
        # Labels shrink with their buttons, so that a crowd of them looks even.
        size = max(min(self._sizes.text, round(radius / 2)), MIN_SIZE)
        words = self._in_circle(widget.label, radius, size)
        return [disc, *self._lines(*words, (x, y), ink)]

    def _stick(self, label: str, base: Rect, tilt: complex, lit: bool) -> list[Shape]:
        radius, (x, y) = base.w / 2, base.center
        knob = radius * KNOB
        at = x + tilt.real * (radius - knob), y + tilt.imag * (radius - knob)
        shapes: list[Shape] = [Circle((x, y), radius, _WELL, _RIM if lit else _FAINT, 1.5)]
        for way in WAYS.values():
            mark = x + way[0] * radius * 0.8, y + way[1] * radius * 0.8
            shapes.append(_pointer(way, mark, radius * 0.06, _FAINT))
        shapes.append(Circle(at, knob, _PALE if lit else _KNOB, _PALE if lit else _RIM, 1.5))
        # A stick explains itself, so it goes without a name that would have to be cut.
        if label not in self._stick_words:
            lines, size = self._in_circle(label, knob, max(round(knob / 2), MIN_SIZE))
            self._stick_words[label] = (lines if " ".join(lines) == label else ()), size
        return shapes + self._lines(*self._stick_words[label], at, _WELL if lit else _PALE)

    def _floated(self, home: Rect, origin: complex, others: list[Rect]) -> Rect:
        """A held stick is drawn as near to where the thumb landed as it can, covering nothing."""
        safe, wanted = self._safe, square((origin.real, origin.imag), home.w)
        x = max(min(wanted.x, safe.x + safe.w - home.w), safe.x)
        y = max(min(wanted.y, safe.y + safe.h - home.h), safe.y)
        for base in (home._replace(x=x, y=y), home._replace(y=y), home._replace(x=x)):
            if not any(overlap(base, other) for other in (self._game_area, *others)):
                return base
        return home

    def _hub(self) -> list[Shape]:
        dpad = self._layout.dpad
        if dpad is None or len(self._layout.arms) < 3:
            return []
        return [Circle(dpad.center, dpad.w / 26, _FAINT)]

    def _page_dots(self, center: Point, radius: float, ink: Color) -> list[Shape]:
        pages = self._layout.pages
        pitch = min(7, radius * 1.3 / pages)
        x = center[0] - pitch * (pages - 1) / 2
        return [
            Circle((x + page * pitch, center[1]), 2, ink if page == self._layout.page else _FAINT)
            for page in range(pages if pitch >= 4 else 0)
        ]

    def _in_circle(self, text: str, radius: float, size: float) -> tuple[tuple[str, ...], float]:
        def chord(height: float) -> float:
            return 2 * sqrt(max((radius - 1.5) ** 2 - (height / 2) ** 2, 0))

        lettering = self._lettering
        if lettering.measure(text, MIN_SIZE) <= chord(MIN_SIZE):
            # While the text can still shrink, it keeps a little off the rim.
            airy = max(chord(size) - radius * 0.2, lettering.measure(text, MIN_SIZE))
            return lettering.fit(text, airy, size)
        narrow = chord(MIN_SIZE * (_CAPITALS + _LEADING))
        lines = lettering.wrap(text, narrow, MIN_SIZE, 2)
        words, _, tag = text.rpartition(" ")
        if words and len(tag) <= 2 and lines[-1].endswith(ELLIPSIS):
            # A sign or a number is all that tells such a button from its neighbour.
            lines = (*lettering.wrap(words, narrow, MIN_SIZE, 1), tag)
        elif len(lines) == 1:
            broken = lettering.hyphenate(text, narrow, MIN_SIZE)
            lines = broken or lettering.wrap(text, chord(MIN_SIZE), MIN_SIZE, 1)
        return lines, MIN_SIZE

    def _lines(self, lines: tuple[str, ...], size: float, center: Point, ink: Color) -> list[Shape]:
        return self._lettering.block(lines, center, size, _LEADING, ink)


def _pointer(way: Point, center: Point, size: float, color: Color) -> Polygon:
    """A triangle that points the given way."""
    middle, turn = complex(*center), complex(*way) * size
    return polygon([middle + at * turn for at in (0.9, -0.6 + 1.1j, -0.6 - 1.1j)], color)
