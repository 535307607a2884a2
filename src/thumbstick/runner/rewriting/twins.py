"""Compiles the twin of a function or of a module's top level.

In a twin, a call `f(x)` that may wait becomes `__unbox__(await __finish__(__twin__(f)(x)))`. So the
call is still made by the function's own frame, with no new variable, and `locals()`, `super()` and
the lifetimes of objects are as before. `calling` has those names.
"""

import __future__

import ast
import sys
import warnings
from collections.abc import Iterator
from inspect import CO_ASYNC_GENERATOR, CO_GENERATOR
from types import CodeType
from typing import Any, TypeVar

from thumbstick.runner.rewriting.plan import Plan, parse
from thumbstick.runner.rewriting.reading import (
    MODULE,
    Function,
    called_by,
    imported_by,
    in_a_loop,
    key_of,
)

Node = TypeVar("Node", bound=ast.AST)
# These are run later, or by a frame that cannot await. An `await` would make a generator async.
_LEFT_ALONE = {"FunctionDef", "AsyncFunctionDef", "Lambda", "ClassDef", "GeneratorExp", "TypeAlias"}
_FLAGS = __future__.annotations.compiler_flag


def compile_twin(code: CodeType, plan: Plan) -> CodeType | None:
    """None if the code needs no twin, or can have none."""
    if code.co_flags & (CO_GENERATOR | CO_ASYNC_GENERATOR) or not plan.may_wait(code):
        return None
    if code.co_name == MODULE[1]:
        return compile_module(code.co_filename, plan)
    node, around = _find(code, parse(plan.sources[code.co_filename]))
    body = _returning(node.body) if isinstance(node, ast.Lambda) else node.body
    body = _Rewriter(plan, code.co_filename).rewritten(body)
    if not isinstance(node, ast.AsyncFunctionDef):
        # A StopIteration cannot leave a coroutine.
        [guard] = _written(node, "try: pass\nexcept StopIteration: return __box__()")
        guard.body, body = body, [guard]
    [twin] = _written(node, "async def _(): pass")
    twin.name, twin.body = code.co_name, body
    twin.args = ast.arguments(**vars(node.args))
    compiled = _compile(_nested(twin, around, code), code.co_filename, code.co_flags & _FLAGS)
    for name in ("<outer>", *(each.name for each in around), code.co_name):
        *_, compiled = (c for c in compiled.co_consts if getattr(c, "co_name", "") == name)
    return compiled.replace(co_qualname=code.co_qualname)


def compile_module(filename: str, plan: Plan) -> CodeType:
    body = _Rewriter(plan, filename).rewritten(parse(plan.sources[filename]).body)
    return _compile(body, filename, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)


def _returning(value: ast.expr) -> list[ast.stmt]:
    return [_at(value, ast.Return(value))]


def _compile(body: list[ast.stmt], filename: str, flags: int) -> CodeType:
    # Python allows a deeper chain of `elif` in a text than in a tree.
    sys.setrecursionlimit(4 * (limit := sys.getrecursionlimit()))
    try:
        with warnings.catch_warnings(action="ignore"):
            code: CodeType = compile(ast.Module(body, []), filename, "exec", flags, True)
    finally:
        sys.setrecursionlimit(limit)
    return code


def _find(code: CodeType, tree: ast.Module) -> tuple[Function, list[Any]]:
    """The code's node, and the classes and functions that it lies in."""
    line, found = code.co_firstlineno, []
    left: list[tuple[Any, list[Any]]] = [(tree, [])]
    while left:
        node, around = left.pop()
        if isinstance(node, Function) and key_of(node) == (line, code.co_name):
            found.append((node, around))
        for child in ast.iter_child_nodes(node):
            first = (getattr(child, "decorator_list", None) or [child])[0]
            if getattr(first, "lineno", line) <= line <= getattr(child, "end_lineno", line):
                is_scope = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
                is_inside = is_scope and isinstance(child, ast.stmt)
                left.append((child, [*around, node] if is_inside else around))

    def fit(candidate: tuple[Any, list[Any]]) -> tuple[int, int]:
        """Of the lambdas on a line, it is the innermost that holds most of the instructions."""
        body = candidate[0].body
        start, end = (body.lineno, body.col_offset), (body.end_lineno, body.end_col_offset)
        spans = [span for span in code.co_positions() if None not in span]
        return sum(start <= (a, x) and (b, y) <= end for a, b, x, y in spans), body.col_offset

    return found[0] if len(found) == 1 else max(found, key=fit)


