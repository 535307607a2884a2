"""Time, in whole microseconds, so that sums are exact."""

SECOND = 1_000_000


def microseconds(seconds: float) -> int:
    return round(seconds * SECOND)


class Clock:
    """The game's time: `now` is the sum of every tick's length, and `ticks` counts them."""

    __slots__ = ("now", "ticks")

    def __init__(self) -> None:
        self.now = 0
        self.ticks = 0
