"""Thumbstick for Panda3D, and for Ursina, which is built on it."""

from thumbstick.backends.panda3d.backend import Panda3DBackend

__all__ = ["Panda3DBackend"]
