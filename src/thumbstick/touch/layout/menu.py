"""Sharing the safe area between the built-in menu and its widgets."""

from collections.abc import Iterable

from thumbstick.geometry import Rect
from thumbstick.touch.layout.slots import ButtonSlots, Slots, overlap
from thumbstick.touch.layout.widgets import square

_LEAST_WIDTH, _LEAST_HEIGHT = 240, 280  # a title and a few rows


def menu_slots(room: Slots, safe: Rect) -> Slots:
    """As much of the game's room as leaves the menu legible. Its rows can be tapped anyway."""
    slots = room.lifted if room.always_lifted else room.corner
    ok = slots.solo or next(iter(slots.each), None)
    dpad = square(room.left, 3 * room.sizes.arm) if room.left and room.fits_dpad else None
    back = next(iter(room.tops), None)
    if back and ok and not room.beside:
        # Down by OK it leaves the menu all of the room that the game's other buttons had.
        low = back._replace(x=ok.x + ok.w - back.w, y=ok.y - room.sizes.margin / 2 - back.h)
        if low.y > back.y and not (dpad and overlap(low, dpad)):
            back = low

    for arms, button, top in ((dpad, ok, back), (None, None, back), (None, None, None)):
        free = uncovered(safe, room.viewport, room.beside, filter(None, (arms, button, top)))
        if free.w >= min(_LEAST_WIDTH, safe.w) and free.h >= min(_LEAST_HEIGHT, safe.h):
            break
    return room._replace(
        fits_dpad=arms is not None,
        corner=ButtonSlots((button,) if button else ()),
        always_lifted=False,
        tops=(top,) if top else (),
    )


def uncovered(safe: Rect, game_area: Rect, beside: bool, widgets: Iterable[Rect]) -> Rect:
    """The part of the safe area around the game area that reaches no widget."""
    left, right, bottom = safe.x, safe.x + safe.w, safe.y + safe.h
    for x, y, w, _ in widgets:
        if not beside:
            bottom = min(bottom, y)
        elif x < game_area.center[0]:
            left = max(left, x + w)
        else:
            right = min(right, x)
    return Rect(left, safe.y, right - left, bottom - safe.y)
