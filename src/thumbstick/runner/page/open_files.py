"""The files that a game has left open. On a desktop Python closes them as it exits."""

import gc
import io
import sys
from contextlib import suppress
from typing import Any

# These are whole only once they are closed. A module that the game never imported has none.
_PACKERS = {"shelve": "Shelf", "zipfile": "ZipFile", "gzip": "GzipFile"}
_PACKERS |= {"bz2": "BZ2File", "lzma": "LZMAFile"}
_BUFFERS = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)


def flush() -> None:
    """Write out what the game has written so far. The game can go on."""
    _call("flush", _BUFFERS)
    _call("sync", _classes({"shelve": "Shelf"}))


def close() -> None:
    """Finish each file, from the outside in: text may go into a gzip, and that into a buffer."""
    _call("flush", _BUFFERS)
    _call("close", _classes(_PACKERS))
    _call("flush", _BUFFERS)


def _classes(names: dict[str, str]) -> tuple[type, ...]:
    found = (getattr(sys.modules.get(module), name, None) for module, name in names.items())
    return tuple(each for each in found if isinstance(each, type))


def _call(method: str, classes: tuple[type, ...]) -> None:
    # Unlike isinstance, this runs no code of the objects.
    files: list[Any] = [each for each in gc.get_objects() if issubclass(type(each), classes)]
    for file in files:
        with suppress(Exception):  # it is closed, or only for reading
            getattr(file, method)()
