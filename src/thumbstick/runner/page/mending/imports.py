"""Modules that the author's Python has and a page's lacks, or the other way round."""

import linecache
import sys
from collections.abc import Callable, Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NoReturn

import thumbstick
from thumbstick.runner.page import TOP, UNUSED_PACKAGES

_GAME = str(TOP)
_STAND_INS = ("dbm", "tkinter", "winsound")
# A page has nearly all of Python's own C modules built in, and that would hide a game's file of the
# same name. Those that are taken away here hide it on Windows too.
_BUILT_IN_ONLY_HERE = set(sys.builtin_module_names) - {
    *("array", "atexit", "binascii", "builtins", "cmath", "errno", "gc", "itertools", "marshal"),
    *("math", "mmap", "sys", "time", "zlib"),
}
# An editor often adds a line such as `from turtle import width` by itself, and it does no harm.
_LACKING = {
    *("tkinter", "turtle", "turtledemo", "curses", "msvcrt", "idlelib", "pydoc_data", "test"),
    *("ensurepip", "venv", "pip", "setuptools", "pkg_resources", "nt", "_winapi", "readline"),
    *("pygame.docs", "pygame.examples", "pygame.tests", "pygame.threads"),
    # Python has dropped these since 3.11.
    *("aifc", "asynchat", "asyncore", "audioop", "cgi", "cgitb", "chunk", "crypt", "distutils"),
    *("imghdr", "imp", "lib2to3", "mailcap", "msilib", "nis", "nntplib", "ossaudiodev", "pipes"),
    *("smtpd", "sndhdr", "spwd", "sunau", "telnetlib", "uu", "xdrlib"),
}
# These have a file in a page, but it cannot be imported.
_FAILING = ("asyncio.windows_events", "asyncio.windows_utils", "pygame.midi")

_mends: dict[str, Callable[[Any], None]] = {}


def install() -> None:
    sys.meta_path.insert(0, _Before())
    sys.meta_path.append(_After())
    for file in Path(_GAME).rglob("*.py"):
        if file.stem in _BUILT_IN_ONLY_HERE:
            sys.modules.pop(file.stem, None)


def after_import(name: str, mend: Callable[[Any], None]) -> None:
    """Change a module when it has been imported, so that games without it need not load it."""
    if name in sys.modules:
        mend(sys.modules[name])
    else:
        _mends[name] = mend


def lacking(name: str) -> Any:
    """What may be imported, and be a base class, but raises an error when it is called."""
    if name.endswith("__"):
        raise AttributeError(name)
    return _Lacking(name, (), {})


class _Lacking(type):
    def __getattr__(cls, name: str) -> Any:
        return lacking(f"{cls.__name__}.{name}")

    def __call__(cls, *arguments: object, **options: object) -> NoReturn:
        name = cls.__mro__[-2].__name__
        raise ModuleNotFoundError(f"a page has no {name}")


class _Before:
    """Is asked for a module before Python's own finders are."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name in _mends and (spec := PathFinder.find_spec(name, path)):
            spec.loader = _Mending(spec.loader, _mends[name])
            return spec
        if name in _FAILING and _is_idly_imported():
            return ModuleSpec(name, _Empty())
        return _games_own(name) if name in _BUILT_IN_ONLY_HERE else None


def _games_own(name: str) -> ModuleSpec | None:
    folders = [each for each in sys.path if isinstance(each, str) and each.startswith(_GAME)]
    spec = PathFinder.find_spec(name, folders)
    return spec if spec and spec.origin else None  # a mere folder is no module


class _After:
    """Is asked for a module that nothing else has found."""

    def __init__(self) -> None:
        listed = Path(thumbstick.__file__).parents[1] / UNUSED_PACKAGES
        self._unused = listed.read_text(encoding="utf-8").split()

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name in _STAND_INS:
            return spec_from_file_location(name, Path(__file__).parent / f"stand_ins/{name}.py")
        is_lacking = any(f"{name}.".startswith(f"{package}.") for package in _LACKING)
        is_unused = name.partition(".")[0] in self._unused
        if (is_lacking and _is_idly_imported()) or (is_unused and _games_line()):
            return ModuleSpec(name, _Empty(), is_package=True)
        return None


def _is_idly_imported() -> bool:
    """Whether the game asks, and not under a `try` or an `if`, where it may have another way."""
    return _games_line().startswith(("from", "import"))


def _games_line() -> str:
    """The line that is importing a module, or nothing if that is a library's."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename.startswith(("<frozen", __file__)):
        frame = frame.f_back
    if frame is None or not frame.f_code.co_filename.startswith(_GAME):
        return ""
    return linecache.getline(frame.f_code.co_filename, frame.f_lineno)


class _Empty(Loader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = lambda name: lacking(f"{module.__name__}.{name}")


class _Mending(Loader):
    def __init__(self, loader: Any, mend: Callable[[Any], None]) -> None:
        self._loader, self._mend = loader, mend

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        self._mend(module)
