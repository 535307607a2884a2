"""The three kinds of action. They differ in which of their parts a value holds."""

from collections.abc import Mapping

from thumbstick.frame.action_table import step_name
from thumbstick.input.deadzone import THRESHOLD
from thumbstick.input.names import DIRECTIONS
from thumbstick.routing.action.merging import InputValue
from thumbstick.routing.action.state import WHOLE, ActionState
from thumbstick.routing.routes import Route

MINUS, PLUS = 2, 4
UP, LEFT, DOWN, RIGHT = 2, 4, 8, 16
STEP_UP, STEP_LEFT, STEP_DOWN, STEP_RIGHT = 32, 64, 128, 256
# How much the other axis must lead before a step turns, so that wobble on a diagonal is still.
TURN_RATIO = 1.25


class ButtonState(ActionState):
    """A button is mostly driven by one key at a time, which needs no merging and no threshold."""

    __slots__ = ()

    def press(self, input: InputValue, route: Route) -> None:
        self.inputs[input] = route
        if self._mask or self._shaping:
            self.update("press")
        else:
            self._mask = WHOLE
            self._builder.press(self._name).levels[self._name] = 1.0, 0.0

    def release(self, input: InputValue) -> bool:
        del self.inputs[input]
        if self.inputs or not self._mask or self._shaping:
            return self.update("release")
        self._mask = 0
        self._builder.release(self._name, False).levels.pop(self._name, None)
        return False

    def _held_names(self, value: complex, held: int) -> int:
        return WHOLE


class AxisState(ActionState):
    """An axis that is pushed far enough holds the half that it points to."""

    __slots__ = ()

    def _held_names(self, value: complex, held: int) -> int:
        half = PLUS if value.real > 0 else MINUS
        return WHOLE + half if abs(value) >= THRESHOLD[held & half > 0] else WHOLE


class StickState(ActionState):
    """A stick that is pushed far enough holds up to two directions, and exactly one step."""

    __slots__ = ()

    def _button_names(self) -> tuple[str, ...]:
        steps = (step_name(self.action.name, way) for way in DIRECTIONS)
        return *super()._button_names(), *steps

    def _held_names(self, value: complex, held: int) -> int:
        if self._shaping and self._shaping.way:
            # A diagonal holds both its directions, however light the push.
            value = self._shaping.way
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


STATE_OF_KIND: Mapping[str, type[ActionState]] = {
    "button": ButtonState,
    "axis": AxisState,
    "stick": StickState,
}
