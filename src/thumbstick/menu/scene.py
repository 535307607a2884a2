"""All that the menu's picture depends on, as one value that is cheap to make and compare."""

from typing import NamedTuple

from thumbstick.document.built_in import BACK, NAVIGATE, OK
from thumbstick.geometry import Point, Rect
from thumbstick.hints import Hint
from thumbstick.menu import colors
from thumbstick.menu.layout import Layout, Spot
from thumbstick.menu.rows import Slider
from thumbstick.menu.trail import Trail
from thumbstick.shapes import Color


class Sticks(NamedTuple):
    deadzone: float
    tilts: tuple[Point, ...]


class Scene(NamedTuple):
    layout: Layout
    window: Rect
    scroll: float
    selected: Spot | None
    subtitle: str
    subtitle_color: Color
    back: str
    over_back: bool
    hints: tuple[tuple[Hint, str], ...]
    sticks: Sticks | None


def scene_of(trail: Trail, layout: Layout, over_back: bool) -> Scene:
    core, place = trail.core, trail.place
    whose = trail.player_name(trail.player) if len(core.seats.all) > 1 else ""
    subtitle, color = _subtitle(trail)
    return Scene(
        layout,
        core.screen.whole if core.screen else layout.panel,
        place.scroll,
        None if trail.listening else Spot(place.index, place.column),
        " · ".join(filter(None, (whose, subtitle))),
        color,
        trail.say("Back"),
        over_back,
        _hints(trail) if layout.footer.h else (),
        _sticks(trail, layout),
    )


def _subtitle(trail: Trail) -> tuple[str, Color]:
    own = trail.place.page.subtitle
    if trail.core.profile.save_failed and not own:
        return trail.say("Settings cannot be saved"), colors.DANGER
    return (trail.status, colors.GOOD) if trail.status else (own, colors.QUIET)


def _hints(trail: Trail) -> tuple[tuple[Hint, str], ...]:
    say, place, seat = trail.say, trail.place, trail.steering
    row = place.row
    verb = row.buttons[place.column - 1].verb if place.column else row.verb
    if isinstance(row.value, bool):
        verb = say("Turn off") if row.value else say("Turn on")
    items: list[tuple[tuple[str, ...], str]] = []
    if row.presses[place.column]:
        items.append(((OK,), verb or say("Select")))
    elif row.nudge:
        items.append(((f"{NAVIGATE}.left", f"{NAVIGATE}.right"), say("Adjust")))
    items.append(((BACK,), say("Back") if len(trail.places) > 1 else say("Resume")))
    items.append(((NAVIGATE,), say("Navigate")))
    hint = trail.core.menu_hints.hint
    return tuple((hint(actions, seat.index), words) for actions, words in items)


def _sticks(trail: Trail, layout: Layout) -> Sticks | None:
    values = (layout.page.rows[index].value for index in layout.in_view(trail.place.scroll))
    if not any(isinstance(value, Slider) and value.shows_sticks for value in values):
        return None
    pad = trail.seat.pad
    raw = (pad.tilt("right"), pad.tilt("left")) if pad else ()
    # Rounded, so that a stick's noise does not redraw the menu on every tick.
    tilts = tuple((round(tilt.real, 2), round(tilt.imag, 2)) for tilt in raw)
    return Sticks(trail.seat.settings.deadzone, tilts)
