"""The one rule of routing: which layer owns a press, and what the press drives there."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from thumbstick.input.analog import SOURCE_OF
from thumbstick.input.names import Input
from thumbstick.input.pad import Controller
from thumbstick.players import Seat, Seats
from thumbstick.routing import chords
from thumbstick.routing.action import ActionState
from thumbstick.routing.layer import LayerStack, OpenLayer
from thumbstick.routing.on_screen import OnScreenActions, from_pad, keyboard_routes
from thumbstick.routing.routes import DIRECT, TOGGLE, Route, Routes, physical, whole

# Tells whether a press of the pointer is within a layer's region.
Within = Callable[[OpenLayer], bool]
_RoutesOf = Callable[[int], list[Route]]  # those that a press can take, for a player
_ENTER, _NUMPAD_ENTER = Input("keys", "enter"), Input("keys", "numpad_enter")


class Press(NamedTuple):
    """All that decides an input's owner. It is settled when the input goes down."""

    input: Input
    modifiers: frozenset[Input] = frozenset()  # those that were down before it
    char: str | None = None
    within: Within | None = None  # only for the pointer
    before_pause: bool = False  # the game is paused, and this was down when the pause began


@dataclass(slots=True, eq=False)
class Owner:
    """The layer that has a press, and the use that it makes of it."""

    layer: OpenLayer | None = None
    routes: Mapping[ActionState, Route] = field(default_factory=dict)
    toggles: tuple[tuple[int, str], ...] = ()  # the player and action of each one that it flips
    points: bool = False  # the layer has it as a press of the pointer
    types: bool = False  # the layer has it as text
    blocker: OpenLayer | None = None  # with no layer: the highest one that stood in its way


NOBODY = Owner()
# This stands for text that no key typed, such as a paste. No binding can match it.
KEYLESS = Press(Input("text", ""), char="text")


class Interceptor(Protocol):
    """An owner above all layers: a capture, or a replay that shuts live input out."""

    @property
    def consumes(self) -> bool:
        """Whether a press that it gets is for nobody else, even once it has gone."""

    @property
    def seats_devices(self) -> bool:
        """Whether a device's first press still gets that device a seat."""

    @property
    def passes_always(self) -> bool:
        """Whether the actions that always work still get their inputs."""

    @property
    def done(self) -> bool:
        """Whether it has ended. The router removes it at the start of the next tick."""

    def press(self, controller: Controller, input: Input) -> None: ...
    def release(self, controller: Controller, input: Input, cancelled: bool) -> None: ...
    def tick(self, dt: int) -> None: ...


