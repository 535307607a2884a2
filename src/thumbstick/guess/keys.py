"""Sums up the uses of each key: whether a player needs it, and what for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from thumbstick.guess.meaning import conditions, words
from thumbstick.guess.quitting import Quitting
from thumbstick.guess.uses import Use
from thumbstick.input.names import DIRECTIONS, EITHER_SIDE, MODIFIERS
from thumbstick.source.facts import Block

MAIN_KEYS = ("space", "enter")  # nearly every game that reads one of these needs it
_OF_THE_SYSTEM = re.compile(r"pause|print_screen|.*_lock|.*_meta|key_\d+|f1[0-2]")
_TYPING = re.compile(r"unicode|\[:\s*-1\]|\bchr\(|\.upper\(|\.lower\(")
_ASKS_WHICH = re.compile(r"\.(key|unicode)\b|\b(key|keys|event)\b(?!\.)|\bK_")
# As in `bind(K_a, go_left)` and `actions[K_a] = go_left`.
_BINDS = re.compile(r"^[\w.]+\(([\w.]*K_\w+, |[^,]+, [\w.]*K_\w+\))|^[\w.]+\[[\w.]*K_\w+\] = ")
_CHORD = re.compile(r"(?:K_[LR]|KMOD_[LR]?)(CTRL|ALT)")
# A game that reads both of a pair means the same by them.
_TWINS = {
    **{"numpad_enter": "enter", "numpad_subtract": "minus", "numpad_add": "equal", "'+'": "equal"},
    **{f"numpad_{digit}": digit for digit in "0123456789"},
    **{f"right_{name}": f"left_{name}" for name in MODIFIERS},
}


@dataclass(eq=False)
class Key:
    """A key or a chord, named as in `sends`, with all its `uses`."""

    name: str
    uses: list[Use]
    quitting: Quitting

    @property
    def place(self) -> str:
        return (self.wanted or self.uses)[0].place

    @cached_property
    def wanted(self) -> list[Use]:
        """The uses that starting, playing or playing again may need."""
        own = [use for use in self.uses if not use.shared]
        # Code that serves many keys says nothing of this one, so then its name in a table decides.
        ignored = ("released",) if len(own) < len(self.uses) else ("released", "named")
        telling = [use for use in own if use.how not in ignored]
        ranges = [use for use in self.uses if use.group.startswith("range")]
        return [use for use in telling + ranges or own or self.uses if not self._is_needless(use)]

    def _is_needless(self, use: Use) -> bool:
        effect, name = use.effect, self.name
        if name in MAIN_KEYS:
            return effect.is_for_the_author
        may_quit = name == "escape" or (name in ("q", "alt+f4") and effect.steps)
        if self.quitting.surely_quits(effect) or (may_quit and self.quitting.may_quit(effect)):
            return True
        if effect.is_tool or (_OF_THE_SYSTEM.fullmatch(name) and not effect.verbs):
            return True
        if name in ("backspace", "delete", *EITHER_SIDE):
            return any(_TYPING.search(step.code) for step in effect.steps)
        # It is a character that a name may not have.
        return not effect.steps and "unicode" in effect.spot.block.condition

    @cached_property
    def played(self) -> list[Use]:
        return [use for use in self.wanted if not use.effect.is_in_menu]

    @cached_property
    def is_held(self) -> bool:
        ways = {use.how for use in self.uses if not use.effect.is_in_menu}
        return "held" in ways or {"pressed", "released"} <= ways

    @cached_property
    def verb(self) -> str | None:
        """What the key does, if its code leaves no doubt. Play counts before the menus."""
        named = {verb for use in self.uses if use.how == "named" for verb in use.effect.verbs}
        verbs = named or {verb for use in self.played or self.wanted for verb in use.effect.verbs}
        if not (named or self.played or all(use.effect.verbs for use in self.wanted)):
            return None
        verbs -= {"restart"} if "start" in verbs else set()
        return verbs.pop() if len(verbs) == 1 else None

    @cached_property
    def words(self) -> frozenset[str]:
        """Those that the code uses for this key, and not for many."""
        uses = [use for use in self.uses if not use.shared] or self.uses
        return frozenset(word for use in uses for word in use.effect.words)

    @cached_property
    def groups(self) -> frozenset[str]:
        """The lists, dicts and calls that name it."""
        return frozenset(use.group for use in self.uses if use.how == "named" and use.group)

    @cached_property
    def deeds(self) -> frozenset[object]:
        return frozenset(map(self.deed, self.wanted))

    def deed(self, use: Use) -> object:
        """What a use does, in a form that is equal for another key that does the same."""
        (block, step), effect = use.effect.spot, use.effect
        if use.how == "named" and step and step.code.count("K_") == 1 and _BINDS.search(step.code):
            return block, re.sub(r"K_\w+", "", step.code)
        if use.how == "named":
            is_said = effect.verbs or effect.labels or effect.words.intersection(DIRECTIONS)
            return (use.group, effect.labels) if is_said and not self.name.isdigit() else self
        if step:
            return (block, step) if re.search(" (or|in) ", step.value) and not use.shared else self
        inner = tuple(branch.condition for branch in block.branches)
        asks_which = any(map(_ASKS_WHICH.search, (*inner, *(each.code for each in effect.steps))))
        if use.shared or asks_which or not effect.steps or _needs_two_keys(use):
            return self
        state = frozenset(words(re.sub(r"[\w.]*K_\w+|\bor\b", "", block.condition)))
        return block.parent, state, inner, effect.steps

    def repeats(self, other: "Key") -> bool:
        """Whether `other` does all that this key does."""
        if _TWINS.get(self.name) == other.name:
            is_as_often = self.verb == other.verb and len(self.uses) <= len(other.uses)
            # Two players often have a Ctrl each, so those must also stand side by side.
            if is_as_often and (self.name not in EITHER_SIDE or self._spots <= other._spots):
                return True
        return bool(self.deeds) and self.deeds <= other._all_deeds

    @cached_property
    def _all_deeds(self) -> frozenset[object]:
        """These include letting go, which is all that the game may read of another key."""
        return frozenset(map(self.deed, self.uses))

    @property
    def _spots(self) -> set[object]:
        return {use.group if use.how == "named" else use.effect.spot for use in self.uses}


def _needs_two_keys(use: Use) -> bool:
    condition = use.effect.spot.block.condition
    either = re.search(r"\b(or|in|any)\b", condition)
    return use.how == "held" and condition.count("K_") > 1 and not either


def sum_up(uses: Sequence[Use], quitting: Quitting) -> dict[str, Key]:
    """Ctrl or Alt beside a key makes a chord of it, and is no button itself."""
    chords = [_chord(use) for use in uses]
    blocks = {chord[1] for chord in chords if chord}
    keys: dict[str, Key] = {}
    for use, chord in zip(uses, chords, strict=True):
        if not (use.key.endswith(("ctrl", "alt")) and use.effect.spot.block in blocks):
            name = f"{chord[0]}+{use.key}" if chord else use.key
            keys.setdefault(name, Key(name, [], quitting)).uses.append(use)
    return keys


def _chord(use: Use) -> tuple[str, Block] | None:
    """The modifier that a use needs, and the block that asks for it."""
    block = use.effect.spot.block
    if use.effect.spot.step or use.key in (*EITHER_SIDE, *DIRECTIONS) or not block.parent:
        return None
    own, around = conditions(block)[:2]
    is_a_choice = re.search(r"\bnot\b|== *(0|False)|(==|in) .*K_[LR](CTRL|ALT)", own)
    is_both = " and " in own and not is_a_choice and (use.how == "pressed" or " or " not in own)
    if is_both and (found := _CHORD.search(own)):
        return found[1].lower(), block
    if "not " not in around and "KMOD" in around and (found := _CHORD.search(around)):
        return found[1].lower(), block.parent
    return None
