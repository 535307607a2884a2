"""What each event does: who it seats, what it puts in hand, and the hold that it begins or ends."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any

from thumbstick.input.names import InHand, Input
from thumbstick.input.pad import Controller, Pad
from thumbstick.input.queue import Kind
from thumbstick.players import Seat, Seats
from thumbstick.routing.holds import Port
from thumbstick.routing.keymap import DIRECT
from thumbstick.routing.mouse import Mouse
from thumbstick.routing.pads import PadPort
from thumbstick.routing.text import Typist
from thumbstick.routing.track import Cause

if TYPE_CHECKING:
    from thumbstick.routing.router import Router

FINGER = Input("touch", "finger")


class Events:
    def __init__(self, router: "Router", seats: Seats, mouse: Mouse) -> None:
        self.in_use: Port | None = None  # its next press changes nobody's seat or hand
        self._router = router
        self._seats = seats
        self._mouse = mouse
        self._holds, self._pointing = router.holds, router.pointing
        self._ports, self._pads = router.ports, router.pads
        self._keyboard = router.ports[seats.keyboard]
        self._typist = Typist(router.holds, self._keyboard)
        self._widget_fingers: set[Hashable] = set()
        self.handlers: dict[Kind, Callable[[Any, Any, Any], None]] = {
            "down": self._down,
            "up": self._up,
            "cancel": lambda controller, input, _: self._cancel(controller, input),
            "pull": self._pull,
            "text": lambda _, __, text: self._type(text),
            "move": lambda _, __, move: self._mouse.move(self._pointing.move_mouse(*move)),
            "leave": lambda *_: self._pointing.leave(),
            "wheel": lambda _, axis, amount: self._turn(axis, amount),
            "plug": lambda pad, _, __: self._plug(pad),
            "unplug": lambda pad, _, __: self._unplug(pad),
            "land": lambda finger, _, point: self._land(finger, point),
            "slide": lambda finger, _, point: self._slide(finger, point),
            "lift": lambda finger, _, __: self._lift(finger, cancelled=False),
            "slip": lambda finger, _, __: self._lift(finger, cancelled=True),
            "action": lambda player, name, value: self.drive(player, None, name, value),
            "blur": lambda *_: self._blur(),
            "call": lambda _, __, function: function(),
        }

    def _use(self, port: Port, input: Input, char: str | None = None) -> None:
        """A deliberate input: it takes a seat, changes what is in hand, and goes to the gate."""
        controller = port.controller
        self._seat(controller)
        if seat := self._user(controller, input, char):
            if isinstance(controller, Pad):
                seat.last_pad = controller
                self._hold(seat, "pad")
            else:
                self._hold(seat, "touch" if input == FINGER else "keys")
        usual = seat and len(controller.players) == 1 and input != FINGER and not self._router.gate
        self.in_use = port if usual else None
        if self._router.gate:
            self._router.gate.press(controller, input)

    def _seat(self, controller: Controller) -> None:
        if not controller.players and (not self._router.gate or self._router.gate.seats_devices):
            self._seats.seat(controller)
            self._router.reroute()

    def _user(self, controller: Controller, input: Input, char: str | None) -> Seat | None:
        seats = [self._seats.all[player] for player in controller.players]
        if len(seats) > 1:
            char = self._holds.typed(input, char)
            keymaps = self._holds.keymaps
            # The arrows also work the first player's menu, which makes them no keys of theirs.
            seats = [
                seat
                for seat in seats
                if any(t.action.name[0] != "@" for t in keymaps[seat.index].targets(input, char))
            ] or seats
            seats[0].joined = True
        if seats and isinstance(controller, Pad) and not seats[0].settings.pad_enabled:
            # A pad that is switched off is in hand only while it works the built-in menu.
            return seats[0] if self._router.stack.open[0].built_in else None
        return next(iter(seats), None)

    def _hold(self, seat: Seat, device: InHand) -> None:
        if seat.in_hand != device:
            # Widgets come or go and the picture moves, but this tick's input was aimed at the old.
            self._router.stale = self._router.stale or "touch" in (seat.in_hand, device)
            seat.in_hand = device
            if self._router.stale:
                self._router.surface.settle()

    def _down(self, controller: Controller, input: Input, char: str | None) -> None:
        port = self._ports[controller]
        if input in port.holds:
            return
        if port is not self.in_use:
            self._use(port, input, char)
        if input.device == "keys":
            typist = self._typist
            typist.last_key = self._holds.press(port, input, input, char, None)
            typist.its_text = None
        elif input.device == "mouse":
            self._pointing.press_mouse(input)
        else:
            self._holds.press(port, input, input, None, None)

    def _up(self, controller: Controller, input: Input, _: object) -> None:
        self._holds.release(self._ports[controller], input)
        if self._pointing.busy:
            self._pointing.gestures.end(input, cancelled=False)
        if self._router.gate:
            self._router.gate.release(controller, input, False)

    def _type(self, text: str) -> None:
        self._seat(self._seats.keyboard)  # an input method may have sent no key
        self._typist.type(text)

    def _cancel(self, controller: Controller, key: Hashable) -> None:
        self._drop(self._ports[controller], key)
        self._holds.flush("owner")

    def _drop(self, port: Port, *keys: Hashable) -> None:
        """The caller flushes, once: cancelling left alone would leave right holding the stick."""
        for key in keys:
            if self._router.gate and key in port.holds:
                self._router.gate.release(port.controller, port.holds[key].press[0], True)
            self._holds.drop(port, key)
            self._pointing.gestures.end(key, cancelled=True)

    def _pull(self, pad: Pad, input: Input, pull: float) -> None:
        port = self._pads[pad]
        self._use(port, input)
        self._holds.move(port, input, input, pull, "press")
        self._holds.flush("press")

    def _turn(self, axis: str, amount: float) -> None:
        port = self._keyboard
        self._use(port, Input("wheel", axis))
        for notch in self._mouse.turn(axis, amount):
            self._use(port, notch)
            self._holds.press(port, notch, notch, None, self._pointing.within(self._pointing.mouse))
            self._holds.release(port, notch)

    def drive(self, player: int, key: Hashable, name: str, value: complex) -> None:
        cause: Cause = "press" if value else "release"
        self._holds.move(self._holds.direct[player], (key, name), Input(DIRECT, name), value, cause)
        self._holds.flush(cause)

    def _plug(self, pad: Pad) -> None:
        self._ports[pad] = self._pads[pad] = PadPort(pad, self._holds, self._use)
        self._seats.plug(pad)
        self._router.reroute()

    def _unplug(self, pad: Pad) -> None:
        port = self._pads.pop(pad)
        self._drop(port, *port.holds)
        del self._ports[pad]
        self._seats.unplug(pad)
        self._router.reroute()

    def _land(self, finger: Hashable, point: complex) -> None:
        self._seat(self._seats.keyboard)
        if not self._router.gate:
            if self._router.surface.land(finger, (point.real, point.imag)):
                self._widget_fingers.add(finger)
            else:
                self._pointing.land(finger, point)
        self._use(self._keyboard, FINGER)

    def _slide(self, finger: Hashable, point: complex) -> None:
        if finger in self._widget_fingers:
            self._router.surface.slide(finger, (point.real, point.imag))
        else:
            self._pointing.slide(finger, point)

    def _lift(self, finger: Hashable, *, cancelled: bool) -> None:
        if finger in self._widget_fingers:
            self._widget_fingers.remove(finger)
            self._router.surface.lift(finger, cancelled)
        elif cancelled:
            self._cancel(self._seats.keyboard, finger)
        else:
            self._holds.release(self._keyboard, finger)
            self._pointing.gestures.end(finger, cancelled=False)

    def _blur(self) -> None:
        for port in (*self._ports.values(), *self._holds.direct):
            self._drop(port, *port.holds)
        self._holds.flush("owner")
        for pad in self._pads.values():
            pad.centre()
        self._mouse.forget()
