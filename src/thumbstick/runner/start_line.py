"""The line that tells a player at the keyboard how to open the menu, as the game starts."""

from time import perf_counter  # the real one, since the patches come later

from thumbstick.controls import Controls, core_of
from thumbstick.document.model import OPEN_MENU
from thumbstick.geometry import Rect
from thumbstick.shapes import Box, Shape, Text

SECONDS = 4.0
_SIZE, _HEIGHT, _MARGIN = 15, 28, 12


class WrappedControls(Controls):
    """The `Controls` of a wrapped game, whose own screens never speak of our menu."""

    _line_ends: float | None = None
    _with_line: tuple[object, tuple[Shape, ...]] = None, ()

    def shapes(self) -> tuple[Shape, ...]:
        shapes, core = super().shapes(), core_of(self)
        if self._line_ends == 0 or core.screen is None:
            return shapes
        self._line_ends = self._line_ends or perf_counter() + SECONDS
        if perf_counter() > self._line_ends or self.menu.is_open:
            self._line_ends = 0
        if not self._line_ends or self.players[0].in_hand != "keys":
            return shapes
        if self._with_line[0] != (case := (shapes, core.revision)):
            self._with_line = case, shapes + self._line(core.screen.safe)
        return self._with_line[1]

    def _line(self, room: Rect) -> tuple[Shape, ...]:
        core = core_of(self)
        hint = core.menu_hints.hint(OPEN_MENU, 0)
        if not (hint.text and core.menu.opens_by_input):
            return ()
        words = core.lettering.translate("{key} opens the menu").replace("{key}", hint.text)
        width, palette = self.measure_text(words, _SIZE) + 2 * _MARGIN, core.lettering.palette
        box = Rect(room.center[0] - width / 2, room.y + room.h - _HEIGHT - _MARGIN, width, _HEIGHT)
        return (
            Box(box, palette.panel.fill, palette.panel.line, 1, palette.pill(_HEIGHT)),
            Text(words, box.center, _SIZE, palette.panel.text),
        )
