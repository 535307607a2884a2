"""Text inside the menu's rectangles."""

from collections.abc import Iterable

from thumbstick.drawing.text import MIN_SIZE, Lettering
from thumbstick.geometry import Point, Rect
from thumbstick.menu.view.layout import LINE, Layout
from thumbstick.menu.view.mirror import mirrored
from thumbstick.shapes import LEFT_SHARE, Align, Color, Shape

_TURNED_ARROWS = str.maketrans("←→", "→←")


class Writer:
    """Makes the shapes of the menu's text. It takes sizes in units, and rectangles in points."""

    def __init__(self, layout: Layout, lettering: Lettering) -> None:
        self._lettering = lettering
        self._unit = layout.unit
        self._will_be_mirrored = layout.right_to_left

    def width(self, text: str, size: float) -> float:
        return self._lettering.measure(text, size * self._unit)

    def words(
        self, text: str, room: Rect, size: float, color: Color, align: Align = "left"
    ) -> list[Shape]:
        """Text that stays inside `room`. It takes two lines if it must, and if there is height."""
        if not text or room.w < MIN_SIZE:
            return []
        least = MIN_SIZE * self._unit
        most = 2 if room.h >= 2 * LINE * least else 1
        lines, size = self._lettering.fit(text, room.w, size * self._unit, lines=most)
        if size < least:  # In a large window, 11 points is tiny.
            lines, size = self._lettering.wrap(text, room.w, least, most), least
        x = room.x + room.w * LEFT_SHARE[align]
        return self.lines(lines, (x, room.center[1]), size, color, align)

    def lines(
        self, lines: tuple[str, ...], position: Point, points: float, color: Color, align: Align
    ) -> list[Shape]:
        """Lines that are already fitted, at a size in points."""
        if self._will_be_mirrored:  # The left arrow key must still point left afterwards.
            lines = tuple(line.translate(_TURNED_ARROWS) for line in lines)
        return self._lettering.block(lines, position, points, LINE, color, align)

    def unmirrored(self, shapes: Iterable[Shape], middle: float) -> list[Shape]:
        """For a picture of a real thing, such as a stick, which is the same in every language.

        In a menu that will be mirrored, it is mirrored once beforehand about its own `middle`.
        """
        return mirrored(shapes, middle) if self._will_be_mirrored else list(shapes)
