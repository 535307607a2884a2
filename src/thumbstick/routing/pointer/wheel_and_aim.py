"""What the mouse gives to actions besides its buttons: the wheel, motion and aim.

A finger's drag is motion too.
"""

import math
from collections.abc import Iterator

from thumbstick.frame import SECOND
from thumbstick.input.analog import AIM, MOTION
from thumbstick.input.names import WHEEL_HALVES, Input
from thumbstick.players import Seats
from thumbstick.routing.action import ActionState
from thumbstick.routing.devices import Devices
from thumbstick.routing.owner import Owner, Press, Within
from thumbstick.routing.pointer.tracker import PointerTracker

# A notch of the wheel, or a point of mouse motion, does as much as a stick pushed fully this long.
SECONDS_A_NOTCH = 0.1
SECONDS_A_POINT = 0.001


class WheelAndAim:
    """These give an action a value and never hold it. Only a whole notch is also a button."""

    def __init__(self, devices: Devices, seats: Seats, pointer: PointerTracker, y_up: bool) -> None:
        self.busy = False  # `finish` has work to do
        self._seats = seats
        self._keyboard = devices.keyboard
        self._routes = devices.owners.routes
        self._pointer = pointer
        self._y_up = y_up
        self._pending_motion: dict[ActionState, complex] = {}  # in seconds at full tilt
        self._fractions = dict.fromkeys(WHEEL_HALVES, 0.0)  # of a notch
        self._aimed_otherwise: set[str] = set()  # the sticks pushed since the mouse last moved
        self._in_hand = seats.at_keyboard.in_hand
        self._rates: dict[ActionState, complex] = {}  # as the last tick set them

    def wake(self) -> None:
        self.busy = True

    def move(self, motion: complex) -> None:
        sensitivity = self._seats.at_keyboard.settings.mouse_sensitivity
        self._add_motion(self._owner(MOTION), motion * SECONDS_A_POINT, "mouse", sensitivity)
        if motion:
            self._aimed_otherwise.clear()

    def drag(self, owner: Owner, motion: complex) -> None:
        self._add_motion(owner, motion * SECONDS_A_POINT, "touch")

    def turn(self, axis: str, amount: float) -> Iterator[Input]:
        """Turn the wheel, and yield the button for each whole notch."""
        owner = self._owner(Input("mouse", axis), self._pointer.within(self._pointer.mouse))
        self._add_motion(owner, amount * SECONDS_A_NOTCH, "mouse")
        if owner.layer and owner.points:
            self._pointer.scroll(owner.layer, amount if axis == "wheel_x" else amount * 1j)
        total = amount + (self._fractions[axis] if self._fractions[axis] * amount > 0 else 0)
        notches = int(abs(total) + 1e-9)  # ten tenths come to a hair under one
        self._fractions[axis] = total - math.copysign(notches, total)
        for _ in range(notches):
            yield Input("mouse", WHEEL_HALVES[axis][total > 0])

    def drop_pending_motion(self) -> None:
        """What a tick of no length has left over was meant for the old owner."""
        self._pending_motion.clear()

    def forget(self) -> None:
        self.drop_pending_motion()
        self._fractions = dict.fromkeys(WHEEL_HALVES, 0.0)

    def finish(self, dt: int) -> None:
        """Give each action this tick's rate or aim, and take away the last tick's."""
        aims = self._routes.tables[self._seats.at_keyboard.index].aims
        rates = self._aims() if aims else {}
        # The game multiplies a rate by dt, so with a dt of 0 the motion waits for the next tick.
        if dt:
            for state, seconds in self._pending_motion.items():
                rates[state] = state.shaped(seconds * SECOND / dt)
            self._pending_motion.clear()
        for state in self._rates | rates:
            state.set_rate(rates.get(state, 0j))
        self._rates = rates
        self.busy = bool(
            rates or self._pending_motion or (aims and self._pointer.mouse is not None)
        )

    def _aims(self) -> dict[ActionState, complex]:
        seat, mouse = self._seats.at_keyboard, self._pointer.mouse
        states = self._owner(AIM).routes
        if seat.in_hand != self._in_hand and seat.in_hand == "keys":
            self._aimed_otherwise.clear()  # Whoever goes back to the keyboard takes the mouse too.
        self._in_hand = seat.in_hand
        self._aimed_otherwise.update(state.action.name for state in states if state.inputs)
        if seat.in_hand == "touch" or seat.aim_from is None or mouse is None:
            return {}
        aim = complex(*self._pointer.space.point((mouse.real, mouse.imag)))
        aim -= complex(*seat.aim_from)
        if not 0 < abs(aim) < math.inf:
            return {}
        aim = (aim.conjugate() if self._y_up else aim) / abs(aim)
        idle = (state for state in states if state.action.name not in self._aimed_otherwise)
        return {state: aim * state.action.scale_on("mouse") for state in idle}

    def _owner(self, input: Input, within: Within | None = None) -> Owner:
        return self._keyboard.owner(Press(input, self._keyboard.modifiers, None, within))

    def _add_motion(
        self, owner: Owner, seconds: complex, device: str, for_cameras: float = 1
    ) -> None:
        self.busy = True
        for state in owner.routes:
            own = (
                seconds
                * state.action.scale_on(device)
                * (for_cameras if state.action.camera else 1)
            )
            self._pending_motion[state] = self._pending_motion.get(state, 0j) + own
