"""A game on a phone, fingers on it, and the geometry of what it draws."""

from support import helpers
from support.helpers import DT
from thumbstick import Rect
from thumbstick.shapes import Box, Circle, Polygon

STICK = {"kind": "stick"}
TOP = {"touch": {"place": "top"}}
LATER = {"play": False}
TWIN = {"move": STICK, "aim": {**STICK, "mouse": "aim"}, "jump": {"keys": "space"}}
LEFT_MARGIN = (70, 90)
SLACK = 1e-6
OVER = {"touch": {"layout": "over"}}


def phone(actions, layers=None, *, window=(844, 390), game=(1280, 720), insets=(0,) * 4, **options):
    controls = helpers.game(actions, layers, pads=(), **options)
    controls.feed.resize(window, game, insets=insets)
    controls.feed.prefer("touch")
    controls.tick(DT)
    return controls


def buttons(count):
    return {f"b{index}": {} for index in range(count)}


def center(controls, name):
    return controls.touch.widgets[name].rect.center


def press(controls, name):
    """Tap a widget, then tick."""
    controls.feed.finger_down("tap", *center(controls, name))
    controls.feed.finger_up("tap")
    return controls.tick(DT)


def land(controls, finger, where, dx=0, dy=0):
    """Land on a widget or a point, and slide so far."""
    x, y = center(controls, where) if isinstance(where, str) else where
    controls.feed.finger_down(finger, x, y)
    controls.feed.finger_move(finger, x + dx, y + dy)
    return controls.tick(DT)


def slide(controls, finger, where, dx=0, dy=0):
    x, y = center(controls, where) if isinstance(where, str) else where
    controls.feed.finger_move(finger, x + dx, y + dy)
    return controls.tick(DT)


def lift(controls, finger):
    controls.feed.finger_up(finger)
    return controls.tick(DT)


def overlap(a, b):
    across = min(a.x + a.w, b.x + b.w) - max(a.x, b.x)
    return across > SLACK and min(a.y + a.h, b.y + b.h) - max(a.y, b.y) > SLACK


def inside(inner, outer):
    x, y, w, h = outer
    return (
        x - SLACK <= inner.x <= x + w - inner.w + SLACK
        and y - SLACK <= inner.y <= y + h - inner.h + SLACK
    )


def rects(controls):
    return {name: widget.rect for name, widget in controls.touch.widgets.items()}


def bounds(shape, measure):
    if isinstance(shape, Box):
        return shape.rect
    if isinstance(shape, Polygon):
        xs, ys = zip(*shape.points, strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    if isinstance(shape, Circle):
        (x, y), radius = shape.center, shape.radius
        return Rect(x - radius, y - radius, 2 * radius, 2 * radius)
    (x, y), width = shape.position, measure(shape.text, shape.size)
    x -= width * {"left": 0, "center": 0.5, "right": 1}[shape.align]
    return Rect(x, y - shape.size / 2, width, shape.size)
