"""Python's own `time` module, on the game's time.

`time.time()` has two uses. As a date it must be true, and as a stopwatch it must leave out the
menu, or the hero would fall through the floor on Resume. A `Moment` is both.
"""

import operator
import time
from collections.abc import Callable
from math import inf, nextafter
from typing import Any

from thumbstick.backends.pygame import real
from thumbstick.runner.game_time import GameTime, Waiter

_real = real.of(time)


class PythonTime:
    """The functions of `time` that wait, or that a game may measure by.

    `monotonic_ns` stays real, since the server of `RemotePads` keeps its time by that.
    """

    def __init__(self, game_time: GameTime, waiter: Waiter) -> None:
        self._time, self._waiter = game_time, waiter
        self._readings: dict[str, tuple[float, float]] = {}  # the last real one, and what it gave

    def sleep(self, seconds: float, /) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self._time.rounds.waited()
        self._waiter.wait_until(self._time.now() + seconds)

    def time(self) -> float:
        return _moment(self._read("time"), self._time.lost())

    def monotonic(self) -> float:
        return self._read("monotonic") - self._time.lost()

    def perf_counter(self) -> float:
        return self._read("perf_counter") - self._time.lost()

    def perf_counter_ns(self) -> int:
        return round(self.perf_counter() * 1e9)

    def _read(self, clock: str) -> float:
        """A browser's clocks stand still for up to a millisecond, and games divide by the length
        of a frame. So no two readings are the same."""
        self._waiter.busy()
        now: float = getattr(_real, clock)()
        last, given = self._readings.get(clock, (None, now))
        given = nextafter(given, inf) if now == last else now
        self._readings[clock] = now, given
        return given


class _LikeFloat(type):
    """Libraries that save data, such as PyYAML, look a value's very type up in a table."""

    def __eq__(cls, other: object) -> bool:
        return other is cls or other is float

    def __hash__(cls) -> int:
        return hash(float)


def _on_the_games_time(compare: Callable[[float, float], bool]) -> Callable[..., Any]:
    def method(self: "Moment", other: object) -> Any:
        if isinstance(other, Moment):
            return compare(self - other, 0)
        return getattr(float, f"__{compare.__name__}__")(self, other)

    return method


class Moment(float, metaclass=_LikeFloat):
    """The true date, which knows how long the game had stood still by then.

    Two of them are subtracted and compared without the time that it stood still between them.
    """

    lost = 0.0

    def __add__(self, other: float) -> float:
        lost = self.lost + (other.lost if isinstance(other, Moment) else 0)
        return _moment(super().__add__(other), lost)

    def __sub__(self, other: float) -> float:
        if isinstance(other, Moment):
            return super().__sub__(other) - (self.lost - other.lost)
        difference = super().__sub__(other)
        # Less a date that has been saved or rounded, what is left is a length of time.
        is_date = difference is not NotImplemented and difference > float(self) / 2
        return _moment(difference, self.lost) if is_date else difference

    def __mul__(self, other: float) -> float:
        product = super().__mul__(other)  # such as for milliseconds
        return product if product is NotImplemented else _moment(product, self.lost * other)

    __radd__, __rmul__ = __add__, __mul__
    __lt__, __le__, __gt__, __ge__ = map(
        _on_the_games_time, (operator.lt, operator.le, operator.gt, operator.ge)
    )

    def __reduce__(self) -> tuple[type[float], tuple[float]]:
        return float, (float(self),)


def _moment(date: float, lost: float) -> float:
    if date is NotImplemented:
        return date  # type: ignore[no-any-return]
    moment = Moment(date)
    moment.lost = lost
    return moment
