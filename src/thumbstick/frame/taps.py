"""When a press is a tap, a double press, a long press or a repeat. Times are microseconds."""

from thumbstick.document.model import Tuning
from thumbstick.frame.clock import SECOND, microseconds

PRESS_MEMORY = SECOND  # how far back `since_press` sees


class Timing:
    """The times of `[tuning]` or of one action, and the questions that they answer."""

    __slots__ = ("_repeat_delay", "_repeat_interval", "double_press", "long_press", "tap")

    def __init__(self, tuning: Tuning) -> None:
        self.long_press = microseconds(tuning.long_press)
        self.double_press = microseconds(tuning.double_press)
        self.tap = microseconds(tuning.tap)  # the longest hold that is a tap
        self._repeat_delay = microseconds(tuning.repeat_delay)
        self._repeat_interval = max(microseconds(tuning.repeat_interval), 1)

    def is_double(self, gap: int) -> bool:
        """Whether two presses, or two clicks, that are this far apart make a double one."""
        return gap <= self.double_press

    def becomes_long(self, age: int, dt: int) -> bool:
        """Whether a hold of this age became a long press during the last `dt`."""
        return age - dt < self.long_press <= age

    def progress(self, age: int) -> float:
        """How near a hold of this age is to a long press, from 0 to 1."""
        return age / self.long_press if age < self.long_press else 1.0

    def repeats(self, age: int, dt: int) -> bool:
        """Whether a hold of this age repeated during the last `dt`."""
        overdue = age - self._repeat_delay
        return overdue >= 0 and overdue % self._repeat_interval < dt
