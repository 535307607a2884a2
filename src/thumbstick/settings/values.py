"""The current values of some fields. Our settings and the game's options are both kept so."""

from collections.abc import Callable, Iterable, Mapping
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
        self._changed = changed
        self._listeners: dict[str, dict[object, Listener]] = {name: {} for name in self.fields}

    def set(self, name: str, value: Any) -> None:
        self._update({name: self.fields[name].checked(value)})

    def reset(self) -> None:
        # All count as unsaved, so that a save also clears what another copy of the game stored.
        self.unsaved.update(self.fields)
        self._update({name: field.default for name, field in self.fields.items()})

    def mark_saved(self) -> None:
        self.unsaved.clear()

    def listen(self, name: str, listener: Listener) -> Callable[[], None]:
        """Call `listener(value)` now and on each change, until the returned function is called."""
        listeners, ticket = self._listeners[name], object()
        listener(self.current[name])
        listeners[ticket] = listener

        def stop() -> None:
            listeners.pop(ticket, None)

        return stop

    def _update(self, values: Mapping[str, Any]) -> None:
        changes = {name: value for name, value in values.items() if value != self.current[name]}
        if not changes:
            return
        self.current.update(changes)
        self.unsaved.update(changes)
        try:
            for name, value in changes.items():
                listeners = self._listeners[name]
                for ticket, listener in tuple(listeners.items()):
                    # An earlier listener may have stopped this one, or set a newer value.
                    if ticket in listeners and self.current[name] == value:
                        listener(value)
        finally:  # The value has changed even if the game's listener raises.
            self._changed()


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
