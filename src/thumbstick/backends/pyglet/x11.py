"""Key positions and layouts under X11, from the events that pyglet's window receives."""

import ctypes
from collections.abc import Callable
from functools import partial
from typing import Any

from pyglet.libs.x11 import xlib as _xlib

from thumbstick.backends.pyglet import keycodes
from thumbstick.backends.pyglet.keyboard import Keyboard
from thumbstick.backends.pyglet.patches import Patches
from thumbstick.feed import Feed

xlib: Any = _xlib  # generated, and untyped

_CORE_KEYBOARD = 0x100
_GROUP_SHIFT = 13  # where a key event's state says which of the user's layouts is on
_DEAD_KEYS = {0xFE50: "`", 0xFE51: "\N{ACUTE ACCENT}", 0xFE52: "^", 0xFE53: "~", 0xFE57: "¨"}


class X11Keyboard(Keyboard):
    names = keycodes.X11

    def __init__(self, window: Any, feed: Feed, patches: Patches) -> None:
        super().__init__(window, feed, patches)
        # on_key_press would not do even for timing: pyglet leaves it out if it missed the release.
        for handlers in (window._event_handlers, window._view_event_handlers):
            for kind in (xlib.KeyPress, xlib.KeyRelease):
                patches.set(handlers, kind, partial(self._event, handlers[kind]))

    def _event(self, handler: Callable[[Any], None], event: Any) -> None:
        code, state = event.xkey.keycode, event.xkey.state
        if name := self.names.get(code):
            if event.type == xlib.KeyRelease:
                self._send(name, False)
            elif self._window._active:  # dispatch_events() can put a press after the focus went
                self._send(name, True, self._typed(code, state & ~xlib.ControlMask))
        self._pass_on(handler, event)

    def _layout(self) -> Callable[[int, bool], str]:
        state = (ctypes.c_ubyte * 32)()  # an XkbStateRec, which starts with the group
        xlib._lib.XkbGetState(self._window._x_display, _CORE_KEYBOARD, state)
        group = state[0] << _GROUP_SHIFT
        return lambda code, shift: self._typed(code, group | (xlib.ShiftMask if shift else 0))

    def _typed(self, code: int, state: int) -> str:
        window = self._window
        event = xlib.XKeyEvent(type=xlib.KeyPress, display=window._x_display)
        event.keycode, event.state = code, state
        text, symbol, status = ctypes.create_string_buffer(32), xlib.KeySym(), ctypes.c_int()
        xlib.Xutf8LookupString(window._x_ic, event, text, len(text) - 1, symbol, status)
        return text.value.decode(errors="ignore") or _DEAD_KEYS.get(symbol.value, "")
