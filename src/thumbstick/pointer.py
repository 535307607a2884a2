"""The names under which the first release pickled a frame's pointer. Nothing else uses them."""

from thumbstick.frame import Click, Drag, LongPress, Pinch, Pointer

__all__ = ["Click", "Drag", "LongPress", "Pinch", "Pointer"]
