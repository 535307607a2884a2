"""Where each widget of a plan goes, in the room that was reserved."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil
from typing import Literal, NamedTuple

from thumbstick.document import built_in
from thumbstick.document.model import Action
from thumbstick.geometry import Point, Rect
from thumbstick.input.names import WAYS
from thumbstick.touch.layout.plan import Plan, WidgetSpec
from thumbstick.touch.layout.slots import Slots

Kind = Literal["stick", "arm", "button", "top"]

MORE = WidgetSpec("@more", Action("@more", "More"), "More")
# The menu's rows can be tapped, so it can do without these.
_OPTIONAL = (built_in.NAVIGATE, built_in.BACK)


@dataclass(frozen=True, slots=True)
class Widget:
    """One touch control. `rect` is its touch target, in window points."""

    kind: Kind
    label: str
    rect: Rect


class PlacedWidget(NamedTuple):
    control: WidgetSpec
    widget: Widget


class WidgetLayout(NamedTuple):
    placed: Mapping[str, PlacedWidget]  # those on this page
    planned: frozenset[str]  # those on any page
    arms: Mapping[str, str]  # the name on each arm
    dpad: Rect | None
    sticks: tuple[str | None, str | None]  # those of the window's left and right margin
    page: int
    pages: int

    @property
    def is_rocker(self) -> bool:
        """Whether the d-pad has just two opposite arms, which then share it between them."""
        return self.arms.keys() in ({"left", "right"}, {"up", "down"})


def place_widgets(
    plan: Plan,
    room: Slots,
    *,
    page: int,
    mirror: float | None,
    translate: Callable[[str], str],
) -> WidgetLayout:
    """`mirror` is the x about which the sides change places, if they do."""
    placed: dict[str, PlacedWidget] = {}
    sizes = room.sizes

    def put(control: WidgetSpec, kind: Kind, rect: Rect) -> None:
        label = f"{translate(control.words)} {control.symbol}".strip()
        placed[control.name] = PlacedWidget(control, Widget(kind, label, rect))

    # What finds no room of its own kind goes among the round buttons.
    homeless: list[WidgetSpec] = []
    for stick, center in ((plan.left, room.left), (plan.right, room.right)):
        if stick and center:
            put(stick, "stick", mirrored(square(center, sizes.stick), mirror))
        elif stick:
            homeless.append(stick)

    dpad = None
    if plan.arms and room.left and room.fits_dpad:
        dpad = mirrored(square(room.left, 3 * sizes.arm), mirror)
        x, y = dpad.center
        for way, arm in plan.arms.items():
            across, down = WAYS[way]
            put(arm, "arm", square((x + across * sizes.arm, y + down * sizes.arm), sizes.arm))
    else:
        homeless += plan.arms.values()

    for top, rect in zip(plan.tops, room.tops, strict=False):
        put(top, "top", mirrored(rect, mirror))
    homeless += plan.tops[len(room.tops) :]

    buttons = [*plan.buttons, *(each for each in homeless if each.action.name not in _OPTIONAL)]
    buttons.sort(key=lambda button: plan.turns.get(button.action.name, len(plan.turns)))
    lifted = room.right and (plan.right or room.always_lifted)
    slots, solo = room.lifted if lifted else room.corner
    # If another layer's buttons could need More, its slot is kept, so that none has to give way.
    kept = room.may_grow_to > len(slots)
    shown, pages = buttons, 1
    if len(buttons) > len(slots) - kept and len(slots) > 1:
        per_page = len(slots) - 1
        pages = ceil(len(buttons) / per_page)
        shown = buttons[page % pages * per_page :][:per_page]
        put(MORE, "button", mirrored(slots[-1], mirror))
    for button, rect in zip(shown, [solo] if solo and len(buttons) == 1 else slots, strict=False):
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
    )


def square(center: Point, side: float) -> Rect:
    return Rect(center[0] - side / 2, center[1] - side / 2, side, side)


def mirrored(rect: Rect, about: float | None) -> Rect:
    return rect if about is None else rect._replace(x=2 * about - rect.x - rect.w)
