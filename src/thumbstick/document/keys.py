"""The keys of a wrapped game, apart from its actions: `[run] keys`, and what is printed on each."""

from collections.abc import Callable

from thumbstick.binding.grammar import parse_binding
from thumbstick.binding.model import Binding, Chord
from thumbstick.binding.wording import show
from thumbstick.document.faults import Faults
from thumbstick.drawing.symbols import ARROWS
from thumbstick.errors import UsageError
from thumbstick.input.names import PRIMARY, US_CHARACTERS, Input, capital, quoted, unquoted

_NAME_OF = {character: name for name, character in reversed(US_CHARACTERS.items())}
# These are shorter than a hint's words, since they have to fit on a button or a key.
_SHORT = {
    **{"space": "Space", "escape": "Esc", "backspace": "Erase", "delete": "Del", "insert": "Ins"},
    **{"page_up": "PgUp", "page_down": "PgDn", "caps_lock": "Caps", "print_screen": "PrtSc"},
    **{"numpad_add": "Num +", "numpad_subtract": "Num -", "numpad_multiply": "Num *"},
    **{"numpad_divide": "Num /", "numpad_decimal": "Num .", "numpad_enter": "Num Ent"},
    **{"num_lock": "Num Lk", **ARROWS},
}
_OF_THE_MOUSE = {"left": "Click", "right": "Right click", "middle": "Mid click"}


def key_name(text: str) -> str:
    """The usual name of one key, such as "escape" for "Esc". Anything else raises UsageError."""
    (chord,) = filter(None, parse_binding(text, "button", "keys").chords)
    if chord.modifiers or chord.input == PRIMARY:
        raise UsageError(f"{show(text)} is not a single key")
    return plain_name(chord.input.name)


def plain_name(name: str) -> str:
    """One name for both spellings of a key that types: "'z'" gives "z", and "','" gives "comma"."""
    return _NAME_OF.get(unquoted(name) or "", name)


def sent_key(name: str) -> Input:
    """A key as `sends` has it: by its character, except for a digit and the space bar."""
    character = US_CHARACTERS.get(name, "").strip()
    return Input("keys", quoted(character) if character and not character.isdigit() else name)


def single_keys(sent: Binding) -> list[str]:
    """The keys that an action sends with no modifier."""
    alone = (chord.input for chord in sent.chords if chord and not chord.modifiers)
    return [plain_name(key.name) for key in alone if key.device == "keys"]


def character_of(name: str) -> str:
    """What a key types, or nothing."""
    return US_CHARACTERS.get(name) or unquoted(name) or ""


def key_label(name: str) -> str:
    """What is printed on a key, not yet translated."""
    words = name.removeprefix("left_").replace("right_", "r_").replace("numpad", "num")
    return _SHORT.get(name) or capital(character_of(name)) or words.replace("_", " ").title()


def chord_label(chord: Chord, translate: Callable[[str], str]) -> str:
    """The same for anything that an action sends, such as "Ctrl+S" or "Click"."""
    return "+".join(
        translate(_OF_THE_MOUSE.get(name, "Wheel") if device == "mouse" else key_label(name))
        for device, name in (*chord.modifiers, chord.input)
    )


def read_keys(texts: list[str | None], faults: Faults) -> tuple[str, ...]:
    names = []
    for index, text in enumerate(texts):
        try:
            if text is not None:
                names.append(key_name(text))
        except UsageError as error:
            faults.add(("run", "keys", index), error)
    return tuple(dict.fromkeys(names))
