"""Where a game's paths start: its working folder, and the top of the tree that a page gets."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from thumbstick.files import plain_name
from thumbstick.site import kinds
from thumbstick.site.disk import Disk, Twins, split_pattern
from thumbstick.site.identity import is_nameless
from thumbstick.source import ANY, Program

MAX_RISE = 3  # how many folders above its script a game's project may start
_ABSOLUTE = re.compile(r"(?:[A-Za-z]:)?/")


def whole(path: Path) -> Path:
    """The absolute path with no "..", but with its links."""
    return Path(os.path.normpath(path.absolute()))


def slashed(text: str) -> str:
    return text.replace("\\", "/")


def is_absolute(text: str) -> bool:
    return bool(_ABSOLUTE.match(text))


def locate(disk: Disk, starts: Iterable[Path], text: str) -> Iterator[tuple[Path, str]]:
    """Each folder that a path may start from, with the rest of the path.

    An absolute path counts only near the script. Any other is a file of this computer's own.
    """
    if not is_absolute(text):
        yield from ((start, text) for start in starts)
        return
    for folder in disk.script.parents[: MAX_RISE + 1]:
        prefix = folder.as_posix().rstrip("/") + "/"
        is_near = folder != folder.parent or folder == disk.script.parent
        if is_near and plain_name(f"{text}/").startswith(plain_name(prefix)):
            yield folder, "/".join(text.split("/")[prefix.count("/") :])
            return


def starts(program: Program, disk: Disk, working_folder: Path) -> list[Path]:
    """The working folder, after each that the game changes to."""
    found = []
    for each in program.chdirs:
        for start, rest in locate(disk, [working_folder], slashed(each.text)):
            if ANY not in rest and (folder := disk.find(start, rest)) and folder.is_dir():
                found.append(folder)
    return list(dict.fromkeys([*found, working_folder]))


def working_folder(program: Program, disk: Disk, root: Path | None) -> Path:
    """The script's folder, unless more of the game's paths exist from one above it."""
    home = disk.script.parent
    paths = _expected_paths(program)

    def found_from(folder: Path) -> int:
        # A lone name such as scores.txt may be that of a stranger's file in the folder above.
        is_likely = folder in (home, root) or (folder == home.parent and is_nameless(home.name))
        telling = (p for p in paths if is_likely or "/" in p or kinds.suffix(p) in kinds.MEDIA)
        places = starts(program, disk, folder)
        return sum(any(_exists(disk, place, path) for place in places) for path in telling)

    folders = disk.script.parents[: MAX_RISE + 1]
    return max((each for each in folders if each.is_relative_to(root or each)), key=found_from)


def _expected_paths(program: Program) -> set[str]:
    """Relative paths that exist wherever the game starts. What it makes itself may be missing,
    and then a stranger's `saves` further up would pass for its own."""
    written = {each.text for each in program.written}
    made = {slashed(text).rstrip("/") for text in program.made_folders}
    paths = set()
    for text in {each.text for each in program.strings if not each.is_part} - written:
        path = split_pattern(slashed(text))[0] if ANY in text or "*" in text else slashed(text)
        is_made = path.rstrip("/") in made and kinds.suffix(text) not in kinds.MEDIA
        is_relative = path.isprintable() and re.search(r"\w[./]", path) and not is_absolute(path)
        if is_relative and not is_made:
            paths.add(path)
    return paths


def passed_through(program: Program, disk: Disk, places: list[Path]) -> Iterator[Path]:
    """The folders above the script's that the game's paths go up to, even to come down again."""
    texts = {each.text for each in program.strings} - {each.text for each in program.chdirs}
    for text in map(slashed, texts):
        for start, rest in locate(disk, places, text):
            if not is_absolute(text) or not rest.strip("./"):
                rise = re.match(r"(?:\.?\.(?:/+|$))*", rest)
                folder = whole(start / (rise[0] if rise else ""))
                if folder in disk.script.parents[: MAX_RISE + 1]:
                    yield folder
    # In `Path(__file__).parents[1] / "src"`, only the folder's name shows where the path has been.
    parts = (slashed(each.text) for each in program.strings if each.is_part)
    endings = (text for text in parts if not any(locate(disk, [], text)))
    words = {text.strip("/").partition("/")[0] for text in endings}
    yield from (each.parent for each in disk.script.parents[:MAX_RISE] if each.name in words - {""})


def _exists(disk: Disk, start: Path, text: str) -> bool:
    with suppress(Twins):
        return disk.find(start, text) is not None
    return True
