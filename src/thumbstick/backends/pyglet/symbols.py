"""pyglet's names for the keys of a US layout, for when a key's position is not known."""

from string import ascii_lowercase, digits

_SAME_NAME = (
    "escape backspace tab space minus equal backslash semicolon comma period slash enter "
    "pause insert home delete end left right up down "
    + " ".join(f"f{number}" for number in range(1, 25))
)
_NUMPAD = (*digits, "divide", "multiply", "subtract", "add", "enter", "decimal", "equal")
_MODIFIERS = {
    "SHIFT": "shift", "CTRL": "ctrl", "ALT": "alt", "OPTION": "alt",
    "META": "meta", "WINDOWS": "meta", "COMMAND": "meta",
}  # fmt: skip
# By the names of the constants in pyglet.window.key.
SYMBOLS = {
    **{name.upper(): name for name in (*ascii_lowercase, *_SAME_NAME.split())},
    **{f"_{digit}": digit for digit in digits},
    **{f"NUM_{name.upper()}": f"numpad_{name}" for name in _NUMPAD},
    **{
        side[0].upper() + symbol: f"{side}_{name}"
        for side in ("left", "right")
        for symbol, name in _MODIFIERS.items()
    },
    "BRACKETLEFT": "bracket_left",
    "BRACKETRIGHT": "bracket_right",
    "APOSTROPHE": "quote",
    "GRAVE": "backquote",
    "CAPSLOCK": "caps_lock",
    "NUMLOCK": "num_lock",
    "SCROLLLOCK": "scroll_lock",
    "PRINT": "print_screen",
    "PAGEUP": "page_up",
    "PAGEDOWN": "page_down",
    "MENU": "context_menu",
}
