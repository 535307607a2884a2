"""The options that change an action's value: its curve and scale, and a camera's settings."""

from collections.abc import Mapping

from thumbstick.document.model import Action
from thumbstick.routing.action.merging import InputValue, winner
from thumbstick.routing.routes import DIRECT, Route, physical
from thumbstick.settings import Settings


class Shaping:
    """Two steps, one on each side of the test of whether an action is pressed."""

    __slots__ = ("_action", "_settings")

    def __init__(self, action: Action, settings: Settings) -> None:
        self._action = action
        self._settings = settings

    @classmethod
    def of(cls, action: Action, settings: Settings) -> "Shaping | None":
        """None for an action with no such option, which then pays nothing for them."""
        plain = not action.camera and action.curve == 1 and action.scale == 1
        return None if plain else cls(action, settings)

    def turned(self, value: complex) -> complex:
        """The step before the test, which so decides the direction that is pressed."""
        if not (self._settings.invert_y and self._action.camera):
            return value
        return -value if self._action.plus_points else value.conjugate()

    def scaled(self, value: complex, inputs: Mapping[InputValue, Route]) -> complex:
        """The step after the test, which so never moves the press point. `inputs` gave `value`."""
        if not value:
            return value
        action = self._action
        if action.curve != 1:
            value = value / abs(value) * abs(value) ** action.curve
        if not isinstance(scale := action.scale, (int, float)):  # there is one for each device
            device = physical(winner(inputs, action.opposite == "latest").input).device
            scale = action.scale_on("touch" if device == DIRECT else device)
        return value * scale * self._settings.sensitivity if action.camera else value * scale

    def rate(self, value: complex) -> complex:
        """Both steps for the wheel or mouse motion. They have no full tilt, and so no curve."""
        sensitivity = self._settings.sensitivity if self._action.camera else 1
        return self.turned(value) * sensitivity * self._action.scale_on("mouse")
