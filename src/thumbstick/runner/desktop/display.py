"""`pygame.display` for a game that draws on a surface of its own, in a window of any size."""

from collections.abc import Callable
from math import inf
from time import perf_counter
from types import SimpleNamespace
from typing import Any

import pygame
from pygame import Rect, Surface

from thumbstick import Controls
from thumbstick.backends.pygame.backend import PygameBackend
from thumbstick.runner.api.patching import originals, replace
from thumbstick.runner.desktop.views import OpenGLView, SurfaceView
from thumbstick.runner.page import window

_KEPT_FLAGS = pygame.NOFRAME | pygame.HIDDEN | pygame.SHOWN
_DESKTOP_MARGIN = 80  # what a SCALED window leaves free for its frame and a task bar
_USUAL_RATE = 60


class DisplaySurface(Surface):
    """What `set_mode` returns. Games ask its flags whether they are in full screen."""

    mode_flags = 0

    def get_flags(self) -> int:
        return super().get_flags() | self.mode_flags


class Display:
    """The real window, and the game's idea of it. `backend` is None while there is no window.

    `wait_for` lets seconds pass, and `hold` returns when the menu has closed.
    """

    def __init__(
        self,
        controls: Controls,
        phone: tuple[int, int] | None,
        wait_for: Callable[[float], None],
        hold: Callable[[], None],
    ) -> None:
        self.backend: PygameBackend | None = None
        self.switched_at = -inf
        self._controls, self._phone = controls, phone
        self._wait_for, self._hold = wait_for, hold
        self._sdl = SimpleNamespace(**vars(pygame.display))
        self._surface: Surface | None = None
        self._view: SurfaceView | OpenGLView | None = None
        self._flags = 0
        self._mode: object = None  # all that the real window was made from
        self._screen = 0
        self._flip_period = self._next_flip = 0.0

    def install(self) -> None:
        replace(
            pygame.display,
            set_mode=self._set_mode,
            get_surface=lambda: self._surface,
            get_window_size=self.game_size,
            flip=self._flip,
            update=self._update,
            toggle_fullscreen=self._toggle_fullscreen,
            Info=self._info,
        )
        window.install()

    def window_size(self) -> tuple[int, int]:
        return self._sdl.get_window_size()  # type: ignore[no-any-return]

    def game_size(self) -> tuple[int, int]:
        if isinstance(self._surface, DisplaySurface):
            return self._surface.get_size()
        return self.window_size()

    def is_unscaled(self) -> bool:
        return self._controls.viewport == (0, 0, *self.game_size())

    def can_stand_still(self) -> bool:
        return self._view is None or self._view.can_stand_still()

    def refresh(self, patience: float = 1.0) -> None:
        """Show what is new, for a game that may not flip. With no `patience`, do it at once."""
        if self._view:
            self._view.refresh(patience)

    def resized(self) -> bool:
        """Follow the window's new size, and tell whether the game should hear of it."""
        if not isinstance(self._view, SurfaceView):
            return True
        follows = self._flags & (pygame.RESIZABLE | pygame.SCALED) == pygame.RESIZABLE
        if follows := follows and not self._phone:
            self._use_surface(self.window_size())
        self._view.repaint_soon()
        return follows

    def close(self) -> None:
        if self.backend:
            with originals():
                self.backend.close()
        self.backend = self._surface = self._view = self._mode = None

    def _set_mode(
        self, size: Any = (0, 0), flags: int = 0, depth: int = 0, display: int = 0, vsync: int = 0
    ) -> Surface:
        width, height = map(int, size)
        if width < 0 or height < 0:
            raise pygame.error("Cannot set negative sized display mode")
        self._flags, self._screen = flags, display
        # OpenGL draws straight in the window, so its game area cannot shrink for the widgets.
        self._controls.touch.fix_game_area(bool(flags & pygame.OPENGL))
        if flags & pygame.OPENGL:
            self._open(None, size, flags, depth, display, vsync)
            self._surface = surface = self._sdl.get_surface()
            self._view, self._flip_period = OpenGLView(self._controls, self._backend()), 0.0
            return surface  # type: ignore[no-any-return]
        self._sdl.init()
        whole = self._phone or self._sdl.get_desktop_sizes()[display]
        size = width or whole[0], height or whole[1]
        self._open_for(size)
        # SDL has vsync only with a renderer, but a game may need it to keep its pace.
        rate = getattr(self._sdl, "get_current_refresh_rate", int)() or _USUAL_RATE
        self._flip_period = 1 / rate if vsync else 0.0
        surface = self._use_surface(size)
        surface.set_clip(None)
        surface.fill("black")
        return surface

    def _open_for(self, size: tuple[int, int]) -> None:
        """Make the real window for a game of this size. One that suits it is left as it is."""
        flags, desktop = self._flags & _KEPT_FLAGS, self._sdl.get_desktop_sizes()[self._screen]
        if self._phone:
            size, flags = self._phone, pygame.RESIZABLE
        elif self._flags & pygame.FULLSCREEN:
            size, flags = desktop, flags | pygame.FULLSCREEN
        else:
            if self._flags & pygame.SCALED:  # as in pygame, the largest whole multiple that fits
                rooms = zip(desktop, size, strict=True)
                times = max(min((room - _DESKTOP_MARGIN) // side for room, side in rooms), 1)
                size = size[0] * times, size[1] * times
            flags |= pygame.RESIZABLE
        if (mode := (size, flags, self._screen)) != self._mode:
            self._open(mode, size, flags, 0, self._screen)

    def _open(self, mode: object, *arguments: Any) -> None:
        self._sdl.set_mode(*arguments)
        self._mode, self.switched_at = mode, perf_counter()

    def _backend(self) -> PygameBackend:
        if self.backend is None:
            with originals():
                self.backend = PygameBackend(self._controls)
            self._controls.before_tick = None  # the backend sees every event, and so misses none
        return self.backend

    def _use_surface(self, size: tuple[int, int]) -> DisplaySurface:
        """As in pygame it stays one object, since games keep the one that they were first given."""
        surface, like = self._surface, self._sdl.get_surface()
        if not isinstance(surface, DisplaySurface):
            surface = self._surface = DisplaySurface(size, 0, like)
        elif surface.get_size() != size:
            Surface.__init__(surface, size, 0, like)
        surface.mode_flags = self._flags & (pygame.FULLSCREEN | pygame.RESIZABLE | pygame.NOFRAME)
        self._view = SurfaceView(self._controls, self._backend(), surface)
        return surface

    def _toggle_fullscreen(self) -> int:
        if not isinstance(self._view, SurfaceView):
            self.switched_at = perf_counter()
            return int(self._sdl.toggle_fullscreen())
        self._flags ^= pygame.FULLSCREEN
        self._open_for(self.game_size())
        self._use_surface(self.game_size())
        return 1

    def _info(self) -> object:
        info = self._sdl.Info()
        if self._surface is None:
            return info
        fields = {name: getattr(info, name) for name in dir(info) if not name.startswith("_")}
        width, height = self.game_size()
        return SimpleNamespace(**fields | {"current_w": width, "current_h": height})

    def _flip(self) -> None:
        if self._view is None:
            self._sdl.flip()  # which raises pygame's own error
            return
        self._view.show(None)
        if self._controls.menu.is_open:
            self._hold()
        if self._flip_period:
            self._next_flip = max(self._next_flip + self._flip_period, perf_counter())
            self._wait_for(self._next_flip - perf_counter())

    def _update(self, *areas: Any) -> None:
        if not isinstance(self._view, SurfaceView):
            self._sdl.update(*areas)
        elif not areas:
            self._flip()
        elif areas[0] is not None:
            try:
                rects = [Rect(*areas)]
            except TypeError:
                rects = [Rect(area) for area in areas[0] if area is not None]
            self._view.show(rects)
