"""The player's dragging of widgets into place, on the menu's page for it."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping

from thumbstick.geometry import Point, Rect
from thumbstick.settings import Settings
from thumbstick.shapes import Shape
from thumbstick.touch.layout.dragged import centred_on, nearest_free, piece_name, pieces
from thumbstick.touch.layout.plan import Plan
from thumbstick.touch.screen_layout import ScreenLayout
from thumbstick.touch.shown import ShownWidgets

_MOST_UNDONE = 100


class WidgetArranger:
    """Shows the game's widgets, follows a drag of one, and saves its place in the settings.

    Not all of a game's widgets are on the screen together, so it shows them a set at a time: one
    for each layer or page of buttons that has widgets of its own. `layout` gives the screen as it
    now is, and `plans` gives the plans of the document's layers for it.
    """

    def __init__(
        self,
        settings: Settings,
        layout: Callable[[], ScreenLayout],
        plans: Callable[[ScreenLayout], Iterable[Plan]],
    ) -> None:
        self._settings = settings
        self._layout = layout
        self._plans = plans
        self._sets: list[ShownWidgets] = []
        self._turns = 0
        self._held: str | None = None  # the piece that is being dragged
        self._grip: Point = (0, 0)  # from the finger to that piece's centre
        self._center: Point | None = None  # where that piece would be dropped
        self._history: deque[Mapping[str, Mapping[str, Point]]] = deque(maxlen=_MOST_UNDONE)
        self._drawn: tuple[object, tuple[Shape, ...]] = None, ()

    @property
    def set_count(self) -> int:
        return len(self._current_sets())

    @property
    def set_index(self) -> int:
        return self._turns % self.set_count

    def next_set(self) -> None:
        self.cancel()
        self._turns = self.set_index + 1

    def piece_at(self, point: Point) -> str | None:
        found = pieces(self._shown.layout).items()
        return next((name for name, rect in found if rect.contains(point)), None)

    def grab(self, point: Point) -> bool:
        """Begin to drag the widget at this point. False if there is none."""
        self.cancel()
        if name := self.piece_at(point):
            x, y = pieces(self._shown.layout)[name].center
            self._held, self._grip = name, (x - point[0], y - point[1])
        return self._held is not None

    def drag(self, point: Point) -> None:
        """The widget follows, but goes round other widgets and stays in the safe area."""
        others = pieces(self._shown.layout)
        own: Rect | None = others.pop(self._held or "", None)
        if own:
            wanted = centred_on(own, (point[0] + self._grip[0], point[1] + self._grip[1]))
            if free := nearest_free(wanted, others.values(), self._shown.screen.safe):
                self._center = free.center

    def drop(self) -> None:
        screen = self._shown.screen
        if self._held and self._center:
            saved = self._settings.touch_places.get(screen.way_up, {})
            self._save({**saved, self._held: screen.to_saved(self._center)})
        self.cancel()

    def cancel(self) -> None:
        """End any drag, and leave the widget where it was."""
        self._held = self._center = None

    def put_all_back(self) -> None:
        """Forget the places for this way up. This can be undone too."""
        self._save({})

    def undo(self) -> None:
        if self._history:
            self._settings.touch_places = self._history.pop()

    def shapes(self) -> tuple[Shape, ...]:
        """The same tuple for as long as the widgets look the same."""
        shown = self._shown
        basis = shown, self._held, self._center
        if basis != self._drawn[0]:
            if self._held and self._center:
                moved = {self._held: self._center}
                shown = ShownWidgets(shown.screen, shown.plan, shown.layout.page, dragging=moved)
            placed = shown.layout.placed
            lit = [name for name in placed if piece_name(placed[name]) == self._held]
            self._drawn = basis, shown.drawing.shapes({}, lit)
        return self._drawn[1]

    @property
    def _shown(self) -> ShownWidgets:
        return self._current_sets()[self.set_index]

    def _current_sets(self) -> list[ShownWidgets]:
        screen = self._layout()
        if not self._sets or self._sets[0].screen is not screen:
            self._sets, seen = [], set[str]()
            for plan in self._plans(screen):
                first = ShownWidgets(screen, plan, 0)
                for page in range(first.layout.pages):
                    shown = ShownWidgets(screen, plan, page) if page else first
                    if not (self._sets and seen.issuperset(pieces(shown.layout))):
                        self._sets.append(shown)
                        seen.update(pieces(shown.layout))
        return self._sets

    def _save(self, places: Mapping[str, Point]) -> None:
        before = self._settings.touch_places
        self._settings.touch_places = {**before, self._layout().way_up: places}
        if self._settings.touch_places != before:
            self._history.append(before)
