"""How a page gets each package that a game imports, and which of them it cannot have."""

import ast
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import distributions, packages_distributions
from importlib.util import find_spec
from pathlib import Path

from thumbstick.errors import UsageError
from thumbstick.site.pyodide_folder import missing_files, shipped_packages
from thumbstick.site.pyodide_pin import PYODIDE_VERSION
from thumbstick.source.program import Import, Program, last_name

OURS = ("thumbstick", "fastjsonschema", "platformdirs")
IN_EVERY_PAGE = {*OURS, "js", "pyodide", "pyodide_js", "__main__", *sys.stdlib_module_names}
_NO_OPENGL = "needs OpenGL, which a page does not have"
_NO_DESKTOP = "needs a desktop, which a page does not have"
DESKTOP_ONLY = {
    **dict.fromkeys(("OpenGL", "moderngl", "glfw", "pyglet", "arcade"), _NO_OPENGL),
    **dict.fromkeys(("tkinter", "turtle", "curses", "winreg", "winsound", "msvcrt"), _NO_DESKTOP),
}
_NOT_FOR_A_PAGE = tuple(
    f"thumbstick/{name}/" for name in ("cli", "guess", "monitor", "site", "source", "templates")
)
COMPILED = (".so", ".pyd", ".dll", ".dylib")
MAX_BYTES = 100 * 2**20


@dataclass
class Dependencies:
    """What a site needs besides the game's own files."""

    packages: list[str] = field(default_factory=list)  # that the page loads from Pyodide
    installed: list[str] = field(default_factory=list)  # pure Python, copied from this computer
    files: dict[str, Path] = field(default_factory=dict)  # of those and of ours, by packed name
    warnings: list[str] = field(default_factory=list)


def find(program: Program, pyodide: Path | None) -> Dependencies:
    """An import that a page cannot make is an error if it is certain, and otherwise a warning."""
    finder = _Finder(pyodide)
    errors: dict[str, str] = {}
    warnings: dict[str, str] = {}
    on_canvas = program.uses("thumbstick.backends.browser")
    for each in (*program.imports, *_imported_by_pygame(program)):
        if each.package == "pygame" and on_canvas and not each.certain:
            continue  # the game has a pygame version too, for the desktop
        if problem := finder.add(each.package):
            # The game may fetch a package that is not installed by itself, with micropip.
            fatal = each.certain and problem != _Finder.NOT_INSTALLED
            line = f"{each.place}: {each.package} {problem}"
            (errors if fatal else warnings).setdefault(each.package, line)
    if errors:
        raise UsageError("\n".join(errors.values()))
    if sum(path.stat().st_size for path in finder.files.values()) > MAX_BYTES:
        names = ", ".join(finder.installed)
        raise UsageError(f"the packages to pack hold more than {MAX_BYTES // 2**20} MB: {names}")
    packages = sorted(finder.packages)
    return Dependencies(packages, finder.installed, finder.files, list(warnings.values()))


def _imported_by_pygame(program: Program) -> Iterator[Import]:
    """What the game itself may never mention: numpy for pygame's arrays, and Pygame Zero."""
    script = program.modules[0].name
    if program.uses("thumbstick.backends.pygame") and not program.uses("pygame"):
        ours = next(
            each for each in program.imports if each.is_within("thumbstick.backends.pygame")
        )
        yield ours._replace(name="pygame")
    if program.is_pygame_zero:
        yield from (Import(name, script, certain=True) for name in ("pygame", "pgzero", "pgzrun"))
    for module in program.modules:
        for node in ast.walk(module.tree):
            if isinstance(node, ast.expr) and last_name(node) in ("surfarray", "sndarray"):
                yield Import("numpy", module.place(node), certain=False)


class _Finder:
    """Collects packages, each with those that its metadata says it requires."""

    NOT_INSTALLED = "is not installed here, and Pyodide does not have it"

    def __init__(self, pyodide: Path | None) -> None:
        self.packages: set[str] = set()
        self.installed: list[str] = []
        self.files = {
            name: path
            for library in OURS
            for name, path in (*_package_files(library), *_licences(library))
            if not name.startswith(_NOT_FOR_A_PAGE)
        }
        self._pyodide = pyodide
        self._problems: dict[str, str | None] = {}

    def add(self, package: str) -> str | None:
        """Take a package by its imported name, or say why a page cannot have it."""
        if package not in self._problems:
            self._problems[package] = None  # two packages may require each other
            self._problems[package] = DESKTOP_ONLY.get(package) or self._add(package)
        return self._problems[package]

    def _add(self, package: str) -> str | None:
        if package in IN_EVERY_PAGE:
            return None
        if shipped := shipped_packages().get(package):
            if self._pyodide and (missing := missing_files(self._pyodide, shipped)):
                return (
                    f"needs {missing[0]}, which {self._pyodide} lacks; leave out --pyodide,"
                    f" or give it the full release of Pyodide {PYODIDE_VERSION}"
                )
            self.packages.add(shipped)
            return None
        files = dict(_package_files(package))
        if not files:
            return self.NOT_INSTALLED
        if any(path.suffix in COMPILED for path in files.values()):
            return "is a compiled package, and Pyodide does not have it"
        for owner in self._owners.get(package, ()):
            for required in self._required_by(owner):
                if (problem := self.add(required)) and problem != self.NOT_INSTALLED:
                    return f"requires {required}, which {problem}"
            files.update(_metadata(owner))
        self.installed.append(package)
        self.files.update(files)
        return None

    @cached_property
    def _owners(self) -> dict[str, list[str]]:
        """The names that pip knows each installed package by."""
        found = packages_distributions().items()
        return {package: [*map(_plain, owners)] for package, owners in found}

    def _required_by(self, owner: str) -> Iterator[str]:
        """The imported names of what an installed package requires, and of its other parts."""
        lines = [line for each in distributions(name=owner) for line in each.requires or ()]
        # One with a marker is for an extra, another system or an older Python.
        names = {_plain(re.split(r"[^\w.-]", line)[0]) for line in lines if ";" not in line}
        if "pygame" in names:  # which pygame-ce stands in for
            yield "pygame"
        for package, owners in self._owners.items():
            if package.isidentifier() and {owner, *names} & set(owners):
                yield package


def _plain(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _package_files(package: str) -> Iterator[tuple[str, Path]]:
    if not (spec := find_spec(package)):
        return
    if spec.submodule_search_locations is None and spec.origin:
        yield Path(spec.origin).name, Path(spec.origin)
    for folder in map(Path, spec.submodule_search_locations or ()):
        for path in folder.rglob("*"):
            name = path.relative_to(folder)
            if path.is_file() and not any(p.startswith((".", "__pycache__")) for p in name.parts):
                yield f"{package}/{name.as_posix()}", path


def _licences(library: str) -> Iterator[tuple[str, Path]]:
    for _, path in _metadata(library):
        if path.name.startswith("LICENSE"):
            yield f"{library}/{path.name}", path


def _metadata(owner: str) -> Iterator[tuple[str, Path]]:
    """A package's licences, and the file from which it may read its own version."""
    for distribution in distributions(name=owner):
        for file in distribution.files or ():
            wanted = file.name.upper().startswith(("METADATA", "LICEN", "COPYING", "NOTICE"))
            if wanted and file.parts[0].endswith(".dist-info"):
                yield file.as_posix(), Path(str(file.locate()))
