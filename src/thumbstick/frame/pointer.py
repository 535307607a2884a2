"""What a frame says of the mouse and of fingers on the game area, in game pixels."""

from dataclasses import dataclass
from typing import Literal

from thumbstick.geometry import ZERO, Point

Phase = Literal["start", "move", "end", "cancel"]


@dataclass(frozen=True, slots=True)
class Click:
    """A press that was let go near `position`, where it began. A double click has `count` 2."""

    button: str
    position: Point
    count: int


@dataclass(frozen=True, slots=True)
class Drag:
    """One stretch of a drag. Its deltas add up to the whole movement since the press."""

    button: str
    phase: Phase
    position: Point
    delta: Point


@dataclass(frozen=True, slots=True)
class LongPress:
    """A finger that has rested."""

    position: Point


@dataclass(frozen=True, slots=True)
class Pinch:
    """Two fingers: their midpoint, and how their distance and midpoint changed since the last."""

    position: Point
    scale: float
    delta: Point


Gesture = Click | Drag | LongPress | Pinch


@dataclass(frozen=True, slots=True)
class Pointer:
    """`frame.pointer`. `position` is None until the mouse or a finger has been seen."""

    position: Point | None = None
    hovering: bool = False
    delta: Point = ZERO
    wheel: Point = ZERO
    gestures: tuple[Gesture, ...] = ()


NOWHERE = Pointer()
