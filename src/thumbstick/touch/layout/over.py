"""The layout "over": the game area keeps the whole safe area, and the widgets lie on it."""

from thumbstick.geometry import Rect, Screen, fit
from thumbstick.touch.layout.required import SpaceRequired
from thumbstick.touch.layout.sizes import Sizes
from thumbstick.touch.layout.slots import Slots, place_slots

_RIGHT_COLUMN = 0.45  # of the width, so that the middle of the game stays clear
_LIFT = 0.04  # of the height; a thumb rests a little above the bottom edge
_REACH = 0.85  # of the window's short side, from the corner
_LONGEST_REACH = 420  # points; a thumb is no longer on a tablet


class Over:
    """Finds slots in the corners of the safe area, with round buttons in reach of one thumb."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def fits(self, needs: SpaceRequired, sizes: Sizes) -> bool:
        return self._place(needs, sizes, trial=True) is not None

    def place(self, needs: SpaceRequired, sizes: Sizes) -> Slots:
        """The widgets must fit."""
        slots = self._place(needs, sizes, trial=False)
        assert slots
        return slots

    def _place(self, needs: SpaceRequired, sizes: Sizes, trial: bool) -> Slots | None:
        screen = self._screen
        x, y, w, h = safe = screen.safe
        h -= round(h * _LIFT)
        zones = [Rect(x, y, w, h)]
        if safe.w > safe.h:
            left, right = sizes.left_column(needs), round(w * _RIGHT_COLUMN)
            if left + right > w:
                return None
            zones = [Rect(x + w - right, y, right, h), Rect(x, y, left, h)]
        reach = min(min(screen.window) * _REACH, _LONGEST_REACH)
        return place_slots(needs, sizes, fit(screen.game, safe), zones, reach, trial)
