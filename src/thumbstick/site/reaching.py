"""Which files a game can reach: by import, by name, by pattern, or through its data."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from thumbstick.errors import UsageError
from thumbstick.site import kinds
from thumbstick.site.data_files import names_in
from thumbstick.site.disk import Disk, Twins, is_pattern, split_pattern
from thumbstick.site.folders import MAX_RISE, is_absolute, locate, slashed
from thumbstick.site.identity import is_personal
from thumbstick.source import ANY, Call, Program

# Each takes the path of a file as its first argument.
LOADERS = (
    *("pygame.image.load", "pygame.image.load_extended", "pygame.font.Font"),
    *("pygame.mixer.Sound", "pygame.mixer.music.load", "pygame.mixer.music.queue"),
    *("pytmx.load_pygame", "pytmx.util_pygame.load_pygame", "pytmx.TiledMap"),
)
_LISTERS = ("os.listdir", "os.scandir", "os.walk", "?.iterdir", "?.walk", "?.glob", "?.rglob")
_RUNS_FILES = ("exec", "runpy.run_path", "importlib.util.spec_from_file_location")
_PYGAME_ZERO = ("images", "sounds", "music", "fonts")
_SUFFIX = re.compile(r"\.[A-Za-z]\w{0,7}$")
_LETTER = re.compile(r"[^\W_]")
_ONLY_BY_CODE = kinds.CODE | kinds.DATABASES
_MAX_PATH = 400


class Reach:
    """`files` has all that the game may open, and `folders` those that it expects to be there.

    `named` has the place in the code for each file that it asks for by its very name.
    """

    def __init__(self, program: Program, disk: Disk, places: list[Path]) -> None:
        self._disk, self._home = disk, disk.script.parent
        self._places = list(dict.fromkeys([*places, self._home]))
        self._runs_files = bool(program.calls_to(*_RUNS_FILES))
        self.files: set[Path] = set()
        self.folders: set[Path] = set()
        self.named: dict[Path, str] = {}
        for module in program.modules:
            self._take_named(module.path, "")
        self._take_strings(program)
        self._take_what_is_written(program)
        for name in _PYGAME_ZERO * program.is_pygame_zero:
            self._take_all(filter(None, [disk.find(self._home, name)]))
        if not is_personal(disk.top):
            below = (path for path in disk.below(disk.top) if kinds.suffix(path) in kinds.MEDIA)
            self._take_all(path for path in below if path.parent not in (disk.top, self._home))

    def lookup(self, text: str, is_whole: bool = True) -> list[Path]:
        """What a path may be. One that is not known to be whole may be the end of a longer one."""
        text = slashed(text)
        if len(text) > _MAX_PATH or text.startswith("~") or "\n" in text or "://" in text:
            return []
        if found := self._at(text):
            return found
        if text.startswith(ANY):
            return self._after_an_unknown_start(text)
        if not (spots := list(locate(self._disk, self._places, text))):
            return self._from_another_computer(text)
        if is_pattern(text):
            return [path for start, rest in spots for path in self._matches(start, rest)]
        if is_whole or is_absolute(text) or not _SUFFIX.search(text):
            return []
        return self._ending_in(text.lstrip("./"))

    def follow_data(self, files: Iterable[Path]) -> None:
        """Take what these files name, and what those name in turn."""
        seen, waiting = set(), list(files)
        while waiting:
            if (file := waiting.pop()) in seen:
                continue
            seen.add(file)
            for text in sorted(map(slashed, names_in(file))):
                for path in self._named_by_data(file, text):
                    self._take_named(path, self._disk.name(file))
                    waiting += [] if self._disk.why_not(path) else [path]

    def _take_strings(self, program: Program) -> None:
        opened = {text for call in program.calls_to("open", *LOADERS) for text in call.texts(0)}
        opened |= {each.text for each in program.written}
        listings = [_listed(call) for call in program.calls_to(*_LISTERS)]
        listed = {text for texts in listings for text in texts}
        # When we cannot tell what the game lists, it may be any folder that a word names.
        lists_any = any(not texts or any(t.startswith(ANY) for t in texts) for texts in listings)
        given = listed | set(_given_to_libraries(program))
        places = {each.text: each.place for each in reversed(program.strings) if not each.is_part}
        for text, place in places.items():
            is_path = bool(re.search(r"[/\\]", text) or _SUFFIX.search(text)) or text in opened
            try:
                # Other text is no pattern, or f"p{number}" would publish passport.jpg.
                found = self.lookup(text, text in opened) if is_path else self._at(text)
            except Twins as error:
                if is_path:
                    raise UsageError(f"{place}: {error}") from None
                continue
            for path in found:
                if path.is_dir():
                    if is_path or text in given or (lists_any and self._is_inside(path)):
                        self._take_all([path])
                elif is_pattern(slashed(text).rpartition("/")[2]) and not text.endswith(".py"):
                    self._take_all([path])
                else:
                    self._take_named(path, place)
        # The game's own folder holds all sorts, from which a game that lists it picks by suffix.
        suffixes = {each.text.lower() for each in program.strings if _SUFFIX.match(each.text)}
        for folder in {path for text in listed for path in self._at(text)}:
            self._take_all(p for p in self._disk.entries(folder) if kinds.suffix(p) in suffixes)

    def _take_what_is_written(self, program: Program) -> None:
        for each in program.written:
            self.folders.update(filter(Path.is_dir, self._at(split_pattern(slashed(each.text))[0])))
        for call in program.calls_to("shelve.open", "dbm.open"):
            for text in (text + end for text in call.texts(0) for end in kinds.SHELVE_ENDINGS):
                for path in self._at(text):
                    self._take_named(path, call.place)

    def _at(self, text: str, *first: Path) -> list[Path]:
        """The one file or folder that a path points to, if there is any."""
        spots = locate(self._disk, [*first, *self._places], slashed(text))
        return [path for start, rest in spots if (path := self._disk.find(start, rest))][:1]

    def _matches(self, start: Path, pattern: str) -> list[Path]:
        known, rest = split_pattern(pattern)
        if not is_pattern(pattern):
            return list(filter(None, [self._disk.find(start, pattern)]))
        folder = self._disk.find(start, known)
        if not folder or not self._is_shared(folder):
            return self._disk.matches(folder, rest) if folder else []
        # There a pattern must say something of the name.
        if self._is_inside(folder):
            return self._disk.matches(folder, rest) if _LETTER.search(rest) else []
        first, _, deeper = rest.partition("/")
        found = self._disk.matches(folder, first, deep=False) if _LETTER.search(first) else []
        return [path for each in found for path in self._matches(each, deeper)] if deeper else found

    def _after_an_unknown_start(self, text: str) -> list[Path]:
        rest = text.lstrip(f"{ANY}/")
        found = self._matches(self._disk.top, text)
        if text.startswith(f"{ANY}/"):
            found += self._matches(self._disk.top, rest)
        if not found and (split_pattern(rest)[0] or rest.startswith("..")):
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
        return self._disk.matches(self._disk.top, f"**/{text}")

    def _named_by_data(self, file: Path, text: str) -> Iterator[Path]:
        try:
            found = self._at(text, file.parent)
            if not found and kinds.suffix(text) in kinds.MEDIA | kinds.MAPS:
                found = [] if is_pattern(text) else self.lookup(text, is_whole=False)
        except Twins as error:
            raise UsageError(f"{self._disk.name(file)}: {error}") from None
        for each in found:
            if not each.is_dir():
                # Data is trusted less than code, since it may be prose that mentions a file.
                is_near = self._is_inside(each) or each.is_relative_to(file.parent)
                kind = kinds.suffix(each)
                if kind in kinds.MEDIA | kinds.MAPS or (is_near and kind not in _ONLY_BY_CODE):
                    yield each
            elif not self._is_shared(each) and not self._disk.why_not(each):
                yield from (p for p in self._disk.below(each) if kinds.suffix(p) in kinds.MEDIA)

    def _take_named(self, path: Path, place: str) -> None:
        if not path.is_dir():
            self.files.add(path)
            self.named.setdefault(path, place)

    def _take_all(self, paths: Iterable[Path]) -> None:
        """Take files and whole folders, but for the kinds that must be named."""
        unasked = kinds.DATABASES if self._runs_files else _ONLY_BY_CODE
        for each in paths:
            if self._is_shared(each):
                continue  # a game names these only to start other paths from them
            is_open = each.is_dir() and not self._disk.why_not(each)
            for path in (each, *(self._disk.below(each) if is_open else ())):
                if not path.is_dir():
                    if kinds.suffix(path) not in unasked:
                        self.files.add(path)
                elif path == each or not self._disk.why_not(path):
                    self.folders.add(path)

    def _is_shared(self, folder: Path) -> bool:
        """Whether a folder holds more than a game's data, as the script's own does."""
        is_outside = not self._is_inside(folder)
        return self._home.is_relative_to(folder) or (is_outside and is_personal(folder))

    def _is_inside(self, path: Path) -> bool:
        return path.is_relative_to(self._disk.top)


def _listed(call: Call) -> tuple[str, ...]:
    if call.name.startswith("?"):
        return call.receiver.texts
    return call.texts(0, "path") if call.args or call.keywords else (".",)


def _given_to_libraries(program: Program) -> Iterator[str]:
    """A word such as "locales" is a folder's name if a library gets it, and else just a word."""
    for call in program.calls:
        if "." in call.name and not call.name.startswith(("?", "pygame.", "os.path.", "random.")):
            for value in (*call.args, *call.keywords.values()):
                yield from value.texts
