"""Sharing the safe area between the built-in menu and the widgets that work it."""

from collections.abc import Iterable

from thumbstick.geometry import Rect
from thumbstick.touch.layout.rects import overlapped, square
from thumbstick.touch.layout.slots import ButtonSlots, Slots

_LEAST_WIDTH, _LEAST_HEIGHT = 240, 280  # enough for a title and a few rows


def menu_slots(slots: Slots, safe: Rect) -> Slots:
    """The game's slots for the menu's d-pad, OK and Back, less those that would crowd its rows.

    The menu can go without any of them, since a finger can tap the rows themselves.
    """
    buttons = slots.lifted if slots.always_lifted else slots.corner
    ok = buttons.lone or next(iter(buttons.each), None)
    dpad = square(slots.left, 3 * slots.sizes.arm) if slots.left and slots.fits_dpad else None
    back = next(iter(slots.tops), None)
    if back and ok and not slots.in_columns:
        # With Back just above OK, the menu gets the space that the game's other buttons had.
        low = back._replace(x=ok.x + ok.w - back.w, y=ok.y - slots.sizes.margin / 2 - back.h)
        if low.y > back.y and not (dpad and overlapped(low, [dpad])):
            back = low

    for arms, button, top in ((dpad, ok, back), (None, None, back), (None, None, None)):
        free = uncovered(safe, slots.game_area, slots.in_columns, filter(None, (arms, button, top)))
        if free.w >= min(_LEAST_WIDTH, safe.w) and free.h >= min(_LEAST_HEIGHT, safe.h):
            break
    return slots._replace(
        fits_dpad=arms is not None,
        corner=ButtonSlots((button,) if button else ()),
        always_lifted=False,
        tops=(top,) if top else (),
    )


def uncovered(safe: Rect, game_area: Rect, in_columns: bool, widgets: Iterable[Rect]) -> Rect:
    """The part of the safe area that lies between the columns of widgets, or above their band."""
    left, right, bottom = safe.x, safe.x + safe.w, safe.y + safe.h
    for x, y, w, _ in widgets:
        if not in_columns:
            bottom = min(bottom, y)
        elif x < game_area.center[0]:
            left = max(left, x + w)
        else:
            right = min(right, x)
    return Rect(left, safe.y, right - left, bottom - safe.y)
