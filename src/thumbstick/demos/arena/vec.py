"""Vectors from + - * / and sqrt alone.

Those are exact to the last bit on every machine. sin, cos and hypot are not, and one bit is
enough to make a replay drift.
"""

from math import sqrt
from typing import NamedTuple


class Vec(NamedTuple):
    """A place or a direction. It is false when it is zero."""

    x: float = 0.0
    y: float = 0.0

    def __add__(self, other: "Vec") -> "Vec":  # type: ignore[override]
        return Vec(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "Vec") -> "Vec":
        return Vec(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> "Vec":  # type: ignore[override]
        return Vec(self.x * factor, self.y * factor)

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    def length(self) -> float:
        return sqrt(self.x * self.x + self.y * self.y)

    def unit(self) -> "Vec":
        return self * (1 / (self.length() or 1))

    def veered(self, slope: float) -> "Vec":
        """The unit vector that is `slope` steps to the right for each step along this one."""
        return Vec(self.x - self.y * slope, self.y + self.x * slope).unit()

    def toward(self, goal: "Vec", share: float) -> "Vec":
        return self + (goal - self) * min(share, 1.0)

    def near(self, other: "Vec", reach: float) -> bool:
        x, y = self.x - other.x, self.y - other.y
        return x * x + y * y < reach * reach
