"""Moved to thumbstick.document.haptics."""

from thumbstick.document.haptics import BUILT_IN

__all__ = ["BUILT_IN"]
