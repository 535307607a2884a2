"""Putting the widgets of one plan into the slots that were reserved."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple

from thumbstick.document import built_in
from thumbstick.document.model import Action
from thumbstick.geometry import Rect
from thumbstick.input.names import WAYS
from thumbstick.touch.layout.plan import Plan, WidgetSpec
from thumbstick.touch.layout.rects import mirrored, square
from thumbstick.touch.layout.slots import Slots

WidgetKind = Literal["stick", "arm", "button", "top"]

MORE = WidgetSpec("@more", Action("@more", "More"), "More")
# A finger can tap the menu's rows, so the menu goes without these if they have no slot.
_OPTIONAL = (built_in.NAVIGATE, built_in.BACK)


@dataclass(frozen=True, slots=True)
class Widget:
    """One touch control on the screen.

    `kind` is "stick", "arm" (of the d-pad), "button" (a round one) or "top" (a small button at the
    top). `label` is translated. `rect` is where a finger can land on it, in window points. In a
    wrapped game, `key` is what the widget sends, such as "Z", unless its label says that already.
    """

    kind: WidgetKind
    label: str
    rect: Rect
    key: str = ""


class PlacedWidget(NamedTuple):
    """A widget on the screen, with what it drives."""

    spec: WidgetSpec
    widget: Widget


class WidgetLayout(NamedTuple):
    """Where the widgets of one plan are, with one page of its round buttons showing."""

    placed: Mapping[str, PlacedWidget]  # the widgets on this page, by name
    on_any_page: frozenset[str]
    arms: Mapping[str, str]  # from a direction to the name of the widget on that arm
    dpad: Rect | None
    margin_sticks: tuple[str | None, str | None]  # what the left and right empty margin work
    page: int
    pages: int
    more: Rect | None  # the slot that More has, or that is kept free for it

    @property
    def is_rocker(self) -> bool:
        """Whether the d-pad has just two opposite arms, which then share it between them."""
        return self.arms.keys() in ({"left", "right"}, {"up", "down"})


def place_widgets(
    plan: Plan,
    slots: Slots,
    *,
    page: int,
    mirror: float | None,
    translate: Callable[[str], str],
    keys: Mapping[str, str],
) -> WidgetLayout:
    """`mirror` is the x about which left and right change places, if they do.

    `keys` has what each widget sends.
    """
    placed: dict[str, PlacedWidget] = {}
    sizes = slots.sizes

    def put(spec: WidgetSpec, kind: WidgetKind, rect: Rect) -> None:
        label = f"{translate(spec.words)} {spec.symbol}".strip()
        key = "" if kind == "arm" else keys.get(spec.name, "")
        said = f" {key.casefold()} " in f" {label.casefold()} "
        placed[spec.name] = PlacedWidget(spec, Widget(kind, label, rect, "" if said else key))

    # A widget that finds no slot of its own kind goes among the round buttons.
    left_over: list[WidgetSpec] = []
    for stick, center in ((plan.left, slots.left), (plan.right, slots.right)):
        if stick and center:
            put(stick, "stick", mirrored(square(center, sizes.stick), mirror))
        elif stick:
            left_over.append(stick)

    dpad = None
    if plan.arms and slots.left and slots.fits_dpad:
        dpad = mirrored(square(slots.left, 3 * sizes.arm), mirror)
        x, y = dpad.center
        for way, arm in plan.arms.items():
            across, down = WAYS[way]
            put(arm, "arm", square((x + across * sizes.arm, y + down * sizes.arm), sizes.arm))
    else:
        left_over += plan.arms.values()

    for top, rect in _in_reading_order(plan, slots, mirror):
        put(top, "top", rect)
    left_over += plan.tops[len(slots.tops) :]

    buttons = [*plan.buttons, *(each for each in left_over if each.action.name not in _OPTIONAL)]
    buttons.sort(key=plan.layer_rank)
    lifted = slots.right and (plan.right or slots.always_lifted)
    rects, lone = slots.lifted if lifted else slots.corner
    # If another layer's buttons could bring More, its slot is kept free, so no button has to move.
    kept = slots.may_grow_to > len(rects)
    paged = len(buttons) > len(rects) - kept
    more = mirrored(rects[-1], mirror) if (paged or kept) and len(rects) > 1 else None
    shown, pages = buttons, 1
    if paged and more:
        per_page = len(rects) - 1
        pages = ceil(len(buttons) / per_page)
        shown = buttons[page % pages * per_page :][:per_page]
        put(MORE, "button", more)
    for button, rect in zip(shown, [lone] if lone and len(buttons) == 1 else rects, strict=False):
        put(button, "stick" if button.is_stick else "button", mirrored(rect, mirror))

    sticks = plan.left and plan.left.name, plan.right and plan.right.name
    return WidgetLayout(
        placed,
        frozenset((*placed, *(button.name for button in buttons))),
        {way: arm.name for way, arm in plan.arms.items()} if dpad else {},
        dpad,
        sticks if mirror is None else (sticks[1], sticks[0]),
        page % pages,
        pages,
        more,
    )


def _in_reading_order(
    plan: Plan, slots: Slots, mirror: float | None
) -> Iterator[tuple[WidgetSpec, Rect]]:
    """Each layer's top buttons read as text does, in their slots. Pause keeps the corner."""
    middle = mirrored(slots.game_area, mirror).center[0]

    def position(rect: Rect) -> tuple[bool, float, float]:
        return slots.in_columns and rect.center[0] > middle, rect.y, rect.x

    pairs = zip(plan.tops, (mirrored(rect, mirror) for rect in slots.tops), strict=False)
    for _, group in groupby(pairs, lambda top: (top[0].action.pauses, plan.layer_rank(top[0]))):
        tops, rects = zip(*group, strict=True)
        yield from zip(tops, sorted(rects, key=position), strict=True)
