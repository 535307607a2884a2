"""Where settings are kept between runs."""

import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Protocol, TypeVar

from thumbstick.document.limits import read_text

_ABANDONED = 60  # seconds; a younger draft may be that of another game that is saving now
_RETRY_WAITS = 0.005, 0.015, 0.04, 0.09, 0.15  # seconds
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\0-\x1f]| \Z')
_WINDOWS_DEVICE = re.compile(r"(?i)\A(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|\Z))")

Result = TypeVar("Result")


class Store(Protocol):
    """Holds one text. Each method raises OSError or ValueError if it fails."""

    def read(self) -> str | None:
        """The text, or None if none was ever written."""

    def write(self, text: str) -> None:
        """Replace the text, wholly or not at all."""

    def back_up(self) -> None:
        """Keep what is there now under another name, beside any older backups."""


class FileStore:
    """A `Store` on disk. It writes a draft beside the file, and then renames that over it."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        # Absolute now, since the game may change its folder before it saves.
        self._path = Path(os.path.expanduser(path)).absolute()  # noqa: PTH111 - never raises

    def __str__(self) -> str:
        return str(self._path)

    def read(self) -> str | None:
        try:
            return _retrying(lambda: read_text(self._target()))
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, text: str) -> None:
        target = self._target()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f"{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                # Without this, a power cut can leave the new name on a file full of zeros.
                os.fsync(file.fileno())
            with suppress(OSError):  # there is no old file, or the disk has no permissions
                draft.chmod(target.stat().st_mode | stat.S_IWUSR)
            _retrying(lambda: draft.replace(target))
        finally:
            draft.unlink(missing_ok=True)
        with suppress(OSError):  # the settings are safe by now
            _sweep_drafts(target)

    def back_up(self) -> None:
        target = self._target()
        backup = next(name for name in backup_names(str(self._path)) if not os.path.lexists(name))
        with suppress(FileNotFoundError):
            try:
                os.link(target, backup)  # instant, however large the file
            except (OSError, AttributeError):  # not every system has hard links
                import shutil

                shutil.copyfile(target, backup)

    def _target(self) -> Path:
        target = Path(os.path.realpath(self._path))  # so that a symbolic link stays one
        # Reading a pipe would hang, and a save would put a file in a device's place.
        if target.exists() and not target.is_file():
            raise ValueError("is not an ordinary file")
        return target


def _retrying(attempt: Callable[[], Result]) -> Result:
    """Windows refuses a file while another program, such as a virus scanner, has it open."""
    for wait in _RETRY_WAITS if sys.platform == "win32" else ():
        try:
            return attempt()
        except PermissionError:
            time.sleep(wait)
    return attempt()


def backup_names(name: str) -> Iterator[str]:
    return (f"{name}{f'.{number}' if number > 1 else ''}.bak" for number in count(1))


def _sweep_drafts(target: Path) -> None:
    """Remove the drafts of processes that were killed while they saved."""
    is_draft = re.compile(rf"{re.escape(target.name)}\.\d+\.tmp").fullmatch
    now = target.stat().st_mtime
    for path in target.parent.iterdir():
        if is_draft(path.name) and now - path.stat().st_mtime > _ABANDONED:
            path.unlink()


def default_path(app: str) -> Path:
    """The settings file in the user's configuration folder for `app`."""
    import platformdirs

    if sys.platform == "win32":  # There no folder can be called "What?" or "Con".
        app = _NOT_ON_WINDOWS.sub(lambda found: f"%{ord(found[0]):02X}", app)
        app = _WINDOWS_DEVICE.sub("_", app)
    return platformdirs.user_config_path(app, appauthor=False, roaming=True) / "controls.json"
