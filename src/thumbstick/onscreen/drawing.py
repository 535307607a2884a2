"""The cursors and the keyboards that show, as shapes."""

from thumbstick.drawing.text import Lettering
from thumbstick.geometry import Rect
from thumbstick.onscreen.cursor_shapes import cursor_shapes
from thumbstick.onscreen.keyboard import KeyboardLook
from thumbstick.onscreen.keyboard_shapes import keyboard_shapes
from thumbstick.onscreen.tools import OnScreenTools, Window
from thumbstick.players import Phone, Seats
from thumbstick.shapes import Shape

# A number is the player's as people count, or 0 if the game has only one.
_Keyboards = list[tuple[Rect, KeyboardLook, int]]
_Cursors = list[tuple[complex, bool, int]]


class OnScreenDrawing:
    """Makes the shapes, and keeps them for as long as they look the same."""

    def __init__(
        self, tools: OnScreenTools, seats: Seats, window: Window, lettering: Lettering
    ) -> None:
        self._tools = tools
        self._seats = seats
        self._window = window
        self._lettering = lettering
        self._drawn: tuple[int, _Keyboards, _Cursors] | None = None
        self._shapes: tuple[Shape, ...] = ()
        self._on_phones: dict[int, tuple[object, tuple[Shape, ...]]] = {}  # by player

    def shapes(self, revision: int) -> tuple[Shape, ...]:
        """`revision` rises when the theme, the words or the window change."""
        if not (self._tools.busy or self._shapes):
            return ()
        seats = self._seats.all
        several = len(seats) > 1
        keyboards = [
            (panel, each.look(seats[each.player].in_hand == "pad"), several * (each.player + 1))
            for each, panel in self._tools.shown_keyboards()
        ]
        cursors = [
            (each.position, each.is_down, several * (each.player + 1))
            for each in self._tools.cursors
            if each.shown
        ]
        if (revision, keyboards, cursors) != self._drawn:
            self._drawn = revision, keyboards, cursors
            lettering, area = self._lettering, self._window.viewport
            self._shapes = (
                *(shape for each in keyboards for shape in keyboard_shapes(*each, lettering)),
                *(shape for each in cursors for shape in cursor_shapes(*each, area, lettering)),
            )
        return self._shapes

    def phone_shapes(self, phone: Phone, revision: int) -> tuple[Shape, ...]:
        """A wrapped game's keyboard, to be drawn over the widgets of a phone that is a gamepad."""
        for keyboard, panel in self._tools.shown_keyboards(phone):
            look = keyboard.look(by_pad=False)
            basis, player = (revision, panel, look), keyboard.player
            if player not in self._on_phones or self._on_phones[player][0] != basis:
                self._on_phones[player] = (
                    basis,
                    (*keyboard_shapes(panel, look, 0, self._lettering),),
                )
            return self._on_phones[player][1]
        return ()
