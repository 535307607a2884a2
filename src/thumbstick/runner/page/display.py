"""pygame's window, which in a page is one canvas."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pygame
from pygame import Surface

from thumbstick.backends.browser import dom
from thumbstick.backends.pygame import real
from thumbstick.runner.api import display
from thumbstick.runner.page.frames import Frames
from thumbstick.runner.page.mending import pixels, screen

_MOST_FLIPS_IN_A_ROUND = 4  # more are an animation with a loop of its own


class PageDisplay:
    """Replaces what in `pygame.display` would freeze the page, crash it or fight its layout."""

    def __init__(self, canvas: dom.Js) -> None:
        self._is_stale = False  # the surface has changes that the canvas lacks
        self._is_new = False  # the canvas has changed since the browser last drew it
        self._flips = 0  # in this round of the game's loop
        self._usual_flips = 1
        self._caption = "pygame window"
        canvas.id = "canvas"  # SDL looks for this id
        dom.window().pyodide.canvas.setCanvas2D(canvas)
        # Or SDL would listen to every key, and block typing, F5 and Ctrl shortcuts.
        os.environ["SDL_EMSCRIPTEN_KEYBOARD_ELEMENT"] = "#no-keys"

    def install(self, frames: Frames, shown: Callable[[], None]) -> None:
        """`shown` is called after each flip."""
        self._frames, self._shown = frames, shown
        display.install(self)

    def set_mode(self, size: Any = (0, 0), flags: int = 0, *more: int, **options: int) -> Surface:
        """No flag is passed on. SCALED and vsync would take the canvas for WebGL, RESIZABLE would
        fight its CSS size, and FULLSCREEN would leave out the widgets. The page scales instead."""
        if flags & pygame.OPENGL:
            raise pygame.error("a page has no OpenGL for pygame; draw on the display surface")
        width, height = map(int, size)
        with _keeping_the_title():
            surface = real.display.set_mode((width or screen.size()[0], height or screen.size()[1]))
        return pixels.in_desktop_order(surface)

    def flip(self) -> None:
        """A game may flip a half-drawn picture and then the whole, which a desktop hardly shows.

        So the browser is not let in before the round has had as many flips as the last one.
        """
        self._copy()
        self._shown()
        self._flips += 1
        if self._flips >= self._usual_flips:
            self._frames.flipped()

    def update(self, *rectangles: object) -> None:
        if not rectangles:
            return self.flip()
        # SDL copies the whole surface each time, and some games do this for every sprite.
        self._is_stale = True
        if not self._is_new:
            self._copy()
            self._shown()
        return self._frames.keep_alive()

    def set_caption(self, title: str, icontitle: str | None = None) -> None:
        """The page keeps its title. Games call this in each frame, to show their frame rate."""
        self._caption = title

    def get_caption(self) -> tuple[str, str]:
        return self._caption, self._caption

    def get_wm_info(self) -> dict[str, int]:
        """Games hand the window's number to `ctypes.windll`."""
        return {"window": 0}

    def toggle_fullscreen(self) -> int:
        return int(dom.window().thumbstickPage.toggleFullScreen())

    def is_fullscreen(self) -> bool:
        return bool(dom.window().thumbstickPage.isFullScreen())

    def resized(self, size: tuple[int, int]) -> Surface:
        """The display surface, at this size. As when a player resizes, it stays the same object."""
        surface = pygame.display.get_surface()
        return surface if surface and surface.get_size() == size else self.set_mode(size)

    def begin_round(self) -> None:
        """The game has asked for its events."""
        if self._flips:
            self._usual_flips = self._flips if self._flips <= _MOST_FLIPS_IN_A_ROUND else 1
            self._flips = 0

    def finish_frame(self) -> None:
        if self._is_stale and pygame.display.get_surface():
            self._copy()
        self._is_new = False

    def _copy(self) -> None:
        if surface := pygame.display.get_surface():
            pixels.show(surface)
        else:
            real.display.flip()  # which raises pygame's own error
        self._is_stale, self._is_new = False, True


@contextmanager
def _keeping_the_title() -> Iterator[None]:
    """SDL would name the page "pygame window", in place of the title that the site was given."""
    document = dom.window().document
    title = document.title
    try:
        yield
    finally:
        document.title = title