def _nested(twin: ast.stmt, around: list[Any], code: CodeType) -> list[ast.stmt]:
    """The twin in empty copies of its scopes, which give it its closure and its private names."""
    inner = twin
    for scope in reversed(around):
        is_class = isinstance(scope, ast.ClassDef)
        [empty] = _written(twin, "class _: pass" if is_class else "def _(): pass")
        declared = [each for each in scope.body if isinstance(each, ast.Global)]
        empty.name, empty.body = scope.name, [*declared, inner]
        inner = empty
    [outer] = _written(twin, "def _(): pass")
    outer.name = "<outer>"
    outer.body = [_written(twin, f"{name} = None")[0] for name in code.co_freevars]
    if (name := vars(inner)["name"]) not in code.co_freevars:
        outer.body.append(_at(twin, ast.Global([name])))
    outer.body.append(inner)
    return [outer]


class _Rewriter:
    """Copies the statements of one scope, and makes the copies await. It does not recurse, since
    a long chain of `elif` would defeat that."""

    def __init__(self, plan: Plan, filename: str) -> None:
        self._plan, self._aliases = plan, plan.readings[filename].aliases
        self._left: list[tuple[ast.AST, bool]] = []
        self._made: set[ast.AST] = set()

    def rewritten(self, body: list[ast.stmt]) -> list[ast.stmt]:
        top = ast.Module(body, [])
        self._left = [(top, False)]
        while self._left:
            node, in_loop = self._left.pop()
            in_loop = in_loop or isinstance(node, ast.While)
            for field, value in ast.iter_fields(node):
                if isinstance(value, list):
                    setattr(node, field, [n for each in value for n in self._copy(each, in_loop)])
                elif field != "annotation":
                    setattr(node, field, *self._copy(value, in_loop))
            if isinstance(node, ast.While | ast.For):
                node.body[:0] = _written(node, "if __owed__: await __finish__(None)")
        return top.body

    def _copy(self, node: Any, in_loop: bool) -> Iterator[Any]:
        """What takes the node's place."""
        is_leaf = not isinstance(node, ast.AST) or isinstance(node, ast.Name | ast.Constant)
        if is_leaf or node in self._made or type(node).__name__ in _LEFT_ALONE:
            yield node
        elif isinstance(node, ast.Import | ast.ImportFrom):
            yield from self._importing(node)
        elif isinstance(node, ast.Call) and self._may_wait(node, in_loop):
            yield self._awaited(node, in_loop)
        else:
            self._left.append((copy := type(node)(**vars(node)), in_loop))
            yield copy

    def _may_wait(self, call: ast.Call, in_loop: bool) -> bool:
        names = called_by(call, self._aliases)
        names += map(in_a_loop, names[:] if in_loop else ())
        return names[0] == "__init__" or self._plan.includes(names)

    def _awaited(self, call: ast.Call, in_loop: bool) -> ast.expr:
        def through(name: str, value: ast.expr) -> ast.Call:
            return _at(call, ast.Call(_at(call, ast.Name(name, ast.Load())), [value], []))

        # Python puts a method's call on the line of the method's name.
        if isinstance(call.func, ast.Attribute) and call.func.end_lineno != call.lineno:
            call = type(call)(**vars(call))
            call.lineno = call.func.end_lineno or call.lineno
            call.col_offset = max(0, (call.func.end_col_offset or 0) - len(vars(call.func)["attr"]))
        twin = through("__twin__", call.func)
        copy = _at(call, ast.Call(twin, call.args, call.keywords))
        self._left += [(twin, in_loop), (copy, in_loop)]
        self._made.add(twin)
        return through("__unbox__", _at(call, ast.Await(through("__finish__", copy))))

    def _importing(self, node: ast.Import | ast.ImportFrom) -> Iterator[ast.stmt]:
        """The module is loaded first, and then the real import only binds names."""
        if getattr(node, "module", "") == "__future__" or not self._plan.includes(
            imported_by(node)
        ):
            yield node
        elif isinstance(node, ast.ImportFrom):
            name, names = "." * node.level + (node.module or ""), [n.name for n in node.names]
            yield from _written(node, f"await __load__({name!r}, {names!r})")
            yield node
        else:
            for each in node.names:
                yield from _written(node, f"await __load__({each.name!r}, [])")
                yield _at(node, ast.Import([each]))


def _written(place: ast.AST, source: str) -> list[Any]:
    """New statements at the place of an old one, so that tracebacks stay the game's own."""
    statements = ast.parse(source).body
    for statement in statements:
        for node in ast.walk(statement):
            _at(place, node)
    return statements


def _at(place: ast.AST, node: Node) -> Node:
    return ast.copy_location(node, place)
