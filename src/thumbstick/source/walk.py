"""The one walk over a module. It keeps its own stack, since valid code can be thousands deep."""

import ast
import io
import os
import tokenize
import warnings
from collections.abc import Iterable
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path

from thumbstick.errors import UsageError
from thumbstick.source.facts import Block, Spot, Step
from thumbstick.source.scopes import (
    Assigned,
    Found,
    Function,
    Imported,
    Origin,
    Parameter,
    Scope,
    Where,
)

MAX_SOURCE_BYTES = 20 * 2**20
MAX_CODE = 160  # bytes of an expression's code that are kept
MAX_LABELS = 4
EACH = None  # a step into a value that stands for any of its members

_OPERATORS = {
    ast.Eq: "==", ast.Is: "==", ast.NotEq: "!=", ast.IsNot: "!=", ast.In: "in", ast.NotIn: "not in",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Add: "+=", ast.Sub: "-=",
}  # fmt: skip


class Walk:
    """Everything of interest in one module, as nodes that are not yet resolved."""

    def __init__(self, path: Path, name: str) -> None:
        self.path, self.name = Path(os.path.normpath(path.absolute())), name
        self.scope = Scope(self.path)
        self.imports: list[tuple[Imported, int, bool]] = []  # with the line, and if it always runs
        self.stars: list[Imported] = []
        self.attributes: list[tuple[ast.Attribute, Assigned]] = []
        self.classes: list[Scope] = []
        self.functions: list[Block] = []
        self.calls: list[Found[ast.Call]] = []
        self.names: list[tuple[Found[ast.expr], str]] = []  # with the name that each starts at
        self.texts: list[Found[ast.expr]] = []
        self.tests: list[tuple[Found[ast.expr], str, ast.expr | None]] = []
        tree, self._lines = _parse(path)
        self._waiting: list[tuple[ast.stmt, Where]] = []
        self._enter(tree.body, Where(self.scope, Block((name,))))
        while self._waiting:
            self._statement(*self._waiting.pop())

    def place(self, node: ast.expr | ast.stmt) -> str:
        return f"{self.name}:{node.lineno}"

    def code(self, node: ast.expr | ast.pattern | ast.keyword) -> str:
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        if first == last:
            text = self._lines[first][node.col_offset : node.end_col_offset]
        else:
            lines = self._lines[first : min(last, first + 8) + 1]
            if last <= first + 8:
                lines[-1] = lines[-1][: node.end_col_offset]
            lines[0] = lines[0][node.col_offset :]
            text = b" ".join(line.partition(b" #")[0].strip() for line in lines)
        return text[:MAX_CODE].decode(errors="ignore")

    def _enter(self, body: Iterable[ast.stmt], where: Where) -> None:
        self._waiting += reversed([(node, where) for node in body])

    def _statement(self, node: ast.stmt, where: Where) -> None:
        match node:
            case ast.Expr(ast.Constant()) | ast.Pass():
                pass
            case ast.Expr(ast.Call() as call):
                given = ", ".join([*map(self.code, call.args), *map(self.code, call.keywords)][:8])
                self._step(Step(self.code(call.func), "call", given), where, call)
            case ast.Assign(targets, value):
                self._assign(targets, value, where)
            case ast.AnnAssign(target, _, value):
                if isinstance(where.scope.node, ast.ClassDef) and isinstance(target, ast.Name):
                    fields = where.scope.variables
                    fields[target.id] = [Parameter(target.id, len(fields), value)]
                if value:
                    self._assign([target], value, where)
            case ast.AugAssign(target, operator, value):
                self._bind(target, ast.BinOp(target, operator, value), where.scope)
                sign = _OPERATORS.get(type(operator), "*=")
                self._step(Step(self.code(target), sign, self.code(value)), where, target, value)
            case ast.If() | ast.While():
                self._branches(node, where)
            case ast.Match():
                self._match(node, where)
            case ast.For() | ast.AsyncFor():
                self._bind(node.target, node.iter, where.scope, (EACH,))
                self._step(
                    Step(self.code(node.target), "for", self.code(node.iter)), where, node.iter
                )
                self._enter(node.body + node.orelse, where)
            case ast.With() | ast.AsyncWith():
                for item in node.items:
                    targets = [item.optional_vars] if item.optional_vars else []
                    self._assign(targets, item.context_expr, where)
                self._enter(node.body, where)
            case ast.Try() | ast.TryStar():
                handlers = [each for handler in node.handlers for each in handler.body]
                body = node.body + handlers + node.orelse + node.finalbody
                self._enter(body, where._replace(certain=False, guarded=True))
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self._define(node, where)
            case ast.Import() | ast.ImportFrom():
                self._import(node, where)
            case ast.Global(names) | ast.Nonlocal(names):
                outer = where.scope.parent if isinstance(node, ast.Nonlocal) else None
                where.scope.shared.update(dict.fromkeys(names, outer or self.scope))
            case _:
                parts = [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]
                if isinstance(node, ast.Return):
                    where.scope.returns += parts
                code = self.code(parts[0]) if parts else ""
                self._step(Step("", type(node).__name__.lower(), code), where, *parts)

    def _step(self, step: Step, where: Where, *nodes: ast.expr) -> None:
        where.block.steps.append(step)
        self._expressions(nodes, where, Spot(where.block, step))

    def _assign(self, targets: list[ast.expr], value: ast.expr, where: Where) -> None:
        for target in targets:
            self._bind(target, value, where.scope)
        step = Step(self.code(targets[0]) if targets else "", "=", self.code(value))
        self._step(step, where, *targets, value)

    def _bind(
        self,
        target: ast.expr,
        value: ast.expr | None,
        scope: Scope,
        path: tuple[int | None, ...] = (),
    ) -> None:
        waiting = [(target, path)]
        while waiting:
            target, path = waiting.pop()
            if isinstance(target, ast.Name):
                self._set(target.id, Assigned(value, scope, path), scope)
            elif isinstance(target, ast.Attribute):
                self.attributes.append((target, Assigned(value, scope, path)))
            elif isinstance(target, ast.Tuple | ast.List):
                waiting += [(each, (*path, index)) for index, each in enumerate(target.elts)]
            elif isinstance(target, ast.Starred):
                waiting.append((target.value, path[:-1]))

    def _set(self, name: str, origin: Origin, scope: Scope) -> None:
        scope.shared.get(name, scope).variables.setdefault(name, []).append(origin)

    def _branch(self, condition: str, first: ast.stmt, where: Where) -> Where:
        block = Block(where.block.scope, where.block, condition, self.place(first))
        block.loops = isinstance(first, ast.While)
        where.block.branches.append(block)
        guards = isinstance(first, ast.If) and "__name__" not in condition
        return Where(where.scope, block, False, where.guarded or guards)

    def _branches(self, first: ast.If | ast.While, where: Where) -> None:
        rest: list[ast.stmt] = [first]
        bodies: list[tuple[list[ast.stmt], Where]] = []
        while len(rest) == 1 and isinstance(node := rest[0], ast.If | ast.While):
            inner = self._branch(self.code(node.test), first, where)
            if isinstance(node, ast.While):
                inner = inner._replace(certain=where.certain)
            self._expressions([node.test], where, Spot(inner.block, None))
            if not inner.block.condition.endswith("TYPE_CHECKING"):
                bodies.append((node.body, inner))
            rest = node.orelse
        if rest:
            bodies.append((rest, self._branch("", first, where)))
        for body, inner in reversed(bodies):
            self._enter(body, inner)

    def _match(self, node: ast.Match, where: Where) -> None:
        self._expressions([node.subject], where, Spot(where.block, None))
        bodies = []
        for case in node.cases:
            inner = self._branch(
                f"{self.code(node.subject)} == {self.code(case.pattern)}", node, where
            )
            spot = Spot(inner.block, None)
            values = [
                each.value for each in ast.walk(case.pattern) if isinstance(each, ast.MatchValue)
            ]
            self.tests += [(Found(node.subject, where, spot), "==", value) for value in values]
            self._expressions([*values, *filter(None, [case.guard])], where, spot)
            bodies.append((case.body, inner))
        for body, inner in reversed(bodies):
            self._enter(body, inner)

    def _define(self, node: Function | ast.ClassDef, where: Where) -> None:
        scope, block = Scope(self.path, where.scope, node), Block((*where.block.scope, node.name))
        self._set(node.name, scope, where.scope)
        spot = Spot(block, Step(node.name, "def", ""))
        self._expressions(node.decorator_list, where, spot)
        if isinstance(node, ast.ClassDef):
            self.classes.append(scope)
            bases = [ast.copy_location(ast.Call(base, [], []), base) for base in node.bases]
            self._expressions(bases, where, spot)
            self._enter(node.body, where._replace(scope=scope, block=block))
            return
        self.functions.append(block)
        given = node.args
        names = [each.arg for each in given.posonlyargs + given.args]
        first = -1 if names[:1] in (["self"], ["cls"]) else 0
        defaults = [None] * (len(names) - len(given.defaults)) + [*given.defaults]
        parameters = [
            *map(Parameter, names, range(first, len(names)), defaults),
            *(
                Parameter(a.arg, None, b)
                for a, b in zip(given.kwonlyargs, given.kw_defaults, strict=True)
            ),
        ]
        if given.vararg:
            parameters.append(Parameter(given.vararg.arg, len(names) + first, None, True))
        if given.kwarg:
            parameters.append(Parameter(given.kwarg.arg, None, None))
        for parameter in parameters:
            self._set(parameter.name, parameter, scope)
            if parameter.default:
                step = Step(parameter.name, "=", self.code(parameter.default))
                self._expressions([parameter.default], where, Spot(block, step))
        self._enter(node.body, Where(scope, block, False, where.guarded))

    def _import(self, node: ast.Import | ast.ImportFrom, where: Where) -> None:
        module, level = getattr(node, "module", None), getattr(node, "level", 0)
        for alias in node.names:
            whole = Imported(f"{module}.{alias.name}" if module else alias.name, level)
            self.imports.append((whole, node.lineno, where.certain))
            if alias.name == "*":
                self.stars.append(Imported(module or "", level))
            elif alias.asname or isinstance(node, ast.ImportFrom):
                self._set(alias.asname or alias.name, whole, where.scope)
            else:
                package = alias.name.partition(".")[0]
                self._set(package, Imported(package, 0), where.scope)

    def _expressions(self, nodes: Iterable[ast.expr], where: Where, spot: Spot) -> None:
        waiting = [Found(node, where, spot) for node in nodes][::-1]
        while waiting:
            found = waiting.pop()
            node, labels = found.node, found.labels
            if type(node) is ast.Constant:
                if type(node.value) is str:
                    self.texts.append(found)
            elif isinstance(node, ast.Name | ast.Attribute):
                root: ast.expr = node
                while type(root) is ast.Attribute:
                    root = root.value
                if type(root) is not ast.Name:
                    waiting.append(Found(root, where, spot, labels))
                elif type(node.ctx) is ast.Load:
                    self.names.append((found, root.id))
                    if spot.step is None and _is_condition(found.holder):
                        self.tests.append((found, "if", None))
            else:
                for part, more in reversed(self._parts(found)):
                    waiting.append(Found(part, where, spot, more + labels[:MAX_LABELS], node))

    def _parts(self, found: Found[ast.expr]) -> list[tuple[ast.expr, tuple[str, ...]]]:
        """Note an expression, and give those within it, each with the label that it has there."""
        node, scope = found.node, found.where.scope
        match node:
            case ast.Call(function, args, keywords):
                self.calls.append(Found(node, found.where, found.spot))
                self.texts.append(found)
                named = [(each.value, (each.arg or "",)) for each in keywords]
                return [*((each, ()) for each in (function, *args)), *named]
            case ast.BinOp(left, operator, right):
                if isinstance(operator, ast.Add | ast.Mod | ast.Div):
                    self.texts.append(found)
                return [(left, ()), (right, ())]
            case ast.Compare(left, operators, others):
                for one, sign, other in zip([left, *others], operators, others, strict=False):
                    self.tests.append((found._replace(node=one), _OPERATORS[type(sign)], other))
            case ast.Subscript(value, index, ast.Load()):
                self.tests.append((found._replace(node=value), "[]", index))
            case ast.JoinedStr(values):
                self.texts.append(found)
                return [(each.value, ()) for each in values if isinstance(each, ast.FormattedValue)]
            case ast.Dict(keys, values):
                parts: list[tuple[ast.expr, tuple[str, ...]]] = []
                for key, value in zip(keys, values, strict=True):
                    parts += [(key, (self.code(value),))] if key else []
                    parts.append((value, (self.code(key),) if key else ()))
                return parts
            case ast.NamedExpr(target, value):
                self._bind(target, value, scope)
            case ast.Lambda(parameters, body):
                for each in parameters.args:
                    self._set(each.arg, Assigned(None, scope), scope)
                return [(each, ()) for each in (*parameters.defaults, body)]
        parts = []
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                parts.append((child, ()))
            elif isinstance(child, ast.comprehension):
                self._bind(child.target, child.iter, scope, (EACH,))
                parts += [(each, ()) for each in (child.iter, *child.ifs)]
        return parts


