"""The canonical names of keys, mouse buttons and pad controls."""

import re
from collections.abc import Mapping
from string import ascii_lowercase, digits
from typing import Literal, NamedTuple

from thumbstick.input.key_codes import KEY_CODES

Device = Literal["keys", "mouse", "pad"]
InHand = Literal["keys", "pad", "touch"]
DEVICES: tuple[Device, ...] = ("keys", "mouse", "pad")


class Input(NamedTuple):
    """A name with its device, since `left` is both a key and a mouse button."""

    device: str
    name: str


KEY_BY_USAGE: Mapping[int, str] = KEY_CODES["usb"]
NAMED_KEYS = tuple(name for name in KEY_BY_USAGE.values() if not name.startswith("key_"))

MODIFIERS = ("ctrl", "alt", "shift", "meta")
PRIMARY = Input("keys", "primary")  # Command on Apple's systems, and Ctrl elsewhere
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
"""What each key that types gives on a US layout, by the key's name."""

MOUSE_BUTTONS = ("left", "right", "middle", "back", "forward")
WHEEL_NOTCHES = ("wheel_up", "wheel_down", "wheel_left", "wheel_right")
WHEEL_HALVES = {"wheel": ("wheel_down", "wheel_up"), "wheel_x": ("wheel_left", "wheel_right")}

WAYS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}  # while +y is down
DIRECTIONS = tuple(WAYS)  # the order of WASD
STICKS = ("left_stick", "right_stick")
STICK_AXES = ("left_x", "left_y", "right_x", "right_y")
"""The feed's names for the axes of a gamepad's two sticks."""
STICK_HALVES = tuple(f"{stick}_{direction}" for stick in STICKS for direction in DIRECTIONS)
TRIGGERS = ("left_trigger", "right_trigger")
"""The feed's names for a gamepad's two triggers."""
# The keys and pad controls that a player holds down to begin a chord.
CHORD_STARTERS = frozenset((*EITHER_SIDE, "left_shoulder", "right_shoulder", *TRIGGERS))
NAMED_PAD_BUTTONS = (
    *("south", "east", "west", "north", "start", "select", "guide"),
    *("left_shoulder", "right_shoulder", "left_stick_press", "right_stick_press"),
    *(f"dpad_{direction}" for direction in DIRECTIONS),
    *(f"paddle_{number}" for number in range(1, 5)),
)
# A wheel or a flight stick has no mapping, so its axes and further hats have only numbers.
RAW_AXES = tuple(f"axis_{number}" for number in range(32))
RAW_HALVES = tuple(f"{axis}_{half}" for axis in RAW_AXES for half in ("minus", "plus"))
# Such a name at the start of a chord keeps it to one model of device, on which it is always down.
DEVICE_NAME = re.compile(r"device_[0-9a-f]{8}")
HATS = ("dpad", "hat_1", "hat_2", "hat_3")
PAD_BUTTONS = (
    *NAMED_PAD_BUTTONS,
    *(f"{hat}_{direction}" for hat in HATS[1:] for direction in DIRECTIONS),
    *(f"button_{number}" for number in range(256)),
)


def capital(character: str) -> str:
    """What is printed on the key that types `character`: its capital, though not SS for ß."""
    return character.upper() if len(character.upper()) == 1 else character


def quoted(character: str) -> str:
    """The name of whichever key types `character`."""
    return f"'{character}'"


def unquoted(name: str) -> str | None:
    """The character that a quoted name stands for, or None for any other name."""
    return name[1:-1] if name.startswith("'") else None
