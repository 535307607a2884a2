"""Reads a game's script and the modules of its own that it imports, without running any."""

import ast
import sys
import warnings
from collections import deque
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from thumbstick.errors import UsageError

MAX_MODULES = 2_000
MAX_SOURCE_BYTES = 20 * 2**20
# What is inside one of these may never run.
_BRANCHES = (ast.If, ast.Try, ast.TryStar, ast.Match, ast.FunctionDef, ast.AsyncFunctionDef)


class Module(NamedTuple):
    """One of the game's own Python files. `name` is its path within the game's folder."""

    name: str
    path: Path
    tree: ast.Module

    def place(self, node: ast.stmt | ast.expr) -> str:
        return f"{self.name}:{node.lineno}"


class Import(NamedTuple):
    """An import of something that is not the game's own. `from a import b` has the name "a.b".

    It is `certain` if the game cannot start without it: no `if`, `try` or function holds it.
    """

    name: str
    place: str
    certain: bool

    @property
    def package(self) -> str:
        return self.name.partition(".")[0]

    def is_within(self, module: str) -> bool:
        return f"{self.name}.".startswith(f"{module}.")


class Program(NamedTuple):
    """A game's own modules, with the script first, and all else that they import.

    `unreadable` has an error for each module that this Python cannot parse. That stops nothing,
    since the module may never be imported, and a page runs a newer Python.
    """

    modules: list[Module]
    imports: list[Import]
    unreadable: list[str]

    def uses(self, *modules: str) -> bool:
        return any(each.is_within(module) for each in self.imports for module in modules)

    @property
    def is_pygame(self) -> bool:
        return self.uses("pygame") or self.is_pygame_zero

    @property
    def needs_pgzrun(self) -> bool:
        """Whether the script is one for Pygame Zero that does not start its own loop."""
        return self.is_pygame_zero and not self.uses("pgzrun")

    @property
    def is_pygame_zero(self) -> bool:
        """Such a script may import nothing: it defines `draw`, and is given `screen` or `Actor`."""
        tree = self.modules[0].tree
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        given = {node.id for node in names} - {n.id for n in names if isinstance(n.ctx, ast.Store)}
        draws = any(isinstance(node, ast.FunctionDef) and node.name == "draw" for node in tree.body)
        opens_window = any(
            last_name(node) == "set_mode" for m in self.modules for node in ast.walk(m.tree)
        )
        bare = (
            draws
            and not opens_window
            and bool(given & {"screen", "Actor"})
            and not self.uses("js", "thumbstick")
        )
        return self.uses("pgzrun", "pgzero") or bare


def read_program(script: Path) -> Program:
    """Follow a script's imports. UsageError names a file that is missing or is not Python."""
    if script.suffix.lower() not in (".py", ".pyw") or not script.is_file():
        problem = f"{script} is not a Python file" if script.exists() else f"no file {script}"
        raise UsageError(problem)
    root, program, seen = script.parent, Program([], [], []), set()
    waiting = deque([(script, True)])
    while waiting:
        path, certain = waiting.popleft()
        if path in seen:
            continue
        seen.add(path)
        if len(seen) > MAX_MODULES:
            raise UsageError(f"{script} imports more than {MAX_MODULES:,} modules of its own")
        try:
            module = Module(path.relative_to(root).as_posix(), path, _parse(path))
        except UsageError as error:
            if path == script:
                raise
            program.unreadable.append(str(error))
            continue
        program.modules.append(module)
        for name, level, node, always in _imports(module.tree):
            sure = certain and always
            own = _own_files(root, path, name, level)
            # Those that are certain go first, so that none is taken for one that may never run.
            (waiting.extendleft if sure else waiting.extend)((file, sure) for file in own)
            if not own and not level:
                program.imports.append(Import(name, module.place(node), sure))
    return program


def _parse(path: Path) -> ast.Module:
    if path.stat().st_size > MAX_SOURCE_BYTES:
        raise UsageError(f"{path} is larger than {MAX_SOURCE_BYTES // 2**20} MB")
    try:
        with warnings.catch_warnings(action="ignore"):  # such as for "\d" in the game's strings
            return ast.parse(path.read_bytes(), path)
    except SyntaxError as error:
        place = f"{path}:{error.lineno}" if error.lineno else path
        problem = error.msg
    except (ValueError, RecursionError, MemoryError) as error:
        place, problem = path, str(error)
    if "null bytes" in problem or "decode" in problem:
        problem += "; save the file as UTF-8"
    raise UsageError(f"{place} is not valid Python: {problem}")


def _imports(tree: ast.Module) -> Iterator[tuple[str, int, ast.stmt, bool]]:
    """Each imported name, its leading dots, its statement and whether that always runs."""
    waiting: list[tuple[ast.AST, bool]] = [(tree, True)]
    while waiting:
        node, always = waiting.pop()
        if isinstance(node, ast.Import):
            yield from ((alias.name, 0, node, always) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            prefix = f"{node.module}." if node.module else ""
            yield from ((prefix + alias.name, node.level, node, always) for alias in node.names)
        elif not isinstance(node, ast.expr):
            children = list(ast.iter_child_nodes(node))
            if isinstance(node, ast.If) and last_name(node.test) == "TYPE_CHECKING":
                children = list(node.orelse)
            always &= not isinstance(node, _BRANCHES)
            waiting += [(child, always) for child in reversed(children)]


def last_name(node: ast.AST) -> str:
    """This is "Thread" for both `Thread` and `threading.Thread`, and empty for other code."""
    return getattr(node, "id", "") or getattr(node, "attr", "")


def _own_files(root: Path, importer: Path, name: str, level: int) -> list[Path]:
    """The files of the game's folder that importing `name` would run."""
    parts = name.split(".")
    if level:
        folders = importer.parents[level - 1 : level]
        files = (file for folder in folders for file in _files(folder, parts))
        return [file for file in files if file.is_relative_to(root)]
    if (found := _files(root, parts)) or parts[0] in sys.stdlib_module_names:
        return found
    if _is_installed(parts[0]):
        return []
    # Many games put a folder such as lib on sys.path before they import from it.
    folders = (importer.parent, *sorted(root.glob("[!.]*/")))
    return next(filter(None, (_files(folder, parts) for folder in folders)), [])


def _is_installed(package: str) -> bool:
    """Whether this Python could import a top-level name. Nothing is imported to find out."""
    return package in sys.modules or bool((spec := find_spec(package)) and spec.origin)


def _files(folder: Path, parts: list[str]) -> list[Path]:
    found = []
    for part in parts:
        if (package := folder / part / "__init__.py").is_file():
            found.append(package)
        elif (module := folder / f"{part}.py").is_file():
            return [*found, module]
        folder /= part
    return found
