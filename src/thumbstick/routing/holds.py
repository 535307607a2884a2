"""Inputs that are down or off centre, and the tracks that each of them pushes."""

from collections.abc import Callable, Hashable, Sequence

from thumbstick.input.names import US_CHARACTERS, Input
from thumbstick.input.pad import PRESS, RELEASE, Controller, Pad
from thumbstick.players import Seats
from thumbstick.routing.claims import UNCLAIMED, Claim, Grip, Press, claim
from thumbstick.routing.keymap import LATCH, Keymap
from thumbstick.routing.stack import OpenLayer, Stack
from thumbstick.routing.track import Cause, Track

Within = Callable[[OpenLayer], bool]
# A Press as a plain tuple, which is quicker to make for a look in the cache.
PressFields = tuple[Input, frozenset[Input], str | None, Within | None]

_MAX_CACHED = 4096


class Hold:
    __slots__ = ("claim", "down", "grips", "moved", "press", "special", "spent", "x", "y")

    def __init__(self, press: PressFields, claim: Claim, down: bool, spent: bool) -> None:
        self.press = press
        self.claim = claim
        self.grips: Sequence[Grip] = claim.grips  # less those that wait for a fresh press
        self.x, self.y = 1.0, 0.0
        self.down = down
        self.spent = spent  # it is for no layer until it is let go
        self.special = False  # it flips a toggle, or is part of a chord
        self.moved = False  # it has changed owner since its press


