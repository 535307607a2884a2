"""The parts of rows that have no words. Each is drawn to fill its rectangle."""

import math
from collections.abc import Iterator
from itertools import groupby

from thumbstick.drawing.colors import BLACK, WHITE, is_light, mix, readable, with_alpha
from thumbstick.drawing.symbols import stroke
from thumbstick.drawing.theme import Palette, Shades
from thumbstick.geometry import Point, Rect, fit, shrink
from thumbstick.menu.rows import ButtonMap, QrCode
from thumbstick.menu.view.appearance import LiveSticks
from thumbstick.shapes import Box, Circle, Color, Shape

_QUIET_ZONE = 4  # the white squares that a reader needs on each side of a QR code


class Icons:
    """Draws them in the colours of one row. `unit` is how many times their usual size they are."""

    def __init__(self, palette: Palette, shades: Shades, unit: float) -> None:
        self._palette = palette
        self._shades = shades
        self._unit = unit

    def switch(self, on: bool, rect: Rect) -> Iterator[Shape]:
        fill = self._shades.mark if on else self._shades.line
        half = rect.h / 2
        x = rect.x + rect.w - half if on else rect.x + half
        knob = readable(mix(WHITE, fill, 0.06), with_alpha(fill, 255), 1.4)
        yield self.pill(rect, fill)
        yield self.pill(_square((x, rect.center[1]), half * 0.75), knob)

    def slider(self, groove: Rect, knob: Point) -> Iterator[Shape]:
        shades = self._shades
        yield self.pill(groove, shades.line)
        yield self.pill(groove._replace(w=max(knob[0] - groove.x, 0)), shades.mark)
        # A knob as dark as the text of a light theme would be the heaviest thing on the page.
        color = shades.text if is_light(shades.text) else shades.mark
        yield self.pill(_square(knob, 10 * self._unit), color)

    def radio(self, chosen: bool, rect: Rect) -> Iterator[Shape]:
        ring = self._shades.mark if chosen else self._shades.rim
        yield Box(rect, None, ring, rect.w / 10, self._palette.pill(rect.h, self._unit))
        if chosen:
            yield self.pill(shrink(rect, (rect.w / 4,) * 4), ring)

    def chevron(self, rect: Rect) -> Iterator[Shape]:
        width = rect.h / 5
        for way in (-1, 1):
            tail = rect.x, rect.center[1] + way * rect.h / 2
            # Each stroke goes a little past the middle, to fill the corner.
            tip = rect.x + rect.w, rect.center[1] - way * width * 0.35
            yield stroke(tail, tip, width, self._shades.muted)

    def sticks(self, live: LiveSticks, rect: Rect) -> Iterator[Shape]:
        """A dial with the deadzone in its middle, and a dot for each stick that lights outside."""
        (x, y), dot, shades = rect.center, rect.w / 20, self._palette.panel
        reach = rect.w / 2 - dot
        yield Circle((x, y), rect.w / 2, shades.fill, shades.line, dot / 2)
        if live.deadzone:
            yield Circle((x, y), reach * live.deadzone, shades.line)
        for across, down in live.tilts:
            tilt = math.hypot(across, down)
            far = reach / max(tilt, 1)
            color = shades.good if tilt > live.deadzone else shades.text
            yield Circle((x + across * far, y + down * far), dot, color)

    def button_map(self, places: ButtonMap, rect: Rect) -> Iterator[Shape]:
        left, top = min(place.x for place in places.all), min(place.y for place in places.all)
        width = max(place.x + place.w for place in places.all) - left
        frame = fit((width, max(place.y + place.h for place in places.all) - top), rect)
        scale = frame.w / width
        for place in places.all:
            x, y = place.center
            center = frame.x + (x - left) * scale, frame.y + (y - top) * scale
            color = self._shades.mark if place == places.own else self._shades.line
            yield Circle(center, place.w * scale / 2, color)

    def pill(self, rect: Rect, color: Color) -> Box:
        """A box with round ends, or square ones in a theme with sharp corners."""
        return Box(rect, color, radius=self._palette.pill(min(rect.w, rect.h), self._unit))


def qr_code(code: QrCode, room: Rect) -> Iterator[Shape]:
    """Black on white in any theme, and in whole points, so that every camera can read it."""
    count = len(code.squares) + 2 * _QUIET_ZONE
    unit = max((min(room.w, room.h) - 1) // count, 1)
    left, top = (round(middle - count * unit / 2) for middle in room.center)
    yield Box(Rect(left, top, count * unit, count * unit), WHITE)
    for row, squares in enumerate(code.squares, _QUIET_ZONE):
        column = _QUIET_ZONE
        for dark, run in groupby(squares):
            length = len(list(run))
            if dark:
                yield Box(Rect(left + column * unit, top + row * unit, length * unit, unit), BLACK)
            column += length


def _square(center: Point, half: float) -> Rect:
    return Rect(center[0] - half, center[1] - half, 2 * half, 2 * half)
