"""`pygame._sdl2`, which is empty in a page, though its modules are there."""

from importlib import import_module
from typing import Any

import pygame
from pygame._sdl2 import video

from thumbstick.runner.api.patching import replace

_SdlWindow = video.Window
_renderers: list[object] = []  # SDL would shrink the canvas to nothing as it closed one's window


def install() -> None:
    replace(video, Window=pygame.Window, Renderer=Renderer)
    for part in ("audio", "sdl2", "video"):
        names = vars(import_module(f"pygame._sdl2.{part}"))
        replace(pygame._sdl2, **{name: names[name] for name in names if name[0] != "_"})


class Renderer(video.Renderer):
    """Draws in software in a hidden window of its own, since the display's has a surface."""

    def __init__(self, window: Any, *arguments: object, **options: object) -> None:
        _renderers.append(self)
        super().__init__(
            _SdlWindow(pygame.display.get_caption()[0], window.size, hidden=True), accelerated=0
        )

    def present(self) -> None:
        if display := pygame.display.get_surface():
            logical_size, self.logical_size = self.logical_size, (0, 0)
            self.to_surface(display)
            self.logical_size = logical_size
            pygame.display.flip()
