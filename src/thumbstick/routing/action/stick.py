"""An action of the kind "stick", with its four directions and its four-way step."""

from thumbstick.frame.action_table import step_name
from thumbstick.input.deadzone import THRESHOLD
from thumbstick.input.names import DIRECTIONS
from thumbstick.routing.action.state import WHOLE, ActionState

UP, LEFT, DOWN, RIGHT = 2, 4, 8, 16
STEP_UP, STEP_LEFT, STEP_DOWN, STEP_RIGHT = 32, 64, 128, 256
# How much the other axis must lead before a step turns, so that wobble on a diagonal is still.
TURN_RATIO = 1.25


class StickState(ActionState):
    """A stick that is pushed far enough holds up to two directions, and exactly one step."""

    __slots__ = ()

    def _button_names(self) -> tuple[str, ...]:
        steps = (step_name(self.action.name, way) for way in DIRECTIONS)
        return *super()._button_names(), *steps

    def _held_names(self, value: complex, held: int) -> int:
        x, y = value.real, value.imag
        if x < 0.0:
            x, across, step_across = -x, LEFT, STEP_LEFT
        else:
            across, step_across = RIGHT, STEP_RIGHT
        if y < 0.0:
            y, along, step_along = -y, UP, STEP_UP
        else:
            along, step_along = DOWN, STEP_DOWN
        mask = WHOLE
        if x >= THRESHOLD[1 if held & across else 0]:
            mask += across
        if y >= THRESHOLD[1 if held & along else 0]:
            mask += along
        if self._mask & step_across:
            x *= TURN_RATIO
        elif self._mask & step_along:
            y *= TURN_RATIO
        return mask + step_across if x >= y else mask + step_along
