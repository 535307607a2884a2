"""Settings in localStorage."""

from collections.abc import Iterator
from contextlib import contextmanager

from thumbstick.backends.browser import dom
from thumbstick.settings.store import backup_names


class LocalStore:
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
def _storage() -> Iterator[dom.Js]:
    """Storage may be full, or forbidden so that merely naming it throws."""
    try:
        yield dom.window().localStorage
    except dom.ffi().JsException as error:
        raise OSError(str(error)) from None
