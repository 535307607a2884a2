"""What follows from one touch screen and each player's settings, whatever layers are open."""

from collections.abc import Mapping
from functools import lru_cache

from thumbstick.document.model import Document
from thumbstick.drawing.text import Lettering
from thumbstick.geometry import Point, Rect, Screen, Space
from thumbstick.players import Seat
from thumbstick.settings import Settings
from thumbstick.touch.labels import keys_sent
from thumbstick.touch.layout.menu import menu_slots
from thumbstick.touch.layout.plan import PlanRules
from thumbstick.touch.layout.rects import mirrored
from thumbstick.touch.layout.required import (
    FOR_THE_MENU,
    SpaceRequired,
    declared_plans,
    space_required,
)
from thumbstick.touch.layout.reserve import Reservation
from thumbstick.touch.layout.sizes import top_button_width
from thumbstick.touch.layout.slots import Slots

# Until a backend gives a size, `widgets` has the names, kinds and labels of this phone.
_ANY_PHONE = Screen((844, 390), (16, 9))
_KEPT_RESERVATIONS = 8  # for both ways up and both layouts, with and without a browser's bar


class ScreenLayout:
    """One screen, laid out for one player.

    `for_menu` has the slots of the menu's widgets, and `keys` what each widget sends.
    """

    def __init__(
        self,
        slots: Slots,
        for_menu: Slots,
        keys: Mapping[str, str],
        rules: PlanRules,
        lettering: Lettering,
        screen: Screen,
        settings: Settings,
        over: bool,
    ) -> None:
        self.slots = slots
        self.for_menu = for_menu
        self.keys = keys
        self.rules = rules
        self.lettering = lettering
        self.safe = screen.safe
        self.over = over
        self.opacity = settings.touch_opacity if over else None
        self.mirror = self.safe.center[0] if settings.touch_mirror else None
        self.game_area = mirrored(slots.game_area, self.mirror)
        if rules.remote:
            self.game_area = Rect(*self.safe.center, 0, 0)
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


class ScreenLayouts:
    """Makes each player's layout when it is first asked for, and keeps the costly steps."""

    def __init__(
        self, document: Document, rules: PlanRules, lettering: Lettering, players: int
    ) -> None:
        self._document = document
        self._rules = rules
        self._lettering = lettering
        self._players = players
        self._reservation = lru_cache(_KEPT_RESERVATIONS)(Reservation)
        self._needs: dict[int, tuple[PlanRules, SpaceRequired]] = {}  # by player
        self._layouts: dict[int, ScreenLayout] = {}

    def forget(self) -> None:
        """The screen, a setting, the theme or the words have changed."""
        self._layouts.clear()

    def get(self, seat: Seat, screen: Screen | None, over: bool) -> ScreenLayout:
        """The same object until `forget`."""
        if seat.index not in self._layouts:
            self._layouts[seat.index] = self._lay_out(seat, screen or _ANY_PHONE, over)
        return self._layouts[seat.index]

    def _lay_out(self, seat: Seat, screen: Screen, over: bool) -> ScreenLayout:
        document, settings, remote = self._document, seat.settings, self._rules.remote
        # Two can play Pong on one screen. Down or Right comes last, and is nearest the corner.
        guests = () if remote else document.guest_keys(seat.index)[::-1]
        keys = tuple(dict.fromkeys((*guests, *settings.touch_keys)))
        rules = self._rules._replace(hidden=settings.touch_hidden, keys=keys, guests=guests)
        if seat.index not in self._needs or self._needs[seat.index][0] != rules:
            plans = declared_plans(document, rules)
            self._needs[seat.index] = rules, space_required(document, rules, plans)
        for_game = self._needs[seat.index][1]
        top_width = top_button_width(for_game, self._lettering)

        def slots_for(needs: SpaceRequired) -> Slots:
            reserved = self._reservation(needs, top_width, screen, over or remote, remote)
            return reserved.slots(settings.touch_scale)

        slots, sends = slots_for(for_game), document.sent_by(seat.index, self._players)
        return ScreenLayout(
            slots,
            slots_for(FOR_THE_MENU) if remote else menu_slots(slots, screen.safe),
            keys_sent(document, sends, self._lettering.translate),
            rules._replace(order=settings.touch_order),
            self._lettering,
            screen,
            settings,
            over,
        )
