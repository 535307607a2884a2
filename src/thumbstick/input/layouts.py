"""Keyboard layouts whose alphabet is not Latin, such as Russian, Greek and Hebrew."""

from collections.abc import Mapping

from thumbstick.input.names import US_CHARACTERS

_OTHER_ALPHABETS = range(0x370, 0x1E00)  # Latin letters lie on both sides of these


def us_stand_in(key: str, typed: str, layout: Mapping[str, str]) -> str | None:
    """The US character that a key also answers to, since this layout has no key for it.

    So Ctrl+Z works in Russian. `layout` has the small character that is printed on each key.
    """
    us = US_CHARACTERS.get(key)
    if us is None or us == typed.lower():
        return None
    if not any(_is_other_alphabet(text) for text in (typed, *layout.values())):
        return None
    # On Windows the keys of such a layout are labelled in Latin, though they type otherwise.
    if layout[key] != us and us in layout.values():
        return None
    return us.upper() if typed.isupper() else us


def _is_other_alphabet(text: str) -> bool:
    return text.isalpha() and ord(text[0]) in _OTHER_ALPHABETS
