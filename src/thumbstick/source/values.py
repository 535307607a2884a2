"""Works out what an expression may be, through imports, variables, parameters and functions.

The order of statements is ignored: a variable may be anything that it is ever set to.
"""

import ast
import builtins
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from thumbstick.source import library
from thumbstick.source.facts import ANY, UNKNOWN, Symbol
from thumbstick.source.library import NOT_KNOWN, Options, Table, extend, union
from thumbstick.source.walk import Assigned, Found, Imported, Origin, Parameter, Scope, Walk

MAX_DEPTH = 60  # from an expression to those that it is made of; each costs a few Python frames
MAX_CALLS = 3  # from a call of the game's own function to the calls in that function
# Importing these does nothing else, so we can ask what `from os import *` gives.
_PLAIN_MODULES = ("os", "os.path", "sys", "math", "random", "time", "json", "glob", "pathlib")


class Frame(NamedTuple):
    """One call of a function, with what is known of its variables and expressions."""

    scope: Scope | None
    arguments: Mapping[str, Options]
    known: dict[object, Options]
    calls: int = 0


class Package(NamedTuple):
    """A module or a folder of the game's own."""

    path: Path  # with no suffix


class Resolver:
    """`find` gives the path, with no suffix, of the game's own module that an import starts at."""

    def __init__(
        self, walks: Iterable[Walk], find: Callable[[Walk, Imported], Path | None]
    ) -> None:
        self._walks = {_stem(walk.path): walk for walk in walks}
        self._script = next(iter(self._walks.values())).path
        self._find = find
        self._top = Frame(None, {}, {})
        self._depth = 0
        self._attributes: dict[str, list[tuple[Scope | None, Origin]]] = {}
        self._callers: dict[str, list[Found]] = {}
        self._heirs: dict[str, list[Scope]] = {}
        for walk in self._walks.values():
            self._index(walk)

    def _index(self, walk: Walk) -> None:
        for target, origin in walk.attributes:
            owner = _class_of(origin.scope) if _is_self(target.value) else None
            self._attributes.setdefault(target.attr, []).append((owner, origin))
        for scope in walk.definitions:
            if isinstance(scope.node, ast.ClassDef):
                for name, origins in scope.variables.items():
                    self._attributes.setdefault(name, []).extend((scope, each) for each in origins)
                for base in scope.node.bases:
                    self._heirs.setdefault(_last_name(base), []).append(scope)
        for found in walk.calls:
            assert isinstance(found.node, ast.Call)
            names = [_last_name(found.node.func)]
            if names == ["__init__"] and (owner := _class_of(found.where.scope)):
                names = [_last_name(base) for base in getattr(owner.node, "bases", ())]
            for name in names:
                self._callers.setdefault(name, []).append(found)

    def value(self, node: ast.expr | None, scope: Scope, frame: Frame | None = None) -> Options:
        if type(node) is ast.Constant:
            return (node.value,) if isinstance(node.value, str | int | float | None) else NOT_KNOWN
        frame = frame if frame and frame.scope is scope else self._top
        if (known := frame.known.get(node)) is not None:
            return known
        if node is None or self._depth > MAX_DEPTH:
            return NOT_KNOWN
        self._depth += 1
        frame.known[node] = options = self._work_out(node, scope, frame) or NOT_KNOWN
        self._depth -= 1
        return options

    def _work_out(self, node: ast.expr, scope: Scope, frame: Frame) -> Options:
        def value(part: ast.expr | None) -> Options:
            return self.value(part, scope, frame)

        match node:
            case ast.Name(name):
                return self.variable(name, scope, frame)
            case ast.Attribute(owner, name):
                if _is_self(owner):
                    return self._field(name, _class_of(scope))
                return union(self._attribute(each, name) for each in value(owner))
            case ast.Call():
                return self._call(node, scope, frame)
            case ast.BinOp(left, ast.Add(), right):
                return library.add(value(left), value(right))
            case ast.BinOp(left, ast.Div(), right):
                parts = [value(left), value(right)]
                return (
                    library.build(library.join, parts) if any(map(library.has_text, parts)) else ()
                )
            case ast.BinOp(left, ast.Mod(), right) if library.has_text(value(left)):
                return library.percent(value(left), value(right))
            case ast.Subscript(owner, index):
                return (
                    value(owner)
                    if isinstance(index, ast.Slice) and not library.has_text(value(owner))
                    else library.item(value(owner), value(index))
                )
            case ast.JoinedStr(pieces):
                return library.build(library.concatenate, [*map(value, pieces)])
            case ast.FormattedValue(inner, _, None) | ast.NamedExpr(_, inner) | ast.Await(inner):
                return value(inner)
            case ast.Starred(inner):
                return library.members(value(inner))
            case ast.IfExp(_, one, other):
                return union([value(one), value(other)])
            case ast.BoolOp(_, choices):
                return union(map(value, choices))
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                whole = not any(isinstance(each, ast.Starred) for each in items)
                return (Table([*map(value, items)], whole=whole),)
            case ast.Dict(keys, values):
                return (Table([*map(value, values)], [*map(value, keys)]),)
            case ast.ListComp(each) | ast.SetComp(each) | ast.GeneratorExp(each):
                return (Table([value(each)], whole=False),)
            case ast.DictComp(key, each):
                return (Table([value(each)], [value(key)], whole=False),)
        return ()

    def variable(self, name: str, scope: Scope, frame: Frame | None = None) -> Options:
        home: Scope | None = scope.shared.get(name, scope)
        # A method does not see the names of its class.
        while home and (name not in home.variables or (home is not scope and _is_class(home))):
            home = home.parent
        if not home:
            return self._global(name, scope.module) or self._given(name, scope.module)
        frame = frame if frame and frame.scope is home else self._top
        return self._gather((home, name), [(home, each) for each in home.variables[name]], frame)

    def _gather(
        self, key: object, origins: Iterable[tuple[Scope | None, Origin]], frame: Frame
    ) -> Options:
        """All that the origins give. One that needs the result itself gets what is known so far."""
        if key not in frame.known:
            frame.known[key] = NOT_KNOWN
            found: Options = ()
            for home, origin in origins:
                frame.known[key] = found = union([found, self._origin(origin, home, frame)])
                if len(found) >= library.MAX_OPTIONS:
                    frame.known[key] = union([found, NOT_KNOWN])
                    break
        return frame.known[key]

    def _origin(self, origin: Origin, home: Scope | None, frame: Frame) -> Options:
        if isinstance(origin, Scope):
            return (origin,)
        if isinstance(origin, Assigned):
            options = self.value(origin.node, origin.scope, frame)
            for step in origin.path:
                options = (
                    library.members(options) if step is None else library.item(options, (step,))
                )
            return options
        assert home
        if isinstance(origin, Imported):
            return self._imported(origin, home.module)
        given = (
            frame.arguments.get(origin.name) if frame.scope is home else self._passed(origin, home)
        )
        if origin.default and home.parent and not (given and frame.scope is home):
            given = union([given or (), self.value(origin.default, home.parent)])
        return given or NOT_KNOWN

    def _passed(self, parameter: Parameter, function: Scope) -> Options:
        """What the calls of any function with that name give for a parameter."""
        if parameter.position == -1:
            return ()
        given = []
        for node, where, *_ in self._calls_of(function):
            assert isinstance(node, ast.Call)
            if argument := _argument(node, parameter):
                given.append(self.value(argument, where.scope))
        return union(given)

    def _calls_of(self, function: Scope) -> Iterator[Found]:
        assert function.node and function.parent
        is_init = function.node.name == "__init__"
        waiting, seen = [function.parent if is_init else function], set()
        while waiting:
            name = getattr(waiting.pop().node, "name", "")
            if name not in seen:
                seen.add(name)
                waiting += [c for c in self._heirs.get(name, ()) if "__init__" not in c.variables]
                for found in self._callers.get(name, ()):
                    names = self.called(found.node.func, found.where.scope)  # type: ignore[attr-defined]
                    if not names or names[0].startswith(("?", "super")):
                        yield found

    def _imported(self, origin: Imported, importer: Walk) -> Options:
        first, *rest = origin.name.split(".")
        own = self._find(importer, origin)
        options: Options = (Package(own),) if own else (Symbol(first),)
        for name in filter(None, [first, *rest] if origin.level else rest):
            options = union(self._attribute(each, name) for each in options)
        return options

    def _global(self, name: str, module: Walk) -> Options:
        """A module's own name, or one that it has by `import *`."""
        if name in module.scope.variables:
            return self.variable(name, module.scope)
        if (key := (module, name)) not in self._top.known:
            self._top.known[key] = ()  # two modules may import all of each other
            waiting, seen, outside = [module], {module}, []
            for walk in waiting:
                if name in walk.scope.variables:
                    self._top.known[key] = found = self.variable(name, walk.scope)
                    return found
                for each in (o for star in walk.stars[::-1] for o in self._imported(star, walk)):
                    if isinstance(each, Symbol):
                        outside.append(each)
                    elif isinstance(each, Package) and (other := self._walks.get(each.path)):
                        waiting += {other} - seen
                        seen.add(other)
            self._top.known[key] = _from_stars(name, outside)
        return self._top.known[key]

    def _given(self, name: str, module: Walk) -> Options:
        """A name that nothing sets is Python's own, or one that Pygame Zero gives."""
        return (module.path.as_posix(),) if name == "__file__" else (Symbol(name),)

    def _attribute(self, owner: object, name: str) -> Options:
        if isinstance(owner, Package):
            walk = self._walks.get(owner.path)
            inner = owner.path / name
            if inner in self._walks or (not walk and inner.is_dir()):
                # `from .game import game` in a package hides the module behind its own name.
                hides = walk and any(
                    isinstance(each, Imported) and each.name.endswith(f"{name}.{name}")
                    for each in walk.scope.variables.get(name, ())
                )
                return self._attribute(Package(inner), name) if hides else (Package(inner),)
            return (self._global(name, walk) or self._given(name, walk)) if walk else NOT_KNOWN
        if isinstance(owner, str):
            return library.text_attribute(owner, name)
        if name == "value" and owner != UNKNOWN and not isinstance(owner, Scope):
            return (owner,)  # of a member of an Enum
        if isinstance(owner, Symbol) and not owner.name.startswith("?"):
            return self._outside(extend(owner, f".{name}"))
        return self._field(name, owner if isinstance(owner, Scope) else None)

    def _outside(self, symbol: Symbol) -> Options:
        if symbol.name in ("sys.argv", "sys.path"):
            first = self._script if symbol.name == "sys.argv" else self._script.parent
            return (Table([(first.as_posix(),), NOT_KNOWN, NOT_KNOWN, NOT_KNOWN]), symbol)[
                : 1 + (symbol.name == "sys.path")
            ]
        return (library.CONSTANTS.get(symbol.name, symbol),)

    def _field(self, name: str, owner: Scope | None) -> Options:
        """An attribute of a class of the game's, or else that attribute of any of them."""
        if not (origins := self._attributes.get(name)):
            return (Symbol(f"?.{name}"),)
        if (
            (owner, ".", name) not in self._top.known
            and any(home is owner for home, _ in origins)
            and owner
        ):
            heirs = self._heirs.get(getattr(owner.node, "name", ""), [])
            origins = [each for each in origins if each[0] in (owner, None, *heirs)]
        return self._gather((owner, ".", name), origins, self._top)

    def called(self, function: ast.expr, scope: Scope, frame: Frame | None = None) -> list[str]:
        """The outside names of what a call calls. A method of anything else is "?.name"."""
        if isinstance(function, ast.Attribute):
            owners = self.value(function.value, scope, frame)
            if any(isinstance(each, Package) for each in owners):
                return _names(self.value(function, scope, frame))
            outside = [each for each in owners if isinstance(each, Symbol) and each.name[0] != "?"]
            if not outside or (
                library.has_text(owners) and function.attr not in ("append", "insert")
            ):
                return [f"?.{function.attr}"]
            return [extend(each, f".{function.attr}").name for each in outside]
        return _names(self.value(function, scope, frame))

    def _call(self, node: ast.Call, scope: Scope, frame: Frame) -> Options:
        name = next(iter(self.called(node.func, scope, frame)), "")
        args = [self.value(each, scope, frame) for each in node.args]
        if isinstance(last := node.args[-1] if node.args else None, ast.Starred):
            tables = self.value(last.value, scope, frame)
            if len(tables) == 1 and isinstance(tables[0], Table) and tables[0].whole:
                args[-1:] = tables[0].values
        if name == "getattr" and len(args) > 1:
            names = [each if isinstance(each, str) else ANY for each in args[1]]
            found = (self._attribute(owner, each) for owner in args[0][:4] for each in names)
            return union([*found, *args[2:]])
        if name == "dict" and not args:
            values = [self.value(each.value, scope, frame) for each in node.keywords]
            return (Table(values, [(each.arg or UNKNOWN,) for each in node.keywords]),)
        receiver: list[Options] = []
        if name.startswith("?.") and isinstance(node.func, ast.Attribute):
            receiver = [self.value(node.func.value, scope, frame)]
        if (known := library.result(name, receiver + args)) is not None:
            return known
        sources = (each for options in args[:1] for each in options)
        files = (each.file if isinstance(each, Symbol) else each for each in sources)
        file = next((each for each in files if isinstance(each, str)), None)
        return union(
            self._returned(each, node, scope, frame) if isinstance(each, Scope)
            else [extend(each, "()", file)] if isinstance(each, Symbol) and each.name[0] != "?"
            else NOT_KNOWN
            for each in self.value(node.func, scope, frame)[:8]
        )  # fmt: skip

    def _returned(self, function: Scope, call: ast.Call, scope: Scope, frame: Frame) -> Options:
        if _is_class(function):
            return (function,)  # an object has the attributes of its class
        if frame.calls >= MAX_CALLS or not function.returns:
            return NOT_KNOWN
        arguments = {}
        for origin, *_ in function.variables.values():
            if isinstance(origin, Parameter) and (given := _argument(call, origin)):
                arguments[origin.name] = self.value(given, scope, frame)
        assert isinstance(function.node, ast.FunctionDef | ast.AsyncFunctionDef)
        if rest := function.node.args.vararg:
            extra = call.args[
                len([each for each in function.node.args.args if each.arg != "self"]) :
            ]
            arguments[rest.arg] = (Table([self.value(each, scope, frame) for each in extra]),)
        if (key := (function, *arguments.items())) not in self._top.known:
            self._top.known[key] = NOT_KNOWN
            inner = Frame(function, arguments, {}, frame.calls + 1)
            self._top.known[key] = union(
                self.value(each, function, inner) for each in function.returns
            )
        return self._top.known[key]


