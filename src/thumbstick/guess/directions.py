"""Finds the sets of keys that steer, and whether each takes four ways or eight."""

import re
from collections.abc import Iterator, Sequence

from thumbstick.guess.key_names import is_letter
from thumbstick.guess.keys import MAIN_KEYS, Key
from thumbstick.guess.meaning import words
from thumbstick.guess.uses import Use
from thumbstick.input.names import DIRECTIONS
from thumbstick.source.facts import Step

Arms = dict[str, Key]
"""The key of each direction that a game reads."""

PAIRS = (("left", "right"), ("up", "down"))
_NUMPAD = [[f"numpad_{digit}" for digit in digits] for digits in ("8456", "8426")]
_LAYOUTS: list[Sequence[str]] = [DIRECTIONS, "zqsd", "wasd", "ijkl", *_NUMPAD]
_STEERING = (None, "rotate", "thrust", "brake", "jump", "duck", "crouch", "drop")
_ON_A_GRID = {"piece", "tetromino", "snake", "pacman"}


def find_sets(keys: dict[str, Key]) -> Iterator[Arms]:
    for layout in _LAYOUTS:
        named = zip(DIRECTIONS, layout, strict=True)
        arms = {way: keys[name] for way, name in named if name in keys}
        if _steers(arms, layout, keys):
            yield arms
            keys = {name: key for name, key in keys.items() if key not in arms.values()}
    # Any other keys steer if their code says so, as A and Z do in some games of Pong.
    arms = {}
    for key in sorted(keys.values(), key=line_of):
        if (way := _way(key)) and key.verb in _STEERING and key.name not in MAIN_KEYS:
            if way in arms:
                yield from [arms] if _has_a_pair(arms) else []
                arms = {}
            arms[way] = key
    if _has_a_pair(arms):
        yield arms


def _steers(arms: Arms, layout: Sequence[str], keys: dict[str, Key]) -> bool:
    if layout is DIRECTIONS:
        return len(arms) > 1
    if not _has_a_pair(arms) or (layout == "zqsd" and (len(arms) < 3 or {"w", "a"} <= keys.keys())):
        return False
    if layout == _NUMPAD[0] and ("down" not in arms or "numpad_2" in keys):
        return False
    if layout == "wasd" and len(arms) == len(DIRECTIONS):
        return True
    ways = {way: _way(key) for way, key in arms.items()}
    if any(said not in (way, None) for way, said in ways.items()):
        return False
    if any(ways.values()):
        return True
    # Letters may only happen to lie so, as the lanes of a rhythm game or the tools of a puzzle do.
    is_in_a_row = {"numpad_1", "f", "h"} & keys.keys() and sum(map(is_letter, keys)) != len(arms)
    if (is_in_a_row and layout != "wasd") or {"s", "f", "j"} <= keys.keys():
        return False
    pairs = [[arms[way] for way in pair] for pair in PAIRS if set(pair) <= arms.keys()]
    return any(_are_opposites(*pair) for pair in pairs)


def _are_opposites(one: Key, other: Key) -> bool:
    if one.verb not in _STEERING or other.verb not in _STEERING:
        return False
    targets = [
        {s.target for use in key.wanted for s in use.effect.steps[:1]} for key in (one, other)
    ]
    return (one.is_held and other.is_held) or bool(targets[0] & targets[1] or one.groups)


def line_of(key: Key) -> tuple[str, int]:
    file, _, line = key.place.rpartition(":")
    return file, int(line) if line.isdecimal() else 0


def _has_a_pair(arms: Arms) -> bool:
    return any(set(pair) <= arms.keys() for pair in PAIRS)


def _way(key: Key) -> str | None:
    """The direction that a key's code names, or that it moves something in."""
    ways = {way for use in key.played or key.wanted for way in _ways(use)}
    return key.name if key.name in DIRECTIONS else ways.pop() if len(ways) == 1 else None


def _ways(use: Use) -> set[str]:
    effect = use.effect
    steps = () if use.shared else effect.steps[:3]
    names = [step.target.rpartition(".")[2] for step in steps]
    if not effect.spot.step:
        names += [step.value for step in steps if re.fullmatch(r"[\w.\"']+", step.value)]
    said = set(words(*(effect.labels[:1] or names))).intersection(DIRECTIONS)
    # In `left_paddle_up` the side is the player's.
    said -= set(PAIRS[0]) if said & set(PAIRS[1]) or "paddle" in words(*names) else set()
    return said or ({*filter(None, map(_way_of_step, steps[:2]))} if not effect.spot.step else said)


def _way_of_step(step: Step) -> str | None:
    axes = re.findall(r"\b(?:center|[dv])?([xy])\b", " ".join(words(step.target)))
    if not axes or step.operator not in ("+=", "-=", "=") or step.value == "0":
        return None
    is_less = (step.operator == "-=") != bool(re.match(r"-|[\w.]+ - ", step.value))
    return PAIRS[axes[-1] == "y"][not is_less]


def has_four_ways(arms: Arms, polls: bool) -> bool:
    """Whether the game takes one direction at a time, so that a diagonal would be a wrong turn.

    A game `polls` if it notices any key that is held or let go.
    """
    across, along = ([arms[way] for way in pair if way in arms] for pair in PAIRS)
    uses = [use for key in arms.values() for use in key.played]
    said = {word for use in uses for word in use.effect.words}
    if any(key.verb in ("rotate", "drop") for key in along) or said & _ON_A_GRID:
        return True
    if any(key.verb in ("jump", "thrust") for key in along):
        return False
    if not (any(key.is_held for key in across) and any(key.is_held for key in along)):
        is_named = all(use.how == "named" for key in arms.values() for use in key.uses)
        return not (polls and (is_named or said & {"change", "speed", "vel", "velocity"}))
    one, other = (
        [
            use.effect
            for key in keys
            for use in key.played
            if not (use.shared or use.effect.spot.step)
        ]
        for keys in (across, along)
    )
    if {each.spot for each in one} & {each.spot for each in other}:
        return False  # it has code for a diagonal
    # An `elif` hides one held key behind another, but each event comes by itself.
    polled = {use.effect for use in uses if use.how == "held"}
    chains = [{each.spot.block.chain for each in polled & {*own}} for own in (one, other)]
    if chains[0] & chains[1]:
        return True
    # Each key sets the whole direction, as in `dx = -1; dy = 0`.
    sets = [
        {
            frozenset(step.target for step in each.steps)
            for each in effects
            if all(step.operator == "=" for step in each.steps)
        }
        for effects in (one, other)
    ]
    return any(sets[0] & sets[1])
