"""Each pointer press turns into exactly one of a click, a drag, a long press and a pinch."""

from collections.abc import Callable, Hashable
from typing import Literal

from thumbstick.frame.action_table import ActionTable
from thumbstick.frame.clock import Clock
from thumbstick.frame.pointer import Click, Drag, Gesture, LongPress, Phase, Pinch
from thumbstick.geometry import Point
from thumbstick.routing.device_inputs import ActiveInput
from thumbstick.routing.layer import OpenLayer
from thumbstick.routing.routes import CURSOR

# Takes a position or a movement in window points to a layer's own space.
Convert = Callable[[OpenLayer, complex], Point]


class Stroke:
    """A mouse button or a finger, from down to up. Positions are window points."""

    def __init__(
        self,
        active: ActiveInput,
        layer: OpenLayer,
        player: int,
        start: complex,
        aimed: Point,
        began: int,
        finger: bool,
    ) -> None:
        self.active = active
        self.player = player
        self.layer = layer
        self.button = "left" if active.press.input.device == CURSOR else active.press.input.name
        self.finger = finger
        self.began = began
        self.start = self.position = start
        self.aimed = aimed  # the start in the layer's space, as the game area lay at that time
        self.travel = self.reported = 0j  # not position less start, for a grabbed mouse
        self.state: Literal["open", "drag", "pinch", "done"] = "open"


class Gestures:
    """The strokes that are under way, and the gestures that they have made in this tick."""

    def __init__(self, table: ActionTable, clock: Clock, point: Convert, vector: Convert) -> None:
        self.strokes: dict[Hashable, Stroke] = {}
        self.made: dict[tuple[OpenLayer, int], list[Gesture]] = {}  # by layer and player
        self._stroked: set[OpenLayer] = set()  # those that had a stroke in this tick
        self._table = table
        self._clock = clock
        self._point = point
        self._vector = vector
        self._last_click: tuple[Stroke, int, int] | None = None  # with its time and count
        self._pinch: tuple[Stroke, Stroke] | None = None
        self._pinched = 0j, 0j  # where its fingers were last reported

    def lone_finger(self) -> Stroke | None:
        """The finger that one more would pinch with."""
        fingers = (
            stroke
            for stroke in self.strokes.values()
            if stroke.finger and not stroke.layer.built_in
        )
        return None if self._pinch else next(fingers, None)

    def begin(
        self,
        key: Hashable,
        active: ActiveInput,
        layer: OpenLayer,
        player: int,
        position: complex,
        *,
        finger: bool,
    ) -> None:
        aimed = self._point(layer, position)
        stroke = Stroke(active, layer, player, position, aimed, self._clock.now, finger)
        # A game cannot tell a finger from the mouse's left button, so the newer of them has it.
        # In our own menu the newer of two fingers has it too, since the older is a resting thumb.
        for other, rival in tuple(self.strokes.items()):
            if rival.button == stroke.button and (rival.finger != finger or layer.built_in):
                self.end(other, cancelled=True)
        if finger and (first := self.lone_finger()):
            self._stop_drag(first, "cancel")
            first.state = stroke.state = "pinch"
            self._pinch, self._pinched = (first, stroke), (first.position, position)
        elif finger and self._pinch:
            stroke.state = "done"
        elif stroke.button == "middle":
            self._start_drag(stroke)
        self.strokes[key] = stroke

    def move(self, stroke: Stroke, position: complex, motion: complex) -> None:
        stroke.position = position
        stroke.travel += motion
        if stroke.state == "open" and abs(stroke.travel) > self._table.tuning.drag_distance:
            self._start_drag(stroke)

    def end(self, key: Hashable, *, cancelled: bool) -> None:
        stroke = self.strokes.pop(key, None)
        if stroke is None:
            return
        if not cancelled:
            self._stroked.add(stroke.layer)
        self._stop_drag(stroke, "cancel" if cancelled else "end")
        if stroke.state == "open" and not cancelled:
            self._click(stroke)
        elif self._pinch and stroke in self._pinch:
            self._report_pinch()
            self._pinch = None

    def cancel_lost(self) -> None:
        """End the strokes whose layer no longer has them."""
        for key, stroke in tuple(self.strokes.items()):
            if stroke.active.owner.layer is not stroke.layer or not stroke.active.owner.points:
                self.end(key, cancelled=True)

    def finish(self) -> tuple[dict[tuple[OpenLayer, int], list[Gesture]], set[OpenLayer]]:
        """End the tick. Returns its gestures, and the layers that had a stroke in it.

        Movement is reported once, however many events it came in.
        """
        self._report_pinch()
        for stroke in self.strokes.values():
            rested = self._clock.now - stroke.began >= self._table.timing.long_press
            if stroke.state == "drag":
                self._report_drag(stroke, "move")
            # In other layers a finger may rest for any time, and then still click or drag.
            elif (
                stroke.state == "open" and stroke.finger and rested and stroke.layer.spec.long_press
            ):
                stroke.state = "done"
                self._make(stroke, LongPress(stroke.aimed))
            self._stroked.add(stroke.layer)
        made, stroked = self.made, self._stroked
        self.made, self._stroked = {}, set()
        return made, stroked

    def _start_drag(self, stroke: Stroke) -> None:
        stroke.state = "drag"
        self._report_drag(stroke, "start")

    def _stop_drag(self, stroke: Stroke, phase: Phase) -> None:
        if stroke.state == "drag":
            self._report_drag(stroke, "move")
            self._report_drag(stroke, phase)

    def _report_drag(self, stroke: Stroke, phase: Phase) -> None:
        # Differences of rounded totals add up exactly, where rounded differences would drift.
        x, y = self._vector(stroke.layer, stroke.travel)
        last_x, last_y = self._vector(stroke.layer, stroke.reported)
        delta = x - last_x, y - last_y
        if phase != "move" or any(delta):
            stroke.reported = stroke.travel
            position = self._point(stroke.layer, stroke.position)
            self._make(stroke, Drag(stroke.button, phase, position, delta))

    def _report_pinch(self) -> None:
        if self._pinch is None:
            return
        first, second = self._pinch
        (a, b), now = self._pinched, (first.position, second.position)
        if now != self._pinched:
            self._pinched = now
            middle = (now[0] + now[1]) / 2
            scale = max(abs(now[0] - now[1]), 1.0) / max(abs(a - b), 1.0)
            delta = self._vector(first.layer, middle - (a + b) / 2)
            self._make(first, Pinch(self._point(first.layer, middle), scale, delta))

    def _click(self, stroke: Stroke) -> None:
        count, now = 1, self._clock.now
        if self._last_click:
            last, at, last_count = self._last_click
            near = abs(stroke.start - last.start) <= self._table.tuning.drag_distance
            same = (last.layer, last.button) == (stroke.layer, stroke.button)
            if same and near and self._table.timing.is_double(now - at):
                count = last_count + 1
        self._last_click = stroke, now, count
        self._make(stroke, Click(stroke.button, stroke.aimed, count))

    def _make(self, stroke: Stroke, gesture: Gesture) -> None:
        self.made.setdefault((stroke.layer, stroke.player), []).append(gesture)
