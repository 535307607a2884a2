"""Rumble and vibration. They only read the game, and never change a frame."""

from thumbstick.haptics.director import HapticsDirector
from thumbstick.haptics.mixer import Mixer
from thumbstick.haptics.playing import Haptics

__all__ = ["Haptics", "HapticsDirector", "Mixer"]
