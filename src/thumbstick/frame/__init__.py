"""What a game reads: the frame, the state behind it, and the values of its pointer."""

from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.clock import SECOND, microseconds
from thumbstick.frame.events import Event
from thumbstick.frame.frame import Frame
from thumbstick.frame.pointer import Click, Drag, LongPress, Pinch, Pointer

__all__ = [
    "SECOND",
    "ActionTable",
    "Click",
    "Drag",
    "Event",
    "Frame",
    "LongPress",
    "Pinch",
    "Pointer",
    "microseconds",
]
