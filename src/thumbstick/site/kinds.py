"""Kinds of file, and which of them are too private to publish unasked."""

import os
import re
from pathlib import Path

from thumbstick.preview import is_preview
from thumbstick.site.writing import STAMP

MEDIA = {
    *(".png", ".jpg", ".jpeg", ".jfif", ".gif", ".webp", ".avif", ".bmp", ".svg", ".tga", ".pcx"),
    *(".tif", ".tiff", ".qoi", ".ico", ".cur", ".xpm", ".pnm", ".ppm", ".pgm", ".pbm"),
    *(".wav", ".ogg", ".oga", ".mp3", ".m4a", ".opus", ".flac", ".wv", ".aif", ".aiff"),
    *(".mid", ".midi", ".mod", ".xm", ".it", ".s3m"),
    *(".ttf", ".otf", ".ttc", ".fon", ".woff", ".woff2"),
}
MAPS = {".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".ldtk", ".ldtkl", ".world"}
CODE = {".py", ".pyw"}
# These often hold people's data, so they are packed only if the game names that very file.
DATABASES = {".db", ".sqlite", ".sqlite3"}
SHELVE_ENDINGS = (".dat", ".dir", ".db")  # what `shelve` adds to the name that it is given
KEY_OR_LOG = "a key or a log"

_KEYS_AND_LOGS = {".pem", ".key", ".p12", ".pfx", ".ppk", ".kdbx", ".env", ".log"}
_TOOLS = ("node_modules", "site-packages")
_BUILT = ("build", "dist")
# A folder with one of these in it.
_MARKS = {
    "pyvenv.cfg": "a virtual environment",
    "conda-meta": "a virtual environment",
    STAMP: "a site",
}
# Games have secret rooms, tokens and password screens. So these words count only at the end of a
# name, as in client_secret.json, where no more than an id or a word such as "prod" follows them.
_SECRET_NAME = re.compile(
    r"(secrets?|passw(or)?ds?|token|(^|[_.-])(env|auth|creds))"
    r"([_.-](keys?|prod|production|dev|local|backup|old|\d{6}.*))?$"
    r"|credential|(api|private|access).?(key|token)|(auth|bot).?token|service.?account"
    r"|local.settings",
    re.IGNORECASE,
)
_PRIVATE_KEY = re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY")


def suffix(path: Path | str) -> str:
    return os.path.splitext(path)[1].lower()  # noqa: PTH122 - it takes any text


def unfit_place(path: Path, is_at_top: bool) -> str | None:
    """Why a file or a whole folder is left out, for what it is and not for what it holds."""
    if path.name.startswith("."):
        return "hidden"
    if Path(os.path.realpath(path)) != Path(os.path.realpath(path.parent), path.name):
        return "a link"  # or a junction
    if not path.is_dir():
        return None if path.is_file() else "not a file"
    # Further down, a folder called build may well hold the pictures of a game about building.
    if path.name in _TOOLS + _BUILT * is_at_top or path.name.endswith(".egg-info"):
        return "a tool's folder"
    return next((what for mark, what in _MARKS.items() if os.path.lexists(path / mark)), None)


def unfit_file(path: Path, name: str) -> str | None:
    """Why a file is left out even if the game names it. `name` has the folders that count."""
    kind = suffix(path)
    if kind in MEDIA:
        return "made by thumbstick preview" if kind == ".png" and is_preview(path) else None
    if kind in _KEYS_AND_LOGS:
        return KEY_OR_LOG
    if any(_SECRET_NAME.search(part) for part in Path(name).with_suffix("").parts):
        return "named like a secret"
    with path.open("rb") as file:
        return "holds a private key" if _PRIVATE_KEY.search(file.read(2**20)) else None
