"""The inputs of one device that are down or off centre, and the actions that each drives."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from thumbstick.input.deadzone import THRESHOLD
from thumbstick.input.names import Input
from thumbstick.input.pad import Controller
from thumbstick.routing.action import ActionState, PendingUpdates, Reason
from thumbstick.routing.owner import NOBODY, Owner, OwnerFinder, Press, Within
from thumbstick.routing.routes import TOGGLE, Route

Observer = Callable[[Input, Owner], None]

_MAX_CACHED = 4096


class ActiveInput:
    """A key, button or finger that is down, or an analog input that is off centre."""

    __slots__ = (
        "changed_owner",
        "down",
        "ignored_until_release",
        "owner",
        "press",
        "routes",
        "value",
    )

    def __init__(self, press: Press, owner: Owner, ignored: bool) -> None:
        self.press = press
        self.owner = owner
        self.routes = owner.routes  # the owner's, except buttons that wait for a new press
        self.value: complex = 1 + 0j
        self.down = True  # an analog input is active before it is down
        self.ignored_until_release = ignored
        self.changed_owner = False  # since its press

    def follow(self, value: complex) -> bool:
        """Take a new analog value, unless that would press it, release it or centre it."""
        if value and (abs(value) >= THRESHOLD[self.down]) is self.down:
            self.value = value
            return True
        return False


class DeviceInputs:
    """One device's active inputs. Each is kept under a key: the input itself, or a finger.

    It calls `flip` for each toggle that a press flips, and tells `observers` of every press.
    """

    def __init__(
        self,
        controller: Controller,
        owners: OwnerFinder,
        updates: PendingUpdates,
        flip: Callable[[int, str, Controller], None],
        observers: Sequence[Observer] = (),
    ) -> None:
        self.controller = controller
        self.active: dict[Hashable, ActiveInput] = {}
        self.modifiers: frozenset[Input] = frozenset()  # those that are down and begin some chord
        self._owners = owners
        self._routes = owners.routes
        self._updates = updates
        self._flip = flip
        self._observers = observers
        self._pausing = owners.stack.pausing
        # Two caches, which last until owners change: each press's owner, and the record of an
        # input that was let go, which its next press uses again.
        self._found: dict[Press, Owner] = {}
        self._reusable: dict[Input, ActiveInput] = {}

    def owner(self, press: Press) -> Owner:
        """Who would own this press on this device."""
        owner = self._found.get(press)
        if owner is None:
            device = self.controller
            owner = self._owners.find(press, device.players, device.twins, device.yields)
            if press.within is None and len(self._found) < _MAX_CACHED:
                self._found[press] = owner
        return owner

    def is_for_always(self, input: Input, char: str | None) -> bool:
        """Whether this press gets past the interceptor, to an action that always works."""
        owned = self.owner(Press(input, self.modifiers, char)).layer is not None
        return owned or self._owners.begins_always_chord(input, self.controller.players)

    def press(
        self, key: Hashable, input: Input, char: str | None = None, within: Within | None = None
    ) -> ActiveInput:
        """A key, a button, a notch of the wheel or a finger goes down."""
        active = self._reusable.get(input)
        if active is None or active.press != (input, self.modifiers, char, within, False):
            press = Press(input, self.modifiers, char, within)
            active = ActiveInput(press, self.owner(press), self._consumed(press))
            if within is None:
                self._reusable[input] = active
        self.active[key] = active
        routes = active.routes
        for state in routes:
            state.press(active, routes[state])
        if input in self._routes.modifiers:
            self._count_modifiers()
        if active.owner.toggles or self._observers:
            self._announce(active)
        return active

    def release(self, key: Hashable) -> None:
        """The player lets go."""
        if active := self.active.pop(key, None):
            for state in active.routes:
                if state.release(active):
                    self._updates.hold_back(state)
            if self.modifiers:
                self._count_modifiers()

    def move(self, key: Hashable, input: Input, value: complex, reason: Reason) -> None:
        """An analog input takes a value. Its actions wait for the next flush."""
        active = self.active.get(key)
        if active and active.follow(value):
            self._updates.add(active.routes)
            return
        if not value:
            self.drop(key)
            return
        down = not active.down if active else abs(value) >= THRESHOLD[False]
        # The input has crossed its threshold, so its owner is found again. Going down is a new
        # press, and an input that was ignored until its release counts again once it comes up.
        press = Press(input, self.modifiers - {input})
        active = self.active[key] = active or ActiveInput(press, NOBODY, False)
        active.press, active.value, active.down = press, value, down
        active.ignored_until_release = down and self._consumed(press)
        self._find_routes(active, pressed=reason != "owner")
        self._count_modifiers()
        if down and reason != "owner":
            self._announce(active)

    def drop(self, key: Hashable) -> None:
        """Take an input away. Its actions wait for the next flush, which says why."""
        if active := self.active.pop(key, None):
            self._reusable.pop(active.press.input, None)
            self._set_routes(active, {})
            self._count_modifiers()

    def change_modifiers(self, active: ActiveInput, modifiers: frozenset[Input]) -> None:
        """Treat an input as if these had been down before it. Its actions wait for a flush."""
        self._reusable.pop(active.press.input, None)
        active.press = active.press._replace(modifiers=modifiers)
        self._find_routes(active, pressed=False)

    def ignore_until_release(self, player: int | None = None) -> None:
        """From the next `reroute`, nobody owns what is down: all of it, or one player's share."""
        alone = player is None or self.controller.players == (player,)
        for active in self.active.values():
            if alone or any(state.player == player for state in active.routes):
                active.ignored_until_release = active.down

    def reroute(self) -> None:
        """Find each input's owner again. The actions wait for the next flush."""
        self._found.clear()
        self._reusable.clear()
        self._count_modifiers()
        was_pausing, self._pausing = self._pausing, self._owners.stack.pausing
        for active in self.active.values():
            if self._pausing != was_pausing:
                active.press = active.press._replace(before_pause=self._pausing)
            layer = active.owner.layer
            # A toggle is on until it is turned off, whichever layer it passes to.
            self._find_routes(active, pressed=active.press.input.device == TOGGLE)
            active.changed_owner |= active.owner.layer is not layer

    def _announce(self, active: ActiveInput) -> None:
        for observer in self._observers:
            observer(active.press.input, active.owner)
        for player, action in active.owner.toggles:
            self._flip(player, action, self.controller)

    def _consumed(self, press: Press) -> bool:
        interceptor = self._owners.interceptor
        return interceptor is not None and interceptor.consumes and not self.owner(press).layer

    def _find_routes(self, active: ActiveInput, *, pressed: bool) -> None:
        """Sticks and axes follow an input to a new owner. A plain button needs its own press."""
        active.owner = NOBODY if active.ignored_until_release else self.owner(active.press)
        routes = {
            state: route
            for state, route in active.owner.routes.items()
            if pressed
            or not active.down
            or active in state.inputs
            or state.action.carry
            or state.action.kind != "button"
        }
        self._set_routes(active, routes)

    def _set_routes(self, active: ActiveInput, routes: Mapping[ActionState, Route]) -> None:
        lost = [state for state in active.routes if state not in routes]
        for state in lost:
            state.detach(active)
        for state, route in routes.items():
            state.attach(active, route)
        active.routes = routes
        self._updates.add((*lost, *routes))

    def _count_modifiers(self) -> None:
        down = (active.press.input for active in self.active.values() if active.down)
        self.modifiers = self._routes.modifiers.intersection((*down, *self.controller.always_down))
