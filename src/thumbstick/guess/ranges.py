"""Finds the keys that a game reads as a run, such as the digits of a Sudoku."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from thumbstick.guess import key_names
from thumbstick.guess.meaning import conditions
from thumbstick.guess.operands import Operands, is_character, known
from thumbstick.source.facts import Program, Spot, Value

_DIGITS = list("123456789")
_COUNTS_FROM_A_DIGIT = re.compile(r"-\s*[\w.]*K_[01]\b|K_[01]\s*\+\s*[a-z]")
_ASKS_WHICH = re.compile(r"\.key\b|unicode|isdigit|K_")


class Range(NamedTuple):
    """Some `keys` that one piece of code reads."""

    spot: Spot
    place: str
    keys: list[str]


def find_ranges(program: Program, operands: Operands) -> list[Range]:
    finders = _between_bounds, _of_range_calls, _of_digits
    return [each for find in finders for each in find(program, operands)]


def _codes(value: Value, operands: Operands) -> list[int]:
    capitals = [ord(name[4]) for name in value.names if re.fullmatch(r"ord\([A-Z]\)", name)]
    keys = operands.keys(value, numbers=True) or known(map(key_names.by_character, value.texts))
    numbers = [each for each in value.options if type(each) is int]
    return capitals or numbers or [*map(key_names.code_of, keys)]


def _between_bounds(program: Program, operands: Operands) -> Iterator[Range]:
    """As in `K_1 <= event.key <= K_9`."""
    bounds: dict[tuple[Spot, str], dict[bool, int]] = {}
    for test in program.tests:
        if test.operator[0] not in "<>":
            continue
        subject, bound, is_upper = test.subject, test.other, test.operator[0] == "<"
        if operands.is_input(bound) or (operands.keys(subject) and not operands.is_input(subject)):
            subject, bound, is_upper = bound, subject, not is_upper
        if not (operands.is_input(subject) or operands.keys(bound)):
            continue
        # A bound such as `K_1 + len(items)` is not known.
        codes = _codes(bound, operands) or ([ord("9") + 1] if is_upper else [])
        gap = 0 if "=" in test.operator else 1
        found = bounds.setdefault((test.spot, subject.code), {})
        if codes:
            found[is_upper] = max(codes) - gap if is_upper else min(codes) + gap
        if len(found) == 2:
            yield Range(test.spot, test.place, key_names.between(found.pop(False), found.pop(True)))


def _of_range_calls(program: Program, operands: Operands) -> Iterator[Range]:
    """As in `range(K_1, K_9 + 1)`."""
    for call in program.calls_to("range"):
        start, stop = call.argument(0), call.argument(1)
        is_of_keys = ".key in range" in call.spot.block.condition or operands.keys(start)
        if stop.code and is_of_keys and (first := _codes(start, operands)):
            last = max(_codes(stop, operands), default=ord("9") + 1) - 1
            yield Range(call.spot, call.place, key_names.between(first[0], last))


def _of_digits(program: Program, operands: Operands) -> Iterator[Range]:
    """As in `event.unicode.isdigit()`, and in `event.key - K_1` with no bounds."""
    for call in program.calls:
        if call.name.endswith((".isdigit", ".isnumeric", ".isdecimal")):
            if operands.is_input(call.receiver):
                yield Range(call.spot, call.place, [*_DIGITS, "0"])
        elif call.name == "int" and not _is_guarded(call.spot):
            given = call.argument(0)
            if is_character(given) or "pygame.key.name()" in given.names:
                yield Range(call.spot, call.place, _DIGITS)
    for name, place, spot, *_ in program.names:
        code = spot.step.value if spot.step else spot.block.condition
        if name.endswith(("K_0", "K_1")) and _COUNTS_FROM_A_DIGIT.search(code):
            tests = (test for test in program.tests if test.spot == spot)
            is_told = any(
                len(operands.keys(test.other)) > 1
                or (test.operator[0] in "<>" and operands.keys(test.other))
                for test in tests
            )
            yield Range(spot, place, [] if is_told or _is_guarded(spot) else _DIGITS)


def _is_guarded(spot: Spot) -> bool:
    """Whether a condition around it has said already which keys it is for."""
    return any(map(_ASKS_WHICH.search, conditions(spot.block if spot.step else spot.block.parent)))