def _is_condition(holder: ast.expr | None) -> bool:
    return holder is None or isinstance(holder, ast.BoolOp | ast.UnaryOp)


def with_plain_comments(content: bytes) -> bytes:
    """Python 3.11 imports a module whose comments are not UTF-8, and a page's Python does not."""
    mended = content.decode(errors="replace").encode()
    with suppress(SyntaxError):  # it names an encoding that does not exist
        if tokenize.detect_encoding(io.BytesIO(mended).readline)[0].startswith("utf-8"):
            return mended
    return content


def _parse(path: Path) -> tuple[ast.Module, list[bytes]]:
    """The tree, and the lines in UTF-8, which is what its columns count."""
    if path.stat().st_size > MAX_SOURCE_BYTES:
        raise UsageError(f"{path} is larger than {MAX_SOURCE_BYTES // 2**20} MB")
    source = path.read_bytes()
    try:
        with warnings.catch_warnings(action="ignore"):  # such as for "\d" in the game's strings
            tree = ast.parse(source, path)
        return tree, decode_source(with_plain_comments(source)).encode().split(b"\n")
    except SyntaxError as error:
        place = f"{path}:{error.lineno}" if error.lineno else path
        problem = error.msg
    except (ValueError, RecursionError, MemoryError) as error:
        place, problem = path, str(error)
    if "null bytes" in problem or "decode" in problem or "encoding" in problem:
        problem += "; save the file as UTF-8"
    raise UsageError(f"{place} is not valid Python: {problem}")
