"""The actions and layers of the built-in menu, which a game can neither see nor rebind."""

from collections.abc import Mapping
from math import inf

from thumbstick.binding.grammar import parse_binding
from thumbstick.binding.model import Binding, BindingTable
from thumbstick.document.model import (
    OPEN_MENU,
    Action,
    Document,
    LayerSpec,
    TouchOptions,
)
from thumbstick.input.names import DEVICES, Device

NAVIGATE, OK, BACK, CLOSE_MENU = "@navigate", "@ok", "@back", "@close"

ACTIONS: Mapping[str, Action] = {
    action.name: action
    for action in (
        Action(OPEN_MENU, "Menu", touch=TouchOptions(place="top")),
        Action(NAVIGATE, "Move", "stick", touch=TouchOptions(dpad=True)),
        Action(OK, "OK"),
        Action(BACK, "Back", touch=TouchOptions(place="top")),
        Action(CLOSE_MENU, "Resume", touch=TouchOptions(show="never")),
    )
}
OPENER = LayerSpec("@opener", (OPEN_MENU,), priority=-inf)
MENU = LayerSpec("@menu", (NAVIGATE, OK, BACK, CLOSE_MENU), inf, "all", pointer=True, pause=True)

# With no pause binding on their device, these open the menu.
OPENERS: Mapping[Device, str] = {"keys": "escape", "pad": "start"}
_TEXTS: Mapping[tuple[str, Device], str] = {
    **{(OPEN_MENU, device): name for device, name in OPENERS.items()},
    (NAVIGATE, "keys"): "arrows wasd",
    (NAVIGATE, "pad"): "dpad left_stick",
    (OK, "keys"): "enter space numpad_enter",
    (OK, "pad"): "south",
    (BACK, "keys"): "escape backspace",
    (BACK, "mouse"): "right back",
    (BACK, "pad"): "east",
}


def bindings(document: Document, own: BindingTable, *, keyboard: bool) -> BindingTable:
    """For a player whose bindings of the game's actions are `own`.

    `keyboard` is false for those who only borrow some keys of a shared keyboard.
    """
    table: dict[tuple[str, Device], tuple[Binding, ...]] = {
        (name, device): tuple(
            parse_binding(text, ACTIONS[name].kind, device) for text in texts.split()
        )
        for (name, device), texts in _TEXTS.items()
        if keyboard or device == "pad"
    }
    pause = document.actions.get("pause")
    for device in DEVICES:
        pauses = own.get(("pause", device)) if pause and pause.kind == "button" else None
        opens = pauses or table.get((OPEN_MENU, device), ())
        table[OPEN_MENU, device] = opens
        if device != "mouse":  # or a click on any row might close it
            table[CLOSE_MENU, device] = opens
    return table
