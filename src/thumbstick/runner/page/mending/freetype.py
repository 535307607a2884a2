"""`pygame.freetype`, which is compiled into a page's pygame, but crashes there."""

from importlib import import_module
from typing import Any

import pygame.freetype

from thumbstick.runner.api.patching import replace
from thumbstick.runner.page.mending import javascript
from thumbstick.runner.page.mending.from_memory import as_path


def install() -> None:
    # Its C code asks Python for its own module, which nothing has registered.
    python, module = javascript.emscripten(), id(import_module("pygame._freetype"))
    python._PyState_AddModule(module, python._PyModule_GetDef(module))
    replace(pygame.freetype, Font=Font, _SysFont=pygame.font.SysFont)


class Font(pygame.freetype.Font):
    """pygame's, but it also opens a file object."""

    def __init__(self, file: Any, *more: Any, **options: Any) -> None:
        with as_path(file) as path:
            super().__init__(path, *more, **options)
