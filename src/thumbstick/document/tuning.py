"""`[tuning]`."""

from dataclasses import dataclass

# The fields that an action may also set for itself.
TIMES = ("repeat_delay", "repeat_interval", "tap", "long_press", "double_press")


@dataclass(frozen=True, slots=True)
class Tuning:
    """The timing of repeats, taps and drags: in seconds, except `drag_distance`, in points."""

    repeat_delay: float = 0.28
    repeat_interval: float = 0.11
    tap: float = 0.2
    long_press: float = 0.4
    double_press: float = 0.3
    drag_distance: float = 8
