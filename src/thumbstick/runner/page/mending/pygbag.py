"""What pygbag adds to Python, and games that were made for it use."""

import asyncio
import json
import platform
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from thumbstick.backends.browser import dom
from thumbstick.runner.api.patching import replace


def install() -> None:
    replace(platform, window=Window(), document=dom.window().document)
    package = ModuleType("pygbag")
    replace(package, aio=asyncio)
    sys.modules.update({"pygbag": package, "pygbag.aio": asyncio, "__EMSCRIPTEN__": platform})


class Window:
    """The browser's window, but for its `localStorage`."""

    def __init__(self) -> None:
        vars(self)["localStorage"] = LocalStorage()

    def __getattr__(self, name: str) -> Any:
        return getattr(dom.window(), name, None)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(dom.window(), name, value)


class LocalStorage:
    """It is one of the game's saved files, since all the games of a host share the browser's."""

    def __init__(self) -> None:
        self._file = Path.home() / "localStorage.json"

    @property
    def length(self) -> int:
        return len(self._read())

    def key(self, index: int) -> str | None:
        return dict(enumerate(self._read())).get(index)

    def getItem(self, key: object) -> str | None:
        return self._read().get(str(key))

    def setItem(self, key: object, value: object) -> None:
        self._write({**self._read(), str(key): dom.window().String(value)})

    def removeItem(self, key: object) -> None:
        self._write({other: value for other, value in self._read().items() if other != str(key)})

    def clear(self) -> None:
        self._write({})

    def _read(self) -> dict[str, str]:
        return dict(json.loads(self._file.read_bytes())) if self._file.exists() else {}

    def _write(self, items: dict[str, str]) -> None:
        self._file.write_text(json.dumps(items))
