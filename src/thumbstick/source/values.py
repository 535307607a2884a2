"""Works out what an expression may be, through imports, variables, parameters and functions.

The order of statements is ignored: a variable may be anything that it is ever set to.
"""

import ast
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from thumbstick.source import library
from thumbstick.source.facts import ANY, UNKNOWN, Symbol
from thumbstick.source.index import Index, argument, is_self
from thumbstick.source.options import (
    MAX_OPTIONS,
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
    part,
    union,
)
from thumbstick.source.scopes import Assigned, Found, Imported, Origin, Parameter, Scope
from thumbstick.source.walk import Walk

MAX_DEPTH = 80  # from an expression to what it is made of; each step costs a few Python frames
MAX_CALLS = 3  # from a call of the game's own function to the calls in that function
MAX_CALLEES = 8


class Frame(NamedTuple):
    """One call of a function, with what is known of its variables and expressions."""

    scope: Scope | None
    arguments: Mapping[str, Options]
    known: dict[object, Options]
    calls: int = 0


class Package(NamedTuple):
    """A module or a folder of the game's own, by its path with no suffix."""

    path: Path


class Resolver:
    """`find` gives the path of the game's own module or package that an import starts at."""

    def __init__(self, walks: list[Walk], find: Callable[[Walk, Imported], Path | None]) -> None:
        self._walks = {_stem(walk.path): walk for walk in walks}
        self._walk_of = {walk.path: walk for walk in walks}
        self._script = walks[0].path
        self._find, self._index = find, Index(walks)
        self._top = Frame(None, {}, {})
        self._callers: dict[Scope, list[Found[ast.Call]]] = {}
        self._depth = 0

    def value(self, node: ast.expr | None, scope: Scope, frame: Frame | None = None) -> Options:
        if type(node) is ast.Constant:
            return (node.value,) if type(node.value) in library.PLAIN_TYPES else NOT_KNOWN
        frame = frame if frame and frame.scope is scope else self._top
        if known := frame.known.get(node):
            return known
        if node is None or self._depth > MAX_DEPTH:
            return NOT_KNOWN
        self._depth += 1
        if type(node) is ast.Name:
            options = self.variable(node.id, scope, frame)
        elif type(node) is ast.Attribute and is_self(node.value):
            options = self._field(node.attr, scope.owner)
        elif type(node) is ast.Attribute:
            owners = self.value(node.value, scope, frame)
            found = [self._attribute(each, node.attr) for each in owners]
            options = found[0] if len(found) == 1 else union(found)
        elif type(node) is ast.Call:
            options = self._call(node, scope, frame)
        else:
            options = _combine(node, lambda each: self.value(each, scope, frame))
        self._depth -= 1
        frame.known[node] = options = options or NOT_KNOWN
        return options

    def variable(self, name: str, scope: Scope, frame: Frame | None = None) -> Options:
        if not (home := scope.home_of(name)):
            return self._from_stars(name, self._walk_of[scope.module])
        frame = frame if frame and frame.scope is home else self._top
        if known := frame.known.get((home, name)):
            return known
        return self._gather((home, name), [(home, each) for each in home.variables[name]], frame)

    def called(self, function: ast.expr, scope: Scope, frame: Frame | None = None) -> list[str]:
        """The outside names of what a call calls. A method of anything else is "?.name"."""
        if isinstance(function, ast.Attribute):
            owners = self.value(function.value, scope, frame)
            if not any(isinstance(each, Package) for each in owners):
                outside = [] if has_text(owners) else [*filter(is_outside, owners)]
                names = [extend(each, f".{function.attr}").name for each in outside]
                return names or [f"?.{function.attr}"]
        return [
            each.name for each in self.value(function, scope, frame) if isinstance(each, Symbol)
        ]

    def _gather(
        self, key: object, origins: Iterable[tuple[Scope | None, Origin]], frame: Frame
    ) -> Options:
        """All that the origins give. One that needs the result itself gets what is known so far."""
        if self._depth > MAX_DEPTH:
            return NOT_KNOWN
        self._depth += 1
        frame.known[key] = NOT_KNOWN
        found: Options = ()
        for home, origin in origins:
            more = self._origin(origin, home, frame)
            found = union([found, more]) if found and more != found else more
            frame.known[key] = found or NOT_KNOWN
        self._depth -= 1
        return frame.known[key]

    def _origin(self, origin: Origin, home: Scope | None, frame: Frame) -> Options:
        if isinstance(origin, Scope):
            return (origin,)
        if isinstance(origin, Assigned):
            options = self.value(origin.node, origin.scope, frame)
            for at in origin.path:
                options = members(options) if at is None else item(options, (at,))
            return options
        assert home
        if isinstance(origin, Imported):
            return self._imported(origin, self._walk_of[home.module])
        default = self.value(origin.default, home.parent) if origin.default and home.parent else ()
        if frame.scope is home:
            return frame.arguments.get(origin.name) or default or NOT_KNOWN
        return union([self._passed(origin, home), default]) or NOT_KNOWN

    def _passed(self, parameter: Parameter, function: Scope) -> Options:
        """What the calls of any function with that name give for a parameter."""
        if function not in self._callers:
            self._callers[function] = [*filter(self._may_be_own, self._index.calls_of(function))]
        callers = self._callers[function]
        return union([self._given(each.node, parameter, each.where.scope) for each in callers])

    def _given(
        self, call: ast.Call, parameter: Parameter, scope: Scope, frame: Frame | None = None
    ) -> Options:
        if parameter.takes_the_rest:
            lists = self._arguments(call, scope, frame)
            return tuple(Table(args[parameter.position :]) for args in lists)
        node = argument(call, parameter)
        return self.value(node, scope, frame) if node else ()

    def _arguments(self, call: ast.Call, scope: Scope, frame: Frame | None) -> list[list[Options]]:
        """Each list of arguments that a call may have, since `*parts` may stand for many."""
        lists: list[list[Options]] = [[]]
        for node in call.args:
            spread = self.value(node.value, scope, frame) if type(node) is ast.Starred else ()
            ends = [each.values for each in spread if is_whole_list(each)]
            if len(ends) < max(len(spread), 1):
                ends.append([self.value(node, scope, frame)])
            lists = [start + end for start in lists for end in ends][:MAX_OPTIONS]
        return lists

    def _may_be_own(self, call: Found[ast.Call]) -> bool:
        """A `load` of the game's is not what `pygame.image.load` calls."""
        names = self.called(call.node.func, call.where.scope)
        return not names or names[0].startswith(("?", "super"))

    def _imported(self, origin: Imported, importer: Walk) -> Options:
        first, *rest = origin.name.split(".")
        own = self._find(importer, origin)
        options: Options = (Package(own),) if own else (Symbol(first),)
        for name in filter(None, [first, *rest] if origin.level else rest):
            options = union([self._attribute(each, name) for each in options])
        return options

    def _from_stars(self, name: str, module: Walk) -> Options:
        """A name that a module does not set is from an `import *`, Python or Pygame Zero."""
        if name == "__file__":
            return (module.path.as_posix(),)
        if (key := (module, name)) not in self._top.known:
            self._top.known[key] = NOT_KNOWN
            walks, outside = [module], []
            for walk in walks:
                if name in walk.scope.variables:
                    self._top.known[key] = self.variable(name, walk.scope)
                    break
                starred = [each for star in walk.stars[::-1] for each in self._imported(star, walk)]
                outside += [each for each in starred if isinstance(each, Symbol)]
                own = [self._walks.get(each.path) for each in starred if isinstance(each, Package)]
                walks += [each for each in own if each and each not in walks]
            else:
                self._top.known[key] = (library.given_by(outside, name),)
        return self._top.known[key]

    def _attribute(self, owner: object, name: str) -> Options:
        if isinstance(owner, Package):
            return self._member(owner, name)
        if isinstance(owner, str):
            return library.text_attribute(owner, name)
        if name == "value" and owner != UNKNOWN and not isinstance(owner, Scope):
            return (owner,)  # of a member of an Enum
        if is_outside(owner):
            return library.constant(extend(owner, f".{name}"), self._script)
        return self._field(name, owner if isinstance(owner, Scope) else None)

    def _member(self, package: Package, name: str) -> Options:
        walk, inner = self._walks.get(package.path), Package(package.path / name)
        if inner.path not in self._walks and (walk or not inner.path.is_dir()):
            return self.variable(name, walk.scope) if walk else NOT_KNOWN
        # `from .game import game` in a package hides the module behind its own name.
        origins = walk.scope.variables.get(name, ()) if walk else ()
        imported = (each.name for each in origins if isinstance(each, Imported))
        hides = any(each.endswith(f"{name}.{name}") for each in imported)
        return self._member(inner, name) if hides else (inner,)

    def _field(self, name: str, owner: Scope | None) -> Options:
        key = (owner, ".", name)
        if key not in self._top.known and (origins := self._index.origins(name, owner)):
            return self._gather(key, origins, self._top)
        return self._top.known.get(key) or (Symbol(f"?.{name}"),)

    def _call(self, node: ast.Call, scope: Scope, frame: Frame) -> Options:
        lists = self._arguments(node, scope, frame)
        return union([self._result(node, args, scope, frame) for args in lists])

    def _result(self, node: ast.Call, args: list[Options], scope: Scope, frame: Frame) -> Options:
        name = next(iter(self.called(node.func, scope, frame)), "")
        if name == "getattr" and len(args) > 1:
            names = [each if isinstance(each, str) else ANY for each in args[1]]
            found = [self._attribute(one, each) for one in args[0][:MAX_CALLEES] for each in names]
            return union([*found, *args[2:]])
        if name == "dict" and not args:
            values = [self.value(each.value, scope, frame) for each in node.keywords]
            return (Table(values, [(each.arg or UNKNOWN,) for each in node.keywords]),)
        owner = node.func.value if isinstance(node.func, ast.Attribute) else None
        receiver = [self.value(owner, scope, frame)] if owner and name.startswith("?.") else []
        return library.result(name, receiver + args) or union(
            self._returned(each, node, scope, frame)
            if isinstance(each, Scope)
            else library.made_by(each, args)
            for each in self.value(node.func, scope, frame)[:MAX_CALLEES]
        )

    def _returned(self, function: Scope, call: ast.Call, scope: Scope, frame: Frame) -> Options:
        if not isinstance(function.node, ast.FunctionDef | ast.AsyncFunctionDef):
            return (function,)  # an object has the attributes of its class
        if frame.calls >= MAX_CALLS or not function.returns:
            return NOT_KNOWN
        arguments = {}
        for origin, *_ in function.variables.values():
            if isinstance(origin, Parameter) and (given := self._given(call, origin, scope, frame)):
                arguments[origin.name] = given
        if (key := (function, *arguments.items())) not in self._top.known:
            self._top.known[key] = NOT_KNOWN
            inner = Frame(function, arguments, {}, frame.calls + 1)
            results = [self.value(each, function, inner) for each in function.returns]
            self._top.known[key] = union(results)
        return self._top.known[key]


