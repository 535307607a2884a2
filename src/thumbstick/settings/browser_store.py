"""Settings in a browser's localStorage, for a game that runs under Pyodide."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from thumbstick.settings.store import backup_names


def in_pyodide() -> bool:
    return sys.platform == "emscripten" and find_spec("pyodide") is not None


def has_local_storage() -> bool:
    """It is null in some web views, and absent in a worker."""
    try:
        with _storage() as storage:
            return hasattr(storage, "getItem")
    except AttributeError:
        return False
    except OSError:  # It is forbidden, and each save will say so.
        return True


def app_of_page() -> str | None:
    """The name that the page of a pygame game lends it, since phones reload pages at any time."""
    return getattr(import_module("js"), "thumbstickApp", None)


class BrowserStore:
    """A `Store` that keeps its text under one key, which has the game's name in it."""

    def __init__(self, app: str) -> None:
        self._key = f"thumbstick/{app}/controls.json"

    def __str__(self) -> str:
        return f"localStorage[{self._key!r}]"

    def read(self) -> str | None:
        return _get(self._key)

    def write(self, text: str) -> None:
        with _storage() as storage:
            storage.setItem(self._key, text)

    def back_up(self) -> None:
        if (text := self.read()) is not None:
            backup = next(key for key in backup_names(self._key) if _get(key) is None)
            with _storage() as storage:
                storage.setItem(backup, text)


def _get(key: str) -> str | None:
    with _storage() as storage:
        text = storage.getItem(key)
    return text if isinstance(text, str) else None


@contextmanager
def _storage() -> Iterator[Any]:
    """Storage may be full, or forbidden so that merely naming it throws."""
    try:
        yield import_module("js").localStorage
    except import_module("pyodide.ffi").JsException as error:
        raise OSError(str(error)) from None
