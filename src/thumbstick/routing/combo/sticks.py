"""The sticks and axes that combos name, which also tell the combos where they point."""

from collections.abc import Mapping

from thumbstick.document.model import Action
from thumbstick.players import Seat
from thumbstick.routing.action import ActionState
from thumbstick.routing.action.axis import AxisState
from thumbstick.routing.action.stick import DOWN, LEFT, RIGHT, UP, StickState
from thumbstick.routing.combo.builder import ComboFrameBuilder

# Above the bits of its names, a mask has those of the directions that it would hold at full tilt.
_SHIFT = 9
_NAMES = (1 << _SHIFT) - 1
_DIRECTIONS = UP + LEFT + DOWN + RIGHT  # an axis has its halves in the first two


class TurningState(ActionState):
    """Once a stick is pressed, only its angle says which of the eight ways it points.

    Its directions cannot say so: pushed two thirds of the way along a diagonal, it holds none.
    """

    __slots__ = ("_turn", "_ways")

    def __init__(self, action: Action, builder: ComboFrameBuilder, seat: Seat) -> None:
        super().__init__(action, builder, seat)
        self._turn = builder.turn
        self._ways = [
            frozenset(part for at, part in enumerate(action.parts) if bits & (2 << at))
            for bits in range(_DIRECTIONS + 1)
        ]

    def _held_names(self, value: complex, held: int) -> int:
        names = super()._held_names
        at_full_tilt = names(value / abs(value), held >> _SHIFT)
        return names(value, held) | (at_full_tilt & _DIRECTIONS) << _SHIFT

    def _write_edges(self, mask: int, *, by_owner: bool) -> None:
        was = self._mask
        self._mask = was & _NAMES
        super()._write_edges(mask & _NAMES, by_owner=by_owner)
        self._mask = mask
        if by_owner or (mask ^ was) >> _SHIFT:
            self._turn(self._name, self._ways[mask >> _SHIFT], by_owner)


class TurningStick(TurningState, StickState):
    """A stick that a combo names."""

    __slots__ = ()


class TurningAxis(TurningState, AxisState):
    """An axis that a combo names."""

    __slots__ = ()


TURNING_STATE_OF_KIND: Mapping[str, type[TurningState]] = {
    "stick": TurningStick,
    "axis": TurningAxis,
}
