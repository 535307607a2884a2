"""One player's cursor, which a gamepad moves and clicks as a hand does a mouse."""

from collections.abc import Callable
from dataclasses import replace

from thumbstick.frame import SECOND, ActionTable
from thumbstick.frame.pointer import Pointer
from thumbstick.geometry import ZERO, Rect
from thumbstick.input.deadzone import at_most_one
from thumbstick.input.names import Input
from thumbstick.players import Seat
from thumbstick.routing.devices import Devices
from thumbstick.routing.layer import OpenLayer
from thumbstick.routing.owner import Press, Within
from thumbstick.routing.pointer import PointerTracker
from thumbstick.routing.pointer.gestures import Gestures
from thumbstick.routing.pointer.second_tap import SecondTap
from thumbstick.routing.pointer.tracker import HOVER
from thumbstick.routing.routes import CURSOR

# Speeds are in lengths of the game area's longer side, each second.
_SLOWEST, _FASTEST = 0.12, 1.0
_SECONDS_TO_FASTEST = 0.7
_LAST = 1 - 1e-4  # The far edges are just outside the game area.


class Cursor:
    """Turns the cursor's stick and button into a position, hover and gestures.

    `area` gives the game area in window points.
    """

    def __init__(
        self,
        seat: Seat,
        devices: Devices,
        tracker: PointerTracker,
        table: ActionTable,
        area: Callable[[], Rect],
    ) -> None:
        self.player = seat.index
        self.shown = False
        self._seat = seat
        self._owners, self._updates = devices.owners, devices.updates
        self._stack = devices.owners.stack
        self._device = devices.direct[seat.index]
        self._tracker = tracker
        self._table = table
        self._area = area
        self._log = devices.owners.on_screen.log("cursor", seat.index, table)
        self._gestures = Gestures(table, self._stack.clock, tracker.point, tracker.vector)
        self._second_tap = SecondTap(
            self._device.controller, self._owners, lambda _: self._within()
        )
        self._share = 0.5 + 0.5j  # of the game area, so that it outlasts a resize
        self._usable = False  # a layer has a cursor, and nothing blocks it
        self._leads = False  # it was used later than the mouse
        self._aimed = False  # a stick has aimed the game's mouse since then
        self._was_in_hand = False
        self._heading = 0j
        self._momentum = 0.0  # seconds at full tilt, since it last stopped or turned back
        self._down: set[Input] = set()

    @property
    def position(self) -> complex:
        """In window points."""
        x, y, w, h = self._area()
        return complex(x + self._share.real * w, y + self._share.imag * h)

    @property
    def is_down(self) -> bool:
        return bool(self._down)

    @property
    def has_gestures(self) -> bool:
        return bool(self._gestures.made)

    def settle(self, usable: bool) -> None:
        """Owners have changed."""
        self._usable = usable
        self.follow_button()
        if not usable:
            for button in tuple(self._down):
                self._lift(button, cancelled=True)
        self._gestures.cancel_lost()

    def give_way(self) -> None:
        """The player has used the mouse or a finger. That has the pointer, unless this drags."""
        self._leads, self._aimed = self.is_down, False

    def give_way_to_aim(self) -> None:
        """Hide until the next move. Meanwhile the button fires where the stick has aimed."""
        self._aimed = True

    def follow_button(self) -> None:
        """Press and let go, as the cursor's button has since the last call."""
        for kind, name in self._log.take_edges():
            button = Input(CURSOR, name)
            if kind != "press":
                self._lift(button, cancelled=kind == "cancel")
            elif self._usable and self._table.kinds.get(name) == "button":
                self._press(button)

    def finish(self, dt: int) -> dict[OpenLayer, Pointer]:
        """End the tick. Returns the pointer of each layer in which it replaces the mouse's."""
        self.follow_button()
        seat = self._seat
        has_pad = seat.pad is not None and seat.settings.pad_enabled
        in_hand = has_pad and seat.in_hand == "pad"
        if in_hand != self._was_in_hand or not has_pad:
            self._leads = in_hand or self.is_down
        self._was_in_hand = in_hand
        motion = self._glide(dt / SECOND) if self._usable else 0j
        self.shown = self._usable and self._leads and not self._aimed
        made, stroked = self._gestures.finish()
        if not (self.shown or made):
            return {}
        position, pointers = self.position, {}
        hover = Press(HOVER, within=self._within())
        hovered = self._owners.find(hover, (self.player,)).layer if self.shown else None
        for layer in self._stack.live:
            gestures = tuple(made.get((layer, self.player), ()))
            if gestures or (layer.is_open and layer.concerns(self.player) and not layer.built_in):
                moved = layer in stroked or (layer is hovered and not self._gestures.strokes)
                delta = self._tracker.vector(layer, motion) if moved else ZERO
                pointer = Pointer(self._tracker.point(layer, position), layer is hovered, delta)
                pointers[layer] = replace(pointer, gestures=gestures) if gestures else pointer
        return pointers

    def _glide(self, seconds: float) -> complex:
        """Move for one tick. Returns how far, in window points."""
        tilt = self._tilt()
        if (tilt * self._heading.conjugate()).real <= 0:
            self._momentum = 0.0  # Whoever turns back has overshot, and now wants to aim.
        self._heading = tilt
        if not tilt:
            return 0j
        self._leads, self._aimed = True, False
        gained = seconds * abs(at_most_one(tilt))
        # The speed in the middle of the tick gives the same way at any frame rate.
        ramp = min((self._momentum + gained / 2) / _SECONDS_TO_FASTEST, 1.0)
        self._momentum += gained
        before, (_, _, w, h) = self.position, self._area()
        step = tilt * (_SLOWEST + (_FASTEST - _SLOWEST) * ramp) * max(w, h) * seconds
        x, y = self._share.real + step.real / w, self._share.imag + step.imag / h
        self._share = complex(min(max(x, 0.0), _LAST), min(max(y, 0.0), _LAST))
        position = self.position
        for stroke in self._gestures.strokes.values():
            self._gestures.move(stroke, position, position - before)
        return position - before

    def _tilt(self) -> complex:
        """With +y down, whichever way the game has it."""
        levels, kinds = self._log.state.levels, self._table.kinds
        sticks = (complex(*levels[name]) for name in levels if kinds[name] == "stick")
        tilt = max(sticks, key=abs, default=0j)
        return tilt.conjugate() if self._table.y_up else tilt

    def _within(self) -> Within:
        """The pause button is for a real mouse only."""
        within = self._tracker.within(self.position)
        return lambda layer: not layer.built_in and within(layer)

    def _press(self, button: Input) -> None:
        self._leads = True
        if self._second_tap.ignores(button, "left", self.position):
            return
        self._down.add(button)
        active = self._device.press(button, button, within=self._within())
        if (layer := active.owner.layer) and active.owner.points:
            self._gestures.begin(button, active, layer, self.player, self.position, finger=False)

    def _lift(self, button: Input, *, cancelled: bool) -> None:
        self._second_tap.lift(button)
        if button not in self._down:
            return
        self._down.remove(button)
        if cancelled:
            self._device.drop(button)
            self._updates.flush("owner")
        else:
            self._device.release(button)
        self._gestures.end(button, cancelled=cancelled)
