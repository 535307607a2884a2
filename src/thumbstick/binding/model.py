"""A binding, as an immutable value."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from thumbstick.input.names import DIRECTIONS, PRIMARY, Device, Input

Kind = Literal["button", "axis", "stick"]

PARTS: Mapping[Kind, tuple[str, ...]] = {
    "button": (),
    "axis": ("minus", "plus"),
    "stick": DIRECTIONS,
}


class Chord(NamedTuple):
    """An input, and those that must be down before it."""

    input: Input
    modifiers: tuple[Input, ...] = ()


class Binding(NamedTuple):
    """One parsed binding.

    `chords` has one entry for a button, and else one for each of the action's parts. `whole` names
    an analog source that is bound in one piece: "left_stick", "right_y" or "wheel", whose halves
    are its chords, or "aim" or "motion", which have none. `modifiers` are those before a binding
    of one word, as in "ctrl+wheel". Each of its chords has them too.
    """

    text: str
    chords: tuple[Chord | None, ...]
    whole: str | None = None
    modifiers: tuple[Input, ...] = ()

    def unmodified(self) -> "Binding":
        """The word that a binding with `modifiers` ends in."""
        chords = tuple(chord and Chord(chord.input) for chord in self.chords)
        return Binding(self.text.rpartition("+")[2], chords, self.whole)

    def parts(self, y_up: bool) -> tuple[Chord | None, ...]:
        """What drives each part of the action. `y_up` turns a stick's y round."""
        turned = y_up and self.whole in ("left_y", "right_y")
        return self.chords[::-1] if turned else self.chords


def resolved(input: Input, primary: str) -> Input:
    """The input itself, except that "primary" becomes the key that it is on this system."""
    return Input("keys", primary) if input == PRIMARY else input


# The bindings of each (action, device). A later table replaces the entries that it has.
BindingTable = Mapping[tuple[str, Device], tuple[Binding, ...]]
