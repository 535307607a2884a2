"""The window as a touch screen: where the game area is, what shows, and whose each finger is."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property, lru_cache

from thumbstick.document.model import Action, Document
from thumbstick.drawing.text import MIN_SIZE, Lettering
from thumbstick.geometry import Point, Rect, Screen, Space, fit
from thumbstick.players import Seats
from thumbstick.routing.keymap import LATCH
from thumbstick.routing.router import Router
from thumbstick.shapes import Shape
from thumbstick.touch.fingers import Fingers
from thumbstick.touch.layout.beside import reserve
from thumbstick.touch.layout.plan import Plan, PlanRules, preferred
from thumbstick.touch.layout.required import (
    SpaceRequired,
    declared_plans,
    declared_view,
    space_required,
)
from thumbstick.touch.layout.slots import top_width
from thumbstick.touch.layout.widgets import MORE, Widget
from thumbstick.touch.pages import ScreenLayout, WidgetPage

_NOWHERE = Rect(0, 0, 0, 0)
# Until a backend gives a size, `widgets` still has names, kinds and labels: those of this phone.
_ANY_PHONE = Screen((844, 390), (16, 9))


class TouchScreen:
    """Nothing is laid out until it is asked for, so a game that sees no finger pays nothing."""

    def __init__(
        self,
        document: Document,
        seats: Seats,
        router: Router,
        lettering: Lettering,
        *,
        y_up: bool,
        menu: bool,
        pressed: Callable[[int, Action], None],
    ) -> None:
        self.suppressed = False  # during a replay
        self._document = document
        self._seats = seats
        self._router = router
        self._lettering = lettering
        self._rules = PlanRules.of(document, y_up=y_up, menu=menu)
        self._fingers = Fingers(router, pressed)
        self._screen: Screen | None = None
        self._whole_viewport, self._whole_space = _NOWHERE, Space()
        self._reserve = lru_cache(1)(reserve)  # a slow search, which few settings affect
        self._stages: dict[int, ScreenLayout] = {}  # by player
        self._last: WidgetPage | None = None
        self._shapes: tuple[Shape, ...] = ()
        self._drawn: WidgetPage | None = None
        self._arriving = False  # a finger has brought the widgets up in this tick

    @property
    def visible(self) -> bool:
        return self._seats.at_keyboard.in_hand == "touch" and not self.suppressed

    @property
    def viewport(self) -> Rect:
        return self._stage().viewport if self.visible and self._screen else self._whole_viewport

    @property
    def space(self) -> Space:
        return self._stage().space if self.visible and self._screen else self._whole_space

    @property
    def free(self) -> Rect:
        """The part of the safe area that no showing widget covers."""
        if self._screen is None:
            return _NOWHERE
        return self._scene().free if self.visible else self._screen.safe

    @property
    def widgets(self) -> Mapping[str, Widget]:
        return self._scene().widgets

    def resize(self, screen: Screen) -> None:
        self._screen = screen
        self._whole_viewport = fit(screen.game, screen.whole)
        self._whole_space = Space.of(self._whole_viewport, screen.game, self._rules.y_up)
        self.restyle()

    def restyle(self) -> None:
        self._stages.clear()

    def buttons(self) -> tuple[str, ...]:
        """The document's round buttons, from the corner outward, in the player's order."""
        buttons = {button.name: button for each in self._plans.values() for button in each.buttons}
        order = self._seats.at_keyboard.settings.touch_order
        return tuple(button.name for button in preferred(buttons.values(), order))

    def play_widgets(self) -> Mapping[str, Widget]:
        """The first page of the play layer by itself, whatever is open."""
        view = declared_view(self._document, "play", self._rules)
        return WidgetPage(self._stage(), view, None, turn=0).widgets

    def shapes(self) -> tuple[Shape, ...]:
        if not self.visible or self._screen is None:
            return ()
        scene = self._scene()
        if scene is not self._drawn:
            holds = self._router.holds.direct[self._seats.at_keyboard.index].holds.values()
            latched = {hold.press[0].name for hold in holds if hold.press[0].device == LATCH}
            shapes = scene.painter.shapes(self._fingers.holding(), latched)
            if shapes != self._shapes:
                self._shapes = shapes
            self._drawn = scene
        return self._shapes

    def takes(self, point: Point) -> bool:
        """Whether a finger here would work a widget, or bring the widgets up."""
        if self._screen is None or self.suppressed:
            return False
        scene = self._scene()
        if not self.visible:
            return bool(scene.widgets)
        return bool(scene.at(point) or scene.on_dpad(point) or scene.stick_of_margin(point))

    def land(self, finger: Hashable, point: Point) -> bool:
        """False leaves the finger to the game area."""
        if self._screen is None or self.suppressed or not self._scene().widgets:
            return False
        # The router stays stale for the rest of a tick in which the widgets came.
        self._arriving = not self.visible or (self._arriving and self._router.stale)
        if self._arriving:
            return True
        scene, fingers, player = self._scene(), self._fingers, self._seats.at_keyboard.index
        placed, dpad = scene.at(point), scene.layout.dpad
        if dpad and dpad.contains(point):
            fingers.take_dpad(finger, player, scene.layout, dpad)
        elif placed and placed.widget.kind != "stick":
            fingers.take_button(finger, player, placed.control)
            if placed.control is MORE:
                self._last = WidgetPage(scene.stage, scene.view, scene, turn=1)
        elif stick := placed or scene.stick_of_margin(point):
            origin = stick.widget.rect.center if placed else point
            fingers.take_stick(finger, player, stick.control, origin, stick.widget.rect.w)
        else:
            # A thumb that misses a button must not click, but the menu fills the margins too.
            return not (scene.is_menu or scene.stage.viewport.contains(point))
        fingers.slide(finger, point)
        self._drawn = None
        return True

    def slide(self, finger: Hashable, point: Point) -> None:
        if self._fingers.slide(finger, point):
            self._drawn = None

    def lift(self, finger: Hashable, cancelled: bool) -> None:
        self._fingers.lift(finger, cancelled)
        self._drawn = None

    def settle(self) -> None:
        """Cancel the holds whose widgets have gone."""
        self._drawn = None
        if self._fingers.grips:
            planned = frozenset() if self.suppressed else self._scene().layout.planned
            self._fingers.keep(self._seats.at_keyboard.index, planned)

    @cached_property
    def _plans(self) -> Mapping[str, Plan]:
        return declared_plans(self._document, self._rules)

    @cached_property
    def _required(self) -> SpaceRequired:
        return space_required(self._document, self._rules, self._plans)

    def _stage(self) -> ScreenLayout:
        seat = self._seats.at_keyboard
        stage = self._stages.get(seat.index)
        if stage is None:
            screen, tops = self._screen or _ANY_PHONE, top_width(self._required, self._lettering)
            room = self._reserve(self._required, tops, screen, seat.settings.touch_scale)
            stage = ScreenLayout(room, self._rules, self._lettering, screen, seat.settings)
            self._stages[seat.index] = stage
        return stage

    def _scene(self) -> WidgetPage:
        stage, view = self._stage(), self._router.stack.view(self._seats.at_keyboard.index)
        scene = self._last
        if scene is None or scene.stage is not stage or scene.view is not view:
            scene = self._last = WidgetPage(stage, view, scene, turn=0)
        return scene


class Touch:
    """The touch controls, as `controls.touch`."""

    __slots__ = ("_screen",)

    def __init__(self, screen: TouchScreen) -> None:
        self._screen = screen

    @property
    def visible(self) -> bool:
        """Whether the widgets are on screen: touch is in hand, and no replay is playing."""
        return self._screen.visible

    @property
    def widgets(self) -> Mapping[str, Widget]:
        """Those of the open layers and the current page, visible or not."""
        return self._screen.widgets

    @property
    def min_text_size(self) -> float:
        """The game pixels that make 11 points, the smallest text that is easy to read."""
        return MIN_SIZE * self._screen.space.scale[0]
