"""Choosing the widgets' sizes, and what gives way when a screen is too small for them."""

from bisect import bisect_left
from collections.abc import Iterator
from math import ceil

from thumbstick.geometry import Screen, fit
from thumbstick.touch.layout.beside import Beside
from thumbstick.touch.layout.over import Over
from thumbstick.touch.layout.required import SpaceRequired
from thumbstick.touch.layout.sizes import SMALLEST_TARGET, Sizes, scaled
from thumbstick.touch.layout.slots import Slots

_FEWEST_ON_A_PAGE = 3  # with More
_SMALLEST_UNIT = 0.5
_NO_GAME = 1.3  # how much larger the widgets are on a phone that shows no game
_USUAL_STEP = 20  # The player's size goes in steps of 5%, so 100% is step 20.

Arrangement = Beside | Over


class Reservation:
    """The slots for one document on one screen, at each size that the player can choose.

    It first finds what fits at 100%. If space is short, these give way in turn: the size of the
    round buttons, having them all on one page, the size of the sticks, and the game area.

    Every other size is that result, scaled as far as it still fits. Nothing gives way a second
    time, and so no widget ever shrinks when the player asks for larger ones.
    """

    def __init__(
        self, needs: SpaceRequired, top_width: float, screen: Screen, over: bool, remote: bool
    ) -> None:
        short = min(screen.window)
        self._top_width = top_width
        self._unit = (1.15 if short >= 600 else min(short / 360, 1)) * (_NO_GAME if remote else 1)
        self._arrangement: Arrangement | None = None
        self._needs = needs
        usual = Slots(fit(screen.game, screen.safe), Sizes.of(self._unit, self._unit, top_width))
        for arrangement, unit in self._attempts(screen, over) if needs.has_widgets else ():
            if fitted := _give_way(arrangement, needs, Sizes.of(unit, unit, top_width)):
                usual = arrangement.place(*fitted)
                self._arrangement, self._unit = arrangement, unit
                # A lone button is large at every size, or at none.
                self._needs = fitted[0]._replace(
                    corner=fitted[0].corner._replace(lone=bool(usual.corner.lone)),
                    lifted=fitted[0].lifted._replace(lone=bool(usual.lifted.lone)),
                )
                break
        self._by_step = {_USUAL_STEP: usual}

    def slots(self, scale: float) -> Slots:
        """The slots at this size, or at the nearest size toward 100% that fits."""
        return self._at_step(round(scale * _USUAL_STEP))

    def _attempts(self, screen: Screen, over: bool) -> Iterator[tuple[Arrangement, float]]:
        for arrangement in [Over(screen)] if over else Beside.attempts(screen):
            squeeze = 1.0
            yield arrangement, self._unit
            while self._unit * squeeze > _SMALLEST_UNIT:
                squeeze *= 0.93
                yield arrangement, self._unit * squeeze

    def _at_step(self, step: int) -> Slots:
        if step not in self._by_step:
            arrangement, sizes = self._arrangement, self._sizes(step / _USUAL_STEP)
            if arrangement and arrangement.fits(self._needs, sizes):
                self._by_step[step] = arrangement.place(self._needs, sizes)
            else:
                self._by_step[step] = self._at_step(step + (1 if step < _USUAL_STEP else -1))
        return self._by_step[step]

    def _sizes(self, scale: float) -> Sizes:
        usual = self._by_step[_USUAL_STEP]
        sizes = Sizes.of(self._unit * scale, self._unit * min(scale, 1), self._top_width)
        # Round buttons and top buttons that gave way at 100% are scaled from the size they got.
        button = scaled(usual.sizes.button, scale) if usual.sizes.lone_may_shrink else sizes.button
        widths = [top.w for top in usual.tops] or [sizes.top_width]
        top_width = scaled(max(widths), scale) if scale > 1 else min(widths)
        return sizes._replace(
            button=button, top_width=min(sizes.top_width, top_width), tops_may_shrink=False
        )


def _give_way(
    arrangement: Arrangement, needs: SpaceRequired, sizes: Sizes
) -> tuple[SpaceRequired, Sizes] | None:
    """Put the round buttons on pages if they have to be, and shrink them until they fit."""
    if arrangement.fits(needs, sizes):
        return needs, sizes
    smallest = sizes._replace(button=SMALLEST_TARGET, lone_may_shrink=True)
    if not arrangement.fits(needs, smallest):
        paged = _one_page(arrangement, needs, smallest)
        if paged is None:
            return None
        if arrangement.fits(paged, sizes):
            return paged, sizes
        needs = paged

    def shrunk(by: int) -> Sizes:
        return smallest._replace(button=max(sizes.button - by, SMALLEST_TARGET))

    # The last step gives the smallest buttons, which are known to fit.
    steps = range(2, max(ceil(sizes.button - SMALLEST_TARGET), 2) + 2, 2)
    first = bisect_left(steps[:-1], True, key=lambda by: arrangement.fits(needs, shrunk(by)))
    return needs, shrunk(steps[first])


def _one_page(arrangement: Arrangement, needs: SpaceRequired, sizes: Sizes) -> SpaceRequired | None:
    """What one page needs, when the buttons are shared evenly among the fewest pages that fit."""

    def page_of(count: int) -> SpaceRequired:
        return needs.capped(count, count // 2)

    counts = range(_FEWEST_ON_A_PAGE, 2 * (needs.buttons + needs.tops) + _FEWEST_ON_A_PAGE)
    fitting = bisect_left(counts, True, key=lambda n: not arrangement.fits(page_of(n), sizes))
    if not fitting:
        return None
    count = counts[fitting - 1]
    total = needs.buttons + max(needs.tops - count // 2, 0)
    pages = ceil(total / (count - 1)) if total > count else 1
    even = needs.capped(min(ceil(total / pages) + 1, count), count // 2)
    return even if arrangement.fits(even, sizes) else page_of(count)
