"""Where settings are kept between runs."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Protocol

from thumbstick.document.limits import read_text
from thumbstick.files import replace_file, retrying

_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\0-\x1f]| \Z')
_WINDOWS_DEVICE = re.compile(r"(?i)\A(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|\Z))")


class Store(Protocol):
    """Holds one text. Each method raises OSError or ValueError if it fails."""

    def read(self) -> str | None:
        """The text, or None if none was ever written."""

    def write(self, text: str) -> None:
        """Store `text` in place of the old one, wholly or not at all."""

    def back_up(self) -> None:
        """Keep what is there now under another name, beside any older backups."""


class FileStore:
    """A `Store` on disk."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        # Absolute now, since the game may change its folder before it saves.
        self._path = Path(os.path.expanduser(path)).absolute()  # noqa: PTH111 - never raises

    def __str__(self) -> str:
        return str(self._path)

    def read(self) -> str | None:
        try:
            return retrying(lambda: read_text(self._target()))
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, text: str) -> None:
        replace_file(self._target(), text.encode())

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


def backup_names(name: str) -> Iterator[str]:
    """The names for backups of what is stored under `name`, in the order in which to use them."""
    return (f"{name}{f'.{number}' if number > 1 else ''}.bak" for number in count(1))


def default_path(app: str) -> Path:
    """The settings file in the user's configuration folder for `app`."""
    import platformdirs

    if sys.platform == "win32":  # There no folder can be called "What?" or "Con".
        app = _NOT_ON_WINDOWS.sub(lambda found: f"%{ord(found[0]):02X}", app)
        app = _WINDOWS_DEVICE.sub("_", app)
    return platformdirs.user_config_path(app, appauthor=False, roaming=True) / "controls.json"