class Port:
    """The holds of one controller."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.holds: dict[Hashable, Hold] = {}
        self.modifiers: frozenset[Input] = frozenset()  # down, and named in some chord
        # These two last until owners change. A hold that was let go serves the next such press.
        self.claims: dict[PressFields, Claim] = {}
        self.ready: dict[Input, Hold] = {}


class Holds:
    def __init__(self, stack: Stack, seats: Seats) -> None:
        self.keymaps: Sequence[Keymap] = ()
        self.modifiers: set[Input] = set()
        self.characters: dict[str, str] = dict(US_CHARACTERS)
        self.shut = False  # something above all layers has the input
        self.spending = False  # and it uses up the presses that it gets
        self.observer: Callable[[Input, Claim], None] | None = None
        # For what drives a player's actions directly: widgets, bots and toggles.
        self.direct = tuple(Port(Controller()) for _ in seats.all)
        for player, port in enumerate(self.direct):
            port.controller.players = (player,)
        self.waiting: dict[Track, None] = {}
        self._stack = stack
        self._seats = seats
        self._stale: dict[Track, None] = {}
        self._latched_by: dict[tuple[int, str], Controller] = {}  # by player and action

    def claim(self, port: Port, press: PressFields) -> Claim:
        if self.shut:
            return UNCLAIMED
        if press in port.claims:
            return port.claims[press]
        input, modifiers, char, within = press
        seats = [self._seats.all[player] for player in port.controller.players]
        settled = Press(input, modifiers, self.typed(input, char), within)
        found = claim(settled, self._stack.open, seats, self.keymaps)
        if within is None and len(port.claims) < _MAX_CACHED:
            port.claims[press] = found
        return found

    def typed(self, input: Input, char: str | None) -> str | None:
        """What a key types: as the backend said, or else as the layout prints it."""
        if isinstance(char, str) and char and char.isprintable():
            return char
        return self.characters.get(input.name) if input.device == "keys" else None

    def press(
        self, port: Port, key: Hashable, input: Input, char: str | None, within: Within | None
    ) -> Hold:
        """A digital input goes down."""
        press = input, port.modifiers, char, within
        hold = port.ready.get(input)
        if hold is None or hold.press != press:
            hold = self._new_hold(port, press)
        port.holds[key] = hold
        for track, direction, source in hold.grips:
            track.press(hold, direction, source)
        if hold.special or self.observer:
            self._pressed(port, hold)
        return hold

    def release(self, port: Port, key: Hashable) -> None:
        hold = port.holds.pop(key, None)
        if hold is None:
            return
        for track, _, _ in hold.grips:
            if track.release(hold):
                self.waiting[track] = None
        if port.modifiers:
            self._count_modifiers(port)

    def move(self, port: Port, key: Hashable, input: Input, value: complex, cause: Cause) -> None:
        """An analog input takes a value. Its tracks wait for `flush`, so several move as one."""
        hold = port.holds.get(key)
        if not value:
            if hold:
                self.drop(port, key)
            return
        down = abs(value) >= (RELEASE if hold and hold.down else PRESS)
        if hold and hold.down == down:
            hold.x, hold.y = value.real, value.imag
            for track, _, _ in hold.grips:
                self._stale[track] = None
            return
        # Each crossing settles it anew: going down is a press, and coming up ends any wait for one.
        press = input, port.modifiers - {input}, None, None
        hold = port.holds[key] = hold or Hold(press, UNCLAIMED, down, False)
        hold.press, hold.x, hold.y, hold.down = press, value.real, value.imag, down
        hold.spent = down and self.spending
        self._regrip(port, hold, fresh=cause != "owner")
        if down and cause != "owner":
            self._pressed(port, hold)
        else:
            self._count_modifiers(port)

    def drop(self, port: Port, key: Hashable) -> None:
        """Take a hold away. Its tracks wait for `flush`, which says why."""
        if hold := port.holds.pop(key, None):
            port.ready.pop(hold.press[0], None)
            self._loosen(hold, ())
            self._count_modifiers(port)

    def flush(self, cause: Cause) -> None:
        for track in self._stale:
            if track.update(cause):
                self.waiting[track] = None
        self._stale.clear()

    def finish(self) -> None:
        """Make the presses that releases held back."""
        for track in self.waiting:
            track.update("press")
        self.waiting.clear()

    def reroute(self, port: Port) -> None:
        """Find each hold's owner again. Its tracks wait for `flush`."""
        port.claims.clear()
        port.ready.clear()
        self._count_modifiers(port)
        for key, hold in tuple(port.holds.items()):
            latch = hold.press[0].device == LATCH
            if latch and not self._still_on(port, hold):
                self.drop(port, key)
            else:
                owner = hold.claim.layer
                self._regrip(port, hold, fresh=latch)
                hold.moved = hold.moved or hold.claim.layer is not owner

    def _new_hold(self, port: Port, press: PressFields) -> Hold:
        input, _, _, within = press
        hold = Hold(press, self.claim(port, press), True, self.spending)
        hold.special = bool(hold.claim.toggles) or input in self.modifiers
        if within is None:
            port.ready[input] = hold
        return hold

    def _regrip(self, port: Port, hold: Hold, *, fresh: bool) -> None:
        hold.claim = UNCLAIMED if hold.spent else self.claim(port, hold.press)
        grips = [
            (track, direction, source)
            for track, direction, source in hold.claim.grips
            if fresh
            or not hold.down
            or hold in track.pushes
            or track.action.carry
            or track.action.kind != "button"
        ]
        self._loosen(hold, grips)
        for track, direction, source in grips:
            track.pushes[hold] = direction, source
            self._stale[track] = None

    def _loosen(self, hold: Hold, kept: Sequence[Grip]) -> None:
        tracks = [track for track, _, _ in kept]
        for track, _, _ in hold.grips:
            if track not in tracks:
                del track.pushes[hold]
                self._stale[track] = None
        hold.grips = kept

    def _pressed(self, port: Port, hold: Hold) -> None:
        self._count_modifiers(port)
        if self.observer and hold.press[0].device != LATCH:
            self.observer(hold.press[0], hold.claim)
        # A toggle's press flips a latch: a hold of its own, which carries across layers.
        for player, action in hold.claim.toggles:
            latch, direct = Input(LATCH, action), self.direct[player]
            if latch in direct.holds:
                self.release(direct, latch)
            else:
                self._latched_by[player, action] = port.controller
                self.press(direct, latch, latch, None, None)

    def _still_on(self, port: Port, latch: Hold) -> bool:
        """A toggle ends with the device that turned it on, which could no longer turn it off."""
        (player,), action = port.controller.players, latch.press[0].name
        settings, by = self._seats.all[player].settings, self._latched_by[player, action]
        there = player in by.players and (settings.pad_enabled or not isinstance(by, Pad))
        return there and action in settings.toggles and not latch.spent

    def _count_modifiers(self, port: Port) -> None:
        down = (hold.press[0] for hold in port.holds.values() if hold.down)
        port.modifiers = frozenset(self.modifiers.intersection(down))
