"""The settings file: JSON that holds only what differs from the defaults."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from thumbstick.binding.conflicts import Entries, Entry
from thumbstick.binding.grammar import parse_binding
from thumbstick.binding.model import Binding
from thumbstick.binding.wording import show
from thumbstick.document import limits
from thumbstick.document.faults import Faults, KeyPath, syntax_error
from thumbstick.document.tables import Table
from thumbstick.errors import UsageError
from thumbstick.input.names import DEVICES
from thumbstick.settings import fields
from thumbstick.settings.bindings import AllBindings

VERSION = 1


def parse(text: str) -> Table:
    """Raises ValueError, with words that can follow the file's name."""
    if len(text) > limits.MAX_BYTES:
        raise ValueError(limits.TOO_BIG)
    try:
        data = json.loads(text)
    except RecursionError:
        raise ValueError(limits.TOO_DEEP) from None
    except ValueError as error:
        raise syntax_error("JSON", text, error) from None
    limits.check_extent(data)
    if not isinstance(data, dict):
        raise ValueError(f"must be a table, not {show(data)}")
    return data


class Reader:
    """Takes all that it knows out of `data`. What stays there is written back as it is."""

    def __init__(
        self, data: Table, all_bindings: AllBindings, players: int, faults: Faults
    ) -> None:
        self._all, self._faults = all_bindings, faults
        self.values: list[Table] = [{} for _ in range(players)]
        self.chosen: dict[Entry, tuple[Binding, ...]] = {}
        self.kept: dict[Entry, tuple[Binding, ...]] = {}
        version = data.pop("version", VERSION)
        if version != VERSION:
            faults.add(("version",), f"is {show(version)}, and this game reads {VERSION}")
        self._field(data, "haptics", (), self.values[0])
        tables = self._inside(data, "players", (), list)
        for player in range(min(players, len(tables))):
            self._player(self._inside(tables, player, ("players",), dict), player)

    def _inside(self, outer: Any, key: str | int, path: KeyPath, kind: type) -> Any:
        """The table or list at `key`, or an empty one in place of anything else."""
        if isinstance(outer, dict) and key not in outer:
            return kind()
        if not isinstance(outer[key], kind):
            self._faults.add((*path, key), f"must be {show(kind())}, not {show(outer[key])}")
            outer[key] = kind()
        return outer[key]

    def _player(self, table: Table, player: int) -> None:
        path = ("players", player)
        for field in fields.DEFAULTS:
            if field != "haptics":
                self._field(table, field, path, self.values[player])
        self.kept |= self._entries(table, "kept", player)
        for entry, bindings in self._entries(table, "bindings", player).items():
            if objection := self._all.objection(entry, bindings):
                self._faults.add((*path, "bindings", entry.action, entry.device), str(objection))
            else:
                self.chosen[entry] = bindings

    def _field(self, table: Table, field: str, path: KeyPath, values: Table) -> None:
        if field not in table:
            return
        document, value = self._all.document, table.pop(field)
        try:
            if field in fields.NAME_LISTS:
                known, names = fields.choices(field, document), _texts(value)
                value = [name for name in names if name in known]
                if others := [name for name in names if name not in known]:
                    table[field] = others
            values[field] = fields.checked(field, value, document)
        except UsageError as error:
            self._faults.add((*path, field), error)

    def _entries(self, table: Table, key: str, player: int) -> Entries:
        path, entries = ("players", player, key), {}
        by_action = self._inside(table, key, path[:2], dict)
        for action in [name for name in by_action if name in self._all.document.actions]:
            kind = self._all.document.actions[action].kind
            by_device = self._inside(by_action, action, path, dict)
            for device in [device for device in DEVICES if device in by_device]:
                try:
                    texts = dict.fromkeys(_texts(by_device.pop(device)))
                    bindings = dict.fromkeys(parse_binding(text, kind, device) for text in texts)
                    entries[Entry(player, action, device)] = tuple(bindings)
                except UsageError as error:
                    self._faults.add((*path, action, device), error)
            if not by_device:
                del by_action[action]
        if not by_action:
            table.pop(key, None)
        return entries


def _texts(value: object) -> list[str]:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return value
    raise UsageError("must be a list of strings")


def dump(values: Sequence[Mapping[str, Any]], all_bindings: AllBindings, unknown: Table) -> str:
    """The text for these players' fields and bindings, with the entries that a Reader left."""
    data = {"version": VERSION, **json.loads(json.dumps(unknown))}
    tables = data.pop("players", [])
    tables += [{} for _ in values[len(tables) :]]
    for table, own in zip(tables, values, strict=False):
        for field, default in fields.DEFAULTS.items():
            if own[field] == default:
                continue
            if field in fields.NAME_LISTS:
                names = sorted(own[field]) if field == "toggles" else own[field]
                table[field] = [*names, *table.get(field, ())]
            else:
                (data if field == "haptics" else table)[field] = own[field]
    for key, entries in (("bindings", all_bindings.chosen), ("kept", all_bindings.kept)):
        for (player, action, device), bindings in sorted(entries.items(), key=lambda e: e[0]):
            by_device = tables[player].setdefault(key, {}).setdefault(action, {})
            by_device[device] = [binding.text for binding in bindings]
    while tables and tables[-1] == {}:
        tables.pop()
    if tables:
        data["players"] = tables
    # Never write what the next start would refuse to read.
    for layout in ({"indent": 2}, {"separators": (",", ":")}):
        text = json.dumps(data, **layout) + "\n"
        if len(text) + text.count("\n") <= limits.MAX_BYTES:  # Windows ends a line in two bytes
            return text
    raise ValueError(f"the file {limits.TOO_BIG}")