def _from_stars(name: str, modules: list[Symbol]) -> Options:
    """Which of the outside modules that were imported whole has a name."""
    for module in modules:
        if module.name in _PLAIN_MODULES and hasattr(import_module(module.name), name):
            return () if name in ("open", "__file__") else (extend(module, f".{name}"),)
    if name == "__file__" or hasattr(builtins, name):
        return ()
    others = [each for each in modules if each.name not in _PLAIN_MODULES]
    # pygame.locals has only constants, so a name in small letters is from another.
    fitting = [each for each in others if name[0].isupper() or not each.name.endswith("locals")]
    fitting.sort(key=lambda each: (each.name in sys.stdlib_module_names, "pygame" not in each.name))
    return tuple(extend(each, f".{name}") for each in fitting[:1])


def _argument(call: ast.Call, parameter: Parameter) -> ast.expr | None:
    args = (
        call.args[1:]
        if call.args and _is_self(call.args[0]) and _last_name(call.func) == "__init__"
        else call.args
    )
    if parameter.position is not None and parameter.position >= 0:
        for position, each in enumerate(args):
            if position == parameter.position or isinstance(each, ast.Starred):
                return each
    return next((each.value for each in call.keywords if each.arg == parameter.name), None)


def _names(options: Options) -> list[str]:
    return [each.name for each in options if isinstance(each, Symbol)]


def _stem(path: Path) -> Path:
    return path.parent if path.stem == "__init__" else path.with_suffix("")


def _last_name(node: ast.expr) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


def _is_self(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id in ("self", "cls")


def _is_class(scope: Scope) -> bool:
    return isinstance(scope.node, ast.ClassDef)


def _class_of(scope: Scope | None) -> Scope | None:
    while scope and not _is_class(scope):
        scope = scope.parent
    return scope
