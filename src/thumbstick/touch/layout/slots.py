"""Where widgets can stand in the zones that the game area leaves."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from thumbstick.drawing.text import MIN_SIZE, Lettering
from thumbstick.geometry import Point, Rect, shrink
from thumbstick.touch.layout.required import ButtonsRequired, SpaceRequired

TARGET = 44  # the least that a finger can hit
_MOST_LINES = 16
_TOP_GAP = 8
_TOP_TEXT = 14
_TOP_PADDING = 24
_TOP_WIDTHS = 64, 116


class Sizes(NamedTuple):
    """In points."""

    margin: float
    stick: float
    arm: float
    button: float
    solo: float
    top_width: float
    top_height: float  # as drawn
    text: float
    top_text: float
    shrunk: bool = False  # room is short, so a lone button is large only if there is space for it

    @classmethod
    def of(cls, unit: float, spacing: float, top_width: float) -> "Sizes":
        def scaled(points: float, least: float) -> float:
            # Quarters add up exactly, so neighbours meet with no overlap from rounding.
            return max(round(points * unit * 4) / 4, least)

        return cls(
            margin=round(16 * spacing),
            stick=scaled(128, TARGET),
            arm=scaled(44, TARGET),
            button=scaled(64, TARGET),
            solo=scaled(80, TARGET),
            top_width=scaled(top_width, 52),
            top_height=scaled(36, 28),
            text=scaled(15, MIN_SIZE),
            top_text=scaled(_TOP_TEXT, MIN_SIZE),
        )

    @property
    def gap(self) -> float:
        return round(self.button / 2) / 4

    def pad(self, needs: SpaceRequired) -> float:
        """The side of the square that holds a stick or the d-pad."""
        return max(
            self.stick if needs.left_stick or needs.right_stick else 0,
            3 * self.arm * needs.dpad,
        )

    def overhang(self, needs: SpaceRequired) -> float:
        """How far a d-pad in a stick's place reaches into the margin."""
        return max(3 * self.arm - self.pad(needs), 0) / 2


class ButtonSlots(NamedTuple):
    """The places of round buttons, from the corner outward."""

    each: tuple[Rect, ...] = ()
    solo: Rect | None = None


class Slots(NamedTuple):
    """The game area's place, and every place that a widget can have."""

    viewport: Rect
    sizes: Sizes
    beside: bool = False
    left: Point | None = None  # the centre of the left stick or the d-pad
    fits_dpad: bool = False
    right: Point | None = None
    corner: ButtonSlots = ButtonSlots()
    lifted: ButtonSlots = ButtonSlots()
    tops: tuple[Rect, ...] = ()
    always_lifted: bool = False  # a layer that blocks nothing can bring the right stick
    may_grow_to: int = 0  # the round buttons that there can be with such a layer, if it adds any


def top_width(needs: SpaceRequired, lettering: Lettering) -> float:
    """That of every top button, before it is scaled."""
    widths = (lettering.measure(lettering.translate(words), _TOP_TEXT) for words in needs.top_words)
    return min(max(max(widths, default=0) + _TOP_PADDING, _TOP_WIDTHS[0]), _TOP_WIDTHS[1])


def left_column(needs: SpaceRequired, sizes: Sizes) -> float:
    return sizes.pad(needs) + 2 * sizes.margin if needs.left_stick or needs.dpad else 0


def place_slots(
    needs: SpaceRequired, sizes: Sizes, game_area: Rect, zones: Sequence[Rect]
) -> Slots | None:
    """None if it does not all fit. `zones` is one band, or the right and the left column."""
    margin, pad = sizes.margin, sizes.pad(needs)
    areas = [_grown(zone, -margin) for zone in zones]
    main, floor = areas[0], areas[0].y + areas[0].h
    left = right = None
    if left_column(needs, sizes):
        left = Rect(areas[-1].x, floor - pad, pad, pad)
    if needs.right_stick:
        right = Rect(main.x + main.w - sizes.stick, floor - pad, sizes.stick, pad)
    if (left and not _holds(areas[-1], left)) or (right and not _holds(main, right)):
        return None
    if left and right and overlap(_grown(left, margin), right):
        return None
    pads = [_grown(square, margin) for square in (left, right) if square]

    # Top buttons have rows of their own if they can, and else squeeze in beside the round ones.
    rows = islice(_top_slots(areas, pads, needs, sizes), needs.tops)
    headroom = max(
        (top.y + top.h + margin / 2 - main.y for top in rows if overlap(top, main)), default=0
    )
    for head in dict.fromkeys((headroom, 0)):
        clusters = _clusters(shrink(main, (head, 0, 0, 0)), left, right, needs, sizes)
        if clusters is None:
            continue
        corner, lifted = clusters
        bunches = _bunch(corner, needs.corner) + _bunch(lifted, needs.lifted)
        taken = pads + [_grown(bunch, margin / 2) for bunch in bunches]
        centred = head < headroom and len(areas) == 1
        tops = tuple(islice(_top_slots(areas, taken, needs, sizes, centred), needs.most_tops))
        if len(tops) >= needs.tops:
            return Slots(
                game_area,
                sizes,
                beside=len(zones) > 1,
                left=left and left.center,
                fits_dpad=bool(left) and sizes.overhang(needs) <= margin,
                right=right and right.center,
                corner=corner._replace(each=_clear_of(tops, corner.each)),
                lifted=lifted._replace(each=_clear_of(tops, lifted.each)),
                tops=tops,
                always_lifted=needs.joined_by_stick,
                may_grow_to=needs.joined_buttons(len(tops)),
            )
    return None


