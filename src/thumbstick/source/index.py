"""Finds, across all of a game's modules, what sets an attribute and what calls a function."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator

from thumbstick.source.scopes import Found, Origin, Parameter, Scope
from thumbstick.source.walk import Walk


class Index:
    """It goes by bare names, since the class of an object is seldom known."""

    def __init__(self, walks: Iterable[Walk]) -> None:
        self._attributes: dict[str, list[tuple[Scope | None, Origin]]] = defaultdict(list)
        self._calls: dict[str, list[Found[ast.Call]]] = defaultdict(list)
        self._heirs: dict[str, list[Scope]] = defaultdict(list)
        for walk in walks:
            self._add(walk)

    def _add(self, walk: Walk) -> None:
        for target, origin in walk.attributes:
            owner = origin.scope.owner if is_self(target.value) else None
            self._attributes[target.attr].append((owner, origin))
        for scope in walk.classes:
            for name, origins in scope.variables.items():
                self._attributes[name] += [(scope, each) for each in origins]
            for base in _bases(scope):
                self._heirs[base].append(scope)
        for found in walk.calls:
            name, owner = last_name(found.node.func), found.where.scope.owner
            for each in _bases(owner) if name == "__init__" and owner else [name]:
                self._calls[each].append(found)

    def origins(self, attribute: str, owner: Scope | None) -> list[tuple[Scope | None, Origin]]:
        """What sets an attribute of this class, or else of any. Each comes with its class."""
        origins = self._attributes.get(attribute, [])
        if owner and any(home is owner for home, _ in origins):
            family = (owner, None, *self._heirs.get(owner.name, ()))
            return [each for each in origins if each[0] in family]
        return origins

    def calls_of(self, function: Scope) -> Iterator[Found[ast.Call]]:
        """The calls that have its name. An `__init__` goes by its class and that one's heirs."""
        waiting = [function.parent if function.parent and function.name == "__init__" else function]
        for scope in waiting:
            yield from self._calls.get(scope.name, ())
            heirs = self._heirs.get(scope.name, ())
            waiting += [h for h in heirs if "__init__" not in h.variables and h not in waiting]


def argument(call: ast.Call, parameter: Parameter) -> ast.expr | None:
    """The expression that a call gives for a parameter."""
    passes_self = call.args and is_self(call.args[0]) and last_name(call.func) == "__init__"
    if parameter.position is not None and parameter.position >= 0:
        for position, each in enumerate(call.args[1:] if passes_self else call.args):
            if position == parameter.position or isinstance(each, ast.Starred):
                return each
    return next((each.value for each in call.keywords if each.arg == parameter.name), None)


def last_name(node: ast.AST) -> str:
    """This is "Thread" for both `Thread` and `threading.Thread`, and empty for other code."""
    return getattr(node, "id", "") or getattr(node, "attr", "")


def is_self(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id in ("self", "cls")


def _bases(scope: Scope) -> list[str]:
    return [*map(last_name, scope.node.bases)] if isinstance(scope.node, ast.ClassDef) else []
