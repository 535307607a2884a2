"""`pygame.Window` in a page, which has one canvas, in terms of the patched `pygame.display`."""

from typing import Any

import pygame
from pygame import Surface

from thumbstick.runner.api.patching import replace


def install() -> None:
    replace(pygame.window, Window=Window)


class Window:
    """Stands for the display's window. Its place, frame and other looks are passed over."""

    id, handle, opacity = 1, 0, 1.0
    position = minimum_size = maximum_size = 0, 0
    mouse_rect = None
    opengl = resizable = borderless = always_on_top = utility = _is_full = False
    grab_mouse = grab_keyboard = mouse_grabbed = keyboard_grabbed = False

    def __init__(
        self,
        title: str = "pygame window",
        size: Any = (640, 480),
        position: object = None,
        **flags: bool,
    ) -> None:
        self.opengl = bool(flags.get("opengl"))
        self.resizable = bool(flags.get("resizable"))
        self._is_full = bool(flags.get("fullscreen") or flags.get("fullscreen_desktop"))
        self.size = size
        self.title = title

    @classmethod
    def from_display_module(cls) -> "Window":
        return cls.__new__(cls)

    @property
    def focused(self) -> bool:
        return pygame.key.get_focused()

    @property
    def title(self) -> str:
        return pygame.display.get_caption()[0]

    @title.setter
    def title(self, title: str) -> None:
        pygame.display.set_caption(title)

    @property
    def size(self) -> tuple[int, int]:
        return pygame.display.get_window_size()

    @size.setter
    def size(self, size: tuple[int, int]) -> None:
        flags = pygame.OPENGL | pygame.DOUBLEBUF if self.opengl else 0
        flags |= pygame.RESIZABLE * self.resizable | pygame.FULLSCREEN * self._is_full
        pygame.display.set_mode(size, flags)

    def get_surface(self) -> Surface | None:
        return pygame.display.get_surface()

    def flip(self) -> None:
        pygame.display.flip()

    def set_fullscreen(self, desktop: bool = False) -> None:
        self._fill_the_screen(True)

    def set_windowed(self) -> None:
        self._fill_the_screen(False)

    def set_icon(self, icon: Surface) -> None:
        pygame.display.set_icon(icon)

    def _fill_the_screen(self, full: bool) -> None:
        if full != self._is_full:
            self._is_full = full
            pygame.display.toggle_fullscreen()

    def _pass_over(self, *arguments: object, **options: object) -> None:
        pass

    destroy = focus = hide = show = maximize = minimize = restore = flash = _pass_over
    set_modal_for = _pass_over
