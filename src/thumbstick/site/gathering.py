"""Which of the author's files a site gets: those that the game can reach, if they are fit."""

import glob
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from thumbstick.errors import UsageError
from thumbstick.guess import document_beside
from thumbstick.site import folders
from thumbstick.site.disk import Disk, too_much
from thumbstick.site.kinds import CODE, suffix
from thumbstick.site.lookup import Lookup
from thumbstick.site.reaching import Reach
from thumbstick.site.writing import is_zip
from thumbstick.source import Program

MAX_FILES = 10_000
MAX_BYTES = 200 * 2**20
UNUSED = "the game does not name it"


@dataclass(frozen=True)
class Choices:
    """What the author said of the game's files."""

    out: Path | None = None
    root: Path | None = None
    cwd: Path | None = None
    include: Sequence[str] = ()
    exclude: Sequence[str] = ()


@dataclass(frozen=True)
class Files:
    """`root` is the top of the tree that the page gets. `left_out` has the reason for each."""

    disk: Disk
    lookup: Lookup
    reach: Reach
    root: Path
    working_folder: Path
    packed: list[Path]
    empty_folders: list[Path]
    left_out: dict[Path, str]
    runnable: set[Path]  # code that the game may run with no import to show it

    def in_page(self, path: Path) -> str:
        return "/".join(path.relative_to(self.root).parts)


def gather(program: Program, choices: Choices) -> Files:
    script = folders.whole(program.script)
    given_root, given_cwd = _checked_folders(script, choices)
    disk = Disk(script, given_root or script.parent, choices.out, choices.exclude)
    working_folder = given_cwd or folders.working_folder(program, disk, given_root)
    places = folders.starts(program, disk, working_folder)
    lookup = Lookup(program, disk, places)

    def why_not(path: Path) -> str | None:
        return disk.why_not(path) if path.is_relative_to(given_root or path) else "outside --root"

    included = {path for pattern in choices.include for path in _included(disk, pattern)}
    if outside := [path for path in included if not path.is_relative_to(given_root or path)]:
        raise UsageError(f"--include names {min(outside)}, which is outside --root")
    for is_sparing in (False, True):
        reach = Reach(program, disk, lookup, is_sparing)
        if (document := document_beside(script)).is_file() and not program.uses("thumbstick"):
            reach.files.add(document)
        reach.follow_data(included | {path for path in reach.files if not why_not(path)})
        packed = included | {path for path in reach.files if not why_not(path)}
        if not (limit := _limit_passed(packed)):
            break
    else:
        raise too_much(disk.top, limit)

    needed = {*reach.folders, *places, *program.folders, *(path.parent for path in packed)}
    needed |= set(folders.passed_through(program, disk, places))
    root = given_root or Path(os.path.commonpath(needed))
    kept = {each for path in needed for each in (path, *path.parents) if each.is_relative_to(root)}
    # What lies above the game's folder is none of the game's, and is not even listed.
    listed = (
        folder for folder in kept if folder not in disk.top.parents and not disk.why_not(folder)
    )
    rest = {path for folder in listed for path in disk.entries(folder)} | set(reach.named)
    rest -= packed | {folder for folder in kept if not disk.why_not(folder)}
    left_out = {path: why_not(path) or UNUSED for path in sorted(rest) if not disk.is_output(path)}
    empty = sorted(kept - {path.parent for path in kept | packed})
    runnable = {p for p in (packed if reach.runs_files else included) if suffix(p) in CODE}
    return Files(
        disk, lookup, reach, root, working_folder, sorted(packed), empty, left_out, runnable
    )


def _limit_passed(files: set[Path]) -> str:
    if len(files) > MAX_FILES:
        return f"{MAX_FILES:,} files"
    is_large = sum(path.stat().st_size for path in files) > MAX_BYTES
    return f"{MAX_BYTES // 2**20} MB" if is_large else ""


def _checked_folders(script: Path, choices: Choices) -> tuple[Path | None, Path | None]:
    root, cwd = (path and folders.whole(path) for path in (choices.root, choices.cwd))
    if choices.out and script.parent.resolve().is_relative_to(choices.out.resolve()):
        raise UsageError(f"{choices.out} holds the game itself; give --out a folder of its own")
    if choices.out and choices.out.exists() and not (choices.out.is_dir() or is_zip(choices.out)):
        raise UsageError(f"{choices.out} is not a folder")
    for option, folder in (("--root", root), ("--cwd", cwd)):
        if folder and not folder.is_dir():
            raise UsageError(f"{option} {folder} is not a folder")
    for path in (script, cwd):
        if path and not path.is_relative_to(root or script.anchor):
            raise UsageError(f"{path} is not within {f'--root {root}' if root else script.anchor}")
    return root, cwd


def _included(disk: Disk, pattern: str) -> Iterator[Path]:
    if not Path(pattern).parts or Path(pattern).anchor:
        raise UsageError(f"--include {pattern!r} must be a path that starts in {disk.top}")
    # Unlike Path.glob, this lets no wildcard match what is hidden.
    patterns = (folders.slashed(pattern) + below for below in ("", "/**"))
    names = (n for each in patterns for n in glob.iglob(each, root_dir=disk.top, recursive=True))  # noqa: PTH207
    files = [path for name in names if (path := folders.whole(disk.top / name)).is_file()]
    if not files:
        raise UsageError(f"--include {pattern!r} matches no file in {disk.top}")
    return (path for path in files if not disk.is_output(path))
