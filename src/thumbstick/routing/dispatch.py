"""What each queued event does."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any

from thumbstick.input import events as ev
from thumbstick.input.names import Input
from thumbstick.input.pad import Pad
from thumbstick.players import Seats
from thumbstick.routing.device_inputs import DeviceInputs
from thumbstick.routing.devices import Devices
from thumbstick.routing.direct import DirectInput
from thumbstick.routing.in_hand import FINGER, InHandTracker
from thumbstick.routing.pointer import PointerTracker, Surface, WheelAndAim
from thumbstick.routing.pointer.second_tap import CLICKING_BUTTONS, SecondTap
from thumbstick.routing.sticks import StickReader
from thumbstick.routing.text import TextRouter


class Dispatcher:
    """Has a handler for each type of event. It calls `reroute` when a gamepad comes or goes."""

    def __init__(
        self,
        devices: Devices,
        seats: Seats,
        in_hand: InHandTracker,
        pointer: PointerTracker,
        mouse: WheelAndAim,
        surface: Surface,
        second_tap: SecondTap,
        reroute: Callable[[], None],
    ) -> None:
        self.sticks: dict[Pad, StickReader] = {}
        self._devices = devices
        self._seats = seats
        self._in_hand = in_hand
        self._pointer = pointer
        self._mouse = mouse
        self._surface = surface
        self._second_tap = second_tap
        self._reroute = reroute
        self._real, self._keyboard = devices.real, devices.keyboard
        self._owners, self._updates = devices.owners, devices.updates
        self._text = TextRouter(devices.keyboard, devices.owners.routes)
        self._widget_fingers: set[Hashable] = set()
        direct = DirectInput(devices, devices.owners.stack)
        self.handlers: Mapping[type[ev.QueuedEvent], Callable[[Any], None]] = {
            ev.ButtonDown: self._button_down,
            ev.ButtonUp: self._button_up,
            ev.TriggerDown: self._trigger_down,
            ev.TextTyped: self._text_typed,
            ev.MouseMove: lambda e: mouse.move(pointer.move_mouse(e.position, e.motion)),
            ev.MouseLeave: lambda _: pointer.leave(),
            ev.WheelTurn: self._wheel_turn,
            ev.PadAdded: self._pad_added,
            ev.AxesChanged: lambda _: reroute(),
            ev.PadRemoved: self._pad_removed,
            ev.FingerDown: self._finger_down,
            ev.FingerMove: self._finger_move,
            ev.FingerUp: self._finger_up,
            ev.ActionValue: lambda e: direct.drive(None, e.player, e.action, e.value),
            ev.FocusLost: self._focus_lost,
            ev.Call: lambda e: e.function(),
        }

    def _button_down(self, event: ev.ButtonDown) -> None:
        device, input = self._real[event.controller], event.input
        if input in device.active:
            return  # this is the system's key repeat
        if input.device == "mouse" and self._is_second_click(input):
            return
        if device is not self._in_hand.settled:
            self._in_hand.use(device, input, event.char)
        if input.device == "keys":
            self._text.press_key(input, event.char)
        elif input.device == "mouse":
            self._pointer.press_mouse(input)
        else:
            device.press(input, input)

    def _is_second_click(self, input: Input) -> bool:
        position, travel = self._pointer.mouse, self._pointer.mouse_travel
        if position is None or input.name not in CLICKING_BUTTONS:
            return False
        return self._second_tap.ignores_click(input, input.name, position, travel)

    def _button_up(self, event: ev.ButtonUp) -> None:
        device, input = self._real[event.controller], event.input
        if input.device == "mouse":
            self._second_tap.lift(input)
        if event.cancelled:
            self._drop(device, input)
            self._updates.flush("owner")
            return
        device.release(input)
        if self._pointer.busy:
            self._pointer.end(input, cancelled=False)
        if interceptor := self._owners.interceptor:
            interceptor.release(event.controller, input, False)

    def _trigger_down(self, event: ev.TriggerDown) -> None:
        device = self._real[event.controller]
        self._in_hand.use(device, event.input)
        device.move(event.input, event.input, event.pull, "press")
        self._updates.flush("press")

    def _text_typed(self, event: ev.TextTyped) -> None:
        self._in_hand.seat(self._seats.keyboard)  # an input method may have sent no key
        self._text.type(event.text)

    def _wheel_turn(self, event: ev.WheelTurn) -> None:
        keyboard = self._keyboard
        self._in_hand.use(keyboard, Input("wheel", event.axis))
        for notch in self._mouse.turn(event.axis, event.notches):
            self._in_hand.use(keyboard, notch)
            keyboard.press(notch, notch, within=self._pointer.within(self._pointer.mouse))
            keyboard.release(notch)

    def _pad_added(self, event: ev.PadAdded) -> None:
        pad = event.pad
        self.sticks[pad] = StickReader(
            pad, self._devices.add(pad), self._updates, self._in_hand.use
        )
        self._seats.plug(pad)
        self._reroute()

    def _pad_removed(self, event: ev.PadRemoved) -> None:
        device = self._real[event.pad]
        self._drop(device, *device.active)
        self._devices.remove(event.pad)
        del self.sticks[event.pad]
        self._seats.unplug(event.pad)
        self._reroute()

    def _finger_down(self, event: ev.FingerDown) -> None:
        finger, position = event.finger, event.position
        self._in_hand.seat(self._seats.keyboard)
        if self._second_tap.ignores_touch(finger, position):
            return
        if not self._owners.interceptor:
            if self._surface.land(finger, (position.real, position.imag)):
                self._widget_fingers.add(finger)
            else:
                self._pointer.land(finger, position)
        self._in_hand.use(self._keyboard, FINGER)

    def _finger_move(self, event: ev.FingerMove) -> None:
        if event.finger in self._widget_fingers:
            self._surface.slide(event.finger, (event.position.real, event.position.imag))
        else:
            self._pointer.slide(event.finger, event.position)

    def _finger_up(self, event: ev.FingerUp) -> None:
        finger = event.finger
        self._second_tap.lift(finger)
        if finger in self._widget_fingers:
            self._widget_fingers.remove(finger)
            self._surface.lift(finger, event.cancelled)
        elif event.cancelled:
            self._drop(self._keyboard, finger)
            self._updates.flush("owner")
        else:
            self._keyboard.release(finger)
            self._pointer.end(finger, cancelled=False)

    def _focus_lost(self, _: ev.FocusLost) -> None:
        for device in self._devices.all():
            self._drop(device, *device.active)
        self._updates.flush("owner")
        for reader in self.sticks.values():
            reader.forget()
        self._mouse.forget()

    def _drop(self, device: DeviceInputs, *keys: Hashable) -> None:
        """Cancel these inputs. Their actions wait for the next flush."""
        interceptor = self._owners.interceptor
        for key in keys:
            if interceptor and key in device.active:
                interceptor.release(device.controller, device.active[key].press.input, True)
            device.drop(key)
            self._pointer.end(key, cancelled=True)
