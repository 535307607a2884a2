"""The author's files: finds them as Windows would, and knows which may be published."""

import os
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from thumbstick.errors import UsageError
from thumbstick.files import plain_name
from thumbstick.site import kinds
from thumbstick.site.identity import ID_FILE
from thumbstick.site.ignoring import Ignoring
from thumbstick.source import ANY

MOST_WALKED = 50_000  # files; a script may lie at the top of a whole disk
EXCLUDED = "excluded"
_MAX_WILDCARDS = 8
_WILDCARD = re.compile(rf"(\*\*/|[{ANY}*]+|\?|\[[^]/]+\])")


class Twins(UsageError):
    """A path fits several files, whose names differ only in case."""


class Disk:
    """`top` is the game's folder, from which the author's own words and our messages start."""

    def __init__(self, script: Path, top: Path, out: Path | None, exclude: Sequence[str]) -> None:
        self.script, self.top = script, top
        self._out = out and os.path.realpath(out)
        self._exclude = [plain_name(each).removeprefix("./").rstrip("/") for each in exclude]
        self._ignoring = Ignoring(script)
        self._listings: dict[Path, dict[str, list[Path]]] = {}
        self._reasons: dict[Path, str | None] = {}
        self._below: dict[Path, dict[Path, str]] = {}
        self._walked: set[Path] = set()

    def name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.top)).as_posix()

    def entries(self, folder: Path) -> list[Path]:
        return [path for twins in self._listing(folder).values() for path in twins]

    def is_output(self, path: Path) -> bool:
        return bool(self._out) and Path(os.path.realpath(path)).is_relative_to(self._out or "")

    def why_not(self, path: Path) -> str | None:
        """Why a file or a folder is not published, even if the game uses it."""
        if self.script.is_relative_to(path):
            return None
        if path not in self._reasons:
            self._reasons[path] = self.why_not(path.parent) or self._own_reason(path)
        return self._reasons[path]

    def find(self, start: Path, text: str) -> Path | None:
        """The file or folder at a path, with any capitals and either slash."""
        path = start
        for part in text.replace("\\", "/").split("/"):
            if part == "..":
                path = path.parent
            elif part not in ("", "."):
                listing, plain = self._listing(path), plain_name(part)
                # Windows drops the dots and spaces that end a name.
                found = listing.get(plain) or listing.get(plain.rstrip(". "), [])
                exact = [each for each in found if each.name == part]
                if len(found) > 1 and not exact:
                    names = " or ".join(repr(self.name(each)) for each in found)
                    raise Twins(f"{text!r} may be {names}, which differ only in case; rename one")
                if not found:
                    return None
                path = (exact or found)[0]
        return path

    def matches(self, folder: Path, pattern: str, deep: bool = True) -> list[Path]:
        """All in a folder that fits a path with unknown parts, or with the wildcards of `glob`."""
        pieces = _WILDCARD.split(plain_name(pattern))
        if len(pieces) > 2 * _MAX_WILDCARDS:
            return []
        fits = re.compile("".join(_as_regex(pieces))).fullmatch
        names = (
            self.below(folder) if deep else {p: plain_name(p.name) for p in self.entries(folder)}
        )
        return [path for path, name in names.items() if fits(name)]

    def below(self, folder: Path) -> dict[Path, str]:
        """All in a folder, each with its plain name from there. Unfit folders stay shut."""
        if folder not in self._below:
            found, waiting = {}, [(folder, "")]
            while waiting:
                here, prefix = waiting.pop()
                for path in self.entries(here):
                    found[path] = prefix + plain_name(path.name)
                    self._walked.add(path)
                    if len(self._walked) > MOST_WALKED:
                        raise too_much(folder, f"{MOST_WALKED:,} files")
                    if os.path.isdir(path) and not self.why_not(path):  # noqa: PTH112 - never raises
                        waiting.append((path, f"{found[path]}/"))
            self._below[folder] = found
        return self._below[folder]

    def _listing(self, folder: Path) -> dict[str, list[Path]]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            try:
                paths = sorted(folder.iterdir())
            except OSError:  # it is a file, or is not the author's to read
                paths = []
            for path in paths:
                if path.name not in ("__pycache__", ID_FILE):
                    listing.setdefault(plain_name(path.name), []).append(path)
        return self._listings[folder]

    def _own_reason(self, path: Path) -> str | None:
        name = self.name(path)
        if self.is_output(path):
            return "the site itself"
        if any(fnmatchcase(plain_name(name), pattern) for pattern in self._exclude):
            return EXCLUDED
        if reason := kinds.unfit_place(path, self.script.is_relative_to(path.parent)):
            return reason
        if self._ignoring.ignores(path, path.is_dir()):
            return "ignored by git"
        try:
            return None if path.is_dir() else kinds.unfit_file(path, name)
        except OSError as error:
            return f"cannot be read: {error.strerror}"


def is_pattern(text: str) -> bool:
    return bool(_WILDCARD.search(text))


def split_pattern(text: str) -> tuple[str, str]:
    """The folders before the first wildcard, and the rest."""
    cut = text.rfind("/", 0, len(_WILDCARD.split(text, 1)[0])) + 1
    return text[:cut], re.sub(r"/(\.?/)+", "/", text[cut:]).rstrip("/")


def _as_regex(pieces: list[str]) -> Iterator[str]:
    """Plain text and wildcards take turns in `pieces`."""
    for at, piece in enumerate(pieces):
        if at % 2 == 0:
            yield re.escape(piece)
        elif piece == "**/":
            yield "(?:.*/)?"
        elif piece[0] in "?[":
            yield f"(?:[^/]|{re.escape(piece)})"
        else:
            # What is unknown at the start of a name may be several folders.
            is_deep = piece == "**" or (ANY in piece and pieces[at - 1][-1:] in "/")
            yield ".*" if is_deep else "[^/]*"


def too_much(folder: Path, limit: str) -> UsageError:
    return UsageError(
        f"{folder} holds more than {limit}; give the game a folder of its own, or use --exclude"
    )
