"""Whether a player's latest moves are the steps of a combo. Times are microseconds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from thumbstick.document.actions import action_of
from thumbstick.document.combos import Combo, Step, opposite
from thumbstick.frame.clock import microseconds

# Where a stick points, as the parts that it holds: none at rest, and two on a diagonal.
Way = frozenset[str]
Key = str | Way  # a button, or a way
REST: Way = frozenset()
LASTING = 2**62  # the end of a way that is still held
# Three ticks at 60 a second are 50,001 microseconds, and have to count as 0.05 s.
_ROUNDING = 500


@dataclass(slots=True, eq=False)
class Move:
    """A press of a button, or the time that a stick spent pointing one way."""

    action: str
    way: Way  # for a button, every direction that was held when it went down
    start: int
    end: int
    spent_by: str = ""  # the combo that it has been a step of


def way_between(a: Way, b: Way) -> Way:
    """The way that a quarter turn from `a` to `b` passes, or REST for any other turn."""
    if len(a) == len(b) == 1 and a != b and opposite(*a) not in b:
        return a | b
    return a & b if len(a) == len(b) == 2 and a != b else REST


class Rule:
    """One step, with what may happen between it and the step after it."""

    __slots__ = ("buttons", "charge", "from_end", "harmless", "keys", "needs_rest", "stick", "way")

    def __init__(self, step: Step, after: Step | None, ways: Sequence[Way], first: bool) -> None:
        self.way = way = frozenset(step.directions)
        self.stick = action_of(min(way)) if way and not step.buttons else ""
        self.buttons = frozenset(step.buttons)
        self.charge = microseconds(step.charge)
        charging = tuple(other for other in ways if way <= other)
        # The buttons or the ways of which one is the step's latest move.
        self.keys: tuple[Key, ...] = step.buttons or (charging if step.charge else (way,))
        following = frozenset(after.directions) if after else REST
        # A stick that only wobbles to a diagonal and back has made no double tap.
        self.needs_rest = bool(self.stick) and following == way and not step.charge
        self.from_end = bool(step.charge) or (first and bool(self.stick) and not self.needs_rest)
        self.harmless = {REST, way_between(way, following)}
        for other in ways:
            is_next_to_a_step = (way and way < other) or (following and following < other)
            # Two keys never go down together, so a diagonal is reached through one of its sides.
            leads_in = other < following and not (way and way < following)
            is_held_early = after and after.buttons and other == following
            if is_next_to_a_step or leads_in or is_held_early:
                self.harmless.add(other)


class Pattern:
    """One combo, for a player who faces one way."""

    __slots__ = ("_actions", "_buttons", "inner", "last_inputs", "name", "rules", "within")

    def __init__(
        self, combo: Combo, steps: Sequence[Step], ways: Sequence[Way], inner: frozenset[str]
    ) -> None:
        self.inner = inner  # the combos that are its steps, and theirs in turn
        self.name = combo.name
        self.within = microseconds(combo.within) + _ROUNDING
        self.last_inputs = frozenset((*steps[-1].directions, *steps[-1].buttons))
        self._buttons = frozenset(combo.buttons)
        self._actions = self._buttons.union(combo.sticks)
        pairs = enumerate(zip(steps, (*steps[1:], None), strict=True))
        self.rules = [Rule(step, after, ways, at == 0) for at, (step, after) in pairs]
        self.rules.reverse()  # the last step is looked for first

    def match(self, moves: Sequence[Move]) -> list[Move] | None:
        """The moves that are its steps, if the last of `moves` completes it."""
        earlier = self._own_backwards(moves)
        found: list[Move] = []
        began = moves[-1].start  # of the step after the one that is looked for
        for rule in self.rules:
            move = self._latest(rule, earlier, began)
            if move is None:
                return None
            found.append(move)
            if rule.buttons:
                start = self._gather_buttons(rule, earlier, found)
            elif rule.charge:
                start, earlier = self._gather_charge(rule, moves, found, began)
            else:
                start = move.start
            if start is None or began - (move.end if rule.from_end else start) > self.within:
                return None
            began = start
        return found

    def _own_backwards(self, moves: Sequence[Move]) -> Iterator[Move]:
        return (move for move in reversed(moves) if move.action in self._actions)

    def _latest(self, rule: Rule, earlier: Iterator[Move], began: int) -> Move | None:
        """Go back to the step's latest move. None if something on the way breaks the combo."""
        rested = not rule.needs_rest
        for move in earlier:
            if move.spent_by in self.inner:
                continue  # it is a step of a combo that is a step of this one
            if move.action in self._buttons:
                if rule.from_end and rule.way <= move.way:
                    continue  # a jab while the direction was held came before the step's end
                fits = move.action in rule.buttons and rule.way <= move.way
            elif rule.stick and (rule.way <= move.way if rule.charge else rule.way == move.way):
                if not rested:
                    continue
                fits = True
            elif move.way in rule.harmless:
                rested = rested or (not move.way and move.action == rule.stick)
                continue
            else:
                fits = False
            return move if fits and not move.spent_by else None
        return None

    def _gather_buttons(self, rule: Rule, earlier: Iterator[Move], found: list[Move]) -> int | None:
        """Add the step's other buttons to `found`, and return when the first went down."""
        last = found[-1]
        missing = rule.buttons - {last.action}
        while missing:
            move = next(earlier, None)
            if move is None or last.start - move.start > self.within:
                return None
            if move.action in missing and not move.spent_by:
                found.append(move)
                missing -= {move.action}
            elif move.action in self._buttons - rule.buttons and move.spent_by not in self.inner:
                return None
        return found[-1].start

    def _gather_charge(
        self, rule: Rule, moves: Sequence[Move], found: list[Move], began: int
    ) -> tuple[int | None, Iterator[Move]]:
        """Add the rest of a charge to `found`. Returns its start, and the moves before that."""
        last = found[-1]
        first = moves.index(last)
        for at in range(first - 1, -1, -1):
            if moves[at].action == rule.stick:
                if moves[at].spent_by or not rule.way <= moves[at].way:
                    break
                first = at
                found.append(moves[at])
        start = moves[first].start
        is_full = min(last.end, began) - start + _ROUNDING >= rule.charge
        return start if is_full else None, self._own_backwards(moves[:first])
