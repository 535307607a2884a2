"""The two kinds of window that pygame has, behind one face."""

import warnings
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from thumbstick import UsageError
from thumbstick.backends.pygame import real
from thumbstick.backends.pygame.editions import IS_CE, require_ce
from thumbstick.backends.pygame.stage import NO_WINDOW
from thumbstick.shapes import Size

if TYPE_CHECKING:
    from pygame._sdl2.video import Renderer

_borrowed_windows: list[object] = []
_NO_PRESENT = (
    "present() cannot draw in a window that uses OpenGL: show the game inside controls.viewport, "
    "paint backend.overlay() over it with OpenGLPainter, and flip it yourself"
)


class DisplayWindow:
    """The window of `pygame.display.set_mode`, which a game may call again at any time."""

    def __init__(self) -> None:
        self.size: Size = (0, 0)  # in points
        self.zoom = 1.0  # points to one unit of an event's position
        self._mode: object = None
        self._opengl = False
        self._canvas: Surface | None = None

    def forget(self) -> None:
        """Measure afresh: a maximized window is scaled otherwise than another of its size."""
        self._mode = None

    def measure(self) -> Size:
        """Bring `size` and `zoom` up to date, and return the size of the window's own picture."""
        surface = self.surface()
        window, picture = real.display.get_window_size(), surface.get_size()
        mode = window, picture, surface._pixels_address  # set_mode keeps the Surface object
        if mode != self._mode:
            self._mode, self._canvas = mode, None
            # SDL may use OpenGL itself, behind a window's own pixels or behind a renderer.
            flags = surface.get_flags()
            renderer = None if flags & pygame.PREALLOC else _renderer()
            self._opengl = bool(flags & pygame.OPENGL and not (flags & pygame.PREALLOC or renderer))
            # An OpenGL surface is a stand-in, which never changes size.
            self.size, self.zoom = window if self._opengl else picture, 1.0
            if renderer and any(renderer.logical_size):
                # SDL keeps drawing and fingers inside the scaled picture, so that is our window.
                self.zoom, _ = renderer.scale
                self.size = round(picture[0] * self.zoom), round(picture[1] * self.zoom)
        return picture if self.zoom != 1 else self.size

    def mode(self) -> object:
        """A value that changes when the game switches to or from full screen."""
        surface = real.display.get_surface()
        return surface and (real.display.get_window_size(), surface.get_flags())

    def surface(self) -> Surface:
        surface = real.display.get_surface()
        if surface is None:
            raise UsageError(NO_WINDOW)
        return surface

    def paintable(self) -> Surface:
        """The window's own pixels. Like `measure`, it brings `size` and `zoom` up to date."""
        self.measure()
        if self._opengl:
            raise UsageError(_NO_PRESENT)
        return self.surface()

    def sharpest(self) -> Surface:
        """Where to put a picture together. A SCALED surface is too coarse for text and widgets."""
        if self.zoom == 1:
            return self.surface()
        self._canvas = self._canvas or Surface(self.size, 0, self.surface())
        return self._canvas

    def flip(self, shown: Surface) -> None:
        if shown is self._canvas and (renderer := _renderer()):
            from pygame._sdl2.video import Texture

            # Nothing of the renderer's is kept, since set_mode destroys it without notice.
            renderer.clear()
            Texture.from_surface(renderer, shown).draw()
            renderer.present()
        else:
            real.display.flip()

    def density(self) -> float:
        """Pixels of `surface` to a point."""
        return 1 / self.zoom

    def grab(self, grabbed: bool) -> bool:
        """Keep the mouse in the window or not, and return whether it was kept."""
        was = pygame.event.get_grab()
        pygame.event.set_grab(grabbed)
        return was


class OwnWindow:
    """A `pygame.Window`. Its surface is left alone until needed, as a Renderer cannot share it."""

    zoom = 1.0

    def __init__(self, window: "pygame.Window") -> None:
        require_ce("window=")
        self.size: Size = window.size
        self._window = window
        self._has_surface = False

    def forget(self) -> None:
        """Nothing is remembered."""

    def mode(self) -> object:
        return self._window.size

    def measure(self) -> Size:
        self.size = self._window.size
        return self._window.get_surface().get_size() if self._has_surface else self.size

    def paintable(self) -> Surface:
        if self._window.opengl:
            raise UsageError(_NO_PRESENT)
        self.size = self._window.size
        self._has_surface = True  # on a dense screen it is larger than `size`
        return self._window.get_surface()

    def sharpest(self) -> Surface:
        return self._window.get_surface()

    def flip(self, shown: Surface) -> None:
        self._window.flip()

    def density(self) -> float:
        return self.measure()[0] / self.size[0]

    def grab(self, grabbed: bool) -> bool:
        was, self._window.grab_mouse = self._window.grab_mouse, grabbed
        return was


def _renderer() -> "Renderer | None":
    """The renderer behind `pygame.SCALED` or vsync, if there is one."""
    from pygame._sdl2.video import Renderer, Window

    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        window = Window.from_display_module()  # the only way to it
    if not IS_CE:
        # The original pygame puts this object in later events without keeping it alive.
        _borrowed_windows.append(window)
    try:
        return Renderer.from_window(window)
    except RuntimeError:
        return None
