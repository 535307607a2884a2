"""Moved to thumbstick.binding.aliases."""

from thumbstick.binding.aliases import ALIASES, NAMED

__all__ = ["ALIASES", "NAMED"]
