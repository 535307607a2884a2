"""The `keys`, `mouse` and `pad` of actions, in `[actions]`, `[[players]]` and `[platforms]`."""

from types import MappingProxyType
from typing import Any

from thumbstick.binding.grammar import parse_binding
from thumbstick.binding.model import Binding, BindingTable
from thumbstick.binding.wording import UnknownNameError
from thumbstick.document.faults import Faults, KeyPath
from thumbstick.document.tables import Table
from thumbstick.errors import UsageError
from thumbstick.input.names import DEVICES, Device


def kind_is_known(action: Table) -> bool:
    """False after a faulty `kind`. Any check that depends on the kind would then mislead."""
    return action.get("kind", "button") is not None


def read_bindings(
    tables: dict[str, Table], declared: dict[str, Table], path: KeyPath, faults: Faults
) -> BindingTable:
    """The bindings in `tables`, which has a table for some of the `declared` actions."""
    found: dict[tuple[str, Device], tuple[Binding, ...]] = {}
    for name, table in tables.items():
        if name not in declared:
            faults.add((*path, name), UnknownNameError("action", name, declared))
        elif kind_is_known(declared[name]):
            kind = declared[name].get("kind", "button")
            for device in DEVICES:
                if table.get(device) is not None:
                    where = (*path, name, device)
                    found[name, device] = _parse(table[device], kind, device, where, faults)
    return MappingProxyType(found)


def _parse(
    texts: str | list[str | None], kind: Any, device: Device, path: KeyPath, faults: Faults
) -> tuple[Binding, ...]:
    bindings: dict[Binding, None] = {}
    for index, text in enumerate([texts] if isinstance(texts, str) else texts):
        try:
            if text is not None:
                bindings[parse_binding(text, kind, device)] = None
        except UsageError as error:
            faults.add(path if isinstance(texts, str) else (*path, index), error)
    return tuple(bindings)
