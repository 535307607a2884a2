"""Which files a game can reach: by import, by name, by pattern, or through its data."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from thumbstick.errors import UsageError
from thumbstick.site import kinds
from thumbstick.site.data_files import names_in
from thumbstick.site.disk import Disk, Twins, is_pattern, split_pattern
from thumbstick.site.folders import slashed
from thumbstick.site.identity import is_personal
from thumbstick.site.lookup import SUFFIX, Lookup
from thumbstick.source import ANY, Program, with_unknown_blanks

# Each takes the path of a file as its first argument.
LOADERS = (
    *("pygame.image.load", "pygame.image.load_extended", "pygame.font.Font"),
    *("pygame.mixer.Sound", "pygame.mixer.music.load", "pygame.mixer.music.queue"),
    *("pytmx.load_pygame", "pytmx.util_pygame.load_pygame", "pytmx.TiledMap"),
)
_RUNS_FILES = (
    *("exec", "__import__", "runpy.run_path"),
    *("importlib.import_module", "importlib.util.spec_from_file_location"),
)
_PYGAME_ZERO = ("images", "sounds", "music", "fonts")
_ONLY_BY_CODE = kinds.CODE | kinds.DATABASES


class Reach:
    """`files` has all that the game may open, and `folders` those that it expects to be there.

    `named` has the place in the code for each file that it asks for by its very name.

    Some games use a little of a huge set of art. So one that `is_sparing` takes only the folders
    that the game names, and none below them.
    """

    def __init__(self, program: Program, disk: Disk, lookup: Lookup, is_sparing: bool) -> None:
        self._disk, self._lookup, home = disk, lookup, disk.script.parent
        self.is_sparing = is_sparing
        self.runs_files = bool(program.calls_to(*_RUNS_FILES))
        self._unasked = kinds.DATABASES if self.runs_files else _ONLY_BY_CODE
        self.files: set[Path] = set()
        self.folders: set[Path] = set()
        self.named: dict[Path, str] = {}
        for module in program.modules:
            self._take_named(module.path, "")
        self._take_strings(program)
        self._take_what_is_picked(program)
        self._take_what_is_written(program)
        for name in _PYGAME_ZERO * program.is_pygame_zero:
            self._take_all(filter(None, [disk.find(home, name)]))
        if not (is_sparing or is_personal(disk.top)):
            media = (path for path in disk.below(disk.top) if kinds.suffix(path) in kinds.MEDIA)
            self._take_all(path for path in media if path.parent not in (disk.top, home))

    def follow_data(self, files: Iterable[Path]) -> None:
        """Take what these files name, and what those name in turn."""
        seen, waiting = set(), sorted(files)
        while waiting:
            if (file := waiting.pop()) in seen:
                continue
            seen.add(file)
            for text in sorted(map(slashed, names_in(file))):
                for path in self._named_by_data(file, text):
                    self._take_named(path, self._disk.name(file))
                    waiting += [] if self._disk.why_not(path) else [path]

    def _take_strings(self, program: Program) -> None:
        lookup = self._lookup
        opened = {text for call in program.calls_to("open", *LOADERS) for text in call.texts(0)}
        opened |= {each.text for each in program.written}
        given = lookup.listed | set(_given_to_libraries(program))
        places = {each.text: each.place for each in reversed(program.strings) if not each.is_part}
        for text, place in places.items():
            is_path = bool(re.search(r"[/\\]", text) or SUFFIX.search(text)) or text in opened
            name = slashed(text).rpartition("/")[2]
            try:
                if self.is_sparing and name == ANY:  # it would fit all that lies further down too
                    found = lookup.at(text.removesuffix(ANY))
                else:
                    # Other text is no pattern, or f"p{number}" would publish passport.jpg.
                    found = lookup.find(text, text in opened) if is_path else lookup.at(text)
            except Twins as error:
                if is_path:
                    raise UsageError(f"{place}: {error}") from None
                continue
            for path in found:
                if path.is_dir():
                    # When we cannot tell what the game lists, it may be any folder with a word.
                    may_be_listed = ANY in lookup.listed and lookup.is_inside(path)
                    if text in given:
                        self._take_all([path])
                    elif is_path or may_be_listed:
                        self._take_folder(path)
                elif is_pattern(name) and not text.endswith(".py"):
                    self._take_all([path])
                else:
                    self._take_named(path, place)

    def _take_what_is_picked(self, program: Program) -> None:
        """A game's own folder holds all sorts, so one that lists it picks by suffix."""
        suffixes = {each.text.lower() for each in program.strings if SUFFIX.match(each.text)}
        for folder in {path for text in self._lookup.listed for path in self._lookup.at(text)}:
            self._take_all(p for p in self._disk.entries(folder) if kinds.suffix(p) in suffixes)

    def _take_what_is_written(self, program: Program) -> None:
        for each in program.written:
            folder = split_pattern(slashed(each.text))[0]
            self.folders.update(filter(Path.is_dir, self._lookup.at(folder)))
        for call in program.calls_to("shelve.open", "dbm.open"):
            for text in (text + end for text in call.texts(0) for end in kinds.SHELVE_ENDINGS):
                for path in self._lookup.at(text):
                    self._take_named(path, call.place)

    def _named_by_data(self, file: Path, text: str) -> Iterator[Path]:
        try:
            found = self._lookup.at(text, file.parent)
            if not found and kinds.suffix(text) in kinds.MEDIA | kinds.MAPS:
                found = [] if is_pattern(text) else self._media_named(text)
        except Twins as error:
            raise UsageError(f"{self._disk.name(file)}: {error}") from None
        for each in found:
            if not each.is_dir():
                # Data is trusted less than code, since it may be prose that mentions a file.
                is_near = self._lookup.is_inside(each) or each.is_relative_to(file.parent)
                kind = kinds.suffix(each)
                if kind in kinds.MEDIA | kinds.MAPS or (is_near and kind not in _ONLY_BY_CODE):
                    yield each
            elif not self._lookup.is_shared(each) and not self._disk.why_not(each):
                yield from (p for p in self._disk.below(each) if kinds.suffix(p) in kinds.MEDIA)

    def _media_named(self, text: str) -> list[Path]:
        if (form := with_unknown_blanks(text)) == text:
            return self._lookup.find(text, is_whole=False)
        # It must say something of the name, or "{}.jpg" would publish passport.jpg.
        is_telling = any(map(str.isalpha, SUFFIX.sub("", form)))
        return self._lookup.find(f"{ANY}/{form}") if is_telling else []

    def _take_folder(self, folder: Path) -> None:
        is_shallow = self.is_sparing and not self._lookup.is_shared(folder)
        self._take_all(filter(Path.is_file, self._disk.entries(folder)) if is_shallow else [folder])

    def _take_named(self, path: Path, place: str) -> None:
        if not path.is_dir():
            self.files.add(path)
            self.named.setdefault(path, place)

    def _take_all(self, paths: Iterable[Path]) -> None:
        """Take files and whole folders, but for the kinds that must be named."""
        for each in paths:
            if self._lookup.is_shared(each):
                continue  # a game names these only to start other paths from them
            is_open = each.is_dir() and not self._disk.why_not(each)
            for path in (each, *(self._disk.below(each) if is_open else ())):
                if not path.is_dir():
                    if kinds.suffix(path) not in self._unasked:
                        self.files.add(path)
                elif path == each or not self._disk.why_not(path):
                    self.folders.add(path)


def _given_to_libraries(program: Program) -> Iterator[str]:
    """A word such as "locales" is a folder's name if a library gets it, and else just a word."""
    for call in program.calls:
        if "." in call.name and not call.name.startswith(("?", "pygame.", "os.path.", "random.")):
            for value in (*call.args, *call.keywords.values()):
                yield from value.texts
