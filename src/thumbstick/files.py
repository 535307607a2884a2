"""What several parts do with files."""

import os
import re
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

_ABANDONED = 60  # seconds; a younger draft may be that of another program that is writing now
_RETRY_WAITS = 0.005, 0.015, 0.04, 0.09, 0.15  # seconds

Result = TypeVar("Result")


def replace_file(path: Path, content: bytes) -> None:
    """Write a draft beside a file, and rename that over it, so the file is never half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            # Without this, a power cut can leave the new name on a file full of zeros.
            os.fsync(file.fileno())
        with suppress(OSError):  # there is no old file, or the disk has no permissions
            draft.chmod(path.stat().st_mode | stat.S_IWUSR)
        retrying(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # the file is safe by now
        _sweep_drafts(path)


def retrying(attempt: Callable[[], Result]) -> Result:
    """Windows refuses a file while another program, such as a virus scanner, has it open."""
    for wait in _RETRY_WAITS if sys.platform == "win32" else ():
        try:
            return attempt()
        except PermissionError:
            time.sleep(wait)
    return attempt()


def _sweep_drafts(path: Path) -> None:
    """Remove the drafts of processes that were killed while they wrote."""
    is_draft = re.compile(rf"{re.escape(path.name)}\.\d+\.tmp").fullmatch
    now = path.stat().st_mtime
    for other in path.parent.iterdir():
        if is_draft(other.name) and now - other.stat().st_mtime > _ABANDONED:
            other.unlink()


def plain_name(name: str) -> str:
    """A path as the author's computer compares them, whether that is Windows or a Mac."""
    import unicodedata

    return unicodedata.normalize("NFC", name.replace("\\", "/")).casefold()


def name_digest(name: str) -> str:
    """Lets a page recognise the path of a file that was left out, without publishing it."""
    import hashlib

    return hashlib.sha256(plain_name(name).encode(errors="replace")).hexdigest()[:12]
