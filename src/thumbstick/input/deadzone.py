"""Deadzones, and the points at which an analog value presses and lets go.

A stick's tilt is a complex number, x + y * 1j, with +y down.
"""

DEFAULT_DEADZONE = 0.2
MAX_DEADZONE = 0.9
TRIGGER_DEADZONE = 0.05
STICK_OUTER_EDGE = 0.95  # many sticks cannot reach 1 in every direction

# A value is down if it is at least THRESHOLD[was_down]. It presses at a higher point than the one
# at which it lets go, so that noise cannot make it chatter.
THRESHOLD = 0.5, 0.375


def shifted_deadzone(own: float, setting: float) -> float:
    """An action's own deadzone, moved by as much as the player has moved their slider."""
    return min(max(own + (setting - DEFAULT_DEADZONE), 0.0), MAX_DEADZONE)


def trigger_deadzone(pull: float) -> float:
    return max(pull - TRIGGER_DEADZONE, 0.0) / (1 - TRIGGER_DEADZONE)


def radial_deadzone(tilt: complex, inner: float) -> complex:
    """The tilt with a round deadzone taken out. Its direction stays as the thumb chose it."""
    length = abs(tilt)
    if length <= inner:
        return 0j
    if length >= STICK_OUTER_EDGE:
        return tilt / length
    # The strength rises from 0, or it would leap to `inner` and nobody could creep.
    return tilt / length * ((length - inner) / (STICK_OUTER_EDGE - inner))


def axial_deadzone(tilt: complex, inner: float) -> complex:
    """The tilt with a deadzone on each axis by itself. On a diagonal it is longer than 1."""
    return radial_deadzone(tilt.real, inner) + radial_deadzone(tilt.imag, inner) * 1j


def at_most_one(value: complex) -> complex:
    """The same direction, no longer than 1, so that a diagonal is no faster."""
    return value / max(abs(value), 1.0)
