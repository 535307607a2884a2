"""What Python's own operators and functions make of texts, paths and tables."""

import builtins
import posixpath
import re
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import product
from pathlib import Path

from thumbstick.source.facts import ANY, UNKNOWN, Symbol
from thumbstick.source.options import (
    MAX_RANGE,
    NOT_KNOWN,
    Options,
    Table,
    build,
    extend,
    has_text,
    is_outside,
    is_whole_list,
    item,
    members,
    union,
)

PLAIN_TYPES = (str, int, float, bool, type(None))
# Importing these does nothing else, so we can ask what `from os import *` gives.
_PLAIN_MODULES = ("os", "os.path", "sys", "math", "random", "time", "json", "glob", "pathlib")


def given_by(modules: Sequence[Symbol], name: str) -> Symbol:
    """A name that the game does not set, given the outside modules that it imports whole."""
    if hasattr(builtins, name):
        return Symbol(name)
    for module in modules:
        if module.name in _PLAIN_MODULES and hasattr(import_module(module.name), name):
            return extend(module, f".{name}")
    others = [each for each in modules if each.name not in _PLAIN_MODULES]
    # pygame.locals has only constants, so a name in small letters is from another.
    fitting = [each for each in others if name[0].isupper() or not each.name.endswith("locals")]
    fitting.sort(key=lambda each: (each.name in sys.stdlib_module_names, "pygame" not in each.name))
    return extend(fitting[0], f".{name}") if fitting else Symbol(name)


def constant(symbol: Symbol, script: Path) -> Options:
    """The value of an outside name, where that is known."""
    if symbol.name == "sys.argv":
        return (Table([(script.as_posix(),), *[NOT_KNOWN] * MAX_RANGE]),)
    if symbol.name == "sys.path":
        return Table([(script.parent.as_posix(),)]), symbol
    return (_CONSTANTS.get(symbol.name, symbol),)


def made_by(function: object, args: Sequence[Options]) -> Options:
    """What an outside function returns. It remembers a file, as a picture that was loaded does."""
    files = (
        each.file if isinstance(each, Symbol) else each for first in args[:1] for each in first
    )
    file = next((each for each in files if isinstance(each, str)), None)
    return (extend(function, "()", file),) if is_outside(function) else NOT_KNOWN


def concatenate(*texts: str) -> str:
    return "".join(texts)


def join(*parts: str) -> str:
    """Join a path. One that starts with a drive's letter starts anew, as with a slash."""
    start = max((at for at, part in enumerate(parts) if part[1:2] == ":"), default=0)
    return posixpath.join(*parts[start:]) if parts else "."


def add(left: Options, right: Options) -> Options:
    if has_text(left) or has_text(right):
        return build(concatenate, [left, right])
    if tables := [each for each in left + right if isinstance(each, Table)]:
        return (Table([members((each,)) for each in tables], whole=False),)
    # A sum may be a counter, which takes more values than any reading shows.
    sums: list[object] = [UNKNOWN]
    for one, other in product(left[:1], right[:MAX_RANGE]):
        if type(other) is int and type(one) is int:
            sums.append(one + other)
        elif type(other) is int and isinstance(one, Symbol) and "(" not in one.name:
            sums += [extend(one, f"+{other}")] if one.name.startswith("pygame.") else []
    return union([sums])


_PERCENT = re.compile(r"%(\([^)]*\))?([-+ #0-9.]*)[sdifrx]")
_BRACES = re.compile(r"{([^{}:!]*)([:!][^{}]*)?}")


def percent(forms: Options, values: Options) -> Options:
    """`form % values`."""
    table = values[0] if len(values) == 1 and isinstance(values[0], Table) else None
    return fill(forms, table.values if table else [values], _PERCENT)


def with_unknown_blanks(form: str) -> str:
    """What a form such as "run{0}.png" or "run%d.png" may become."""
    return _BRACES.sub(ANY, _PERCENT.sub(ANY, form))


def fill(forms: Options, values: Sequence[Options], blank: re.Pattern[str] = _BRACES) -> Options:
    """Fill the blanks of a form. One with a name or a format may become any text."""

    def make(form: str, *texts: str) -> str:
        rest = iter(texts)

        def text_for(found: re.Match[str]) -> str:
            text = next(rest, ANY)
            if found[1] and found[1].isdecimal() and int(found[1]) < len(texts):
                text = texts[int(found[1])]
            elif found[1]:
                text = ANY
            return ANY if found[2] else text

        return blank.sub(text_for, form)

    return build(make, [forms, *values])


def _parent(path: str) -> str:
    folder, name = posixpath.split(path.rstrip("/") or path)
    return join(path, "..") if name in ("", ".", "..") else folder or "."


def _tidy(path: str) -> str:
    return path if ANY in path else posixpath.normpath(path)


