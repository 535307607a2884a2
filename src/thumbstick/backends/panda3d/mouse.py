"""The mouse: its buttons, its wheel, its position and mouse look."""

import sys
from collections.abc import Callable
from typing import Any

from panda3d.core import ButtonEvent, WindowProperties

from thumbstick import Feed
from thumbstick.backends.common import upright_wheel

_BUTTONS = {
    "mouse1": "left",
    "mouse2": "middle",
    "mouse3": "right",
    "mouse4": "back",
    "mouse5": "forward",
}
_NOTCHES = {"wheel_up": (0, 1), "wheel_down": (0, -1), "wheel_left": (-1, 0), "wheel_right": (1, 0)}


class Mouse:
    """Feeds the mouse of one window. Panda3D sends no motion events, so it asks in each frame."""

    def __init__(self, feed: Feed, window: Any) -> None:
        self._feed = feed
        self._window = window
        self._last: complex | None = None  # in pixels; None while the mouse is outside
        self._mode = window.get_properties().mouse_mode
        self._warped = False  # whether the game has moved the pointer since we last fed it
        self._down: set[str] = set()

    def hear(self, event: Any, *, shift: bool) -> bool:
        """Feed an event if it is the mouse's, and tell whether it was."""
        name, down = event.button.name, event.type == ButtonEvent.T_down
        if name in _BUTTONS:
            (self._down.add if down else self._down.discard)(name)
            self._feed.mouse_button(_BUTTONS[name], down)
        elif name in _NOTCHES and down:
            self._feed.wheel(*upright_wheel(*_NOTCHES[name], shift))
        return name in _BUTTONS or name in _NOTCHES

    def move(self, zoom: float) -> None:
        """Feed the motion since the last frame. `zoom` is the window's pixels to a point."""
        pointer, mode = self._window.get_pointer(0), self._window.get_properties().mouse_mode
        now, last = complex(pointer.x, pointer.y), self._last
        width, height = self._window.size
        looking = self._is_looking()
        # Under X11 any key makes Panda3D say that the mouse is in the window.
        inside = pointer.in_window and 0 <= pointer.x < width and 0 <= pointer.y < height
        if not (inside or looking or self._down):
            self._last = None
            if last is not None:
                self._feed.mouse_leave()
            return
        # A grab moves the pointer, and that is no motion of the player's.
        motion = now - last if last is not None and mode == self._mode else 0j
        self._last, self._mode = now, mode
        if now != last:
            place = (self._middle() if looking else now) / zoom
            given = (motion.real / zoom, motion.imag / zoom) if looking or self._warped else ()
            self._feed.mouse_move(place.real, place.imag, *given)
            self._warped = False

    def recentre(self) -> None:
        """After the game's tasks: allow for its moving the pointer to the middle, or do that."""
        if self._last is None or self._mode == WindowProperties.M_relative:
            return
        known, middle = self._window.get_input_device(0).get_pointer(), self._middle()
        here = complex(known.x, known.y)
        if here != self._last and abs(here - middle) < 2:
            self._last, self._warped = here, True
        elif self._is_looking() and abs(here - middle) > min(self._window.size) / 8:
            # Panda3D has no relative mode on Windows, so games confine the pointer instead.
            pointer = self._window.get_pointer(0)
            if self._move_to_middle():
                self._last += middle - complex(pointer.x, pointer.y)

    def free(self) -> Callable[[], None] | None:
        """Show and free the cursor. Return what puts it back, or None if it was free."""
        now = self._window.get_properties()
        before = WindowProperties(cursor_hidden=now.cursor_hidden, mouse_mode=now.mouse_mode)
        free = WindowProperties(cursor_hidden=False, mouse_mode=WindowProperties.M_absolute)
        if before == free:
            return None
        self._window.request_properties(free)
        wake_ursina = _rest_ursina_s_mouse()

        def put_back() -> None:
            self._window.request_properties(before)
            if before.mouse_mode != WindowProperties.M_absolute:
                self._move_to_middle()  # or a game that measures from there would jerk
                self._last = None
            wake_ursina()

        return put_back

    def _move_to_middle(self) -> bool:
        middle = self._middle()
        return bool(self._window.move_pointer(0, int(middle.real), int(middle.imag)))

    def _is_looking(self) -> bool:
        now = self._window.get_properties()
        return bool(
            now.mouse_mode == WindowProperties.M_relative
            or (now.mouse_mode == WindowProperties.M_confined and now.cursor_hidden)
        )

    def _middle(self) -> complex:
        width, height = self._window.size
        return complex(width // 2, height // 2)


def _rest_ursina_s_mouse() -> Callable[[], None]:
    """Stop Ursina pulling a locked pointer to the middle, which it does even in a pause.

    Setting `mouse.locked` would do that too, but it moves the window back to where it opened.
    """
    ursina = sys.modules.get("ursina")
    if ursina is None or not (ursina.mouse.locked and ursina.mouse.enabled):
        return lambda: None
    ursina.mouse.enabled = False

    def wake() -> None:
        ursina.mouse.enabled = True
        for name in ("left", "middle", "right"):  # it has missed their releases
            setattr(ursina.mouse, name, bool(ursina.held_keys[f"{name} mouse"]))

    return wake
