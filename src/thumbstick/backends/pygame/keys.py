"""What the keyboard's layout makes of each key."""

import pygame

from thumbstick.input.names import KEY_BY_USAGE, US_CHARACTERS, capital

# A key that types has its character as its code. These reach from Latin to Thai and Georgian.
_CHARACTER_CODES = range(0x21, 0x1100)
_FIRST_SPECIAL_CODE = 0x110000


def key_name(event: pygame.Event) -> str | None:
    """The key's position. An event that a game posted may have only the layout's code."""
    scancode = event.dict.get("scancode") or _scancodes()[event.dict.get("key", 0)]
    return KEY_BY_USAGE.get(scancode)


def typed(event: pygame.Event) -> str | None:
    """The character that a key types, Ctrl aside."""
    character: str = event.dict.get("unicode", "")
    code, modifiers = event.dict.get("key", 0), event.dict.get("mod", 0)
    if modifiers & pygame.KMOD_CTRL and not _prints(character) and code < _FIRST_SPECIAL_CODE:
        character = capital(chr(code)) if modifiers & pygame.KMOD_SHIFT else chr(code)
    return character if _prints(character) else None


def key_labels() -> dict[str, str]:
    scancodes = _scancodes()
    names = ((KEY_BY_USAGE.get(scancodes[code]), chr(code)) for code in _CHARACTER_CODES)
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
