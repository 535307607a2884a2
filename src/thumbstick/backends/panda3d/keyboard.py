"""Keys by position, from Panda3D's raw events, and text from its keystrokes."""

import sys
from collections.abc import Sequence
from typing import Any

from panda3d.core import ButtonEvent

from thumbstick import Feed
from thumbstick.backends.common import US_CHARACTERS, HeldKeys, capital, input_names, remapped_key

# Panda3D names a position by what it types on a US layout. So it has one name for a digit of the
# number pad and for that of the top row, and one for both Enter keys.
_NAMES = {
    **{name: name for name in input_names("keys")},
    **{character: name for name, character in US_CHARACTERS.items() if name != "intl_backslash"},
    **{f"arrow_{way}": way for way in ("up", "left", "down", "right")},
    **{
        side[0] + theirs: f"{side}_{ours}"
        for side in ("left", "right")
        for theirs, ours in {
            "control": "ctrl",
            "shift": "shift",
            "alt": "alt",
            "meta": "meta",
        }.items()
    },
    "menu": "context_menu",
    "<": "intl_backslash",
    "*": "numpad_multiply",
    "+": "numpad_add",
}
_RAW = (ButtonEvent.T_raw_down, ButtonEvent.T_raw_up)


class Keyboard:
    """Feeds the key events of one window."""

    def __init__(self, feed: Feed, window: Any) -> None:
        self._feed = feed
        self._window = window
        self._keys = HeldKeys(feed, mac=sys.platform == "darwin")
        self._meanings: dict[str, str] = {}  # Panda3D's name for what the layout puts at a position
        self._characters: dict[str, str] = {}  # what each position types without Shift
        self._read_layout()

    @property
    def has_shift(self) -> bool:
        return not self._keys.down.isdisjoint(("left_shift", "right_shift"))

    def hear(self, event: Any, later: Sequence[Any]) -> None:
        """Feed one event. `later` is those that came after it in this frame."""
        if event.type == ButtonEvent.T_keystroke:
            self._feed.text(_character(event) or "")
        elif event.type in _RAW and (position := _NAMES.get(event.button.name)):
            if event.type == ButtonEvent.T_raw_up:
                self._release(position)
                return
            if self._name(position) not in self._keys.down:
                self._read_layout()  # Panda3D does not tell of a new layout
            self._keys.press(self._name(position), _typed(later) or self._characters.get(position))

    def release_lost_keys(self, events: Sequence[Any]) -> None:
        """If the focus goes and returns within a frame, only the layout's keys get a release."""
        last = {
            event.button.name: event.type
            for event in events
            if event.type in (ButtonEvent.T_down, ButtonEvent.T_up)
        }
        if ButtonEvent.T_up in last.values():
            for position, meaning in self._meanings.items():
                if last.get(meaning) == ButtonEvent.T_up:
                    self._release(position)

    def focus(self, focused: bool) -> None:
        if focused:
            self._read_layout()
        else:
            self._keys.forget()

    def _release(self, position: str) -> None:
        # On macOS, Panda3D adds a release for Caps Lock, which would count as another press.
        if self._name(position) in self._keys.down:
            self._keys.release(self._name(position))

    def _name(self, position: str) -> str:
        return remapped_key(position, _NAMES.get(self._meanings.get(position, "")))

    def _read_layout(self) -> None:
        layout, characters = self._window.get_keyboard_map(), {}
        self._meanings = {}
        for index in range(layout.get_num_buttons()):
            if position := _NAMES.get(layout.get_raw_button(index).name):
                meaning = self._meanings[position] = layout.get_mapped_button(index).name
                label = layout.get_mapped_button_label(index) or meaning
                if position in US_CHARACTERS and len(label) == 1:
                    characters[position] = label.lower()
        if characters != self._characters:
            self._characters = characters
            # AZERTY's top row needs Shift for its digits, and is still known by them.
            self._feed.key_labels(
                {name: capital(typed) for name, typed in characters.items() if not name.isdigit()}
            )


def _character(keystroke: Any) -> str | None:
    """None for the control codes that Enter, Backspace and any key under Ctrl send."""
    return chr(keystroke.keycode) if chr(keystroke.keycode).isprintable() else None


def _typed(later: Sequence[Any]) -> str | None:
    """What a key typed, which comes as an event of its own."""
    for event in later:
        if event.type == ButtonEvent.T_keystroke:
            return _character(event)
        if event.type in _RAW:
            break
    return None
