"""One action on one board: what pushes it, and the value and edges that follow."""

from collections.abc import Mapping
from typing import Literal, Protocol

from thumbstick.document.model import Action
from thumbstick.frame.action_table import step_name
from thumbstick.frame.builder import FrameBuilder
from thumbstick.geometry import STEP, quantize
from thumbstick.input.names import DIRECTIONS
from thumbstick.input.pad import PRESS, RELEASE
from thumbstick.players import Seat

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
    x: float
    y: float


class Track:
    __slots__ = (
        *("action", "player", "pushes", "passive", "mask", "steers"),
        *("_board", "_settings", "_y_up", "_name", "_names", "_plain_button"),
    )

    def __init__(self, action: Action, board: FrameBuilder, seat: Seat) -> None:
        self.action = action
        self.player = seat.index
        # The way in which each pusher pushes, oldest first, and the source that it merges into.
        self.pushes: dict[Pusher, tuple[complex, object]] = {}
        self.passive = 0j  # a rate or mouse aim, in the game's terms: a value but never a hold
        self.mask = 0
        self._board = board
        self._settings = seat.settings
        self._y_up = board.state.table.y_up
        steps = [step_name(action.name, way) for way in DIRECTIONS if action.kind == "stick"]
        self._name = action.name
        self._names = {
            1 << bit: name for bit, name in enumerate((action.name, *action.parts, *steps))
        }
        self._plain_button = action.kind == "button" and not action.camera
        self.steers = action.kind == "stick" and not action.camera

    # Each of the next three does what `update` would, by a short cut in the commonest case.

    def press(self, pusher: Pusher, direction: complex, source: object) -> None:
        """A digital input goes down."""
        self.pushes[pusher] = direction, source
        if self.mask or not self._plain_button:
            self.update("press")
        else:
            self.mask, name = WHOLE, self._name
            state = self._board.press(name)
            state.levels[name] = 1.0, 0.0
            state.order.append(name)

    def release(self, pusher: Pusher) -> bool:
        """An input is let go."""
        del self.pushes[pusher]
        if self.pushes or not self.mask or not self._plain_button:
            return self.update("release")
        self.mask = 0
        del self._board.release(self._name, False).levels[self._name]
        return False

    def steer(self, x: float, y: float) -> None:
        """A whole stick has moved, and is still down. Only for a track that `steers`."""
        was = self.mask
        if len(self.pushes) > 1 or not was or self.passive:
            self.update("press")
            return
        board = self._board
        mask = _stick_mask(x, y, was, was)
        if self._y_up:
            y = -y
        # `quantize`, without its calls.
        level = x - x % (STEP if x > 0.0 else -STEP), y - y % (STEP if y > 0.0 else -STEP)
        (board.state if board.editing else board.edit()).levels[self._name] = level
        if mask != was:
            self._write_edges(mask, "press")

    def update(self, cause: Cause) -> bool:
        """Write the action's value and edges. True if a press is being held back.

        Letting go of left while right is down presses right, but not if right is let go in the
        same tick. So a press that a release causes waits for an update at the end of the tick.
        """
        action, pushes, was = self.action, self.pushes, self.mask
        value = 0j
        if len(pushes) == 1:
            ((pusher, (direction, _)),) = pushes.items()
            value = complex(pusher.x, pusher.y) * direction
        elif pushes:
            value = _strongest(pushes, action.opposite == "latest")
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
            side = PLUS if value.real > 0 else MINUS
            mask = WHOLE | side if strength >= PRESS or held & side else WHOLE
        else:
            mask = _stick_mask(value.real, value.imag, held, was)

        if action.camera:
            value *= self._settings.sensitivity
        if self._y_up:
            value = value.conjugate()
        if self.passive and abs(self.passive) > abs(value):
            value = self.passive
        levels = self._board.edit().levels
        x, y = quantize(value.real), quantize(value.imag)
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
        board, changed, by_owner = self._board, mask ^ self.mask, cause == "owner"
        self.mask = mask
        if changed & mask & WHOLE and not by_owner:
            board.state.order.append(self._name)
        while changed:
            bit = changed & -changed  # the lowest
            changed -= bit
            if not mask & bit:
                board.release(self._names[bit], by_owner)
            elif by_owner:
                board.carry(self._names[bit])
            else:
                board.press(self._names[bit])


def _stick_mask(x: float, y: float, held: int, was: int) -> int:
    if x < 0.0:
        x, side_x, step_x = -x, LEFT, STEP_LEFT
    else:
        side_x, step_x = RIGHT, STEP_RIGHT
    if y < 0.0:
        y, side_y, step_y = -y, UP, STEP_UP
    else:
        side_y, step_y = DOWN, STEP_DOWN
    mask = WHOLE
    if x >= RELEASE and (x >= PRESS or held & side_x):
        mask += side_x
    if y >= RELEASE and (y >= PRESS or held & side_y):
        mask += side_y
    if was & step_x:
        x *= TURN_RATIO
    elif was & step_y:
        y *= TURN_RATIO
    return mask + step_x if x >= y else mask + step_y


def _strongest(pushes: Mapping[Pusher, tuple[complex, object]], latest: bool) -> complex:
    """Merge the directions of each source, such as all the keys, and take the strongest."""
    sources: dict[object, list[complex]] = {}
    for pusher, (direction, source) in pushes.items():
        sources.setdefault(source, []).append(complex(pusher.x, pusher.y) * direction)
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
