"""What to press."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Hint:
    """What to press for an action, from `controls.hint`. It never changes."""

    text: str = ""
    """The name to show, such as "Space" or "A". It is empty if there is nothing to press."""
    device: Literal["keys", "mouse", "pad", "touch"] | None = None
    """The device that it is on, or None if there is nothing to press."""
    family: str | None = None
    """The kind of gamepad, such as "xbox", if the device is a gamepad."""
    inputs: tuple[str, ...] = ()
    """The names of its inputs or widgets, for a game's own icons."""

    def prompt(self, words: str) -> str:
        """The hint with `words` after it, such as "[E] open". Words that repeat it are left out."""
        if not self.text:
            return words
        repeats = words.strip().casefold() in ("", self.text.casefold())
        return f"[{self.text}]" if repeats else f"[{self.text}] {words}"

    def __str__(self) -> str:
        return self.text
