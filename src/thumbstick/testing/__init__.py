"""For the author of a backend: things that a player does, and what the game must then read."""

from thumbstick.testing.checking import check
from thumbstick.testing.driver import SIZE, Driver, make_controls
from thumbstick.testing.scenarios import SCENARIOS

__all__ = ["SCENARIOS", "SIZE", "Driver", "check", "make_controls"]
