"""One opening of the menu: it turns frames into choices, and keeps its picture."""

from collections.abc import Callable
from functools import partial

from thumbstick.core import Core
from thumbstick.document.built_in import BACK, NAVIGATE, OK
from thumbstick.frame import Frame
from thumbstick.geometry import Point, Rect
from thumbstick.input.names import WAYS
from thumbstick.menu.navigation import MenuContext, PendingCapture
from thumbstick.menu.pages.capture import seconds_left
from thumbstick.menu.pages.first import first_page
from thumbstick.menu.rows import Slider
from thumbstick.menu.view.appearance import Appearance, appearance_of
from thumbstick.menu.view.layout import GAP, TARGET, Layout
from thumbstick.menu.view.panel import draw
from thumbstick.pointer import Click, Drag, LongPress, Pointer
from thumbstick.shapes import Shape

_UNSIZED = Rect(0, 0, 640, 480)  # until a backend tells the window's size
_DIRECTION_OF = {way: direction for direction, way in WAYS.items()}
_LONG_LIST = 3  # screens, past which left and right go a screen at a time


class OpenMenu:
    def __init__(self, core: Core, player: int, close: Callable[[str | None], None]) -> None:
        self._core = core
        self._menu = MenuContext(core, player, close)
        self._menu.open(partial(first_page, self._menu))
        self._facts: object = None
        self._arranged: tuple[object, Layout] | None = None
        self._drawn: tuple[Appearance, tuple[Shape, ...]] | None = None
        self._dragging: Callable[[Drag], None] | None = None
        self._over_back = False

    def tick(self, frames: tuple[Frame, ...]) -> None:
        menu = self._menu
        if menu.listening:
            self._listen(menu.listening, frames[self._core.seats.at_keyboard.index].pointer)
            return
        for seat, frame in zip(self._core.seats.all, frames, strict=True):
            way, pointer = frame.step(NAVIGATE), frame.pointer
            if any(way) or frame.pressed_actions or pointer.gestures:
                menu.steering = seat
            if any(way) and self._working:
                self._step(*way, fresh=frame.pressed(f"{NAVIGATE}.{_DIRECTION_OF[way]}"))
            for action in frame.pressed_actions:
                if action == OK and self._working:
                    self._choose()
                elif action == BACK and self._working:
                    menu.back()
            if pointer.position and self._working:
                self._point(pointer, pointer.position)

    def shapes(self) -> tuple[Shape, ...]:
        appearance = appearance_of(self._menu, self._layout(), self._over_back)
        if not self._drawn or self._drawn[0] != appearance:
            self._drawn = appearance, draw(appearance, self._core.lettering, self._menu.hint)
        return self._drawn[1]

    @property
    def _working(self) -> bool:
        """Whether the rest of this tick's input is still for the rows."""
        return not (self._menu.closed or self._menu.listening)

    def _layout(self) -> Layout:
        """Bring the page and its layout up to date."""
        core, menu = self._core, self._menu
        place, touch = menu.place, core.touch
        countdown = menu.listening and seconds_left(menu.listening.listener)
        facts = core.revision, menu.player, countdown
        if facts != self._facts:
            self._facts = facts
            place.rebuild()
        room = touch.free if core.screen else _UNSIZED
        # A finger needs no hints, since its widgets bear their names.
        hints = not menu.listening and menu.steering.in_hand != "touch"
        has_back = touch.visible and BACK in touch.widgets
        back = len(menu.places) > 1 and not menu.listening and not has_back
        basis = id(place.page), room, hints, back
        if not self._arranged or self._arranged[0] != basis:
            layout = Layout(place.page, room, core.lettering, hints=hints, back=back)
            self._arranged = basis, layout
            place.scroll = layout.clamp(place.scroll)
            if not layout.whole(place.index, place.scroll):
                place.scroll = layout.reveal(place.index, place.scroll)
        return self._arranged[1]

    def _listen(self, listening: PendingCapture, pointer: Pointer) -> None:
        menu = self._menu
        listener, device, hear = listening
        if listener.done:
            spot = pointer.position and self._layout().spot(pointer.position, menu.place.scroll)
            # Cancel is the prompt's only button, and a click on it is no binding.
            clicked_cancel = spot and (device, listener.result) == ("mouse", "left")
            menu.listening = None
            hear(None if clicked_cancel else listener.result)

    def _step(self, across: int, down: int, *, fresh: bool) -> None:
        layout, place = self._layout(), self._menu.place
        if down:
            # A held direction stops at the end, and only a new press goes round.
            place.step_down(down, wrap=fresh)
        elif place.row.nudge:
            place.row.nudge(across)
        elif place.row.buttons:
            place.step_across(across)
        elif layout.length > _LONG_LIST * layout.list.h:
            place.select(place.index + across * max(len(layout.in_view(place.scroll)) - 1, 1))
        place.scroll = layout.reveal(place.index, place.scroll)

    def _choose(self) -> None:
        layout, place = self._layout(), self._menu.place
        scroll = place.scroll
        if not layout.legible(place.index, scroll):
            place.scroll = layout.reveal(place.index, scroll)
        # A row that was out of sight only comes into view, so nobody chooses blindly.
        if place.scroll == scroll and (press := place.row.presses[place.column]):
            self._dragging = None
            press()

    def _point(self, pointer: Pointer, position: Point) -> None:
        if pointer.wheel[1]:
            self._scroll(-pointer.wheel[1] * (TARGET + GAP) * self._layout().unit)
        if pointer.hovering and any((*pointer.delta, *pointer.wheel)) and not self._dragging:
            self._select_at(position)
        self._over_back = pointer.hovering and self._layout().back.contains(position)
        for gesture in pointer.gestures:
            if not self._working:
                break
            if isinstance(gesture, Drag):
                self._drag(gesture)
            elif isinstance(gesture, Click) and gesture.button == "left":
                self._click(gesture.position, again=gesture.count > 1)
            elif isinstance(gesture, LongPress):
                self._click(gesture.position, again=False)  # a slow tap is a tap all the same

    def _scroll(self, distance: float) -> None:
        place = self._menu.place
        place.scroll = self._layout().clamp(place.scroll + distance)

    def _select_at(self, point: Point) -> bool:
        place = self._menu.place
        spot = self._layout().spot(point, place.scroll)
        if spot:
            place.select(*spot)
        return spot == (place.index, place.column)

    def _click(self, point: Point, *, again: bool) -> None:
        if self._layout().back.contains(point):
            self._menu.back()
        elif slide := self._slider_at(point):
            slide(point)
        # One double click must not both ask for a reset and confirm it.
        elif self._select_at(point) and not (again and self._menu.place.row.kind == "danger"):
            self._choose()

    def _slider_at(self, point: Point) -> Callable[[Point], None] | None:
        layout, place = self._layout(), self._menu.place
        slider = place.row.value if self._select_at(point) else None
        if not isinstance(slider, Slider):
            return None
        # It keeps this track to the end, since the size of the widgets moves the whole menu.
        x, y, w, _ = track = layout.track(place.index, place.scroll)
        on_track = point[1] >= y and point[0] <= x + w + 20 * layout.unit
        if not (on_track and layout.list.contains(track.center)):
            return None
        return lambda at: slider.set((at[0] - x) / max(w, 1))

    def _drag(self, drag: Drag) -> None:
        if drag.phase == "start":
            self._dragging = self._grab(drag)
        if self._dragging and drag.phase != "cancel":
            self._dragging(drag)
        if drag.phase in ("end", "cancel"):
            self._dragging = None

    def _grab(self, drag: Drag) -> Callable[[Drag], None]:
        """A drag moves the scroll bar, or a slider if it sets out sideways, or else the list."""
        layout, (dx, dy) = self._layout(), drag.delta
        start = drag.position[0] - dx, drag.position[1] - dy
        if layout.overflow and layout.gutter.contains(start):
            gearing = layout.length / layout.list.h
            return lambda drag: self._scroll(drag.delta[1] * gearing)
        if drag.button == "left" and abs(dx) > abs(dy) and (slide := self._slider_at(start)):
            return lambda drag: slide(drag.position)
        return lambda drag: self._scroll(-drag.delta[1])
