"""Stands between a window and its handlers: feeds what it hears, and paints over the game."""

import logging
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

import pyglet

from thumbstick import Controls, Feed, Rect, UsageError
from thumbstick.backends.common import Connection, HiddenPresses, MenuCursor
from thumbstick.backends.pyglet.keyboard import Keyboard
from thumbstick.backends.pyglet.mouse import Mouse, free_cursor
from thumbstick.backends.pyglet.pads import Pads
from thumbstick.backends.pyglet.patches import Patches
from thumbstick.shapes import Box, Shape, Size

if TYPE_CHECKING:
    from pyglet.input import ControllerManager
    from pyglet.window import BaseWindow

_log = logging.getLogger("thumbstick")

_BLACK = (0, 0, 0, 255)
# What the game does not hear while the menu or a capture has all input. arcade's ControllerWindow
# dispatches the events of pads.
_INPUT = frozenset({
    "on_key_press", "on_text", "on_text_motion", "on_text_motion_select",
    "on_mouse_press", "on_mouse_motion", "on_mouse_drag", "on_mouse_scroll",
    "on_button_press", "on_stick_motion", "on_dpad_motion", "on_trigger_motion",
})  # fmt: skip
# Each release, with its press and the arguments that say of what.
_RELEASES = {
    "on_key_release": ("on_key_press", slice(0, 1)),
    "on_mouse_release": ("on_mouse_press", slice(2, 3)),
    "on_button_release": ("on_button_press", slice(0, 2)),
}
_PRESSES = dict(_RELEASES.values())


