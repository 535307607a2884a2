"""What a phone and the game say to each other, as JSON. page.js is the other end.

A phone sends a list of events, and an empty list to show that it is still there. The game sends an
object with whatever has changed of the phone's `View`.
"""

import json
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from thumbstick.geometry import Screen
from thumbstick.shapes import Box, Circle, Polygon, Shape

MAX_TEXT = 200  # letters in one event
_LONGEST = 10_000  # points

Event = tuple[Any, ...]  # its name, and then its values


@dataclass(frozen=True, slots=True)
class Status:
    """What the page shows besides shapes. All words are translated, and colours are for CSS."""

    kind: Literal["seated", "ready", "full"]
    title: str
    note: str
    typing: bool
    words: dict[str, str]  # for what the page has to say when the game cannot be reached
    colors: dict[str, str]


class View(NamedTuple):
    """All that a phone shows."""

    status: Status | None = None
    shapes: tuple[Shape, ...] = ()


def read_events(message: str | bytes) -> list[Event]:
    """Raises ValueError for anything that our page would not send."""
    try:
        events = json.loads(message)
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if not isinstance(events, list):
        raise ValueError("not a list of events")
    return [_checked(event) for event in events]


def _checked(event: object) -> Event:
    match event:
        case ["down" | "move" as name, int(finger), int(x), int(y)] if _fit(abs(x), abs(y)):
            return name, finger, x, y
        case ["up" | "cancel" as name, int(finger)]:
            return name, finger
        case ["text", str(text)] if len(text) <= MAX_TEXT:
            # Half of a pair of surrogates could be neither drawn nor saved. This raises for it.
            text.encode()
            return "text", "".join(char for char in text if char >= " " and char != "\x7f")
        case ["key", "backspace" | "enter" as key]:
            return "key", key
        case ["size", int(w), int(h), [int(top), int(right), int(bottom), int(left)]]:
            if _fit(w, h, top, right, bottom, left):
                return "size", Screen((w, h), (w, h), (top, right, bottom, left))
    raise ValueError("not an event")


def _fit(*lengths: int) -> bool:
    return min(lengths) >= 0 and max(lengths) <= _LONGEST


def write_changes(old: View, new: View, vibration: list[int] | None) -> str:
    """A thumb on a stick changes only the knob, so each shape is sent by its place in the list."""
    changes: dict[str, object] = {}
    if new.status and new.status != old.status:
        changes["status"] = {name: getattr(new.status, name) for name in Status.__slots__}
    if new.shapes is not old.shapes:
        had = old.shapes
        changes["count"] = len(new.shapes)
        changes["shapes"] = {
            place: _plain(shape)
            for place, shape in enumerate(new.shapes)
            if place >= len(had) or (shape is not had[place] and shape != had[place])
        }
    if vibration is not None:
        changes["vibrate"] = vibration
    return json.dumps(changes)


def _plain(shape: Shape) -> tuple[object, ...]:
    if isinstance(shape, Circle):
        (x, y), radius = shape.center, shape.radius
        rect = x - radius, y - radius, 2 * radius, 2 * radius
        return "box", rect, radius, shape.fill, shape.outline, shape.outline_width
    if isinstance(shape, Box):
        return "box", shape.rect, shape.radius, shape.fill, shape.outline, shape.outline_width
    if isinstance(shape, Polygon):
        return "polygon", shape.points, shape.fill
    return "text", shape.text, shape.position, shape.size, shape.color, shape.align
