"""One tick of routing: new owners for what is held, then the events, then the frames."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, Protocol

from thumbstick.devices import Controller, Pad
from thumbstick.document.model import Action, BindingTable
from thumbstick.geometry import Point, Space
from thumbstick.inbox import Inbox, Kind
from thumbstick.inputs import US_CHARACTERS, InHand, Input
from thumbstick.players import Seat, Seats
from thumbstick.routing.board import Clock
from thumbstick.routing.holds import Holds, Port
from thumbstick.routing.keymap import DIRECT, Keymap
from thumbstick.routing.mouse import Mouse
from thumbstick.routing.pads import UNSEATED_DEADZONE, PadPort
from thumbstick.routing.pointing import Pointing
from thumbstick.routing.stack import Stack
from thumbstick.routing.text import Typist
from thumbstick.routing.track import Cause
from thumbstick.state import Vocabulary

FINGER = Input("touch", "finger")


class Gate(Protocol):
    """An owner above all layers: a capture, or a replay that shuts live input out."""

    @property
    def consumes(self) -> bool:
        """Whether a press that it gets is for nobody else, even once the gate has gone."""

    @property
    def seats_devices(self) -> bool:
        """Whether a device's first press still gets it a seat."""

    @property
    def done(self) -> bool: ...
    def press(self, controller: Controller, input: Input) -> None: ...
    def release(self, controller: Controller, input: Input, cancelled: bool) -> None: ...
    def tick(self, dt: int) -> None: ...


class Surface(Protocol):
    """The window: it knows where the picture is, and has first refusal of each finger."""

    @property
    def space(self) -> Space: ...
    def land(self, finger: Hashable, point: Point) -> bool: ...
    def slide(self, finger: Hashable, point: Point) -> None: ...
    def lift(self, finger: Hashable, cancelled: bool) -> None: ...
    def settle(self) -> None: ...


