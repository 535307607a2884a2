"""What the players changed, and where it is kept."""

from os import PathLike

from thumbstick.settings.browser_store import (
    BrowserStore,
    app_of_page,
    has_local_storage,
    in_pyodide,
)
from thumbstick.settings.options import Options
from thumbstick.settings.player import Settings
from thumbstick.settings.profile import Profile
from thumbstick.settings.store import FileStore, Store, default_path

__all__ = ["Options", "Profile", "Settings", "Store", "choose_store"]


def choose_store(app: str | None, path: str | PathLike[str] | None) -> Store | None:
    """The store for the `app` and `settings_path` of `Controls`. None keeps settings in memory."""
    if app is None and path is None and in_pyodide():
        app = app_of_page()
    if app is not None and in_pyodide():  # Files there are gone after a reload.
        return BrowserStore(app) if has_local_storage() else None
    path = path or (app and default_path(app))
    return FileStore(path) if path else None
