"""One touch screen: where the game area is, what shows, and whose each finger is."""

from collections.abc import Callable, Hashable, Mapping

from thumbstick.binding.model import Chord
from thumbstick.document import built_in
from thumbstick.document.model import Action, Document
from thumbstick.document.sends import is_aim, keys_of
from thumbstick.drawing.text import Lettering
from thumbstick.geometry import Point, Rect, Screen, Space, fit
from thumbstick.input.names import Input
from thumbstick.players import Phone, Seat, Seats
from thumbstick.routing.layer import View
from thumbstick.settings.fields import touch_layout, ways_of
from thumbstick.shapes import Shape
from thumbstick.touch.arranger import WidgetArranger
from thumbstick.touch.fingers import Fingers
from thumbstick.touch.layout.plan import KEY_PREFIX, Plan, PlanRules, in_players_order, plan
from thumbstick.touch.layout.rects import overlapped
from thumbstick.touch.layout.required import (
    declared_plans,
    declared_view,
)
from thumbstick.touch.layout.widgets import MORE, Widget
from thumbstick.touch.output import CLICK, GameKeys, WidgetOutput, WidgetRouting
from thumbstick.touch.screen_layout import ScreenLayout, ScreenLayouts
from thumbstick.touch.shown import ShownWidgets

_NOWHERE = Rect(0, 0, 0, 0)
_LEFT = (Chord(Input("mouse", "left")),)


