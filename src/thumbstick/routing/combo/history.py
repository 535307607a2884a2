"""What one player has lately done in one layer, as far as combos care."""

from collections.abc import Container

from thumbstick.frame.clock import Clock
from thumbstick.players import Seat
from thumbstick.routing.combo.matching import (
    LASTING,
    REST,
    ComboTable,
    Move,
    Pattern,
    Way,
    way_between,
)

_REMEMBERED_MOVES = 256


class MoveHistory:
    """Takes each press and each turn of a stick, and tells which combo it completes."""

    __slots__ = (
        "_clock",
        "_last_seen",
        "_moves",
        "_pointing",
        "_seat",
        "_table",
        "allowed",
        "held",
    )

    def __init__(self, table: ComboTable, seat: Seat, clock: Clock) -> None:
        self.allowed: Container[str] = ()  # the combos that can complete now
        self.held = REST  # the directions of all sticks together
        self._table = table
        self._seat = seat
        self._clock = clock
        self._moves: list[Move] = []
        self._last_seen: dict[str | Way | None, Move] = {}
        self._pointing: dict[str, list[Move]] = {}  # each stick's last two moves

    def allow(self, combos: frozenset[str]) -> None:
        """Steps that were made while other combos were allowed do not count."""
        if combos != self.allowed:
            self.allowed = combos
            self.forget()

    def forget(self) -> None:
        """A direction that is held starts again from now."""
        self._moves.clear()
        self._last_seen.clear()
        for stick, (_, current) in self._pointing.items():
            self._point(stick, current.way)

    def press(self, button: str, held_then: Way) -> Pattern | None:
        """`held_then` is what `held` was when the button went down, earlier in this tick."""
        now, held = self._clock.now, self.held
        move = Move(button, held if held is held_then else held | held_then, now, now)
        self._add(button, move)
        return self._completed(button)

    def turn(self, stick: str, way: Way, *, by_player: bool) -> list[Pattern]:
        """The stick now points this way. With the way that it skipped, that may be two moves."""
        if stick not in self._pointing:
            self._pointing[stick] = [Move(stick, REST, 0, 0)] * 2
        before, current = self._pointing[stick]
        if way == current.way:
            return []
        if not by_player:
            self._point(stick, way)
            return []
        # One key may come up just before the next goes down, all between two ticks.
        left = before if not current.way and current.start == self._clock.now else current
        skipped = way_between(left.way, way)
        completed = []
        for each in (skipped, way) if skipped else (way,):
            self._point(stick, each)
            if pattern := self._completed(each):
                completed.append(pattern)
        return completed

    def _point(self, stick: str, way: Way) -> None:
        current, now = self._pointing[stick][1], self._clock.now
        current.end = now
        move = Move(stick, way, now, LASTING)
        self._pointing[stick] = [current, move]
        self.held = self.held - current.way | way
        self._add(way, move)

    def _add(self, key: str | Way, move: Move) -> None:
        moves = self._moves
        moves.append(move)
        self._last_seen[key] = move
        if len(moves) > 2 * _REMEMBERED_MOVES:
            del moves[:_REMEMBERED_MOVES]

    def _completed(self, ending: str | Way) -> Pattern | None:
        now, last_seen = self._clock.now, self._last_seen
        for pattern in self._table.by_ending[self._seat.mirrored].get(ending, ()):
            clue = pattern.clue
            if clue and (clue not in last_seen or now - last_seen[clue].end > pattern.reach):
                continue
            if pattern.name in self.allowed and (steps := pattern.match(self._moves)):
                for move in steps:
                    move.spent_by = pattern.name
                return pattern
        return None
