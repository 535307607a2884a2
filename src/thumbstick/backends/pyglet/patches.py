"""Changes to a window that can be taken back."""

from typing import Any


class Patches:
    """Replaces entries in a window's tables, and remembers the old ones for `undo`."""

    def __init__(self) -> None:
        self._replaced: list[tuple[dict[Any, Any], Any, Any]] = []

    def set(self, table: dict[Any, Any], key: object, value: object) -> None:
        self._replaced.append((table, key, table.get(key)))
        table[key] = value

    def undo(self) -> None:
        while self._replaced:
            table, key, old = self._replaced.pop()
            # A window that closes empties its own tables.
            if table.pop(key, None) and old:
                table[key] = old
