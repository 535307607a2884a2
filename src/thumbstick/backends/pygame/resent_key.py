"""The key that switches to full screen, which must not switch again while it is held."""

from collections.abc import Callable
from math import inf
from time import monotonic

import pygame
from pygame.event import Event

from thumbstick.backends.pygame import keys

_LONGEST_DELAY = 1.0  # seconds from a key's press to its first automatic repeat
_LONGEST_GAP = 0.2  # seconds between two repeats


class ResentKey:
    """Spots the automatic repeat that SDL takes for a fresh press after `set_mode`.

    A change of mode takes the focus for a moment, and SDL then forgets which keys are down. If the
    key is let go in that moment nothing says so, which is why the suspicion has to run out.
    `mode` gives a value that changes with the window's mode.
    """

    def __init__(self, mode: Callable[[], object]) -> None:
        self._mode_now = mode
        self._name: str | None = None  # only the key that was pressed last repeats
        self._mode: object = None  # of the window, at that press
        self._pressed_at = -inf
        self._suspect_until = -inf
        self._repeating = False

    def follow(self, event: Event) -> bool:
        """Note any event, and tell whether it is a press that is really a repeat."""
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._focus(event.type == pygame.WINDOWFOCUSGAINED, self._mode_now())
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and (name := keys.key_name(event)):
            if event.type == pygame.KEYDOWN:
                return self._press(name)
            self._release(name)
        return False

    def _press(self, name: str) -> bool:
        if name == self._name and (self._repeating or monotonic() < self._suspect_until):
            self._repeating = True
        elif not name.endswith(("_alt", "_ctrl", "_shift", "_meta")):  # SDL sends these again too
            self._name, self._mode, self._pressed_at = name, self._mode_now(), monotonic()
            self._suspect_until, self._repeating = -inf, False
        return name == self._name and self._repeating

    def _release(self, name: str) -> None:
        """After a repeat it is real, and the next press is fresh."""
        if name == self._name and self._repeating:
            self._suspect_until, self._repeating = -inf, False

    def _focus(self, focused: bool, mode: object) -> None:
        if not focused and mode != self._mode:
            self._suspect_until = inf
        elif focused and self._suspect_until == inf:
            self._mode = mode
            self._suspect_until = max(self._pressed_at + _LONGEST_DELAY, monotonic() + _LONGEST_GAP)