class Router:
    surface: Surface

    def __init__(
        self,
        actions: Mapping[str, Action],
        bindings: Callable[[int], BindingTable],
        names: Vocabulary,
        inbox: Inbox,
        seats: Seats,
        restacked: Callable[[], None],
    ) -> None:
        self.stale = True  # something that decides owners has changed
        self.rebound = True  # and the keymaps have to be made again
        self.gate: Gate | None = None
        self.paused = False
        self.clock = Clock()
        self.stack = Stack(actions, seats, self.clock, restacked)
        self.holds = holds = Holds(self.stack, seats)
        self._actions = actions
        self._bindings = bindings
        self._y_up = names.y_up
        self._inbox = inbox
        self._seats = seats
        self._keyboard = keyboard = Port(seats.keyboard)
        self._pads: dict[Pad, PadPort] = {}
        self._ports: dict[Controller, Port] = {seats.keyboard: keyboard}
        self._in_use: Port | None = None  # its next press changes nobody's seat or hand
        self._widget_fingers: set[Hashable] = set()
        self.pointing = Pointing(self.stack, seats, holds, keyboard, names, self.clock)
        self._mouse = Mouse(seats, holds, keyboard, self.pointing)
        self._typist = Typist(holds, keyboard)
        self._handlers: dict[Kind, Callable[[Any, Any, Any], None]] = {
            "down": self._down,
            "up": self._up,
            "cancel": lambda controller, input, _: self._cancel(controller, input),
            "pull": self._pull,
            "text": lambda _, __, text: self._typist.type(text),
            "move": lambda _, __, move: self._mouse.move(self.pointing.move_mouse(*move)),
            "leave": lambda *_: self.pointing.leave(),
            "wheel": lambda _, axis, amount: self._turn(axis, amount),
            "plug": lambda pad, _, __: self._plug(pad),
            "unplug": lambda pad, _, __: self._unplug(pad),
            "land": lambda finger, _, point: self._land(finger, point),
            "slide": lambda finger, _, point: self._slide(finger, point),
            "lift": lambda finger, _, __: self._lift(finger, cancelled=False),
            "slip": lambda finger, _, __: self._lift(finger, cancelled=True),
            "action": lambda player, name, value: self._direct(player, None, name, value),
            "blur": lambda *_: self._blur(),
            "call": lambda _, __, function: function(),
        }

    def tick(self, dt: int) -> None:
        self.clock.now += dt
        inbox = self._inbox
        if self.gate and self.gate.done:
            self.set_gate(None)
        if self.stale or self.paused != self.stack.pausing:
            self._begin_again()
        if inbox.events:
            events, inbox.events = inbox.events, []
            for kind, source, input, data in events:
                self._handlers[kind](source, input, data)
        if inbox.moved:
            inbox.moved = False
            for port in self._pads.values():
                port.evaluate()
        if self.holds.waiting:
            self.holds.finish()
        if self._mouse.busy:
            self._mouse.finish(dt)
        if self.pointing.busy:
            self.pointing.finish()
        if self.gate:
            self.gate.tick(dt)
        self.stack.publish(dt, self.paused)

    def set_gate(self, gate: Gate | None) -> None:
        if gate is not self.gate:
            self.gate, self.stale = gate, True

    def open_gate(self, gate: Gate) -> None:
        """Put a gate up after what has been fed so far, which was not meant for it."""

        def put_up() -> None:
            self.set_gate(None if gate.done else gate)
            self._reroute()

        self._inbox.add(("call", gate, None, put_up))

    def drive(self, key: Hashable, player: int, name: str, value: float | Point) -> None:
        """Hold an action or a part for `key`, within the running tick. A pair has +y down."""
        self._direct(player, key, name, complex(*value) if isinstance(value, tuple) else value)

    def end(self, key: Hashable, cancelled: bool) -> None:
        """End all that `key` drives."""
        for port in self.holds.direct:
            for held in [held for held in port.holds if isinstance(held, tuple) and held[0] == key]:
                self.holds.drop(port, held)
        self.holds.flush("owner" if cancelled else "release")

    def spend(self, pad: Pad) -> None:
        """Cancel a pad's holds: they are for nobody until they are let go."""
        for hold in self._pads[pad].holds.values() if pad in self._pads else ():
            hold.spent = hold.down
        self.stale = True

    def spend_player(self, player: int) -> None:
        """The same for all that a player holds, which on a shared keyboard is only their keys."""
        for port in (*self._ports.values(), *self.holds.direct):
            for hold in port.holds.values():
                pushes = any(track.player == player for track, _, _ in hold.grips)
                if pushes or port.controller.players == (player,):
                    hold.spent = hold.down
        self.stale = True

    def _begin_again(self) -> None:
        self._reroute()
        # Code that skips paused frames must still see a hold end, so the pause waits a tick.
        cancelled = self.pointing.gestures.made or any(
            board.editing and board.state.released
            for layer in self.stack.live
            if not layer.built_in
            for board in layer.boards
        )
        self.paused = self.stack.pausing and (self.paused or not cancelled)

    def _reroute(self) -> None:
        holds = self.holds
        if self.rebound:
            self._make_keymaps()
        self.stale, self._in_use = False, None
        holds.shut = self.gate is not None
        holds.spending = self.gate is not None and self.gate.consumes
        for port in (*self._ports.values(), *holds.direct):
            holds.reroute(port)
        for pad, port in self._pads.items():
            if pad.players:
                seat = self._seats.all[pad.players[0]]
                port.tune(holds.keymaps[seat.index], seat.settings.deadzone)
            else:
                port.tune(None, UNSEATED_DEADZONE)
        holds.flush("owner")
        for layer in self.stack.live:
            for board in layer.boards:
                board.keep_only(layer.reads if layer.is_open else ())
        self.surface.settle()
        self.pointing.gestures.cancel_lost()
        self.pointing.space = self.surface.space
        self.pointing.busy = self._mouse.busy = True

    def _make_keymaps(self) -> None:
        holds, self.rebound = self.holds, False
        holds.keymaps = [
            Keymap(self._actions, self._bindings(seat.index), self._y_up)
            for seat in self._seats.all
        ]
        holds.modifiers = {input for keymap in holds.keymaps for input in keymap.modifiers}
        labels = self._inbox.key_labels
        printed = {name: labels[name].lower() for name in labels if len(labels[name]) == 1}
        holds.characters = US_CHARACTERS | {
            name: character for name, character in printed.items() if name in US_CHARACTERS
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
        usual = seat and len(controller.players) == 1 and input != FINGER and not self.gate
        self._in_use = port if usual else None
        if self.gate:
            self.gate.press(controller, input)

    def _seat(self, controller: Controller) -> None:
        if not controller.players and (not self.gate or self.gate.seats_devices):
            self._seats.seat(controller)
            self._reroute()

    def _user(self, controller: Controller, input: Input, char: str | None) -> Seat | None:
        seats = [self._seats.all[player] for player in controller.players]
        if len(seats) > 1:
            char = self.holds.typed(input, char)
            keymaps = self.holds.keymaps
            seats = [s for s in seats if keymaps[s.index].targets(input, char)] or seats
            seats[0].joined = True
        if seats and isinstance(controller, Pad) and not seats[0].settings.pad_enabled:
            # A pad that is switched off is in hand only while it works the built-in menu.
            return seats[0] if self.stack.open[0].built_in else None
        return next(iter(seats), None)

    def _hold(self, seat: Seat, device: InHand) -> None:
        if seat.in_hand != device:
            # Widgets come or go and the picture moves, but this tick's input was aimed at the old.
            self.stale = self.stale or "touch" in (seat.in_hand, device)
            seat.in_hand = device
            if self.stale:
                self.surface.settle()

    def _down(self, controller: Controller, input: Input, char: str | None) -> None:
        port = self._ports[controller]
        if input in port.holds:
            return
        if port is not self._in_use:
            self._use(port, input, char)
        if input.device == "keys":
            typist = self._typist
            typist.last_key = self.holds.press(port, input, input, char, None)
            typist.its_text = None
        elif input.device == "mouse":
            self.pointing.press_mouse(input)
        else:
            self.holds.press(port, input, input, None, None)

    def _up(self, controller: Controller, input: Input, _: object) -> None:
        self.holds.release(self._ports[controller], input)
        if self.pointing.busy:
            self.pointing.gestures.end(input, cancelled=False)
        if self.gate:
            self.gate.release(controller, input, False)

    def _cancel(self, controller: Controller, key: Hashable) -> None:
        port = self._ports[controller]
        if self.gate and key in port.holds:
            self.gate.release(controller, port.holds[key].press[0], True)
        self.holds.drop(port, key)
        self.holds.flush("owner")
        self.pointing.gestures.end(key, cancelled=True)

    def _cancel_all(self, port: Port) -> None:
        # Flush once: cancelling left alone would leave right holding the stick.
        for key, hold in tuple(port.holds.items()):
            if self.gate:
                self.gate.release(port.controller, hold.press[0], True)
            self.holds.drop(port, key)
            self.pointing.gestures.end(key, cancelled=True)

    def _pull(self, pad: Pad, input: Input, pull: float) -> None:
        port = self._pads[pad]
        self._use(port, input)
        self.holds.move(port, input, input, pull, "press")
        self.holds.flush("press")

    def _turn(self, axis: str, amount: float) -> None:
        port = self._keyboard
        self._use(port, Input("wheel", axis))
        for notch in self._mouse.turn(axis, amount):
            self._use(port, notch)
            self.holds.press(port, notch, notch, None, self.pointing.within(self.pointing.mouse))
            self.holds.release(port, notch)

    def _direct(self, player: int, key: Hashable, name: str, value: complex) -> None:
        cause: Cause = "press" if value else "release"
        self.holds.move(self.holds.direct[player], (key, name), Input(DIRECT, name), value, cause)
        self.holds.flush(cause)

    def _plug(self, pad: Pad) -> None:
        self._ports[pad] = self._pads[pad] = PadPort(pad, self.holds, self._use)
        self._seats.plug(pad)
        self._reroute()

    def _unplug(self, pad: Pad) -> None:
        self._cancel_all(self._pads.pop(pad))
        self.holds.flush("owner")
        del self._ports[pad]
        self._seats.unplug(pad)

    def _land(self, finger: Hashable, point: complex) -> None:
        self._seat(self._seats.keyboard)
        if not self.gate:
            if self.surface.land(finger, (point.real, point.imag)):
                self._widget_fingers.add(finger)
            else:
                self.pointing.land(finger, point)
        self._use(self._keyboard, FINGER)

    def _slide(self, finger: Hashable, point: complex) -> None:
        if finger in self._widget_fingers:
            self.surface.slide(finger, (point.real, point.imag))
        else:
            self.pointing.slide(finger, point)

    def _lift(self, finger: Hashable, *, cancelled: bool) -> None:
        if finger in self._widget_fingers:
            self._widget_fingers.remove(finger)
            self.surface.lift(finger, cancelled)
        elif cancelled:
            self._cancel(self._seats.keyboard, finger)
        else:
            self.holds.release(self._keyboard, finger)
            self.pointing.gestures.end(finger, cancelled=False)

    def _blur(self) -> None:
        for port in (*self._ports.values(), *self.holds.direct):
            self._cancel_all(port)
        self.holds.flush("owner")
        for pad in self._pads.values():
            pad.centre()
        self._mouse.forget()
