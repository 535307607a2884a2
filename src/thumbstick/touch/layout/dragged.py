"""Moving widgets to where the player has dragged them, but never off the screen or onto another.

A place that was free when the player chose it may be taken on another screen, at another size or
under another layer. So places are only wishes, and each layout settles them anew.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from heapq import heappop, heappush
from itertools import groupby
from math import dist

from thumbstick.document.model import OPEN_MENU
from thumbstick.geometry import Point, Rect
from thumbstick.touch.layout.plan import Plan
from thumbstick.touch.layout.rects import moved_inside, overlapped
from thumbstick.touch.layout.widgets import MORE, PlacedWidget, WidgetLayout

DPAD = "@dpad"
_GAP = 4  # points between a widget and one that it has made way for


def piece_name(placed: PlacedWidget) -> str:
    """The name that a widget's place is saved under. A piece is what is dragged as one."""
    if placed.widget.kind == "arm":
        return DPAD
    # Pause and Menu are one button to the player, since each stands in for the other.
    pauses = placed.widget.kind == "top" and placed.spec.action.pauses
    return OPEN_MENU if pauses else placed.spec.name


def pieces(layout: WidgetLayout) -> dict[str, Rect]:
    """Each piece that the player can drag, with its rectangle."""
    found = {piece_name(placed): placed.widget.rect for placed in layout.placed.values()}
    return found | {DPAD: layout.dpad} if layout.dpad else found


def centred_on(rect: Rect, center: Point) -> Rect:
    return Rect(center[0] - rect.w / 2, center[1] - rect.h / 2, rect.w, rect.h)


def nearest_free(wanted: Rect, taken: Collection[Rect], safe: Rect) -> Rect | None:
    """The place in the safe area nearest to `wanted` that overlaps nothing, if one is found."""
    start = moved_inside(wanted, safe)
    queue, seen = [(0.0, start)], {start}
    while queue:
        x, y, w, h = rect = heappop(queue)[1]
        other = overlapped(rect, taken)
        if other is None:
            return rect
        # Try each of the four sides of the widget that is in the way.
        for corner in (
            (other.x - w - _GAP, y),
            (other.x + other.w + _GAP, y),
            (x, other.y - h - _GAP),
            (x, other.y + other.h + _GAP),
        ):
            beside = moved_inside(Rect(*corner, w, h), safe)
            if beside not in seen:
                seen.add(beside)
                heappush(queue, (dist(beside[:2], start[:2]), beside))
    return None


def with_drags(
    layout: WidgetLayout, plan: Plan, centers: Mapping[str, Point], safe: Rect
) -> WidgetLayout:
    """`centers` are where the player wants pieces. If they cannot all fit, nothing is moved."""
    homes = pieces(layout)
    if layout.more:
        homes[MORE.name] = layout.more
    if centers.keys().isdisjoint(homes):
        return layout
    # Lower layers choose first, so that a layer which opens moves nothing under a thumb. Within a
    # layer the round buttons choose last, so that turning their page moves nothing else.
    turns = {
        piece_name(placed): (plan.layer_rank(placed.spec), placed.widget.kind == "button")
        for placed in reversed([*layout.placed.values()])
    }
    turns |= dict.fromkeys((MORE.name, OPEN_MENU), (-1, False))
    settled: dict[str, Rect] = {}
    for _, group in groupby(sorted(homes, key=lambda n: (turns[n], n)), key=turns.__getitem__):
        names = list(group)
        for name in names:
            if name not in centers and not overlapped(homes[name], settled.values()):
                settled[name] = homes[name]
        for name in (name for name in names if name not in settled):
            wanted = centred_on(homes[name], centers[name]) if name in centers else homes[name]
            if (rect := nearest_free(wanted, settled.values(), safe)) is None:
                return layout
            settled[name] = rect

    def moved(placed: PlacedWidget) -> PlacedWidget:
        name, (x, y, w, h) = piece_name(placed), placed.widget.rect
        rect = Rect(
            settled[name].x + (x - homes[name].x), settled[name].y + (y - homes[name].y), w, h
        )
        return placed._replace(widget=replace(placed.widget, rect=rect))

    return layout._replace(
        placed={name: moved(placed) for name, placed in layout.placed.items()},
        dpad=settled.get(DPAD),
        margin_sticks=_by_side(layout.margin_sticks, settled, safe.center[0]),
    )


def _by_side(
    sticks: tuple[str | None, str | None], rects: Mapping[str, Rect], middle: float
) -> tuple[str | None, str | None]:
    """The empty margin works the stick on its own side, also after the player has swapped them."""
    left, right = (rects[n].center[0] if n and n in rects else middle for n in sticks)
    return (sticks[1], sticks[0]) if left > right else sticks
