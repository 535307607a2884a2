"""Gathers what is wrong with a document, so that one error can tell all of it."""

import re
from collections.abc import Iterable

from thumbstick.errors import UsageError, unknown

Path = tuple[str | int, ...]

# Looking for the nearest name is slow, and nobody reads further than this before trying again.
_MAX_SUGGESTIONS = 100


class UnknownNameError(UsageError):
    """Looks for the nearest known name only when it is printed."""

    def __init__(self, what: str, name: object, known: Iterable[str]) -> None:
        super().__init__(what, name, known)

    def __str__(self) -> str:
        return unknown(*self.args)


def show(value: object) -> str:
    """A user's value, short enough for a message."""
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, str):
        return repr(value if len(value) <= 64 else value[:64] + "...")
    if isinstance(value, int | float):
        return "a number that large" if abs(value) > 2**63 else repr(value)
    name = "table" if isinstance(value, dict) else type(value).__name__
    return f"a {name}"


def one_of(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def syntax_error(language: str, text: str, error: ValueError) -> ValueError:
    """Quotes the line, since the cause can be invisible: a no-break space, a curly quote."""
    found = re.search(r"line (\d+),? column", str(error))
    line = "".join(text.split("\n")[int(found[1]) - 1 :][:1]).strip(" \t\r") if found else ""
    return ValueError(f"is not valid {language}: {error}" + (f", in {show(line)}" if line else ""))


def spell(path: Path) -> str:
    """A path as TOML would have it: `actions.jump.keys[1]`."""
    text = ""
    for step in path:
        if isinstance(step, int):
            text += f"[{step}]"
        else:
            text += "." + (step if re.fullmatch(r"[\w$-]{1,64}", step) else show(step))
    return text.removeprefix(".")


class Faults:
    def __init__(self, file: str = "") -> None:
        self.file = file
        self.lines: list[str] = []

    def add(self, path: Path, problem: str | UsageError) -> None:
        if isinstance(problem, UnknownNameError) and len(self.lines) >= _MAX_SUGGESTIONS:
            problem = unknown(problem.args[0], problem.args[1], ())
        self.lines.append(": ".join(filter(None, (self.file, spell(path), str(problem)))))
