"""Slots are the places where widgets can stand. This finds them within given zones."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from math import dist
from operator import add
from typing import NamedTuple

from thumbstick.geometry import Point, Rect, shrink
from thumbstick.touch.layout.rects import grown, overlapped
from thumbstick.touch.layout.required import ButtonsRequired, SpaceRequired
from thumbstick.touch.layout.sizes import SMALLEST_TARGET, Sizes

_MOST_LINES = 16  # rows or columns in a grid, so that a huge window is laid out quickly
_TOP_GAP = 8


class ButtonSlots(NamedTuple):
    """The slots of round buttons."""

    each: tuple[Rect, ...] = ()  # from the corner outward
    lone: Rect | None = None  # the larger slot of a button that is the only one


class Slots(NamedTuple):
    """Where the game area is, and every place that a widget can have."""

    game_area: Rect
    sizes: Sizes
    in_columns: bool = False  # the widgets stand left and right, and not in a band at the bottom
    left: Point | None = None  # the centre of the left stick or the d-pad
    fits_dpad: bool = False
    right: Point | None = None  # the centre of the right stick
    corner: ButtonSlots = ButtonSlots()  # for when there is no right stick
    lifted: ButtonSlots = ButtonSlots()  # for when the right stick takes the corner
    tops: tuple[Rect, ...] = ()
    # These two keep play's buttons still when a layer with block = "none" opens.
    always_lifted: bool = False  # such a layer can add the right stick
    may_grow_to: int = 0  # the most round buttons while such a layer is open


def place_slots(
    needs: SpaceRequired,
    sizes: Sizes,
    game_area: Rect,
    zones: Sequence[Rect],
    reach: float | None = None,
    trial: bool = False,
) -> Slots | None:
    """Slots for all that is needed, or None if they do not fit.

    `zones` is one band, or the right column and the left column. With a `reach`, round buttons
    gather within that distance of the bottom right corner. A `trial` only finds out whether they
    fit, which is quicker, and its result holds no slots.
    """
    margin, side = sizes.margin, sizes.stick_square(needs)
    areas = [grown(zone, -margin) for zone in zones]
    main, floor = areas[0], areas[0].y + areas[0].h
    left = right = None
    if sizes.left_column(needs):
        left = Rect(areas[-1].x, floor - side, side, side)
    if needs.right_stick:
        right = Rect(main.x + main.w - sizes.stick, floor - side, sizes.stick, side)
    if (left and not _is_large_enough(areas[-1], left)) or (
        right and not _is_large_enough(main, right)
    ):
        return None
    if left and right and overlapped(grown(left, margin), [right]):
        return None
    sticks = [grown(square, margin) for square in (left, right) if square]

    # Top buttons get rows of their own if they can. Otherwise they squeeze in by the round ones.
    rows = islice(_top_slots(areas, sticks, needs, sizes), needs.tops)
    own_rows = max(
        (top.y + top.h + margin / 2 - main.y for top in rows if overlapped(top, [main])), default=0
    )
    for headroom in dict.fromkeys((own_rows, 0)):
        area = shrink(main, (headroom, 0, 0, 0))
        groups = _button_groups(area, left, right, needs, sizes, reach, trial)
        if groups is None:
            continue
        corner, lifted = groups
        used = _bounds(corner, needs.corner) + _bounds(lifted, needs.lifted)
        taken = sticks + [grown(bounds, margin / 2) for bounds in used]
        centred = headroom < own_rows and len(areas) == 1
        most = min(needs.tops, needs.most_tops) if trial else needs.most_tops
        tops = tuple(islice(_top_slots(areas, taken, needs, sizes, centred), most))
        if len(tops) >= needs.tops:
            if trial:
                return Slots(game_area, sizes)
            return Slots(
                game_area,
                sizes,
                in_columns=len(zones) > 1,
                left=left and left.center,
                fits_dpad=bool(left) and sizes.dpad_overhang(needs) <= margin,
                right=right and right.center,
                corner=ButtonSlots(tuple(_clear_of(tops, corner.each)), corner.lone),
                lifted=ButtonSlots(tuple(_clear_of(tops, lifted.each)), lifted.lone),
                tops=tops,
                always_lifted=needs.right_stick_is_added,
                may_grow_to=needs.buttons_with_added_layer(len(tops)),
            )
    return None


def _button_groups(
    area: Rect,
    left: Rect | None,
    right: Rect | None,
    needs: SpaceRequired,
    sizes: Sizes,
    reach: float | None,
    trial: bool,
) -> tuple[ButtonSlots, ButtonSlots] | None:
    """The round buttons' slots without the right stick and with it, if both fit."""
    margin, side = sizes.margin, sizes.stick_square(needs)
    taken = [grown(left, margin)] if left else []
    button = sizes.button
    # This is the top left corner of a button that is centred on the area's bottom right corner.
    thumb = area.x + area.w - button / 2, area.y + area.h - button / 2

    def group(parts: Sequence[Rect], wanted: ButtonsRequired) -> ButtonSlots | None:
        grids = [(part, _grid(part, sizes, needs.most_buttons)) for part in parts]
        if sum(len(grid) for _, grid in grids) < wanted.slots:
            return None  # Most tries of a search end here, before any rectangle is made.
        corners = [corner for part, grid in grids for corner in _corners(part, grid, sizes)]
        if reach:
            by_distance = sorted([(dist(corner, thumb), corner) for corner in corners])
            corners = [corner for distance, corner in by_distance if distance <= reach]
        cells = (Rect(x, y, button, button) for x, y in corners)
        most = min(wanted.slots, needs.most_buttons) if trial else needs.most_buttons
        each = tuple(islice(_clear_of(taken, cells), most))
        if len(each) < wanted.slots:
            return None
        if not wanted.lone:
            return ButtonSlots(each)
        (x, y, w, h), size = parts[0], sizes.lone_button
        lone = Rect(x + w - size, y + h - size, size, size)
        if _is_large_enough(parts[0], lone) and not overlapped(lone, taken):
            return ButtonSlots(each, lone)
        return ButtonSlots(each) if sizes.lone_may_shrink else None

    lifted: ButtonSlots | None = ButtonSlots()
    if right:
        above = shrink(area, (0, 0, side + margin, 0))
        between = shrink(area, (max(area.h - side, 0), right.w + margin, 0, 0))
        lifted = group([above, between], needs.lifted)
    if lifted is None:
        return None
    # One or two buttons stand at the height of the left stick, so that both thumbs are level.
    level = max(side - sizes.lone_button, 0) / 2 if needs.corner.busiest <= 2 else 0
    corner = group([shrink(area, (0, 0, level, 0))], needs.corner)
    return None if corner is None else (corner, lifted)


