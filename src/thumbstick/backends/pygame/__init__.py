"""Thumbstick for pygame, on a desktop and in a page."""

import sys
from typing import TYPE_CHECKING

from thumbstick.backends.pygame.fonts import measure_text
from thumbstick.backends.pygame.painter import paint
from thumbstick.runner.session import wrap

if "pyodide" in sys.modules and not TYPE_CHECKING:
    from thumbstick.runner.page.stage import PygameBackend
else:
    from thumbstick.backends.pygame.backend import PygameBackend

__all__ = ["PygameBackend", "measure_text", "paint", "wrap"]
