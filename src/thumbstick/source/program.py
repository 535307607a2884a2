"""Turns the walks of a game's modules into facts."""

import ast
from collections.abc import Iterator
from pathlib import Path

from thumbstick.errors import UsageError
from thumbstick.source.facts import (
    UNKNOWN,
    Call,
    Constant,
    Import,
    Mention,
    Module,
    Program,
    Symbol,
    Test,
    Text,
    Value,
)
from thumbstick.source.library import Table, has_text, members
from thumbstick.source.modules import Modules
from thumbstick.source.values import Resolver
from thumbstick.source.walk import Found, Imported, Scope, Walk

__all__ = ["Import", "Module", "Program", "last_name", "read_program"]


def read_program(script: Path) -> Program:
    """Follow a script's imports. UsageError names a file that is missing or is not Python."""
    if script.suffix.lower() not in (".py", ".pyw") or not script.is_file():
        problem = f"{script} is not a Python file" if script.exists() else f"no file {script}"
        raise UsageError(problem)
    modules = Modules(script)
    walks, resolver = modules.walks, modules.resolver
    trees = {walk.name: walk.tree for walk in walks}
    return Program(
        script,
        [
            Module(name, path, trees.get(name, ast.parse("")))
            for name, path in modules.files.items()
        ],
        modules.folders,
        modules.imports,
        modules.unreadable,
        calls=[call for walk in walks for found in walk.calls for call in _calls(found, resolver)],
        names=[mention for walk in walks for mention in _mentions(walk, resolver)],
        tests=[test for walk in walks for test in _tests(walk, resolver)],
        strings=[text for walk in walks for text in _strings(walk, resolver)],
        functions=[body for walk in walks for body in walk.functions],
        settings={
            name: Value(name, _plain(resolver.variable(name, walks[0].scope)))
            for name in ("TITLE", "ICON")
        },
    )


def last_name(node: ast.AST) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


def _value(node: ast.expr | None, scope: Scope, resolver: Resolver) -> Value:
    if node is None:
        return Value()
    return Value(scope.module.code(node), _plain(resolver.value(node, scope)))


def _plain(options: tuple[object, ...]) -> tuple[Constant | Symbol, ...]:
    if tables := tuple(each for each in options if isinstance(each, Table)):
        options = (*(each for each in options if not isinstance(each, Table)), *members(tables))
    return tuple(each if isinstance(each, Constant | Symbol) else UNKNOWN for each in options)


def _calls(found: Found, resolver: Resolver) -> Iterator[Call]:
    node, (scope, _, certain, guarded) = found.node, found.where
    assert isinstance(node, ast.Call)
    args = tuple(_value(each, scope, resolver) for each in node.args)
    keywords = {each.arg or "": _value(each.value, scope, resolver) for each in node.keywords}
    receiver = (
        _value(getattr(node.func, "value", None), scope, resolver)
        if isinstance(node.func, ast.Attribute)
        else Value()
    )
    for name in resolver.called(node.func, scope)[:4] or [f"?.{last_name(node.func)}"]:
        place = scope.module.place(node)
        yield Call(name, args, keywords, place, certain, guarded, receiver, found.spot)


def _mentions(walk: Walk, resolver: Resolver) -> Iterator[Mention]:
    for node, where, spot, labels, holder in walk.names:
        root = node
        while isinstance(root, ast.Attribute):
            root = root.value
        assert isinstance(root, ast.Name)
        home: Scope | None = where.scope
        while home and root.id not in home.variables:
            home = home.parent
        if home and not any(isinstance(each, Imported) for each in home.variables[root.id]):
            continue
        for each in resolver.value(node, where.scope):
            if isinstance(each, Symbol) and each.name[0] != "?" and "(" not in each.name:
                group = f"{walk.place(holder or node)}:{(holder or node).col_offset}"
                yield Mention(each.name, walk.place(node), spot, labels, group)


def _tests(walk: Walk, resolver: Resolver) -> Iterator[Test]:
    for (node, where, spot, *_), operator, other in walk.tests:
        subject = _value(node, where.scope, resolver)
        yield Test(
            subject, operator, _value(other, where.scope, resolver), walk.place(other or node), spot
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
