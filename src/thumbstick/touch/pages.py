"""The results of planning and laying out, kept for as long as they hold."""

from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType

from thumbstick.document import built_in
from thumbstick.drawing.text import Lettering
from thumbstick.geometry import Point, Screen, Space
from thumbstick.routing.stack import View
from thumbstick.settings import Settings
from thumbstick.touch.drawing import WidgetDrawing
from thumbstick.touch.layout.menu import menu_slots, uncovered
from thumbstick.touch.layout.plan import PlanRules, plan
from thumbstick.touch.layout.slots import Slots
from thumbstick.touch.layout.widgets import (
    PlacedWidget,
    Widget,
    WidgetLayout,
    mirrored,
    place_widgets,
)


class ScreenLayout:
    """All that follows from a window, one player's settings and the words."""

    def __init__(
        self,
        room: Slots,
        rules: PlanRules,
        lettering: Lettering,
        screen: Screen,
        settings: Settings,
    ) -> None:
        self.rules = rules._replace(order=settings.touch_order)
        self.safe = screen.safe
        self.lettering = lettering
        self.room = room
        self.mirror = self.safe.center[0] if settings.touch_mirror else None
        self.viewport = mirrored(self.room.viewport, self.mirror)
        self.space = Space.of(self.viewport, screen.game, rules.y_up)


class WidgetPage:
    """One page of the widgets for one stack of layers."""

    def __init__(
        self, stage: ScreenLayout, view: View, before: "WidgetPage | None", turn: int
    ) -> None:
        self.stage, self.view = stage, view
        self.is_menu = view[0][0] is built_in.MENU
        self.plan = made = plan(view, stage.rules)
        # A layer that only adds to the buttons leaves their page open.
        same = before and before.plan.buttons[:1] == made.buttons[:1]
        self.layout: WidgetLayout = place_widgets(
            made,
            menu_slots(stage.room, stage.safe) if self.is_menu else stage.room,
            page=before.layout.page + turn if before and same else 0,
            mirror=stage.mirror,
            translate=stage.lettering.translate,
        )
        widgets = {name: placed.widget for name, placed in self.layout.placed.items()}
        unchanged = before and before.widgets == widgets
        self.widgets: Mapping[str, Widget] = (
            before.widgets if before and unchanged else MappingProxyType(widgets)
        )
        rects = (widget.rect for widget in widgets.values())
        self.free = uncovered(stage.safe, stage.viewport, stage.room.beside, rects)

    @cached_property
    def painter(self) -> WidgetDrawing:
        stage = self.stage
        return WidgetDrawing(
            self.layout, stage.room.sizes, stage.safe, stage.viewport, stage.lettering
        )

    def at(self, point: Point) -> PlacedWidget | None:
        placed = self.layout.placed.values()
        return next((each for each in placed if each.widget.rect.contains(point)), None)

    def on_dpad(self, point: Point) -> bool:
        return self.layout.dpad is not None and self.layout.dpad.contains(point)

    def stick_of_margin(self, point: Point) -> PlacedWidget | None:
        if self.stage.viewport.contains(point):
            return None
        middle = (self.stage.viewport if self.stage.room.beside else self.stage.safe).center[0]
        return self.layout.placed.get(self.layout.sticks[point[0] >= middle] or "")
