"""Touch controls, worked out from the document: a plan, room for it, a layout, and fingers."""

from thumbstick.touch.layout.widgets import Widget
from thumbstick.touch.screen import Touch, TouchScreen

__all__ = ["Touch", "TouchScreen", "Widget"]
