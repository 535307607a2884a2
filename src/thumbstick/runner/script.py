"""Runs a game's script as `python` would, on a desktop and in a page."""

import builtins
import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType, TracebackType
from typing import Any

from thumbstick.backends.common.in_page import IN_PAGE


def run(path: Path, argv: list[str], pygame_zero: bool) -> None:
    """Raises what the game raises. A `pygame_zero` script is one that `pgzrun` has to start."""
    namespace = become_main(path, argv)
    zero = import_module("pgzrun") if pygame_zero else None
    exec(compiled(path), namespace)
    if zero:
        zero.go()


def become_main(path: Path, argv: list[str]) -> dict[str, Any]:
    """Make Python's own records say that it was started with this script. Returns its globals."""
    # A browser's console knows the page's own `__main__`.
    main = sys.modules["__main__"] if IN_PAGE else ModuleType("__main__")
    file, folder = str(path.absolute()), path.resolve().parent
    loader = SourceFileLoader("__main__", file)
    vars(main).update(__file__=file, __loader__=loader, __cached__=None, __builtins__=builtins)
    sys.modules["__main__"] = main
    sys.argv[:] = argv
    sys.path[: 0 if sys.flags.safe_path or IN_PAGE else 1] = [str(folder)]
    _forget_namesakes(folder)
    return vars(main)


def compiled(path: Path, flags: int = 0) -> CodeType:
    return compile(path.read_bytes(), str(path.absolute()), "exec", flags, dont_inherit=True)  # type: ignore[no-any-return]


def from_the_game(traceback: TracebackType | None) -> TracebackType | None:
    """A traceback without the lines at its top that are ours."""
    while traceback and traceback.tb_frame.f_globals.get("__name__", "").startswith("thumbstick."):
        traceback = traceback.tb_next
    return traceback


def _forget_namesakes(folder: Path) -> None:
    """The game's own queue.py or token.py must win over the library's, which we have loaded."""
    names = {path.stem for path in folder.glob("*.py")}
    names |= {path.parent.name for path in folder.glob("*/__init__.py")}
    for name in names & sys.modules.keys() - {"__main__", "pygame", "thumbstick"}:
        spec = getattr(sys.modules[name], "__spec__", None)
        if spec and spec.origin not in ("built-in", "frozen"):
            for each in [each for each in sys.modules if f"{each}.".startswith(f"{name}.")]:
                del sys.modules[each]
