"""A whole document, as an immutable value. Each larger table has a module beside this one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal

from thumbstick.binding.model import BindingTable
from thumbstick.binding.wording import UnknownNameError
from thumbstick.document.actions import OPEN_MENU, Action, TouchOptions, directions, read_actions
from thumbstick.document.bindings import read_bindings
from thumbstick.document.combos import Combo, read_combos
from thumbstick.document.faults import Faults, KeyPath
from thumbstick.document.field import Field
from thumbstick.document.haptics import BUILT_IN, Pattern, read_patterns
from thumbstick.document.keys import read_keys, single_keys
from thumbstick.document.layers import LayerSpec, read_layers
from thumbstick.document.options import read_options
from thumbstick.document.sends import RunSpec, SendsTable, read_sends, with_default_bindings
from thumbstick.document.tables import Table, subtables, valid_fields
from thumbstick.document.tuning import Tuning
from thumbstick.input.names import DEVICES

# A pickled Frame of the first release looks for Tuning in this module.
__all__ = [
    "OPEN_MENU",
    "Action",
    "Document",
    "LayerSpec",
    "Pattern",
    "TouchOptions",
    "Tuning",
    "build",
]

_MOST_GUEST_KEYS = 3


@dataclass(frozen=True, slots=True)
class MenuSpec:
    """The `[menu]` table. A document need not have an action called "pause"."""

    auto_pause: bool = True
    button: bool = False
    opened_by: str = "pause"


TouchLayout = Literal["beside", "over"]


@dataclass(frozen=True, slots=True)
class TouchSpec:
    """The `[touch]` table. A player can choose another `layout`."""

    layout: TouchLayout = "beside"
    slide: bool = False


@dataclass(frozen=True, slots=True)
class Document:
    """A checked controls document. Make one with `thumbstick.load`."""

    actions: Mapping[str, Action]
    """Each `Action` by its name, in the document's order."""
    bindings: BindingTable
    layers: Mapping[str, LayerSpec]  # with "play" and "screen"
    tuning: Tuning = field(default_factory=Tuning)
    haptics: Mapping[str, Pattern] = field(default_factory=dict)  # those that it declares
    players: tuple[BindingTable, ...] = ()
    platforms: Mapping[str, BindingTable] = field(default_factory=dict)
    options: Mapping[str, Field] = field(default_factory=dict)
    menu: MenuSpec = field(default_factory=MenuSpec)
    theme: Mapping[str, Any] = field(default_factory=dict)  # the arguments for a Theme
    touch: TouchSpec = field(default_factory=TouchSpec)
    sends: SendsTable = field(default_factory=dict)
    player_sends: tuple[SendsTable, ...] = ()  # what each of `players` replaces
    run: RunSpec = field(default_factory=RunSpec)
    combos: Mapping[str, Combo] = field(default_factory=dict)  # by the action that each presses
    keys_read: tuple[str, ...] = ()  # `[run] keys`
    wrapped: bool = False  # set by `wrap`: the game has the on-screen keys, and Quit in its menu
    path: Path | None = field(default=None, compare=False)  # of its file

    @property
    def opener(self) -> Action | None:
        """The game's own action that opens the menu, if it has one."""
        action = self.actions.get(self.menu.opened_by)
        return action if action and action.kind == "button" else None

    def as_played(self) -> "Document":
        """For a tool that has no game to ask: a document that sends keys is a wrapped game's."""
        return replace(self, wrapped=bool(self.sends or self.keys_read))

    def half_labels(self, axis: Action, y_up: bool) -> tuple[str, str] | None:
        """What to call an axis's minus and plus: its `labels`, or where its bindings point."""
        if axis.labels:
            return axis.labels
        for device in DEVICES:
            for binding in self.bindings.get((axis.name, device), ()):
                if ways := directions(binding.parts(y_up)):
                    return ways[0].title(), ways[1].title()
        return None

    def sent_by(self, player: int, players: int) -> SendsTable:
        """What each action sends to the game for one player of so many."""
        replaces = players > 1 and player < len(self.player_sends)
        return {**self.sends, **(self.player_sends[player] if replaces else {})}

    def guest_keys(self, player: int) -> tuple[str, ...]:
        """The keys of the other players, if so few that all can share one touch screen."""
        players = len(self.players)
        own, *everyone = (
            [key for sent in self.sent_by(each, players).values() for key in single_keys(sent)]
            for each in (player, *range(players))
        )
        others = dict.fromkeys(key for keys in everyone for key in keys if key not in own)
        return tuple(others) if len(others) <= _MOST_GUEST_KEYS else ()

    def keyboard_players(self, players: int) -> tuple[int, ...]:
        """Who shares the keyboard in a game of so many players; empty if it is one device."""
        others = tuple(
            index
            for index, table in enumerate(self.players[:players])
            if index and any(device == "keys" and found for (_, device), found in table.items())
        )
        return (0, *others) if others else ()

    def defaults(self, platform: str, player: int, players: int) -> BindingTable:
        """One player's bindings before their own settings."""
        table = {**self.bindings, **self.platforms.get(platform, {})}
        shared = player > 0 and self.keyboard_players(players)
        if shared:
            table = {key: found for key, found in table.items() if key[1] == "pad"}
        if players > 1 and player < len(self.players):
            own = self.players[player]
            table |= {key: own[key] for key in own if not (shared and key[1] == "mouse")}
        return table


def build(data: Table, faults: Faults) -> Document:
    """Make a Document of data that fits the schema, and report what the schema cannot see."""
    declared, haptics = subtables(data.get("actions")), subtables(data.get("haptics"))

    sends: dict[KeyPath, SendsTable] = {}

    def bindings_in(table: Table | None, *path: str | int) -> BindingTable:
        given = read_bindings(subtables(table), declared, path, faults)
        sends[path] = read_sends(subtables(table), declared, path, faults)
        return with_default_bindings(given, sends[path])

    bindings = bindings_in(declared, "actions")
    menu = _read_menu(valid_fields(data.get("menu")), declared, faults)
    actions = read_actions(declared, bindings, {*BUILT_IN, *haptics}, menu.opened_by, faults)
    players, platforms = data.get("players") or (), subtables(data.get("platforms"))
    run = valid_fields(data.get("run"))
    keys_read = read_keys(run.pop("keys", []), faults)
    return Document(
        actions=actions,
        bindings=bindings,
        layers=read_layers(subtables(data.get("layers")), actions, faults),
        tuning=Tuning(**valid_fields(data.get("tuning"))),
        haptics=read_patterns(haptics, faults),
        players=tuple(bindings_in(table, "players", at) for at, table in enumerate(players)),
        platforms=MappingProxyType(
            {name: bindings_in(table, "platforms", name) for name, table in platforms.items()}
        ),
        options=read_options(subtables(data.get("options")), faults),
        menu=menu,
        theme=MappingProxyType(valid_fields(data.get("theme"))),
        touch=TouchSpec(**valid_fields(data.get("touch"))),
        sends=sends["actions",],
        player_sends=tuple(sends["players", at] for at in range(len(players))),
        run=RunSpec(**run),
        combos=read_combos(declared, actions, faults),
        keys_read=keys_read,
    )


def _read_menu(table: Table, actions: Mapping[str, Table], faults: Faults) -> MenuSpec:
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
