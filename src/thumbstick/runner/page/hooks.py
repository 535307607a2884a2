"""How a pygame game takes part in the browser backend's work."""

from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import cast

import pygame

from thumbstick import Controls, Feed
from thumbstick.backends.browser import Hooks
from thumbstick.backends.pygame import text_input
from thumbstick.controls import core_of
from thumbstick.geometry import Point, Size
from thumbstick.runner import codes
from thumbstick.runner.game_events import RECENTRING, GameEvents
from thumbstick.runner.page.event_maker import EventMaker, Listener


class PygameHooks(Hooks):
    """Makes the game's own events from the same input that is fed. It outlasts one backend."""

    controls: Controls
    listener: Listener

    def __init__(
        self, size_in: Callable[[Size], Size], to_pixel: Callable[[Point], tuple[int, int]]
    ) -> None:
        self.relative_mouse = self.grabbed = False
        self._put_at = -inf
        self._size_in, self._to_pixel = size_in, to_pixel

    def feed(self, feed: Feed) -> Feed:
        self._maker = EventMaker(feed, self.listener, self._to_pixel)
        return cast(Feed, self._maker)

    def game_size(self, window: Size) -> Size:
        return self._size_in(window)

    def wants_text(self) -> bool:
        keys = core_of(self.controls).wrapped
        is_asked = text_input.game.wants_text or (keys and keys.wants_system_keyboard)
        return bool(is_asked) and not self.controls.takes_input()

    def wants_mouse_lock(self) -> bool:
        """The older ways to ask are to hide the cursor, and to grab it or keep putting it back."""
        if self.relative_mouse or not pygame.display.get_init():
            return self.relative_mouse
        is_kept = self.grabbed or perf_counter() < self._put_at + RECENTRING
        return is_kept and not pygame.mouse.get_visible()

    def mouse_was_put(self) -> None:
        self._put_at = perf_counter()

    def typed(self, character: str) -> None:
        if text_input.game.wants_text is not False:
            self._maker.typed(character)

    def soft_key(self, name: str) -> bool:
        if is_wrapped := isinstance(self.listener, GameEvents):
            self.listener.type(codes.CONTROL_CHARACTERS[name])
        return is_wrapped