def _combine(node: ast.expr, value: Callable[[ast.expr | None], Options]) -> Options:
    """What an operator or a display makes of the values of its parts."""
    match node:
        case ast.BinOp(left, ast.Add(), right):
            return library.add(value(left), value(right))
        case ast.BinOp(left, ast.Div(), right) if has_text(value(left) + value(right)):
            return build(library.join, [value(left), value(right)])
        case ast.BinOp(left, ast.Mod(), right) if has_text(value(left)):
            return library.percent(value(left), value(right))
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            whole = not any(isinstance(each, ast.Starred) for each in items)
            return (Table([*map(value, items)], whole=whole),)
        case ast.UnaryOp(ast.USub(), inner):
            return tuple(-each if type(each) is int else UNKNOWN for each in value(inner))
        case ast.Subscript(owner, ast.Slice(start, stop, None)):
            ends = [value(each) if each else (None,) for each in (start, stop)]
            return part(value(owner), *ends)
        case ast.Subscript(owner, index):
            return item(value(owner), value(index))
        case ast.JoinedStr(pieces):
            return build(library.concatenate, [*map(value, pieces)])
        case ast.FormattedValue(inner, _, None) | ast.NamedExpr(_, inner) | ast.Await(inner):
            return value(inner)
        case ast.Starred(inner):
            return members(value(inner))
        case ast.IfExp(_, one, other):
            return union([value(one), value(other)])
        case ast.BoolOp(_, choices):
            return union(map(value, choices))
        case ast.Dict(keys, values):
            return (Table([*map(value, values)], [*map(value, keys)]),)
        case ast.ListComp(each) | ast.SetComp(each) | ast.GeneratorExp(each):
            return (Table([value(each)], whole=False),)
        case ast.DictComp(key, each):
            return (Table([value(each)], [value(key)], whole=False),)
    return ()


def _stem(path: Path) -> Path:
    return path.parent if path.stem == "__init__" else path.with_suffix("")
