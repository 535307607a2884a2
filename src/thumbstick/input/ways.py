"""Which of four or eight ways a stick, or a thumb on a d-pad, points.

A way is x + y * 1j with +y down, where x and y are each -1, 0 or 1.
"""

from cmath import phase
from math import radians

_ARMS = 1 + 0j, -1 + 0j, 1j, -1j
# Half of the angle that an arm has. Of eight ways the arms get two thirds of the circle, because a
# thumb is far more often a little off an arm than a little off a diagonal.
_ARM = {4: radians(45), 8: radians(30)}
_DIAGONAL = radians(45) - _ARM[8]
_KEEP = radians(7)  # how far past its boundary a way is kept, so that wobble cannot flicker


def way_of(value: complex, ways: int, last: complex = 0j) -> complex:
    """The way that `value` points, or 0 at rest. `last` is the answer that it had before."""
    if not value:
        return 0j
    if last in _ARMS and _angle(value, last) <= _ARM[ways] + _KEEP:
        return last
    if ways == 8 and last.real and last.imag and _angle(value, last) <= _DIAGONAL + _KEEP:
        return last
    arm = min(_ARMS, key=lambda arm: _angle(value, arm))
    if ways == 4 or _angle(value, arm) <= _ARM[8]:
        return arm
    return complex(1 if value.real > 0 else -1, 1 if value.imag > 0 else -1)


def _angle(one: complex, other: complex) -> float:
    return abs(phase(one / other))
