"""What a document says about the on-screen keyboard and the cursor."""

from collections.abc import Collection, Iterable, Iterator

from thumbstick.binding.model import Binding, Chord
from thumbstick.document.faults import KeyPath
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


def key_labels(document: Document, actions: Collection[str]) -> dict[str, str]:
    """For those of `actions` that Erase or Done presses, the label of that key."""
    return {
        action: label
        for key, label in ACTS_AS.items()
        for action in actions_of_key(document, key, actions)
    }


def on_screen_mistakes(document: Document) -> Iterator[tuple[KeyPath, str]]:
    """What would keep a gamepad from working a layer's cursor or keyboard."""
    for layer in document.layers.values():
        path = "layers", layer.name
        for field, action in layer.cursor._asdict().items() if layer.cursor else ():
            tables = document.bindings, *document.players, *document.platforms.values()
            if not any(table.get((action, "pad")) for table in tables):
                yield (*path, "cursor", field), f"{action!r} has no pad binding to do this"
        if not layer.keyboard:
            continue
        labels = key_labels(document, layer.actions)
        for key, label in ACTS_AS.items():
            if label not in labels.values() and not document.wrapped:  # That gets the keys.
                problem = f"its {label} key does nothing, since no action of the layer is on {key}"
                yield (*path, "keyboard"), problem
        for action in layer.actions:
            bindings = document.bindings.get((action, "pad"), ())
            if bindings and action not in labels and all(map(keyboard_owns, bindings)):
                yield (*path, "keyboard"), f"takes every pad binding of {action!r}"


def keyboard_owns(binding: Binding) -> bool:
    """Whether the on-screen keyboard takes an input of this gamepad binding."""
    return any(chord.input.name in _OWNED for chord in binding.chords if chord)
