"""Settings in the browser's localStorage, which tabs share and which outlasts a reload."""

from collections.abc import Iterator
from contextlib import contextmanager

from thumbstick.backends.browser import dom
from thumbstick.backends.common import IN_PAGE, backup_names, keep_settings_in


def install() -> None:
    """In a page, have every `Controls` keep its settings here."""
    if IN_PAGE:
        keep_settings_in(_store_for)


class BrowserStore:
    """A `Store` under one name. While that holds nothing, it reads what `older_name` holds."""

    def __init__(self, name: str, older_name: str | None = None) -> None:
        self._key = _key(name)
        self._older_key = older_name and _key(older_name)

    def __str__(self) -> str:
        return f"localStorage[{self._key!r}]"

    def read(self) -> str | None:
        text = _get(self._key)
        return _get(self._older_key) if text is None and self._older_key else text

    def write(self, text: str) -> None:
        with _storage() as storage:
            storage.setItem(self._key, text)

    def back_up(self) -> None:
        if (text := self.read()) is not None:
            backup = next(key for key in backup_names(self._key) if _get(key) is None)
            with _storage() as storage:
                storage.setItem(backup, text)


def _store_for(app: str | None) -> BrowserStore | None:
    """Games on one host may have the same `app`, so the id of a site of ours comes before it."""
    if not _has_local_storage():
        return None
    if page := dom.our_page():
        return BrowserStore(f"{page.id}/{app}", older_name=app) if app else BrowserStore(page.id)
    return BrowserStore(app or dom.window().location.pathname)


def _has_local_storage() -> bool:
    """It is null in some web views, and absent in a worker."""
    try:
        with _storage() as storage:
            return hasattr(storage, "getItem")
    except AttributeError:
        return False
    except OSError:  # It is forbidden, and each save will say so.
        return True


def _key(name: str) -> str:
    return f"thumbstick/{name}/controls.json"


def _get(key: str) -> str | None:
    with _storage() as storage:
        text = storage.getItem(key)
    return text if isinstance(text, str) else None


@contextmanager
def _storage() -> Iterator[dom.Js]:
    """Storage may be full, or forbidden so that merely naming it throws."""
    try:
        yield dom.window().localStorage
    except dom.ffi().JsException as error:
        raise OSError(str(error)) from None
