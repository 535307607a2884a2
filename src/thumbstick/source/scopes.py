"""What the walk of a module notes for the resolver: scopes, origins and expressions."""

import ast
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from thumbstick.source.facts import Block, Spot

Node = TypeVar("Node", bound=ast.expr, covariant=True)
Function = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(eq=False, slots=True)
class Scope:
    """A module, class or function, with all that each of its names is ever set to."""

    module: Path
    parent: "Scope | None" = None
    node: Function | ast.ClassDef | None = None
    variables: dict[str, list["Origin"]] = field(default_factory=dict)
    shared: dict[str, "Scope"] = field(default_factory=dict)  # by `global` and `nonlocal`
    returns: list[ast.expr] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.node.name if self.node else ""

    @property
    def owner(self) -> "Scope | None":
        """The class that this is, or is within."""
        scope: Scope | None = self
        while scope and type(scope.node) is not ast.ClassDef:
            scope = scope.parent
        return scope

    def home_of(self, name: str) -> "Scope | None":
        """The scope whose variable a name means here. A method does not see those of its class."""
        home: Scope | None = self.shared.get(name, self)
        while home:
            if name in home.variables and (home is self or type(home.node) is not ast.ClassDef):
                break
            home = home.parent
        return home


class Assigned(NamedTuple):
    """An expression, or the member that `path` leads to, as in `for a, b in pairs`."""

    node: ast.expr | None
    scope: Scope
    path: tuple[int | None, ...] = ()


class Imported(NamedTuple):
    """A dotted name, with the number of dots before it."""

    name: str
    level: int


class Parameter(NamedTuple):
    """A function's parameter, or a dataclass's field. `position` does not count `self`."""

    name: str
    position: int | None
    default: ast.expr | None
    takes_the_rest: bool = False  # as `*parts` does


Origin = Assigned | Imported | Parameter | Scope


class Where(NamedTuple):
    """What holds a statement."""

    scope: Scope
    block: Block
    certain: bool = True
    guarded: bool = False


class Found(NamedTuple, Generic[Node]):
    """An expression, with what holds it. `holder` is the expression that it is an operand of."""

    node: Node
    where: Where
    spot: Spot
    labels: tuple[str, ...] = ()
    holder: ast.expr | None = None
