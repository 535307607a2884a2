"""The mouse, turned into window points with +y down, and its cursor."""

from collections.abc import Callable
from typing import Any

import pyglet

from thumbstick import Controls
from thumbstick.backends.common import upright_wheel
from thumbstick.backends.pyglet.keyboard import Keyboard
from thumbstick.shapes import Point

_BUTTONS = {1: "left", 2: "middle", 4: "right", 8: "back", 16: "forward"}


class Mouse:
    """Feeds a window's mouse events. `position` is where it last was, in window points."""

    def __init__(
        self,
        window: Any,
        controls: Controls,
        keyboard: Keyboard,
        units_per_point: Callable[[], float],
    ) -> None:
        self.position: Point | None = None
        self._window = window
        self._feed = controls.feed
        self._keyboard = keyboard
        self._units_per_point = units_per_point
        # A pixel is known by its corner nearest the origin. So a game with +y up reads the very
        # numbers that pyglet gives, and any other those that the system gave.
        self._row = 0 if controls.y_up or pyglet.compat_platform == "win32" else 1

    def move(self, x: float, y: float, dx: float = 0, dy: float = 0) -> None:
        window, units = self._window, self._units_per_point()
        if _grabbed(window):
            # Its position means nothing: Windows says (0, 0), and X11 keeps pulling it back.
            centre = window.width / 2 / units, window.height / 2 / units
            self.position = self.position or centre
            pace = window.scale if _on_mac() else units
            self._feed.mouse_move(*self.position, dx / pace, -dy / pace)
        elif (position := (x / units, (window.height - self._row - y) / units)) != self.position:
            self.position = position
            self._feed.mouse_move(*position)

    def drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        # On a Mac a drag is in points and a motion in pixels, whatever the window's own units.
        scale = self._window.scale if _on_mac() else 1
        self.move(x, y, dx * scale, dy * scale)

    def leave(self, x: float, y: float) -> None:
        if not _grabbed(self._window):
            self.position = None
            self._feed.mouse_leave()

    def button(self, down: bool, x: float, y: float, button: int, modifiers: int) -> None:
        self.move(x, y)
        if button in _BUTTONS:
            self._feed.mouse_button(_BUTTONS[button], down)

    def scroll(self, x: float, y: float, dx: float, dy: float) -> None:
        if mac := _on_mac():
            dx, dy = -dx, -dy  # pyglet has both the other way round from SDL and browsers there
        shift = not self._keyboard.held.isdisjoint(("left_shift", "right_shift"))
        self._feed.wheel(*upright_wheel(dx, dy, shift, mac=mac))


def free_cursor(window: Any) -> Callable[[], None] | None:
    """Show and free the cursor, as MenuCursor asks."""
    grabbed, hidden = _grabbed(window), not getattr(window, "_mouse_visible", True)
    if grabbed:
        window.set_exclusive_mouse(False)
    if hidden:
        window.set_mouse_visible(True)

    def put_back() -> None:
        if hidden:
            window.set_mouse_visible(False)
        if grabbed:
            window.set_exclusive_mouse(True)

    return put_back if grabbed or hidden else None


def _on_mac() -> bool:
    return pyglet.compat_platform == "darwin"


def _grabbed(window: Any) -> bool:
    # pyglet has no getter, and its Windows code spells the field the other way.
    return any(getattr(window, field, False) for field in ("_exclusive_mouse", "_mouse_exclusive"))
