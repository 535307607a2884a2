"""Turns the walks of a game's modules into facts."""

import ast
import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from thumbstick.errors import UsageError
from thumbstick.source.facts import (
    UNKNOWN,
    Call,
    Constant,
    Mention,
    Module,
    Program,
    Symbol,
    Test,
    Text,
    Value,
)
from thumbstick.source.index import last_name
from thumbstick.source.modules import Modules
from thumbstick.source.options import Options, Table, has_text, is_outside, members
from thumbstick.source.scopes import Found, Imported, Scope
from thumbstick.source.values import MAX_CALLEES, Resolver
from thumbstick.source.walk import Walk

_PLAIN = (str, int, float, type(None), Symbol)


def read_program(script: Path, also: Iterable[Path] = (), *, strings: bool = True) -> Program:
    """Follow the imports of a script, and of modules that it may `also` load, such as plug-ins.

    Without `strings`, that list stays empty. UsageError names a script that is missing or is
    not Python.
    """
    if script.suffix.lower() not in (".py", ".pyw") or not script.is_file():
        problem = f"{script} is not a Python file" if script.exists() else f"no file {script}"
        raise UsageError(problem)
    with no_collections():
        return _facts(script, Modules(script, also), strings)


@contextmanager
def no_collections() -> Iterator[None]:
    """The collector would go over the growing trees again and again, and find nothing to free."""
    collects = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collects:
            gc.enable()


def _facts(script: Path, modules: Modules, strings: bool) -> Program:
    walks, resolver = modules.walks, modules.resolver
    return Program(
        script,
        [Module(name, path) for name, path in modules.files.items()],
        modules.folders,
        modules.imports,
        modules.unreadable,
        calls=[
            call for walk in walks for found in walk.calls for call in _calls(found, walk, resolver)
        ],
        names=[mention for walk in walks for mention in _mentions(walk, resolver)],
        tests=[test for walk in walks for test in _tests(walk, resolver)],
        strings=[text for walk in walks if strings for text in _strings(walk, resolver)],
        functions=[body for walk in walks for body in walk.functions],
        settings={
            name: Value(name, _plain(resolver.variable(name, walks[0].scope)))
            for name in ("TITLE", "ICON")
        },
    )


def _value(node: ast.expr | None, scope: Scope, walk: Walk, resolver: Resolver) -> Value:
    return Value(walk.code(node), _plain(resolver.value(node, scope))) if node else Value()


def _plain(options: Options) -> tuple[Constant | Symbol, ...]:
    if Table in map(type, options):
        tables = tuple(each for each in options if isinstance(each, Table))
        options = (*(each for each in options if each not in tables), *members(tables))
    return tuple([each if isinstance(each, _PLAIN) else UNKNOWN for each in options])


def _calls(found: Found[ast.Call], walk: Walk, resolver: Resolver) -> Iterator[Call]:
    node, (scope, _, certain, guarded) = found.node, found.where
    args = tuple([_value(each, scope, walk, resolver) for each in node.args])
    keywords = {each.arg or "": _value(each.value, scope, walk, resolver) for each in node.keywords}
    owner = node.func.value if isinstance(node.func, ast.Attribute) else None
    receiver, place = _value(owner, scope, walk, resolver), walk.place(node)
    for name in resolver.called(node.func, scope)[:MAX_CALLEES] or [f"?.{last_name(node.func)}"]:
        yield Call(name, args, keywords, place, certain, guarded, receiver, found.spot)


def _mentions(walk: Walk, resolver: Resolver) -> Iterator[Mention]:
    for (node, where, spot, labels, holder), root in walk.names:
        home = where.scope.home_of(root)
        if home and Imported not in map(type, home.variables[root]):
            continue
        for each in resolver.value(node, where.scope):
            if is_outside(each) and "(" not in each.name:
                group = f"{walk.place(holder or node)}:{(holder or node).col_offset}"
                yield Mention(each.name, walk.place(node), spot, labels, group)


def _tests(walk: Walk, resolver: Resolver) -> Iterator[Test]:
    for (node, where, spot, *_), operator, other in walk.tests:
        subject = _value(node, where.scope, walk, resolver)
        yield Test(
            subject,
            operator,
            _value(other, where.scope, walk, resolver),
            walk.place(other or node),
            spot,
        )


def _strings(walk: Walk, resolver: Resolver) -> list[Text]:
    found: list[Text] = []
    # The innermost go first, so that a long sum is never deeper than its last term.
    for node, where, _, _, holder in reversed(walk.texts):
        options = resolver.value(node, where.scope)
        if isinstance(node, ast.Call) and last_name(node.func) in ("glob", "rglob"):
            options = members(options)
        if texts := [each for each in options if isinstance(each, str)]:
            builds = isinstance(holder, ast.BinOp | ast.Call | ast.JoinedStr)
            is_part = builds and has_text(resolver.value(holder, where.scope))
            found += [Text(text, walk.place(node), is_part) for text in reversed(texts)]
    return [*dict.fromkeys(reversed(found))]
