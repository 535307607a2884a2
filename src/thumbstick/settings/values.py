"""The current values of some fields. Our settings and the game's options are both kept so."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from thumbstick.document.field import Field

Listener = Callable[[Any], object]


class FieldValues:
    """Checks each new value, tells those who listen, and remembers what has not been saved."""

    def __init__(
        self, fields: Iterable[Field], stored: Mapping[str, Any], changed: Callable[[], None]
    ) -> None:
        """`changed` is called after each change."""
        self.fields = {field.name: field for field in fields}
        self.current = {name: stored.get(name, each.default) for name, each in self.fields.items()}
        self.unsaved: set[str] = set()
        self._saved = dict(self.current)  # what the unsaved changes began from; empty after a reset
        self._changed = changed
        self._listeners: dict[str, dict[object, Listener]] = {name: {} for name in self.fields}

    def set(self, name: str, value: Any) -> None:
        self._update({name: self.fields[name].checked(value)})

    def reset(self) -> None:
        # All count as unsaved, so that a save also clears what another copy of the game stored.
        self.unsaved.update(self.fields)
        self._saved.clear()
        self._update({name: field.default for name, field in self.fields.items()})

    def mark_saved(self) -> None:
        self.unsaved.clear()
        self._saved = dict(self.current)

    def laid_over(self, stored: Mapping[str, Any]) -> dict[str, Any]:
        """The `stored` values, with our unsaved changes made to them."""
        values = {name: stored.get(name, field.default) for name, field in self.fields.items()}
        for name in self.unsaved:
            ours, field = self.current[name], self.fields[name]
            was_reset = name not in self._saved
            values[name] = (
                ours if was_reset else field.merged(self._saved[name], ours, values[name])
            )
        return values

    def load(self, stored: Mapping[str, Any]) -> None:
        """Take on values that were stored. What has been changed since the start stays changed."""
        values, unsaved = self.laid_over(stored), set(self.unsaved)
        self._saved = {name: stored.get(name, self.fields[name].default) for name in self._saved}
        try:
            self._update(values)
        finally:
            self.unsaved = unsaved | {n for n in values if values[n] != self.current[n]}

    def listen(self, name: str, listener: Listener) -> Callable[[], None]:
        """Call `listener(value)` now and on each change, until the returned function is called."""
        listeners, ticket = self._listeners[name], object()

        def stop() -> None:
            listeners.pop(ticket, None)

        listeners[ticket] = listener  # before its first call, which may lead to a change
        try:
            listener(self.current[name])
        except BaseException:
            stop()  # The caller never gets `stop`, so could not do this.
            raise
        return stop

    def _update(self, values: Mapping[str, Any]) -> None:
        changes = {name: value for name, value in values.items() if value != self.current[name]}
        if not changes:
            return
        self.current.update(changes)
        self.unsaved.update(changes)
        due = [(name, ticket) for name in changes for ticket in self._listeners[name]]
        # The values have changed even if one of the game's listeners raises, so all must hear.
        # An ExitStack makes every call in spite of an error, from the last one added to the first.
        with ExitStack() as calls:
            calls.callback(self._changed)
            for name, ticket in reversed(due):
                calls.callback(self._tell, name, ticket, changes[name])

    def _tell(self, name: str, ticket: object, value: Any) -> None:
        listeners = self._listeners[name]
        # An earlier listener may have stopped this one, or set a newer value.
        if ticket in listeners and self.current[name] == value:
            listeners[ticket](value)


@dataclass(slots=True)
class FieldHandle:
    """One field with its value, for a row of the menu to read and to set."""

    field: Field
    is_option: bool
    _values: FieldValues

    @property
    def value(self) -> Any:
        return self._values.current[self.field.name]

    @value.setter
    def value(self, value: Any) -> None:
        self._values.set(self.field.name, value)