class TouchScreen:
    """Lays out the widgets, gives each finger to one of them or to the game area, and draws them.

    Nothing is laid out until it is asked for, so a game that sees no finger pays nothing.

    It is the window's own screen, unless it is that of a `phone` which is used as a gamepad and
    shows no game. `keys` is for a wrapped game.
    """

    def __init__(
        self,
        document: Document,
        seats: Seats,
        routing: WidgetRouting,
        lettering: Lettering,
        *,
        y_up: bool,
        menu: bool,
        pressed: Callable[[int, Action], None],
        keys: GameKeys | None = None,
        phone: Phone | None = None,
    ) -> None:
        self._away = False
        self.game_area_is_fixed = False
        self.phone = phone
        self._document = document
        self._seats = seats
        self._routing = routing
        self._rules = PlanRules.of(document, y_up=y_up, menu=menu, remote=phone is not None)
        output = WidgetOutput(routing, keys, phone)
        self._fingers = Fingers(output, pressed, has_game_area=not phone)
        self._screen: Screen | None = None
        self._whole_viewport, self._whole_space = _NOWHERE, Space()
        self._layouts = ScreenLayouts(document, self._rules, lettering, len(seats.all))
        self._last: tuple[View, ShownWidgets] | None = None
        self._widgets: Mapping[str, Widget] = {}
        self._with_covered: tuple[ShownWidgets, Mapping[str, Widget]] | None = None
        self._shapes: tuple[Shape, ...] = ()
        self._drawn: ShownWidgets | None = None  # None when the shapes have to be made again
        self._menu_widgets_hidden = False
        self._brought_up_in: int | None = None  # the tick in which a finger brought the widgets up

    @property
    def visible(self) -> bool:
        in_use = bool(self.phone.players) if self.phone else self._seats.window_in_hand
        return in_use and not self._away

    @property
    def seat(self) -> Seat:
        """The player who has this screen, or who stands in until someone does."""
        phone, seats = self.phone, self._seats
        return seats.all[phone.players[0]] if phone and phone.players else seats.at_keyboard

    @property
    def next_tap(self) -> str | None:
        """The action that a finger on the game would now be, in place of a click."""
        return self._fingers.next_tap

    def take_next_tap(self) -> str | None:
        """The same, for a finger that has landed there."""
        self._drawn = None
        return self._fingers.take_next_tap()

    @property
    def lies_over(self) -> bool:
        """Whether the widgets lie over the game area, and not beside it."""
        chosen = self.seat.settings.touch_layout
        over = self.game_area_is_fixed or touch_layout(self._document, chosen) == "over"
        return over and not self.phone

    @property
    def viewport(self) -> Rect:
        """The game area, in window points."""
        return self.layout().game_area if self.visible and self._screen else self._whole_viewport

    @property
    def space(self) -> Space:
        return self.layout().space if self.visible and self._screen else self._whole_space

    @property
    def safe(self) -> Rect:
        """The window without its notch and rounded corners."""
        return self._screen.safe if self._screen else _NOWHERE

    @property
    def free(self) -> Rect:
        """The part of the safe area that the menu can have, clear of any widgets that show."""
        if self._screen is None:
            return _NOWHERE
        return self._shown().free if self.visible else self._screen.safe

    @property
    def widgets(self) -> Mapping[str, Widget]:
        """The same object for as long as the widgets are equal."""
        widgets = self._shown().widgets
        if widgets is not self._widgets and widgets != self._widgets:
            self._widgets = widgets
        return self._widgets

    @property
    def hinted_widgets(self) -> Mapping[str, Widget]:
        """`widgets`, and also those that a layer or the menu hides, which a game may tell of."""
        shown = self._shown()
        if not self._with_covered or self._with_covered[0] is not shown:
            view = self._routing.view(self.seat.index)
            under_menu = self._first_page(view[1:]) if shown.is_menu else {}
            play = self._first_page(tuple(each for each in view if each[0].name == "play"))
            self._with_covered = shown, {**play, **under_menu, **shown.widgets}
        return self._with_covered[1]

    @property
    def covered(self) -> tuple[Rect, ...]:
        """Where widgets show. The d-pad counts whole, since its corners are its diagonals."""
        if not self.visible:
            return ()
        shown = self._shown()
        rects = (widget.rect for widget in shown.widgets.values() if widget.kind != "arm")
        return *rects, *filter(None, [shown.layout.dpad])

    def has_widget_in(self, rect: Rect) -> bool:
        return overlapped(rect, self.covered) is not None

    def resize(self, screen: Screen) -> None:
        if self._screen:
            self._fingers.height_changed(screen.window[1] - self._screen.window[1])
        self._screen = screen
        self._whole_viewport = fit(screen.game, screen.whole)
        self._whole_space = Space.of(self._whole_viewport, screen.game, self._rules.y_up)
        self.restyle()

    def restyle(self) -> None:
        """A setting, the theme or the words have changed."""
        self._layouts.forget()

    def keep_away(self, away: bool) -> bool:
        """Hide the widgets and leave every finger alone, or stop that. True if this is a change."""
        was_away, self._away = self._away, away
        return away != was_away

    def fix_game_area(self, fixed: bool) -> bool:
        """Keep the widgets over the game whatever the settings say. True if this is a change."""
        was_fixed, self.game_area_is_fixed = self.game_area_is_fixed, fixed
        return fixed != was_fixed

    def layout(self) -> ScreenLayout:
        """The screen as it is laid out for the player who has it."""
        return self._layouts.get(self.seat, self._screen, self.lies_over)

    def buttons(self) -> tuple[str, ...]:
        """The document's round buttons, from the corner outward, in the player's order."""
        plans = declared_plans(self._document, self.layout().rules._replace(keys=())).values()
        buttons = {button.name: button for each in plans for button in each.buttons}
        order = self.seat.settings.touch_order
        return tuple(button.name for button in in_players_order(buttons.values(), order))

    def play_widgets(self) -> Mapping[str, Widget]:
        """The first page of the play layer by itself, whatever is open."""
        return self._first_page(declared_view(self._document, "play", self._rules))

    def arranger(self) -> WidgetArranger:
        """Begin to let the player drag the game's widgets."""
        return WidgetArranger(
            self.seat.settings,
            self.layout,
            lambda layout: declared_plans(self._document, layout.rules).values(),
        )

    def hide_menu_widgets(self, hidden: bool) -> None:
        """The menu's own d-pad, OK and Back would be in the way of the arranger."""
        if hidden != self._menu_widgets_hidden and not self.phone:
            self._menu_widgets_hidden, self._last = hidden, None

    def shapes(self) -> tuple[Shape, ...]:
        """The same tuple for as long as the widgets look the same."""
        if not self.visible or self._screen is None:
            return ()
        shown = self._shown()
        if shown is not self._drawn:
            toggled = self._routing.toggled_on(self.seat.index)
            shapes = shown.drawing.shapes(self._fingers.holding(), {*toggled, self._fingers.armed})
            if shapes != self._shapes:
                self._shapes = shapes
            self._drawn = shown
        return self._shapes

    def takes(self, point: Point) -> bool:
        """Whether a finger here would work a widget, be a `next_tap`, or bring the widgets up."""
        if not self._takes_fingers:
            return False
        shown = self._shown()
        if not self.visible:
            return bool(shown.widgets)
        return shown.name_at(point) is not None or self.next_tap is not None

    def widget_names(self) -> Callable[[Point], str | None]:
        """Tells what lies at any point now, and goes on saying so after the widgets change."""
        return self._shown().name_at if self._takes_fingers else lambda _: None

    def on_dpad(self, point: Point) -> bool:
        return self.visible and self._screen is not None and self._shown().on_dpad(point)

    def may_drag_from(self, point: Point) -> bool:
        """The thumb that turns the camera rests in the margin, and has to fire as it turns."""
        if self.phone or not (self.visible and self._screen) or self._shown().is_menu:
            return False
        if (placed := self._shown().widget_at(point)) is None:
            return True
        passes_on = self._document.touch.slide or placed.spec.action.touch.stays
        return placed.widget.kind == "button" and not passes_on

    def land(self, finger: Hashable, point: Point) -> bool:
        """A finger comes down. False leaves it to the game area."""
        if not (self._takes_fingers and self._shown().widgets):
            return False
        # Nobody aimed at widgets that they could not see, so no finger of that tick presses one.
        if not self.visible:
            self._brought_up_in = self._routing.ticks
        if self._brought_up_in == self._routing.ticks:
            return True
        shown, fingers, seat = self._shown(), self._fingers, self.seat
        if (placed := shown.widget_at(point)) is None:
            # A thumb that misses a button in the margin must not click. But the menu fills the
            # window's margins too, so there it may.
            return bool(self.phone) or not (shown.is_menu or shown.screen.game_area.contains(point))
        spec, rect, dpad = placed.spec, placed.widget.rect, shown.layout.dpad
        if placed.widget.kind == "arm" and dpad:
            ways = ways_of(spec.action, seat.settings.ways) or 8
            fingers.take_dpad(finger, seat.index, shown.layout, dpad, ways)
        elif placed.widget.kind == "stick":
            origin = rect.center if rect.contains(point) else point
            fingers.take_stick(finger, seat.index, spec, origin, rect.w, self._fired_by(spec.name))
        else:
            fingers.take_button(finger, seat.index, spec)
            if spec is MORE:
                self._show(shown.plan, shown.layout.page + 1)
        fingers.move(finger, point)
        self._drawn = None
        return True

    def slide(self, finger: Hashable, point: Point) -> None:
        """A finger that `land` took has moved."""
        if self._fingers.move(finger, point) or self._pass_to_another_button(finger, point):
            self._drawn = None

    def _pass_to_another_button(self, finger: Hashable, point: Point) -> bool:
        fingers, shown = self._fingers, self._shown()
        guests = [KEY_PREFIX + key for key in shown.screen.rules.guests]
        if fingers.slide_among(finger, shown.layout, point, guests):
            return True
        slides = self._document.touch.slide
        return fingers.slide_between_buttons(finger, shown.layout, point, slides)

    def lift(self, finger: Hashable, cancelled: bool) -> None:
        self._fingers.lift(finger, cancelled)
        self._drawn = None

    def settle(self) -> None:
        """Owners have changed. Cancel the holds whose widgets have gone."""
        self._drawn = None
        if self._fingers:
            names = self._shown().layout.on_any_page if self._takes_fingers else frozenset()
            self._fingers.keep_only(self.seat.index, names)

    @property
    def _takes_fingers(self) -> bool:
        """The window's widgets come up under a finger, but a phone's must have a seat first."""
        return self._screen is not None and (self.visible if self.phone else not self._away)

    def _fired_by(self, stick: str) -> str:
        """What a full push holds. Both thumbs are on sticks, so aiming has to fire as well."""
        sends = self._document.sent_by(self.seat.index, len(self._seats.all))
        if not (self._document.wrapped and stick in sends and is_aim(sends[stick])):
            return ""
        read = (
            action.name for _, actions in self._routing.view(self.seat.index) for action in actions
        )
        return next(
            (name for name in read if name in sends and keys_of(sends[name]) == _LEFT), CLICK
        )

    def _first_page(self, view: View) -> Mapping[str, Widget]:
        layout = self.layout()
        return ShownWidgets(layout, plan(view, layout.rules), 0).widgets

    def _shown(self) -> ShownWidgets:
        """The widgets of the open layers."""
        layout, view = self.layout(), self._routing.view(self.seat.index)
        last_view, last = self._last or (None, None)
        if last and last.screen is layout and last_view is view:
            return last
        same_plan = last and last_view is view and last.screen.rules == layout.rules
        new = last.plan if last and same_plan else plan(view, layout.rules)
        # A layer that only adds round buttons leaves their page open.
        same_buttons = last and last.plan.buttons[:1] == new.buttons[:1]
        return self._show(new, last.layout.page if last and same_buttons else 0)

    def _show(self, plan: Plan, page: int) -> ShownWidgets:
        view = self._routing.view(self.seat.index)
        is_menu = view[0][0] is built_in.MENU
        if is_menu and self._menu_widgets_hidden:
            plan = Plan()
        shown = ShownWidgets(self.layout(), plan, page, is_menu=is_menu)
        self._last = view, shown
        return shown
