"""Reading the tables that `validate.conform` returns.

A value of the wrong shape has been reported by then, and is None in those tables.
"""

from typing import Any

Table = dict[str, Any]


def subtables(table: Table | None) -> dict[str, Table]:
    """The tables in a table. A faulty one is empty, so that its name is still known."""
    return {name: inner or {} for name, inner in (table or {}).items()}


def valid_fields(table: Table | None) -> Table:
    """The table without its faulty values, so that their defaults apply."""
    return {name: value for name, value in (table or {}).items() if value is not None}


def label_from(name: str) -> str:
    """A name as people read it: "end_turn" gives "End turn"."""
    words = name.replace("_", " ").replace("-", " ").strip() or name
    return words[:1].upper() + words[1:]
