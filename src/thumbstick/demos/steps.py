"""The form of a tour: `def tour(game: Game) -> Steps`, a generator that may look at its game.

yield from tap("enter")
yield Key("d", True)
yield Wait(30)

Each step but `Wait` becomes an engine's event, which the game sees in the next tick. The picture
is taken when the tour ends.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from thumbstick.geometry import Point


@dataclass(frozen=True)
class Key:
    """A key goes down or comes up."""

    name: str  # as the feed takes it
    down: bool


@dataclass(frozen=True)
class Button:
    """A mouse button goes down or comes up."""

    name: str  # "left", "middle" or "right"
    down: bool


@dataclass(frozen=True)
class Move:
    """The mouse, to a place in game pixels."""

    position: Point


@dataclass(frozen=True)
class Wheel:
    """The mouse's wheel turns."""

    notches: int  # up


@dataclass(frozen=True)
class Wait:
    """Let the game run for so many sixtieths of a second."""

    ticks: int = 1


Step = Key | Button | Move | Wheel | Wait
Steps = Iterator[Step]


def tap(key: str) -> Steps:
    yield from (Key(key, True), Wait(), Key(key, False), Wait())


def click(position: Point, button: str = "left") -> Steps:
    yield from (Move(position), Button(button, True), Wait(), Button(button, False), Wait())
