"""One action on one board: what pushes it, and the value and edges that follow."""

from collections.abc import Iterable
from typing import Literal, Protocol

from thumbstick.devices import PRESS, RELEASE
from thumbstick.document.model import Action
from thumbstick.geometry import STEPS
from thumbstick.inputs import DIRECTIONS
from thumbstick.players import Seat
from thumbstick.routing.board import Board
from thumbstick.state import step_name

# Why a track is updated. "owner" covers all that the player did not do: it cancels and carries.
Cause = Literal["press", "release", "owner"]

# The bits of a mask: the whole action, then its parts, then a stick's four steps.
WHOLE = 1
MINUS, PLUS = 2, 4
UP, LEFT, DOWN, RIGHT = 2, 4, 8, 16
STEP_UP, STEP_LEFT, STEP_DOWN, STEP_RIGHT = 32, 64, 128, 256
# How much the other axis must lead before a step turns, so that wobble on a diagonal is still.
TURN_RATIO = 1.25


class Pusher(Protocol):
    down: bool


class Track:
    __slots__ = (
        *("action", "player", "pushes", "passive", "mask"),
        *("_board", "_settings", "_y_up", "_names"),
    )

    def __init__(self, action: Action, board: Board, seat: Seat) -> None:
        self.player = seat.index
        self.action = action
        # Each pusher's value, oldest first, and the source that it merges into.
        self.pushes: dict[Pusher, tuple[complex, object]] = {}
        self.passive = 0j  # a rate or mouse aim, in the game's terms: a value but never a hold
        self.mask = 0
        self._board = board
        self._settings = seat.settings
        self._y_up = board.state.vocabulary.y_up
        steps = [step_name(action.name, way) for way in DIRECTIONS if action.kind == "stick"]
        self._names = (action.name, *action.parts, *steps)

    def update(self, cause: Cause) -> bool:
        """Write the action's value and edges. True if a press is being held back.

        Letting go of left while right is down presses right, but not if right is let go in the
        same tick. So a press that a release causes waits for an update at the end of the tick.
        """
        action, pushes, was = self.action, self.pushes, self.mask
        value = 0j
        if len(pushes) == 1:
            ((value, _),) = pushes.values()
        elif pushes:
            value = _strongest(pushes.values(), action.opposite == "latest")
        if action.camera:
            value = self._inverted(value)

        strength = abs(value)
        held = was
        if cause == "owner" and not was and strength < PRESS:
            # An input between the two thresholds is still down for its new owner.
            held = -1 if any(pusher.down for pusher in pushes) else 0
        if strength < (RELEASE if held & WHOLE else PRESS):
            mask = 0
        elif action.kind == "button":
            mask = WHOLE
        elif action.kind == "axis":
            mask = WHOLE | _side(value.real, held, MINUS, PLUS)
        else:
            mask = _stick_mask(value.real, value.imag, held, was)

        if action.camera:
            value *= self._settings.sensitivity
        if self._y_up:
            value = value.conjugate()
        if self.passive and abs(self.passive) > abs(value):
            value = self.passive
        levels = self._board.edit().levels
        x, y = int(value.real * STEPS) / STEPS, int(value.imag * STEPS) / STEPS
        if x or y:
            levels[action.name] = x, y
        else:
            levels.pop(action.name, None)

        waiting = cause == "release" and mask & ~was
        if waiting:
            mask &= was
        if mask != was:
            self._write_edges(mask, cause)
        return bool(waiting)

    def as_rate(self, value: complex) -> complex:
        """A rate in the game's terms, as `passive` wants it."""
        if self.action.camera:
            value = self._inverted(value) * self._settings.sensitivity
        return value.conjugate() if self._y_up else value

    def _inverted(self, value: complex) -> complex:
        if not self._settings.invert_y:
            return value
        return -value if self.action.plus_points else value.conjugate()

    def _write_edges(self, mask: int, cause: Cause) -> None:
        board, changed = self._board, mask ^ self.mask
        self.mask = mask
        if cause != "owner" and changed & mask & WHOLE:
            board.state.order.append(self.action.name)
        for name in self._names:
            if changed & 1:
                if not mask & 1:
                    board.release(name, cause == "owner")
                elif cause == "owner":
                    board.carry(name)
                else:
                    board.press(name)
            changed >>= 1
            mask >>= 1


def _side(value: float, held: int, minus: int, plus: int) -> int:
    if value > 0:
        return plus if value >= (RELEASE if held & plus else PRESS) else 0
    return minus if -value >= (RELEASE if held & minus else PRESS) else 0


def _stick_mask(x: float, y: float, held: int, was: int) -> int:
    across, step_x = (x, STEP_RIGHT) if x > 0 else (-x, STEP_LEFT)
    along, step_y = (y, STEP_DOWN) if y > 0 else (-y, STEP_UP)
    if was & step_x:
        across *= TURN_RATIO
    elif was & step_y:
        along *= TURN_RATIO
    step = step_x if across >= along else step_y
    return WHOLE | _side(x, held, LEFT, RIGHT) | _side(y, held, UP, DOWN) | step


def _strongest(pushes: Iterable[tuple[complex, object]], latest: bool) -> complex:
    """Merge the directions of each source, such as all the keys, and take the strongest."""
    sources: dict[object, list[complex]] = {}
    for value, source in pushes:
        sources.setdefault(source, []).append(value)
    best = 0j
    for values in sources.values():
        x = _merge([value.real for value in values], latest)
        y = _merge([value.imag for value in values], latest)
        merged = complex(x, y)
        merged /= max(abs(merged), 1.0)
        if abs(merged) > abs(best):
            best = merged
    return best


def _merge(values: list[float], latest: bool) -> float:
    plus, minus = max(0.0, *values), min(0.0, *values)
    if latest and plus and minus:
        newest = next(value for value in reversed(values) if value)
        return plus if newest > 0 else minus
    return plus + minus
