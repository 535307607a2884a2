"""Sharing the window between the game area and the widgets, once for all of a document's layers."""

from bisect import bisect_left
from collections.abc import Iterator
from math import ceil, floor, isqrt

from thumbstick.geometry import Rect, Screen, fit
from thumbstick.touch.layout.required import SpaceRequired
from thumbstick.touch.layout.slots import TARGET, Sizes, Slots, left_column, place_slots

_PICTURE_SHARE = 0.45  # of the window's width
_FEWEST_ON_A_PAGE = 3  # with More
_SMALLEST_UNIT = 0.5
_AIR = 180  # points that the widgets below a game area may spread over, if it has no use for them


def reserve(needs: SpaceRequired, top_width: float, screen: Screen, scale: float) -> Slots:
    """Give way in this order: the buttons' size, one page, the sticks' size, the game area."""
    short = min(screen.window)
    unit = 1.15 if short >= 600 else min(short / 360, 1)
    best = fit(screen.game, screen.safe)
    if needs.left_stick or needs.dpad or needs.most_buttons or needs.most_tops:
        share = min(_PICTURE_SHARE * screen.window[0], best.w)
        for least in (share, share * 0.75, share / 2):
            for squeeze in _squeezes(unit * scale):
                sizes = Sizes.of(unit * scale * squeeze, unit * min(scale, 1) * squeeze, top_width)
                if room := _Search(needs, screen, sizes, least).run(needs):
                    return room
    return Slots(best, Sizes.of(unit, unit, top_width))


def _squeezes(unit: float) -> Iterator[float]:
    squeeze = 1.0
    yield squeeze
    while unit * squeeze > _SMALLEST_UNIT:
        squeeze *= 0.93
        yield squeeze


class _Search:
    """Finds room for widgets of given sizes that leaves the game area at least `least` wide."""

    def __init__(self, needs: SpaceRequired, screen: Screen, sizes: Sizes, least: float) -> None:
        self._screen = screen
        self._safe = screen.safe
        self._sizes = sizes
        self._least = least
        # An inset at the sides is margin enough, so the columns' own margins may lie in it.
        _, right, _, left = screen.insets
        self._bleed = floor(max(min(left, right, sizes.margin - sizes.overhang(needs)), 0))
        self._left = max(left_column(needs, sizes) - self._bleed, 0)

    def run(self, needs: SpaceRequired) -> Slots | None:
        smallest = self._sizes._replace(button=TARGET, shrunk=True)
        if not self._sides(needs, smallest):
            paged = self._paged(needs, smallest)
            if paged is None:
                return None
            needs = paged
        sizes = self._sizes
        while not (sides := self._sides(needs, sizes)):
            sizes = sizes._replace(button=max(sizes.button - 2, TARGET), shrunk=True)
        rooms = [self._tightest(needs, sizes, beside) for beside in sides]
        return max(rooms, key=lambda room: room.viewport.w)

    def _paged(self, needs: SpaceRequired, sizes: Sizes) -> SpaceRequired | None:
        """The need for one of the fewest pages that will do, with the buttons shared evenly."""
        counts = range(_FEWEST_ON_A_PAGE, 2 * (needs.buttons + needs.tops) + _FEWEST_ON_A_PAGE)
        fitting = bisect_left(
            counts,
            True,
            key=lambda count: not self._sides(needs.capped(count, count // 2), sizes),
        )
        if not fitting:
            return None
        count = counts[fitting - 1]
        total = needs.buttons + max(needs.tops - count // 2, 0)
        pages = ceil(total / (count - 1)) if total > count else 1
        even = needs.capped(min(ceil(total / pages) + 1, count), count // 2)
        return even if self._sides(even, sizes) else needs.capped(count, count // 2)

    def _sides(self, needs: SpaceRequired, sizes: Sizes) -> list[bool]:
        """The arrangements that can hold it all: below the game area (False), or beside it."""
        return [
            beside
            for beside in (False, True)
            if self._place(needs, sizes, beside, self._deepest(beside, self._least))
        ]

    def _deepest(self, beside: bool, width: float) -> int:
        """How much the widgets can take from a game area that is to be so wide."""
        game = self._screen.game
        if beside:
            return floor(self._safe.w - self._left - width)
        return floor(self._safe.h - width * game[1] / game[0])

    def _tightest(self, needs: SpaceRequired, sizes: Sizes, beside: bool) -> Slots:
        deepest = self._deepest(beside, self._least)
        handy = _handy_depth(needs, sizes, beside) - (self._bleed if beside else 0)
        depths = range(min(max(handy, 0), deepest), deepest + 1)
        first = bisect_left(
            depths, True, key=lambda depth: bool(self._place(needs, sizes, beside, depth))
        )
        depth = depths[first]
        tight = self._place(needs, sizes, beside, depth)
        assert tight

        # Slots that the game area cannot use brings the widgets up to where thumbs rest.
        slack = max(self._deepest(beside, tight.viewport.w) - depth, 0)
        if beside:
            extra, lift = min(slack, round(sizes.button + sizes.gap)), round(self._safe.h * 0.06)
        else:
            extra = min(slack, _AIR)
            lift = extra // 4
        roomy = self._place(needs, sizes, beside, depth + extra, lift)
        keeps_its_tops = roomy and (not beside or roomy.tops[:1] == tight.tops[:1])
        return roomy if roomy and keeps_its_tops else tight

    def _place(
        self, needs: SpaceRequired, sizes: Sizes, beside: bool, depth: int, lift: int = 0
    ) -> Slots | None:
        x, y, w, h = safe = self._safe
        if depth < 0:
            return None
        if beside:
            left, bleed = self._left, self._bleed
            rest = Rect(x + left, y, max(w - left - depth, 0), h)
            game_area = fit(self._screen.game, rest)
            centred = safe.center[0] - game_area.w / 2
            game_area = game_area._replace(x=max(min(centred, x + w - depth - game_area.w), rest.x))
            zones = [
                Rect(x + w - depth, y, depth + bleed, h - lift),
                Rect(x - bleed, y, left + bleed, h - lift),
            ]
        else:
            game_area = fit(self._screen.game, Rect(x, y, w, h - depth))
            zones = [Rect(x, y + h - depth, w, depth - lift)]
        return place_slots(needs, sizes, game_area, zones)


def _handy_depth(needs: SpaceRequired, sizes: Sizes, beside: bool) -> int:
    """Enough for the buttons to be a bunch under one thumb, and not a long line."""
    depths = [sizes.top_width if beside and needs.tops else 0]
    for cluster, lifted in ((needs.corner, False), (needs.lifted, True)):
        if cluster.busiest:
            lines = isqrt(cluster.busiest)
            if lifted and beside:
                lines = max(lines, min(cluster.busiest, 2))  # two abreast are as wide as the stick
            depth = sizes.solo if cluster.solo else 0
            depth = max(depth, lines * (sizes.button + sizes.gap) - sizes.gap)
            depths.append(depth + (sizes.pad(needs) + sizes.margin if lifted and not beside else 0))
    return ceil(max(depths) + 2 * sizes.margin) if max(depths) else 0
