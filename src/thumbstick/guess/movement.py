"""Tells what a second set of keys is: another way to move, a menu's, or another player's."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from thumbstick.guess.directions import Arms, find_sets, line_of
from thumbstick.guess.keys import Key
from thumbstick.guess.meaning import words
from thumbstick.input.names import DIRECTIONS
from thumbstick.source.facts import Step

MAX_PLAYERS = 4
_AIMING = {"shoot", "fire", "bullet", "bullets", "aim", "turret", "crosshair", "cannon"}
_AIMING |= {"camera", "cam", "look", "scroll"}
_SIDES = {"left", "right", "red", "blue", "yellow", "green", "white", "black", "a", "b"}
_RIVALS = {"other", "rival", "computer", "cpu", "ai", "friend"}
_FIRST = {"1", "one", "first", "left", "a", "l"}
_LATER = {"2", "two", "second", "right", "b", "r", "3", "4", "opponent", "enemy"}


@dataclass
class Movement:
    """The arms of each of the `players`, of a `second` stick and of the game's `menus`."""

    players: list[Arms] = field(default_factory=list)
    second: Arms = field(default_factory=dict)
    menus: Arms = field(default_factory=dict)
    repeated: list[Key] = field(default_factory=list)


def find_movement(keys: dict[str, Key]) -> Movement:
    sets = [*find_sets({name: key for name, key in keys.items() if key.wanted})]
    # Play counts before menus, and keys that are held before those that are tapped.
    sets.sort(key=lambda arms: (-_count_played(arms), not _is_held(arms), _aims(arms)))
    movement = Movement(sets[:1])
    for arms in sets[1:]:
        first = movement.players[0]
        same = [way for way in arms if way in first and _do_the_same(arms[way], first[way])]
        is_tapped = _is_held(first) and not (_is_held(arms) or _aims(arms))
        if same and not _are_filed_apart(arms, first):
            movement.repeated += _merge(arms, first, same)
        elif _count_played(first) and (is_tapped or not _count_played(arms)):
            movement.menus = movement.menus or arms
        elif _is_another_player(arms, first):
            movement.players.append(arms)
        elif len(arms) == len(DIRECTIONS) and len({key.verb for key in arms.values()}) == 1:
            movement.second = movement.second or arms
    movement.players = _in_order(movement.players)[:MAX_PLAYERS]
    return movement


def _count_played(arms: Arms) -> int:
    return sum(bool(key.played) for key in arms.values())


def _is_held(arms: Arms) -> bool:
    return any(key.is_held for key in arms.values())


def _words(arms: Arms) -> set[str]:
    return {word for key in arms.values() for word in key.words}


def _aims(arms: Arms) -> bool:
    return all(key.words & _AIMING for key in arms.values())


def _marks(key: Key, in_play: bool = True) -> set[object]:
    """What two keys have in common if they stand side by side in the code, or do the same."""
    uses = (key.played if in_play else None) or key.wanted
    spots = {use.effect.spot for use in uses if use.how != "named" and not use.shared}
    return {*map(key.deed, uses), *spots, *key.groups}


def _do_the_same(key: Key, first: Key) -> bool:
    """A menu that both can work does not make two players one."""
    return key.repeats(first) or bool(_marks(key) & _marks(first))


def _merge(arms: Arms, first: Arms, same: list[str]) -> Iterator[Key]:
    """Keep in `first` whichever key does more, as the arrows do if they also work a menu."""
    for way in same:
        key, kept = arms[way], first[way]
        if len(key.deeds) > len(kept.deeds):
            key, kept = kept, key
        first[way] = kept
        everywhere = _marks(kept, in_play=False)
        if all({key.deed(use), use.effect.spot, use.group} & everywhere for use in key.wanted):
            yield key
    first |= {way: key for way, key in arms.items() if way not in first and not key.verb}


def _are_filed_apart(one: Arms, other: Arms) -> bool:
    """Whether each set is named in a list, dict or call of its own."""
    mine, theirs = (
        frozenset.intersection(*(key.groups for key in arms.values())) for arms in (one, other)
    )
    return bool(mine - theirs and theirs - mine)


