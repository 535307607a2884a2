"""`[menu]`: the ways in which the built-in menu opens."""

from collections.abc import Mapping
from dataclasses import dataclass

from thumbstick.binding.wording import UnknownNameError
from thumbstick.document.faults import Faults
from thumbstick.document.tables import Table


@dataclass(frozen=True, slots=True)
class MenuSpec:
    """The `[menu]` table. A document need not have an action called "pause"."""

    auto_pause: bool = True
    button: bool = False
    opened_by: str = "pause"


def read_menu(table: Table, actions: Mapping[str, Table], faults: Faults) -> MenuSpec:
    menu, path = MenuSpec(**table), ("menu", "opened_by")
    if "opened_by" in table:
        action = actions.get(menu.opened_by)
        if action is None:
            faults.add(path, UnknownNameError("action", menu.opened_by, actions))
        elif action.get("kind") in ("axis", "stick"):
            faults.add(path, f"only a button can open the menu, and {menu.opened_by!r} is not one")
        elif action.get("menu"):
            faults.add(path, f"{menu.opened_by!r} is an item of the menu, so it cannot open it")
    return menu
