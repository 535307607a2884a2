"""A gamepad as a mouse and a keyboard: a layer's `cursor`, and the on-screen keyboard."""

from thumbstick.onscreen.drawing import OnScreenDrawing
from thumbstick.onscreen.game_keys import GameKeys, KeyChange
from thumbstick.onscreen.tools import OnScreenTools

__all__ = ["GameKeys", "KeyChange", "OnScreenDrawing", "OnScreenTools"]
