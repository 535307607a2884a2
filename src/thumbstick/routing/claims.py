"""The one rule: who owns an input, and what it drives there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from thumbstick.document.model import Action, LayerSpec
from thumbstick.input.names import EITHER_SIDE, Input, quoted, unquoted
from thumbstick.players import Seat
from thumbstick.routing.keymap import ANALOG, DIRECT, GROUPS, LATCH, Keymap, Target, sides
from thumbstick.routing.stack import OpenLayer
from thumbstick.routing.track import Track

_SHIFT = Input("keys", "shift")
_COMMAND_KEYS = {Input("keys", name) for name in ("ctrl", "alt", "meta")}

# A track, the way in which the input pushes it, and the source that it merges into.
Grip = tuple[Track, complex, object]


class Press(NamedTuple):
    """All that decides an input's owner. It is settled when the input goes down."""

    input: Input
    modifiers: frozenset[Input] = frozenset()
    char: str | None = None
    # For the pointer: whether the press is within a layer's region.
    within: Callable[[OpenLayer], bool] | None = None


class Claim(NamedTuple):
    layer: OpenLayer | None = None
    grips: tuple[Grip, ...] = ()
    toggles: tuple[tuple[int, str], ...] = ()  # player and action
    points: bool = False  # the layer has it as a pointer press
    types: bool = False  # the layer has it as text
    blocker: OpenLayer | None = None  # the highest layer that stood in its way, if it has no owner


UNCLAIMED = Claim()


def claim(
    press: Press, layers: Sequence[OpenLayer], seats: Sequence[Seat], keymaps: Sequence[Keymap]
) -> Claim:
    """Go down the layers to the first that binds the input, for any of the seats that share it."""
    if not seats:
        return UNCLAIMED
    analog = press.input in ANALOG or press.input.device == DIRECT
    candidates = {seat: _matching(press, keymaps[seat.index]) for seat in seats}
    unblocked = set(seats)
    fallback = UNCLAIMED
    for layer in layers:
        here = [seat for seat in seats if layer.concerns(seat.index)]
        if layer.spec.text and press.char and unblocked.intersection(here) and not fallback.types:
            fallback = Claim(layer, types=True)
            # A key that types does nothing else from here down, but Ctrl+S does not type.
            for seat in seats:
                candidates[seat] = [t for t in candidates[seat] if _held(t) & _COMMAND_KEYS]
        bound = {
            seat: targets
            for seat in here
            if (targets := [t for t in candidates[seat] if t.action.name in layer.reads])
        }
        points = (
            press.within is not None
            and layer.spec.pointer
            and seats[0] in here
            and seats[0] in unblocked
            and press.within(layer)
        )
        if bound or points:
            return _granted(press, layer, bound, points)
        if layer.spec.block != "none" and here:
            if fallback is UNCLAIMED:
                fallback = Claim(blocker=layer)
            unblocked.difference_update(here)
            for seat in here:
                candidates[seat] = _past(layer.spec, candidates[seat], analog)
    return fallback


def _matching(press: Press, keymap: Keymap) -> list[Target]:
    return [
        target
        for target in keymap.targets(press.input, press.char)
        if all(press.modifiers.intersection(sides(needed)) for needed in target.modifiers)
    ]


def _past(spec: LayerSpec, targets: list[Target], analog: bool) -> list[Target]:
    return [target for target in targets if spec.lets_through(target.action, analog=analog)]


def _held(target: Target) -> set[Input]:
    """A target's modifiers, whichever side they name."""
    return {Input(device, EITHER_SIDE.get(name, name)) for device, name in target.modifiers}


def _best(press: Press, targets: list[Target]) -> list[Target]:
    """Longer chords beat those within them; then the character beats the key's position."""
    if press.input in GROUPS or press.input in GROUPS.values():
        targets = [target for target in targets if target.input == press.input]
    exact = quoted(press.char or "")
    # The Shift that types a character is a part of it, so '?' is no shorter than shift+slash.
    chords = [_held(t) | {_SHIFT} if _shifted(t, exact, press) else _held(t) for t in targets]
    targets = [
        target
        for target, chord in zip(targets, chords, strict=True)
        if not any(chord < other for other in chords)
    ]
    ranks = [(t.input.name == exact, unquoted(t.input.name) is not None) for t in targets]
    return [target for target, rank in zip(targets, ranks, strict=True) if rank == max(ranks)]


def _shifted(target: Target, exact: str, press: Press) -> bool:
    return target.input.name == exact and not press.modifiers.isdisjoint(sides(_SHIFT))


def _granted(
    press: Press, layer: OpenLayer, bound: dict[Seat, list[Target]], points: bool
) -> Claim:
    grips: dict[Track, tuple[set[complex], object]] = {}
    toggles: dict[tuple[int, str], None] = {}
    for seat, targets in bound.items():
        for target in _best(press, targets):
            if _is_toggle(seat, target.action) and press.input.device != LATCH:
                toggles[seat.index, target.action.name] = None
            else:
                track = layer.track(seat, target.action)
                grips.setdefault(track, (set(), target.source))[0].add(target.direction)
    # One key may be two directions of a stick, and so a diagonal.
    merged = ((track, sum(ways), source) for track, (ways, source) in grips.items())
    unit = tuple((track, way / abs(way), source) for track, way, source in merged if way)
    return Claim(layer, unit, tuple(toggles), points)


def _is_toggle(seat: Seat, action: Action) -> bool:
    return action.kind == "button" and action.name in seat.settings.toggles