class OwnerFinder:
    """Finds each press's owner. While there is an `interceptor`, no layer owns anything.

    An action that always works comes before the layers, and a replay leaves it its input.
    """

    def __init__(self, stack: LayerStack, seats: Seats, routes: Routes) -> None:
        self.stack = stack
        self.routes = routes
        self.interceptor: Interceptor | None = None
        self.on_screen = OnScreenActions(stack.clock)
        self._seats = seats

    def intercept(self, interceptor: Interceptor | None) -> None:
        self.interceptor = interceptor

    def find(
        self,
        press: Press,
        players: Sequence[int],
        twins: Mapping[Input, Sequence[Input]] = {},
        yields: Container[object] = (),
    ) -> Owner:
        """The owner of a press on a device that these players share.

        A layer that binds one of the input's `twins`, its other names, owns it too. The bindings
        in `yields` do not count.
        """
        press = press._replace(char=self.routes.typed(press.input, press.char))
        names = press.input, *twins.get(whole(press.input), ())

        def routes_of(player: int) -> list[Route]:
            found = (each for name in names for each in self.routes.find(player, name, press.char))
            return chords.complete((r for r in found if r.group not in yields), press.modifiers)

        always = self._find_always(press, players, routes_of)
        return always or self._find_layer(press, players, routes_of)

    def begins_always_chord(self, input: Input, players: Sequence[int]) -> bool:
        """Whether it is a modifier for an action that always works, and that would work now."""
        tables = (self.routes.tables[player] for player in self._always_players(players))
        return any(input in table.always_modifiers for table in tables)

    def _always_players(self, players: Sequence[int]) -> Sequence[int]:
        """For whom such actions work now. A device with no seat has those of the first player."""
        shut_out = self.interceptor and not self.interceptor.passes_always
        return () if shut_out or not self.stack.always else players or (0,)

    def _find_always(
        self, press: Press, players: Sequence[int], routes_of: _RoutesOf
    ) -> Owner | None:
        input, modifiers, char, *_ = press
        bound = {}
        for player in self._always_players(players):
            routes = [r for r in routes_of(player) if r.action.always]
            if routes and char and self._find_layer(KEYLESS, players, lambda _: []).types:
                routes = list(filter(chords.is_command, routes))  # a key that types stays text
            if routes:
                bound[self._seats.all[player]] = chords.best(routes, input, char, modifiers)
        flips = input.device != TOGGLE
        return self._owner(self.stack.play, bound, False, (), flips=flips) if bound else None

    def _find_layer(self, press: Press, players: Sequence[int], routes_of: _RoutesOf) -> Owner:
        """Go down the layers to the first that binds the input, for any player who shares it."""
        if self.interceptor or not players:
            return NOBODY
        input, modifiers, char, within, before_pause = press
        analog = physical(input) in SOURCE_OF or input.device == DIRECT
        routes = {player: routes_of(player) for player in players}
        unblocked = set(players)
        fallback = NOBODY
        for layer in self.stack.open:
            spec, here = layer.spec, [player for player in players if layer.concerns(player)]
            if spec.text and char and unblocked.intersection(here) and not fallback.types:
                fallback = Owner(layer, types=True)
                # A key that types does nothing else from here down, but Ctrl+S does not type.
                routes = {p: list(filter(chords.is_command, routes[p])) for p in players}
            types = spec.keyboard and from_pad(input) and unblocked.intersection(here)
            if types and (owner := self._keyboard_owner(layer, input, here[0], routes[here[0]])):
                return owner
            cursor = spec.cursor if spec.cursor and from_pad(input) else ()
            reads = {*layer.reads, *cursor} if cursor else layer.reads
            bound = {
                self._seats.all[player]: chords.best(found, input, char, modifiers)
                for player in here
                if (found := [route for route in routes[player] if route.action.name in reads])
            }
            if spec.text and input == _NUMPAD_ENTER and not bound:
                # Either Enter finishes what is being typed.
                enter = self.find(press._replace(input=_ENTER), players)
                if enter.layer is layer:
                    return enter
            has_pointer = spec.pointer and players[0] in here and players[0] in unblocked
            points = has_pointer and within is not None and within(layer)
            if bound or points:
                return self._owner(layer, bound, points, cursor, flips=input.device != TOGGLE)
            # One player's pause stops the game for all, so it ends what the others hold too.
            # Their release would otherwise come in a paused frame, which most games skip.
            blocked = players if spec.pause and before_pause else here
            if spec.block != "none" and blocked:
                fallback = Owner(blocker=layer) if fallback is NOBODY else fallback
                unblocked.difference_update(blocked)
                for p in blocked:
                    routes[p] = [r for r in routes[p] if spec.lets_through(r.action, analog=analog)]
        return fallback

    def _keyboard_owner(
        self, layer: OpenLayer, input: Input, player: int, routes: list[Route]
    ) -> Owner | None:
        """The on-screen keyboard has its inputs whatever else they are bound to."""
        seat, taken = self._seats.all[player], keyboard_routes(input, routes)
        if not taken or not seat.settings.pad_enabled:
            return None
        state = self.on_screen.state("keyboard", seat, taken[0].action, layer.table)
        # A reading of the left stick that only the game uses is taken too, and drives nothing.
        route = next((route for route in taken if route.input == input), None)
        return Owner(layer, {state: route} if route else {})

    def _owner(
        self,
        layer: OpenLayer,
        bound: Mapping[Seat, list[Route]],
        points: bool,
        cursor: Container[str],
        *,
        flips: bool,
    ) -> Owner:
        found: dict[ActionState, list[Route]] = {}
        toggles: dict[tuple[int, str], None] = {}
        for seat, routes in bound.items():
            for route in routes:
                action = route.action
                if action.name in cursor:
                    state = self.on_screen.state("cursor", seat, action, layer.table)
                    found.setdefault(state, []).append(route)
                elif flips and action.kind == "button" and action.name in seat.settings.toggles:
                    toggles[seat.index, action.name] = None
                else:
                    found.setdefault(layer.action_state(seat, action), []).append(route)
        joined = {state: one for state, routes in found.items() if (one := _joined(routes))}
        return Owner(layer, joined, tuple(toggles), points)


def _joined(routes: list[Route]) -> Route | None:
    """One input's routes to one action, as one. A key on two directions makes a diagonal."""
    first, way = routes[0], sum({route.direction for route in routes}, 0j)
    return Route(first.action, first.input, way / abs(way), first.group) if way else None
