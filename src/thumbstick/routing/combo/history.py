"""What one player has lately done in one layer, as far as combos care."""

from thumbstick.frame.clock import Clock
from thumbstick.players import Seat
from thumbstick.routing.combo.matching import LASTING, REST, Key, Move, Pattern, Way
from thumbstick.routing.combo.table import ComboTable, Group

_REMEMBERED_MOVES = 256


class MoveHistory:
    """Takes each press and each turn of a stick, and tells which combo it completes."""

    def __init__(self, table: ComboTable, seat: Seat, clock: Clock) -> None:
        self.held = REST  # the directions of all sticks together
        self._table = table
        self._seat = seat
        self._clock = clock
        self._allowed: frozenset[str] = frozenset()  # the combos that can complete now
        self._moves: list[Move] = []
        self._last_seen: dict[Key, Move] = {}
        self._ready: dict[Group, Move] = {}  # those that lack one step, with the step before it
        # Each stick's last two moves.
        self._pointing = {stick: (Move(stick, REST, 0, 0),) * 2 for stick in table.sticks}

    def allow(self, combos: frozenset[str]) -> None:
        """Steps that were made while other combos were allowed do not count."""
        if combos != self._allowed:
            self._allowed = combos
            self.forget()

    def forget(self) -> None:
        """A direction that is held starts again from now."""
        self._moves.clear()
        self._last_seen.clear()
        self._ready.clear()
        for stick, (_, current) in self._pointing.items():
            self._point(stick, current.way, by_player=False)

    def press(self, button: str, held_then: Way) -> Pattern | None:
        """`held_then` is what `held` was when the button went down, earlier in this tick."""
        now, held = self._clock.now, self.held
        move = Move(button, held if held is held_then else held | held_then, now, now)
        return self._add(button, move, True)

    def turn(self, stick: str, way: Way, *, by_player: bool) -> list[Pattern]:
        """The stick now points this way. With the way that it skipped, that may be two moves."""
        before, current = self._pointing[stick]
        completed = []
        if way != current.way:
            # One key may come up just before the next goes down, all between two ticks.
            last = before if not current.way and current.start == self._clock.now else current
            skipped = self._table.skipped.get((last.way, way))
            for each in (skipped, way) if skipped else (way,):
                if pattern := self._point(stick, each, by_player):
                    completed.append(pattern)
        return completed

    def _point(self, stick: str, way: Way, by_player: bool) -> Pattern | None:
        current = self._pointing[stick][1]
        current.end = now = self._clock.now
        move = Move(stick, way, now, LASTING)
        self._pointing[stick] = current, move
        self.held = self.held - current.way | way
        return self._add(way, move, by_player)

    def _add(self, key: Key, move: Move, may_complete: bool) -> Pattern | None:
        moves, table, last_seen = self._moves, self._table, self._last_seen
        moves.append(move)
        if len(moves) > 2 * _REMEMBERED_MOVES:
            del moves[:_REMEMBERED_MOVES]
        ending = table.ending_in[self._seat.mirrored].get(key)
        completed = self._complete(ending) if ending and may_complete else None
        for group in table.groups.get(key, ()):
            since, is_ready = move.start - group.gap, not group.before
            for earlier in group.before:
                is_ready = is_ready or (earlier in last_seen and last_seen[earlier].end >= since)
            if is_ready:
                self._ready[group] = move
        last_seen[key] = move
        return completed

    def _complete(self, ending: int) -> Pattern | None:
        """Spend the steps of the best of these patterns that the latest move completes."""
        now, ready = self._clock.now, self._table.ungrouped
        for group, move in tuple(self._ready.items()):
            if move.spent_by or now - move.end > group.lasts:
                del self._ready[group]
            else:
                ready |= group.patterns
        ready &= ending
        while ready:
            bit = ready & -ready  # the lowest
            ready -= bit
            pattern = self._table.patterns[bit.bit_length() - 1]
            if pattern.name in self._allowed and (steps := pattern.match(self._moves)):
                for move in steps:
                    move.spent_by = pattern.name
                return pattern
        return None
