"""The parts of rows that have no words. Each is drawn to fill its rectangle."""

import math
from collections.abc import Iterator

from thumbstick.drawing.symbols import stroke
from thumbstick.geometry import Rect, fit
from thumbstick.menu.rows import ButtonMap
from thumbstick.menu.view import colors
from thumbstick.menu.view.appearance import Sticks
from thumbstick.shapes import Box, Circle, Shape


def switch(on: bool, rect: Rect) -> Iterator[Shape]:
    radius = rect.h / 2
    x = rect.x + rect.w - radius if on else rect.x + radius
    yield Box(rect, colors.ACCENT if on else colors.GROOVE, radius=radius)
    yield Circle((x, rect.center[1]), radius * 0.75, colors.INK)


def radio(chosen: bool, rect: Rect) -> Iterator[Shape]:
    ring = colors.ACCENT if chosen else colors.GROOVE
    yield Circle(rect.center, rect.w / 2, None, ring, rect.w / 10)
    if chosen:
        yield Circle(rect.center, rect.w / 4, colors.ACCENT)


def chevron(rect: Rect) -> Iterator[Shape]:
    width = rect.h / 5
    for way in (-1, 1):
        tail = rect.x, rect.center[1] + way * rect.h / 2
        # A little past the middle, to fill the corner.
        tip = rect.x + rect.w, rect.center[1] - way * width * 0.35
        yield stroke(tail, tip, width, colors.QUIET)


def sticks(live: Sticks, rect: Rect) -> Iterator[Shape]:
    """The sticks' reach, the deadzone within it, and a dot for each that lights outside it."""
    (x, y), dot = rect.center, rect.w / 20
    reach = rect.w / 2 - dot
    yield Circle((x, y), rect.w / 2, colors.PANEL, colors.GROOVE, dot / 2)
    if live.deadzone:
        yield Circle((x, y), reach * live.deadzone, colors.GROOVE)
    for across, down in live.tilts:
        tilt = math.hypot(across, down)
        far = reach / max(tilt, 1)
        color = colors.GOOD if tilt > live.deadzone else colors.INK
        yield Circle((x + across * far, y + down * far), dot, color)


def button_map(places: ButtonMap, rect: Rect) -> Iterator[Shape]:
    left, top = min(place.x for place in places.all), min(place.y for place in places.all)
    width = max(place.x + place.w for place in places.all) - left
    frame = fit((width, max(place.y + place.h for place in places.all) - top), rect)
    scale = frame.w / width
    for place in places.all:
        x, y = place.center
        center = frame.x + (x - left) * scale, frame.y + (y - top) * scale
        color = colors.ACCENT if place == places.own else colors.GROOVE
        yield Circle(center, place.w * scale / 2, color)
