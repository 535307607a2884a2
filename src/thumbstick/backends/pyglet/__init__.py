"""The backend for pyglet 2.1, and so for arcade 3."""

from thumbstick.backends.pyglet.backend import PygletBackend

__all__ = ["PygletBackend"]
