"""The small button that opens the menu by mouse, for `[menu] button`."""

from thumbstick.drawing.colors import with_alpha
from thumbstick.frame import Click
from thumbstick.geometry import Point, Rect
from thumbstick.menu.host import MenuHost
from thumbstick.menu.view.layout import TARGET, unit_for
from thumbstick.routing.layer import OpenLayer
from thumbstick.shapes import Box, Shape

SHOWN_FOR = 3.0  # seconds after the mouse last moved
_MARGIN = 10
_NOWHERE = Rect(0, 0, 0, 0)


class MouseButton:
    """A pause button in the top right corner, which shows for a while after the mouse moves.

    Its `layer` lies above the game's and takes the pointer only on the button, so a click on it is
    never the game's too.
    """

    def __init__(self, host: MenuHost, layer: OpenLayer) -> None:
        self.hovered = False
        self._host = host
        self._layer = layer
        self._rect = _NOWHERE
        self._position: Point | None = None
        self._seconds_left = 0.0
        self._drawn: tuple[object, tuple[Shape, ...]] = None, ()
        layer.set_region(_NOWHERE)

    def tick(self, *, usable: bool) -> bool:
        """Show or hide it. True if it was clicked. It is `usable` while the menu could open."""
        host = self._host
        frame = self._layer.frames[host.seats.at_keyboard.index]
        pointer, screen = frame.pointer, host.screen()
        moved, self._position = pointer.position != self._position, pointer.position
        if not usable or screen is None or host.touch.visible:  # Touch has a widget of its own.
            self._seconds_left = 0
        elif moved or pointer.hovering:
            self._seconds_left = SHOWN_FOR
        else:
            self._seconds_left -= frame.dt
        self._rect = _corner(screen.safe) if screen and self._seconds_left > 0 else _NOWHERE
        self.hovered = pointer.hovering and self._seconds_left > 0
        if self._layer.region != self._rect:
            self._layer.set_region(self._rect)
        clicks = (each for each in pointer.gestures if isinstance(each, Click))
        return usable and any(click.button == "left" for click in clicks)

    def shapes(self) -> tuple[Shape, ...]:
        basis = self._rect, self.hovered, self._host.revision()
        if basis != self._drawn[0]:
            self._drawn = basis, self._draw() if self._rect.w else ()
        return self._drawn[1]

    def _draw(self) -> tuple[Shape, ...]:
        palette, rect = self._host.lettering.palette, self._rect
        shades, unit = palette.selected if self.hovered else palette.row, rect.w / TARGET
        fill = with_alpha(shades.fill, 255 if self.hovered else 215)
        rim = shades.mark if self.hovered else shades.rim
        x, y = rect.center
        bars = (Rect(x + left * unit, y - 8 * unit, 5 * unit, 16 * unit) for left in (-7, 2))
        return (
            Box(rect, fill, rim, 1.5 * unit, min(palette.radius * unit, rect.h / 2)),
            *(Box(bar, shades.text, radius=min(palette.radius, 1.5) * unit) for bar in bars),
        )


def _corner(safe: Rect) -> Rect:
    unit = unit_for(safe)
    side, margin = TARGET * unit, _MARGIN * unit
    return Rect(safe.x + safe.w - margin - side, safe.y + margin, side, side)
