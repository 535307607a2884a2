"""pygame's numbers for the keys and mouse buttons that the feed knows by name."""

import pygame

from thumbstick.backends.common import US_CHARACTERS, key_names

SCANCODES = {name: usage for usage, name in key_names("usb").items()}
SCANCODE_COUNT = 512
CONTROL_CHARACTERS = {
    "enter": "\r", "escape": "\x1b", "backspace": "\b", "tab": "\t", "delete": "\x7f",
}  # fmt: skip
MODIFIERS = {
    "left_shift": pygame.KMOD_LSHIFT, "right_shift": pygame.KMOD_RSHIFT,
    "left_ctrl": pygame.KMOD_LCTRL, "right_ctrl": pygame.KMOD_RCTRL,
    "left_alt": pygame.KMOD_LALT, "right_alt": pygame.KMOD_RALT,
    "left_meta": pygame.KMOD_LGUI, "right_meta": pygame.KMOD_RGUI,
}  # fmt: skip
# pygame's events number the side buttons 6 and 7, since 4 and 5 are the wheel.
MOUSE_BUTTONS = {"left": 1, "middle": 2, "right": 3, "back": 6, "forward": 7}

_SCANCODE_BIT = 1 << 30  # SDL's code for a key that types nothing is its scancode with this bit
_POSITIONS = pygame.key.ScancodeWrapper(range(SCANCODE_COUNT))  # type: ignore[arg-type]


def key_code(name: str, character: str | None = None) -> int:
    """The `event.key` of the key that types `character`, or else of `name` on a US keyboard."""
    character = character or US_CHARACTERS.get(name) or CONTROL_CHARACTERS.get(name)
    return ord(character.lower()[0]) if character else SCANCODES[name] | _SCANCODE_BIT


def typed_by(code: int) -> str:
    """The `event.unicode` of a key with no modifier."""
    return "" if code & _SCANCODE_BIT else chr(code)


def scancode_of(code: int) -> int:
    """Where pygame looks for this key code in what `get_pressed` returns, or 0 for nowhere."""
    return int(_POSITIONS[code])
