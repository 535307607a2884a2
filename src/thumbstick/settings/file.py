"""The settings file: JSON that holds only what differs from the defaults."""

import json
from collections.abc import Iterable
from typing import Any

from thumbstick.binding.conflicts import Entries, Entry
from thumbstick.binding.grammar import parse_binding
from thumbstick.binding.wording import show
from thumbstick.document import limits
from thumbstick.document.faults import Faults, KeyPath, syntax_error
from thumbstick.document.field import Field
from thumbstick.document.options import exact_value
from thumbstick.document.tables import Table
from thumbstick.errors import UsageError
from thumbstick.input.names import DEVICES
from thumbstick.settings.bindings import AllBindings
from thumbstick.settings.collection_fields import strings
from thumbstick.settings.fields import fields_for
from thumbstick.settings.values import FieldValues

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


class SettingsFile:
    """The contents of one settings file, which can be read, changed and turned back into text.

    Faulty entries are left out. Entries that this game does not know stay as they are.
    """

    def __init__(self, data: Table, bindings: AllBindings, faults: Faults) -> None:
        """Takes over `data`, and loads its bindings into `bindings`, which has only defaults."""
        self._data, self._faults, self.bindings = data, faults, bindings
        version = data.pop("version", VERSION)
        if version != VERSION:
            faults.add(("version",), f"is {show(version)}, and this game reads {VERSION}")
        fields = fields_for(bindings.document)
        self.shared = self._values(data, (field for field in fields if field.shared), ())
        self._options = self._inside(data, "options", (), dict)
        self._players = self._inside(data, "players", (), list)
        self._players += [{} for _ in range(len(self._players), bindings.players)]
        self.players: list[Table] = []
        chosen, kept = dict[Entry, Any](), dict[Entry, Any]()
        for player in range(bindings.players):
            table = self._inside(self._players, player, ("players",), dict)
            own = (field for field in fields if not field.shared)
            self.players.append(self._values(table, own, ("players", player)))
            kept |= self._take_entries(table, "kept", player)
            chosen |= self._take_entries(table, "bindings", player)
        for (player, action, device), reason in bindings.load(chosen, kept):
            faults.add(("players", player, "bindings", action, device), reason)

    def options(self, faults: Faults) -> Table:
        """The values that fit. Any other stays in the file, for the release that wrote it."""
        values = {}
        for name, option in self.bindings.document.options.items():
            try:
                if name in self._options:
                    values[name] = exact_value(option, self._options[name])
            except UsageError as error:
                faults.add(("options", name), error)
        return values

    def put(
        self, shared: FieldValues, options: FieldValues, players: Iterable[FieldValues], whole: bool
    ) -> None:
        """Store the values that are unsaved, or with `whole` all of them."""
        tables = self._data, self._options, *self._players
        stored = self.shared, self.options(Faults()), *self.players
        for table, old, values in zip(tables, stored, (shared, options, *players), strict=False):
            new = values.current if whole else values.laid_over(old)
            for name, field in values.fields.items():
                if whole or name in values.unsaved:
                    table[name] = field.to_json(new[name], table.get(name))
                    if table[name] is None:
                        del table[name]

    def text(self) -> str:
        """Raises ValueError if the next start would refuse to read it."""
        players = json.loads(json.dumps(self._players))
        for key, entries in (("bindings", self.bindings.chosen), ("kept", self.bindings.kept)):
            for player, action, device in sorted(entries):
                by_device = players[player].setdefault(key, {}).setdefault(action, {})
                by_device[device] = [each.text for each in entries[Entry(player, action, device)]]
        while players and players[-1] == {}:
            players.pop()
        data = {"version": VERSION, **self._data, "options": self._options, "players": players}
        for key in ("options", "players"):
            if not data[key]:
                del data[key]
        for layout in ({"indent": 2}, {"separators": (",", ":")}):
            text = json.dumps(data, **layout) + "\n"
            if len(text) <= limits.MAX_BYTES:
                return text
        raise ValueError(f"the file {limits.TOO_BIG}")

    def _inside(self, outer: Any, key: str | int, path: KeyPath, kind: type) -> Any:
        """The table or list at `key`, or an empty one in place of anything else."""
        if isinstance(outer, dict) and key not in outer:
            return kind()
        if not isinstance(outer[key], kind):
            self._faults.add((*path, key), f"must be {show(kind())}, not {show(outer[key])}")
            outer[key] = kind()
        return outer[key]

    def _values(self, table: Table, fields: Iterable[Field], path: KeyPath) -> Table:
        values = {}
        for field in fields:
            try:
                if field.name in table:
                    values[field.name] = field.from_json(table[field.name])
            except UsageError as error:
                self._faults.add((*path, field.name), error)
                del table[field.name]
        return values

    def _take_entries(self, table: Table, key: str, player: int) -> Entries:
        """Remove the bindings of known actions and devices from `table[key]`, and return them."""
        path, entries, actions = ("players", player, key), {}, self.bindings.document.actions
        by_action = self._inside(table, key, path[:2], dict)
        for action in [name for name in by_action if name in actions]:
            kind = actions[action].kind
            by_device = self._inside(by_action, action, path, dict)
            for device in [device for device in DEVICES if device in by_device]:
                try:
                    texts = dict.fromkeys(strings(by_device.pop(device)))
                    bindings = dict.fromkeys(parse_binding(text, kind, device) for text in texts)
                    entries[Entry(player, action, device)] = tuple(bindings)
                except UsageError as error:
                    self._faults.add((*path, action, device), error)
            if not by_device:
                del by_action[action]
        if not by_action:
            table.pop(key, None)
        return entries
