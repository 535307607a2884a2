"""The two ways in which a game's image reaches the window: from a surface, or by OpenGL."""

import ctypes
from math import inf
from time import perf_counter
from typing import Protocol

import pygame
from pygame import Rect, Surface

from thumbstick import Controls
from thumbstick.backends.pygame import gl as GL
from thumbstick.backends.pygame import real
from thumbstick.backends.pygame.opengl import OpenGLPainter
from thumbstick.backends.pygame.stage import Stage

# All of these are seconds since the window was last painted.
UPDATES_WAIT = 1 / 60  # some games update a few rectangles hundreds of times a second
SHAPES_WAIT = 1 / 20  # a game that is about to flip will show new widgets by itself
LAST_FLIP_WAIT = 0.2
_READ_BUFFER = 0xC02


class RealWindow(Protocol):
    """`pygame.display`, or a `pygame.Window`, with none of our patches."""

    def get_surface(self) -> Surface | None: ...
    def flip(self) -> None: ...


class SurfaceView:
    """Shows what the game has flipped or updated, scaled and under the widgets and the menu.

    It keeps a copy of that, since the game's own `surface` may be half drawn at any time.
    """

    def __init__(
        self, controls: Controls, stage: Stage, window: RealWindow, surface: Surface
    ) -> None:
        self._controls, self._stage, self._surface = controls, stage, surface
        self._window = window
        self._copy = Surface(surface.get_size(), 0, window.get_surface() or surface)
        self._copy.blit(self._source(), (0, 0))
        stage.surface = self._copy
        self._is_direct = False  # the window shows just the game, and stands in for the copy
        self._is_stale = True
        self._shapes = controls.shapes()
        self._painted_at = -inf

    def show(self, rects: list[Rect] | None) -> None:
        """The game has updated these rectangles, or with None all of its surface."""
        window = self._bare_window() if self._is_direct else None
        if window is None:
            self._leave_the_window()
        source, target = self._source(), window or self._copy
        if rects is None:
            _copy_all(source, target)
        else:
            target.blits([(source, rect, rect) for rect in rects], False)
        if window:
            if rects is None:
                self._window.flip()
            else:
                real.display.update(rects)
            self._painted_at = perf_counter()
            return
        self._is_stale = True
        if rects is None or perf_counter() > self._painted_at + 1.5 * UPDATES_WAIT:
            self._paint()

    def refresh(self, patience: float) -> None:
        wait = UPDATES_WAIT if self._is_stale else SHAPES_WAIT
        is_due = perf_counter() >= self._painted_at + wait * patience
        if is_due and (self._is_stale or self._controls.shapes() != self._shapes):
            self._paint()

    def repaint_soon(self) -> None:
        if self._is_direct:  # a window that changes size loses its pixels
            self._copy.blit(self._source(), (0, 0))
        self._is_direct, self._is_stale = False, True

    def can_stand_still(self) -> bool:
        return True

    def _paint(self) -> None:
        self._leave_the_window()
        self._stage.present()
        self._shapes, self._painted_at = self._controls.shapes(), perf_counter()
        self._is_stale, self._is_direct = False, self._bare_window() is not None

    def _bare_window(self) -> Surface | None:
        """The window's surface, if there is nothing to scale and nothing to paint over it."""
        window, size = self._window.get_surface(), self._surface.get_size()
        fits = window and window.get_size() == size and self._controls.viewport[2:] == size
        # It is in presenting that the stage starts and stops the text input of a layer.
        is_bare = fits and not (self._controls.shapes() or self._controls.wants_text)
        return window if is_bare else None

    def _leave_the_window(self) -> None:
        window = self._window.get_surface()
        if self._is_direct and window and window.get_size() == self._copy.get_size():
            self._copy.blit(window, (0, 0))
            self._is_direct = False
        self.repaint_soon()

    def _source(self) -> Surface:
        """A real display is shown whole and opaque, even while a PixelArray has it locked."""
        surface = self._surface
        if surface.get_locked() or surface.get_colorkey() or surface.get_alpha() not in (None, 255):
            surface = surface.copy()
            surface.set_colorkey(None)
            surface.set_alpha(None)
        return surface


def _copy_all(source: Surface, target: Surface) -> None:
    """A blit of this size bypasses the processor's cache, which makes it several times slower."""
    if (source.get_pitch(), source.get_masks()) == (target.get_pitch(), target.get_masks()):
        memoryview(target.get_buffer())[:] = memoryview(source.get_buffer())  # type: ignore[arg-type]
    else:
        target.blit(source, (0, 0))


class OpenGLView:
    """Paints over an OpenGL game as it flips, and over a screenshot of it under the menu."""

    def __init__(self, controls: Controls, stage: Stage, window: RealWindow) -> None:
        self._controls, self._stage, self._window = controls, stage, window
        stage.surface = None
        self._gl = GL.Functions()
        self._overlay_painter, self._screenshot_painter = OpenGLPainter(), OpenGLPainter()
        self._screenshot: Surface | None = None
        self._overlay: Surface | None = None
        self._menu_seen_at = inf

    def show(self, rects: object) -> None:
        self._menu_seen_at = inf
        self._screenshot = self._read(GL.BACK) if self._controls.menu.is_open else None
        self._paint_and_flip()

    def refresh(self, patience: float) -> None:
        if self._screenshot and not patience:
            if self._stage.overlay(None) is not self._overlay:
                self._screenshot_painter.paint(self._screenshot)
                self._paint_and_flip()
            if not self._controls.menu.is_open:
                self._screenshot, self._menu_seen_at = None, inf

    def can_stand_still(self) -> bool:
        """The game goes on to its next flip, as only then is its image sure to be there to read."""
        self._menu_seen_at = min(self._menu_seen_at, perf_counter())
        if not self._screenshot and perf_counter() > self._menu_seen_at + LAST_FLIP_WAIT:
            self._screenshot = self._read(GL.FRONT)
        return self._screenshot is not None

    def _paint_and_flip(self) -> None:
        self._overlay = self._stage.overlay(None)
        self._overlay_painter.paint(self._overlay)
        self._window.flip()

    def _read(self, buffer: int) -> Surface:
        gl = self._gl
        size, (before,) = gl.window_size(), gl.read(_READ_BUFFER)
        pixels = ctypes.create_string_buffer(size[0] * size[1] * 4)
        gl.ReadBuffer(buffer)
        gl.ReadPixels(0, 0, *size, GL.RGBA, GL.UNSIGNED_BYTE, pixels)
        gl.ReadBuffer(before)
        gl.GetError()  # a game's own framebuffer refuses these calls, which is no error of its
        return pygame.image.frombytes(pixels.raw, size, "RGBX", True)
