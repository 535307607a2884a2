"""Small things that games ask of Windows, and that a page can do or pass over."""

import codecs
import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from thumbstick.runner.api.patching import replace
from thumbstick.runner.page.mending import dialogs, imports, screen

_PLAYER = "Player"
_DRIVERS = (b"SDL_VIDEODRIVER", b"SDL_AUDIODRIVER")  # a page has one of each
_YES_AND_NO = 3, 4  # among the styles of a message box
_OK, _CANCEL, _YES, _NO = 1, 2, 6, 7
_putenv = os.putenv


def install() -> None:
    os.environ.update(dict.fromkeys(("USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(Path.home())))
    os.environ.update(USERNAME=_PLAYER, TEMP="/tmp")
    replace(os, getlogin=lambda: _PLAYER, putenv=_put_variable, _exit=sys.exit)
    replace(os, get_terminal_size=lambda *file: os.terminal_size((80, 24)))
    codecs.register(lambda name: codecs.lookup("cp1252") if name in ("ansi", "mbcs") else None)
    imports.after_import("ctypes", _add_windll)


def _put_variable(name: Any, value: Any) -> None:
    if os.fsencode(name) not in _DRIVERS:
        _putenv(name, value)


def _add_windll(ctypes: ModuleType) -> None:
    replace(ctypes, windll=_Libraries(), WinDLL=lambda name, **options: _Library())


class _Libraries:
    def __getattr__(self, name: str) -> "_Library":
        return _Library()


class _Library:
    """Games call these to set their scaling or their icon, which a page can do without."""

    def __getattr__(self, name: str) -> Callable[..., int]:
        return lambda *arguments: 0

    def GetSystemMetrics(self, index: int) -> int:
        return dict(enumerate(screen.size())).get(index, 0)

    def GetScaleFactorForDevice(self, device: int) -> int:
        return 100

    def GetDpiForSystem(self) -> int:
        return 96

    def MessageBoxW(self, window: object, message: str, title: str, style: int = 0) -> int:
        if not (buttons := style & 0xF):
            dialogs.tell(title, message)
            return _OK
        no, yes = (_NO, _YES) if buttons in _YES_AND_NO else (_CANCEL, _OK)
        return yes if dialogs.confirm(title, message) else no
