"""From the ways in which a game spells a key to its name in `sends`."""

import re
from functools import lru_cache

from thumbstick.binding.aliases import BUTTONS, canonical
from thumbstick.input.names import (
    DIRECTIONS,
    EITHER_SIDE,
    KEY_BY_USAGE,
    US_CHARACTERS,
    quoted,
    unquoted,
)

MAX_RANGE = 128
NO_CHARACTER = 1 << 30  # SDL's code of a key that types nothing is this plus its USB number
_USAGES = {name: usage for usage, name in KEY_BY_USAGE.items()}
_CONTROLS = {"enter": "\r", "escape": "\x1b", "tab": "\t", "backspace": "\b", "delete": "\x7f"}
_CHARACTERS = US_CHARACTERS | _CONTROLS
_BY_CHARACTER = {character: name for name, character in reversed(_CHARACTERS.items())}
# pygame's names for characters that have no key of their own on a US keyboard.
_SIGNS = {
    "plus": "+", "asterisk": "*", "less": "<", "greater": ">", "question": "?", "hash": "#",
    "ampersand": "&", "at": "@", "caret": "^", "colon": ":", "dollar": "$", "exclaim": "!",
    "leftparen": "(", "rightparen": ")", "percent": "%", "quotedbl": '"', "underscore": "_",
}  # fmt: skip
_SIGN_NAMES = {quoted(sign): name for name, sign in _SIGNS.items()}
_NUMPAD = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "decimal": "."}
_CONSTANT = re.compile(r"(?:^|\.)(?:K|KSCAN)_(\w+)(?:\+(\d+))?$")
_OF_PYGAME_ZERO = re.compile(r"(?:^|^pgz.*\.)(?:keys|keyboard)\.(?:[Kk]_)?(\w+)$")


@lru_cache(maxsize=1024)
def by_symbol(name: str, is_pygame_zero: bool = False) -> str | None:
    """The key of "pygame.K_a", "pygame.K_1+2", "ord(a)" or Pygame Zero's "keys.A"."""
    if found := _CONSTANT.search(name):
        key = by_name(found[1])
        return by_code(code_of(key) + int(found[2])) if key and found[2] else key
    if name.startswith("ord("):
        # No key has the code of a capital.
        return None if name[4:-1].isupper() else by_character(name[4:-1])
    found = _OF_PYGAME_ZERO.search(name) if is_pygame_zero else None
    return by_name(found[1]) if found else None


def by_name(name: str) -> str | None:
    """The key of a name as in `pygame.key.name`, such as "left shift" or "[1]"."""
    name = re.sub(r"^\[(\d)\]$", r"numpad_\1", name.lower())
    if name in _SIGNS or len(name) == 1:
        return by_character(_SIGNS.get(name, name))
    key = canonical(name, "keys")
    return key if key in BUTTONS["keys"] else None


def by_character(text: str) -> str | None:
    if len(text) != 1 or len(text := text.lower()) != 1:
        return None
    return _BY_CHARACTER.get(text) or (quoted(text) if text.isprintable() else None)


def by_code(code: int) -> str | None:
    if 0 < code < 128:
        return None if chr(code).isupper() else by_character(chr(code))
    return KEY_BY_USAGE.get(code - NO_CHARACTER)


def code_of(key: str) -> int:
    character = unquoted(key) or _CHARACTERS.get(key)
    return ord(character) if character else NO_CHARACTER + _USAGES.get(key, 0)


def between(first: int, last: int) -> list[str]:
    codes = range(first, last + 1) if last - first < MAX_RANGE else ()
    return [*filter(None, map(by_code, codes))]


def action_name(key: str) -> str:
    """A name for the action of a key whose purpose is not known."""
    return _SIGN_NAMES.get(key[-3:]) or re.sub(r"\W", "", key.replace("+", "_")) or "key"


def label(key: str) -> str | None:
    """What is printed on a key, where the name of its action would not say so."""
    if "+" in key[2:]:
        modifier, last = key.split("+", 1)
        return f"{modifier.title()} {label(last) or last.replace('_', ' ').title()}"
    if key in DIRECTIONS:
        return key.title()
    if key.startswith("numpad_"):
        return "Num " + _NUMPAD.get(key[7:], key[7:].title())
    sign = unquoted(key) or US_CHARACTERS.get(key, "").strip()
    short = {"escape": "Esc", "backspace": "Erase"}.get(key) or EITHER_SIDE.get(key, "").title()
    return short or (sign if sign != key else "") or None


def is_letter(key: str) -> bool:
    return len(key) == 1 and key.isalpha()
