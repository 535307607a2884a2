"""Key positions and layouts under Windows, from the messages that pyglet's window receives."""

import ctypes
from collections.abc import Callable
from functools import partial
from typing import Any

from thumbstick import Feed
from thumbstick.backends.common import key_names
from thumbstick.backends.pyglet.keyboard import Keyboard
from thumbstick.backends.pyglet.patches import Patches

_KEY_MESSAGES = {0x100: True, 0x101: False, 0x104: True, 0x105: False}  # and whether each is a down
_VK_SHIFT, _VK_CONTROL, _VK_MENU, _VK_CAPITAL, _VK_SNAPSHOT = 0x10, 0x11, 0x12, 0x14, 0x2C
_EXTENDED = 0x100  # the bit above the scan code in a key message
_WAS_DOWN = 1 << 30
_SCAN_CODE_TO_VK = 1
_LEAVE_DEAD_KEYS = 4  # or asking would use up an accent that the player has just typed


class WindowsKeyboard(Keyboard):
    """Reads each key's position from its window message, and what it types from user32."""

    names = key_names("windows")

    def __init__(self, window: Any, feed: Feed, patches: Patches) -> None:
        super().__init__(window, feed, patches)
        self._user32 = ctypes.WinDLL("user32")  # type: ignore[attr-defined, unused-ignore]
        self._first_half = ""
        handlers = window._event_handlers
        for message in _KEY_MESSAGES:
            patches.set(handlers, message, partial(self._message, handlers[message]))

    def type(self, text: str) -> None:
        # pyglet passes on the two UTF-16 halves of an emoji, say, as if each were a character.
        units = (self._first_half + text).encode("utf-16-le", "surrogatepass")
        self._first_half = text if "\ud800" <= text < "\udc00" else ""
        super().type(units.decode("utf-16-le", "ignore"))

    def _message(self, handler: Callable[..., Any], message: int, key: int, details: int) -> Any:
        code, down = details >> 16 & (_EXTENDED | 0xFF), _KEY_MESSAGES[message]
        name = self.names.get(code)
        # Messages lose a release when both Shifts are held, so pyglet reads those from raw input.
        # Their symbols reach `hear`, like those of on-screen keyboards that give no scan code.
        if name is None or key == _VK_SHIFT:
            return handler(message, key, details)
        if not down:
            if key == _VK_SNAPSHOT:  # Windows keeps this key's press to itself
                self._send(name, True)
            self._send(name, False)
        elif not details & _WAS_DOWN:
            shift = not self.held.isdisjoint(("left_shift", "right_shift"))
            alt_gr = self.held.issuperset(("left_ctrl", "right_alt"))
            caps = self._user32.GetKeyState(_VK_CAPITAL) & 1
            self._send(name, True, self._typed(key, code, shift, alt_gr, caps))
        return self._pass_on(handler, message, key, details)

    def _layout(self) -> Callable[[int, bool], str]:
        key_at = self._user32.MapVirtualKeyW
        return lambda code, shift: self._typed(key_at(code, _SCAN_CODE_TO_VK), code, shift)

    def _typed(self, key: int, code: int, shift: bool, alt_gr: bool = False, caps: int = 0) -> str:
        state, text = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
        state[_VK_SHIFT] = 0x80 * shift
        state[_VK_CONTROL] = state[_VK_MENU] = 0x80 * alt_gr
        state[_VK_CAPITAL] = caps
        count = self._user32.ToUnicode(key, code & 0xFF, state, text, len(text), _LEAVE_DEAD_KEYS)
        return str(text.value[: abs(count)])  # a dead key counts -1, and gives its accent
