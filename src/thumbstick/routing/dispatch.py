"""What each queued event does."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from thumbstick.geometry import Rect
from thumbstick.input import events as ev
from thumbstick.input.names import Input
from thumbstick.input.pad import Controller, Pad
from thumbstick.players import Phone, Seats
from thumbstick.routing.device_inputs import DeviceInputs
from thumbstick.routing.devices import Devices
from thumbstick.routing.direct import DirectInput
from thumbstick.routing.in_hand import FINGER, InHandTracker
from thumbstick.routing.on_screen import Handlers, OnScreenInput
from thumbstick.routing.owner import KEYLESS
from thumbstick.routing.pointer import GameArea, PointerTracker, Surface, WheelAndAim
from thumbstick.routing.pointer.second_tap import CLICKING_BUTTONS, TOUCH, SecondTap
from thumbstick.routing.sticks import StickReader
from thumbstick.routing.text import TextRouter, write_text


class Screen(NamedTuple):
    """One touch screen: the window or a phone."""

    surface: Surface
    second_tap: SecondTap
    on_widgets: set[Hashable]  # the fingers that its widgets have


class Dispatcher:
    """Has a handler for each type of event. It calls `reroute` when a device comes or goes."""

    def __init__(
        self,
        devices: Devices,
        seats: Seats,
        in_hand: InHandTracker,
        pointer: PointerTracker,
        mouse: WheelAndAim,
        surface: Surface,
        game_area: GameArea,
        on_screen: OnScreenInput | None,
        reroute: Callable[[], None],
    ) -> None:
        self.sticks: dict[Pad, StickReader] = {}
        self._devices = devices
        self._seats = seats
        self._in_hand = in_hand
        self._pointer = pointer
        self._mouse = mouse
        self._game_area = game_area
        self._on_screen = on_screen
        self._reroute = reroute
        self._real, self._keyboard = devices.real, devices.keyboard
        self._owners, self._updates = devices.owners, devices.updates
        self._text = TextRouter(devices.keyboard, devices.owners.routes)
        self.second_tap = SecondTap(
            seats.keyboard, self._owners, pointer.within, surface, partial(self._keyboards, None)
        )
        self.screens: dict[Controller, Screen] = {
            seats.keyboard: Screen(surface, self.second_tap, set())
        }
        direct = DirectInput(devices, devices.owners.stack)
        handlers: Handlers = {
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
        handlers = on_screen.around(handlers) if on_screen else handlers
        self.handlers: Handlers = {
            **handlers,
            ev.FingerDown: partial(self._unless_second_tap, handlers[ev.FingerDown]),
            ev.FingerUp: partial(self._note_lift, handlers[ev.FingerUp]),
        }

    def add_phone(self, phone: Phone, surface: Surface) -> None:
        self._devices.add(phone)
        second_tap = SecondTap(phone, self._owners, None, surface, partial(self._keyboards, phone))
        self.screens[phone] = Screen(surface, second_tap, set())
        self._seats.plug(phone)
        self._reroute()

    def remove_phone(self, phone: Phone) -> None:
        surface, _, fingers = self.screens.pop(phone)
        for finger in fingers:
            surface.lift(finger, True)
        self._drop(self._real[phone], *self._real[phone].active)
        self._devices.remove(phone)
        self._seats.unplug(phone)
        self._reroute()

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
        return self.second_tap.ignores(input, input.name, position, travel)

    def _button_up(self, event: ev.ButtonUp) -> None:
        device, input = self._real[event.controller], event.input
        if input.device == "mouse":
            self.second_tap.lift(input)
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
        if event.controller is self._seats.keyboard:
            self._in_hand.seat(event.controller)  # an input method may have sent no key
            self._text.type(event.text)
        else:
            phone = self._real[event.controller]
            write_text(phone, phone.owner(KEYLESS), event.text)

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

    def _keyboards(self, phone: Phone | None) -> list[Rect]:
        shown = self._on_screen.shown_keyboards(phone) if self._on_screen else ()
        return [place for _, place in shown]

    def _unless_second_tap(self, handle: Callable[[Any], None], event: ev.FingerDown) -> None:
        # A phone is seated later, so that its first tap finds no widget and only takes a seat.
        if event.controller is self._seats.keyboard:
            self._in_hand.seat(event.controller)
        second_tap = self.screens[event.controller].second_tap
        if not second_tap.ignores(event.finger, TOUCH, event.position):
            handle(event)

    def _note_lift(self, handle: Callable[[Any], None], event: ev.FingerUp) -> None:
        self.screens[event.controller].second_tap.lift(event.finger)
        handle(event)

    def _finger_down(self, event: ev.FingerDown) -> None:
        controller, finger, position = event.controller, event.finger, event.position
        surface, _, on_widgets = self.screens[controller]
        if not self._owners.interceptor:
            point = position.real, position.imag
            may_drag = surface.may_drag_from(point)
            if surface.land(finger, point):
                on_widgets.add(finger)
                if may_drag:
                    self._game_area.begin_drag(finger, position, taps=False)
            elif controller is self._seats.keyboard:
                self._game_area.land(finger, position)
        self._in_hand.use(self._real[controller], FINGER)

    def _finger_move(self, event: ev.FingerMove) -> None:
        surface, _, on_widgets = self.screens[event.controller]
        if event.finger in on_widgets:
            surface.slide(event.finger, (event.position.real, event.position.imag))
        if event.controller is self._seats.keyboard:
            self._game_area.slide(event.finger, event.position)

    def _finger_up(self, event: ev.FingerUp) -> None:
        finger = event.finger
        surface, _, on_widgets = self.screens[event.controller]
        if finger in on_widgets:
            on_widgets.remove(finger)
            surface.lift(finger, event.cancelled)
        if event.controller is self._seats.keyboard:
            self._game_area.lift(finger, event.cancelled)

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
