"""The text of a guessed controls.toml. Whatever comes from the game's source stays text in it."""

import json

from thumbstick.guess.choosing import CLICK, CURSOR, Choice, Line


def as_toml(script: str, choice: Choice) -> str:
    lines = [
        f"# The controls of {_comment(script)}, guessed from its source. Edit them as you like.",
        "# `sends` is the key that the game sees while the action is held.",
        "",
        "[actions]",
        *map(_line, choice.actions),
    ]
    if choice.spare:
        lines += [
            "",
            "# The game reads these keys too, and they still work on a keyboard. To give one a",
            '# touch button, remove its "#". For a gamepad, add a field such as pad = "north".',
            *(f"# {_line(line)}" for line in choice.spare),
        ]
    if choice.has_cursor:
        lines += ["", "[layers.play]", f'cursor = {{ move = "{CURSOR}", click = "{CLICK}" }}']
    return "\n".join(lines) + "\n"


def _line(line: Line) -> str:
    name = line.name if line.name.isascii() else _value(line.name)
    fields = ", ".join(f"{field} = {_value(value)}" for field, value in line.fields.items())
    return f"{name} = {{ {fields} }}" + (f"  # {_comment(line.place)}" if line.place else "")


def _value(value: object) -> str:
    """JSON spells printable strings, lists and booleans as TOML does."""
    return json.dumps(value, ensure_ascii=False)


def _comment(text: str) -> str:
    """A file's name may hold a line break, which would end the comment."""
    return text if text.isprintable() else ascii(text)