def _is_another_player(arms: Arms, first: Arms) -> bool:
    ways = arms.keys() & first.keys()
    if _aims(arms) != _aims(first) or len(ways) < 2:
        return False
    mine, theirs = _own_traces([arms, first])
    is_numbered = bool((mine | theirs) & {"2", "two"})
    # The very same steps may be one player's in another mode or level, unless they are numbered.
    if all(_first_steps(arms[way]) == _first_steps(first[way]) for way in ways):
        return (
            is_numbered or _are_filed_apart(arms, first) or bool(mine & _SIDES and theirs & _SIDES)
        )
    # The second set may move something else of the one player's, such as a shield.
    if ("player" in mine | theirs) and not (mine | theirs) & (_LATER | _SIDES | _FIRST | _RIVALS):
        return _are_filed_apart(arms, first)
    are_alike = all(_forms(arms[way]) & _forms(first[way]) for way in ways)
    is_called_so = is_numbered and _words(arms) & {"player", "p", "paddle"}
    return bool(are_alike or is_called_so or _are_filed_apart(arms, first))


def _first_steps(key: Key) -> set[Step]:
    return {step for use in key.played or key.wanted for step in use.effect.steps[:1]}


def _forms(key: Key) -> set[tuple[str, str]]:
    """What it first does, without whose thing that is: `red.y -= 5` is like `blue.y -= 5`."""
    names = [(step.operator, step.target.rpartition(".")[2]) for step in _first_steps(key)]
    return {(operator, word) for operator, name in names for word in words(name)}


def _traces(key: Key) -> set[str]:
    """The words in and around a key's code in play, and the tables that it is in."""
    uses = [use for use in key.uses if not use.shared and not use.effect.is_in_menu] or key.uses
    around = {word for use in uses for word in use.effect.surroundings}
    around |= {f"within {word}" for word in around}  # whose branch it is counts double
    return around.union(key.groups, *(use.effect.words for use in uses))


def _own_traces(players: list[Arms]) -> list[set[str]]:
    """For each player, what only the code of their own keys has."""
    each = [set().union(*map(_traces, arms.values())) for arms in players]
    return [mine.difference(*(other for other in each if other is not mine)) for mine in each]


def _in_order(players: list[Arms]) -> list[Arms]:
    """First is who also plays alone, or whom the code calls the first, or who is read first."""
    counts = [min(len(key.played) for key in arms.values()) for arms in players]
    ranks = [
        (
            -count,
            ("2" in own) - ("1" in own),
            bool(own & _LATER) - bool(own & _FIRST),
            min(map(line_of, arms.values())),
        )
        for count, own, arms in zip(counts, _own_traces(players), players, strict=True)
    ]
    return [players[at] for at in sorted(range(len(players)), key=ranks.__getitem__)]


def pair_up(keys: list[Key], players: list[Arms]) -> Iterator[list[Key]]:
    """Each key that is the first player's own, with those that do the same for the others."""
    marks = _own_traces(players)
    own: list[list[Key]] = [[] for _ in players]
    for key in keys if len(players) > 1 else ():
        hits = [len(_traces(key) & each) for each in marks]
        # The 1 and 2 that choose how many play are nobody's own.
        is_a_choice = key.name in ("1", "2", "f1", "f2") and not (key.verb or key.groups)
        if key.played and hits.count(max(hits)) == 1 and not is_a_choice:
            own[hits.index(max(hits))].append(key)
    for key in own[0] if own else ():
        mine = _traces(key)
        choices = [[other for other in theirs if _are_partners(key, other)] for theirs in own[1:]]
        if all(choices):
            partners = [max(each, key=lambda other: len(_traces(other) & mine)) for each in choices]
            for theirs, other in zip(own[1:], partners, strict=True):
                theirs.remove(other)
            yield [key, *partners]


def _are_partners(key: Key, other: Key) -> bool:
    return key.verb == other.verb and bool(key.verb or _forms(key) & _forms(other) or key.groups)
