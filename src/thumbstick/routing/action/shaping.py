"""The options that change an action's value: a camera's invert-Y and sensitivity."""

from thumbstick.document.model import Action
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
        return cls(action, settings) if action.camera else None

    def turned(self, value: complex) -> complex:
        """The step before the test, which so decides the direction that is pressed."""
        if not self._settings.invert_y:
            return value
        return -value if self._action.plus_points else value.conjugate()

    def scaled(self, value: complex) -> complex:
        """The step after the test, which so never moves the press point."""
        return value * self._settings.sensitivity
