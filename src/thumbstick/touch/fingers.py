"""What each finger on the widgets holds. A finger belongs to what it landed on until it lifts."""

from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from thumbstick.document.model import Action
from thumbstick.geometry import Point, Rect
from thumbstick.input.names import WAYS
from thumbstick.routing.layer import View
from thumbstick.touch.layout.plan import WidgetSpec
from thumbstick.touch.layout.widgets import MORE, WidgetLayout

KNOB = 0.375  # of a stick's radius
ROCKER_GAP = 8  # points between the two arms of a d-pad that has only those
_SHORTEST_TRAVEL = 24
_DEADZONE = 0.12  # of the travel; a thumb rolls a little as it lands
_DIAGONAL = 0.414  # tan 22.5°, which makes eight equal sectors


class WidgetRouting(Protocol):
    """All that the touch controls need from routing."""

    @property
    def ticks(self) -> int:
        """It rises by one with each tick."""

    def view(self, player: int) -> View:
        """The player's open layers. It is the same tuple until they change."""

    def toggled_on(self, player: int) -> Collection[str]:
        """The actions that a toggle is holding down."""

    def drive(self, key: Hashable, player: int, name: str, value: float | Point) -> None:
        """Hold an action or a part at this value, on behalf of `key`."""

    def end(self, key: Hashable, cancelled: bool) -> None:
        """Let go of what `key` holds."""


@dataclass(slots=True)
class Finger:
    """A finger that is down on a widget. Points are complex numbers, to make the sums short."""

    player: int
    kind: Literal["stick", "dpad", "rocker", "button"]
    reachable: dict[str, WidgetSpec]  # what it can hold; on a d-pad, the keys are directions
    held: list[str] = field(default_factory=list)
    origin: complex = 0j  # the centre of the stick or the d-pad
    radius: float = 0  # a stick's travel, or how far from a d-pad's centre its arms begin
    offset: complex = 0j  # from the origin to the finger
    possible_jump: complex = 0j  # see `Fingers.height_changed`

    @property
    def tilt(self) -> complex:
        """Where a stick's knob is. It is at most 1 long."""
        return self.offset / max(abs(self.offset), self.radius)


class Fingers:
    """The fingers that are on widgets. It turns their movements into held actions."""

    def __init__(self, routing: WidgetRouting, on_press: Callable[[int, Action], None]) -> None:
        self._down: dict[Hashable, Finger] = {}
        self._routing = routing
        self._on_press = on_press

    def __bool__(self) -> bool:
        return bool(self._down)

    def holding(self) -> Mapping[str, Finger]:
        """The finger on each widget that is held."""
        return {name: finger for finger in self._down.values() for name in finger.held}

    def take_button(self, id: Hashable, player: int, button: WidgetSpec) -> None:
        self._down[id] = Finger(player, "button", {button.name: button})
        self._hold_only(id, [button])

    def take_dpad(self, id: Hashable, player: int, layout: WidgetLayout, dpad: Rect) -> None:
        arms = {way: layout.placed[name].spec for way, name in layout.arms.items()}
        center = complex(*dpad.center)
        if layout.is_rocker:
            self._down[id] = Finger(player, "rocker", arms, [], center, ROCKER_GAP / 2)
        else:
            self._down[id] = Finger(player, "dpad", arms, [], center, dpad.w / 6)

    def take_stick(
        self, id: Hashable, player: int, stick: WidgetSpec, origin: Point, side: float
    ) -> None:
        """Nothing happens if another finger has this stick."""
        if stick.name not in self.holding():
            travel = max(side / 2 * (1 - KNOB), _SHORTEST_TRAVEL)
            name, center = stick.name, complex(*origin)
            self._down[id] = Finger(player, "stick", {name: stick}, [name], center, travel)

    def move(self, id: Hashable, point: Point) -> bool:
        """Follow a finger on a stick or the d-pad. True if the widgets now look different."""
        finger = self._down.get(id)
        if finger is None or finger.kind == "button":
            return False
        offset, jump = complex(*point) - finger.origin, finger.possible_jump
        if abs(offset - finger.offset - jump) < abs(jump) / 4:
            finger.origin, offset = finger.origin + jump, offset - jump
        tilt = finger.tilt
        finger.offset, finger.possible_jump = offset, 0j
        if finger.kind != "stick":
            return self._hold_only(id, _arms_under(finger))
        if finger.tilt == tilt:
            return False
        (name,) = finger.held
        self._routing.drive((id, name), finger.player, name, _stick_value(finger))
        return True

    def slide_between_buttons(self, id: Hashable, layout: WidgetLayout, point: Point) -> bool:
        """Pass a finger from its round button to the one that it is now on. True if it passed."""
        finger = self._down.get(id)
        buttons = [
            placed
            for placed in (layout.placed.values() if finger and finger.kind == "button" else ())
            if placed.widget.kind == "button" and placed.spec is not MORE
        ]
        if finger and any(placed.spec.name in finger.held for placed in buttons):
            # In the gap between two buttons it keeps the last one, so nothing flickers.
            for button, widget in buttons:
                if widget.rect.contains(point):
                    finger.reachable = {button.name: button}
                    return self._hold_only(id, [button])
        return False

    def lift(self, id: Hashable, cancelled: bool) -> None:
        if finger := self._down.pop(id, None):
            for name in finger.held:
                self._routing.end((id, name), cancelled)

    def height_changed(self, by: float) -> None:
        """A browser's bar at the top moves the whole page, so a still thumb seems to jump as far.

        A bar at the bottom moves nothing. Only each finger's next position tells which it was.
        """
        for finger in self._down.values():
            finger.possible_jump += by * 1j

    def keep_only(self, player: int, names: frozenset[str]) -> None:
        """Cancel all other holds. Their fingers hold nothing more, whatever comes under them."""
        for id, finger in tuple(self._down.items()):
            kept = names if finger.player == player else frozenset()
            finger.reachable = {
                k: spec for k, spec in finger.reachable.items() if spec.name in kept
            }
            for name in [name for name in finger.held if name not in kept]:
                finger.held.remove(name)
                self._routing.end((id, name), True)
            if not finger.reachable:
                del self._down[id]

    def _hold_only(self, id: Hashable, widgets: list[WidgetSpec]) -> bool:
        """Make a finger hold just these buttons or arms. True if that is a change."""
        finger, names = self._down[id], [widget.name for widget in widgets]
        left = [name for name in finger.held if name not in names]
        reached = [widget for widget in widgets if widget.name not in finger.held]
        finger.held = names
        # The new one goes down first, so a stick that is shown as arms is never let go between.
        for widget in reached:
            if widget is not MORE:
                self._routing.drive((id, widget.name), finger.player, widget.name, 1.0)
            self._on_press(finger.player, widget.action)
        for name in left:
            self._routing.end((id, name), False)
        return bool(left or reached)


def _stick_value(finger: Finger) -> Point:
    strength = min(abs(finger.offset) / finger.radius, 1)
    if strength <= _DEADZONE:
        return 0.0, 0.0
    value = finger.offset / abs(finger.offset) * ((strength - _DEADZONE) / (1 - _DEADZONE))
    return value.real, value.imag


def _arms_under(finger: Finger) -> list[WidgetSpec]:
    """The arm that lies in the finger's direction, or two on a diagonal."""
    x, y = finger.offset.real, finger.offset.imag
    threshold = max(abs(x), abs(y)) * _DIAGONAL if finger.kind == "dpad" else 0
    return [
        arm
        for way, arm in finger.reachable.items()
        if (along := x * WAYS[way][0] + y * WAYS[way][1]) >= finger.radius and along > threshold
    ]
