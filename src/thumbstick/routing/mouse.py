"""What the mouse gives to actions besides its buttons: the wheel, motion and aim."""

import math
from collections.abc import Iterator

from thumbstick.frame.clock import SECOND
from thumbstick.input.names import WHEEL_HALVES, Input
from thumbstick.players import Seats
from thumbstick.routing.claims import Claim
from thumbstick.routing.holds import Holds, Port, Within
from thumbstick.routing.keymap import AIM, MOTION
from thumbstick.routing.pointing import Pointing
from thumbstick.routing.track import Track

# As a rate, each of these is worth so many seconds at full tilt.
SECONDS_A_NOTCH = 0.1
SECONDS_A_POINT = 0.001


class Mouse:
    def __init__(self, seats: Seats, holds: Holds, port: Port, pointing: Pointing) -> None:
        self.busy = False  # `finish` has work to do
        self.owed: dict[Track, complex] = {}  # in seconds at full tilt
        self._seats = seats
        self._holds = holds
        self._port = port
        self._pointing = pointing
        self._fractions = dict.fromkeys(WHEEL_HALVES, 0.0)
        self._shown: dict[Track, complex] = {}

    def move(self, motion: complex) -> None:
        self._owe(self._claim(MOTION), motion * SECONDS_A_POINT)

    def turn(self, axis: str, amount: float) -> Iterator[Input]:
        """Turn the wheel, and yield the button for each whole notch."""
        owner = self._claim(Input("mouse", axis), self._pointing.within(self._pointing.mouse))
        self._owe(owner, amount * SECONDS_A_NOTCH)
        if owner.layer and owner.points:
            self._pointing.scroll(owner.layer, amount if axis == "wheel_x" else amount * 1j)
        total = amount + (self._fractions[axis] if self._fractions[axis] * amount > 0 else 0)
        # Ten tenths come to a hair under one.
        notches = int(abs(total) + 1e-9)
        self._fractions[axis] = total - math.copysign(notches, total)
        for _ in range(notches):
            yield Input("mouse", WHEEL_HALVES[axis][total > 0])

    def forget(self) -> None:
        self.owed.clear()
        self._fractions = dict.fromkeys(WHEEL_HALVES, 0.0)

    def finish(self, dt: int) -> None:
        passive = self._aims()
        # No rate can be worth anything in no time, so it waits for a tick that has some.
        if dt:
            passive |= {
                track: track.as_rate(owed * SECOND / dt) for track, owed in self.owed.items()
            }
            self.owed.clear()
        for track in self._shown | passive:
            if track.passive != passive.get(track, 0j):
                track.passive = passive.get(track, 0j)
                track.update("press")
        self._shown = passive
        aims = self._holds.keymaps[self._seats.at_keyboard.index].aims
        self.busy = bool(passive or self.owed or (aims and self._pointing.mouse is not None))

    def _aims(self) -> dict[Track, complex]:
        seat, mouse = self._seats.at_keyboard, self._pointing.mouse
        if seat.in_hand != "keys" or seat.aim_from is None or mouse is None:
            return {}
        aim = complex(*self._pointing.space.point((mouse.real, mouse.imag)))
        aim -= complex(*seat.aim_from)
        if not 0 < abs(aim) < math.inf:
            return {}
        return {track: aim / abs(aim) for track, _, _ in self._claim(AIM).grips if not track.pushes}

    def _claim(self, input: Input, within: Within | None = None) -> Claim:
        return self._holds.claim(self._port, (input, self._port.modifiers, None, within))

    def _owe(self, owner: Claim, seconds: complex) -> None:
        self.busy = True
        for track, _, _ in owner.grips:
            self.owed[track] = self.owed.get(track, 0j) + seconds
