"""Keeps the bytecode of every module in /cache, which the page has again at the next visit.

Python imports a module of this name as it starts, so this also serves Pyodide's own imports.
Compiling is most of a page's start, and zipimport does it twice for each module.
"""

# What is imported here is not kept, so it is only what Python has built in.
# ruff: noqa: PTH123
import marshal
import zipimport
from importlib.machinery import SourceFileLoader
from importlib.util import source_hash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_compile_zipped, _compile_file = vars(zipimport)["_compile_source"], SourceFileLoader.source_to_code


def _kept(path: str, source: bytes, compile: "Callable[[], object]") -> "Any":
    """The hash covers Python's version too, so a kept file that begins with it is right."""
    name, stamp = "/cache/" + source_hash(path.encode()).hex(), source_hash(source)
    try:
        with open(name, "rb") as old:
            if old.read(len(stamp)) == stamp:
                return marshal.loads(old.read())
    except FileNotFoundError:
        pass
    code: Any = compile()
    with open(name, "wb") as new:
        new.write(stamp + marshal.dumps(code))
    return code


def _zipped(path: str, source: bytes) -> object:
    return _kept(path, source, lambda: _compile_zipped(path, source))


def _file(loader: "Any", source: "Any", path: "Any", **options: "Any") -> object:
    if options or not isinstance(source, bytes):
        return _compile_file(loader, source, path, **options)
    return _kept(str(path), source, lambda: _compile_file(loader, source, path))


vars(zipimport)["_compile_source"] = _zipped
setattr(SourceFileLoader, "source_to_code", _file)  # noqa: B010
