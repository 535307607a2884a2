"""The game's own options, as the game sees them."""

from collections.abc import Callable, Iterator, KeysView
from typing import Any

from thumbstick.errors import UsageError, check_function, unknown
from thumbstick.settings.values import FieldValues


class Options:
    """`controls.options`: the values of the document's `[options]`, which all players share.

    `options["music"]` reads one, and `options["music"] = 0.5` sets it. A number is clamped to its
    slider's range. Any other wrong value, or an unknown name, raises UsageError.
    """

    __slots__ = ("_values",)

    def __init__(self, values: FieldValues) -> None:
        self._values = values

    def __getitem__(self, name: str) -> Any:
        return self._values.current[self._known(name)]

    def __setitem__(self, name: str, value: Any) -> None:
        self._values.set(self._known(name), value)

    def __iter__(self) -> Iterator[str]:
        return iter(self._values.current)

    def __repr__(self) -> str:
        return f"Options({self._values.current!r})"

    def keys(self) -> KeysView[str]:
        """The names of the options. `dict(controls.options)` gives them with their values."""
        return self._values.current.keys()

    def on_change(self, name: str, fn: Callable[[Any], object]) -> Callable[[], None]:
        """Call `fn(value)` now, and again whenever the option `name` changes.

        Returns a function that stops the calls. If `fn` raises, the option still changes and the
        other functions are still called, and then the error reaches whoever made the change.
        """
        check_function("on_change", fn)
        return self._values.listen(self._known(name), fn)

    def reset(self) -> None:
        """Put every option back to its default."""
        self._values.reset()

    def _known(self, name: str) -> str:
        if not isinstance(name, str) or name not in self._values.fields:
            raise UsageError(unknown("option", name, self._values.fields))
        return name
