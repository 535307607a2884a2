"""Combos: buttons that are pressed by a series of other presses."""

from thumbstick.routing.combo.builder import ComboFrameBuilder
from thumbstick.routing.combo.sticks import TURNING_STATE_OF_KIND
from thumbstick.routing.combo.table import ComboTable

__all__ = ["TURNING_STATE_OF_KIND", "ComboFrameBuilder", "ComboTable"]
