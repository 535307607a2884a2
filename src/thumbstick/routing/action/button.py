"""An action of the kind "button"."""

from thumbstick.routing.action.merging import InputValue
from thumbstick.routing.action.state import WHOLE, ActionState
from thumbstick.routing.routes import Route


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