def overlap(a: Rect, b: Rect) -> bool:
    return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h


def _clusters(
    area: Rect, left: Rect | None, right: Rect | None, needs: SpaceRequired, sizes: Sizes
) -> tuple[ButtonSlots, ButtonSlots] | None:
    """The round buttons' slots without the right stick, and with it."""
    margin, pad = sizes.margin, sizes.pad(needs)
    taken = [_grown(left, margin)] if left else []
    # A button or two sit level with the other thumb.
    level = max(pad - sizes.solo, 0) / 2 if needs.corner.busiest <= 2 else 0
    corner = _slots([shrink(area, (0, 0, level, 0))], taken, needs.corner, needs, sizes)
    lifted: ButtonSlots | None = ButtonSlots()
    if right:
        above = shrink(area, (0, 0, pad + margin, 0))
        between = shrink(area, (max(area.h - pad, 0), right.w + margin, 0, 0))
        lifted = _slots([above, between], taken, needs.lifted, needs, sizes)
    return None if corner is None or lifted is None else (corner, lifted)


def _bunch(slots: ButtonSlots, cluster: ButtonsRequired) -> list[Rect]:
    """The rectangle around the slots that a cluster needs, if it needs any."""
    used = [*slots.each[: max(cluster.busiest, cluster.least)], *filter(None, [slots.solo])]
    if not used:
        return []
    x, y = min(slot.x for slot in used), min(slot.y for slot in used)
    right, bottom = max(slot.x + slot.w for slot in used), max(slot.y + slot.h for slot in used)
    return [Rect(x, y, right - x, bottom - y)]


def _slots(
    areas: Sequence[Rect],
    taken: Sequence[Rect],
    cluster: ButtonsRequired,
    needs: SpaceRequired,
    sizes: Sizes,
) -> ButtonSlots | None:
    cells = [cell for area in areas for cell in _cells(area, sizes, needs.most_buttons)]
    each = _clear_of(taken, cells)[: needs.most_buttons]
    if len(each) < max(cluster.busiest, cluster.least):
        return None
    x, y, w, h = areas[0]
    solo = Rect(x + w - sizes.solo, y + h - sizes.solo, sizes.solo, sizes.solo)
    fits = cluster.solo and _holds(areas[0], solo) and _clear_of(taken, [solo])
    if cluster.solo and not fits and not sizes.shrunk:
        return None
    return ButtonSlots(each, solo if fits else None)


def _cells(area: Rect, sizes: Sizes, most: int) -> list[Rect]:
    """A grid from the bottom right corner, nearest first."""
    size, pitch = sizes.button, sizes.button + sizes.gap
    columns, rows = (min(int((side + sizes.gap) // pitch), most, _MOST_LINES) for side in area[2:])
    x, y = area.x + area.w - size, area.y + area.h - size
    steps = sorted((i * i + j * j, j, i) for i in range(columns) for j in range(rows))
    return [Rect(x - i * pitch, y - j * pitch, size, size) for _, j, i in steps]


def _top_slots(
    areas: Sequence[Rect],
    taken: Sequence[Rect],
    needs: SpaceRequired,
    sizes: Sizes,
    centred: bool = False,
) -> Iterator[Rect]:
    """The free cells of a grid, row by row: from the outer corners, or from the middle."""
    height = max(sizes.top_height + _TOP_GAP, TARGET)
    cells = [
        cell
        for area, from_the_right in zip(areas, (True, False), strict=False)
        for cell in _top_row(area, needs.tops, sizes.top_width, from_the_right, centred)
    ]
    for row in range(min(int(areas[0].h // height), _MOST_LINES)):
        y = areas[0].y + row * height
        yield from _clear_of(taken, [Rect(x, y, width, height) for x, width in cells])


def _top_row(
    area: Rect, count: int, width: float, from_the_right: bool, centred: bool
) -> list[tuple[float, float]]:
    """The x and the width of each cell."""
    shared = (area.w + _TOP_GAP) // max(count, 1) - _TOP_GAP
    if shared >= max(width * 0.85, TARGET):
        width = min(width, shared)  # a little narrower is better than one left over
    width = min(width, area.w)
    pitch = width + _TOP_GAP
    columns = min(int((area.w + _TOP_GAP) // pitch), _MOST_LINES) if width >= TARGET else 0
    if centred:
        columns -= columns > 1 and (columns - count) % 2
        steps = sorted((step - (columns - 1) / 2 for step in range(columns)), key=abs)
        return [(area.center[0] - width / 2 - step * pitch, width) for step in steps]
    first, pitch = (area.x + area.w - width, -pitch) if from_the_right else (area.x, pitch)
    return [(first + step * pitch, width) for step in range(columns)]


def _clear_of(taken: Sequence[Rect], cells: Sequence[Rect]) -> tuple[Rect, ...]:
    return tuple(cell for cell in cells if not any(overlap(cell, other) for other in taken))


def _holds(area: Rect, square: Rect) -> bool:
    return area.w >= square.w and area.h >= square.h


def _grown(rect: Rect, by: float) -> Rect:
    return shrink(rect, (-by, -by, -by, -by))
