"""Chords such as Ctrl+S: when one is complete, and which of several matching bindings wins."""

from collections.abc import Iterable

from thumbstick.input.analog import SOURCE_OF, WHOLE_OF
from thumbstick.input.names import EITHER_SIDE, Input, quoted, unquoted
from thumbstick.routing.routes import Route, physical, sides, whole

_SHIFT = Input("keys", "shift")
_COMMAND_KEYS = {Input("keys", name) for name in ("ctrl", "alt", "meta")}


def complete(routes: Iterable[Route], down: frozenset[Input]) -> list[Route]:
    """The routes whose modifiers are all down. A plain binding has none, so it always counts."""
    return [
        route
        for route in routes
        if all(down.intersection(sides(needed)) for needed in route.modifiers)
    ]


def is_command(route: Route) -> bool:
    """Whether it is a chord with Ctrl, Alt or Meta, whose key types nothing."""
    return not _COMMAND_KEYS.isdisjoint(_modifiers(route))


def best(
    routes: list[Route], input: Input, char: str | None, down: frozenset[Input]
) -> list[Route]:
    """Longer chords beat those within them. Then a character beats the key's position."""
    if physical(input) in WHOLE_OF or input in SOURCE_OF:
        # `routes` has those of every direction of this stick or wheel, since they share one owner.
        # Only this input's own routes drive an action.
        live = [_modifiers(r) for r in routes if r.live and _overlap(r.input, input)]
        own = (route for route in routes if route.input == input)
        routes = [route for route in own if not any(_modifiers(route) < held for held in live)]
    if len(routes) < 2:
        return routes
    exact = quoted(char or "")
    # The Shift that types a character is a part of it, so '?' is no shorter than shift+slash.
    shift = set() if down.isdisjoint(sides(_SHIFT)) else {_SHIFT}
    chords = [_modifiers(r) | shift if r.input.name == exact else _modifiers(r) for r in routes]
    longest = [
        route
        for route, chord in zip(routes, chords, strict=True)
        if not any(chord < other for other in chords)
    ]
    ranks = [(r.input.name == exact, unquoted(r.input.name) is not None) for r in longest]
    return [route for route, rank in zip(longest, ranks, strict=True) if rank == max(ranks)]


def _overlap(one: Input, other: Input) -> bool:
    """False only for two different halves of one stick or wheel, which can be used apart."""
    one, other = physical(one), physical(other)
    return one == other or whole(one) != whole(other) or whole(one) in (one, other)


def _modifiers(route: Route) -> set[Input]:
    """A route's modifiers, whichever side they name."""
    return {Input(device, EITHER_SIDE.get(name, name)) for device, name in route.modifiers}
