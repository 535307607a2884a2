"""What to press."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Hint:
    """An immutable value. With nothing to press, `text` is empty and `device` is None."""

    text: str = ""
    device: Literal["keys", "mouse", "pad", "touch"] | None = None
    family: str | None = None  # of the pad, if the device is one
    inputs: tuple[str, ...] = ()  # the names of its inputs or widgets, for a game's own icons

    def prompt(self, words: str) -> str:
        """`"[E] open"`, without the words if they only repeat the cap."""
        if not self.text:
            return words
        repeats = words.strip().casefold() in ("", self.text.casefold())
        return f"[{self.text}]" if repeats else f"[{self.text}] {words}"

    def __str__(self) -> str:
        return self.text
