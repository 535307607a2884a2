"""When two bindings conflict, because they want the same input."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, Protocol

from thumbstick.binding.model import Binding, Chord
from thumbstick.input.names import (
    DIRECTIONS,
    EITHER_SIDE,
    PRIMARY,
    RAW_HALVES,
    STICK_HALVES,
    TRIGGERS,
    US_CHARACTERS,
    WHEEL_HALVES,
    Device,
    Input,
    quoted,
)

# A quoted character conflicts with its key on a US layout, since the player's may change.
_SAME_KEY = {
    **{quoted(character): name for name, character in reversed(US_CHARACTERS.items())},
    **EITHER_SIDE,
}
# "primary" conflicts with both of the keys that it can be, since a game runs on any system.
_PRIMARIES = frozenset((PRIMARY.name, "ctrl", "meta"))
# A layer that binds one half of these owns the others too.
_OWNED_WITH = {
    **{half: half.rpartition("_")[0] for half in (*STICK_HALVES, *RAW_HALVES)},
    **{half: axis for axis, halves in WHEEL_HALVES.items() for half in halves},
}


class Entry(NamedTuple):
    """Names one list of bindings: that of one player's action on one device."""

    player: int
    action: str
    device: Device


Entries = Mapping[Entry, tuple[Binding, ...]]


class BindingPart(NamedTuple):
    """One chord of one binding, such as the W of "wasd".

    `slot` is the binding's place in its list, and `part` the chord's place in the binding.
    """

    entry: Entry
    slot: int
    part: int
    chord: Chord


class LayerRules(Protocol):
    """What a document's layers say about two actions that want one input."""

    def read_together(self, one: str, other: str) -> bool:
        """Whether some layer reads both actions."""

    def can_hide(self, upper: str, lower: str, analog: bool) -> bool:
        """Whether `upper` can take an input that would otherwise have reached `lower`."""


class ConflictRules:
    """Splits bindings into their parts, and says which parts conflict."""

    def __init__(self, layers: LayerRules, sharing: tuple[int, ...], y_up: bool) -> None:
        self.sharing = sharing  # the players who share the keyboard
        self._layers = layers
        self._y_up = y_up

    def device_of(self, entry: Entry) -> Hashable:
        """Equal for entries on the same physical device. Only those can conflict."""
        player, _, device = entry
        return 0 if device == "keys" and player in self.sharing else player, device

    def parts(self, binding: Binding) -> tuple[Chord | None, ...]:
        """What drives each part of the action."""
        if not binding.chords:  # "aim" and "motion" get made-up chords, to conflict by
            ways = (Input("mouse", f"{binding.whole}_{way}") for way in DIRECTIONS)
            return tuple(Chord(way, binding.modifiers) for way in ways)
        return binding.parts(self._y_up)

    def binding_parts(self, entries: Entries) -> Iterator[BindingPart]:
        for entry, bindings in entries.items():
            for slot, binding in enumerate(bindings):
                for part, chord in enumerate(self.parts(binding)):
                    if chord:
                        yield BindingPart(entry, slot, part, chord)

    def conflict(self, one: BindingPart, other: BindingPart) -> bool:
        """Whether two parts that a ConflictIndex files together get in each other's way."""
        a, b = one.entry.action, other.entry.action
        if not _same_modifiers(one.chord, other.chord):
            return False
        same = _same_input(one.chord.input, other.chord.input)
        if a == b or (same and self._layers.read_together(a, b)):
            return same
        name = one.chord.input.name
        analog = name in STICK_HALVES or name in RAW_HALVES or name in TRIGGERS
        return (same or name in _OWNED_WITH) and (
            self._layers.can_hide(a, b, analog) or self._layers.can_hide(b, a, analog)
        )


class ConflictIndex:
    """Holds some bindings, and quickly finds those that conflict with a given part."""

    def __init__(self, rules: ConflictRules, entries: Entries) -> None:
        self._rules, self._entries = rules, entries
        # A rebind asks about one device of one player, so each is indexed only when it is needed.
        self._devices: dict[Hashable, dict[Hashable, list[BindingPart]]] = {}

    def rivals(self, wanted: BindingPart) -> Iterator[BindingPart]:
        for other in self._on(self._rules.device_of(wanted.entry)).get(_key(wanted.chord), ()):
            same_job = (other.entry, other.part) == (wanted.entry, wanted.part)
            if not same_job and self._rules.conflict(wanted, other):
                yield other

    def _on(self, device: Hashable) -> dict[Hashable, list[BindingPart]]:
        if device not in self._devices:
            rules, parts = self._rules, defaultdict(list)
            own = {e: found for e, found in self._entries.items() if rules.device_of(e) == device}
            for part in rules.binding_parts(own):
                parts[_key(part.chord)].append(part)
            self._devices[device] = parts
        return self._devices[device]


@lru_cache(maxsize=1024)
def _key(chord: Chord) -> Hashable:
    """Equal for any two chords that can conflict."""
    (device, name), *modifiers = (
        PRIMARY if input.name in _PRIMARIES else input
        for input in map(_plain, (chord.input, *chord.modifiers))
    )
    return device, _OWNED_WITH.get(name, name), frozenset(modifiers)


def takes_from(upper: Chord, lower: Chord) -> bool:
    """Whether a layer that binds `upper` keeps `lower` from the layers below."""
    return _key(upper) == _key(lower)


def same_chord(one: Chord, other: Chord) -> bool:
    return _same_input(one.input, other.input) and _same_modifiers(one, other)


def _same_input(one: Input, other: Input) -> bool:
    """Whether one press can be both: `shift` and `left_shift`, but not the two sides."""
    if PRIMARY in (one, other):
        return {_plain(one).name, _plain(other).name} <= _PRIMARIES
    both_sided = one.name in EITHER_SIDE and other.name in EITHER_SIDE
    return one == other or (_plain(one) == _plain(other) and not both_sided)


def _same_modifiers(one: Chord, other: Chord) -> bool:
    return len(one.modifiers) == len(other.modifiers) and all(
        any(_same_input(own, theirs) for theirs in other.modifiers) for own in one.modifiers
    )


def _plain(input: Input) -> Input:
    """The input without its side or its quotes."""
    return Input(input.device, _SAME_KEY.get(input.name, input.name))
