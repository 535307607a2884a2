"""What a document says about the on-screen keyboard's Erase and Done."""

from collections.abc import Iterable

from thumbstick.binding.model import Binding, Chord
from thumbstick.document.model import Document
from thumbstick.input.names import DIRECTIONS, Input

# The names of the keys that they act as, and their own labels.
ACTS_AS = {"backspace": "Erase", "enter": "Done"}
_OWNED = {"south", *(f"{group}_{way}" for group in ("dpad", "left_stick") for way in DIRECTIONS)}


def actions_of_key(document: Document, key: str, actions: Iterable[str]) -> list[str]:
    """Those of `actions` that the document binds to a key.

    A player's own bindings do not count. One who moved `erase` to Delete, or who has no share of
    the real keyboard, must still be able to erase and finish with a gamepad.
    """
    chords = (Chord(Input("keys", key)),)
    return [
        action
        for action in actions
        if any(each.chords == chords for each in document.bindings.get((action, "keys"), ()))
    ]


def keyboard_owns(binding: Binding) -> bool:
    """Whether the on-screen keyboard takes an input of this gamepad binding."""
    return any(chord.input.name in _OWNED for chord in binding.chords if chord)
