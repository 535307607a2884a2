"""One tick of routing: new owners for what is held, then the events, then the frames."""

import math
from collections.abc import Hashable

from thumbstick.frame import ActionTable
from thumbstick.input.deadzone import DEFAULT_DEADZONE
from thumbstick.input.events import Call
from thumbstick.input.pad import Controller, Pad
from thumbstick.input.queue import Inbox
from thumbstick.players import Phone, Seats
from thumbstick.routing.devices import Devices
from thumbstick.routing.dispatch import Dispatcher
from thumbstick.routing.in_hand import InHandTracker
from thumbstick.routing.layer import OpenLayer
from thumbstick.routing.live_chords import follow_modifiers
from thumbstick.routing.on_screen import OnScreenInput
from thumbstick.routing.owner import Interceptor
from thumbstick.routing.pointer import GameArea, PointerTracker, Surface, WheelAndAim
from thumbstick.routing.pointer.second_tap import CLICKING_BUTTONS, NEAR, TOUCH
from thumbstick.routing.pointer.slow_tick import Events, split_at_second_tap


class Router:
    """Turns the inbox into every layer's frames, once a tick."""

    def __init__(
        self,
        devices: Devices,
        seats: Seats,
        inbox: Inbox,
        surface: Surface,
        table: ActionTable,
        pointer: PointerTracker,
        on_screen: OnScreenInput | None,
        *,
        declares_layers: bool = False,
    ) -> None:
        self._declares_layers = declares_layers
        self.stack = stack = devices.owners.stack
        self.paused = False  # as this tick's frames say
        self._stale = True  # something that decides owners has changed
        self._has_live_chords = False
        self._clock = stack.clock
        self._devices, self._owners, self._updates = devices, devices.owners, devices.updates
        self._seats = seats
        self._inbox = inbox
        self._surface = surface
        self._pointer = pointer
        self._on_screen = on_screen
        self._mouse = mouse = WheelAndAim(devices, seats, pointer, table.y_up)
        self._in_hand = InHandTracker(seats, devices.owners, self._reroute, self._touch_changed)
        self._game_area = area = GameArea(devices, seats, table, surface, pointer, mouse)
        self._events = events = Dispatcher(
            devices, seats, self._in_hand, pointer, mouse, surface, area, on_screen, self._reroute
        )
        self._handlers = events.handlers
        self._sticks = events.sticks

    def tick(self, dt: int) -> None:
        clock, inbox, owners = self._clock, self._inbox, self._owners
        clock.now += dt
        clock.ticks += 1
        if owners.interceptor and owners.interceptor.done:
            self.intercept(None)
        if self._stale:
            self._follow_changes()
        if inbox.events:
            events, inbox.events = inbox.events, []
            if len(events) > 1:
                events, inbox.events = self._split(events)
            handlers = self._handlers
            for event in events:
                handlers[type(event)](event)
        if self._game_area.drags:
            self._game_area.finish()
        if self._has_live_chords:
            follow_modifiers(self._devices, self._sticks)
        if inbox.moved and inbox.focused:
            inbox.moved = False
            for reader in self._sticks.values():
                reader.read()
        if self._on_screen:
            self._updates.finish()
            self._on_screen.finish(dt)
        if self._updates.held_back:
            self._updates.finish()
        if self._mouse.busy:
            self._mouse.finish(dt)
        if self._pointer.busy:
            self._pointer.finish()
        if owners.interceptor:
            owners.interceptor.tick(dt)
        self.stack.publish(dt, self.paused)

    def invalidate(self) -> None:
        """Layers, bindings, settings or the screen have changed. The next tick finds new owners."""
        self._stale = True

    def region_changed(self) -> None:
        """The mouse may now hover over another layer, though it has not moved."""
        self._pointer.wake()

    def menu_changed(self) -> None:
        """The menu has opened, closed, or changed its page or rows, so a second tap is nobody's."""
        for screen in self._events.screens.values():
            screen.second_tap.menu_changed()

    def add_phone(self, phone: Phone, surface: Surface) -> None:
        """A phone has connected. Call this, and `remove_phone`, in turn among the events."""
        self._events.add_phone(phone, surface)

    def remove_phone(self, phone: Phone) -> None:
        self._events.remove_phone(phone)

    def would_drag(self, position: complex) -> bool:
        """Whether a finger that landed here on the game area would be a `drag` stick's."""
        return self._game_area.would_drag(position)

    def would_ignore_touch(self, position: complex) -> bool:
        """Whether a finger that landed here now would be a second tap."""
        return self._events.second_tap.would_ignore(TOUCH, position)

    def would_ignore_click(self) -> bool:
        """Whether a click now, where the mouse is, could be a second tap."""
        position, travel = self._pointer.mouse, self._pointer.mouse_travel
        ignores = self._events.second_tap.would_ignore
        return position is not None and any(ignores(b, position, travel) for b in CLICKING_BUTTONS)

    @property
    def interceptor(self) -> Interceptor | None:
        return self._owners.interceptor

    def intercept(self, interceptor: Interceptor | None) -> None:
        """From the next tick all input goes to `interceptor`, or with None to the layers."""
        if interceptor is not self._owners.interceptor:
            self._owners.intercept(interceptor)
            self.invalidate()

    def intercept_in_turn(self, interceptor: Interceptor) -> None:
        """The same, but only after what has been fed so far, which was not meant for it."""

        def begin() -> None:
            if not interceptor.done:
                self.intercept(interceptor)
                self._reroute()

        self._inbox.add(Call(id(interceptor), begin))

    def tap(self, layer: OpenLayer, action: str) -> None:
        """Press and release an action in the next tick, in a layer's first frame."""

        def tap() -> None:
            layer.builders[0].tap(action)
            self.paused = False  # or a game that skips paused frames would never see it
            self.invalidate()

        self._inbox.add(Call((layer, action), tap))

    def ignore_pad(self, pad: Pad) -> None:
        """Cancel what a gamepad holds. It is for nobody until it is let go."""
        if pad in self._devices.real:
            self._devices.real[pad].ignore_until_release()
        self.invalidate()

    def ignore_player(self, player: int) -> None:
        """The same for all that a player holds, which on a shared keyboard is only their keys."""
        for device in self._devices.all():
            device.ignore_until_release(player)
        self.invalidate()

    def _split(self, events: Events) -> tuple[Events, Events]:
        """Keep a second tap for the next tick, if the first may change its owner."""
        in_menu = self.paused and self.stack.top.built_in
        if not (in_menu or self._declares_layers or self.stack.has_own_layers):
            return events, []

        def landing(controller: Controller, key: Hashable) -> complex | None:
            screen = self._events.screens.get(controller)
            return screen.second_tap.landing(key) if screen else None

        # A page of the menu changes all over, so there any further tap waits.
        mouse, near = self._pointer.mouse or 0j, math.inf if in_menu else NEAR
        return split_at_second_tap(events, self._seats.keyboard, mouse, landing, near)

    def _follow_changes(self) -> None:
        self._mouse.drop_pending_motion()
        self._reroute()
        # Code that skips paused frames must still see a hold end, so the pause waits a tick.
        ended = self._pointer.has_gestures or self.stack.has_releases()
        ended = ended or bool(self._on_screen and self._on_screen.has_gestures)
        was_paused, self.paused = self.paused, self.stack.pausing and (self.paused or not ended)
        if self.paused and not was_paused and not self.stack.replayed:
            self.stack.drop_presses()
        self._stale = self.paused != self.stack.pausing

    def _reroute(self) -> None:
        """Give every active input to its present owner. This can also happen within a tick."""
        # Write the presses that are held back first, or they would arrive as holds with no press.
        self._updates.finish()
        self._in_hand.unsettle()
        for pad in self._sticks:
            pad.yield_to(self._seats.all[pad.players[0]].pads if pad.players else ())
        self._devices.reroute()
        self._has_live_chords = any(table.live for table in self._owners.routes.tables)
        for pad, reader in self._sticks.items():
            if pad.players:
                seat = self._seats.all[pad.players[0]]
                inputs = self._owners.routes.tables[seat.index].analog_inputs
                reader.tune(inputs, seat.settings.deadzone)
            else:
                reader.tune({}, DEFAULT_DEADZONE)
        self._updates.flush("owner")
        if self._on_screen:
            self._on_screen.settle()
        self.stack.forget_unread_actions()
        for screen in self._events.screens.values():
            screen.surface.settle()
        self._pointer.reroute(self._surface.space)
        self._game_area.settle()
        self._mouse.wake()

    def _touch_changed(self) -> None:
        # The game area moves only in the next tick, since this tick's input was aimed at the old.
        self.invalidate()
        self._surface.settle()
