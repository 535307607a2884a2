"""`sends` and `[run]`, for a game that reads pygame's keys and not our frames."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from thumbstick.binding.aliases import canonical
from thumbstick.binding.grammar import join, parse_binding
from thumbstick.binding.model import Binding, BindingTable, Chord, Kind
from thumbstick.binding.wording import show
from thumbstick.document.bindings import kind_is_known
from thumbstick.document.faults import Faults, KeyPath
from thumbstick.document.tables import Table
from thumbstick.errors import UsageError
from thumbstick.input.names import PRIMARY, US_CHARACTERS, Device, Input, quoted

# What the game sees while each action is held. A binding has one chord for a button, and one for
# each direction otherwise. A chord's input is a key, or the mouse's "left" or "right".
SendsTable = Mapping[str, Binding]

# pygame gives the top row the codes of digits on every layout, though on AZERTY they need Shift.
_CHARACTERS = {
    name: character
    for name, character in US_CHARACTERS.items()
    if not character.isdigit() and name not in ("space", "intl_backslash")
}


@dataclass(frozen=True, slots=True)
class RunSpec:
    """The `[run]` table. With `own_pads`, gamepads are not hidden from the game."""

    own_pads: bool = False


def read_sends(
    tables: dict[str, Table], declared: dict[str, Table], path: KeyPath, faults: Faults
) -> SendsTable:
    """The `sends` in `tables`, which has a table for some of the `declared` actions."""
    found = {}
    for name, table in tables.items():
        if table.get("sends") is not None and name in declared and kind_is_known(declared[name]):
            try:
                if path[0] == "platforms":
                    raise UsageError("a game reads the same keys on every platform; use keys here")
                found[name] = _parse(table["sends"], declared[name].get("kind", "button"))
            except UsageError as error:
                faults.add((*path, name, "sends"), error)
    return MappingProxyType(found)


def with_default_bindings(bindings: BindingTable, sends: SendsTable) -> BindingTable:
    """An action with no `keys`, or no `mouse`, is bound to what it sends."""
    defaults = {(name, _device(sent)): (sent,) for name, sent in sends.items()}
    return MappingProxyType({**defaults, **bindings})


def _device(binding: Binding) -> Device:
    on_mouse = any(chord and chord.input.device == "mouse" for chord in binding.chords)
    return "mouse" if on_mouse else "keys"


def _parse(text: str, kind: Kind) -> Binding:
    if not canonical(text, "keys") and (button := canonical(text, "mouse")):
        if button not in ("left", "right"):
            raise UsageError(
                f"{show(text)} cannot be sent; only keys, 'mouse_left' and 'mouse_right' can"
            )
        if kind != "button":
            raise UsageError(f"only a button can send {show(text)}, and this is of kind {kind!r}")
        return parse_binding(button, kind, "mouse")
    if not canonical(text, "keys") and len(text) > 2 and canonical(text, "pad"):
        raise UsageError(f"{show(text)} is on a gamepad; sends is the key that the game reads")
    binding = parse_binding(text, kind, "keys")
    if any(chord and PRIMARY in (chord.input, *chord.modifiers) for chord in binding.chords):
        raise UsageError("'primary' cannot be sent; name the key that the game reads, such as ctrl")
    chords = tuple(chord and _by_character(chord) for chord in binding.chords)
    return binding if chords == binding.chords else join(chords)


def _by_character(chord: Chord) -> Chord:
    """pygame's K_z is whichever key types a z, while our own "z" is a place on the keyboard."""
    character = _CHARACTERS.get(chord.input.name)
    return chord._replace(input=Input("keys", quoted(character))) if character else chord
