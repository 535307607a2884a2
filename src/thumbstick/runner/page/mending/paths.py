"""Paths forgive letter case and backslashes, as on Windows.

paths.js does that for all that opens a file. What is here only splits and matches a path's text.
"""

import fnmatch
import posixpath
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from os import fspath
from pathlib import Path
from typing import Any

from thumbstick.runner.api.patching import replace
from thumbstick.runner.page.mending import javascript

_glob = Path.glob


def install() -> None:
    javascript.run("paths.js")
    splitting = ("split", "basename", "dirname", "normpath")
    replace(posixpath, **{name: _at_backslashes(getattr(posixpath, name)) for name in splitting})
    replace(posixpath, altsep="\\")  # pathlib asks this
    replace(fnmatch, fnmatch=_matches, filter=_matching)
    Path.glob = _glob_in_any_case  # type: ignore[method-assign, assignment]


def _at_backslashes(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    @wraps(function)
    def split(path: Any) -> Any:
        text = fspath(path)
        return function(text.replace("\\", "/") if isinstance(text, str) else text)

    return split


def _matches(name: Any, pat: Any) -> bool:
    return fnmatch.fnmatchcase(fspath(name).lower(), fspath(pat).lower())


def _matching(names: Iterable[Any], pat: Any) -> list[Any]:
    return [name for name in names if _matches(name, pat)]


def _glob_in_any_case(self: Path, pattern: str, **options: Any) -> Iterator[Path]:
    options["case_sensitive"] = bool(options.get("case_sensitive"))
    return _glob(self, pattern, **options)
