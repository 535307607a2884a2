"""The scenarios' old place."""

from thumbstick.testing import SCENARIOS, SIZE, Driver, make_controls
from thumbstick.testing.driver import DOCUMENT, DT

__all__ = ["DOCUMENT", "DT", "SCENARIOS", "SIZE", "Driver", "make_controls"]
