"""Follows a script's imports to the modules that are the game's own."""

import ast
import glob
import os
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path

from thumbstick.errors import UsageError
from thumbstick.source.facts import ANY, Import, Symbol
from thumbstick.source.index import last_name
from thumbstick.source.options import members
from thumbstick.source.scopes import Found, Imported
from thumbstick.source.values import Resolver
from thumbstick.source.walk import Walk

MAX_MODULES = 2_000
_ADDS_A_FOLDER = ("sys.path.append", "sys.path.insert", "site.addsitedir")
_IMPORTS = ("importlib.import_module", "__import__", "runpy.run_module")
_RUNS_A_FILE = ("exec", "runpy.run_path", "importlib.util.spec_from_file_location")
_LAST_NAMES = {name.rpartition(".")[2] for name in _ADDS_A_FOLDER + _IMPORTS + _RUNS_A_FILE}


class Modules:
    """The `walks` of a game's own modules, with the script first, and a `resolver` over them."""

    def __init__(self, script: Path, also: Iterable[Path] = ()) -> None:
        self._script, self._root = script, _whole(script.parent)
        self._search = [self._root]
        self._found: dict[tuple[Path, str], Path | None] = {}
        self._walks: dict[Path, Walk | None] = {}
        self._computed: dict[Walk, set[tuple[Imported, int, bool]]] = {}
        self._run = dict.fromkeys(map(_whole, also))
        self.unreadable: list[str] = []
        # A module may add a folder or name a module, and then more can be found.
        while True:
            self._follow()
            self.resolver = Resolver(self.walks, self._start)
            if not self._learn():
                break

    @property
    def files(self) -> dict[str, Path]:
        """Each module by its name, also those that this Python cannot parse."""
        paths = [walk.path for walk in self.walks]
        paths += [path for path, walk in self._walks.items() if not walk]
        return {self._name(path): path for path in paths}

    def _name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self._root)).as_posix()

    @property
    def folders(self) -> list[Path]:
        found = (start.parent for start in self._found.values() if start)
        return [folder for folder in dict.fromkeys(found) if folder != self._root]

    def _follow(self) -> None:
        self._found.clear()
        self.walks: list[Walk] = []
        self.imports: list[Import] = []
        waiting = deque([(self._root / self._script.name, True), *((p, False) for p in self._run)])
        seen = set()
        while waiting:
            path, certain = waiting.popleft()
            if path in seen:
                continue
            seen.add(path)
            if len(seen) > MAX_MODULES:
                raise UsageError(
                    f"{self._script} imports more than {MAX_MODULES:,} modules of its own"
                )
            if not (walk := self._walk(path)):
                continue
            self.walks.append(walk)
            for name, line, always in [*walk.imports, *sorted(self._computed.get(walk, ()))]:
                sure = certain and always
                if start := self._start(walk, name):
                    files = [(file, sure) for file in _files(start, name)]
                    # The certain go first, so that none is taken for one that may not run.
                    (waiting.extendleft if sure else waiting.extend)(files)
                elif not name.level and ANY not in name.name:
                    self.imports.append(Import(name.name, f"{walk.name}:{line}", sure))

    def _walk(self, path: Path) -> Walk | None:
        if path not in self._walks:
            name = self._name(path)
            try:
                self._walks[path] = Walk(self._script.parent / name, name)
            except UsageError as error:
                if not self._walks:
                    raise
                self._walks[path] = None
                self.unreadable.append(str(error))
        return self._walks[path]

    def _start(self, importer: Walk, name: Imported) -> Path | None:
        """The game's own module or package that an import starts at, with no suffix."""
        if name.level:
            return next(iter(importer.path.parents[name.level - 1 : name.level]), None)
        key = (importer.path.parent, name.name.partition(".")[0])
        if key not in self._found:
            self._found[key] = self._look_for(*key)
        return self._found[key]

    def _look_for(self, beside: Path, package: str) -> Path | None:
        if package in sys.builtin_module_names or ANY in package:
            return None
        is_standard = package in sys.stdlib_module_names
        starts = [folder / package for folder in self._search[: 1 if is_standard else None]]
        if own := next(filter(_is_module, starts), None):
            return own
        # A folder called "code" or "test" is no package while the library has that name.
        if is_standard:
            return None
        if installed := _installed(package):
            # The game itself may be installed where it lies, as by `pip install -e`.
            is_a_library = package == "thumbstick" or any(
                p.endswith("-packages") for p in installed.parts
            )
            is_around = installed.name == package and self._root.is_relative_to(installed)
            return installed if is_around and not is_a_library else None
        if own := next(filter(_holds_modules, starts), None):
            return own
        # An editor or `python -m` may put other folders on the path, such as the one above src.
        above = [
            each for each in self._root.parents[:2] if self._root.is_relative_to(each / package)
        ]
        more = [folder / package for folder in (beside, *above, *sorted(self._root.glob("[!.]*/")))]
        return next(filter(_is_module, more), None) or next(filter(_holds_modules, more), None)

    def _learn(self) -> bool:
        """Take in the folders and modules that calls name. True if any was new."""
        before = self._count()
        starred = {star.name.rpartition(".")[2] for walk in self.walks for star in walk.stars}
        for walk in self.walks:
            is_starred = walk.path.stem == "__init__" and walk.path.parent.name in starred
            if is_starred and "__all__" in walk.scope.variables:
                # `from package import *` imports the modules that its `__all__` lists.
                listed = members(self.resolver.variable("__all__", walk.scope))
                names = [Imported(each if isinstance(each, str) else ANY, 1) for each in listed]
                self._computed.setdefault(walk, set()).update((name, 1, False) for name in names)
            for found in walk.calls:
                if found.node.args and last_name(found.node.func) in _LAST_NAMES:
                    self._learn_from(found, walk)
        return self._count() != before

    def _count(self) -> int:
        return len(self._search) + len(self._run) + sum(map(len, self._computed.values()))

    def _learn_from(self, found: Found[ast.Call], walk: Walk) -> None:
        call, scope = found.node, found.where.scope
        name = next(iter(self.resolver.called(call.func, scope)), "")
        if name in _IMPORTS:
            for each in self.resolver.value(call.args[0], scope):
                if isinstance(each, str):
                    module = Imported(each.lstrip("."), len(each) - len(each.lstrip(".")))
                    self._computed.setdefault(walk, set()).add(
                        (module, call.lineno, found.where.certain)
                    )
        elif name in _ADDS_A_FOLDER + _RUNS_A_FILE:
            for each in self.resolver.value(call.args[0 if name == "exec" else -1], scope):
                text = each.file if isinstance(each, Symbol) else each
                if isinstance(text, str) and ANY not in text and len(text) < 250:
                    self._add(_whole(self._root / text.replace("\\", "/")))

    def _add(self, path: Path) -> None:
        if path.anchor != self._root.anchor:
            return  # no name leads from the script's folder to another drive
        if path.suffix == ".py" and path.is_file():
            self._run[path] = None
        elif path.is_dir() and path not in self._search and "site-packages" not in path.parts:
            self._search.append(path)


