"""Everything that the menu's shapes depend on, as one value that is cheap to make and compare."""

from typing import NamedTuple

from thumbstick.document.built_in import BACK, NAVIGATE, OK
from thumbstick.drawing.theme import Palette
from thumbstick.geometry import Point, Rect
from thumbstick.hints import Hint
from thumbstick.menu.context import MenuContext
from thumbstick.menu.rows import Slider
from thumbstick.menu.view.layout import Cell, Layout
from thumbstick.shapes import Color


class LiveSticks(NamedTuple):
    """Where the player's sticks are now, for the dial beside the deadzone's slider."""

    deadzone: float
    tilts: tuple[Point, ...]


class Appearance(NamedTuple):
    """How the menu looks at one moment. It is drawn again only when this changes."""

    layout: Layout
    palette: Palette
    window: Rect
    scroll: float
    selected: Cell | None
    subtitle: str
    subtitle_color: Color
    back: str  # the word on the Back button
    over_back: bool  # whether the mouse is on that button
    hints: tuple[tuple[Hint, str], ...]
    sticks: LiveSticks | None


def appearance_of(menu: MenuContext, layout: Layout, over_back: bool) -> Appearance:
    host, cursor = menu.host, menu.pages.top
    palette = host.lettering.palette
    whose = menu.player_name(menu.player) if menu.several_players and cursor.page.personal else ""
    subtitle, color = _subtitle(menu, palette)
    return Appearance(
        layout,
        palette,
        screen.whole if (screen := host.screen()) else layout.panel,
        cursor.scroll,
        None if menu.capture else Cell(cursor.index, cursor.column),
        _joined(whose, subtitle),
        color,
        menu.say("Back"),
        over_back,
        _hints(menu) if layout.footer.h else (),
        _sticks(menu, layout),
    )


def _subtitle(menu: MenuContext, palette: Palette) -> tuple[str, Color]:
    own, status, shades = menu.pages.top.page.subtitle, menu.pages.status, palette.panel
    if menu.host.profile.save_failed:
        return _joined(own, menu.say("Settings cannot be saved")), shades.danger
    return (status, shades.good) if status else (own, shades.muted)


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _hints(menu: MenuContext) -> tuple[tuple[Hint, str], ...]:
    say, cursor = menu.say, menu.pages.top
    row = cursor.row
    verb = row.buttons[cursor.column - 1].verb if cursor.column else row.verb
    if isinstance(row.value, bool):
        verb = say("Turn off") if row.value else say("Turn on")
    items: list[tuple[tuple[str, ...], str]] = []
    if row.presses[cursor.column]:
        items.append(((OK,), verb or say("Select")))
    elif row.nudge:
        items.append(((f"{NAVIGATE}.left", f"{NAVIGATE}.right"), say("Adjust")))
    items.append(((BACK,), say("Resume") if menu.back_resumes else say("Back")))
    items.append(((NAVIGATE,), say("Navigate")))
    hint = menu.host.hints.hint
    return tuple((hint(actions, menu.steering.index), words) for actions, words in items)


def _sticks(menu: MenuContext, layout: Layout) -> LiveSticks | None:
    values = (layout.page.rows[index].value for index in layout.in_view(menu.pages.top.scroll))
    if not any(isinstance(value, Slider) and value.shows_sticks for value in values):
        return None
    pad = menu.seat.pad
    raw = (pad.tilt("right"), pad.tilt("left")) if pad else ()
    # These are rounded, so that a stick's noise does not redraw the menu on every tick.
    tilts = tuple((round(tilt.real, 2), round(tilt.imag, 2)) for tilt in raw)
    return LiveSticks(menu.seat.settings.deadzone, tilts)
