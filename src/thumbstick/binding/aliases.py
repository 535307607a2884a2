"""The ways in which people write the names of inputs."""

import re
from collections.abc import Mapping
from functools import cache
from string import ascii_lowercase, digits

from thumbstick.input import names as inputs
from thumbstick.input.key_codes import KEY_CODES
from thumbstick.input.names import DIRECTIONS, Device

_SIDES = ("left", "right")
_MODIFIER_ALIASES = {
    "ctrl": "ctrl control",
    "alt": "alt option",
    "shift": "shift",
    "meta": "meta cmd command super win windows gui",
}
_NUMPAD_ALIASES = {
    **{digit: digit for digit in digits},
    **{"add": "add plus", "subtract": "subtract minus", "decimal": "decimal period"},
    **{"multiply": "multiply", "divide": "divide", "enter": "enter", "equal": "equal equals"},
}

# A PC's keys that have only a number for a name can also be written as a browser calls them.
_CODES = {
    name: re.sub(r"\B(?=[A-Z0-9])", "_", code).lower()
    for code, name in KEY_CODES["browser"].items()
    if name.startswith("key_") and name in KEY_CODES["windows"].values()
}


def _fill(templates: str, words: str) -> str:
    return " ".join(template.format(w) for w in words.split() for template in templates.split())


# Each name's other spellings, with spaces between them.
ALIASES: Mapping[Device, Mapping[str, str]] = {
    "keys": {
        **{letter: f"key_{letter}" for letter in ascii_lowercase},
        # USB has no keys at usages 0 to 3 and letters at 4 to 9, so "key_1" can only mean 1.
        **{digit: f"digit_{digit} key_{digit}" for digit in digits},
        **{way: f"arrow_{way} {way}_arrow" for way in DIRECTIONS},
        **{f"numpad_{n}": _fill("numpad_{} num_{} kp_{}", w) for n, w in _NUMPAD_ALIASES.items()},
        **_MODIFIER_ALIASES,
        **{
            f"{side}_{name}": _fill(f"{side}_{{}} {{}}_{side} {side[0]}{{}}", words)
            for name, words in _MODIFIER_ALIASES.items()
            for side in _SIDES
        },
        "enter": "return",
        "escape": "esc",
        "space": "spacebar",
        "minus": "- hyphen dash",
        "equal": "= + equals plus",
        "bracket_left": "[ left_bracket",
        "bracket_right": "] right_bracket",
        "backslash": "\\",
        "semicolon": ";",
        "quote": "' apostrophe",
        "backquote": "` backtick grave tilde",
        "comma": ",",
        "period": ". dot",
        "slash": "/",
        "caps_lock": "caps",
        "print_screen": "prtsc",
        "pause": "break",
        "insert": "ins",
        "delete": "del",
        "page_up": "pgup",
        "page_down": "pgdn",
        "context_menu": "menu apps",
        **_CODES,
        "arrows": "arrow_keys",
    },
    "mouse": {
        **{
            name: f"{name[0]}mb {name}_click {name}_button mouse_{name}"
            for name in ("left", "right", "middle")
        },
        "back": "x1 mouse_4",
        "forward": "x2 mouse_5",
        **{f"wheel_{way}": f"scroll_{way}" for way in DIRECTIONS},
        "wheel": "wheel_y scroll",
    },
    "pad": {
        "south": "a cross",
        "east": "b circle",
        "west": "x square",
        "north": "y triangle",
        "start": "options menu",
        "select": "back view share",
        "guide": "home",
        **{f"dpad_{way}": f"{way} dp_{way}" for way in DIRECTIONS},
        **{f"{s}_shoulder": f"{s[0]}b {s[0]}1 {s[0]} {s}_bumper" for s in _SIDES},
        **{f"{s}_trigger": f"{s[0]}t {s[0]}2 z{s[0]}" for s in _SIDES},
        **{f"{s}_stick_press": f"{s[0]}3 {s[0]}sb {s}_stick_click" for s in _SIDES},
        **{f"{s}_stick": f"{s[0]}s" for s in _SIDES},
        **{f"{s}_{axis}": f"{s}_stick_{axis}" for s in _SIDES for axis in "xy"},
    },
}
# What can be one button of a binding, less the numbered ones, which make poor suggestions.
NAMED: Mapping[Device, tuple[str, ...]] = {
    "keys": (*inputs.NAMED_KEYS, *inputs.MODIFIERS),
    "mouse": (*inputs.MOUSE_BUTTONS, *inputs.WHEEL_NOTCHES),
    "pad": (*inputs.NAMED_PAD_BUTTONS, *inputs.TRIGGERS, *inputs.STICK_HALVES),
}
BUTTONS: Mapping[Device, frozenset[str]] = {
    "keys": frozenset((*NAMED["keys"], *inputs.KEY_BY_USAGE.values(), inputs.PRIMARY.name)),
    "mouse": frozenset(NAMED["mouse"]),
    "pad": frozenset((*NAMED["pad"], *inputs.PAD_BUTTONS, *inputs.RAW_HALVES)),
}
# Only inside a name: "-left_x" is an attempt to invert an axis, and must not pass for "left_x".
_GAPS = re.compile(r"(?<=[a-z0-9])[\s_-]++(?=[a-z0-9])")


def _squash(name: str) -> str:
    return _GAPS.sub("", name.strip().lower())


@cache
def _spellings(device: Device) -> dict[str, str]:
    wholes = ("wheel_x", "aim", "motion", "wasd", *inputs.HATS, *inputs.RAW_AXES)
    table = {name.replace("_", ""): name for name in (*BUTTONS[device], *wholes)}
    for name, aliases in ALIASES[device].items():
        table |= {alias.replace("_", ""): name for alias in (name, *aliases.split())}
    return table


def canonical(name: str, device: Device) -> str | None:
    """The name of an input or of a whole stick or axis, however it was written."""
    return _spellings(device).get(_squash(name))
