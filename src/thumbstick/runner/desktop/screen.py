"""The one real window in which the game, the widgets and the menu are shown."""

from collections.abc import Callable
from math import inf
from threading import RLock
from typing import Any

from pygame import Rect, Surface

from thumbstick import Controls
from thumbstick.backends.pygame import real
from thumbstick.backends.pygame.stage import Wishes
from thumbstick.backends.pygame.window_stage import WindowStage
from thumbstick.runner.desktop.views import OpenGLView, SurfaceView


class Screen:
    """`stage` is None while there is no window. `drawn` is called after each of the game's flips.

    With a `phone` size, the window has that size whatever the game asks for.
    """

    def __init__(
        self, controls: Controls, phone: tuple[int, int] | None, drawn: Callable[[], None]
    ) -> None:
        self.phone = phone
        self.lock = RLock()  # a game may draw in one thread and look for events in another
        self.stage: WindowStage | None = None
        self.window: Any = None  # a `pygame.Window` without our patches, or None for `set_mode`'s
        self.surface: Surface | None = None  # the game's own; with OpenGL it has none
        self.has_shown = False  # whether the game has flipped this window
        self.switched_at = -inf  # when the window's mode last changed
        self.follow_resize: Callable[[], bool] = lambda: True  # tells whether the game has followed
        self._controls, self._drawn = controls, drawn
        self._view: SurfaceView | OpenGLView | None = None

    def use(self, window: Any, surface: Surface | None) -> None:
        """From now on show `surface` in this window, or with None what OpenGL draws there."""
        with self.lock:
            if window is not self.window:
                self.close()
            # OpenGL draws straight in the window, so its game area cannot shrink for the widgets.
            self._controls.touch.fix_game_area(surface is None)
            if self.stage is None:
                self.stage = WindowStage(self._controls, Wishes(window=window))
                self._controls.before_tick = None  # the stage sees every event, and misses none
            self.window, self.surface, shown_in = window, surface, window or real.display
            if surface is None:
                self._view = OpenGLView(self._controls, self.stage, shown_in)
            else:
                self._view = SurfaceView(self._controls, self.stage, shown_in, surface)

    def close(self) -> None:
        with self.lock:
            if self.stage:
                self.stage.close()
            self.stage = self.window = self.surface = self._view = None
            self.follow_resize, self.has_shown = lambda: True, False

    def window_size(self) -> tuple[int, int]:
        return self.window.size if self.window else real.display.get_window_size()

    def game_size(self) -> tuple[int, int]:
        if self.surface:
            return self.surface.get_size()
        return self.window_size() if self.stage else (1, 1)

    def is_unscaled(self) -> bool:
        return self._controls.viewport == (0, 0, *self.game_size())

    def can_stand_still(self) -> bool:
        return self._view is None or self._view.can_stand_still()

    def show(self, rects: list[Rect] | None = None) -> None:
        """The game has updated these rectangles, or with None has flipped."""
        with self.lock:
            if self._view:
                self.has_shown = True
                self._view.show(rects)
                self._drawn()

    def refresh(self, patience: float = 1.0) -> None:
        """Show what is new, for a game that may not flip. With no `patience`, do it at once."""
        with self.lock:
            if self._view:
                self._view.refresh(patience)

    def resized(self) -> bool:
        """Follow the window's new size, and tell whether the game should hear of it."""
        if self.surface is None:
            return True
        follows = not self.phone and self.follow_resize()
        if isinstance(self._view, SurfaceView):
            self._view.repaint_soon()
        return follows
