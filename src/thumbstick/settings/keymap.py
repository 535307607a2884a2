"""Moved to thumbstick.settings.bindings."""

from thumbstick.settings.bindings import Refusal

__all__ = ["Refusal"]
