"""What the lines of a replay say. docs/replay.md describes them.

Readers here raise ValueError, TypeError or LookupError for what no recorder writes.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeVar, get_args

from thumbstick.frame.pointer import Click, Drag, Gesture, LongPress, Phase, Pinch, Pointer
from thumbstick.frame.state import Edge, State
from thumbstick.frame.taps import PRESS_MEMORY
from thumbstick.geometry import STEPS, ZERO, Point
from thumbstick.input.names import MOUSE_BUTTONS
from thumbstick.replay.migration import edges_from_order
from thumbstick.routing.layer import OpenLayer

FORMAT = "thumbstick-replay"
VERSION = 1
MAX_LAYERS = 256  # open at once
MAX_PRESSES = 2**21  # of one action in one tick, which is more than the feed can queue
MAX_QUIET = 1000  # ticks in one line

T = TypeVar("T")
Line = dict[str, Any]
_GESTURES = {Click: "click", Drag: "drag", LongPress: "long_press", Pinch: "pinch"}


class LayerKey(NamedTuple):
    """Tells one opening of a layer from the others, in a way that holds in another run."""

    name: str
    player: int | None
    ordinal: int  # among those alike: 0, 1... if open, and -1, -2... if it has just closed


def keys_of(layers: Iterable[OpenLayer]) -> dict[LayerKey, OpenLayer]:
    keys: dict[LayerKey, OpenLayer] = {}
    for layer in layers:
        if not layer.built_in and (layer.is_open or layer.just_closed):
            ordinal, step = (0, 1) if layer.is_open else (-1, -1)
            while (key := LayerKey(layer.spec.name, layer.player, ordinal)) in keys:
                ordinal += step
            keys[key] = layer
    return keys


def changes(old: State, new: State, now: int) -> Line:
    """What it takes to make `new` from `old`, less what its presses and releases imply."""
    line: Line = {}
    if (before := old.levels) != (after := new.levels):
        line["move"] = moves = {}
        for name in before | after:
            x, y = before.get(name, ZERO)
            to_x, to_y = after.get(name, ZERO)
            if x != to_x or y != to_y:
                moves[name] = round((to_x - x) * STEPS), round((to_y - y) * STEPS)
    if new.pressed or new.released or new.text:
        line["released"] = {
            name: (None if name in old.held and now - old.held[name][0] == length else length, *how)
            for name, (length, *how) in new.released.items()
        }
        line |= {"pressed": new.pressed, "text": new.text, "events": new.edges}
        old = old.following()
        _follow_edges(old, new, now)
    if new.held != old.held:
        line["held"] = dict.fromkeys(name for name in old.held if name not in new.held) | {
            name: (now - began, fresh)
            for name, (began, fresh) in new.held.items()
            if old.held.get(name) != (began, fresh)
        }
    if new.last_press != old.last_press:
        # `since_press` cannot see a press older than PRESS_MEMORY, so its removal is not written.
        recent = (name for name, at in old.last_press.items() if now - at <= PRESS_MEMORY)
        line["last"] = dict.fromkeys(name for name in recent if name not in new.last_press) | {
            name: now - at for name, at in new.last_press.items() if old.last_press.get(name) != at
        }
    if new.pointer is not old.pointer:
        pointer = new.pointer
        gestures = list(map(_gesture_fields, pointer.gestures))
        line["pointer"] = pointer.position, pointer.hovering, pointer.delta, pointer.wheel, gestures
    return line if all(line.values()) else {key: value for key, value in line.items() if value}


def changed(old: State, line: Line, now: int) -> State:
    """The state that `changes` described."""
    new = old.following()

    def entries(key: str) -> Iterable[tuple[str, Any]]:
        table = typed(line.get(key, {}), dict)
        for name in table:
            _one_of(name, old.table.buttons)
        return table.items()

    for name, (dx, dy) in entries("move"):
        x, y = new.levels.pop(name, ZERO)
        level = x + whole(dx) / STEPS, y + whole(dy) / STEPS
        if level != ZERO:
            new.levels[name] = level
    for name, (presses, double) in entries("pressed"):
        new.pressed[name] = count(presses, MAX_PRESSES), typed(double, bool)
    for name, (length, tapped, cancelled) in entries("released"):
        length = now - old.held[name][0] if length is None else count(length)
        new.released[name] = length, typed(tapped, bool), typed(cancelled, bool)
    _follow_edges(new, new, now)
    for name, hold in entries("held"):
        if hold is None:
            del new.held[name]
        else:
            new.held[name] = now - count(hold[0]), typed(hold[1], bool)
    for name, age in entries("last"):
        if age is None:
            del new.last_press[name]
        else:
            new.last_press[name] = now - count(age)
    new.text = typed(line.get("text", ""), str)
    if "events" in line:
        new.edges = [_edge(edge, new) for edge in typed(line["events"], list)]
    elif new.pressed or new.released or new.text:
        order = [_one_of(name, new.pressed) for name in line.get("order", ())]
        new.edges = list(edges_from_order(new, order, old.held))
    if "pointer" in line:
        new.pointer = _pointer(*line["pointer"])
    return new


def names_in(change: Line) -> list[str]:
    """The actions, parts and steps that a result of `changes` mentions."""
    tables = (
        change[key] for key in ("move", "pressed", "released", "held", "last") if key in change
    )
    return [name for table in tables for name in typed(table, dict)]


def _follow_edges(state: State, edges: State, now: int) -> None:
    for name in edges.released:
        state.held.pop(name, None)
    for name in edges.pressed:
        state.held[name], state.last_press[name] = (now, True), now


def _gesture_fields(gesture: Gesture) -> list[object]:
    """Its kind and then its fields. `dataclasses.astuple` would make a slow, deep copy of each."""
    return [_GESTURES[type(gesture)], *(getattr(gesture, name) for name in gesture.__match_args__)]


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"it has {type(value).__name__} for {kind.__name__}")
    return value


def whole(value: object) -> int:
    return int(number(typed(value, int)))


def count(value: object, most: float = 2**63) -> int:
    if not 0 <= whole(value) <= most:
        raise ValueError(f"{value} is out of range")
    return whole(value)


def number(value: Any) -> Any:
    if type(value) not in (int, float) or not abs(value) <= 2**63:
        raise ValueError("it has something else for a number")
    return value


def _one_of(value: Any, known: Iterable[str]) -> Any:
    if value not in known:
        raise ValueError(f"{str(value)[:64]!r} is out of place")
    return value


def _edge(fields: object, state: State) -> Edge:
    match fields:
        case ["press", name]:
            return "press", _one_of(name, state.pressed)
        case ["release" | "cancel" as kind, name]:
            return "cancel" if kind == "cancel" else "release", _one_of(name, state.released)
        case ["text", str(text)] if state.text:
            return "text", text
    raise ValueError("it has an unknown event")


def _point(value: Any) -> Point:
    x, y = value
    return float(number(x)), float(number(y))


def _pointer(position: Any, hovering: Any, delta: Any, wheel: Any, gestures: Any) -> Pointer:
    place = None if position is None else _point(position)
    made = tuple(map(_gesture, gestures))
    return Pointer(place, typed(hovering, bool), _point(delta), _point(wheel), made)


def _gesture(fields: object) -> Gesture:
    match fields:
        case ["click", button, position, clicks]:
            return Click(_one_of(button, MOUSE_BUTTONS), _point(position), count(clicks))
        case ["drag", button, phase, position, delta]:
            words = _one_of(button, MOUSE_BUTTONS), _one_of(phase, get_args(Phase))
            return Drag(*words, _point(position), _point(delta))
        case ["long_press", position]:
            return LongPress(_point(position))
        case ["pinch", position, scale, delta]:
            return Pinch(_point(position), float(number(scale)), _point(delta))
    raise ValueError("it has an unknown gesture")
