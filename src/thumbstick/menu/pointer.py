"""Working the menu with the mouse or a finger."""

from collections.abc import Callable
from functools import partial

from thumbstick.frame import Click, Drag, Pointer
from thumbstick.geometry import Point
from thumbstick.menu.context import MenuContext
from thumbstick.menu.rows import Slider
from thumbstick.menu.view.layout import GAP, TARGET
from thumbstick.menu.view.menu_view import MenuView
from thumbstick.touch import WidgetArranger

FollowDrag = Callable[[Drag], None]


class MenuPointer:
    """Turns hovering, clicks, drags and the wheel into selecting, choosing, sliding and scrolling.

    `choose` does what the selected row or button is for.
    """

    def __init__(self, menu: MenuContext, view: MenuView, choose: Callable[[], None]) -> None:
        self.over_back = False  # whether the mouse is on the Back button
        self._menu = menu
        self._view = view
        self._choose = choose
        # What the running drag does, and the page on which it began.
        self._drag: tuple[FollowDrag, object] | None = None

    @property
    def dragging(self) -> bool:
        return self._drag is not None and self._drag[1] is self._menu.pages.top

    def update(self, pointer: Pointer, position: Point) -> None:
        if pointer.wheel[1]:
            self._scroll(-pointer.wheel[1] * (TARGET + GAP) * self._view.layout.unit)
        # A mouse that rests on a row must not take the selection back from the keys.
        if pointer.hovering and any((*pointer.delta, *pointer.wheel)) and not self.dragging:
            self._select_at(position)
        self.over_back = pointer.hovering and self._view.layout.on_back(position)
        for gesture in pointer.gestures:
            if not self._menu.takes_choices:
                break
            if isinstance(gesture, Drag):
                self._follow(gesture)
            elif isinstance(gesture, Click) and gesture.button == "left":
                self._click(gesture.position)

    def _scroll(self, distance: float) -> None:
        self._menu.pages.top.scroll_by(distance, self._view.layout)

    def _select_at(self, point: Point) -> bool:
        """True if something that can be selected is there."""
        layout, cursor = self._view.layout, self._menu.pages.top
        cell = layout.cell_at(point, cursor.scroll)
        if cell:
            cursor.select(*cell)
        return cell == (cursor.index, cursor.column)

    def _click(self, point: Point) -> None:
        if (arranger := self._menu.pages.top.page.arranger) and arranger.piece_at(point):
            return  # It was a nudge of a widget, too short to be a drag.
        if self._view.layout.on_back(point):
            self._menu.back()
        elif slide := self._slider_at(point):
            slide(point)
        elif self._select_at(point):
            self._choose()

    def _slider_at(self, point: Point) -> Callable[[Point], None] | None:
        """If a slider's track is at the point, a function that moves its knob to any point."""
        layout, cursor = self._view.layout, self._menu.pages.top
        slider = cursor.row.value if self._select_at(point) else None
        if not isinstance(slider, Slider):
            return None
        # A drag keeps this track to its end, because the slider for the size of the touch widgets
        # moves the whole menu as it goes.
        x, y, w, _ = track = layout.track(cursor.index, cursor.scroll)
        on_track = point[1] >= y and layout.unmirror(point)[0] <= x + w + 20 * layout.unit
        if not (on_track and layout.list.contains(track.center)):
            return None
        return lambda at: slider.set((layout.unmirror(at)[0] - x) / max(w, 1))

    def _follow(self, drag: Drag) -> None:
        if drag.phase == "start":
            self._drag = self._grab(drag), self._menu.pages.top
        if drag.phase == "cancel" and (arranger := self._menu.pages.top.page.arranger):
            arranger.cancel()
        elif self._drag and self.dragging and drag.phase != "cancel":
            self._drag[0](drag)
        if drag.phase in ("end", "cancel"):
            self._drag = None

    def _grab(self, drag: Drag) -> FollowDrag:
        """A drag moves a widget, the scroll bar, a slider if it goes sideways, or the list."""
        layout, (dx, dy) = self._view.layout, drag.delta
        start = drag.position[0] - dx, drag.position[1] - dy
        if (arranger := self._menu.pages.top.page.arranger) and arranger.grab(start):
            return partial(_drag_widget, arranger)
        if layout.overflow and layout.gutter.contains(layout.unmirror(start)):
            gearing = layout.length / layout.list.h
            return lambda drag: self._scroll(drag.delta[1] * gearing)
        if drag.button == "left" and abs(dx) > abs(dy) and (slide := self._slider_at(start)):
            return lambda drag: slide(drag.position)
        return lambda drag: self._scroll(-drag.delta[1])


def _drag_widget(arranger: WidgetArranger, drag: Drag) -> None:
    arranger.drag(drag.position)
    if drag.phase == "end":
        arranger.drop()
