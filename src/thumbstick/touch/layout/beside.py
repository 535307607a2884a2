"""The layout "beside": the game area shrinks, and the widgets go below it or at its sides."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property, partial
from math import ceil, floor, isqrt

from thumbstick.geometry import Rect, Screen, fit
from thumbstick.touch.layout.required import SpaceRequired
from thumbstick.touch.layout.sizes import Sizes
from thumbstick.touch.layout.slots import Slots, place_slots

_GAME_SHARE = 0.45  # of the window's width
_MOST_SPREAD = 180  # points that a band of widgets may grow by, if the game has no use for them


class Beside:
    """Finds slots that leave the game area as large as it can be, and `least_width` or wider."""

    def __init__(self, screen: Screen, least_width: float) -> None:
        self._screen = screen
        self._side = cache(partial(_Side, screen, least_width))

    @classmethod
    def attempts(cls, screen: Screen) -> Iterator["Beside"]:
        """First the width that the game is promised, and then less, for a tiny window."""
        promised = min(_GAME_SHARE * screen.window[0], fit(screen.game, screen.safe).w)
        return (cls(screen, promised * share) for share in (1, 0.75, 0.5))

    def fits(self, needs: SpaceRequired, sizes: Sizes) -> bool:
        return any(side.fits for side in self._sides(needs, sizes))

    def place(self, needs: SpaceRequired, sizes: Sizes) -> Slots:
        """The widgets must fit."""
        best = None
        # The side that could leave the game wider goes first, so the other is seldom searched.
        for side in sorted(self._sides(needs, sizes), key=lambda side: -side.widest_game):
            if (best is None or side.widest_game >= best.game_area.w) and side.fits:
                slots = side.tightest()
                if best is None or _merit(slots) > _merit(best):
                    best = slots
        assert best
        return best

    def _sides(self, needs: SpaceRequired, sizes: Sizes) -> Iterator["_Side"]:
        """The one that is likelier to fit comes first."""
        sideways = self._screen.window[0] > self._screen.window[1]
        for in_columns in (sideways, not sideways):
            yield self._side(needs, sizes, in_columns)


def _merit(slots: Slots) -> tuple[float, bool]:
    return slots.game_area.w, not slots.in_columns


class _Side:
    """One way to stand by the game area: in a band below it, or in a column at each side.

    Its depth is the height of the band, or the width of the right column. The left column holds
    just a stick, so its width is known.
    """

    def __init__(
        self,
        screen: Screen,
        least_width: float,
        needs: SpaceRequired,
        sizes: Sizes,
        in_columns: bool,
    ) -> None:
        self._game, self._safe = screen.game, screen.safe
        self._needs = needs
        self._sizes = sizes
        self._in_columns = in_columns
        # An inset at the sides is margin enough, so the columns' own margins may lie in it.
        _, right, _, left = screen.insets
        self._in_inset = floor(max(min(left, right, sizes.margin - sizes.dpad_overhang(needs)), 0))
        self._left = max(sizes.left_column(needs) - self._in_inset, 0)
        self._deepest = self._depth_left_by(least_width)

    @cached_property
    def widest_game(self) -> float:
        """The game area can be no wider than this."""
        return self._game_area(self._shallowest).w

    @cached_property
    def fits(self) -> bool:
        return self._deepest >= 0 and self._fits_in(self._deepest)

    def tightest(self) -> Slots:
        """The slots that take least from the game area."""
        depth = self._shallowest
        tight = self._place(depth)
        if tight is None:
            depth += 1 + bisect_left(range(depth + 1, self._deepest), True, key=self._fits_in)
            tight = self._place(depth)
            assert tight

        # Space that the game cannot use goes to the widgets, and lifts them to where thumbs rest.
        spare = max(self._depth_left_by(tight.game_area.w) - depth, 0)
        if self._in_columns:
            extra = min(spare, round(self._sizes.button + self._sizes.gap))
            lift = round(self._safe.h * 0.06)
        else:
            extra = min(spare, _MOST_SPREAD)
            lift = extra // 4
        roomy = self._place(depth + extra, lift) if extra or lift else None
        keeps_its_tops = roomy and (not self._in_columns or roomy.tops[:1] == tight.tops[:1])
        return roomy if roomy and keeps_its_tops else tight

    @cached_property
    def _shallowest(self) -> int:
        """Deep enough for the buttons to be a bunch under one thumb, and not one long line."""
        needs, sizes, in_columns = self._needs, self._sizes, self._in_columns
        depth = sizes.top_width if in_columns and needs.tops else 0
        for group, lifted in ((needs.corner, False), (needs.lifted, True)):
            if group.busiest:
                lines = isqrt(group.busiest)
                if lifted and in_columns:
                    lines = max(lines, min(group.busiest, 2))  # Two are as wide as the stick.
                bunch = lines * (sizes.button + sizes.gap) - sizes.gap
                bunch = max(bunch, sizes.lone_button if group.lone else 0)
                stick = sizes.stick_square(needs) + sizes.margin if lifted and not in_columns else 0
                depth = max(depth, bunch + stick)
        depth = ceil(depth + 2 * sizes.margin) if depth else 0
        return min(max(depth - (self._in_inset if in_columns else 0), 0), self._deepest)

    def _depth_left_by(self, game_width: float) -> int:
        if self._in_columns:
            return floor(self._safe.w - self._left - game_width)
        return floor(self._safe.h - game_width * self._game[1] / self._game[0])

    def _game_area(self, depth: int) -> Rect:
        x, y, w, h = self._safe
        if not self._in_columns:
            return fit(self._game, Rect(x, y, w, h - depth))
        between = Rect(x + self._left, y, max(w - self._left - depth, 0), h)
        area = fit(self._game, between)
        centred = self._safe.center[0] - area.w / 2
        return Rect(max(min(centred, x + w - depth - area.w), between.x), area.y, area.w, area.h)

    def _fits_in(self, depth: int) -> bool:
        zones = self._zones(depth)
        return place_slots(self._needs, self._sizes, self._safe, zones, trial=True) is not None

    def _place(self, depth: int, lift: int = 0) -> Slots | None:
        zones = self._zones(depth, lift)
        return place_slots(self._needs, self._sizes, self._game_area(depth), zones)

    def _zones(self, depth: int, lift: int = 0) -> list[Rect]:
        """`lift` is how far above the bottom of the safe area the widgets end."""
        x, y, w, h = self._safe
        if self._in_columns:
            return [
                Rect(x + w - depth, y, depth + self._in_inset, h - lift),
                Rect(x - self._in_inset, y, self._left + self._in_inset, h - lift),
            ]
        return [Rect(x, y + h - depth, w, depth - lift)]
