"""Which store a game's settings have, and under what name."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal
from zlib import crc32

from thumbstick.binding.wording import show
from thumbstick.errors import UsageError
from thumbstick.settings.store import FileStore, Store, default_path

App = str | Literal[False] | None
StoreOpener = Callable[[str | None], Store | None]

_opener: StoreOpener | None = None


def keep_settings_in(opener: StoreOpener) -> None:
    """Replace the user's configuration folder, on a system whose files do not last.

    `opener` takes a game's `app`, or None if it has none. It returns a `Store`, or None to keep
    the settings in memory.
    """
    global _opener
    _opener = opener


def choose_store(app: App, path: str | os.PathLike[str] | None) -> Store | None:
    """The store for the `app` and `settings_path` of `Controls`. None keeps settings in memory."""
    if not (app is None or app is False or isinstance(app, str)):
        raise UsageError(f"app must be your game's name, or False, not {show(app)}")
    if _opener and app is not False and (app or path is None):
        return _opener(app or None)
    path = path or (default_path(app) if app else None)
    return FileStore(path) if path else None


def own_store(document: Path | None) -> Store | None:
    """The store of a game with no `app`, which is known by the place of its document or script."""
    script = getattr(sys.modules.get("__main__"), "__file__", None)
    # A frozen game may be unpacked into a new folder each time that it starts.
    place = sys.executable if getattr(sys, "frozen", False) else document or script
    return FileStore(default_path(_app_at(Path(place)))) if place and not _opener else None


def backend_will_come(caller: str) -> bool:
    """Whether the file `caller`, which makes the `Controls`, is a game that is being started.

    It is if it has imported a backend and lies with the running script, as a test's file does not.
    """
    script = getattr(sys.modules.get("__main__"), "__file__", None)
    if not (script and "thumbstick.backends.common" in sys.modules):
        return False
    return Path(caller).resolve().is_relative_to(Path(script).resolve().parent)


def app_for_run(script: Path) -> str:
    """The `app` of a game under `thumbstick run`.

    Settings were once kept under a name that two games could share. Each such game starts with a
    copy of them.
    """
    place, app = script.resolve(), _app_at(script)
    own = FileStore(default_path(app))
    shared = FileStore(default_path(f"thumbstick-run-{place.parent.name}-{place.stem}"))
    with suppress(OSError, ValueError):  # The old file stays, and the next start tries again.
        if own.read() is None and (text := shared.read()) is not None:
            own.write(text)
    return app


def _app_at(path: Path) -> str:
    """The names are for whoever looks in the folder, and the number tells two games apart."""
    place = path.resolve()
    number = crc32(os.fsencode(os.path.normcase(place)))
    return f"thumbstick-{place.parent.name[:24]}-{place.stem[:24]}-{number:08x}"
