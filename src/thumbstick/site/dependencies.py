"""How a page gets each package that a game imports, and which of them it cannot have."""

import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from importlib import metadata
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from thumbstick.errors import UsageError
from thumbstick.site import libraries, wheels
from thumbstick.site.lacks import LACKS, can_be_imported, lack_of
from thumbstick.site.pyodide_folder import missing_files, shipped_packages
from thumbstick.site.pyodide_pin import PYODIDE_VERSION
from thumbstick.source import Import, Program

MAX_BYTES = 100 * 2**20
_IN_EVERY_PAGE = {
    *libraries.OURS,
    *("js", "pyodide", "pyodide_js", "pygbag", "__main__"),
    *sys.stdlib_module_names,
}
_COMPILED = (".so", ".pyd", ".dll", ".dylib")
_NOT_INSTALLED = "is not installed here, and Pyodide does not have it"
# What a requirement's marker sees in a page.
_ENVIRONMENT = {
    "os_name": "posix",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "platform_python_implementation": "CPython",
    "implementation_name": "cpython",
    "python_version": wheels.PYTHON.rpartition(".")[0],
    "python_full_version": wheels.PYTHON,
}


@dataclass
class Dependencies:
    """What a site needs besides the game's own files and ours."""

    packages: list[str] = field(default_factory=list)  # that the page loads from Pyodide
    installed: list[str] = field(default_factory=list)  # pure Python, copied from this computer
    files: dict[str, Path] = field(default_factory=dict)  # of those, by packed name
    unused: list[str] = field(default_factory=list)  # that a page cannot have, and does not need
    wheels: list[Path] = field(default_factory=list)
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
        name = each.package if can_be_imported(each.name) else lack_of(each.name) or ""
        if problem := finder.add(name):
            # The game may fetch a package that is not installed by itself, with micropip.
            is_installed = problem != _NOT_INSTALLED
            if is_installed and _is_idle(each, program):
                finder.found.unused.append(name)
            else:
                told = errors if each.certain and is_installed else warnings
                told.setdefault(name, f"{each.place}: {name} {problem}")
    if errors:
        raise UsageError("\n".join(errors.values()))
    found, unused = finder.found, libraries.unused_data(program)
    found.files = {name: path for name, path in found.files.items() if not name.startswith(unused)}
    if sum(path.stat().st_size for path in (*found.files.values(), *found.wheels)) > MAX_BYTES:
        names = ", ".join([*found.installed, *(wheel.name for wheel in found.wheels)])
        raise UsageError(f"the packages to pack hold more than {MAX_BYTES // 2**20} MB: {names}")
    found.packages, found.unused = sorted(set(found.packages)), sorted(set(found.unused))
    found.warnings += warnings.values()
    return found


def _is_idle(line: Import, program: Program) -> bool:
    """An editor often adds a line such as `from cv2 import circle` by itself."""
    used = {each.name.partition(".")[0] for each in program.names}
    used |= {each.package for each in program.imports if each.name.endswith("*")}
    used |= {each.package for each in _imported_by_pygame(program)} | {"pygame", "thumbstick"}
    return program.is_pygame and line.package not in used


def _imported_by_pygame(program: Program) -> Iterator[Import]:
    """What the game itself may never mention: numpy for pygame's arrays, and Pygame Zero."""
    for each in program.imports:
        if each.is_within("thumbstick.backends.pygame"):
            yield each._replace(name="pygame")
    if program.is_pygame_zero:
        for name in ("pygame", "pgzero", "pgzrun", "numpy"):
            yield Import(name, program.modules[0].name, certain=True)
    uses = [(each.name, each.place) for each in program.names]
    for name, place in uses + [(each.name, each.place) for each in program.imports]:
        if name.startswith(("pygame.surfarray", "pygame.sndarray")):
            yield Import("numpy", place, certain=False)


class _Finder:
    """Collects packages, each with those that its metadata says it requires."""

    def __init__(self, pyodide: Path | None) -> None:
        self.found = Dependencies()
        self._pyodide = pyodide
        self._problems: dict[str, str | None] = {}

    def add(self, package: str) -> str | None:
        """Take a package by its imported name, or say why a page cannot have it."""
        if not can_be_imported(package):
            return LACKS[package]
        if package not in self._problems and package not in _IN_EVERY_PAGE:
            self._problems[package] = None  # two packages may require each other
            self._problems[package] = self._add(package)
        return self._problems.get(package)

    def _add(self, package: str) -> str | None:
        if not (shipped := shipped_packages().get(package)):
            return self._add_installed(package)
        missing = missing_files(self._pyodide, shipped) if self._pyodide else []
        if not missing:
            self.found.packages.append(shipped)
        elif package == "pygame" or self._add_installed(package):
            return (
                f"needs {missing[0]}, which {self._pyodide} lacks; leave out --pyodide,"
                f" or give it the full release of Pyodide {PYODIDE_VERSION}"
            )
        return None

    def _add_installed(self, package: str) -> str | None:
        if not (files := dict(libraries.package_files(package))):
            return _NOT_INSTALLED
        owners = self._owners.get(package, [])
        if any(path.suffix in _COMPILED for path in files.values()):
            return self._add_wheel(owners[0]) if owners else "is compiled, and pip does not know it"
        for owner in owners:
            # The package's other parts are among its requirements, as pgzrun is for pgzero.
            if problem := self._add_required([owner, *(metadata.requires(owner) or ())]):
                return problem
            files.update(libraries.metadata_files(owner))
        self.found.installed.append(package)
        self.found.files.update(files)
        return None

    def _add_wheel(self, owner: str) -> str | None:
        installed = metadata.version(owner)
        try:
            wheel = wheels.fetch(owner, installed)
        except wheels.NoWheel as problem:
            return f"is a compiled package, and {problem}"
        if wheel in self.found.wheels:
            return None
        if str(version := parse_wheel_filename(wheel.name)[1]) != installed:
            self.found.warnings.append(
                f"the page gets {owner} {version}, since {installed} has no WebAssembly wheel;"
                f" try the game with that: pip install {owner}=={version}"
            )
        self.found.wheels.append(wheel)
        with zipfile.ZipFile(wheel) as archive:
            about = next(p for p in zipfile.Path(archive).iterdir() if p.suffix == ".dist-info")
            return self._add_required(metadata.PathDistribution(about).requires or ())

    def _add_required(self, requirements: Iterable[str]) -> str | None:
        for name in _in_a_page(requirements):
            for package in self._imported_names(name):
                if (problem := self.add(package)) and problem != _NOT_INSTALLED:
                    return f"requires {package}, which {problem}"
        return None

    def _imported_names(self, owner: str) -> list[str]:
        shipped = [name for name, package in shipped_packages().items() if package == owner]
        installed = (name for name, owners in self._owners.items() if owner in owners)
        return shipped or [name for name in installed if name.isidentifier()]

    @cached_property
    def _owners(self) -> dict[str, list[str]]:
        """The names that pip knows each installed package by."""
        found = metadata.packages_distributions().items()
        return {package: [*map(canonicalize_name, owners)] for package, owners in found}


def _in_a_page(requirements: Iterable[str]) -> Iterator[str]:
    """The names of those that are not for an extra, another system or an older Python."""
    for line in requirements:
        with suppress(InvalidRequirement):  # pip too once let these pass
            wanted = Requirement(line)
            if not wanted.marker or wanted.marker.evaluate(_ENVIRONMENT):
                name = canonicalize_name(wanted.name)
                yield "pygame-ce" if name == "pygame" else name
