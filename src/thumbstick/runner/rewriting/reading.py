"""Finds what each function of a file calls, by bare names.

The result is a graph in which a name leads to all that calling it may call. A function leads to
its calls, a class to those of its `__init__`, a module to those of its top level, and a variable
to `ANY_VALUE`, which leads to every name that is used as a value.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

ANY_VALUE = "<any value>"
MODULE = (1, "<module>")
_BY_NAME = {"getattr", "globals", "locals", "vars", "eval"}  # these can fetch any function
_PLAIN_DECORATORS = {"staticmethod", "classmethod", "abstractmethod", "override"}
_PROPERTIES = {"property", "cached_property", "setter"}
_LEAVES = {ast.Constant, ast.Load, ast.Store, ast.Pass, str, type(None)}

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Key = tuple[int, str]  # the first line and the name of a function, as its code object has them


class Reading(NamedTuple):
    """What one file says. It holds only what `marshal` can store."""

    leads: dict[str, set[str]]
    calls: dict[Key, set[str]]
    aliases: dict[str, str]  # the real name of each module that is imported under another
    # Each `while` loop where no twin is possible: its line, what it lies in, and its calls.
    stuck: list[tuple[int, str, set[str]]]


def key_of(node: Function) -> Key:
    if isinstance(node, ast.Lambda):
        return node.lineno, "<lambda>"
    return min(each.lineno for each in (node, *node.decorator_list)), node.name


def imported(name: str) -> str:
    return f"import {name}"


def in_a_loop(name: str) -> str:
    """A call such as `time()` waits only where a loop repeats it."""
    return f"while {name}"


def _local(name: str) -> str:
    """A function's own variable `now` has nothing to do with `clock.now()`."""
    return f"local {name}"


def names_of(node: ast.expr, aliases: dict[str, str]) -> list[str]:
    """`pygame.event.get` is both `get` and `event.get`, which tells it from a dictionary's."""
    if isinstance(node, ast.Name):
        return [node.id, _local(node.id)]
    if not isinstance(node, ast.Attribute):
        return [ANY_VALUE]
    owner = getattr(node.value, "attr", None) or getattr(node.value, "id", "")
    return [node.attr, f"{aliases.get(owner, owner)}.{node.attr}"]


def called_by(call: ast.Call, aliases: dict[str, str]) -> list[str]:
    """With no arguments `flip` is also `flip()`, which tells it from a picture's."""
    names = names_of(call.func, aliases)
    return names if call.args or call.keywords else [*names, f"{names[0]}()"]


def imported_by(node: ast.Import | ast.ImportFrom) -> list[str]:
    dotted = [getattr(node, "module", None) or "", *(each.name for each in node.names)]
    return [imported(part) for name in dotted for part in name.split(".")]


def read(tree: ast.Module, module: str) -> Reading:
    return _Reader(tree, module).reading


class _Scope(NamedTuple):
    calls: set[str]
    bases: list[str]  # of the class around it
    why_no_twin: str = ""
    class_name: str = ""  # in the body of a class
    is_function: bool = False