def _whole(path: Path) -> Path:
    """The absolute path with no "..", but with its links, which are for the caller to judge."""
    return Path(os.path.normpath(path.absolute()))


def _is_module(start: Path) -> bool:
    return (start / "__init__.py").is_file() or start.with_name(f"{start.name}.py").is_file()


def _holds_modules(start: Path) -> bool:
    return start.is_dir() and any(start.rglob("*.py"))


def _installed(package: str) -> Path | None:
    """The folder that this Python would import a top-level name from. Nothing is imported."""
    if package in sys.modules:
        return Path(getattr(sys.modules[package], "__file__", None) or "").parent
    spec = find_spec(package) if package else None
    return Path(spec.origin).parent if spec and spec.origin else None


def _files(start: Path, name: Imported) -> Iterator[Path]:
    """The files that an import would run. A name with an unknown part may be any that fits."""
    parts = name.name.split(".")
    for part in ["", *(parts if name.level else parts[1:])]:
        if ANY in part:
            pattern = glob.escape(part).replace(ANY, "*")
            yield from sorted([*start.glob(f"{pattern}.py"), *start.glob(f"{pattern}/__init__.py")])
            return
        start /= part
        if (package := start / "__init__.py").is_file():
            yield package
        elif (part or not name.level) and (module := start.with_name(f"{start.name}.py")).is_file():
            yield module
            return
