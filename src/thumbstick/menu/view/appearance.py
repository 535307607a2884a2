"""All that the menu's picture depends on, as one value that is cheap to make and compare."""

from typing import NamedTuple

from thumbstick.document.built_in import BACK, NAVIGATE, OK
from thumbstick.geometry import Point, Rect
from thumbstick.hints import Hint
from thumbstick.menu.navigation import MenuContext
from thumbstick.menu.rows import Slider
from thumbstick.menu.view import colors
from thumbstick.menu.view.layout import Cell, Layout
from thumbstick.shapes import Color


class Sticks(NamedTuple):
    deadzone: float
    tilts: tuple[Point, ...]


class Appearance(NamedTuple):
    layout: Layout
    window: Rect
    scroll: float
    selected: Cell | None
    subtitle: str
    subtitle_color: Color
    back: str
    over_back: bool
    hints: tuple[tuple[Hint, str], ...]
    sticks: Sticks | None


def appearance_of(menu: MenuContext, layout: Layout, over_back: bool) -> Appearance:
    core, place = menu.core, menu.place
    whose = menu.player_name(menu.player) if len(core.seats.all) > 1 else ""
    subtitle, color = _subtitle(menu)
    return Appearance(
        layout,
        core.screen.whole if core.screen else layout.panel,
        place.scroll,
        None if menu.listening else Cell(place.index, place.column),
        " · ".join(filter(None, (whose, subtitle))),
        color,
        menu.say("Back"),
        over_back,
        _hints(menu) if layout.footer.h else (),
        _sticks(menu, layout),
    )


def _subtitle(menu: MenuContext) -> tuple[str, Color]:
    own = menu.place.page.subtitle
    if menu.core.profile.save_failed and not own:
        return menu.say("Settings cannot be saved"), colors.DANGER
    return (menu.status, colors.GOOD) if menu.status else (own, colors.QUIET)


def _hints(menu: MenuContext) -> tuple[tuple[Hint, str], ...]:
    say, place, seat = menu.say, menu.place, menu.steering
    row = place.row
    verb = row.buttons[place.column - 1].verb if place.column else row.verb
    if isinstance(row.value, bool):
        verb = say("Turn off") if row.value else say("Turn on")
    items: list[tuple[tuple[str, ...], str]] = []
    if row.presses[place.column]:
        items.append(((OK,), verb or say("Select")))
    elif row.nudge:
        items.append(((f"{NAVIGATE}.left", f"{NAVIGATE}.right"), say("Adjust")))
    items.append(((BACK,), say("Back") if len(menu.places) > 1 else say("Resume")))
    items.append(((NAVIGATE,), say("Navigate")))
    hint = menu.core.menu_hints.hint
    return tuple((hint(actions, seat.index), words) for actions, words in items)


def _sticks(menu: MenuContext, layout: Layout) -> Sticks | None:
    values = (layout.page.rows[index].value for index in layout.in_view(menu.place.scroll))
    if not any(isinstance(value, Slider) and value.shows_sticks for value in values):
        return None
    pad = menu.seat.pad
    raw = (pad.tilt("right"), pad.tilt("left")) if pad else ()
    # Rounded, so that a stick's noise does not redraw the menu on every tick.
    tilts = tuple((round(tilt.real, 2), round(tilt.imag, 2)) for tilt in raw)
    return Sticks(menu.seat.settings.deadzone, tilts)
