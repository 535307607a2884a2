"""What a game reads: the frame, the state behind it, and the values of its pointer."""

from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.clock import SECOND, microseconds
from thumbstick.frame.frame import Frame
from thumbstick.frame.pointer import Click, Drag, LongPress, Pinch, Pointer

__all__ = [
    "SECOND",
    "ActionTable",
    "Click",
    "Drag",
    "Frame",
    "LongPress",
    "Pinch",
    "Pointer",
    "microseconds",
]
