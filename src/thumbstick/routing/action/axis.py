"""An action of the kind "axis", whose halves are buttons too."""

from thumbstick.input.deadzone import THRESHOLD
from thumbstick.routing.action.state import WHOLE, ActionState

MINUS, PLUS = 2, 4


class AxisState(ActionState):
    """An axis that is pushed far enough holds the half that it points to."""

    __slots__ = ()

    def _held_names(self, value: complex, held: int) -> int:
        half = PLUS if value.real > 0 else MINUS
        return WHOLE + half if abs(value) >= THRESHOLD[held & half > 0] else WHOLE
