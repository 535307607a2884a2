"""Key positions and layouts under X11, from the events that pyglet's window receives."""

import ctypes
from collections.abc import Callable
from functools import partial
from typing import Any

from pyglet.libs.x11 import xlib as _xlib

from thumbstick import Feed
from thumbstick.backends.common import key_names, remapped_key
from thumbstick.backends.pyglet.keyboard import Keyboard
from thumbstick.backends.pyglet.patches import Patches

xlib: Any = _xlib  # generated, and untyped

_CORE_KEYBOARD = 0x100
_KEY_NAMES = 1 << 9
_GROUP_SHIFT = 13  # where a key event's state says which of the user's layouts is on
_DEAD_KEYS = {0xFE50: "`", 0xFE51: "\N{ACUTE ACCENT}", 0xFE52: "^", 0xFE53: "~", 0xFE57: "¨"}


class _Names(ctypes.Structure):
    """The start of an XkbNamesRec."""

    _fields_ = (("atoms", ctypes.c_ulong * 57), ("keys", ctypes.POINTER(ctypes.c_char * 4)))


class _Description(ctypes.Structure):
    """The start of an XkbDescRec."""

    _fields_ = (
        ("display", ctypes.c_void_p),
        ("flags_and_device", ctypes.c_ushort * 2),
        ("min_code", ctypes.c_ubyte),
        ("max_code", ctypes.c_ubyte),
        ("other_parts", ctypes.c_void_p * 4),
        ("names", ctypes.POINTER(_Names)),
    )


class X11Keyboard(Keyboard):
    """Reads each key's position from XKB, and what it types from the window's input context."""

    def __init__(self, window: Any, feed: Feed, patches: Patches) -> None:
        super().__init__(window, feed, patches)
        _ = window._x_ic, window._active  # if these have gone, fail now and not at the first key
        self.names = _positions(window._x_display)
        # on_key_press would not do even for timing: pyglet leaves it out if it missed the release.
        for handlers in (window._event_handlers, window._view_event_handlers):
            for kind in (xlib.KeyPress, xlib.KeyRelease):
                patches.set(handlers, kind, partial(self._event, handlers[kind]))

    def _event(self, handler: Callable[[Any], None], event: Any) -> None:
        code, state = event.xkey.keycode, event.xkey.state
        name = self.names.get(code)
        if name is None:
            handler(event)
            return
        symbol = xlib.XKeycodeToKeysym(self._window._x_display, code, 0)
        name = remapped_key(name, self._symbols.get(symbol))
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


def _positions(display: Any) -> dict[int, str]:
    get_map = xlib._lib["XkbGetMap"]
    get_map.restype = ctypes.POINTER(_Description)
    description = get_map(display, 0, _CORE_KEYBOARD)
    if not description or xlib._lib.XkbGetNames(display, _KEY_NAMES, description):
        return {}  # no XKB, so keys go by their symbols
    found = description.contents
    codes = range(found.min_code, found.max_code + 1)
    names = {code: found.names.contents.keys[code].value.decode("latin-1") for code in codes}
    xlib._lib.XkbFreeKeyboard(description, 0, True)
    ours = key_names("xkb")
    return {code: ours[name] for code, name in names.items() if name in ours}
