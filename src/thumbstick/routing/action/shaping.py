"""The options that change an action's value: its ways, curve and scale, and a camera's settings."""

from collections.abc import Mapping

from thumbstick.document.model import Action
from thumbstick.input.deadzone import THRESHOLD
from thumbstick.input.ways import way_of
from thumbstick.routing.action.merging import InputValue, winner
from thumbstick.routing.routes import DIRECT, Route, physical
from thumbstick.settings import Settings
from thumbstick.settings.fields import ways_of


class Shaping:
    """Two steps, one on each side of the test of whether an action is pressed."""

    __slots__ = ("_action", "_settings", "_was_down", "way")

    def __init__(self, action: Action, settings: Settings) -> None:
        self._action = action
        self._settings = settings
        self._was_down = False
        self.way = 0j  # where a stick with `ways` points, if it is kept to them

    @classmethod
    def of(cls, action: Action, settings: Settings) -> "Shaping | None":
        """None for an action with no such option, which then pays nothing for them."""
        plain = not (action.camera or action.ways) and action.curve == 1 and action.scale == 1
        return None if plain else cls(action, settings)

    def turned(self, value: complex) -> complex:
        """The step before the test, which so decides the direction that is pressed."""
        if not (self._settings.invert_y and self._action.camera):
            return value
        return -value if self._action.plus_points else value.conjugate()

    def snapped(self, value: complex, inputs: Mapping[InputValue, Route]) -> complex:
        """Also before the test: keep a gamepad's or a thumb's stick to its four or eight ways."""
        action = self._action
        if not action.ways:
            return value
        ways = ways_of(action, self._settings.ways)
        leader = winner(inputs, action.opposite == "latest") if value else None
        # Two keys are pressed on purpose, and a d-pad on a screen keeps to its ways by itself.
        snaps = leader and (leader.group is not None or leader.input.device == "pad")
        # A stick on its way out from the centre has chosen no way yet, so it has none to keep.
        last = self.way if self._was_down else 0j
        self.way = way_of(value, ways, last) if ways and snaps else 0j
        self._was_down = abs(value) >= THRESHOLD[self._was_down]
        return self.way / abs(self.way) * abs(value) if self.way else value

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
        """A camera's settings, for the wheel or for motion. These have no full tilt to curve."""
        return self.turned(value) * (self._settings.sensitivity if self._action.camera else 1)
