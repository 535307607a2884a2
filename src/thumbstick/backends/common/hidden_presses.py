"""Which presses and releases the game's own event handlers should not see."""

from collections.abc import Hashable

from thumbstick.controls import Controls
from thumbstick.geometry import Point


class HiddenPresses:
    """Hides a press that the menu, a capture or a touch widget of `controls` takes.

    It hides a release only if it hid the press, so the game sees whole pairs. An `input` is any
    hashable id of a key, a button or a finger.
    """

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._hidden: dict[Hashable, bool] = {}  # for each input that is down

    def press(self, input: Hashable, point: Point | None = None) -> bool:
        """Whether to hide this press of `input`. For a finger, `point` is where it lands."""
        return self._remember(input, self._controls.takes_input(point))

    def click(self, input: Hashable) -> bool:
        """Whether to hide this press of `input`, which is a real mouse's button."""
        return self._remember(input, self._controls.takes_click())

    def move(self, input: Hashable) -> bool:
        """Whether to hide the motion of `input`, a finger or a button. It goes with its press."""
        return self._hidden.get(input, self._controls.takes_input())

    def release(self, input: Hashable) -> bool:
        """Whether to hide this release of `input`."""
        return self._hidden.pop(input, False)

    def _remember(self, input: Hashable, hide: bool) -> bool:
        # Keys repeat and releases get lost. A game that saw any press needs the release.
        self._hidden[input] = hide and self._hidden.get(input, True)
        return hide
