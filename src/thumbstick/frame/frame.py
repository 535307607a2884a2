"""What a game reads: one layer's input for one player and one tick."""

import math
from collections.abc import Callable
from operator import attrgetter
from typing import TypeVar

from thumbstick.errors import unknown_action
from thumbstick.frame.clock import SECOND
from thumbstick.frame.events import Event, ordered_events
from thumbstick.frame.pointer import Pointer
from thumbstick.frame.state import State
from thumbstick.frame.taps import PRESS_MEMORY
from thumbstick.geometry import ZERO, Point, quantize

T = TypeVar("T")


class Frame:
    """What one player did in one tick, as one layer sees it. It never changes.

    Each method takes the name of an action, or of a part of one such as "move.left". A name that
    the document lacks raises UnknownActionError.
    """

    __slots__ = ("_dt", "_now", "_paused", "_state")

    def __init__(self, state: State, now: int, dt: int, paused: bool) -> None:
        self._state = state
        self._now = now
        self._dt = dt
        self._paused = paused

    @property
    def dt(self) -> float:
        """The tick's length in seconds, rounded to the microsecond."""
        return self._dt / SECOND

    @property
    def paused(self) -> bool:
        """Whether a pausing layer, such as the built-in menu, is open."""
        return self._paused

    @property
    def text(self) -> str:
        """What was typed in this tick, in a text layer."""
        return self._state.text

    @property
    def pointer(self) -> Pointer:
        """The mouse and the fingers on the game area, in a layer that has `pointer = true`."""
        return self._state.pointer

    @property
    def pressed_actions(self) -> tuple[str, ...]:
        """A whole action for each press in this tick, in the order in which they came."""
        edges, kinds = self._state.edges, self._state.table.kinds
        return tuple([name for kind, name in edges if kind == "press" and name in kinds])

    @property
    def events(self) -> tuple[Event, ...]:
        """This tick's presses, releases and text in the order in which they came, then repeats."""
        state = self._state
        old_holds = (name for name in state.held if name not in state.pressed)
        repeating = (name for name in old_holds if name in state.names and self._repeats(name))
        oldest_first = sorted(repeating, key=lambda name: (state.held[name], name))
        return *ordered_events(state), *(Event("repeat", name) for name in oldest_first)

    # The first four readers are the common ones, and so call no helper for a known name. They
    # catch the TypeError of a list or a dict, since a check beforehand would slow every call.

    def held(self, action: str) -> bool:
        """Whether `action` is down at the end of this tick. Use it for running or for aiming."""
        state = self._state
        try:
            if action in state.names:
                return action in state.held
        except TypeError:
            pass
        raise unknown_action(action, state.names)

    def pressed(self, action: str) -> bool:
        """Whether `action` went down in this tick. It is true once for a press, as a jump needs."""
        state = self._state
        try:
            if action in state.names:
                return action in state.pressed
        except TypeError:
            pass
        raise unknown_action(action, state.names)

    def released(self, action: str) -> bool:
        """Whether a hold of `action` ended in this tick, for any reason."""
        state = self._state
        try:
            if action in state.names:
                return action in state.released
        except TypeError:
            pass
        raise unknown_action(action, state.names)

    def vector(self, action: str) -> Point:
        """The (x, y) of the stick `action`, where (1, 0) is right. Other kinds give (value, 0)."""
        state = self._state
        try:
            if action in state.levels:
                return state.levels[action]
        except TypeError:
            raise unknown_action(action, state.names) from None
        return ZERO if action in state.table.kinds else (self.value(action), 0.0)

    def value(self, action: str) -> float:
        """How far `action` is pushed: 0 to 1 for a button or a stick, and -1 to 1 for an axis."""
        levels, table = self._state.levels, self._state.table
        if isinstance(action, str) and action in table.parts:
            whole, across, along = table.parts[action]
            x, y = levels.get(whole, ZERO)
            return min(max(0.0, x * across + y * along), 1.0)
        x, y = self._find(levels, action) or ZERO
        return quantize(math.hypot(x, y)) if action in table.steps else x

    def angle(self, action: str) -> float | None:
        """The direction of the stick `action` in radians, from +x toward +y. It is None at rest."""
        x, y = self.vector(action)
        return math.atan2(y, x) if x or y else None

    def presses(self, action: str) -> int:
        """How many times `action` went down in this tick."""
        count, _ = self._find(self._state.pressed, action) or (0, False)
        return count

    def double_pressed(self, action: str) -> bool:
        """Whether `action` was pressed again in this tick, within 0.3 s by default."""
        _, double = self._find(self._state.pressed, action) or (0, False)
        return double

    def tapped(self, action: str) -> bool:
        """Whether `action` was let go in this tick, soon after its press: 0.2 s by default."""
        _, tapped, _ = self._find(self._state.released, action) or (0, False, False)
        return tapped

    def cancelled(self, action: str) -> bool:
        """Whether a hold of `action` ended in this tick although the player did not let go.

        For example, the window lost the focus or a popup opened. `released` is true as well.
        """
        _, _, cancelled = self._find(self._state.released, action) or (0, False, False)
        return cancelled

    def held_for(self, action: str) -> float:
        """The seconds for which `action` has been held, or 0 if it is up.

        On the tick of a release it is the length of that hold.
        """
        if release := self._find(self._state.released, action):
            return release[0] / SECOND
        hold = self._state.held.get(action)
        return (self._now - hold[0]) / SECOND if hold else 0.0

    def long_pressed(self, action: str) -> bool:
        """True on the one tick in which a hold of `action` becomes long: 0.4 s by default."""
        began, fresh = self._find(self._state.held, action) or (0, False)
        return fresh and self._state.table.timings[action].becomes_long(self._now - began, self._dt)

    def progress(self, action: str) -> float:
        """How near the hold of `action` is to a long press, from 0 to 1. It is 0 when not held."""
        began, fresh = self._find(self._state.held, action) or (0, False)
        return self._state.table.timings[action].progress(self._now - began) if fresh else 0.0

    def since_press(self, action: str) -> float:
        """The seconds since `action` was last pressed. After one second it is infinity."""
        last = self._find(self._state.last_press, action)
        if last is None or self._now - last > PRESS_MEMORY:
            return math.inf
        return (self._now - last) / SECOND

    def repeated(self, action: str) -> bool:
        """True when `action` is pressed, and again and again while it is held, as in a menu."""
        return self.pressed(action) or self._repeats(action)

    def step(self, action: str) -> tuple[int, int]:
        """The stick `action` as one step, such as (0, 1), for a cursor on a grid.

        It repeats while the stick is held. Between the steps it is (0, 0).
        """
        state = self._state
        due = [
            (name in state.held, direction)
            for name, direction in self._find(state.table.steps, action) or ()
            if name in state.pressed or self._repeats(name)
        ]
        # Of several steps within one tick, the one that is still held.
        return max(due)[1] if due else (0, 0)

    def _repeats(self, name: str) -> bool:
        began, fresh = self._state.held.get(name, (0, False))
        return fresh and self._state.table.timings[name].repeats(self._now - began, self._dt)

    def _find(self, table: dict[str, T], action: str) -> T | None:
        names = self._state.names
        if not isinstance(action, str) or action not in names:
            raise unknown_action(action, names)
        return table.get(action)

    def _reading(self) -> tuple[object, ...]:
        """All that the readers say, less whatever is at rest and the actions that always work."""
        state, always = self._state, self._always()
        recent = (name for name, at in state.last_press.items() if self._now - at <= PRESS_MEMORY)
        active = {*state.levels, *state.held, *state.pressed, *state.released, *recent}
        readers = (
            *(self.held, self.presses, self.released, self.cancelled, self.vector, self.step),
            *(self.repeated, self.held_for, self.tapped, self.long_pressed, self.double_pressed),
            *(self.since_press, self.progress),
        )
        actions = tuple(
            (name, *(read(name) for read in readers))
            for name in sorted(active & state.names - always)
        )
        events = tuple(event for event in self.events if event.action not in always)
        return self._dt, self._paused, state.text, state.pointer, events, actions

    def _always(self) -> frozenset[str]:
        """The names that are the viewer's own, and so are no part of a frame's value."""
        return self._state.table.always

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Frame):
            return NotImplemented
        return self._reading() == other._reading()

    def __hash__(self) -> int:
        return hash(self._reading())

    def __reduce__(self) -> tuple[type["Frame"], tuple[State, int, int, bool]]:
        return Frame, (self._state, self._now, self._dt, self._paused)

    def __repr__(self) -> str:
        state = self._state
        shown = {
            "paused": self._paused,
            "held": sorted(state.names.intersection(state.held)),
            "pressed": sorted(state.names.intersection(state.pressed)),
            "released": sorted(state.names.intersection(state.released)),
            "values": state.levels,
            "text": state.text,
        }
        details = "".join(f" {title}={value!r}" for title, value in shown.items() if value)
        return f"<Frame dt={self.dt}{details}>"


# A frame's insides, for a recording.
state_of: Callable[[Frame], State] = attrgetter("_state")
