"""The mouse cursor while the menu is open."""

from collections.abc import Callable

from thumbstick.controls import Controls


class MenuCursor:
    """Keeps the cursor visible and free while the menu of `controls` is open.

    `free()` shows and frees the engine's cursor. It returns a function that puts it back as it
    was, or None if it changed nothing.
    """

    def __init__(self, controls: Controls, free: Callable[[], Callable[[], object] | None]) -> None:
        self._controls = controls
        self._free = free
        self._put_back: Callable[[], object] | None = None

    def update(self) -> None:
        """Call this each time that you paint."""
        if not self._controls.menu.is_open:
            self.restore()
        elif put_back := self._free():  # each time, since a game may grab it on every frame
            self._put_back = self._put_back or put_back

    def restore(self) -> None:
        """Put the cursor back as the game had it. Call this when the backend closes."""
        put_back, self._put_back = self._put_back, None
        if put_back:
            put_back()
