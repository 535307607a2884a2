"""Which key an event is about, and what the keyboard's layout makes of it."""

import pygame
from pygame.event import Event

from thumbstick.backends.common import US_CHARACTERS, capital, key_names, remapped_key
from thumbstick.backends.pygame.layouts import Layout, symbol

_NAMES = key_names("usb")
# A key that types has its character as its code. These reach from Latin to Thai and Georgian.
_CHARACTER_CODES = range(0x21, 0x1100)
_FIRST_SPECIAL_CODE = 0x110000
_MEANINGS = {
    pygame.K_CAPSLOCK: "caps_lock",
    pygame.K_ESCAPE: "escape",
    pygame.K_LCTRL: "left_ctrl",
    pygame.K_BACKSPACE: "backspace",
}


def key_name(event: Event) -> str | None:
    """The key's position. An event that a game posted may have only the layout's code."""
    code = event.dict.get("key", 0)
    position = _NAMES.get(event.dict.get("scancode") or _scancodes()[code])
    return position and remapped_key(position, _MEANINGS.get(code))


def typed(event: Event) -> str | None:
    """The character that a key types, Ctrl aside, while SDL's text input is on."""
    character: str = event.dict.get("unicode", "")
    code, modifiers = event.dict.get("key", 0), event.dict.get("mod", 0)
    if modifiers & pygame.KMOD_CTRL and not _prints(character) and code < _FIRST_SPECIAL_CODE:
        character = capital(chr(code)) if modifiers & pygame.KMOD_SHIFT else chr(code)
    return character if _prints(character) else None


def typed_on(layout: Layout, name: str, event: Event) -> str | None:
    """The same while text input is off, when pygame would call Shift with the slash a slash."""
    code, modifiers = event.dict.get("key", 0), event.dict.get("mod", 0)
    if code not in _CHARACTER_CODES:
        return typed(event)
    label, shift = chr(code), bool(modifiers & pygame.KMOD_SHIFT)
    alt_gr = bool(modifiers & (pygame.KMOD_MODE | pygame.KMOD_RALT))
    if alt_gr and (character := symbol(layout, name, label, shift=shift, alt_gr=True)):
        return character
    character = symbol(layout, name, label, shift=shift, alt_gr=False)
    if label.isalpha() and character in ("", label, capital(label)):
        return capital(label) if shift != bool(modifiers & pygame.KMOD_CAPS) else label
    return character or label


def key_labels() -> dict[str, str]:
    """What the layout prints on each key that types."""
    scancodes = _scancodes()
    names = ((_NAMES.get(scancodes[code]), chr(code)) for code in _CHARACTER_CODES)
    return {
        name: capital(character)
        for name, character in names
        if name in US_CHARACTERS and _prints(character)
    }


def _scancodes() -> "tuple[int, ...]":
    """Indexed by key code, this looks up the key's position, and so gives back its scancode."""
    return pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]


def _prints(character: str) -> bool:
    return len(character) == 1 and character.isprintable()
