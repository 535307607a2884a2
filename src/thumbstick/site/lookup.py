"""Which of the author's files a path in a game's code may be."""

import re
from collections import defaultdict
from functools import cached_property
from pathlib import Path

from thumbstick.files import plain_name
from thumbstick.site import kinds
from thumbstick.site.disk import Disk, is_pattern, split_pattern
from thumbstick.site.folders import MAX_RISE, is_absolute, locate, slashed
from thumbstick.site.identity import is_personal
from thumbstick.source import ANY, Call, Program

SUFFIX = re.compile(r"\.[A-Za-z]\w{0,7}$")
_LISTERS = ("os.listdir", "os.scandir", "os.walk", "?.iterdir", "?.walk", "?.glob", "?.rglob")
_LETTER = re.compile(r"[^\W_]")
_MAX_PATH = 400


class Lookup:
    """`places` are the folders that the game's relative paths may start from.

    `listed` has the paths of the folders that it lists, with ANY for one that cannot be told.
    """

    def __init__(self, program: Program, disk: Disk, places: list[Path]) -> None:
        self._disk, self._home = disk, disk.script.parent
        self._places = list(dict.fromkeys([*places, self._home]))
        self.listed = {text for call in program.calls_to(*_LISTERS) for text in _listed(call)}
        texts = {plain_name(each.text) for each in program.strings}
        self._words = {word for text in texts for word in re.split(f"[/{ANY}]", text)}
        self._explores = ANY in self.listed or any(self.at(t) == [disk.top] for t in self.listed)

    def at(self, text: str, *first: Path) -> list[Path]:
        """The one file or folder that a path points to, if there is any."""
        spots = locate(self._disk, [*first, *self._places], slashed(text))
        return [path for start, rest in spots if (path := self._disk.find(start, rest))][:1]

    def find(self, text: str, is_whole: bool = True) -> list[Path]:
        """All that a path may be. One that is not known to be whole may end a longer one."""
        text = slashed(text)
        if len(text) > _MAX_PATH or text.startswith("~") or "\n" in text or "://" in text:
            return []
        if found := self.at(text):
            return found
        if text.startswith(ANY):
            return self._after_an_unknown_start(text)
        if not (spots := list(locate(self._disk, self._places, text))):
            return self._from_another_computer(text)
        if is_pattern(text):
            return [path for start, rest in spots for path in self._matches(start, rest)]
        if is_whole or is_absolute(text) or not SUFFIX.search(text):
            return []
        return self._ending_in(plain_name(text).lstrip("./"))

    def is_inside(self, path: Path) -> bool:
        return path.is_relative_to(self._disk.top)

    def is_shared(self, folder: Path) -> bool:
        """Whether a folder holds more than a game's data, as the script's own does."""
        is_outside = not self.is_inside(folder)
        return self._home.is_relative_to(folder) or (is_outside and is_personal(folder))

    def _matches(self, start: Path, pattern: str) -> list[Path]:
        if not is_pattern(pattern):
            return list(filter(None, [self._disk.find(start, pattern)]))
        known, rest = split_pattern(pattern)
        folder = self._disk.find(start, known)
        if not folder or not self.is_shared(folder):
            return self._disk.matches(folder, rest) if folder else []
        # There a pattern must say something of the name.
        if self.is_inside(folder) and not is_personal(folder):
            found = self._disk.matches(folder, rest) if _LETTER.search(rest) else []
            return [path for path in found if rest[0] != ANY or self._is_in_reach(path)]
        first, _, deeper = rest.partition("/")
        found = self._disk.matches(folder, first, deep=False) if _LETTER.search(first) else []
        return [path for each in found for path in self._matches(each, deeper)] if deeper else found

    def _after_an_unknown_start(self, text: str) -> list[Path]:
        rest = text.lstrip(f"{ANY}/")
        found = self._matches(self._disk.top, text)
        if text.startswith(f"{ANY}/"):
            found += self._matches(self._disk.top, text[2:])
        if not found and split_pattern(rest)[0]:
            for start in self._disk.script.parents[:MAX_RISE]:
                if found := self._matches(start, rest):
                    break
        return found

    def _from_another_computer(self, text: str) -> list[Path]:
        """A page finds C:/Users/ann/game/art/hero.png by its end."""
        parts = text.rstrip("/").split("/")
        shortest = 1 if kinds.suffix(text) in kinds.MEDIA else 2
        for ending in ("/".join(parts[cut:]) for cut in range(1, len(parts) - shortest + 1)):
            if found := [path for start in self._places for path in self._matches(start, ending)]:
                return found
        return []

    def _ending_in(self, text: str) -> list[Path]:
        alike = self._by_last_name.get(text.rpartition("/")[2], {}).items()
        return [p for p, name in alike if name.endswith(f"/{text}") and self._is_in_reach(p)]

    @cached_property
    def _by_last_name(self) -> dict[str, dict[Path, str]]:
        found: dict[str, dict[Path, str]] = defaultdict(dict)
        top = self._disk.top
        for path, name in ({} if is_personal(top) else self._disk.below(top)).items():
            found[name.rpartition("/")[2]][path] = name
        return found

    def _is_in_reach(self, path: Path) -> bool:
        """A game gets into a folder only if it has the folder's name, or looks for folders."""
        start = self._home if path.is_relative_to(self._home) else self._disk.top
        folders = path.relative_to(start).parts[:-1]
        is_known = not folders or not self._words.isdisjoint(map(plain_name, folders))
        return is_known or self._explores or kinds.suffix(path) in kinds.MEDIA


def _listed(call: Call) -> list[str]:
    if call.name.startswith("?"):
        texts = call.receiver.texts
    else:
        texts = call.texts(0, "path") if call.args or call.keywords else (".",)
    return [ANY if text.startswith(ANY) else text for text in texts] or [ANY]
