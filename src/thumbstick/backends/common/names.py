"""The names that the feed takes."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from thumbstick.errors import UsageError, unknown
from thumbstick.input import names
from thumbstick.input.key_codes import KEY_CODES

_INPUTS = {
    "keys": names.NAMED_KEYS,
    "mouse": names.MOUSE_BUTTONS,
    "pad": (*names.NAMED_PAD_BUTTONS, *names.TRIGGERS, *names.STICK_AXES),
}

SDL_MOUSE_BUTTONS = MappingProxyType({1: "left", 2: "middle", 3: "right", 6: "back", 7: "forward"})
"""Our name for each mouse button, by the number in pygame's events."""


def key_names(system: str) -> Mapping[Any, str]:
    """Our name for each key, by the code that `system` has for its position.

    `system` is "usb" (usages, which are also SDL's scancodes), "browser" (a key event's `code`),
    "windows" (scan codes, plus 0x100 for an extended key), "macos" (key codes) or "xkb" (names).
    """
    if system not in KEY_CODES:
        raise UsageError(unknown("system", system, KEY_CODES))
    return MappingProxyType(KEY_CODES[system])


def input_names(device: str) -> tuple[str, ...]:
    """The feed's names for `device`, "keys", "mouse" or "pad", except numbered ones."""
    if device not in _INPUTS:
        raise UsageError(unknown("device", device, _INPUTS))
    return _INPUTS[device]
