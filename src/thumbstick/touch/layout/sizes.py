"""How large each kind of widget is."""

from typing import NamedTuple

from thumbstick.drawing.text import MIN_SIZE, Lettering
from thumbstick.touch.layout.required import SpaceRequired

SMALLEST_TARGET = 44  # points; a finger often misses anything smaller
_TOP_TEXT = 14
_TOP_PADDING = 24
_NARROWEST_TOP, _WIDEST_TOP = 64, 116


class Sizes(NamedTuple):
    """The sizes of the widgets, their labels and the margin around them, in points."""

    margin: float
    stick: float
    arm: float
    button: float
    lone_button: float  # a round button is larger when it is the only one
    top_width: float
    top_height: float  # as drawn; the touch target is taller
    text: float
    top_text: float
    lone_may_shrink: bool = False  # a lone button may be as small as the others, if it has to
    tops_may_shrink: bool = True  # top buttons may be a little narrower, to share one row

    @classmethod
    def of(cls, unit: float, spacing: float, top_width: float) -> "Sizes":
        """The usual widgets times `unit`, and the usual margin times `spacing`."""
        return cls(
            margin=round(16 * spacing),
            stick=scaled(128, unit),
            arm=scaled(44, unit),
            button=scaled(64, unit),
            lone_button=scaled(80, unit),
            top_width=scaled(top_width, unit, 52),
            top_height=scaled(36, unit, 28),
            text=scaled(15, unit, MIN_SIZE),
            top_text=scaled(_TOP_TEXT, unit, MIN_SIZE),
        )

    @property
    def gap(self) -> float:
        """The space between two round buttons."""
        return round(self.button / 2) / 4

    def stick_square(self, needs: SpaceRequired) -> float:
        """The side of the square that holds a stick or the d-pad."""
        stick = self.stick if needs.left_stick or needs.right_stick else 0
        return max(stick, 3 * self.arm * needs.dpad)

    def dpad_overhang(self, needs: SpaceRequired) -> float:
        """How far the menu's d-pad reaches into the margin when it stands in a stick's place."""
        return max(3 * self.arm - self.stick_square(needs), 0) / 2

    def left_column(self, needs: SpaceRequired) -> float:
        """The width of the left stick or the d-pad with its margins, or 0 if there is neither."""
        return self.stick_square(needs) + 2 * self.margin if needs.left_stick or needs.dpad else 0


def scaled(points: float, unit: float, least: float = SMALLEST_TARGET) -> float:
    # Quarters of a point add up exactly, so rounding never makes two neighbours overlap.
    return max(round(points * unit * 4) / 4, least)


def top_button_width(needs: SpaceRequired, lettering: Lettering) -> float:
    """The width that suits the longest label on a top button, before it is scaled."""
    widths = (lettering.measure(lettering.translate(words), _TOP_TEXT) for words in needs.top_words)
    return min(max(max(widths, default=0) + _TOP_PADDING, _NARROWEST_TOP), _WIDEST_TOP)
