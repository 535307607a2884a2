"""The mouse and fingers on the picture: where they are, and which layer has them."""

from collections.abc import Hashable
from dataclasses import replace

from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.clock import Clock
from thumbstick.frame.pointer import NOWHERE, Pointer
from thumbstick.geometry import ZERO, Point, Space, quantize
from thumbstick.input.names import Input
from thumbstick.players import Seats
from thumbstick.routing.claims import Press, claim
from thumbstick.routing.gestures import Gestures
from thumbstick.routing.holds import Holds, Port, Within
from thumbstick.routing.stack import OpenLayer, Stack

_LEFT = Input("mouse", "left")
_HOVER = Input("mouse", "hover")  # no action can bind it, so only regions and blocks decide
_WINDOW = Space()


class Pointing:
    def __init__(
        self, stack: Stack, seats: Seats, holds: Holds, port: Port, names: ActionTable, clock: Clock
    ) -> None:
        self.busy = False  # `finish` has work to do
        self.space = _WINDOW
        self.mouse: complex | None = None
        self.gestures = Gestures(names, clock, self._point, self._vector)
        self._stack = stack
        self._seats = seats
        self._holds = holds
        self._port = port
        self._position: complex | None = None  # the mouse's or a finger's, whichever came last
        self._hovers = False
        self._motion = 0j
        self._wheels: dict[OpenLayer, complex] = {}

    def within(self, position: complex | None) -> Within:
        """Tells which layers' regions hold a press. One that held it once keeps it."""
        kept: set[OpenLayer] = set()

        def within(layer: OpenLayer) -> bool:
            region = layer.region
            if not region or (
                position is not None and region.contains(self._point(layer, position))
            ):
                kept.add(layer)
            return layer in kept

        return within

    def move_mouse(self, position: complex, motion: complex | None) -> complex:
        """Returns how far it moved."""
        if motion is None:
            motion = 0j if self.mouse is None else position - self.mouse
        self.mouse = position
        self._go(position, motion, hovers=True)
        for stroke in self.gestures.strokes.values():
            if not stroke.finger:
                self.gestures.move(stroke, position, motion)
        return motion

    def leave(self) -> None:
        self._hovers, self.busy = False, True

    def press_mouse(self, input: Input) -> None:
        if self.mouse is not None and self._position != self.mouse:
            self._go(self.mouse, 0j, hovers=True)
        self._press(input, input, self.mouse, self.within(self.mouse))

    def land(self, finger: Hashable, position: complex) -> None:
        self._go(position, 0j, hovers=False)
        # A second finger joins the first, whichever region it lands in.
        first = self.gestures.lone_finger()
        within = first.hold.press[3] if first else self.within(position)
        self._press(finger, _LEFT, position, within)

    def slide(self, finger: Hashable, position: complex) -> None:
        if stroke := self.gestures.strokes.get(finger):
            motion = position - stroke.position
            self._go(position, 0j if stroke.state == "pinch" else motion, hovers=False)
            self.gestures.move(stroke, position, motion)

    def scroll(self, layer: OpenLayer, notches: complex) -> None:
        self._wheels[layer] = self._wheels.get(layer, 0j) + notches
        self.busy = True

    def finish(self) -> None:
        """Write each layer's pointer for this tick."""
        gestures = self.gestures
        gestures.finish()
        seat = self._seats.at_keyboard
        hovered = None
        if self._hovers and not self._holds.shut:
            press = Press(_HOVER, within=self.within(self._position))
            owner = claim(press, self._stack.open, (seat,), self._holds.keymaps)
            hovered = owner.layer
        stroked = {*gestures.lifted, *(stroke.layer for stroke in gestures.strokes.values())}
        place = self._position
        for layer in self._stack.live:
            pointer = NOWHERE
            if place is not None and layer.is_open and layer.concerns(seat.index):
                moved = layer in stroked or (layer is hovered and not gestures.strokes)
                delta = self._vector(layer, self._motion) if moved else ZERO
                pointer = Pointer(self._point(layer, place), layer is hovered, delta)
            if wheel := self._wheels.get(layer):
                pointer = replace(pointer, wheel=(quantize(wheel.real), quantize(wheel.imag)))
            for player, board in enumerate(layer.boards):
                own = pointer if player == seat.index else NOWHERE
                # A drag is cancelled for the player who began it, who may since have left.
                if gestures.made and (made := gestures.made.get((layer, player))):
                    own = replace(own, gestures=tuple(made))
                if own is not board.state.pointer and own != board.state.pointer:
                    board.edit().pointer = own
        # What lasts one tick has to be taken away in the next, and a resting finger is timed.
        self.busy = bool(self._motion or self._wheels or gestures.made or gestures.strokes)
        self._motion = 0j
        self._wheels.clear()
        gestures.made.clear()
        gestures.lifted.clear()

    def _press(
        self, key: Hashable, input: Input, position: complex | None, within: Within | None
    ) -> None:
        hold = self._holds.press(self._port, key, input, None, within)
        if hold.claim.layer and hold.claim.points:
            owner = hold.claim.layer, self._seats.at_keyboard.index
            self.gestures.begin(key, hold, *owner, position or 0j, finger=key != input)
            self.busy = True

    def _go(self, position: complex, motion: complex, *, hovers: bool) -> None:
        self._position, self._hovers, self.busy = position, hovers, True
        self._motion += motion

    def _point(self, layer: OpenLayer, point: complex) -> Point:
        return (_WINDOW if layer.built_in else self.space).point((point.real, point.imag))

    def _vector(self, layer: OpenLayer, vector: complex) -> Point:
        return (_WINDOW if layer.built_in else self.space).vector((vector.real, vector.imag))
