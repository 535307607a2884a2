"""A place in a list that survives changes to the list."""

from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

from thumbstick.errors import UsageError

Key = TypeVar("Key", bound=Hashable)


class ListCursor(Generic[Key]):
    """The selected row of a list. It remembers a key, so rows can come, go and be sorted.

    `keys` has one value of yours for each row. `preferred` is selected until another is chosen.
    """

    __slots__ = ("_chosen", "_keys", "preferred")

    def __init__(self, keys: Iterable[Key] = (), *, preferred: Key | None = None) -> None:
        self.keys = keys
        self.preferred = preferred
        self._chosen: Key | None = None

    @property
    def keys(self) -> tuple[Key, ...]:
        """The list, in order. Set it whenever it changes, or on every tick."""
        return self._keys

    @keys.setter
    def keys(self, keys: Iterable[Key]) -> None:
        self._keys = distinct(keys)

    @property
    def current(self) -> Key | None:
        """The chosen key while it is listed, else the preferred, else the first, else None."""
        wanted = (self._chosen, self.preferred, *self._keys[:1])
        return next((key for key in wanted if key in self._keys), None)

    def select(self, key: Key | None) -> None:
        """Choose `key`, which need not be listed yet. None forgets the choice."""
        self._chosen = key

    def move(self, steps: int) -> bool:
        """Go `steps` down, or up if negative, round either end. True if `current` changed."""
        before = self.current
        if before is None or not steps:
            return False
        self._chosen = self._keys[(self._keys.index(before) + steps) % len(self._keys)]
        return self._chosen != before


def distinct(keys: Iterable[Key]) -> tuple[Key, ...]:
    """A cursor could never get past a key that is there twice, and None means no key."""
    seen: dict[Key, None] = {}
    for key in keys:
        if key is None:
            raise UsageError("None cannot be a key")
        if key in seen:
            raise UsageError(f"the key {key!r} is there twice")
        seen[key] = None
    return tuple(seen)
