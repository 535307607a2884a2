"""Moved to thumbstick.binding.conflicts."""

from thumbstick.binding.conflicts import Entry, same_chord

__all__ = ["Entry", "same_chord"]
