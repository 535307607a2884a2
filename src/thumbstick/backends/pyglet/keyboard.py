"""Keys and text. pyglet names a key by what it types, so each system adds where the key is."""

from collections.abc import Callable, Mapping
from typing import Any

import pyglet

from thumbstick import Feed
from thumbstick.backends.common import US_CHARACTERS, HeldKeys, capital
from thumbstick.backends.pyglet.patches import Patches
from thumbstick.backends.pyglet.symbols import SYMBOLS


class Keyboard:
    """Goes by pyglet's symbols, which is all there is to a headless window or a made-up event."""

    names: Mapping[int, str] = {}  # by the system's code

    def __init__(self, window: Any, feed: Feed, patches: Patches) -> None:
        self._keys = HeldKeys(feed, mac=pyglet.compat_platform == "darwin")
        self._window = window
        self._feed = feed
        self._symbols = {getattr(pyglet.window.key, s): n for s, n in SYMBOLS.items()}
        self._labels: dict[str, str] = {}
        self._fed = False  # whether the key that pyglet is dispatching has been fed by position

    @property
    def held(self) -> frozenset[str]:
        """The names of the keys that are down."""
        return self._keys.down

    def hear(self, symbol: int, *, down: bool) -> None:
        if not self._fed and symbol in self._symbols:
            self._send(self._symbols[symbol], down)

    def type(self, text: str) -> None:
        if text != "\r":  # Enter is a key, and no other engine also has it type
            self._feed.text(text)

    def focus(self, focused: bool) -> None:
        if focused:
            self.relabel()
        else:
            self._keys.forget()

    def relabel(self) -> None:
        """pyglet does not tell of a new layout, so look again on each press and on each return."""
        printed = self._layout()
        labels = {
            name: _label(printed(code, False), printed(code, True) if name.isdigit() else "")
            for code, name in self.names.items()
            if name in US_CHARACTERS and name != "space"
        }
        if labels != self._labels:
            self._labels = labels
            self._feed.key_labels(labels)

    def _layout(self) -> Callable[[int, bool], str]:
        """What each code types on the current layout, without or with Shift."""
        return lambda code, shift: ""

    def _send(self, name: str, down: bool, char: str = "") -> None:
        if not down:
            self._keys.release(name)
            return
        if name not in self.held:
            self.relabel()
        self._keys.press(name, char if len(char) == 1 and char.isprintable() else None)

    def _pass_on(self, handler: Callable[..., Any], *event: object) -> Any:
        """Give pyglet's own handler a key that has been fed."""
        self._fed = True
        try:
            return handler(*event)
        finally:
            self._fed = False


def _label(plain: str, shifted: str) -> str:
    if shifted.isdigit() and not plain.isdigit():
        return shifted  # AZERTY's top row needs Shift for its digits, and is still known by them
    return capital(plain)
