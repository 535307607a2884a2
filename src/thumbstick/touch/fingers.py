"""What each finger on the widgets holds. It belongs to what it landed on until it lifts."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from thumbstick.document.model import Action
from thumbstick.geometry import Point, Rect
from thumbstick.input.names import WAYS
from thumbstick.routing.router import Router
from thumbstick.touch.layout.plan import WidgetSpec
from thumbstick.touch.layout.widgets import MORE, WidgetLayout

KNOB = 0.375  # of a stick's radius
ROCKER_GAP = 8
_SHORTEST_TRAVEL = 24
_DEADZONE = 0.12  # of the travel; a thumb rolls a little as it lands
_DIAGONAL = 0.414  # tan 22.5°, which makes eight equal sectors


@dataclass(slots=True)
class Finger:
    player: int
    controls: dict[str, WidgetSpec]  # by direction on a d-pad
    kind: Literal["stick", "dpad", "rocker", "button"]
    origin: complex = 0j
    size: float = 0  # a stick's travel, or how far from a d-pad's centre its arms begin
    tilt: complex = 0j  # of a stick's knob, at most 1 long
    held: list[str] = field(default_factory=list)


class Fingers:
    def __init__(self, router: Router, pressed: Callable[[int, Action], None]) -> None:
        self.grips: dict[Hashable, Finger] = {}
        self._router = router
        self._pressed = pressed

    def take_button(self, finger: Hashable, player: int, control: WidgetSpec) -> None:
        self.grips[finger] = grip = Finger(player, {control.name: control}, "button")
        self._press(finger, grip, control)

    def take_dpad(self, finger: Hashable, player: int, layout: WidgetLayout, dpad: Rect) -> None:
        arms = {way: layout.placed[name].control for way, name in layout.arms.items()}
        center = complex(*dpad.center)
        if layout.is_rocker:
            self.grips[finger] = Finger(player, arms, "rocker", center, ROCKER_GAP / 2)
        else:
            self.grips[finger] = Finger(player, arms, "dpad", center, dpad.w / 6)

    def take_stick(
        self, finger: Hashable, player: int, control: WidgetSpec, origin: Point, side: float
    ) -> None:
        """Nothing happens if another finger has it."""
        if not any(control.name in grip.held for grip in self.grips.values()):
            travel = max(side / 2 * (1 - KNOB), _SHORTEST_TRAVEL)
            controls, held = {control.name: control}, [control.name]
            self.grips[finger] = Finger(
                player, controls, "stick", complex(*origin), travel, 0j, held
            )

    def slide(self, finger: Hashable, point: Point) -> bool:
        """True if the widgets now look different."""
        grip = self.grips.get(finger)
        if grip is None or grip.kind == "button":
            return False
        offset = complex(*point) - grip.origin
        if grip.kind != "stick":
            return self._roll(finger, grip, offset)
        tilt = offset / max(abs(offset), grip.size)
        if tilt == grip.tilt:
            return False
        grip.tilt = tilt
        strength = min(abs(offset) / grip.size, 1)
        value = 0j
        if strength > _DEADZONE:
            value = offset / abs(offset) * ((strength - _DEADZONE) / (1 - _DEADZONE))
        (name,) = grip.held
        self._router.drive((finger, name), grip.player, name, (value.real, value.imag))
        return True

    def lift(self, finger: Hashable, cancelled: bool) -> None:
        if grip := self.grips.pop(finger, None):
            for name in grip.held:
                self._router.end((finger, name), cancelled)

    def keep(self, player: int, planned: frozenset[str]) -> None:
        """Cancel all other holds. Their fingers hold nothing more, whatever comes under them."""
        for finger, grip in tuple(self.grips.items()):
            names = planned if grip.player == player else frozenset()
            grip.controls = {key: one for key, one in grip.controls.items() if one.name in names}
            for name in [name for name in grip.held if name not in names]:
                grip.held.remove(name)
                self._router.end((finger, name), True)
            if not grip.controls:
                del self.grips[finger]

    def holding(self) -> Mapping[str, Finger]:
        return {name: grip for grip in self.grips.values() for name in grip.held}

    def _roll(self, finger: Hashable, grip: Finger, offset: complex) -> bool:
        """Hold the arms that lie the way of the finger."""
        x, y = offset.real, offset.imag
        threshold = max(abs(x), abs(y)) * _DIAGONAL if grip.kind == "dpad" else 0
        under = {
            control.name: control
            for way, control in grip.controls.items()
            if (along := x * WAYS[way][0] + y * WAYS[way][1]) >= grip.size and along > threshold
        }
        left = [name for name in grip.held if name not in under]
        reached = [control for name, control in under.items() if name not in grip.held]
        # As a thumb that rolls over keys: the new one first, so that a stick stays held.
        for control in reached:
            self._press(finger, grip, control)
        for name in left:
            grip.held.remove(name)
            self._router.end((finger, name), False)
        return bool(left or reached)

    def _press(self, finger: Hashable, grip: Finger, control: WidgetSpec) -> None:
        grip.held.append(control.name)
        if control is not MORE:
            self._router.drive((finger, control.name), grip.player, control.name, 1.0)
        self._pressed(grip.player, control.action)
