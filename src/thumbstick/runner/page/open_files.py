"""The files that a game has left open. On a desktop Python closes them as it exits."""

import gc
import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import compress
from typing import Any

# These are whole only once they are closed. A module that the game never imported has none.
_PACKERS = {
    "shelve": "Shelf",
    "zipfile": "ZipFile",
    "gzip": "GzipFile",
    "bz2": "BZ2File",
    "lzma": "LZMAFile",
}
_BUFFERS = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)


def flush() -> None:
    """Write out what the game has written so far. The game can go on."""
    files = _open_files()
    _call("sync", files)  # of a shelf
    _call("flush", files)


def close() -> None:
    """Finish each file, from the outside in: text may go into a gzip, and that into a buffer."""
    files = _open_files()
    _call("flush", files)
    _call("close", (file for file in files if not isinstance(file, _BUFFERS)))
    _call("flush", files)


def _open_files() -> list[Any]:
    """A closing page has little time, so this runs no Python for each object."""
    packers = (getattr(sys.modules.get(module), name, None) for module, name in _PACKERS.items())
    classes = (each for each in (*_BUFFERS, *packers) if isinstance(each, type))
    wanted, objects = set(map(id, _with_subclasses(classes))), gc.get_objects()
    return list(compress(objects, map(wanted.__contains__, map(id, map(type, objects)))))


def _with_subclasses(classes: Iterable[type]) -> Iterator[type]:
    for each in classes:
        yield each
        yield from _with_subclasses(each.__subclasses__())


def _call(method: str, files: Iterable[Any]) -> None:
    for file in files:
        with suppress(Exception):  # it is closed, only for reading, or has no such method
            getattr(file, method)()
