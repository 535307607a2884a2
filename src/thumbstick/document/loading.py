"""From a file or a dict to a Document."""

import json
import re
import sys
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from thumbstick.binding.wording import show
from thumbstick.document import limits
from thumbstick.document.faults import Faults, syntax_error
from thumbstick.document.model import Document, build
from thumbstick.document.validate import JsonTable, conform
from thumbstick.errors import DocumentError

Source = str | PathLike[str] | Mapping[str, Any] | Document

VERSION = 1
# tomllib needs the square of a dotted key's length in time and memory, so these never reach it.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\."""
_DEEP_KEY = rf"(?m)(?:^|[\[{{,])(?:{_KEY_PART}){{{limits.MAX_DEPTH}}}"


def load(source: Source) -> Document:
    """Read and check a controls document. `source` is a TOML or JSON file's path, or a dict.

    DocumentError lists all that is wrong with it.
    """
    if isinstance(source, Document):
        return source
    if not isinstance(source, Mapping | str | PathLike):
        raise DocumentError(f"a controls document is a file's path or a dict, not {show(source)}")
    faults = Faults("<dict>" if isinstance(source, Mapping) else str(Path(source)))
    try:
        data = source if isinstance(source, Mapping) else _read(_find(Path(source)))
        limits.check_extent(data)
        _check_version(data)
    except OSError as error:
        raise DocumentError(f"{faults.file}: cannot be read: {error.strerror}") from None
    except RecursionError:
        raise DocumentError(f"{faults.file}: {limits.TOO_DEEP}") from None
    except ValueError as error:
        raise DocumentError(f"{faults.file}: {error}") from None
    document = build(conform(data, faults), faults)
    if faults.lines:
        raise DocumentError(*faults.lines)
    return document if isinstance(source, Mapping) else replace(document, path=_place(source))


def _place(source: str | PathLike[str]) -> Path:
    return _find(Path(source)).resolve()


def _find(path: Path) -> Path:
    """Players start a frozen game from any folder, so look among the files packed with it too."""
    packed: str | None = getattr(sys, "_MEIPASS", None)  # PyInstaller sets this
    return packed / path if packed and not path.exists() else path


def _read(path: Path) -> object:
    language = path.suffix[1:].upper()
    if language not in ("TOML", "JSON"):
        raise ValueError("the name of a controls file must end in .toml or .json")
    text = limits.read_text(path)
    if language == "TOML" and re.search(_DEEP_KEY, text):
        raise ValueError(limits.TOO_DEEP)
    try:
        if language == "JSON":
            return json.loads(text, object_pairs_hook=JsonTable)
        import tomllib

        return tomllib.loads(text)
    except ValueError as error:
        raise syntax_error(language, text, error) from None


def _check_version(data: object) -> None:
    """A later version's document is refused whole, since its other faults would mislead."""
    version = data.get("version") if isinstance(data, Mapping) else None
    if isinstance(version, int) and version > VERSION:
        raise ValueError(
            f"version: is {show(version)}, and this Thumbstick reads version {VERSION}; upgrade it"
        )
