"""What each finger on the widgets holds. A finger belongs to what it landed on until it lifts."""

from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from thumbstick.document.model import Action
from thumbstick.geometry import Point, Rect
from thumbstick.input.names import WAYS
from thumbstick.input.ways import way_of
from thumbstick.routing.pointer.second_tap import SOON
from thumbstick.touch.layout.plan import WidgetSpec
from thumbstick.touch.layout.rects import grown
from thumbstick.touch.layout.widgets import MORE, WidgetLayout
from thumbstick.touch.output import WidgetOutput

KNOB = 0.375  # of a stick's radius
ROCKER_GAP = 8  # points between the two arms of a d-pad that has only those
_SHORTEST_TRAVEL = 24
_DEADZONE = 0.12  # of the travel; a thumb rolls a little as it lands
_CEASE_FIRE = 0.8  # of the travel; a stick that fires at a full push goes on until it is back here
_KEEP_ARM = 0.6  # of the way to an arm; a thumb that holds one lets go only nearer the centre
_ROLL = 0.3  # of a button's width; a thumb no further into the next one still holds both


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
    ways: int = 8  # of the d-pad
    way: complex = 0j  # the one that it holds there
    fires: str = ""  # what a full push of its stick holds
    is_firing: bool = False
    arms_next_tap: bool = False  # when it lifts

    @property
    def tilt(self) -> complex:
        """Where a stick's knob is. It is at most 1 long."""
        return self.offset / max(abs(self.offset), self.radius)


