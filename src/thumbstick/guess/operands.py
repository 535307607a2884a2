"""Tells what an operand is: the key of an event, its character or its name, or some known keys."""

import re
from collections.abc import Iterable

from thumbstick.guess import key_names
from thumbstick.input.names import KEY_BY_USAGE
from thumbstick.source.facts import ANY, Program, Value

MAX_CHARACTERS = 12  # a longer string in `event.unicode in "..."` is what a name may hold
_CHARACTER = re.compile(r"\.unicode\b|^chr\(\)|event.*\.text$")
_BY_STRING = re.compile(r"(\.get\(|dict_*\[|, )[\"']key[\"']")  # as in `event.dict["key"]`


class Operands:
    """How one game's code speaks of keys."""

    def __init__(self, program: Program) -> None:
        self.is_zero = program.is_pygame_zero
        spelled = any(is_event_key(call.argument(0)) for call in program.calls_to("chr"))
        self._reads_names = spelled or bool(program.calls_to("pygame.key.name"))

    def keys(self, value: Value, numbers: bool = False) -> list[str]:
        """The keys that a value may be. A small number counts only where `numbers` are keys."""
        least = 0 if numbers else key_names.NO_CHARACTER
        codes = [each for each in value.options if type(each) is int and each > least]
        named = [key_names.by_symbol(name, self.is_zero) for name in value.names]
        return known([*named, *map(key_names.by_code, codes)])

    def is_input(self, value: Value) -> bool:
        return is_event_key(value) or is_character(value) or self.is_name(value)

    def is_name(self, value: Value) -> bool:
        if any(name.startswith("pygame.key.name()") for name in value.names):
            return True
        if self.is_zero:
            return value.code.startswith("key.name")
        return self._reads_names and bool(re.fullmatch(r"[\w.]*(key|pressed)\w*", value.code))

    def matched(self, subject: Value, other: Value, is_within: bool = False) -> list[str]:
        """The keys in `other`, in the form that they must have to equal `subject`."""
        if subject.code.endswith(".scancode"):
            usages = (each for each in other.options if type(each) is int)
            return self.keys(other) or known(map(KEY_BY_USAGE.get, usages))
        keys = self.keys(other, numbers=is_event_key(subject))
        if self.is_zero and subject.code == "key":  # as in `key == key.SPACE`
            keys += known(key_names.by_name(name[2:]) for name in other.names if name[:2] == "?.")
        if keys or not (is_character(subject) or self.is_name(subject)):
            return keys
        keys = by_names(other) if self.is_name(subject) else []
        texts = other.texts[0] if is_within and len(other.texts) == 1 else other.texts
        keys = keys or known(map(key_names.by_character, texts))
        return keys if len(keys) <= MAX_CHARACTERS else []


def known(keys: Iterable[str | None]) -> list[str]:
    return [*dict.fromkeys(filter(None, keys))]


def by_names(value: Value) -> list[str]:
    return known(key_names.by_name(text) for text in value.texts if text and ANY not in text)


def is_event_key(value: Value) -> bool:
    if any(
        name.endswith(".key") or re.search(r"event.*dict\.get\(\)$", name) for name in value.names
    ):
        return "button" not in value.code
    is_own = value.code.startswith("self.") and value.code.count(".") == 1
    return (value.code.endswith(".key") and not is_own) or bool(_BY_STRING.search(value.code))


def is_character(value: Value) -> bool:
    return any(map(_CHARACTER.search, (value.code, *value.names)))