def _bounds(slots: ButtonSlots, wanted: ButtonsRequired) -> list[Rect]:
    """The one rectangle around the slots that a group needs, or nothing if it needs none."""
    used = [*slots.each[: wanted.slots], *filter(None, [slots.lone])]
    if not used:
        return []
    xs, ys, widths, heights = zip(*used, strict=True)
    x, y = min(xs), min(ys)
    return [Rect(x, y, max(map(add, xs, widths)) - x, max(map(add, ys, heights)) - y)]


def _grid(area: Rect, sizes: Sizes, most: int) -> tuple[tuple[int, int], ...]:
    """The column and row of each round button that fits, counted from the bottom right corner."""
    gap, most = sizes.gap, min(most, _MOST_LINES)
    pitch = sizes.button + gap
    columns, rows = int((area.w + gap) // pitch), int((area.h + gap) // pitch)
    return _nearest_first(min(columns, most), min(rows, most))


@lru_cache(maxsize=(_MOST_LINES + 1) ** 2)
def _nearest_first(columns: int, rows: int) -> tuple[tuple[int, int], ...]:
    steps = sorted((i * i + j * j, j, i) for i in range(columns) for j in range(rows))
    return tuple((i, j) for _, j, i in steps)


def _corners(area: Rect, grid: Iterable[tuple[int, int]], sizes: Sizes) -> list[Point]:
    """The top left corner of each round button in a grid."""
    size, pitch = sizes.button, sizes.button + sizes.gap
    x, y = area.x + area.w - size, area.y + area.h - size
    return [(x - i * pitch, y - j * pitch) for i, j in grid]


def _top_slots(
    areas: Sequence[Rect],
    taken: Sequence[Rect],
    needs: SpaceRequired,
    sizes: Sizes,
    centred: bool = False,
) -> Iterator[Rect]:
    """Free slots for top buttons, row by row: from the outer corners, or from the middle.

    After the right column's first row the left column is filled, so that they stay together.
    """
    height = max(sizes.top_height + _TOP_GAP, SMALLEST_TARGET)
    rows = range(min(int(areas[0].h // height), _MOST_LINES))
    right = _top_row(areas[0], needs.tops, sizes, True, centred)
    left = _top_row(areas[1], needs.tops, sizes, False, centred) if len(areas) > 1 else []
    for cells, some_rows in ((right, rows[:1]), (left, rows), (right, rows[1:])):
        for y in (areas[0].y + row * height for row in some_rows):
            yield from _clear_of(taken, (Rect(x, y, width, height) for x, width in cells))


def _top_row(
    area: Rect, count: int, sizes: Sizes, from_the_right: bool, centred: bool
) -> list[tuple[float, float]]:
    """The x and the width of each slot in one row of top buttons."""
    width = sizes.top_width
    if sizes.tops_may_shrink:
        shared = (area.w + _TOP_GAP) // max(count, 1) - _TOP_GAP
        if shared >= max(width * 0.85, SMALLEST_TARGET):
            width = min(width, shared)  # Narrower buttons look better than one left over.
        width = min(width, area.w)
    if width < SMALLEST_TARGET:
        return []
    pitch = width + _TOP_GAP
    columns = min(int((area.w + _TOP_GAP) // pitch), _MOST_LINES)
    if centred:
        # An odd number of buttons is only centred in an odd number of columns, and so for even.
        columns -= columns > 1 and (columns - count) % 2
        steps = sorted((step - (columns - 1) / 2 for step in range(columns)), key=abs)
        return [(area.center[0] - width / 2 - step * pitch, width) for step in steps]
    first, pitch = (area.x + area.w - width, -pitch) if from_the_right else (area.x, pitch)
    return [(first + step * pitch, width) for step in range(columns)]


def _clear_of(taken: Sequence[Rect], cells: Iterable[Rect]) -> Iterator[Rect]:
    return (cell for cell in cells if not overlapped(cell, taken)) if taken else iter(cells)


def _is_large_enough(area: Rect, widget: Rect) -> bool:
    return area.w >= widget.w and area.h >= widget.h
