"""The canonical names of keys, mouse buttons and pad controls."""

from string import ascii_lowercase, digits
from typing import Literal, NamedTuple

Device = Literal["keys", "mouse", "pad"]
InHand = Literal["keys", "pad", "touch"]
DEVICES: tuple[Device, ...] = ("keys", "mouse", "pad")


class Input(NamedTuple):
    """A name with its device, since `left` is both a key and a mouse button."""

    device: str
    name: str


def _from_usage(first: int, names: str) -> dict[int, str]:
    return dict(enumerate(names.split(), first))


_NAMED_USAGES = {
    **_from_usage(4, " ".join(ascii_lowercase + "1234567890")),
    **_from_usage(40, "enter escape backspace tab space minus equal"),
    **_from_usage(47, "bracket_left bracket_right backslash"),
    **_from_usage(51, "semicolon quote backquote comma period slash caps_lock"),
    **_from_usage(58, " ".join(f"f{n}" for n in range(1, 13))),
    **_from_usage(70, "print_screen scroll_lock pause insert home page_up delete end page_down"),
    **_from_usage(79, "right left down up num_lock numpad_divide numpad_multiply"),
    **_from_usage(86, "numpad_subtract numpad_add numpad_enter"),
    **_from_usage(89, " ".join(f"numpad_{n}" for n in "1234567890")),
    **_from_usage(99, "numpad_decimal intl_backslash context_menu power numpad_equal"),
    **_from_usage(104, " ".join(f"f{n}" for n in range(13, 25))),
    **_from_usage(224, "left_ctrl left_shift left_alt left_meta"),
    **_from_usage(228, "right_ctrl right_shift right_alt right_meta"),
}
# Every key's name, by USB usage. SDL's scancodes are the same numbers, and go on to 511.
KEY_BY_USAGE = {usage: _NAMED_USAGES.get(usage, f"key_{usage}") for usage in range(1, 512)}
NAMED_KEYS = tuple(_NAMED_USAGES.values())

MODIFIERS = ("ctrl", "alt", "shift", "meta")
EITHER_SIDE = {f"{side}_{name}": name for name in MODIFIERS for side in ("left", "right")}

# The keys that type, and what they type on a US layout.
US_CHARACTERS = {
    **{character: character for character in ascii_lowercase + digits},
    "space": " ",
    "minus": "-",
    "equal": "=",
    "bracket_left": "[",
    "bracket_right": "]",
    "backslash": "\\",
    "intl_backslash": "\\",
    "semicolon": ";",
    "quote": "'",
    "backquote": "`",
    "comma": ",",
    "period": ".",
    "slash": "/",
}

MOUSE_BUTTONS = ("left", "right", "middle", "back", "forward")
WHEEL_NOTCHES = ("wheel_up", "wheel_down", "wheel_left", "wheel_right")
WHEEL_HALVES = {"wheel": ("wheel_down", "wheel_up"), "wheel_x": ("wheel_left", "wheel_right")}

WAYS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}  # while +y is down
DIRECTIONS = tuple(WAYS)  # the order of WASD
STICKS = ("left_stick", "right_stick")
STICK_AXES = ("left_x", "left_y", "right_x", "right_y")
STICK_HALVES = tuple(f"{stick}_{direction}" for stick in STICKS for direction in DIRECTIONS)
TRIGGERS = ("left_trigger", "right_trigger")
# The keys and pad controls that a player holds down to begin a chord.
CHORD_STARTERS = frozenset((*EITHER_SIDE, "left_shoulder", "right_shoulder", *TRIGGERS))
NAMED_PAD_BUTTONS = (
    *("south", "east", "west", "north", "start", "select", "guide"),
    *("left_shoulder", "right_shoulder", "left_stick_press", "right_stick_press"),
    *(f"dpad_{direction}" for direction in DIRECTIONS),
    *(f"paddle_{number}" for number in range(1, 5)),
)
PAD_BUTTONS = (*NAMED_PAD_BUTTONS, *(f"button_{number}" for number in range(256)))


def capital(character: str) -> str:
    """What is printed on the key that types this: its capital, though not SS for ß."""
    return character.upper() if len(character.upper()) == 1 else character


def quoted(character: str) -> str:
    """The name of whichever key types `character`."""
    return f"'{character}'"


def unquoted(name: str) -> str | None:
    """The character that a quoted name stands for, or None for any other name."""
    return name[1:-1] if name.startswith("'") else None
