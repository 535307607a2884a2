"""Keeps a guess until one of the files that it came from changes, so that `run` starts quickly."""

import json
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parents[1]


class Reading(NamedTuple):
    """The `text` of a guess, and the kind of script."""

    text: str
    is_pygame_zero: bool
    needs_pgzrun: bool


def recall(script: Path) -> Reading | None:
    with suppress(OSError, ValueError, TypeError):
        files, stamps, reading = json.loads(_file_for(script).read_bytes())
        if stamps == _stamps(script, files):
            return Reading(*reading)
    return None


def remember(script: Path, reading: Reading, sources: Iterable[Path]) -> None:
    """A file that cannot be written, or is cut short, only costs another reading."""
    files = [str(path.absolute()) for path in sources]
    with suppress(OSError):
        path = _file_for(script)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps([files, _stamps(script, files), reading]), encoding="ascii")


def _file_for(script: Path) -> Path:
    name = f"{zlib.crc32(bytes(script.absolute())):08x}.json"
    return user_cache_path("thumbstick", appauthor=False) / "guesses" / name


def _stamps(script: Path, files: list[str]) -> list[str]:
    """A new module beside the script, or a new Thumbstick, may change the guess too."""
    ours = [path for part in ("guess", "source") for path in (_PACKAGE / part).glob("*.py")]
    stats = [(path, path.stat()) for path in (script.absolute(), *map(Path, files), *sorted(ours))]
    stamps = [f"{path} {stat.st_size} {stat.st_mtime_ns}" for path, stat in stats]
    return stamps + sorted(path.name for path in script.parent.glob("*.py"))
