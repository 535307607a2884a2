"""The widgets that are on a screen at one time, and which of them a finger lands on."""

from collections.abc import Mapping
from functools import cached_property
from math import hypot
from operator import itemgetter
from types import MappingProxyType

from thumbstick.geometry import Point, Rect
from thumbstick.touch.drawing import WidgetDrawing
from thumbstick.touch.layout.dragged import DPAD, with_drags
from thumbstick.touch.layout.menu import uncovered
from thumbstick.touch.layout.plan import Plan
from thumbstick.touch.layout.widgets import PlacedWidget, Widget, place_widgets
from thumbstick.touch.screen_layout import ScreenLayout

_REACH = {"stick": 44, "arm": 20, "button": 8}  # by how many points a thumb may miss each kind
_BLIND_REACH = {"stick": 44, "arm": 70, "button": 40}  # on a phone, while the eyes are on the game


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
        slots = screen.for_menu if is_menu else screen.slots
        self.layout = place_widgets(
            plan,
            slots,
            page=page,
            mirror=screen.mirror,
            translate=screen.lettering.translate,
            keys=screen.keys,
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
            (screen.for_menu if self.is_menu else screen.slots).sizes,
            screen.lettering,
            safe=screen.safe,
            keep_clear=None if screen.over else screen.game_area,
            opacity=screen.opacity,
        )

    def on_dpad(self, point: Point) -> bool:
        return self.name_at(point) == DPAD

    def name_at(self, point: Point) -> str | None:
        """The name of what a finger here would work."""
        placed = self.widget_at(point)
        return placed and (DPAD if placed.widget.kind == "arm" else placed.spec.name)

    def widget_at(self, point: Point) -> PlacedWidget | None:
        """What a finger here would work. Any arm stands for the whole d-pad.

        A thumb is aimed by feel, so one that lands near a widget has it. But beside the game, all
        of the game area is the game's.
        """
        screen, layout = self.screen, self.layout
        in_game = screen.game_area.contains(point)
        forgives = not self.is_menu and (screen.over or not in_game)
        reaches = _BLIND_REACH if screen.rules.remote else _REACH if forgives else {}
        near = []
        for placed in layout.placed.values():
            kind = placed.widget.kind
            rect = layout.dpad if kind == "arm" and layout.dpad else placed.widget.rect
            if rect.contains(point):
                return placed
            if (miss := _distance(point, rect)) < reaches.get(kind, 0):
                near.append((miss, placed))
        if near:
            return min(near, key=itemgetter(0))[1]
        if in_game:
            return None
        middle = (screen.game_area if screen.slots.in_columns else screen.safe).center[0]
        return layout.placed.get(layout.margin_sticks[point[0] >= middle] or "")


def _distance(point: Point, rect: Rect) -> float:
    x, y, w, h = rect
    return hypot(max(x - point[0], point[0] - x - w, 0), max(y - point[1], point[1] - y - h, 0))
