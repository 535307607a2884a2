"""Key positions and layouts under macOS, from the event that Cocoa is delivering."""

import ctypes
from collections.abc import Callable
from ctypes import CDLL, c_uint8, c_uint16, c_uint32, c_ulong, c_void_p
from functools import partial
from importlib import import_module
from typing import Any

from thumbstick import Feed
from thumbstick.backends.common import key_names
from thumbstick.backends.pyglet.keyboard import Keyboard
from thumbstick.backends.pyglet.patches import Patches

_KEY_DOWN, _KEY_UP, _FLAGS_CHANGED = 10, 11, 12
_SHIFT, _CAPS_LOCK, _OPTION = 0x02, 0x04, 0x08  # as UCKeyTranslate takes them
_FLAGS = {1 << 17: _SHIFT, 1 << 16: _CAPS_LOCK, 1 << 19: _OPTION}  # as an NSEvent has them
_ACTION_DISPLAY, _NO_DEAD_KEYS = 3, 1
_ISO = int.from_bytes(b"ISO ")
_CARBON = "/System/Library/Frameworks/Carbon.framework/Carbon"
_SIGNATURES: dict[str, tuple[Any, ...]] = {  # the result, then the arguments
    "TISCopyCurrentKeyboardLayoutInputSource": (c_void_p,),
    "TISGetInputSourceProperty": (c_void_p, c_void_p, c_void_p),
    "CFDataGetBytePtr": (c_void_p, c_void_p),
    "CFDataGetLength": (ctypes.c_long, c_void_p),
    "CFRelease": (None, c_void_p),
    "LMGetKbdType": (c_uint8,),
    "KBGetLayoutType": (c_uint32, ctypes.c_int16),
    "UCKeyTranslate": (
        *(ctypes.c_int32, c_void_p, c_uint16, c_uint16, c_uint32, c_uint32, c_uint32),
        *(c_void_p, c_ulong, c_void_p, c_void_p),
    ),
}


class MacKeyboard(Keyboard):
    """Reads each key's position from Cocoa, and what it types from Carbon."""

    names = key_names("macos")

    def __init__(self, window: Any, feed: Feed, patches: Patches) -> None:
        super().__init__(window, feed, patches)
        cocoa = import_module("pyglet.libs.darwin.cocoapy")
        self._application = cocoa.ObjCClass("NSApplication").sharedApplication()
        self._carbon = carbon = CDLL(_CARBON)
        for name, (result, *arguments) in _SIGNATURES.items():
            function = getattr(carbon, name)
            function.restype, function.argtypes = result, arguments
        self._layout_property = c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
        if carbon.KBGetLayoutType(carbon.LMGetKbdType()) == _ISO:
            # On those keyboards the keys left of 1 and left of Z have each other's codes.
            self.names = {**self.names, 0x0A: "backquote", 0x32: "intl_backslash"}

    def hear(self, symbol: int, *, down: bool) -> None:
        event = self._application.currentEvent()
        if event is None or event.type() not in (_KEY_DOWN, _KEY_UP, _FLAGS_CHANGED):
            super().hear(symbol, down=down)
            return
        name = self.names.get(event.keyCode())
        if name and down:
            self._press(name, event)
        elif name:
            self._send(name, False)

    def type(self, text: str) -> None:
        # pyglet sends a key's text before its press, and text belongs to the owner of its key.
        event = self._application.currentEvent()
        fresh = event is not None and event.type() == _KEY_DOWN and not event.isARepeat()
        if fresh and (name := self.names.get(event.keyCode())):
            self._press(name, event)
        super().type(text)

    def _press(self, name: str, event: Any) -> None:
        modifiers = sum(bit for flag, bit in _FLAGS.items() if event.modifierFlags() & flag)
        self._send(name, True, self._typed(self._layout_data(), event.keyCode(), modifiers))

    def _layout(self) -> Callable[[int, bool], str]:
        typed = partial(self._typed, self._layout_data())
        return lambda code, shift: typed(code, _SHIFT * shift)

    def _layout_data(self) -> bytes:
        carbon = self._carbon
        source = carbon.TISCopyCurrentKeyboardLayoutInputSource()
        if not source:
            return b""
        data = carbon.TISGetInputSourceProperty(source, self._layout_property)
        copy = data and ctypes.string_at(
            carbon.CFDataGetBytePtr(data), carbon.CFDataGetLength(data)
        )
        carbon.CFRelease(source)
        return copy or b""

    def _typed(self, layout: bytes, code: int, modifiers: int) -> str:
        if not layout:
            return ""
        dead_keys, length, text = (c_uint32 * 1)(), (c_ulong * 1)(), (c_uint16 * 4)()
        keyboard = self._carbon.LMGetKbdType()
        self._carbon.UCKeyTranslate(
            *(layout, code, _ACTION_DISPLAY, modifiers, keyboard, _NO_DEAD_KEYS),
            *(dead_keys, len(text), length, text),
        )
        return bytes(text)[: 2 * length[0]].decode("utf-16-le", errors="ignore")
