"""Each system's numbers for the positions on a keyboard, and pyglet's names for a US layout."""

from string import ascii_lowercase, digits


def _runs(*runs: tuple[int, str]) -> dict[int, str]:
    """Each run is a first code and the keys from there on. A "-" skips a code."""
    return {
        code: name
        for first, names in runs
        for code, name in enumerate(names.split(), first)
        if name != "-"
    }


def _function_keys(first: int, last: int) -> str:
    return " ".join(f"f{number}" for number in range(first, last + 1))


EXTENDED = 0x100  # the bit above the scan code in a Windows key message
WINDOWS = _runs(
    (0x01, "escape 1 2 3 4 5 6 7 8 9 0 minus equal backspace"),
    (0x0F, "tab q w e r t y u i o p bracket_left bracket_right enter"),
    (0x1D, "left_ctrl a s d f g h j k l semicolon quote backquote"),
    (0x2A, "left_shift backslash z x c v b n m comma period slash right_shift"),
    (0x37, f"numpad_multiply left_alt space caps_lock {_function_keys(1, 10)} pause scroll_lock"),
    (0x47, "numpad_7 numpad_8 numpad_9 numpad_subtract numpad_4 numpad_5 numpad_6 numpad_add"),
    (
        0x4F,
        "numpad_1 numpad_2 numpad_3 numpad_0 numpad_decimal print_screen - intl_backslash f11 f12",
    ),
    (0x59, "numpad_equal"),
    (0x64, f"{_function_keys(13, 23)} - key_136 key_145 key_144 key_135 - - f24"),
    (0x79, "key_138 - key_139 - key_137 key_133"),
    (0x11C, "numpad_enter right_ctrl - - key_127"),
    (0x12E, "key_129 - key_128 - - - - numpad_divide - print_screen right_alt"),
    (0x145, "num_lock pause home up page_up - left - right - end down page_down insert delete"),
    (0x15B, "left_meta right_meta context_menu power"),
)

MACOS = _runs(
    (0x00, "a s d f h g z x c v intl_backslash b q w e r"),
    (0x10, "y t 1 2 3 4 6 5 equal 9 7 minus 8 0 bracket_right o"),
    (0x20, "u bracket_left i p enter l j quote k semicolon backslash comma slash n m period"),
    (0x30, "tab space backquote backspace - escape right_meta left_meta"),
    (0x38, "left_shift caps_lock left_alt left_ctrl right_shift right_alt right_ctrl -"),
    (0x40, "f17 numpad_decimal - numpad_multiply - numpad_add - num_lock"),
    (0x48, "key_128 key_129 key_127 numpad_divide numpad_enter - numpad_subtract f18"),
    (0x50, "f19 numpad_equal numpad_0 numpad_1 numpad_2 numpad_3 numpad_4 numpad_5"),
    (0x58, "numpad_6 numpad_7 f20 numpad_8 numpad_9 key_137 key_135 key_133"),
    (0x60, "f5 f6 f7 f3 f8 f9 key_145 f11 key_144 f13 f16 f14 - f10 context_menu f12"),
    (0x71, "f15 insert home page_up delete f4 end f2 page_down f1 left right down up"),
)

# X servers number keys in several ways, and XKB gives each number one of these names.
_XKB_ROWS = {
    "AE": "1 2 3 4 5 6 7 8 9 0 minus equal key_137",
    "AD": "q w e r t y u i o p bracket_left bracket_right",
    "AC": "a s d f g h j k l semicolon quote backslash",
    "AB": "z x c v b n m comma period slash key_135",
    "FK": _function_keys(1, 24),
}
XKB = {
    **{f"{row}{n:02}": name for row in _XKB_ROWS for n, name in _runs((1, _XKB_ROWS[row])).items()},
    **{f"KP{digit}": f"numpad_{digit}" for digit in digits},
    "ESC": "escape", "RTRN": "enter", "SPCE": "space", "TAB": "tab", "BKSP": "backspace",
    "TLDE": "backquote", "BKSL": "backslash", "LSGT": "intl_backslash",
    "LFSH": "left_shift", "LCTL": "left_ctrl", "LALT": "left_alt", "LWIN": "left_meta",
    "RTSH": "right_shift", "RCTL": "right_ctrl", "RALT": "right_alt", "RWIN": "right_meta",
    "UP": "up", "LEFT": "left", "DOWN": "down", "RGHT": "right", "PGUP": "page_up",
    "PGDN": "page_down", "HOME": "home", "END": "end", "INS": "insert", "DELE": "delete",
    "CAPS": "caps_lock", "NMLK": "num_lock", "SCLK": "scroll_lock", "PRSC": "print_screen",
    "PAUS": "pause", "COMP": "context_menu", "MENU": "context_menu", "POWR": "power",
    "KPDV": "numpad_divide", "KPMU": "numpad_multiply", "KPSU": "numpad_subtract",
    "KPAD": "numpad_add", "KPEN": "numpad_enter", "KPDL": "numpad_decimal", "KPEQ": "numpad_equal",
    "MUTE": "key_127", "VOL+": "key_128", "VOL-": "key_129", "KPPT": "key_133", "HKTG": "key_136",
    "HENK": "key_138", "MUHE": "key_139", "HNGL": "key_144", "HJCV": "key_145",
}  # fmt: skip

_SAME_NAME = (
    "escape backspace tab space minus equal backslash semicolon comma period slash enter "
    f"pause insert home delete end left right up down {_function_keys(1, 24)}"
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
