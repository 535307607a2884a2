"""The results of laying out, which are kept for as long as they are true."""

from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType

from thumbstick.drawing.text import Lettering
from thumbstick.geometry import Point, Screen, Space
from thumbstick.settings import Settings
from thumbstick.touch.drawing import WidgetDrawing
from thumbstick.touch.layout.dragged import DPAD, with_drags
from thumbstick.touch.layout.menu import menu_slots, uncovered
from thumbstick.touch.layout.plan import Plan, PlanRules
from thumbstick.touch.layout.rects import mirrored
from thumbstick.touch.layout.slots import Slots
from thumbstick.touch.layout.widgets import PlacedWidget, Widget, place_widgets


class ScreenLayout:
    """All that follows from one window and one player's settings, whatever layers are open."""

    def __init__(
        self,
        slots: Slots,
        rules: PlanRules,
        lettering: Lettering,
        screen: Screen,
        settings: Settings,
        over: bool,
    ) -> None:
        self.slots = slots
        self.rules = rules._replace(order=settings.touch_order)
        self.lettering = lettering
        self.safe = screen.safe
        self.over = over
        self.opacity = settings.touch_opacity if over else None
        self.mirror = self.safe.center[0] if settings.touch_mirror else None
        self.game_area = mirrored(slots.game_area, self.mirror)
        self.space = Space.of(self.game_area, screen.game, rules.y_up)
        self.way_up = "sideways" if screen.window[0] > screen.window[1] else "upright"
        saved = settings.touch_places.get(self.way_up, {}) if over else {}
        self.dragged_to = {name: self._from_saved(place) for name, place in saved.items()}

    def to_saved(self, point: Point) -> Point:
        """A window point as it is saved: in shares of the safe area, before sides are swapped."""
        x, y, w, h = self.safe
        across = (point[0] - x) / w
        return round(across if self.mirror is None else 1 - across, 5), round((point[1] - y) / h, 5)

    def _from_saved(self, place: Point) -> Point:
        x, y, w, h = self.safe
        return x + (place[0] if self.mirror is None else 1 - place[0]) * w, y + place[1] * h


class ShownWidgets:
    """The widgets that one plan puts on one screen, with one page of its round buttons.

    `dragging` has the centre of a widget that the player is moving and has not yet dropped.
    """

    def __init__(
        self,
        screen: ScreenLayout,
        plan: Plan,
        page: int,
        *,
        is_menu: bool = False,
        dragging: Mapping[str, Point] | None = None,
    ) -> None:
        self.screen = screen
        self.plan = plan
        self.is_menu = is_menu
        slots = menu_slots(screen.slots, screen.safe) if is_menu else screen.slots
        self.layout = place_widgets(
            plan, slots, page=page, mirror=screen.mirror, translate=screen.lettering.translate
        )
        if (centers := {**screen.dragged_to, **(dragging or {})}) and not is_menu:
            self.layout = with_drags(self.layout, plan, centers, screen.safe)
        self.widgets: Mapping[str, Widget] = MappingProxyType(
            {name: placed.widget for name, placed in self.layout.placed.items()}
        )
        rects = (widget.rect for widget in self.widgets.values())
        self.free = uncovered(screen.safe, screen.game_area, slots.in_columns, rects)

    @cached_property
    def drawing(self) -> WidgetDrawing:
        screen = self.screen
        return WidgetDrawing(
            self.layout,
            screen.slots.sizes,
            screen.lettering,
            safe=screen.safe,
            keep_clear=None if screen.over else screen.game_area,
            opacity=screen.opacity,
        )

    def on_dpad(self, point: Point) -> bool:
        return self.layout.dpad is not None and self.layout.dpad.contains(point)

    def widget_at(self, point: Point) -> PlacedWidget | None:
        placed = self.layout.placed.values()
        return next((each for each in placed if each.widget.rect.contains(point)), None)

    def name_at(self, point: Point) -> str | None:
        """The name of what a finger here would work."""
        if self.on_dpad(point):
            return DPAD
        placed = self.widget_at(point) or self.margin_stick_at(point)
        return placed.spec.name if placed else None

    def margin_stick_at(self, point: Point) -> PlacedWidget | None:
        """The stick that a finger works from here, if this is outside the game area."""
        screen = self.screen
        if screen.game_area.contains(point):
            return None
        middle = (screen.game_area if screen.slots.in_columns else screen.safe).center[0]
        return self.layout.placed.get(self.layout.margin_sticks[point[0] >= middle] or "")
