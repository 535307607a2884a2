"""Which of the files beside a game are fit to publish."""

import ast
import glob
import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from thumbstick.errors import UsageError
from thumbstick.preview import is_preview
from thumbstick.site.writing import STAMP
from thumbstick.source.program import Program

UNKNOWN_KIND = "not a kind that games load"
MAX_FILES = 10_000
MAX_BYTES = 200 * 2**20

TEXT = {
    *(".py", ".toml", ".json", ".txt", ".csv", ".xml"),
    *(".tmx", ".tsx", ".tmj", ".tsj", ".ldtk", ".glsl", ".vert", ".frag"),
}
MEDIA = {
    *(".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".svg"),
    *(".wav", ".ogg", ".mp3", ".m4a", ".opus", ".flac", ".webm", ".mp4"),
    *(".tga", ".pcx", ".ico", ".oga", ".aiff", ".mid", ".midi", ".mod", ".xm", ".it", ".s3m"),
    *(".ttf", ".otf", ".woff", ".woff2", ".mo", ".replay"),
}
# These often hold people's data or keys, so they are left out even when the game names them.
PRIVATE = {".db", ".sqlite", ".sqlite3", ".pem", ".key", ".p12", ".pfx", ".env", ".log"}
TOOL_FOLDERS = ("__pycache__", "node_modules", "site-packages", "build", "dist", "*.egg-info")
# A folder with one of these in it.
MARKS = {
    "pyvenv.cfg": "a virtual environment",
    "conda-meta": "a virtual environment",
    STAMP: "a site",
}
# Games have secret rooms, tokens and password screens. So these words count only at the end of a
# name, as in client_secret.json, where no more than an id or a word such as "prod" follows them.
SECRET_NAME = re.compile(
    r"(secrets?|passw(or)?ds?|token|(^|[_.-])(env|auth|creds))"
    r"([_.-](keys?|prod|production|dev|local|backup|old|\d{6}.*))?$"
    r"|credential|(api|private|access).?(key|token)|(auth|bot).?token|service.?account"
    r"|local.settings",
    re.IGNORECASE,
)
PRIVATE_KEY = re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY")


class Files(NamedTuple):
    """Both by path within the game's folder."""

    packed: dict[str, Path]
    left_out: dict[str, str]  # with the reason


def gather(
    program: Program,
    out: Path | None,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
) -> Files:
    game = program.modules[0].path
    words = _words_of_paths(program) if program.is_pygame else set()
    root, out = game.parent.resolve(), out and out.resolve()
    if out and root.is_relative_to(out):
        raise UsageError(f"{out} holds the game itself; give --out a folder of its own")
    files = Files({game.name: game}, {})
    found = dict(_walk(root, out, exclude, files.left_out))
    ignored = _ignored_by_git(root, [game.name, *found])
    if game.name in ignored:  # so all is, as in a scratch folder
        ignored.clear()
    for name, path in found.items():
        if reason := "ignored by git" if name in ignored else _unfit_file(name, path, words):
            files.left_out[name] = reason
        else:
            files.packed[name] = path
    for pattern in include:
        files.packed.update(_included(root, out, pattern))
    for name in files.packed:
        files.left_out.pop(name, None)
    if sum(path.stat().st_size for path in files.packed.values()) > MAX_BYTES:
        raise _too_much(root, f"{MAX_BYTES // 2**20} MB")
    return files


def _walk(
    root: Path, out: Path | None, exclude: Sequence[str], left_out: dict[str, str]
) -> Iterator[tuple[str, Path]]:
    folders, count = [root], 0
    while folders:
        for path in sorted(folders.pop().iterdir()):
            if (count := count + 1) > MAX_FILES:
                raise _too_much(root, f"{MAX_FILES:,} files")
            name = path.relative_to(root).as_posix()
            if path == out or path.name == "__pycache__":
                continue
            excluded = any(fnmatch(name, pattern.rstrip("/")) for pattern in exclude)
            if reason := "excluded" if excluded else _unfit_place(path):
                left_out[name] = reason
            elif path.is_dir():
                folders.append(path)
            else:
                yield name, path


def _unfit_place(path: Path) -> str | None:
    if path.name.startswith("."):
        return "hidden"
    if Path(os.path.realpath(path)) != path:  # a junction too
        return "a link"
    if not path.is_dir():
        return None if path.is_file() else "not a file"
    if any(fnmatch(path.name, pattern) for pattern in TOOL_FOLDERS):
        return "a tool's folder"
    return next((what for mark, what in MARKS.items() if (path / mark).exists()), None)


def _unfit_file(name: str, path: Path, words: set[str]) -> str | None:
    suffix = path.suffix.lower()
    if suffix in MEDIA:
        return "made by thumbstick preview" if suffix == ".png" and is_preview(path) else None
    if suffix in PRIVATE or not (suffix in TEXT or _is_mentioned(Path(name), words)):
        return UNKNOWN_KIND
    if _is_named_like_a_secret(name):
        return "named like a secret"
    with path.open("rb") as file:
        return "holds a private key" if PRIVATE_KEY.search(file.read(2**20)) else None


def _words_of_paths(program: Program) -> set[str]:
    """The game's strings, split as paths are, and the suffixes of those parts."""
    nodes = (node for module in program.modules for node in ast.walk(module.tree))
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    parts = {part for text in values if isinstance(text, str) for part in re.split(r"[/\\]", text)}
    return parts | {part[part.rindex(".") :] for part in parts if "." in part}


def _is_mentioned(file: Path, words: set[str]) -> bool:
    """Whether the game names the file, or else a folder that holds it and any suffix it has."""
    in_named_folder = not words.isdisjoint(file.parent.parts)
    return file.name in words or (in_named_folder and (not file.suffix or file.suffix in words))


def _is_named_like_a_secret(name: str) -> bool:
    return any(SECRET_NAME.search(part) for part in Path(name).with_suffix("").parts)


def _ignored_by_git(root: Path, names: list[str]) -> set[str]:
    if not (git := shutil.which("git")):
        return set()
    # With its index, git would give up at the first file that is in a submodule.
    command = [git, "check-ignore", "--no-index", "--stdin", "-z"]
    asked = b"\0".join(os.fsencode(f"./{name}") for name in names)
    answer = subprocess.run(command, cwd=root, input=asked, capture_output=True)
    return {os.fsdecode(name).removeprefix("./") for name in answer.stdout.split(b"\0")}


def _included(root: Path, out: Path | None, pattern: str) -> dict[str, Path]:
    if not Path(pattern).parts or Path(pattern).anchor or ".." in Path(pattern).parts:
        raise UsageError(f"--include {pattern!r} must name files within {root}")
    # Unlike Path.glob, this lets no wildcard match what is hidden.
    patterns = pattern, f"{pattern}/**"
    names = (name for each in patterns for name in glob.iglob(each, root_dir=root, recursive=True))  # noqa: PTH207
    files = {Path(name).as_posix(): root / name for name in names if (root / name).is_file()}
    if not files:
        raise UsageError(f"--include {pattern!r} matches no file in {root}")
    return {name: path for name, path in files.items() if not (out and path.is_relative_to(out))}


def _too_much(root: Path, limit: str) -> UsageError:
    return UsageError(
        f"{root} holds more than {limit}; give the game a folder of its own, or use --exclude"
    )
