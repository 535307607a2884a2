"""The feed's checks. A wrong name or type is an error, and an odd number is clamped or dropped."""

from collections.abc import Iterable, Mapping
from math import isfinite, isnan

from thumbstick.errors import UsageError, unknown
from thumbstick.geometry import Point
from thumbstick.input.deadzone import at_most_one
from thumbstick.input.names import Input

MAX_POINTS = 1e6


def unknown_name(what: str, name: str, known: Iterable[str]) -> UsageError:
    return UsageError(unknown(what, name, known))


def named_input(what: str, name: str, inputs: Mapping[str, Input]) -> Input:
    if not isinstance(name, str) or name not in inputs:
        raise unknown_name(what, name, inputs)
    return inputs[name]


def checked_number(value: float) -> float:
    if not hasattr(value, "__float__"):
        raise UsageError(f"expected a number, not {value!r}")
    return float(value)


def checked_text(value: object) -> str:
    """Engines give None for no text. Anything else would spoil the tick that met it."""
    if value is not None and not isinstance(value, str):
        raise UsageError(f"expected a string, not {value!r}")
    return value or ""


def clamp(value: float, low: float, high: float) -> float:
    """NaN comes out as `low`."""
    return float(min(value, high) if value > low else low)


def checked_point(x: float, y: float) -> complex | None:
    """None for a point that is not finite."""
    x, y = checked_number(x), checked_number(y)
    if abs(x) < MAX_POINTS and abs(y) < MAX_POINTS:  # a mouse sends up to 1,000 of these a second
        return complex(x, y)
    if not (isfinite(x) and isfinite(y)):
        return None
    return complex(clamp(x, -MAX_POINTS, MAX_POINTS), clamp(y, -MAX_POINTS, MAX_POINTS))


def action_value(value: float | Point, kind: str | None, y_up: bool) -> complex | None:
    """A direct value as the router holds it, with +y down; None for NaN."""
    if kind != "stick":
        number = float(value)  # type: ignore[arg-type]
        return None if isnan(number) else clamp(number, -1 if kind == "axis" else 0, 1)
    x, y = value or (0, 0)  # type: ignore[misc]
    tilt = checked_point(x, -y if y_up else y)
    return tilt and at_most_one(tilt)
