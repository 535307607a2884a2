"""Gathers what is wrong with a document, so that one error can tell all of it."""

import re

from thumbstick.binding.wording import UnknownNameError, show
from thumbstick.errors import UsageError, unknown

# The keys and indexes that lead to a value, such as ("actions", "jump", "keys", 1).
KeyPath = tuple[str | int, ...]

# Looking for the nearest name is slow, and nobody reads further than this before trying again.
_MAX_SUGGESTIONS = 100


def syntax_error(language: str, text: str, error: ValueError) -> ValueError:
    """Quotes the line, since the cause can be invisible: a no-break space, a curly quote."""
    found = re.search(r"line (\d+),? column", str(error))
    line = "".join(text.split("\n")[int(found[1]) - 1 :][:1]).strip(" \t\r") if found else ""
    return ValueError(f"is not valid {language}: {error}" + (f", in {show(line)}" if line else ""))


def spell(path: KeyPath) -> str:
    """A path as TOML would have it: `actions.jump.keys[1]`."""
    text = ""
    for step in path:
        if isinstance(step, int):
            text += f"[{step}]"
        else:
            text += "." + (step if re.fullmatch(r"[\w$-]{1,64}", step) else show(step))
    return text.removeprefix(".")


class Faults:
    """The faults found so far in one file, each as a line that names its place."""

    def __init__(self, file: str = "") -> None:
        self.file = file
        self.lines: list[str] = []

    def add(self, path: KeyPath, problem: str | UsageError) -> None:
        if isinstance(problem, UnknownNameError) and len(self.lines) >= _MAX_SUGGESTIONS:
            problem = unknown(problem.args[0], problem.args[1], ())
        self.lines.append(": ".join(filter(None, (self.file, spell(path), str(problem)))))
