"""Names for what a player should press, as their device prints it."""

from thumbstick.hints.hint import Hint
from thumbstick.hints.hinter import Hinter

__all__ = ["Hint", "Hinter"]
