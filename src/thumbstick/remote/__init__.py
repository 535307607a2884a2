"""Phones as gamepads, for a game that runs on a computer."""

from thumbstick.remote.pads import RemotePads

__all__ = ["RemotePads"]
