"""`pygame.Window` on a desktop. Only pygame-ce has that, and so this module."""

from typing import Any, ClassVar

import pygame
import pygame._sdl2.video  # its C code must find the real class, so it loads before `install`
from pygame import Surface

from thumbstick.runner.api.patching import replace
from thumbstick.runner.desktop.screen import Screen
from thumbstick.runner.desktop.surface import end, fitted

_RealWindow: Any = pygame.Window


def install(screen: Screen) -> None:
    Window._screen = screen
    replace(pygame.window, Window=Window)


class Window(_RealWindow):  # type: ignore[misc]
    """A real window. The first that the game draws in gets the widgets and the menu."""

    _screen: ClassVar[Screen]
    _surface: Surface | None = None  # the game's, in place of the real one
    _is_the_displays = False  # whether it only stands for the window of `set_mode`

    @classmethod
    def from_display_module(cls) -> Any:
        window = super().from_display_module()
        window._is_the_displays = True
        return window

    @property
    def size(self) -> tuple[int, int]:
        return self._surface.get_size() if self._surface and self._screen.phone else super().size

    @size.setter
    def size(self, size: Any) -> None:
        _RealWindow.size.__set__(self, size)
        if self._surface and self._is_shown():
            self._use_surface()

    def get_surface(self) -> Surface:
        own: Surface = super().get_surface()
        if self._surface is None and self._screen_is_free():
            self._use_surface()
        return self._surface or own

    def flip(self) -> None:
        if self.opengl and self._screen_is_free():
            self._screen.use(_Unpatched(self), None)
        if self._is_shown():
            self._screen.show()
            return
        if self._surface:  # set_mode has since taken the widgets and the menu
            super().get_surface().blit(self._surface)
        super().flip()

    def destroy(self) -> None:
        if self._is_shown():
            self._screen.close()
        end(self._surface)
        self._surface = None
        super().destroy()

    def _is_shown(self) -> bool:
        return bool(self._screen.window == self)

    def _screen_is_free(self) -> bool:
        """Games open a display beside their window, and never flip it, so that `convert` works."""
        return self._screen.window is None and not self._screen.has_shown

    def _use_surface(self) -> bool:
        size, screen = super().size, self._screen
        if screen.phone:
            _RealWindow.size.__set__(self, screen.phone)
        self._surface = fitted(self._surface, size, super().get_surface())
        screen.use(screen.window if self._is_shown() else _Unpatched(self), self._surface)
        screen.follow_resize = self._use_surface
        return True


class _Unpatched:
    """One of our windows as pygame itself has it, for the backend."""

    def __init__(self, window: Window) -> None:
        vars(self)["_window"] = window

    def __getattr__(self, name: str) -> Any:
        return getattr(super(Window, self._window), name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._window, name, value)

    def __eq__(self, other: object) -> bool:
        return other is self._window
