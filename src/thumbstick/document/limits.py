"""How much data we agree to read, for documents and settings alike."""

from collections.abc import Mapping
from pathlib import Path

MAX_BYTES = 2**20
MAX_DEPTH = 32
TOO_BIG = "is larger than the limit of 1 MB"
TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH} levels"


def read_text(path: Path) -> str:
    """Raises OSError, or ValueError with words that can follow the file's name."""
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValueError(TOO_BIG)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise ValueError(f"is not UTF-8 text (line {line}); save it as UTF-8") from None


def check_extent(data: object) -> None:
    """Raise ValueError if `data` is too deep, as a cycle is, or more than a file could hold."""
    size = 0
    pending = [(data, 1)]
    while pending:
        value, depth = pending.pop()
        if isinstance(value, str):
            size += len(value)
        elif isinstance(value, list | tuple | Mapping):
            if depth > MAX_DEPTH:
                raise ValueError(TOO_DEEP)
            size += len(value)
            if size <= MAX_BYTES:
                inside = (*value, *value.values()) if isinstance(value, Mapping) else value
                pending.extend((item, depth + 1) for item in inside)
        if size > MAX_BYTES:
            raise ValueError(TOO_BIG)
