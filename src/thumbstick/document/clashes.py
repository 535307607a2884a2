"""When two bindings want one input, and when two actions can be read at once."""

from collections.abc import Hashable
from functools import cached_property

from thumbstick.document.model import Binding, Chord, Document, LayerSpec
from thumbstick.inputs import (
    DIRECTIONS,
    EITHER_SIDE,
    STICK_HALVES,
    TRIGGERS,
    US_CHARACTERS,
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
    **{"wheel_up": "wheel", "wheel_down": "wheel"},
    **{"wheel_left": "wheel_x", "wheel_right": "wheel_x"},
}


def parts_of(binding: Binding) -> tuple[Chord | None, ...]:
    """Its chords, with made-up ones for "aim" and "motion" so that they can clash too."""
    return binding.chords or tuple(
        Chord(Input("mouse", f"{binding.text}_{direction}")) for direction in DIRECTIONS
    )


def plain(input: Input) -> Input:
    """The input without its side or its quotes."""
    return Input(input.device, _SAME_KEY.get(input.name, input.name))


def family(chord: Chord) -> Hashable:
    """A key that is equal for any two chords that can clash."""
    device, name = plain(chord.input)
    return device, _OWNED_WITH.get(name, name), frozenset(map(plain, chord.modifiers))


def same_input(one: Input, other: Input) -> bool:
    """Whether one press can be both: `shift` and `left_shift`, but not the two sides."""
    both_sided = one.name in EITHER_SIDE and other.name in EITHER_SIDE
    return one == other or (plain(one) == plain(other) and not both_sided)


def same_modifiers(one: Chord, other: Chord) -> bool:
    return len(one.modifiers) == len(other.modifiers) and all(
        map(same_input, one.modifiers, other.modifiers)
    )


def same_chord(one: Chord, other: Chord) -> bool:
    return same_input(one.input, other.input) and same_modifiers(one, other)


def _can_lie_over(upper: LayerSpec, lower: LayerSpec) -> bool:
    # The newest layer wins a tie, and play is always the oldest.
    tie = upper.priority == lower.priority and upper.name not in ("play", lower.name)
    return tie or upper.priority > lower.priority


class Clashes:
    """Which uses of inputs get in each other's way, given a document's layers."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._above: dict[tuple[str, bool], frozenset[str]] = {}

    def between(self, action: str, chord: Chord, other: str, its_chord: Chord) -> bool:
        same = same_chord(chord, its_chord)
        if same and (action == other or not self._homes[action].isdisjoint(self._homes[other])):
            return True
        halves = chord.input.name in _OWNED_WITH and family(chord) == family(its_chord)
        if action == other or not (same or (halves and same_modifiers(chord, its_chord))):
            return False
        analog = chord.input.name in STICK_HALVES + TRIGGERS
        return any(
            # A layer that reads both gives each its half.
            not self._lying_over(lower, analog).isdisjoint(self._homes[upper] - self._homes[lower])
            for upper, lower in ((action, other), (other, action))
        )

    @cached_property
    def _homes(self) -> dict[str, set[str]]:
        """The layers that read each action."""
        homes: dict[str, set[str]] = {name: set() for name in self._document.actions}
        for layer in self._document.layers.values():
            for name in layer.actions:
                homes[name].add(layer.name)
        return homes

    def _lying_over(self, action: str, analog: bool) -> frozenset[str]:
        """The layers that can be above one of this action's without blocking it."""
        if (action, analog) not in self._above:
            layers = self._document.layers
            self._above[action, analog] = frozenset(
                upper.name
                for upper in layers.values()
                if upper.lets_through(self._document.actions[action], analog=analog)
                and any(_can_lie_over(upper, layers[home]) for home in self._homes[action])
            )
        return self._above[action, analog]
