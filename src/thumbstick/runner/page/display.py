"""pygame's window, which in a page is one canvas."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pygame
from pygame import Surface

from thumbstick.backends.browser import dom
from thumbstick.runner.api import window
from thumbstick.runner.api.replacing import replace
from thumbstick.runner.page.frames import Frames


class Display:
    """Replaces what in `pygame.display` would freeze the page, crash it or fight its layout."""

    def __init__(self, canvas: dom.Js) -> None:
        self._sdl_set_mode, self.sdl_flip = pygame.display.set_mode, pygame.display.flip
        self._is_stale = False  # the surface has changes that the canvas lacks
        self._is_new = False  # the canvas has changed since the browser last drew it
        canvas.id = "canvas"  # SDL looks for this id
        dom.window().pyodide.canvas.setCanvas2D(canvas)
        # Or SDL would listen to every key, and block typing, F5 and Ctrl shortcuts.
        os.environ["SDL_EMSCRIPTEN_KEYBOARD_ELEMENT"] = "#no-keys"

    def install(self, frames: Frames, shown: Callable[[], None]) -> None:
        """`shown` is called after each flip."""
        set_caption = pygame.display.set_caption
        page = dom.window().thumbstickPage

        def flip() -> None:
            self._copy()
            shown()
            frames.flipped()

        def update(*rectangles: object) -> None:
            if not rectangles:
                return flip()
            # SDL copies the whole surface each time, and some games do this for every sprite.
            self._is_stale = True
            if not self._is_new:
                self._copy()
                shown()
            return frames.keep_alive()

        replace(
            pygame.display,
            set_mode=self.set_mode,
            flip=flip,
            update=update,
            set_caption=_keeping_the_title()(set_caption),
            toggle_fullscreen=lambda: int(page.toggleFullScreen()),
            is_fullscreen=lambda: bool(page.isFullScreen()),
        )
        window.install()

    def set_mode(self, size: Any = (0, 0), flags: int = 0, *more: int, **options: int) -> Surface:
        """No flag is passed on. SCALED and vsync would take the canvas for WebGL, RESIZABLE would
        fight its CSS size, and FULLSCREEN would leave out the widgets. The page scales instead."""
        if flags & pygame.OPENGL:
            raise pygame.error("a page has no OpenGL for pygame; draw on the display surface")
        width, height = map(int, size)
        page = dom.window()
        with _keeping_the_title():
            return self._sdl_set_mode((width or page.innerWidth, height or page.innerHeight))

    def resized(self, size: tuple[int, int]) -> Surface:
        """The display surface, at this size. As when a player resizes, it stays the same object."""
        surface = pygame.display.get_surface()
        return surface if surface and surface.get_size() == size else self.set_mode(size)

    def finish_frame(self) -> None:
        if self._is_stale and pygame.display.get_surface():
            self._copy()
        self._is_new = False

    def _copy(self) -> None:
        self.sdl_flip()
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
