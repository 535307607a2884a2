"""All that an expression may be, and what loops, lookups and the building of texts make of it."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, product
from typing import TypeGuard

from thumbstick.source.facts import ANY, UNKNOWN, Symbol

MAX_OPTIONS = 256
MAX_TEXT = 1_000
MAX_RANGE = 64

Options = tuple[object, ...]
"""All that an expression may be: constants, symbols, tables, and the game's own scopes."""
NOT_KNOWN: Options = (UNKNOWN,)


@dataclass(eq=False, slots=True)
class Table:
    """A list, tuple, set or dict. Only a dict has `keys`. One that is not `whole` has more."""

    values: list[Options]
    keys: list[Options] | None = None
    whole: bool = True


def union(groups: Iterable[Iterable[object]]) -> Options:
    options = tuple(dict.fromkeys(chain.from_iterable(groups)))
    return options if len(options) <= MAX_OPTIONS else (*options[: MAX_OPTIONS - 1], UNKNOWN)


def extend(symbol: Symbol, suffix: str, file: str | None = None) -> Symbol:
    name = symbol.name + suffix
    if name.startswith(("pygame.locals.", "pygame.constants.")):
        name = "pygame." + name.split(".", 2)[2]
    return Symbol(name, file or symbol.file) if len(name) < 80 else UNKNOWN


def is_outside(option: object) -> TypeGuard[Symbol]:
    return isinstance(option, Symbol) and not option.name.startswith("?")


def is_whole_list(option: object) -> TypeGuard[Table]:
    return isinstance(option, Table) and option.whole and option.keys is None


def members(options: Options) -> Options:
    """What a loop over these would give."""
    groups: list[Iterable[object]] = []
    for each in options:
        if isinstance(each, Table):
            groups += (each.values if each.keys is None else each.keys) or [NOT_KNOWN]
        elif isinstance(each, str) and ANY not in each and len(each) <= MAX_RANGE:
            groups.append(each)
        else:
            groups.append(_within(each, "[]"))
    return union(groups)


def item(options: Options, index: Options) -> Options:
    """What `options[index]` would give."""
    is_known = all(isinstance(each, int | str) for each in index)
    one = index[0] if is_known and len(index) == 1 else None
    groups: list[Iterable[object]] = []
    for each in options:
        if not isinstance(each, Table):
            groups.append(_within(each, f"[{one}]" if isinstance(one, int) else "[]"))
        elif each.keys is not None and is_known and ANY not in "".join(map(str, index)):
            pairs = zip(each.keys, each.values, strict=True)
            wanted = {*index, UNKNOWN}
            groups += [value for key, value in pairs if wanted.intersection(key)] or [NOT_KNOWN]
        elif each.whole and isinstance(one, int) and -len(each.values) <= one < len(each.values):
            groups.append(each.values[one])
        else:
            groups += each.values or [NOT_KNOWN]
    return union(groups)


def part(options: Options, start: Options, stop: Options) -> Options:
    """What `options[start:stop]` would give. A part of a table may have any of its members."""
    match start, stop:
        case [[int() | None as first], [int() | None as last]]:
            texts = [each[first:last] for each in options if type(each) is str and ANY not in each]
        case _:
            texts = []
    tables = [Table([members((each,))], whole=False) for each in options if isinstance(each, Table)]
    return union([texts, tables, NOT_KNOWN if len(texts) + len(tables) < len(options) else ()])


def _within(option: object, suffix: str) -> Options:
    if isinstance(option, Symbol) and option != UNKNOWN:
        return (extend(option, suffix),)
    return NOT_KNOWN


def has_text(options: Options) -> bool:
    return str in map(type, options)


def build(make: Callable[..., str], parts: Sequence[Options]) -> Options:
    """Each text that `make` gives for the parts. Where they are too many, a part is any text."""
    texts = [[*dict.fromkeys(map(_as_text, part))] for part in parts]
    while math.prod(map(len, texts)) > MAX_OPTIONS:
        max(texts, key=len)[:] = [ANY]
    made = (make(*each) for each in product(*texts))
    short = (text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + ANY for text in made)
    return union([[re.sub(f"{ANY}+", ANY, text) for text in short]])


def _as_text(option: object) -> str:
    return str(option) if type(option) in (str, int) else ANY
