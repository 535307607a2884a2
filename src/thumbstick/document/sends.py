"""`sends` and `[run]`, for a game that reads pygame's keys and not our frames."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from thumbstick.binding.aliases import canonical
from thumbstick.binding.grammar import chord_text, join, parse_binding
from thumbstick.binding.model import Binding, BindingTable, Chord, Kind
from thumbstick.binding.wording import show
from thumbstick.document.bindings import kind_is_known
from thumbstick.document.faults import Faults, KeyPath
from thumbstick.document.tables import Table
from thumbstick.errors import UsageError
from thumbstick.input.names import PRIMARY, US_CHARACTERS, WHEEL_NOTCHES, Device, Input, quoted

# What the game sees while each action is held. An axis or a stick has a chord for each direction.
# A button has one, or several that its presses send in turn. A chord's input is a key, a mouse
# button or a notch of the wheel. A stick that moves the mouse has no chords.
SendsTable = Mapping[str, Binding]

_AIM, _LOOK = Binding("mouse_aim", (), "aim"), Binding("mouse_look", (), "motion")
_MOVES = {_AIM.text: _AIM, _LOOK.text: _LOOK}
_OF_THE_MOUSE = ("left", "middle", "right", *WHEEL_NOTCHES)
_MOUSE_WORDS = (
    "'mouse_left', 'mouse_middle', 'mouse_right', a notch such as 'wheel_up', 'mouse_aim' and"
    " 'mouse_look'"
)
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
                found[name] = _read(table["sends"], declared[name])
            except UsageError as error:
                faults.add((*path, name, "sends"), error)
    return MappingProxyType(found)


def keys_of(sent: Binding) -> tuple[Chord, ...]:
    """Every key, mouse button and notch that one action can send."""
    return tuple(filter(None, sent.chords))


def is_aim(sent: Binding) -> bool:
    return sent == _AIM


def is_look(sent: Binding) -> bool:
    return sent == _LOOK


def with_default_bindings(bindings: BindingTable, sends: SendsTable) -> BindingTable:
    """An action with no `keys`, or no `mouse`, is bound to what it sends.

    The keys of a list and the mouse's own motion stay unbound, so they reach the game as they are.
    """
    defaults = {(name, _device(sent)): (sent,) for name, sent in sends.items() if not sent.whole}
    return MappingProxyType({**defaults, **bindings})


def _device(binding: Binding) -> Device:
    return "mouse" if any(chord.input.device == "mouse" for chord in keys_of(binding)) else "keys"


def _read(sends: str | list[str | None], action: Table) -> Binding:
    kind = action.get("kind", "button")
    sent = _parse(sends, kind) if isinstance(sends, str) else _parse_list(sends, kind)
    touch = action.get("touch")
    if is_aim(sent) and isinstance(touch, Mapping) and touch.get("drag"):
        raise UsageError("a drag is motion and points nowhere, so touch.drag needs 'mouse_look'")
    return sent


def _parse_list(texts: list[str | None], kind: Kind) -> Binding:
    if kind != "button":
        raise UsageError(f"only a button can send a list of keys, and this is of kind {kind!r}")
    steps = [_parse(text, kind) for text in texts if text is not None]  # the schema tells of None
    if len(steps) == 1:
        return steps[0]
    chords = tuple(chord for step in steps for chord in keys_of(step))
    if any(chord.input.device != "keys" for chord in chords):
        raise UsageError("a list sends keys, and nothing of the mouse")
    return Binding(", ".join(map(chord_text, chords)), chords, "list")


def _parse(text: str, kind: Kind) -> Binding:
    if move := _MOVES.get(text.strip().lower()):
        _require_kind("stick", text, kind)
        return move
    if not canonical(text, "keys") and (button := canonical(text, "mouse")):
        if button not in _OF_THE_MOUSE:
            raise UsageError(f"{show(text)} cannot be sent; of the mouse, only {_MOUSE_WORDS} can")
        _require_kind("button", text, kind)
        return parse_binding(button, kind, "mouse")
    if text.strip().lower().startswith(("mouse_", "wheel_")) and "/" not in text:
        raise UsageError(f"{show(text)} is unknown; the mouse has {_MOUSE_WORDS}")
    if not canonical(text, "keys") and len(text) > 2 and canonical(text, "pad"):
        raise UsageError(f"{show(text)} is on a gamepad; sends is the key that the game reads")
    binding = parse_binding(text, kind, "keys")
    if any(chord and PRIMARY in (chord.input, *chord.modifiers) for chord in binding.chords):
        raise UsageError("'primary' cannot be sent; name the key that the game reads, such as ctrl")
    chords = tuple(chord and _by_character(chord) for chord in binding.chords)
    return binding if chords == binding.chords else join(chords)


def _require_kind(needed: Kind, text: str, kind: Kind) -> None:
    if kind != needed:
        raise UsageError(f"only a {needed} can send {show(text)}, and this is of kind {kind!r}")


def _by_character(chord: Chord) -> Chord:
    """pygame's K_z is whichever key types a z, while our own "z" is a place on the keyboard."""
    character = _CHARACTERS.get(chord.input.name)
    return chord._replace(input=Input("keys", quoted(character))) if character else chord
