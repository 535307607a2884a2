"""The screen that a game asks about is a desktop's, however the phone is held."""

from functools import cache

import pygame

from thumbstick.backends.browser import dom
from thumbstick.runner.api.display import VideoInfo
from thumbstick.runner.api.patching import replace

_LEAST = 1280, 720
_MOST_HEIGHT = 1080  # a page copies each pixel for each frame
_USUAL_MODES = (1920, 1080), (1600, 900), (1366, 768), (1280, 720), (1024, 768), (800, 600)
_sdl_info = pygame.display.Info


def install() -> None:
    replace(
        pygame.display,
        Info=Info,
        get_desktop_sizes=lambda: [size()],
        list_modes=list_modes,
        mode_ok=lambda *mode, **options: 32,
        get_current_refresh_rate=lambda: 60,
        get_desktop_refresh_rates=lambda: [60],
    )


@cache
def size() -> tuple[int, int]:
    """It has the shape of the real screen on its side, so a game of this size fills that."""
    screen = dom.window().screen
    height, width = sorted((screen.width or _LEAST[0], screen.height or _LEAST[1]))
    scale = max(_LEAST[0] / width, _LEAST[1] / height, min(_MOST_HEIGHT / height, 1))
    return round(width * scale), round(height * scale)


def list_modes(*kind: int, **options: int) -> list[tuple[int, int]]:
    whole = size()
    return [whole, *(mode for mode in _USUAL_MODES if mode < whole and mode[1] <= whole[1])]


def Info() -> VideoInfo:
    """As on a desktop, it has the screen's size until there is a window, and then the window's."""
    window = pygame.display.get_surface()
    return VideoInfo(_sdl_info(), window.get_size() if window else size())
