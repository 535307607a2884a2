"""The keys of a wrapped game that no action stands for: `[run] keys`, and the player's own."""

from thumbstick.binding.grammar import parse_binding
from thumbstick.binding.wording import show
from thumbstick.document.faults import Faults
from thumbstick.errors import UsageError
from thumbstick.input.names import PRIMARY, US_CHARACTERS, unquoted

_NAME_OF = {character: name for name, character in reversed(US_CHARACTERS.items())}


def key_name(text: str) -> str:
    """The usual name of one key, such as "escape" for "Esc". Anything else raises UsageError."""
    (chord,) = filter(None, parse_binding(text, "button", "keys").chords)
    if chord.modifiers or chord.input == PRIMARY:
        raise UsageError(f"{show(text)} is not a single key")
    return plain_name(chord.input.name)


def plain_name(name: str) -> str:
    """One name for both spellings of a key that types: "'z'" gives "z", and "','" gives "comma"."""
    return _NAME_OF.get(unquoted(name) or "", name)


def read_keys(texts: list[str | None], faults: Faults) -> tuple[str, ...]:
    names = []
    for index, text in enumerate(texts):
        try:
            if text is not None:
                names.append(key_name(text))
        except UsageError as error:
            faults.add(("run", "keys", index), error)
    return tuple(dict.fromkeys(names))