class Fingers:
    """The fingers that are on widgets. It turns their movements into held actions."""

    def __init__(
        self,
        output: WidgetOutput,
        on_press: Callable[[int, Action], None],
        *,
        has_game_area: bool,
    ) -> None:
        self.armed: str | None = None  # the `next_tap` action whose widget has been tapped
        self._armed_at = 0
        self._down: dict[Hashable, Finger] = {}
        self._output = output
        self._on_press = on_press
        self._has_game_area = has_game_area

    def __bool__(self) -> bool:
        return bool(self._down or self.armed)

    @property
    def next_tap(self) -> str | None:
        """The action that a finger on the game would now be."""
        held = (each.reachable[name] for each in self._buttons() for name in each.held)
        return next((spec.name for spec in held if self._is_next_tap(spec)), self.armed)

    def take_next_tap(self) -> str | None:
        """The same, for a finger that has landed there. A widget that was tapped is used up."""
        name, self.armed = self.next_tap, None
        for finger in self._down.values():
            finger.arms_next_tap = False
        return name

    def holding(self) -> Mapping[str, Finger]:
        """The finger on each widget that is held."""
        return {name: finger for finger in self._down.values() for name in finger.held}

    def take_button(self, id: Hashable, player: int, button: WidgetSpec) -> None:
        self._down[id] = finger = Finger(player, "button", {button.name: button})
        if self._is_next_tap(button):
            # A later tap on it disarms it, but not the second half of a double tap.
            is_later = self._output.now - self._armed_at >= SOON
            finger.arms_next_tap, self.armed = not (self.armed == button.name and is_later), None
        self._hold_only(id, [button])

    def take_dpad(
        self, id: Hashable, player: int, layout: WidgetLayout, dpad: Rect, ways: int
    ) -> None:
        arms = {way: layout.placed[name].spec for way, name in layout.arms.items()}
        center = complex(*dpad.center)
        if layout.is_rocker:
            self._down[id] = Finger(player, "rocker", arms, [], center, ROCKER_GAP / 2)
        else:
            self._down[id] = Finger(player, "dpad", arms, [], center, dpad.w / 6, ways=ways)

    def take_stick(
        self, id: Hashable, player: int, stick: WidgetSpec, origin: Point, side: float, fires: str
    ) -> None:
        """Nothing happens if another finger has this stick."""
        if stick.name not in self.holding():
            travel = max(side / 2 * (1 - KNOB), _SHORTEST_TRAVEL)
            name, center = stick.name, complex(*origin)
            finger = Finger(player, "stick", {name: stick}, [name], center, travel, fires=fires)
            self._down[id] = finger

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
        self._output.push(id, finger.player, name, _stick_value(finger))
        full = abs(finger.tilt) >= (_CEASE_FIRE if finger.is_firing else 0.999)
        if finger.fires and full != finger.is_firing:
            finger.is_firing = full
            if full:
                self._output.press(id, finger.player, finger.fires)
            else:
                self._output.release(id, finger.fires, cancelled=False)
        return True

    def slide_between_buttons(
        self, id: Hashable, layout: WidgetLayout, point: Point, slides: bool
    ) -> bool:
        """Pass a finger from its round button to the one that it is now on. True if it passed.

        It can if the document `slides`, or if the button that it landed on `stays`.
        """
        finger = self._down.get(id)
        if not (finger and finger.kind == "button" and finger.held):
            return False
        first = finger.reachable[finger.held[0]]
        buttons = [
            placed
            for placed in (layout.placed.values() if slides or first.action.touch.stays else ())
            if placed.widget.kind == "button"
            and placed.spec is not MORE
            and not self._is_next_tap(placed.spec)
        ]
        # In the gap between two buttons it keeps what it has, so nothing flickers.
        under = next((each for each in buttons if each.widget.rect.contains(point)), None)
        old = next((each.widget.rect for each in buttons if each.spec.name == first.name), None)
        if under is None or old is None:
            return False
        keeps_first = first.action.touch.stays or grown(old, old.w * _ROLL).contains(point)
        both = (first, under.spec) if keeps_first else (under.spec,)
        finger.reachable = {spec.name: spec for spec in both}
        return self._hold_only(id, list(finger.reachable.values()))

    def slide_among(
        self, id: Hashable, layout: WidgetLayout, point: Point, names: Collection[str]
    ) -> bool:
        """Pass a finger from one of these buttons to another, as on a d-pad. True if it passed."""
        finger = self._down.get(id)
        if not (finger and any(name in names for name in finger.held)):
            return False
        for name, (spec, widget) in layout.placed.items():
            if name in names and name not in finger.held and widget.rect.contains(point):
                # The old key goes up first, since many games stop a paddle at either's release.
                self._hold_only(id, [])
                finger.reachable = {name: spec}
                return self._hold_only(id, [spec])
        return False

    def lift(self, id: Hashable, cancelled: bool) -> None:
        if finger := self._down.pop(id, None):
            for name in [finger.fires] * finger.is_firing + finger.held:
                self._output.release(id, name, cancelled)
            if finger.arms_next_tap and not cancelled:
                self.armed, self._armed_at = finger.held[0], self._output.now

    def height_changed(self, by: float) -> None:
        """A browser's bar at the top moves the whole page, so a still thumb seems to jump as far.

        A bar at the bottom moves nothing. Only each finger's next position tells which it was.
        """
        for finger in self._down.values():
            finger.possible_jump += by * 1j

    def keep_only(self, player: int, names: frozenset[str]) -> None:
        """Cancel all other holds. Their fingers hold nothing more, whatever comes under them."""
        self.armed = self.armed if self.armed in names else None
        for id, finger in tuple(self._down.items()):
            kept = names if finger.player == player else frozenset()
            finger.reachable = {
                k: spec for k, spec in finger.reachable.items() if spec.name in kept
            }
            if not finger.reachable:
                self.lift(id, cancelled=True)
                continue
            for name in [name for name in finger.held if name not in kept]:
                finger.held.remove(name)
                self._output.release(id, name, cancelled=True)

    def _hold_only(self, id: Hashable, widgets: list[WidgetSpec]) -> bool:
        """Make a finger hold just these buttons or arms. True if that is a change."""
        finger, names = self._down[id], [widget.name for widget in widgets]
        left = [name for name in finger.held if name not in names]
        reached = [widget for widget in widgets if widget.name not in finger.held]
        finger.held = names
        # The new one goes down first, so a stick that is shown as arms is never let go between.
        for widget in reached:
            if widget is not MORE and not self._is_next_tap(widget):
                self._output.press(id, finger.player, widget.name)
            self._on_press(finger.player, widget.action)
        for name in left:
            self._output.release(id, name, cancelled=False)
        return bool(left or reached)

    def _buttons(self) -> list[Finger]:
        return [finger for finger in self._down.values() if finger.kind == "button"]

    def _is_next_tap(self, widget: WidgetSpec) -> bool:
        return widget.action.touch.next_tap and self._has_game_area


def _stick_value(finger: Finger) -> Point:
    strength = min(abs(finger.offset) / finger.radius, 1)
    if strength <= _DEADZONE:
        return 0.0, 0.0
    value = finger.offset / abs(finger.offset) * ((strength - _DEADZONE) / (1 - _DEADZONE))
    return value.real, value.imag


def _arms_under(finger: Finger) -> list[WidgetSpec]:
    """The arm that lies in the finger's direction, or two on a diagonal."""
    offset = finger.offset
    if finger.kind == "rocker":
        offset = offset.real if finger.reachable.keys() & {"left", "right"} else offset.imag * 1j
    inner = finger.radius * (_KEEP_ARM if finger.way else 1)
    nearer, further = sorted((abs(offset.real), abs(offset.imag)))
    # All of an arm's own square is that arm's alone, even its corners by the centre.
    on_diagonal = finger.way.real and finger.way.imag
    ways = finger.ways if nearer > (inner if on_diagonal else finger.radius) else 4
    finger.way = way_of(offset, ways, finger.way) if further >= inner else 0j

    def toward(vector: complex, least: float) -> list[WidgetSpec]:
        along = (
            (arm, (vector / complex(*WAYS[way])).real) for way, arm in finger.reachable.items()
        )
        return [arm for arm, distance in along if distance >= least]

    # Where an arm is missing, the corners beside its place belong to its neighbours.
    return toward(finger.way, 1) or toward(offset, finger.radius)
