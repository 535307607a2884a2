"""One value from several inputs, such as W with D, or the keys with a stick."""

from collections.abc import Mapping
from typing import Protocol

from thumbstick.input.deadzone import at_most_one
from thumbstick.routing.routes import Route


class InputValue(Protocol):
    """What an action has to know of an input that drives it."""

    value: complex
    down: bool


def strongest(inputs: Mapping[InputValue, Route], latest_wins: bool) -> complex:
    """Merge the directions within each group, such as all the keys, and take the strongest."""
    groups: dict[object, list[complex]] = {}
    for input, route in inputs.items():
        groups.setdefault(route.group, []).append(input.value * route.direction)
    best = 0j
    for values in groups.values():
        x = _merge([value.real for value in values], latest_wins)
        y = _merge([value.imag for value in values], latest_wins)
        merged = at_most_one(complex(x, y))
        if abs(merged) > abs(best):
            best = merged
    return best


def winner(inputs: Mapping[InputValue, Route], latest_wins: bool) -> Route:
    """The route that `strongest` takes its value from: the newest of the strongest group."""

    def strength(route: Route) -> float:
        group = {input: other for input, other in inputs.items() if other.group == route.group}
        return abs(strongest(group, latest_wins))

    return max({route.group: route for route in inputs.values()}.values(), key=strength)


def _merge(values: list[float], latest_wins: bool) -> float:
    plus, minus = max(0.0, *values), min(0.0, *values)
    if latest_wins and plus and minus:
        newest = next(value for value in reversed(values) if value)
        return plus if newest > 0 else minus
    return plus + minus
