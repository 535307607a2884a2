"""A replay's container: gzipped JSON Lines, streamed both ways."""

import json
import logging
import re
import zlib
from collections.abc import Generator, Iterator
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

from thumbstick.document.limits import MAX_BYTES, TOO_BIG, TOO_DEEP
from thumbstick.errors import ReplayError, UsageError

log = logging.getLogger("thumbstick")
dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
# The default level, 9, takes three times as long in a busy game, and saves only 2% of the size.
_COMPRESSION = 7


def checked_path(path: object) -> Path:
    if not isinstance(path, str | PathLike):
        raise UsageError(f"a replay's path is a string or a Path, not {path!r}")
    return Path(path)


class LineWriter:
    """Raises OSError, or ValueError for a line that a reader would refuse."""

    def __init__(self, path: Path) -> None:
        import gzip  # Most games never record, and a page compiles all that is imported.

        self._file = path.open("wb")
        # With no name or time in it, equal runs make equal files.
        self._gzip = gzip.GzipFile("", "wb", _COMPRESSION, self._file, mtime=0)
        self._lines: list[str] = []

    def write(self, value: object) -> None:
        line = dumps(value)
        if len(line) > MAX_BYTES:
            raise ValueError(f"a line {TOO_BIG}")
        self._lines.append(line + "\n")

    def flush(self) -> None:
        """Leave all that was written readable, should the process die."""
        lines, self._lines = self._lines, []
        self._gzip.write("".join(lines).encode())
        self._gzip.flush()

    def close(self) -> None:
        with self._file, self._gzip:
            self.flush()


def search_lines(path: Path, pattern: re.Pattern[bytes]) -> Iterator[bytes]:
    """The lines that match, which is far quicker than decoding them all.

    It ends in silence where the file is damaged, since `read_lines` reports that in its turn.
    """
    import gzip

    with suppress(EOFError, OSError, zlib.error), gzip.open(path) as file:
        while block := file.read1(MAX_BYTES):
            with suppress(EOFError):
                block += file.readline(MAX_BYTES)
            if pattern.search(block):
                yield from filter(pattern.search, block.splitlines())


def read_lines(path: Path) -> Generator[Any, None, None]:
    """Each line's value. A file that was cut ends at the cut, with a warning."""
    import gzip

    number = 1
    try:
        with gzip.open(path) as file:
            while line := file.readline(MAX_BYTES + 2):
                if len(line) > MAX_BYTES + 1:
                    raise ReplayError(f"{path}: line {number} {TOO_BIG}")
                yield json.loads(line)
                number += 1
    except EOFError:
        if number > 1:
            log.warning("%s was cut short, and plays only up to the cut", path)
    except RecursionError:
        raise ReplayError(f"{path}: line {number} {TOO_DEEP}") from None
    except (gzip.BadGzipFile, zlib.error, ValueError) as error:
        fault = f"is damaged at line {number}" if number > 1 else "is not a replay"
        raise ReplayError(f"{path} {fault}: {error}") from None
    except OSError as error:
        raise ReplayError(f"{path} cannot be read: {error.strerror}") from None
