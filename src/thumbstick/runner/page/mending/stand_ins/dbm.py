"""The files behind `shelve`, in the two formats that Python writes on Windows.

Up to Python 3.12 those are a .dat and a .dir file. Since then, and for a new shelf, it is SQLite.
"""

import ast
import os
import sqlite3
from collections import UserDict
from contextlib import closing
from pathlib import Path
from typing import Any, Self

error = (OSError, sqlite3.Error)


def open(file: Any, flag: str = "r", mode: int = 0o666) -> "_Database":
    return _Database(os.fsdecode(file), flag)


class _Database(UserDict[Any, bytes]):
    """Each change is written at once, since a page may be closed at any time."""

    def __init__(self, name: str, flag: str) -> None:
        super().__init__()
        name = str(Path(name).absolute())
        self._file, self._index, self._values = (Path(name + end) for end in ("", ".dir", ".dat"))
        self._is_read_only = flag == "r"
        exists = self._index.exists() or self._file.exists()
        if exists and flag != "n":
            self.data = self._read()
        elif flag in ("c", "n"):
            self._write()
        else:
            raise FileNotFoundError(f"there is no shelf {name!r}; open it with the flag 'c'")

    def __contains__(self, key: object) -> bool:
        return _bytes(key) in self.data

    def __getitem__(self, key: str | bytes) -> bytes:
        return self.data[_bytes(key)]

    def __setitem__(self, key: str | bytes, value: str | bytes) -> None:
        self.data[_bytes(key)] = _bytes(value)
        self._write()

    def __delitem__(self, key: str | bytes) -> None:
        del self.data[_bytes(key)]
        self._write()

    def __enter__(self) -> Self:
        return self

    def close(self, *exception: object) -> None:
        pass

    __exit__ = sync = close

    def _read(self) -> dict[bytes, bytes]:
        if not self._index.exists():
            with closing(sqlite3.connect(self._file)) as database:
                return dict(database.execute("SELECT key, value FROM Dict"))
        values = self._values.read_bytes()
        places = map(ast.literal_eval, self._index.read_text("latin-1").strip().splitlines())
        return {key.encode("latin-1"): values[at : at + size] for key, (at, size) in places}

    def _write(self) -> None:
        if self._is_read_only:
            raise OSError("the shelf was opened only for reading")
        if not self._index.exists():
            with closing(sqlite3.connect(self._file)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS Dict (key BLOB UNIQUE, value BLOB)")
                database.execute("DELETE FROM Dict")
                database.executemany("INSERT INTO Dict VALUES (?, ?)", self.data.items())
            return
        lines, at = [], 0
        for key, value in self.data.items():
            lines.append(f"{key.decode('latin-1')!a}, {(at, len(value))}\n")
            at += len(value)
        self._values.write_bytes(b"".join(self.data.values()))
        self._index.write_text("".join(lines))


def _bytes(text: Any) -> Any:
    return text.encode() if isinstance(text, str) else text
