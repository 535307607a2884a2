"""The mouse and fingers on the game area: where they are, and which layer has them."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from thumbstick.frame import ActionTable
from thumbstick.frame.pointer import NOWHERE, Pointer
from thumbstick.geometry import ZERO, Point, Space, quantize
from thumbstick.input.names import Input
from thumbstick.players import Seats
from thumbstick.routing.devices import Devices
from thumbstick.routing.layer import OpenLayer
from thumbstick.routing.owner import Press, Within
from thumbstick.routing.pointer.gestures import Gestures

LEFT = Input("mouse", "left")
HOVER = Input("mouse", "hover")  # no action can bind it, so only regions and blocks decide
_WINDOW = Space()


class PointerTracker:
    """Writes each layer's `frame.pointer`. Its own positions are in window points."""

    def __init__(self, devices: Devices, seats: Seats, table: ActionTable) -> None:
        self.busy = False  # `finish` has work to do
        self.space = _WINDOW
        self.mouse: complex | None = None
        self.mouse_travel = 0j  # the sum of all its motion
        self._owners, self._keyboard = devices.owners, devices.keyboard
        self._stack = devices.owners.stack
        self._seats = seats
        self._gestures = Gestures(table, self._stack.clock, self.point, self.vector)
        self._position: complex | None = None  # the mouse's or a finger's, whichever came last
        self._hovers = False
        self._motion = 0j
        self._wheels: dict[OpenLayer, complex] = {}
        self._cursors: Mapping[tuple[OpenLayer, int], Pointer] = {}  # by layer and player
        # The layers whose regions held the mouse, and the one that it then hovered over.
        self._last_hover: tuple[list[OpenLayer], OpenLayer | None] | None = None

    @property
    def has_gestures(self) -> bool:
        """Whether a gesture has been made so far in this tick."""
        return bool(self._gestures.made)

    def wake(self) -> None:
        self.busy = True

    def reroute(self, space: Space) -> None:
        """Owners have changed, and the game area may have moved."""
        self._gestures.cancel_lost()
        self.space, self._last_hover, self.busy = space, None, True

    def within(self, position: complex | None) -> Within:
        """Tells which layers' regions hold a press. One that held it once keeps it."""
        kept: set[OpenLayer] = set()

        def within(layer: OpenLayer) -> bool:
            if self._in_region(layer, position):
                kept.add(layer)
            return layer in kept

        return within

    def move_mouse(self, position: complex, motion: complex | None) -> complex:
        """Returns how far it moved."""
        if motion is None:
            motion = 0j if self.mouse is None else position - self.mouse
        self.mouse = position
        self.mouse_travel += motion
        self._go(position, motion, hovers=True)
        for stroke in self._gestures.strokes.values():
            if not stroke.finger:
                self._gestures.move(stroke, position, motion)
        return motion

    def leave(self) -> None:
        self._hovers, self.busy = False, True

    def press_mouse(self, input: Input) -> None:
        if self.mouse is not None and self._position != self.mouse:
            self._go(self.mouse, 0j, hovers=True)
        self._press(input, input, self.mouse, self.within(self.mouse))

    def touch(self, position: complex) -> None:
        """The pointer is where a finger is."""
        self._go(position, 0j, hovers=False)

    def land(self, finger: Hashable, position: complex, *, began: int | None = None) -> None:
        """A finger presses. `began` is when it landed, if it has been resting until now."""
        self.touch(position)
        # A second finger joins the first, whichever region it lands in.
        first = self._gestures.lone_finger()
        within = first.active.press.within if first else self.within(position)
        self._press(finger, LEFT, position, within)
        if began is not None and (stroke := self._gestures.strokes.get(finger)):
            stroke.began = began

    def slide(self, finger: Hashable, position: complex) -> None:
        if stroke := self._gestures.strokes.get(finger):
            motion = position - stroke.position
            self._go(position, 0j if stroke.state == "pinch" else motion, hovers=False)
            self._gestures.move(stroke, position, motion)

    def end(self, key: Hashable, *, cancelled: bool) -> None:
        """A mouse button or a finger has come up."""
        self._gestures.end(key, cancelled=cancelled)

    def scroll(self, layer: OpenLayer, notches: complex) -> None:
        self._wheels[layer] = self._wheels.get(layer, 0j) + notches
        self.busy = True

    def show_cursors(self, cursors: Mapping[tuple[OpenLayer, int], Pointer]) -> None:
        """Where a gamepad's cursor stands in for the mouse in this tick, by layer and player."""
        if cursors != self._cursors:
            self._cursors, self.busy = cursors, True

    def finish(self) -> None:
        """Write each layer's pointer for this tick."""
        made, stroked = self._gestures.finish()
        strokes, place = self._gestures.strokes, self._position
        holder = self._seats.at_keyboard.index
        hovered = self._hovered(holder) if self._hovers else None
        alike: dict[tuple[bool, bool, bool], Pointer] = {}  # most layers can share one value
        for layer in self._stack.live:
            if layer.built_in and not layer.spec.pointer:
                continue  # A game may read the position in any of its layers, but we never do.
            pointer = NOWHERE
            if place is not None and layer.is_open and layer.concerns(holder):
                moved = layer in stroked or (layer is hovered and not strokes)
                if (case := (layer.built_in, layer is hovered, moved)) not in alike:
                    delta = self.vector(layer, self._motion) if moved else ZERO
                    alike[case] = Pointer(self.point(layer, place), layer is hovered, delta)
                pointer = alike[case]
            if wheel := self._wheels.get(layer):
                pointer = replace(pointer, wheel=(quantize(wheel.real), quantize(wheel.imag)))
            for player, builder in enumerate(layer.builders):
                own = pointer if player == holder else NOWHERE
                # A drag is cancelled for the player who began it, who may since have left.
                if made and (layer, player) in made:
                    own = replace(own, gestures=tuple(made[layer, player]))
                if self._cursors and (cursor := self._cursors.get((layer, player))):
                    own = replace(cursor, wheel=own.wheel, gestures=own.gestures + cursor.gestures)
                if own is not builder.state.pointer:
                    builder.point(own)
        # What lasts one tick has to be taken away in the next, and a resting finger is timed.
        self.busy = bool(self._motion or self._wheels or made or strokes)
        self._motion = 0j
        self._wheels.clear()

    def _hovered(self, player: int) -> OpenLayer | None:
        """The answer can change only when the mouse enters or leaves a region."""
        inside = [layer for layer in self._stack.open if self._in_region(layer, self._position)]
        if self._last_hover is None or self._last_hover[0] != inside:
            owner = self._owners.find(Press(HOVER, within=inside.__contains__), (player,))
            self._last_hover = inside, owner.layer
        return self._last_hover[1]

    def _in_region(self, layer: OpenLayer, position: complex | None) -> bool:
        if not layer.region:
            return True
        return position is not None and layer.region.contains(self.point(layer, position))

    def _press(
        self, key: Hashable, input: Input, position: complex | None, within: Within | None
    ) -> None:
        active = self._keyboard.press(key, input, within=within)
        if active.owner.layer and active.owner.points:
            layer, player = active.owner.layer, self._seats.at_keyboard.index
            self._gestures.begin(key, active, layer, player, position or 0j, finger=key != input)
            self.busy = True

    def _go(self, position: complex, motion: complex, *, hovers: bool) -> None:
        self._position, self._hovers, self.busy = position, hovers, True
        self._motion += motion

    def point(self, layer: OpenLayer, point: complex) -> Point:
        """A window point in a layer's own space. `vector` does the same for a movement."""
        return (_WINDOW if layer.built_in else self.space).point((point.real, point.imag))

    def vector(self, layer: OpenLayer, vector: complex) -> Point:
        return (_WINDOW if layer.built_in else self.space).vector((vector.real, vector.imag))
