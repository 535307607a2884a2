"""Thumbstick for pygame-ce."""

from thumbstick.backends.pygame.backend import PygameBackend
from thumbstick.backends.pygame.painter import paint
from thumbstick.backends.pygame.stamps import measure_text

__all__ = ["PygameBackend", "measure_text", "paint"]
