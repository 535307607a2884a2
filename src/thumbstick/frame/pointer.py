"""What a frame says of the mouse and of fingers on the game area, in game pixels."""

from dataclasses import dataclass
from typing import Literal

from thumbstick.geometry import ZERO, Point

Phase = Literal["start", "move", "end", "cancel"]


@dataclass(frozen=True, slots=True)
class Click:
    """A press that was let go near `position`, where it began. A double click has `count` 2."""

    button: str
    """The mouse button, such as "left" or "right". A finger is "left"."""
    position: Point
    count: int


@dataclass(frozen=True, slots=True)
class Drag:
    """One stretch of a drag. Its deltas add up to the whole movement since the press."""

    button: str
    """The mouse button, such as "left" or "middle". A finger is "left"."""
    phase: Phase
    """One of "start", "move", "end" and "cancel"."""
    position: Point
    """Where the pointer is now, in game pixels."""
    delta: Point
    """How far it moved in this stretch, in game pixels."""


@dataclass(frozen=True, slots=True)
class LongPress:
    """A finger that has rested on the game area, for 0.4 s by default."""

    position: Point
    """Where it rests, in game pixels."""


@dataclass(frozen=True, slots=True)
class Pinch:
    """Two fingers: their midpoint, and how their distance and midpoint changed since the last."""

    position: Point
    """The point between the fingers, in game pixels."""
    scale: float
    """Their distance divided by the one before. Multiply your zoom by it."""
    delta: Point
    """How far the point between them moved, in game pixels."""


Gesture = Click | Drag | LongPress | Pinch


@dataclass(frozen=True, slots=True)
class Pointer:
    """The mouse, and fingers on the game area, as `frame.pointer`."""

    position: Point | None = None
    """Where it is, in game pixels. It is None until the mouse or a finger has been seen."""
    hovering: bool = False
    """Whether a mouse is over this layer's region, with nothing in its way. A finger never is."""
    delta: Point = ZERO
    """How far it moved in this tick, as (x, y)."""
    wheel: Point = ZERO
    """The notches that the wheel turned in this tick, as (x, y) with +y up."""
    gestures: tuple[Gesture, ...] = ()
    """Each `Click`, `Drag`, `LongPress` and `Pinch` of this tick, in order."""


NOWHERE = Pointer()
