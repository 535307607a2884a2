"""What a game is called, and the id under which its players' saves are kept."""

import hashlib
import re
import secrets
from pathlib import Path
from typing import NamedTuple

from thumbstick.document.limits import read_text
from thumbstick.errors import UsageError
from thumbstick.files import plain_name, replace_file

ID_FILE = "thumbstick-id.txt"
_HEADER = """\
# Your players' saves belong to the id of the game's script. Keep this file beside the script.
# If you copy this folder to start another game, delete this file from the copy.
"""
_LINE = re.compile(r"([0-9a-z-]{8,64})\s+(\S.*\.pyw?)", re.IGNORECASE)
_PARTS_OF_A_PROJECT = {"src", "source", "sources", "code", "scripts", "app", "game", "main", "bin"}
_PERSONAL = {"desktop", "documents", "downloads", "onedrive"}
_PERSONAL_AT_HOME = {"pictures", "music", "videos", "appdata", "library"}  # games have these too
_COLLECTIONS = {"games", "projects", "python", "pygame", "examples"}
_OLD_NAMELESS = ("main", "__main__", "game", "app", "web")
_OUR_PACKAGE = Path(__file__).resolve().parents[1]


class Id(NamedTuple):
    """An id, with what to tell the author if it is new, or if it could not be kept."""

    text: str
    news: str = ""
    warning: str = ""


def game_id(script: Path) -> Id:
    """The script's id in the file beside it, which this adds if there is none."""
    by_place = hashlib.sha256(bytes(script.resolve())).hexdigest()[:16]
    if script.resolve().is_relative_to(_OUR_PACKAGE):  # a demo
        return Id(by_place)
    file = script.with_name(ID_FILE)
    ids = _read_ids(file)
    for name, text in ids.items():
        if plain_name(name) == plain_name(script.name):
            return Id(text)
    present = {plain_name(path.name) for path in script.parent.iterdir()}
    gone = [name for name in ids if plain_name(name) not in present]
    if len(gone) == 1:
        text = ids.pop(gone[0])
        news = f"{script.name} has the id of {gone[0]}, which is gone, so players keep their saves."
        news += f" If it is another game, delete its line from {file}."
    else:
        text = secrets.token_hex(8)
        news = f"Wrote the game's id in {file}. Keep that file: players' saves belong to the id."
    lines = "".join(f"{each} {name}\n" for name, each in {**ids, script.name: text}.items())
    try:
        replace_file(file, (_HEADER + lines).encode())
    except OSError as error:
        warning = (
            f"cannot write {file} ({error.strerror}), so the game's id is made from its place;"
            " players lose their saves if both that and the site's address change"
        )
        return Id(text if len(gone) == 1 else by_place, warning=warning)
    return Id(text, news)


def _read_ids(file: Path) -> dict[str, str]:
    """A file that cannot be understood stops the build, since a new id would lose every save."""
    try:
        lines = read_text(file).splitlines()
    except FileNotFoundError:
        return {}
    except ValueError as error:
        raise UsageError(f"{file} {error}") from None
    ids: dict[str, str] = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("#"):
            if not (found := _LINE.fullmatch(line)):
                raise UsageError(
                    f"{file}:{number} should be an id and a script, as in"
                    " '5f3a9c0e12b47d68 main.py'; mend it, or put back an earlier copy"
                )
            if ids.setdefault(found[2], found[1].lower()) != found[1].lower():
                raise UsageError(
                    f"{file}:{number} gives {found[2]} a second id; keep the one that was published"
                )
    return ids


def is_nameless(folder: str) -> bool:
    return folder.lower() in _PARTS_OF_A_PROJECT


def is_personal(folder: Path) -> bool:
    """Whether a folder holds all sorts of the author's files, and not just one project."""
    name, home = folder.name.lower(), Path.home()
    if name in _PERSONAL_AT_HOME:
        return folder.parent in (home, home / "OneDrive")
    return name in _PERSONAL or home.is_relative_to(folder)


def name_of(script: Path) -> str:
    """The name of the game's folder, or of its script where the folder is not the game's alone."""
    folder = next(each for each in script.parents if not is_nameless(each.name))
    if not (is_personal(folder) or folder.name.lower() in _COLLECTIONS or not folder.name):
        return folder.name
    return (
        script.parent.name
        if script.stem in _OLD_NAMELESS and folder != script.parent
        else script.stem
    )


def title_of(script: Path, caption: str | None) -> str:
    words = re.sub(r"[-_\s]+", " ", name_of(script)).strip()
    return " ".join(caption.split()) if caption else words[:1].upper() + words[1:]


def old_name_of(script: Path) -> str:
    """Sites that had no id kept their saves under this name."""
    return script.resolve().parent.name if script.stem in _OLD_NAMELESS else script.stem
