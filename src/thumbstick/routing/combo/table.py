"""A document's combos, arranged so that a press has few of them to match."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from thumbstick.document.combos import Combo, inner_first, opposite
from thumbstick.document.model import Action
from thumbstick.geometry import quantize
from thumbstick.routing.combo.matching import Key, Pattern, Way, way_between


@dataclass(slots=True, eq=False)
class Group:
    """The patterns whose last step but one is the same, as is the step before that.

    Both must have been seen lately for any of them to match, which rules most combos out.
    """

    before: tuple[Key, ...]  # one of these comes first, unless there are none
    gap: int  # how long before
    lasts: int  # how long after the step the combo can still complete
    patterns: int = 0


class ComboTable:
    """It never changes. A set of its `patterns` is a number, with one bit for each."""

    def __init__(self, combos: Mapping[str, Combo], actions: Mapping[str, Action]) -> None:
        self.names = frozenset(combos)
        self.buttons = self.names.union(*(combo.buttons for combo in combos.values()))
        self.sticks = frozenset(stick for combo in combos.values() for stick in combo.sticks)
        # Steps belong to no one device, so a `scale` that is a table leaves them at 1.
        self.levels = {name: (quantize(actions[name].scale_on("")), 0.0) for name in combos}
        ways = {stick: _ways(actions[stick]) for stick in self.sticks}
        turns = (pair for each in ways.values() for pair in product(each, repeat=2))
        self.skipped = {pair: way for pair in turns if (way := way_between(*pair))}

        self.patterns: list[Pattern] = []  # the first that matches wins
        self.ending_in: tuple[dict[Key, int], ...] = {}, {}  # plain, and then mirrored
        self.groups: dict[Key, list[Group]] = {}  # by their last step but one
        self.ungrouped = 0
        inner: dict[str, frozenset[str]] = {}
        for name in inner_first(combos):
            named = self.names.intersection(combos[name].buttons)
            inner[name] = named.union(*(inner[each] for each in named))
        for combo in sorted(combos.values(), key=_size, reverse=True):  # ties keep their order
            own = [way for stick in combo.sticks for way in ways[stick]]
            for mirrored, steps in enumerate((combo.steps, combo.mirrored_steps)):
                self._add(Pattern(combo, steps, own, inner[combo.name]), self.ending_in[mirrored])

    def _add(self, pattern: Pattern, ending_in: dict[Key, int]) -> None:
        bit = 1 << len(self.patterns)
        self.patterns.append(pattern)
        last, *earlier = pattern.rules
        for key in last.keys:
            ending_in[key] = ending_in.get(key, 0) | bit
        # The first two kinds can match past moves that are spent, and the third has no group.
        if pattern.inner or len(last.buttons) > 1 or not earlier:
            self.ungrouped |= bit
            return
        step = earlier[0]
        before = earlier[1].keys if len(earlier) > 1 and not step.charge else ()
        # A step of several buttons may itself take `within`.
        gap, lasts = pattern.within * (2 if len(step.buttons) > 1 else 1), pattern.within
        for key in step.keys:
            groups = self.groups.setdefault(key, [])
            same = (g for g in groups if (g.before, g.gap, g.lasts) == (before, gap, lasts))
            if not (group := next(same, None)):
                groups.append(group := Group(before, gap, lasts))
            group.patterns |= bit


def _size(combo: Combo) -> tuple[int, int]:
    return len(combo.steps), sum(len(step.directions + step.buttons) for step in combo.steps)


def _ways(stick: Action) -> list[Way]:
    """The eight ways of a stick, or the two of an axis."""
    pairs = product(stick.parts, repeat=2)
    return list(dict.fromkeys(frozenset(pair) for pair in pairs if pair[0] != opposite(pair[1])))