def _same(text: str) -> str:
    return text


# What makes a text from the texts that it is given. A method's first is its receiver.
FUNCTIONS: dict[str, Callable[..., str]] = {
    **dict.fromkeys(["os.path.join", "posixpath.join", "?.joinpath"], join),
    **dict.fromkeys([f"pathlib.{name}" for name in ("Path", "PurePath", "PurePosixPath")], join),
    **dict.fromkeys([f"os.path.{name}" for name in ("abspath", "realpath", "normpath")], _tidy),
    **dict.fromkeys(["?.resolve", "?.absolute"], _tidy),
    **dict.fromkeys(["str", "os.fspath", "os.path.expanduser", "os.path.relpath"], _same),
    **dict.fromkeys(["?.expanduser", "?.as_posix", "?.strip"], _same),
    **dict.fromkeys(["os.getcwd", "pathlib.Path.cwd"], lambda: "."),
    "pathlib.Path.home": lambda: "~",
    "os.path.dirname": _parent,
    "os.path.basename": posixpath.basename,
    "?.with_name": lambda path, name: join(_parent(path), name),
    "?.with_suffix": lambda path, suffix: posixpath.splitext(path)[0] + suffix,
    "?.lower": str.lower,
    "?.upper": str.upper,
    "?.replace": lambda text, old, new: text.replace(old, new) if old.strip(ANY) else ANY,
}
_ATTRIBUTES: dict[str, Callable[[str], str]] = {
    "parent": _parent,
    "name": posixpath.basename,
    "stem": lambda path: posixpath.splitext(posixpath.basename(path))[0],
    "value": _same,  # of a member of an Enum
}
_CONSTANTS = {"os.sep": "/", "os.path.sep": "/", "os.pardir": "..", "os.curdir": "."}
_CONSTANTS |= {"os.path.pardir": "..", "os.path.curdir": "."}
_COLLECTIONS = {"list", "tuple", "set", "frozenset", "sorted", "reversed", "iter", "?.keys"}


def text_attribute(text: str, name: str) -> Options:
    if name == "parents":
        parents = [text := _parent(text) for _ in range(6)]
        return (Table([(each,) for each in parents]),)
    return (_ATTRIBUTES[name](text),) if name in _ATTRIBUTES else NOT_KNOWN


def result(name: str, args: Sequence[Options]) -> Options | None:
    """What a function of Python's own returns, or None if it is none that is known here."""
    first = args[0] if args else ()
    if name in ("?.lower", "?.upper", "?.strip") and not has_text(first):
        return first
    if name in FUNCTIONS:
        if args and not any(map(has_text, args)) and name != "str":
            return None
        try:
            return build(FUNCTIONS[name], args)
        except TypeError:  # the game gives it other arguments than these
            return None
    tables = [each for each in first if isinstance(each, Table)]
    match name, args:
        case "?.format", [_, *values]:
            return fill(first, values)
        case "?.join", [[str(between)], given] if lists := [*filter(is_whole_list, given)]:
            return union(build(lambda *texts: between.join(texts), each.values) for each in lists)
        case "?.glob" | "?.rglob", [_, pattern]:
            below = [("**",)] if name == "?.rglob" else []
            return (Table([build(join, [first, *below, pattern])], whole=False),)
        case "os.path.split", [_]:
            return (Table([build(_parent, args), build(posixpath.basename, args)]),)
        case "range", [[int(stop)]]:
            return _range(0, stop)
        case "range", [[int(start)], [int(stop)]]:
            return _range(start, stop)
        case "len", [[str(text)]] if ANY not in text:
            return (len(text),)
        case "ord", [_]:
            return (
                union([[Symbol(f"ord({each})") for each in first if isinstance(each, str)]]) or None
            )
        case "random.choice" | "next", [_, *rest]:
            return union([members(first), *rest])
        case "enumerate", [_, *_]:
            return (Table([(Table([NOT_KNOWN, members(first)]),)], whole=False),)
        case "zip", _:
            return (Table([(Table([members(each) for each in args]),)], whole=False),)
        case "?.get" | "?.pop", [_, index, *default] if tables:
            return union([item(first, index), *default])
        case "?.copy" | "dict" | "copy.copy" | "copy.deepcopy", [_] if tables:
            return first
        case "?.values", [_] if tables:
            return (Table([item(first, NOT_KNOWN)], whole=False),)
        case "?.items", [_] if tables:
            return (Table([(Table([members(first), item(first, NOT_KNOWN)]),)], whole=False),)
        case _, [_] if name in _COLLECTIONS and tables:
            return (Table([members(first)], whole=False),)
    return None


def _range(start: int, stop: int) -> Options | None:
    return (Table([(each,) for each in range(start, stop)]),) if stop - start <= MAX_RANGE else None
