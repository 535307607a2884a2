"""What a backend sets on the controls, and puts back when it closes."""

from collections.abc import Callable
from typing import Any

from thumbstick.controls import Controls, backend_connected, core_of
from thumbstick.shapes import MeasureText


class Connection:
    """Gives `controls` a backend's services until `close`.

    `motors` becomes `controls.haptics.output`. `measure_text` and `before_tick` become the
    attributes of those names. What is left out stays as it is. Every backend makes one, since
    only then does a game with no `app` load and save its settings.
    """

    def __init__(
        self,
        controls: Controls,
        *,
        motors: object = None,
        measure_text: MeasureText | None = None,
        before_tick: Callable[[], object] | None = None,
    ) -> None:
        self._feed = controls.feed
        self._menu = core_of(controls).menu
        self._is_open = True
        self._replaced: list[tuple[object, str, Any, Any]] = []
        for owner, name, ours in (
            (controls.haptics, "output", motors),
            (controls, "measure_text", measure_text),
            (controls, "before_tick", before_tick),
        ):
            if ours is not None:
                self._replaced.append((owner, name, getattr(owner, name), ours))
                setattr(owner, name, ours)
        backend_connected(controls)

    @property
    def is_open(self) -> bool:
        """True until `close`."""
        return self._is_open

    def close(self) -> None:
        """Cancel every hold, stop the motors and put back what was there. Twice is harmless."""
        if not self._is_open:
            return
        self._is_open = False
        self._feed.focus(False)
        self._feed.focus(True)  # or the next backend's gamepads would be ignored
        self._menu.backend_closed()
        for owner, name, before, ours in self._replaced:
            if getattr(owner, name) == ours:  # the game or another backend may have replaced it
                setattr(owner, name, before)
