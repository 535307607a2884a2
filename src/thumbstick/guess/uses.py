"""Finds each place where a game reads a key, however its code gets at the key."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from thumbstick.guess import key_names
from thumbstick.guess.meaning import TOOLS, Effect, conditions, words
from thumbstick.guess.operands import Operands, by_names, is_event_key, known
from thumbstick.guess.ranges import find_ranges
from thumbstick.source.facts import Block, Program, Test, Value

MAX_LETTERS = 20  # code that reads more of them in a row is for typing
_MODIFIER = re.compile(r"(?:KMOD_|keymods\.)([LR]?)(SHIFT|CTRL|ALT)$")
_HELD_KEYS = re.compile(r"key\.get_\w+\(\)$|(^|\.)keyboard$")
_WRITTEN_OUT = re.compile(r"\bK_|^[(\[{\"'\d]|^ord\([\"']|^keys\.")
_ASKS_FOR_A_KEY = re.compile(r"key_?(is_?)?(press|down|held|hit)\w*$", re.IGNORECASE)

_OF_PYGAME_MENU = ("up", "down", "enter")

How = Literal["pressed", "released", "held", "named"]


class Use(NamedTuple):
    """One place where the game reads a key, or only names it, as in a table of its controls.

    A use is `shared` if the same code reads other keys at other times, as for another player.
    Keys that are named side by side have one `group`.
    """

    key: str
    place: str
    how: How
    effect: Effect
    shared: bool = False
    group: str = ""


class Uses:
    """`found` has all but those for typing, which the keyboard is there for.

    A game that `has_unknown` keys reads some that its code does not name.
    """

    def __init__(self, program: Program) -> None:
        self._program, self._operands = program, Operands(program)
        self.has_unknown = False
        ranges = find_ranges(program, self._operands)
        uses = [use for test in program.tests for use in self._tested(test)]
        # A key that is named where it is read, or as the end of a range, is no second use.
        read, ranged = {(use.key, use.effect.spot) for use in uses}, {each.spot for each in ranges}
        for use in self._named():
            if (use.key, use.effect.spot) not in read and use.effect.spot not in ranged:
                uses.append(use)
        uses += self._given_to_calls(uses)
        for spot, place, keys in ranges:
            effect = Effect(spot)
            uses += [Use(key, place, "pressed", effect, True, f"range {place}") for key in keys]
        uses = [use for use in uses if self._can_run(use.effect.spot.block)]
        typing = set(map(id, _typing(uses)))
        self.found = [use for use in uses if id(use) not in typing]

    def _can_run(self, block: Block) -> bool:
        """A player reaches no module of tools, nor a module's own `if __name__ == "__main__"`."""
        if block.scope[0] == self._program.modules[0].name:
            return True
        is_a_tool = TOOLS.intersection(words(block.scope[0].rpartition("/")[2]))
        return not is_a_tool and not any("__name__" in each for each in conditions(block))

    def _tested(self, test: Test) -> Iterator[Use]:
        subject, other, operands = test.subject, test.other, self._operands
        how = _how(test.spot.block, "pressed")
        keys, is_table = [], False
        if test.operator == "[]" and operands.is_input(other) and not operands.keys(other):
            keys, is_table = operands.matched(other, subject), True  # of what each key does
        elif test.operator == "[]":
            is_held = any(map(_HELD_KEYS.search, subject.names))
            keys = operands.keys(other, numbers=is_held)
            keys = keys or known(
                map(key_names.by_symbol, other.texts)
            )  # as in `vars(pygame)["K_z"]`
            if not keys and (is_held or operands.is_name(subject)):
                keys = by_names(other)
                self.has_unknown |= is_held and not keys
            how = how if any("just" in name for name in subject.names) else "held"
            if f"not {subject.code}[{other.code}]" in test.spot.block.condition:
                how = "released"
        elif test.operator in ("==", "!=", "in", "not in"):
            is_within = "in" in test.operator
            keys = operands.matched(subject, other, is_within)
            if not keys and not is_event_key(subject):  # as in `K_a in held`
                keys, other = operands.matched(other, subject), subject
                how = "held" if is_within else how
            self.has_unknown |= not keys and is_event_key(test.subject)
        is_written_out = _WRITTEN_OUT.search(other.code)
        is_table |= test.operator == "in" and other is test.other and not is_written_out
        shared = is_table or (len(keys) > 1 and (not is_written_out or " + " in other.code))
        shared |= len(keys) > 1 and test.operator == "not in"  # its steps are for other keys
        effect = Effect(test.spot, () if is_written_out or is_table else (other.code,))
        return (Use(key, test.place, how, effect, shared) for key in keys)

    def _named(self) -> Iterator[Use]:
        for name, place, spot, labels, group in self._program.names:
            key = key_names.by_symbol(name, self._operands.is_zero)
            if modifier := _MODIFIER.search(name):
                key = f"{'right' if modifier[1] == 'R' else 'left'}_{modifier[2].lower()}"
            if key:
                # In a condition it is read, as in `if is_down(K_a):`.
                is_read = modifier or "keyboard." in name or not spot.step
                how = _how(spot.block, "held") if is_read else "named"
                yield Use(key, place, how, Effect(spot, labels), group=group)

    def _given_to_calls(self, others: list[Use]) -> list[Use]:
        # In `key_down("left")` the word may be an action, whose key a table names.
        actions = {
            word
            for use in others
            for word in words(*use.effect.labels[:1])
            if key_names.by_name(word) != use.key
        }
        uses = []
        for call in self._program.calls:
            first, keys = call.argument(0, "name"), []
            if call.name == "pygame.key.key_code":
                keys = by_names(first)
                self.has_unknown |= not keys
            elif call.name in ("getattr", "eval"):
                keys = known(map(key_names.by_symbol, first.texts + call.texts(1)))
            elif (
                call.name.startswith("pygame_menu")
                and False in call.keywords.get("mouse_enabled", Value()).options
            ):
                effect = Effect(call.spot, ("menu",))
                uses += [Use(key, call.place, "pressed", effect, True) for key in _OF_PYGAME_MENU]
            elif call.name == "?.get" and self._operands.is_input(first):
                keys = self._operands.matched(first, call.receiver)
            elif _ASKS_FOR_A_KEY.search(call.name) and actions.isdisjoint(first.texts):
                keys = by_names(first)
            how = "named" if call.spot.step and len(keys) == 1 else _how(call.spot.block, "held")
            how = "pressed" if call.name == "?.get" else how
            uses += [Use(key, call.place, how, Effect(call.spot), len(keys) > 1) for key in keys]
        return uses


def _how(block: Block, otherwise: How) -> How:
    around = " ".join([*conditions(block), block.scope[-1]]).upper().replace("_", "")
    return "released" if "KEYUP" in around and "KEYDOWN" not in around else otherwise


def _typing(uses: list[Use]) -> list[Use]:
    """The uses in each table, range or row of branches that has most of the alphabet."""
    rows: dict[object, list[Use]] = {}
    for use in uses:
        block, step = use.effect.spot
        rows.setdefault(use.group if step or use.shared else block.parent, []).append(use)
    return [
        use
        for row in rows.values()
        if len({use.key for use in row if key_names.is_letter(use.key)}) > MAX_LETTERS
        for use in row
        if len(use.key) == 1 or use.how == "named" or use.group.startswith("range")
    ]
