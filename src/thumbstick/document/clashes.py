"""When two bindings want one input, and when two actions can be read at once."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from thumbstick.document.model import Binding, Chord, Document, LayerSpec
from thumbstick.input.names import (
    DIRECTIONS,
    EITHER_SIDE,
    STICK_HALVES,
    TRIGGERS,
    US_CHARACTERS,
    WHEEL_HALVES,
    Device,
    Input,
    quoted,
)

# We cannot know the layout of every keyboard that a setting will meet, so this goes by the US one.
_SAME_KEY = {
    **{quoted(character): name for name, character in reversed(US_CHARACTERS.items())},
    **EITHER_SIDE,
}
# A layer that binds one half of these owns the others too.
_OWNED_WITH = {
    **{half: half.rpartition("_")[0] for half in STICK_HALVES},
    **{half: axis for axis, halves in WHEEL_HALVES.items() for half in halves},
}


class Entry(NamedTuple):
    player: int
    action: str
    device: Device


Entries = Mapping[Entry, tuple[Binding, ...]]


class Cell(NamedTuple):
    """One part of one binding."""

    entry: Entry
    slot: int
    part: int
    chord: Chord


class DefaultKeymap:
    """Every player's bindings on one platform, and which uses of an input clash."""

    def __init__(self, document: Document, platform: str, players: int, y_up: bool = False) -> None:
        self.document = document
        self.sharing = document.keyboard_players(players)
        self.defaults: Entries = {
            Entry(player, *key): bindings
            for player in range(players)
            for key, bindings in document.defaults(platform, player, players).items()
        }
        self._y_up = y_up
        self._above: dict[tuple[str, bool], frozenset[str]] = {}

    def parts(self, binding: Binding) -> tuple[Chord | None, ...]:
        """What drives each part of the action."""
        if not binding.chords:  # "aim" and "motion" get made-up ones, so that they can clash too
            return tuple(Chord(Input("mouse", f"{binding.text}_{way}")) for way in DIRECTIONS)
        return binding.parts(self._y_up)

    def cells(self, entries: Entries) -> Iterator[Cell]:
        for entry, bindings in entries.items():
            for slot, binding in enumerate(bindings):
                for part, chord in enumerate(self.parts(binding)):
                    if chord:
                        yield Cell(entry, slot, part, chord)

    def clash(self, one: Cell, other: Cell) -> bool:
        """Whether two cells that an Index files together get in each other's way."""
        a, b = one.entry.action, other.entry.action
        if not _same_modifiers(one.chord, other.chord):
            return False
        same = _same_input(one.chord.input, other.chord.input)
        if a == b or (same and not self._homes[a].isdisjoint(self._homes[b])):
            return same
        name = one.chord.input.name
        analog = name in STICK_HALVES or name in TRIGGERS
        return (same or name in _OWNED_WITH) and any(
            # A layer that reads both gives each its half.
            not self._lying_over(lower, analog).isdisjoint(self._homes[upper] - self._homes[lower])
            for upper, lower in ((a, b), (b, a))
        )

    @cached_property
    def _homes(self) -> dict[str, set[str]]:
        """The layers that read each action."""
        homes: dict[str, set[str]] = {name: set() for name in self.document.actions}
        for layer in self.document.layers.values():
            for name in layer.actions:
                homes[name].add(layer.name)
        return homes

    def _lying_over(self, action: str, analog: bool) -> frozenset[str]:
        """The layers that can be above one of this action's without blocking it."""
        if (action, analog) not in self._above:
            layers = self.document.layers
            self._above[action, analog] = frozenset(
                upper.name
                for upper in layers.values()
                if upper.lets_through(self.document.actions[action], analog=analog)
                and any(_can_lie_over(upper, layers[home]) for home in self._homes[action])
            )
        return self._above[action, analog]


class Index:
    """Finds the cells of some entries that clash with another cell."""

    def __init__(self, keymap: DefaultKeymap, entries: Entries) -> None:
        self._keymap = keymap
        self._cells: dict[Hashable, list[Cell]] = defaultdict(list)
        for cell in keymap.cells(entries):
            self._cells[self._key(cell)].append(cell)

    def rivals(self, cell: Cell) -> Iterator[Cell]:
        for other in self._cells.get(self._key(cell), ()):
            same_job = (other.entry, other.part) == (cell.entry, cell.part)
            if not same_job and self._keymap.clash(cell, other):
                yield other

    def _key(self, cell: Cell) -> Hashable:
        """Equal for any two cells that can clash."""
        player, (device, name) = cell.entry.player, _plain(cell.chord.input)
        owner = 0 if device == "keys" and player in self._keymap.sharing else player
        modifiers = frozenset(map(_plain, cell.chord.modifiers))
        return owner, device, _OWNED_WITH.get(name, name), modifiers


def same_chord(one: Chord, other: Chord) -> bool:
    return _same_input(one.input, other.input) and _same_modifiers(one, other)


def _same_input(one: Input, other: Input) -> bool:
    """Whether one press can be both: `shift` and `left_shift`, but not the two sides."""
    both_sided = one.name in EITHER_SIDE and other.name in EITHER_SIDE
    return one == other or (_plain(one) == _plain(other) and not both_sided)


def _same_modifiers(one: Chord, other: Chord) -> bool:
    return len(one.modifiers) == len(other.modifiers) and all(
        map(_same_input, one.modifiers, other.modifiers)
    )


def _plain(input: Input) -> Input:
    """The input without its side or its quotes."""
    return Input(input.device, _SAME_KEY.get(input.name, input.name))


def _can_lie_over(upper: LayerSpec, lower: LayerSpec) -> bool:
    # The newest layer wins a tie, and play is always the oldest.
    tie = upper.priority == lower.priority and upper.name not in ("play", lower.name)
    return tie or upper.priority > lower.priority
