"""Combos: buttons that are pressed by a series of other presses."""

from thumbstick.routing.combo.builder import ComboFrameBuilder
from thumbstick.routing.combo.sticks import StickWatcher
from thumbstick.routing.combo.table import ComboTable

__all__ = ["ComboFrameBuilder", "ComboTable", "StickWatcher"]