class PygletBackend:
    """Feeds `controls` from `window`, which is pyglet's or arcade's.

    `size` is the game area in its own pixels; by default that follows the window. `pads` is the
    game's ControllerManager, if it has one already; the game then opens the pads.
    """

    def __init__(
        self,
        controls: Controls,
        window: "BaseWindow",
        *,
        size: Size | None = None,
        pads: "ControllerManager | None" = None,
    ) -> None:
        if size is not None and not (len(size) == 2 and all(length > 0 for length in size)):
            raise UsageError(f"size is a width and a height above zero, not {size!r}")
        if "dispatch_event" in vars(window):
            raise UsageError("this window has a backend already; close that one first")
        # Importing pyglet's OpenGL can open a display, so it waits until there is a window.
        from thumbstick.backends.pyglet.painter import Painter

        self._controls = controls
        self._window = window
        self._size = size
        self._painter = Painter(window)
        self._patches = Patches()
        self._keyboard = keyboard = _new_keyboard(window, controls.feed, self._patches)
        self._mouse = mouse = Mouse(window, controls, keyboard, self._units_per_point)
        self._cursor = MenuCursor(controls, partial(free_cursor, window))
        self._pads = Pads(controls.feed, window, pads)
        self._hidden = HiddenPresses(controls)
        self._listeners: dict[str, Callable[..., None]] = {
            "on_key_press": lambda symbol, _: keyboard.hear(symbol, down=True),
            "on_key_release": lambda symbol, _: keyboard.hear(symbol, down=False),
            "on_text": keyboard.type,
            "on_mouse_enter": mouse.move,
            "on_mouse_motion": mouse.move,
            "on_mouse_drag": mouse.drag,
            "on_mouse_leave": mouse.leave,
            "on_mouse_press": partial(mouse.button, True),
            "on_mouse_release": partial(mouse.button, False),
            "on_mouse_scroll": mouse.scroll,
            "on_activate": partial(self._focus, True),
            "on_deactivate": partial(self._focus, False),
            "on_resize": self._resize,
            "on_scale": self._resize,
        }
        # A pushed handler would end up below every view and UIManager that is shown later.
        self._dispatch = window.dispatch_event
        self._patches.set(vars(window), "dispatch_event", self._hear)
        if getattr(window.on_key_press, "__func__", None) is pyglet.window.BaseWindow.on_key_press:
            # That one closes the window on Escape, which is also what opens the menu.
            self._patches.set(vars(window), "on_key_press", lambda symbol, modifiers: None)
        self._connection = Connection(
            controls, motors=self._pads, measure_text=self._painter.measure
        )
        keyboard.relabel()
        self._resize()

    @property
    def viewport(self) -> Rect:
        """Where to show the game: left, bottom, width and height, in the window's own units."""
        x, y, w, h = (round(n * self._units_per_point()) for n in self._controls.viewport)
        return Rect(x, self._window.height - y - h, max(w, 1), max(h, 1))

    def fit(self) -> None:
        """Shrink all that has been drawn into the viewport. Call it just before `draw`.

        It suits a game that draws over the whole window, and serves every camera at once.
        """
        whole, area = Rect(0, 0, *self._window.get_framebuffer_size()), self._viewport_pixels()
        if area != whole:
            self._painter.shrink(whole, area)

    def draw(self) -> None:
        """Black out all but the viewport, and paint the menu and touch widgets. Call this last."""
        self._cursor.update()
        width, height = self._window.get_framebuffer_size()
        whole, (x, y, w, h) = Rect(0, 0, width, height), self._viewport_pixels()
        top = height - y - h
        margins = (
            Rect(0, 0, width, top),
            Rect(0, top + h, width, y),
            Rect(0, top, x, h),
            Rect(x + w, top, width - x - w, h),
        )
        self._painter.paint([Box(rect, _BLACK) for rect in margins if min(rect[2:]) > 0], whole, 1)
        self._painter.paint(self._controls.shapes(), whole, self._window.scale)

    def paint(self, shapes: Iterable[Shape]) -> None:
        """Paint the game's own `shapes` in the viewport, in game pixels from the top left."""
        area = self._viewport_pixels()
        self._painter.paint(shapes, area, area.w / max(self._game_size()[0], 1))

    def close(self) -> None:
        """Let go of the window and the pads, and cancel every hold. Twice is harmless."""
        if self._connection.is_open:
            self._connection.close()
            self._pads.close()
            self._patches.undo()
            if self._window.context:
                self._cursor.restore()
                self._painter.close()

    def _hear(self, event: str, *args: Any) -> None:
        if listener := self._listeners.get(event):
            listener(*args)
        # Never say that it was handled: arcade would then keep a pad's event from us too.
        if not self._hides(event, args):
            self._dispatch(event, *args)

    def _hides(self, event: str, args: tuple[Any, ...]) -> bool:
        if event in _RELEASES:
            press, which = _RELEASES[event]
            return self._hidden.release((press, args[which]))
        if event not in _PRESSES:
            return event in _INPUT and self._controls.takes_input()
        input, is_click = (event, args[_PRESSES[event]]), event == "on_mouse_press"
        if is_click and not self._controls.touch.visible:
            return self._hidden.click(input)
        # While widgets show, a click may be the echo of a finger that the game feeds by itself.
        return self._hidden.press(input, self._mouse.position if is_click else None)

    def _focus(self, focused: bool) -> None:
        self._controls.feed.focus(focused)
        self._keyboard.focus(focused)

    def _resize(self, *_: object) -> None:
        width, height = self._window.get_size()
        units = self._units_per_point()
        self._controls.feed.resize((width / units, height / units), self._game_size())

    def _game_size(self) -> Size:
        return self._size or self._window.get_size()

    def _units_per_point(self) -> float:
        # Only when it stretches, as arcade has it do, does pyglet measure a window in points.
        return 1 if pyglet.options.dpi_scaling == "stretch" else self._window.scale

    def _viewport_pixels(self) -> Rect:
        ratio = self._window.scale / self._units_per_point()
        return Rect(*(int(n * ratio) for n in self.viewport))


def _new_keyboard(window: "BaseWindow", feed: Feed, patches: Patches) -> Keyboard:
    try:
        return _keyboard_class()(window, feed, patches)
    except (AttributeError, KeyError, ImportError) as error:
        # Positions come from pyglet's private fields, which any version may rename.
        patches.undo()
        _log.warning("this pyglet hides where keys are, so they go by their letters: %r", error)
        return Keyboard(window, feed, patches)


def _keyboard_class() -> type[Keyboard]:
    if pyglet.options.headless:
        return Keyboard
    if pyglet.compat_platform == "darwin":
        from thumbstick.backends.pyglet.macos import MacKeyboard

        return MacKeyboard
    if pyglet.compat_platform in ("win32", "cygwin"):
        from thumbstick.backends.pyglet.win32 import WindowsKeyboard

        return WindowsKeyboard
    from thumbstick.backends.pyglet.x11 import X11Keyboard

    return X11Keyboard
