"""The text of a guessed controls.toml. Whatever comes from the game's source stays text in it."""

import json
from collections.abc import Mapping, Sequence

from thumbstick.guess.files import HEADING
from thumbstick.guess.plan import CLICK, CURSOR, Line, Plan

_FIRST_FIELDS = ("kind", "sends", "keys", "pad")


def as_toml(script: str, plan: Plan, spare: Sequence[Line], run: Mapping[str, object]) -> str:
    """`spare` actions are written as comments. `run` has the fields of that table."""
    lines = [
        HEADING.format(_comment(script)),
        "# `sends` is the key that the game sees while the action is held.",
        "",
        "[actions]",
        *map(_line, plan.lines),
    ]
    if spare:
        lines += [
            "",
            "# The game reads these keys too, and the on-screen keyboard has them. To give one a",
            '# touch button, remove its "#". For a gamepad, add a field such as pad = "north".',
            *(f"# {_line(line)}" for line in spare),
        ]
    players = max(len(line.sends) for line in plan.lines)
    for player in range(players if players > 1 else 0):
        own = [line for line in plan.lines if 0 < player < len(line.sends)]
        lines += ["", "[[players]]"]
        lines += [f"{_name(line)}.sends = {_value(line.sends[player])}" for line in own]
    if any(line.name == CURSOR for line in plan.lines):
        lines += ["", "[layers.play]", f'cursor = {{ move = "{CURSOR}", click = "{CLICK}" }}']
    if plan.slides:
        lines += ["", "[touch]", "slide = true"]
    if fields := [f"{name} = {_value(value)}" for name, value in run.items() if value]:
        lines += ["", "[run]", *fields]
    return "\n".join(lines) + "\n"


def _line(line: Line) -> str:
    fields = line.fields | ({"sends": line.sends[0]} if line.sends else {})
    names = dict.fromkeys([*(name for name in _FIRST_FIELDS if name in fields), *fields])
    table = ", ".join(f"{name} = {_value(fields[name])}" for name in names)
    return f"{_name(line)} = {{ {table} }}" + (f"  # {_comment(line.place)}" if line.place else "")


def _name(line: Line) -> str:
    return line.name if line.name.isascii() else _value(line.name)


def _value(value: object) -> str:
    """JSON spells printable strings, lists and booleans as TOML does."""
    return json.dumps(value, ensure_ascii=False)


def _comment(text: str) -> str:
    """A file's name may hold a line break, which would end the comment."""
    return text if text.isprintable() else ascii(text)
