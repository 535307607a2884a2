"""A finger on the game area is the left mouse button, a `next_tap` button or a `drag` stick."""

from collections.abc import Hashable
from dataclasses import dataclass

from thumbstick.frame import ActionTable
from thumbstick.input.analog import DRAG
from thumbstick.input.names import Input
from thumbstick.players import Seats
from thumbstick.routing.device_inputs import DeviceInputs
from thumbstick.routing.devices import Devices
from thumbstick.routing.layer import OpenLayer
from thumbstick.routing.owner import Owner, Press, Within
from thumbstick.routing.pointer.surface import Surface
from thumbstick.routing.pointer.tracker import LEFT, PointerTracker
from thumbstick.routing.pointer.wheel_and_aim import WheelAndAim
from thumbstick.routing.routes import DIRECT


@dataclass(slots=True)
class _Drag:
    """A finger that a `drag` stick has. It presses nothing until it turns out to be a tap."""

    player: int
    within: Within
    layers: tuple[OpenLayer | None, OpenLayer | None]  # the owners of its motion and of its tap
    began: int
    reported: complex  # where it landed, and then as far as its motion has been passed on
    taps: bool  # not if the widgets have it too
    moving: bool = False


class GameArea:
    """Settles what each finger is when it lands, and keeps it so until it lifts."""

    def __init__(
        self,
        devices: Devices,
        seats: Seats,
        table: ActionTable,
        surface: Surface,
        pointer: PointerTracker,
        mouse: WheelAndAim,
    ) -> None:
        self.drags: dict[Hashable, _Drag] = {}
        self._buttons: dict[Hashable, DeviceInputs] = {}  # each that holds a `next_tap` action
        self._devices, self._keyboard = devices, devices.keyboard
        self._clock = devices.owners.stack.clock
        self._seats = seats
        self._table = table
        self._surface = surface
        self._pointer = pointer
        self._mouse = mouse
        self._has_drag = any(each.touch.drag for each in devices.owners.stack.actions.values())

    def would_drag(self, position: complex) -> bool:
        if not self._has_drag:
            return False
        within = self._pointer.within(position)
        return bool(self._motion_owner(self._seats.at_keyboard.index, within).routes)

    def land(self, finger: Hashable, position: complex) -> None:
        player, within = self._seats.at_keyboard.index, self._pointer.within(position)
        if button := self._next_tap(player, within):
            self._pointer.touch(position)
            self._buttons[finger] = device = self._devices.direct[player]
            device.press(finger, button, within=within)
        elif not self.begin_drag(finger, position, taps=True):
            self._pointer.land(finger, position)

    def begin_drag(self, finger: Hashable, position: complex, *, taps: bool) -> bool:
        """False if no `drag` stick takes a finger here."""
        if not self.would_drag(position):
            return False
        player, within = self._seats.at_keyboard.index, self._pointer.within(position)
        layers = self._layers(player, within)
        self.drags[finger] = _Drag(player, within, layers, self._clock.now, position, taps)
        return True

    def slide(self, finger: Hashable, position: complex) -> None:
        if drag := self.drags.get(finger):
            motion = position - drag.reported
            if drag.moving or abs(motion) > self._table.tuning.drag_distance:
                drag.moving, drag.reported = True, position
                self._mouse.drag(self._motion_owner(drag.player, drag.within), motion)
        elif finger in self._buttons:
            self._pointer.touch(position)
        else:
            self._pointer.slide(finger, position)

    def lift(self, finger: Hashable, cancelled: bool) -> None:
        drag = self.drags.pop(finger, None)
        if drag and drag.taps and not (drag.moving or cancelled):
            self._pointer.land(finger, drag.reported)
        device = self._buttons.pop(finger, self._keyboard)
        if cancelled:
            device.drop(finger)
            self._devices.updates.flush("owner")
        else:
            device.release(finger)
        self._pointer.end(finger, cancelled=cancelled)

    def settle(self) -> None:
        """Owners have changed. A drag that has lost either of its own is nobody's from now on."""
        self.drags = {
            finger: drag
            for finger, drag in self.drags.items()
            if drag.player == self._seats.at_keyboard.index
            and (now := self._layers(drag.player, drag.within))[0] is drag.layers[0]
            and (drag.moving or now[1] is drag.layers[1])
        }

    def finish(self) -> None:
        """A finger that has rested where long presses count is the pointer's after all."""
        for finger, drag in tuple(self.drags.items()):
            layer = drag.layers[1]
            rested = self._clock.now - drag.began >= self._table.timing.long_press
            if rested and drag.taps and not drag.moving and layer and layer.spec.long_press:
                del self.drags[finger]
                self._pointer.land(finger, drag.reported, began=drag.began)

    def _next_tap(self, player: int, within: Within) -> Input | None:
        """Use up the armed button, unless a layer above it takes the pointer there."""
        if not (name := self._surface.next_tap):
            return None
        button = Input(DIRECT, name)
        owner = self._devices.direct[player].owner(Press(button, within=within))
        return button if (owner.routes or owner.toggles) and self._surface.take_next_tap() else None

    def _motion_owner(self, player: int, within: Within) -> Owner:
        return self._devices.direct[player].owner(Press(DRAG, within=within))

    def _layers(self, player: int, within: Within) -> tuple[OpenLayer | None, OpenLayer | None]:
        tap = self._keyboard.owner(Press(LEFT, within=within))
        return self._motion_owner(player, within).layer, tap.layer
