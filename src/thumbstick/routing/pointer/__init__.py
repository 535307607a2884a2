"""The mouse, and the fingers that are not on a widget."""

from thumbstick.routing.pointer.game_area import GameArea
from thumbstick.routing.pointer.surface import Surface
from thumbstick.routing.pointer.tracker import PointerTracker
from thumbstick.routing.pointer.wheel_and_aim import WheelAndAim

__all__ = ["GameArea", "PointerTracker", "Surface", "WheelAndAim"]
