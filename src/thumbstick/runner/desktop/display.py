"""`pygame.display` for a game that draws on a surface of its own, in a window of any size."""

from collections.abc import Callable
from time import perf_counter
from typing import Any

import pygame
from pygame import Rect, Surface

from thumbstick.backends.pygame import real
from thumbstick.backends.pygame.editions import IS_CE
from thumbstick.runner.api.display import VideoInfo
from thumbstick.runner.desktop.screen import Screen
from thumbstick.runner.desktop.surface import DisplaySurface, end, fitted

_KEPT_FLAGS = pygame.NOFRAME | pygame.HIDDEN | pygame.SHOWN
_TOLD_FLAGS = pygame.FULLSCREEN | pygame.RESIZABLE | pygame.NOFRAME
_SIZING_FLAGS = pygame.FULLSCREEN | pygame.RESIZABLE | pygame.SCALED
_DESKTOP_MARGIN = 80  # what a SCALED window leaves free for its frame and a task bar
_USUAL_RATE = 60


class DesktopDisplay:
    """The functions of `pygame.display`. `wait_for` lets seconds pass."""

    def __init__(self, screen: Screen, wait_for: Callable[[float], None]) -> None:
        self._screen, self._wait_for = screen, wait_for
        self._surface: Surface | None = None
        self._flags = self._depth = self._monitor = 0
        self._mode: object = None  # all that the real window was made from
        self._flip_period = self._next_flip = 0.0

    def forget(self) -> None:
        end(self._surface)
        self._surface = self._mode = None

    def set_mode(
        self, size: Any = (0, 0), flags: int = 0, depth: int = 0, display: int = 0, vsync: int = 0
    ) -> Surface:
        try:
            width, height = map(int, size)
        except (TypeError, ValueError):
            raise TypeError("size must be two numbers") from None
        if width < 0 or height < 0:
            raise pygame.error("Cannot set negative sized display mode")
        self._flags, self._depth, self._monitor = flags, depth, display
        if flags & pygame.OPENGL:
            self._surface = self._open(None, size, flags, depth, display, vsync)
            self._flip_period = 0.0
            self._screen.use(None, None)
            return self._surface
        pygame.display.init()
        whole = self._screen.phone or pygame.display.get_desktop_sizes()[display]
        size = width or whole[0], height or whole[1]
        self._open_for(size)
        # SDL has vsync only with a renderer, but a game may need it to keep its pace.
        rate = getattr(pygame.display, "get_current_refresh_rate", int)() or _USUAL_RATE
        self._flip_period = 1 / rate if vsync else 0.0
        surface = self._use_surface(size)
        surface.set_clip(None)
        surface.fill("black")
        return surface

    def get_surface(self) -> Surface | None:
        return self._surface

    def get_window_size(self) -> tuple[int, int]:
        is_ours = isinstance(self._surface, DisplaySurface)
        return (
            self._surface.get_size()
            if self._surface and is_ours
            else real.display.get_window_size()
        )

    def flip(self) -> None:
        if not self._is_shown():
            return real.display.flip()
        self._screen.show()
        if self._flip_period:
            self._next_flip = max(self._next_flip + self._flip_period, perf_counter())
            self._wait_for(self._next_flip - perf_counter())
        return None

    def update(self, *areas: Any) -> None:
        if not (self._is_shown() and self._screen.surface):
            real.display.update(*areas)
        elif not areas:
            self.flip()
        elif areas[0] is not None:
            self._screen.show(_rectangles(areas))

    def toggle_fullscreen(self) -> int:
        if not (self._is_shown() and self._screen.surface):
            self._screen.switched_at = perf_counter()
            return int(real.display.toggle_fullscreen())
        self._flags ^= pygame.FULLSCREEN
        self._open_for(self.get_window_size())
        self._use_surface(self.get_window_size())
        return 1

    def Info(self) -> object:
        info = real.display.Info()
        return info if self._surface is None else VideoInfo(info, self.get_window_size())

    def _is_shown(self) -> bool:
        """A display that the game turns out to draw in takes the widgets from a `pygame.Window`."""
        is_ours = isinstance(self._surface, DisplaySurface)
        if (
            is_ours
            and self._screen.surface is not self._surface
            and not self._flags & pygame.HIDDEN
        ):
            self._use_surface(self.get_window_size())
        return self._surface is not None and self._screen.window is None

    def _open_for(self, size: tuple[int, int]) -> None:
        """Make the real window for a game of this size. One that suits it is left as it is."""
        flags = self._flags & _KEPT_FLAGS
        desktop = pygame.display.get_desktop_sizes()[self._monitor]
        if self._screen.phone:
            size, flags = self._screen.phone, pygame.RESIZABLE
        elif self._flags & pygame.FULLSCREEN:
            size, flags = desktop, flags | pygame.FULLSCREEN
        else:
            if self._flags & pygame.SCALED:  # as in pygame, the largest whole multiple that fits
                rooms = zip(desktop, size, strict=True)
                times = max(min((room - _DESKTOP_MARGIN) // side for room, side in rooms), 1)
                size = size[0] * times, size[1] * times
            flags |= pygame.RESIZABLE
        depth = self._depth if IS_CE else 0  # pygame-ce only warns of a depth
        if (mode := (size, flags, depth, self._monitor)) != self._mode:
            self._open(mode, *mode)

    def _open(self, mode: object, *arguments: Any) -> Surface:
        surface = real.display.set_mode(*arguments)
        self._mode, self._screen.switched_at = mode, perf_counter()
        return surface

    def _use_surface(self, size: tuple[int, int]) -> DisplaySurface:
        like = self._depth if self._depth and not IS_CE else real.display.get_surface()
        surface = self._surface = fitted(self._surface, size, like)
        surface.mode_flags = self._flags & _TOLD_FLAGS
        self._screen.use(None, surface)
        self._screen.follow_resize = self._follow_resize
        return surface

    def _follow_resize(self) -> bool:
        if follows := self._flags & _SIZING_FLAGS == pygame.RESIZABLE:
            self._use_surface(self._screen.window_size())
        return follows


def _rectangles(areas: tuple[Any, ...]) -> list[Rect]:
    try:
        return [Rect(*areas)]
    except TypeError:
        try:
            return [Rect(area) for area in areas[0] if area is not None]
        except TypeError:
            raise ValueError("update requires a rectstyle or an iterable of rectstyles") from None
