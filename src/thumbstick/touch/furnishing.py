"""Where widgets can stand in the zones that the picture leaves."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from thumbstick.geometry import Point, Rect, shrink
from thumbstick.lettering import MIN_SIZE
from thumbstick.touch.need import TOP_TEXT, Cluster, Need

TARGET = 44  # the least that a finger can hit
_MOST_LINES = 16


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

    @classmethod
    def of(cls, unit: float, spacing: float, need: Need) -> "Sizes":
        def scaled(points: float, least: float) -> float:
            # Quarters add up exactly, so neighbours meet with no overlap from rounding.
            return max(round(points * unit * 4) / 4, least)

        return cls(
            margin=round(16 * spacing),
            stick=scaled(128, TARGET),
            arm=scaled(44, TARGET),
            button=scaled(64, TARGET),
            solo=scaled(80, TARGET),
            top_width=scaled(need.top_width, 52),
            top_height=scaled(36, 28),
            text=scaled(15, MIN_SIZE),
            top_text=scaled(TOP_TEXT, MIN_SIZE),
        )

    @property
    def gap(self) -> float:
        return round(self.button / 2) / 4

    def pad(self, need: Need) -> float:
        """The side of the square that holds a stick or the d-pad."""
        return max(
            self.stick if need.left_stick or need.right_stick else 0, 3 * self.arm * need.dpad
        )


class Slots(NamedTuple):
    """The places of round buttons, from the corner outward."""

    each: tuple[Rect, ...] = ()
    solo: Rect | None = None


class Room(NamedTuple):
    """The picture's place, and every place that a widget can have."""

    viewport: Rect
    sizes: Sizes
    beside: bool = False
    left: Point | None = None  # the centre of the left stick or the d-pad
    fits_dpad: bool = False
    right: Point | None = None
    corner: Slots = Slots()
    lifted: Slots = Slots()
    tops: tuple[Rect, ...] = ()


def left_column(need: Need, sizes: Sizes) -> float:
    return sizes.pad(need) + 2 * sizes.margin if need.left_stick or need.dpad else 0


def furnish(need: Need, sizes: Sizes, picture: Rect, zones: Sequence[Rect]) -> Room | None:
    """None if it does not all fit. `zones` is one band, or the right and the left column."""
    margin, pad = sizes.margin, sizes.pad(need)
    areas = [shrink(zone, (margin, margin, margin, margin)) for zone in zones]
    main, floor = areas[0], areas[0].y + areas[0].h
    left = right = None
    if left_column(need, sizes):
        left = Rect(areas[-1].x, floor - pad, pad, pad)
    if need.right_stick:
        right = Rect(main.x + main.w - sizes.stick, floor - pad, sizes.stick, pad)
    pads = [square for square in (left, right) if square]
    if (left and not _holds(areas[-1], left)) or (right and not _holds(main, right)):
        return None
    if left and right and overlap(_grown(left, margin), right):
        return None
    taken = [_grown(square, margin) for square in pads]

    # A button or two sit level with the other thumb.
    level = max(pad - sizes.solo, 0) / 2 if need.corner.busiest <= 2 else 0
    by_the_left = taken[:1] if left else []
    corner = _slots([shrink(main, (0, 0, level, 0))], by_the_left, need.corner, need, sizes)
    lifted: Slots | None = Slots()
    if right:
        above = shrink(main, (0, 0, pad + margin, 0))
        between = Rect(main.x, right.y, max(right.x - margin - main.x, 0), pad)
        lifted = _slots([above, between], by_the_left, need.lifted, need, sizes)
    if corner is None or lifted is None:
        return None

    for slots, cluster in ((corner, need.corner), (lifted, need.lifted)):
        needed = [*slots.each[: max(cluster.busiest, cluster.least)], *filter(None, [slots.solo])]
        taken += [_grown(slot, margin / 2) for slot in needed]
    tops = tuple(islice(_top_slots(areas, taken, sizes), need.most_tops))
    if len(tops) < need.tops:
        return None
    return Room(
        picture,
        sizes,
        beside=len(zones) > 1,
        left=left and left.center,
        fits_dpad=bool(left) and pad + 2 * margin >= 3 * sizes.arm,
        right=right and right.center,
        corner=corner._replace(each=_clear_of(tops, corner.each)),
        lifted=lifted._replace(each=_clear_of(tops, lifted.each)),
        tops=tops,
    )


def overlap(a: Rect, b: Rect) -> bool:
    return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h


def _slots(
    areas: Sequence[Rect], taken: Sequence[Rect], cluster: Cluster, need: Need, sizes: Sizes
) -> Slots | None:
    cells = [cell for area in areas for cell in _cells(area, sizes, need.most_buttons)]
    each = _clear_of(taken, cells)[: need.most_buttons]
    if len(each) < max(cluster.busiest, cluster.least):
        return None
    x, y, w, h = areas[0]
    solo = Rect(x + w - sizes.solo, y + h - sizes.solo, sizes.solo, sizes.solo)
    fits = cluster.solo and _holds(areas[0], solo) and _clear_of(taken, [solo])
    return Slots(each, solo if fits else None)


def _cells(area: Rect, sizes: Sizes, most: int) -> list[Rect]:
    """A grid from the bottom right corner, nearest first."""
    size, pitch = sizes.button, sizes.button + sizes.gap
    columns, rows = (min(int((side + sizes.gap) // pitch), most, _MOST_LINES) for side in area[2:])
    x, y = area.x + area.w - size, area.y + area.h - size
    steps = sorted((i * i + j * j, j, i) for i in range(columns) for j in range(rows))
    return [Rect(x - i * pitch, y - j * pitch, size, size) for _, j, i in steps]


def _top_slots(areas: Sequence[Rect], taken: Sequence[Rect], sizes: Sizes) -> Iterator[Rect]:
    """The free cells of a grid from the top corners, row by row."""
    height, gap = max(sizes.top_height + 8, TARGET), 8
    for row in range(min(int(areas[0].h // height), _MOST_LINES)):
        for area, from_the_right in zip(areas, (True, False), strict=False):
            width = min(sizes.top_width, area.w)
            if width < TARGET:
                continue
            for column in range(min(int((area.w + gap) // (width + gap)), _MOST_LINES)):
                offset = column * (width + gap)
                x = area.x + (area.w - width - offset if from_the_right else offset)
                yield from _clear_of(taken, [Rect(x, area.y + row * height, width, height)])


def _clear_of(taken: Sequence[Rect], cells: Sequence[Rect]) -> tuple[Rect, ...]:
    return tuple(cell for cell in cells if not any(overlap(cell, other) for other in taken))


def _holds(area: Rect, square: Rect) -> bool:
    return area.w >= square.w and area.h >= square.h


def _grown(rect: Rect, by: float) -> Rect:
    return shrink(rect, (-by, -by, -by, -by))
