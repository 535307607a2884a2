"""Moved to thumbstick.document.layers."""

from thumbstick.document.layers import has_widget

__all__ = ["has_widget"]
