"""`pygame.display`. A window and a page share little of it, so each host has its own functions:

`desktop/display.py` and `page/display.py`, with `pygame.Window` in the `window.py` beside each.
`quit` is part of the life cycle, in `session.py`.
"""

from typing import Any

import pygame

from thumbstick.runner.api.patching import patch


def install(display: object) -> None:
    """`display` has a method for each function that it replaces."""
    patch(pygame.display, display)


class VideoInfo:
    """What `Info` returns: the facts of the real display, with another size."""

    def __init__(self, info: object, size: tuple[int, int]) -> None:
        self._info = info
        self.current_w, self.current_h = size

    def __getattr__(self, name: str) -> Any:
        return getattr(self._info, name)

    def __repr__(self) -> str:
        return repr(self._info)
