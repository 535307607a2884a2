"""Which of the eight ways a stick points, for the combos that name it."""

from itertools import product

from thumbstick.document.model import Action
from thumbstick.frame.action_table import PART_DIRECTIONS
from thumbstick.input.deadzone import THRESHOLD
from thumbstick.routing.action.state import Reason
from thumbstick.routing.combo.builder import ComboFrameBuilder


class StickWatcher:
    """Once a stick or an axis is pressed, only its angle says which way it points.

    Its directions cannot say so: pushed two thirds of the way along a diagonal, it holds none.
    """

    __slots__ = ("_builder", "_name", "_ways", "_x", "_y")

    def __init__(self, action: Action, builder: ComboFrameBuilder) -> None:
        self._name, self._builder = action.name, builder
        self._x = self._y = 0  # each is -1, 0 or 1
        parts = PART_DIRECTIONS[action.kind].items()
        self._ways = {
            (x, y): frozenset(
                f"{action.name}.{part}" for part, (dx, dy) in parts if x * dx + y * dy > 0
            )
            for x, y in product((-1, 0, 1), repeat=2)
        }

    def follow(self, value: complex, reason: Reason) -> bool:
        """The value is 0 unless the stick is pressed. Returns what `ActionState.update` does."""
        x = y = 0
        if value:
            value /= abs(value)
            x, y = _side(value.real, self._x), _side(value.imag, self._y)
        if x == self._x and y == self._y:
            return False
        pointed = x, y
        if reason == "release":
            x, y = x if x == self._x else 0, y if y == self._y else 0
        self._x, self._y = x, y
        self._builder.turn(self._name, self._ways[x, y], by_owner=reason == "owner")
        return pointed != (x, y)


def _side(part: float, was: int) -> int:
    side = 1 if part > 0.0 else -1
    return side if abs(part) >= THRESHOLD[side == was] else 0
