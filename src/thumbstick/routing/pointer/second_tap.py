"""The second half of a double tap is nobody's if its owner would not be the first half's.

Otherwise a double click on Resume would fire a shot, and one on Clear would clear two bindings.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from thumbstick.frame.clock import microseconds
from thumbstick.geometry import Rect
from thumbstick.input.names import Input
from thumbstick.input.pad import Controller
from thumbstick.routing.layer import OpenLayer
from thumbstick.routing.owner import OwnerFinder, Press, Within
from thumbstick.routing.pointer.surface import Surface, WidgetNames
from thumbstick.routing.routes import DIRECT

SOON = microseconds(0.5)
_SOON_TICKS = 30  # for a game that passes a dt of 0 while it is paused
_LONGEST_HITCH = microseconds(3)
NEAR = 24  # window points
_MOST_KEPT = 32
TOUCH = "finger"  # in place of a mouse button
CLICKING_BUTTONS = ("left", "right", "middle")  # The side buttons are more like keys.


class _Target(NamedTuple):
    """The layer that has a tap, and the actions that the tap presses there."""

    layer: OpenLayer | None = None
    actions: frozenset[str] = frozenset()


@dataclass(slots=True)
class _Tap:
    """One click or touch. Its time and tick are those of its landing, and then of its lifting."""

    key: Hashable  # the mouse button or the finger
    button: str
    position: complex
    travel: complex  # all the mouse's motion so far, since a grabbed mouse keeps its position
    widgets: WidgetNames | None  # as they lay when a finger landed
    layers: Sequence[OpenLayer]  # those that were open
    target: _Target
    time: int
    tick: int
    guards: bool  # whether the next tap in this place is nobody's


class SecondTap:
    """Remembers the latest clicks and touches on one screen, and says if a new one has any owner.

    `within` tells whose regions hold a place. A phone has no game area, and so has None.
    `keyboards` gives the places of those that are on the `surface`, which a cursor lacks.
    """

    def __init__(
        self,
        controller: Controller,
        owners: OwnerFinder,
        within: Callable[[complex], Within] | None,
        surface: Surface | None = None,
        keyboards: Callable[[], Sequence[Rect]] = tuple,
    ) -> None:
        self._controller = controller
        self._surface = surface
        self._owners, self._stack, self._clock = owners, owners.stack, owners.stack.clock
        self._within = within
        self._keyboards = keyboards
        self._taps: list[_Tap] = []  # oldest first; each thumb has its own "tap before"

    def would_ignore(self, button: str, position: complex, travel: complex = 0j) -> bool:
        """Whether a mouse button or a `TOUCH` that went down here now would be nobody's."""
        return self._follows(self._tap_before(button, position, travel, self._is_soon), position)

    def ignores(self, key: Hashable, button: str, position: complex, travel: complex = 0j) -> bool:
        """A mouse button goes down, or a finger lands. True if this press is nobody's."""
        before = self._tap_before(button, position, travel, self._is_recent)
        ignored, layers = self._follows(before, position), self._stack.open
        # A thumb that goes on tapping has to rest before it presses what has come up under it.
        # With nothing over the game only one tap is dropped, or a game of taps could never start.
        guards = bool(
            ignored and before and self._is_soon(before) and any(map(self._blocks, layers))
        )
        widgets = self._widget_names() if button == TOUCH else None
        target, now, tick = self._target(button, position), self._clock.now, self._clock.ticks
        tap = _Tap(key, button, position, travel, widgets, layers, target, now, tick, guards)
        self._taps.append(tap)
        del self._taps[:-_MOST_KEPT]
        return ignored

    def lift(self, key: Hashable) -> None:
        for tap in self._taps:
            if tap.key == key:
                tap.key, tap.time, tap.tick = None, self._clock.now, self._clock.ticks

    def landing(self, key: Hashable) -> complex | None:
        """Where a mouse button or a finger that is still down went down."""
        return next((tap.position for tap in reversed(self._taps) if tap.key == key), None)

    def menu_changed(self) -> None:
        """The menu has opened, closed, or changed its page or rows, for this tick's input."""
        for tap in self._taps:
            if tap.tick == self._clock.ticks:
                tap.guards = True

    @property
    def _players(self) -> tuple[int, ...]:
        return self._controller.players or (0,)

    def _widget_names(self) -> WidgetNames:
        """An on-screen keyboard is one widget above the others, and a new one in a new place."""
        if self._surface is None:
            return lambda _: None
        # Its pages differ in height, but the key that turns them is always at the foot.
        names = {p: f"@keyboard at {p.x:.0f}, {p.y + p.h:.0f}" for p in self._keyboards()}
        below = self._surface.widget_names()
        return lambda point: next((names[p] for p in names if p.contains(point)), below(point))

    def _blocks(self, layer: OpenLayer) -> bool:
        return layer.spec.block != "none" and layer.concerns(self._players[0])

    def _follows(self, before: _Tap | None, position: complex) -> bool:
        """Whether a tap at `position` is nobody's because of the one `before`."""
        if before is None:
            return False
        if before.widgets and self._surface:
            point = position.real, position.imag
            if self._widget_names()(point) != before.widgets(point):
                return True
            # Stepping through a list takes many quick taps on the d-pad, so those always count.
            if self._surface.on_dpad(point):
                return False
        return before.guards or self._has_new_owner(before, position)

    def _has_new_owner(self, before: _Tap, position: complex) -> bool:
        first = before.target
        if first.layer and first.layer.built_in:
            return False  # The menu knows whether that tap changed it, and says so.
        second = self._target(before.button, position)
        if second == first:
            return False
        # Two quick taps may also lie on the two sides of an edge that has not moved.
        is_new = second.layer is not None and second.layer not in before.layers
        return is_new or self._target(before.button, before.position) != first

    def _target(self, button: str, position: complex) -> _Target:
        point = position.real, position.imag
        if button == TOUCH and (widget := self._widget_names()(point)):
            action = self._stack.actions.get(widget)
            if action is None or action.kind != "button":
                return _Target()  # A stick passes from one owner to the next, even while held.
            owner = self._owners.find(Press(Input(DIRECT, widget)), self._players[:1])
        elif self._within:
            input = Input("mouse", "left" if button == TOUCH else button)
            if button == TOUCH and self._surface and (armed := self._surface.next_tap):
                input = Input(DIRECT, armed)
            owner = self._owners.find(Press(input, within=self._within(position)), self._players)
        else:
            return _Target()
        names = (state.action.name for state in owner.routes)
        return _Target(owner.layer, frozenset((*names, *(name for _, name in owner.toggles))))

    def _tap_before(
        self, button: str, position: complex, travel: complex, counts: Callable[[_Tap], bool]
    ) -> _Tap | None:
        for tap in reversed(self._taps):
            distance = max(abs(position - tap.position), abs(travel - tap.travel))
            if tap.button == button and distance <= NEAR and counts(tap):
                return tap
        return None

    def _is_recent(self, tap: _Tap) -> bool:
        # If the first tap made the game load a scene, the second has waited for all of that time.
        in_last_tick = self._clock.ticks - tap.tick <= 1
        return self._is_soon(tap) or (in_last_tick and self._clock.now - tap.time <= _LONGEST_HITCH)

    def _is_soon(self, tap: _Tap) -> bool:
        elapsed = self._clock.now - tap.time
        return elapsed <= SOON if elapsed else self._clock.ticks - tap.tick <= _SOON_TICKS
