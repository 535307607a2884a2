"""The actions and layers of the built-in menu, which a game can neither see nor rebind."""

from collections.abc import Mapping
from math import inf
from sys import float_info

from thumbstick.binding.conflicts import takes_from
from thumbstick.binding.grammar import parse_binding
from thumbstick.binding.model import BindingTable, Chord
from thumbstick.document.model import (
    OPEN_MENU,
    Action,
    Document,
    LayerSpec,
    TouchOptions,
)
from thumbstick.input.names import DEVICES, DIRECTIONS, Device, Input

NAVIGATE, OK, BACK, CLOSE_MENU = "@navigate", "@ok", "@back", "@close"
SHORTCUT, HIDE_KEYS = "@shortcut", "@hide_keys"

ACTIONS: Mapping[str, Action] = {
    action.name: action
    for action in (
        Action(OPEN_MENU, "Menu", pauses=True, touch=TouchOptions(place="top")),
        Action(NAVIGATE, "Move", "stick", touch=TouchOptions(dpad=True)),
        Action(OK, "OK"),
        Action(BACK, "Back", touch=TouchOptions(place="top")),
        Action(CLOSE_MENU, "Resume", touch=TouchOptions(show="never")),
        Action(SHORTCUT, "", touch=TouchOptions(show="never")),
        Action(HIDE_KEYS, "Hide", touch=TouchOptions(show="never")),
    )
}
OPENER = LayerSpec("@opener", (OPEN_MENU,), priority=-inf)
MENU = LayerSpec(
    "@menu", (NAVIGATE, OK, BACK, CLOSE_MENU, SHORTCUT), inf, "all", pointer=True, pause=True
)
# It lies above every layer of the game's, and below the menu.
MOUSE_BUTTON = LayerSpec("@mouse_button", priority=float_info.max, pointer=True)
# A wrapped game's on-screen keyboard shows while this is open.
KEYS = LayerSpec("@keys", (HIDE_KEYS,), float_info.max, keyboard=True)

# These open the menu on a device where the game's own pause action has no binding.
OPENERS: Mapping[Device, str] = {"keys": "escape", "pad": "start"}
_TEXTS: Mapping[tuple[str, Device], str] = {
    **{(OPEN_MENU, device): name for device, name in OPENERS.items()},
    (NAVIGATE, "keys"): "arrows wasd numpad_8/numpad_4/numpad_2/numpad_6",
    (NAVIGATE, "pad"): "dpad left_stick",
    (OK, "keys"): "enter space numpad_enter",
    (OK, "pad"): "south",
    # Alt+Enter and Ctrl+S are meant for the game or the system. A chord beats its plain key, so
    # binding them to an action that does nothing keeps them from working the rows.
    (SHORTCUT, "keys"): " ".join(
        f"{modifier}+{key}"
        for modifier in ("ctrl", "alt", "meta")
        for key in ("enter", "space", "numpad_enter", "backspace", *"wasd", *DIRECTIONS)
    ),
    (BACK, "keys"): "escape backspace",
    (BACK, "mouse"): "right back",
    (BACK, "pad"): "east",
    (HIDE_KEYS, "pad"): "east",
}
_BINDINGS: BindingTable = {
    (name, device): tuple(parse_binding(text, ACTIONS[name].kind, device) for text in texts.split())
    for (name, device), texts in _TEXTS.items()
}


def works_the_menu(chord: Chord) -> bool:
    """Whether the menu would lose one of its inputs to an `always` action that has this chord."""
    bound = (found for (name, _), found in _BINDINGS.items() if name != SHORTCUT)
    needed = [each for found in bound for binding in found for each in binding.chords if each]
    pointer = (Chord(Input("mouse", name)) for name in ("left", "wheel_up"))
    return any(takes_from(chord, other) for other in (*needed, *pointer))


def bindings(
    document: Document, own: BindingTable, *, keyboard: bool, swap_confirm: bool = False
) -> BindingTable:
    """The menu's bindings for a player whose bindings of the game's actions are `own`.

    `keyboard` is false for those who only borrow some keys of a shared keyboard.
    """
    table = {key: found for key, found in _BINDINGS.items() if keyboard or key[1] == "pad"}
    if swap_confirm:
        table[OK, "pad"], table[BACK, "pad"] = table[BACK, "pad"], table[OK, "pad"]
    for device in DEVICES:
        pauses = own.get((document.opener.name, device)) if document.opener else None
        opens = pauses or table.get((OPEN_MENU, device), ())
        table[OPEN_MENU, device] = opens
        if device != "mouse":  # Otherwise a click on any row might close the menu.
            table[CLOSE_MENU, device] = opens
    return table
