"""One tick of routing: new owners for what is held, then the events, then the frames."""

from collections.abc import Callable, Hashable, Mapping
from typing import Protocol

from thumbstick.document.model import Action, BindingTable
from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.clock import Clock
from thumbstick.geometry import Point, Space
from thumbstick.input.names import US_CHARACTERS, Input
from thumbstick.input.pad import Controller, Pad
from thumbstick.input.queue import Inbox
from thumbstick.players import Seats
from thumbstick.routing.events import Events
from thumbstick.routing.holds import Holds, Port
from thumbstick.routing.keymap import LATCH, Keymap
from thumbstick.routing.mouse import Mouse
from thumbstick.routing.pads import UNSEATED_DEADZONE, PadPort
from thumbstick.routing.pointing import Pointing
from thumbstick.routing.stack import Stack, View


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
        names: ActionTable,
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
        keyboard = Port(seats.keyboard)
        self.pads: dict[Pad, PadPort] = {}
        self.ports: dict[Controller, Port] = {seats.keyboard: keyboard}
        self.pointing = Pointing(self.stack, seats, holds, keyboard, names, self.clock)
        self._mouse = Mouse(seats, holds, keyboard, self.pointing)
        self._events = Events(self, seats, self._mouse)

    def tick(self, dt: int) -> None:
        self.clock.now += dt
        self.clock.ticks += 1
        inbox = self._inbox
        if self.gate and self.gate.done:
            self.set_gate(None)
        if self.stale or self.paused is not self.stack.pausing:
            self._begin_again()
        if inbox.events:
            events, inbox.events = inbox.events, []
            handlers = self._events.handlers
            for kind, source, input, data in events:
                handlers[kind](source, input, data)
        if inbox.moved:
            inbox.moved = False
            for port in self.pads.values():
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

    def invalidate(self) -> None:
        self.stale = True

    @property
    def ticks(self) -> int:
        return self.clock.ticks

    @property
    def tick_number(self) -> int:
        return self.clock.ticks

    def view(self, player: int) -> View:
        return self.stack.view(player)

    def toggled_on(self, player: int) -> set[str]:
        inputs = (hold.press[0] for hold in self.holds.direct[player].holds.values())
        return {input.name for input in inputs if input.device == LATCH}

    toggled = toggled_on

    def set_gate(self, gate: Gate | None) -> None:
        if gate is not self.gate:
            self.gate, self.stale = gate, True

    def open_gate(self, gate: Gate) -> None:
        """Put a gate up after what has been fed so far, which was not meant for it."""

        def put_up() -> None:
            if not gate.done:
                self.set_gate(gate)
                self.reroute()

        self._inbox.add(("call", gate, None, put_up))

    def drive(self, key: Hashable, player: int, name: str, value: float | Point) -> None:
        """Hold an action or a part for `key`, within the running tick. A pair has +y down."""
        level = complex(*value) if isinstance(value, tuple) else value
        self._events.drive(player, key, name, level)

    def end(self, key: Hashable, cancelled: bool) -> None:
        """End all that `key` drives."""
        for port in self.holds.direct:
            for held in [held for held in port.holds if isinstance(held, tuple) and held[0] == key]:
                self.holds.drop(port, held)
        self.holds.flush("owner" if cancelled else "release")

    def spend(self, pad: Pad) -> None:
        """Cancel a pad's holds: they are for nobody until they are let go."""
        for hold in self.pads[pad].holds.values() if pad in self.pads else ():
            hold.spent = hold.down
        self.stale = True

    def spend_player(self, player: int) -> None:
        """The same for all that a player holds, which on a shared keyboard is only their keys."""
        for port in (*self.ports.values(), *self.holds.direct):
            for hold in port.holds.values():
                pushes = any(track.player == player for track, _, _ in hold.grips)
                if pushes or port.controller.players == (player,):
                    hold.spent = hold.down
        self.stale = True

    def _begin_again(self) -> None:
        self._mouse.owed.clear()  # what a tick of no length left was for the old owner
        self.reroute()
        # Code that skips paused frames must still see a hold end, so the pause waits a tick.
        cancelled = self.pointing.gestures.made or any(
            board.editing and board.state.released
            for layer in self.stack.live
            if not layer.built_in
            for board in layer.boards
        )
        self.paused = self.stack.pausing and (self.paused or not cancelled)

    def reroute(self) -> None:
        holds = self.holds
        holds.finish()  # within a tick, a press that waits would else turn into a carried hold
        if self.rebound:
            self._make_keymaps()
        self.stale, self._events.in_use = False, None
        holds.shut = self.gate is not None
        holds.spending = self.gate is not None and self.gate.consumes
        for port in (*self.ports.values(), *holds.direct):
            holds.reroute(port)
        for pad, port in self.pads.items():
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
        labels = self._inbox.key_labels
        printed = {name: labels[name].lower() for name in labels if len(labels[name]) == 1}
        holds.characters = US_CHARACTERS | {
            name: character for name, character in printed.items() if name in US_CHARACTERS
        }
        holds.keymaps = [
            Keymap(self._actions, self._bindings(seat.index), self._y_up, holds.characters)
            for seat in self._seats.all
        ]
        holds.modifiers = {input for keymap in holds.keymaps for input in keymap.modifiers}