class _Reader:
    """Uses a list of what is left to read, since a long chain of `elif` would defeat recursion."""

    def __init__(self, tree: ast.Module, module: str) -> None:
        self._leads: dict[str, set[str]] = defaultdict(set)
        self._aliases: dict[str, str] = {}
        self._values = self._leads[ANY_VALUE]
        self._calls: dict[Key, set[str]] = {}
        self._homes: list[tuple[str, set[str]]] = []
        self._stuck: list[tuple[int, str, set[str]]] = []
        self._scopes: list[tuple[list[ast.stmt] | list[ast.expr], _Scope]] = []
        self._enter(tree.body, MODULE, [imported(module)], _Scope(set(), []))
        for body, scope in self._scopes:  # the list grows
            self._read_scope(body, scope)
        for name, calls in self._homes:
            self._leads[name] |= calls
        if not _BY_NAME.isdisjoint(name for calls in self._calls.values() for name in calls):
            self._values |= {name for _, name in self._calls}
        self.reading = Reading(dict(self._leads), self._calls, self._aliases, self._stuck)

    def _enter(
        self, body: list[ast.stmt] | list[ast.expr], key: Key, names: list[str], scope: _Scope
    ) -> None:
        calls = self._calls.setdefault(key, set())  # lambdas on one line share a key
        self._homes += [(name, calls) for name in names]
        self._scopes.append((body, scope._replace(calls=calls, is_function=key != MODULE)))

    def _read_scope(self, body: list[ast.stmt] | list[ast.expr], scope: _Scope) -> None:
        loops: list[tuple[int, set[str]]] = []
        left: list[tuple[object, set[str] | None]] = [(node, None) for node in reversed(body)]
        why_no_twin = scope.why_no_twin
        while left:
            node, loop = left.pop()
            if type(node) in _LEAVES:
                continue
            assert isinstance(node, ast.AST)
            if isinstance(node, ast.While) and loop is None:
                loops.append((node.lineno, loop := set()))
            elif isinstance(node, ast.Yield | ast.YieldFrom):
                why_no_twin = "a generator"
                if loop is not None:
                    loop.add("yield")
            names, children = self._read_node(node, scope)
            if loop is not None and names:
                names = [*names, *map(in_a_loop, names)]
                loop.update(names)
            scope.calls.update(names)
            left += [(child, loop) for child in children]
        if why_no_twin:
            # The loop that asks a generator for its next value gives way for it.
            self._stuck += [(n, why_no_twin, calls) for n, calls in loops if "yield" not in calls]

    def _read_node(self, node: ast.AST, scope: _Scope) -> tuple[list[str], list[object]]:
        """The names that the node itself calls, and the nodes below it in the same scope."""
        match node:
            case ast.Name(id=name, ctx=ast.Load()):
                self._values.add(name)
                return [], []
            case ast.Attribute(ctx=ast.Load()):
                self._values.update(names_of(node, self._aliases))
                return [], _below(node)
            case ast.Name(id=name) if scope.is_function:
                self._leads[_local(name)].add(ANY_VALUE)
            case ast.Global(names=shared):
                for name in shared:
                    self._leads[name].add(ANY_VALUE)
            case ast.Name(id=name) | ast.Attribute(attr=name) | ast.keyword(arg=str(name)):
                self._leads[name].add(ANY_VALUE)
            case ast.Call(func=function):
                names = called_by(node, self._aliases)
                if names[0] == "__init__":
                    names = scope.bases
                below = _below(function) if names_of(function, {})[0] != ANY_VALUE else [function]
                return names, [*below, *node.args, *node.keywords]
            case ast.Assign([ast.Name() | ast.Attribute() as target], ast.Attribute() as value):
                # `vec = pygame.Vector2` is one more name for a known thing.
                names = names_of(value, self._aliases)
                self._leads[names_of(target, {})[0]].update(names)
                self._aliases.setdefault(names_of(target, {})[0], value.attr)
                return [], [value]
            case ast.Import() | ast.ImportFrom():
                self._read_import(node)
                return imported_by(node), []
            case ast.ClassDef():
                return [], self._read_class(node)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                return [], self._read_function(node, scope)
        return [], list(_children(node))

    def _read_import(self, node: ast.Import | ast.ImportFrom) -> None:
        module = (getattr(node, "module", None) or "").rpartition(".")[2]
        for each in node.names:
            name = each.name.rpartition(".")[2]
            self._leads[each.asname or name] |= {name, f"{module}.{name}"}
            if each.asname:
                self._aliases[each.asname] = name

    def _read_class(self, node: ast.ClassDef) -> list[object]:
        bases = [name for base in node.bases for name in names_of(base, {})]
        self._leads[node.name].update(bases)
        self._scopes.append((node.body, _Scope(set(), bases, "the body of a class", node.name)))
        return [*node.decorator_list]

    def _read_function(self, node: Function, scope: _Scope) -> list[object]:
        arguments = node.args
        for each in (*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs):
            self._leads[_local(each.arg)].add(ANY_VALUE)
        if isinstance(node, ast.Lambda):
            self._enter([node.body], key_of(node), [ANY_VALUE], _Scope(set(), scope.bases))
            return [*arguments.defaults, *arguments.kw_defaults]
        decorators = {names_of(each, {})[0] for each in node.decorator_list}
        is_maker = node.name in ("__init__", "__post_init__")
        names = [scope.class_name if is_maker else node.name]
        if node.name == "__call__" or decorators - _PLAIN_DECORATORS - _PROPERTIES:
            names.append(ANY_VALUE)
            self._leads[node.name].add(ANY_VALUE)  # a decorator may put anything in its place
        why_no_twin = "a property" if decorators & _PROPERTIES else ""
        if node.name.startswith("__") and node.name.endswith("__"):
            why_no_twin = "" if node.name in ("__init__", "__call__") else node.name
        self._enter(node.body, key_of(node), names, _Scope(set(), scope.bases, why_no_twin))
        return [*arguments.defaults, *arguments.kw_defaults, *node.decorator_list]


def _below(node: ast.expr) -> list[object]:
    """In `a.b.c`, neither `a` nor `a.b` is passed on as a value."""
    while isinstance(node, ast.Attribute):
        node = node.value
    return [] if isinstance(node, ast.Name) else [node]


def _children(node: ast.AST) -> Iterator[object]:
    for field in node._fields:
        value = getattr(node, field)
        if type(value) is list:
            yield from reversed(value)
        elif isinstance(value, ast.AST):
            yield value
