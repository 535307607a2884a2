"""What a game can ask of the touch controls."""

from collections.abc import Callable, Mapping

from thumbstick.drawing.text import MIN_SIZE
from thumbstick.touch.layout import Widget
from thumbstick.touch.screen import TouchScreen


class Touch:
    """The touch controls, as `controls.touch`. Thumbstick places and draws them by itself."""

    __slots__ = ("_changed", "_screen")

    def __init__(self, screen: TouchScreen, changed: Callable[[], None]) -> None:
        self._screen = screen
        self._changed = changed

    @property
    def visible(self) -> bool:
        """Whether the widgets are on screen: touch is in hand, and no replay is playing."""
        return self._screen.visible

    @property
    def widgets(self) -> Mapping[str, Widget]:
        """The widgets of the open layers and the current page, whether they are visible or not.

        Their names are those of actions, such as "jump", or of parts, such as "zoom.plus".
        """
        return self._screen.widgets

    @property
    def min_text_size(self) -> float:
        """The game pixels that make 11 points, the smallest text that is easy to read."""
        return MIN_SIZE * self._screen.space.scale[0]

    def fix_game_area(self, fixed: bool = True) -> None:
        """Say that the game cannot draw itself smaller, or with `fixed=False` that it can again.

        The widgets then lie over the game, and the menu offers no other layout. The player's
        settings do not change.
        """
        if self._screen.fix_game_area(fixed):
            self._changed()
