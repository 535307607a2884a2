"""Every error that Thumbstick raises on purpose."""

from collections.abc import Iterable


class ThumbstickError(Exception):
    """The base of all the others."""


class DocumentError(ThumbstickError):
    """A controls document is at fault. `faults` has one line for each fault."""

    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(self.faults)


class UsageError(ThumbstickError, ValueError):
    """A call named something that does not exist, or gave a value that makes no sense."""


class UnknownActionError(UsageError):
    """A call named an action that the document lacks."""


class RebindError(ThumbstickError):
    """A rebind was refused, and nothing changed."""


class SettingsError(ThumbstickError):
    """Settings could not be saved."""


class ReplayError(ThumbstickError):
    """A replay cannot be written, read or played."""


class DesyncError(ReplayError):
    """The game's state differs from the recorded checkpoint."""


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """Say that `name` is no `what`, and which `known` name is nearest."""
    from difflib import get_close_matches  # slow to load in a page, and seldom needed

    # The search is quadratic in the name's length, and no real name is this long.
    text = str(name)[:64]
    nearest = get_close_matches(text.lower(), list(known), n=1, cutoff=0.5)
    return f"unknown {what} {text!r}" + (f"; did you mean {nearest[0]!r}?" if nearest else "")


def unknown_action(name: object, known: Iterable[str]) -> UnknownActionError:
    return UnknownActionError(unknown("action", name, known))


def check_function(name: str, value: object) -> None:
    """Raise at once, since the function may not be called until a player opens the menu."""
    if not callable(value):
        raise UsageError(f"{name} needs a function to call, not {value!r:.40}")
