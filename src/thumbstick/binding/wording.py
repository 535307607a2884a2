"""Pieces of error messages, for bindings and for the documents and settings that hold them."""

from collections.abc import Iterable

from thumbstick.errors import UsageError, unknown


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
