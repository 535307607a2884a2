"""A game's theme, and the full palette of shades that is worked out from it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from thumbstick.drawing.colors import (
    BLACK,
    READABLE,
    WHITE,
    ColorLike,
    are_opposite_hues,
    contrast,
    is_light,
    mix,
    over,
    parse_color,
    readable,
    with_alpha,
)
from thumbstick.errors import UsageError
from thumbstick.shapes import Color

COLOR_FIELDS = ("accent", "panel", "row", "text", "muted")
MAX_RADIUS = 64

_DARK: Color = (19, 22, 30, 255)
_LIGHT: Color = (240, 243, 250, 255)
_BLUE: Color = (112, 172, 255, 255)
_GREEN: Color = (120, 222, 165, 255)
_RED: Color = (255, 140, 130, 255)
_DEEP_BLUE: Color = (28, 100, 210, 255)
_DEEP_GREEN: Color = (16, 124, 72, 255)
_DEEP_RED: Color = (196, 40, 32, 255)
_VEIL = 150  # the opacity of what dims the game behind the menu


@dataclass(frozen=True, slots=True, kw_only=True)
class Theme:
    """The look of the menu, the touch widgets, key caps and the on-screen keyboard.

    A colour is "#rgb", "#rrggbb" or "#rrggbbaa", or three or four numbers from 0 to 255, such as a
    `pygame.Color`. Those that are left out are worked out from the others, and are kept readable.

    `accent` marks the selection, headings and what is switched on. `panel` is the menu's
    background, and `row` that of its rows and of buttons. `text` is for labels, and `muted` for
    values and explanations. `radius` rounds the corners, in points from 0 to 64.
    """

    accent: ColorLike | None = None
    panel: ColorLike | None = None
    row: ColorLike | None = None
    text: ColorLike | None = None
    muted: ColorLike | None = None
    radius: float = 8

    def __post_init__(self) -> None:
        for name in COLOR_FIELDS:
            if (given := getattr(self, name)) is not None:
                color = parse_color(given, name)
                if not isinstance(given, str):  # A list or a pygame.Color could change later.
                    object.__setattr__(self, name, color)
        radius = self.radius
        is_number = isinstance(radius, int | float) and not isinstance(radius, bool)
        if not (is_number and 0 <= radius <= MAX_RADIUS):
            raise UsageError(f"radius must be a number from 0 to {MAX_RADIUS}, not {radius!r:.40}")


class Shades(NamedTuple):
    """One background, with the colours that can be read on it."""

    fill: Color
    text: Color
    muted: Color
    accent: Color  # for words, such as a heading
    mark: Color  # the accent as it is, for a switch or an outline, unless it would be invisible
    good: Color
    danger: Color
    line: Color  # for a slider's groove, a switch that is off, and faint outlines
    rim: Color  # for an outline that has to be seen, such as a key cap's


class Palette(NamedTuple):
    """Every colour that we draw with, for one theme."""

    accent: Color
    backdrop: Color  # dims the game behind the menu
    panel: Shades
    row: Shades
    selected: Shades  # the row that has the selection
    pressed: Shades  # a button that is held down; its fill is the accent
    radius: float

    def pill(self, height: float, unit: float = 1) -> float:
        """The corner radius of something that is fully round unless the theme's corners are sharp.

        `unit` is how many times its usual size the thing is drawn.
        """
        return min(height / 2, self.radius * 2.5 * unit)


class WeakContrast(NamedTuple):
    """A colour of a theme that is hard to read on one of the theme's backgrounds."""

    field: str  # "text" or "muted"
    on: str  # "panel" or "row"
    ratio: float


@lru_cache(maxsize=16)
def palette_of(theme: Theme) -> Palette:
    """Text and backgrounds that the theme names are used as they are. The rest is made readable."""
    accent, panel, row, text, muted = (_named(theme, name) for name in COLOR_FIELDS)
    if panel is None:
        if row:
            panel = with_alpha(mix(row, WHITE if is_light(row) else BLACK, 0.4), 255)
        else:
            ink = text or muted
            panel = _LIGHT if ink and contrast(ink, _LIGHT) > contrast(ink, _DARK) else _DARK
    ground = with_alpha(panel, 255)
    light = is_light(ground)
    accent = accent or readable(_DEEP_BLUE if light else _BLUE, ground, 3)
    inks = [ink for ink in (text, muted) if ink]
    # A little of the accent in the rows keeps them from looking grey.
    plain = BLACK if light else WHITE
    row = row or _tint(ground, mix(plain, _highlight(ground, accent), 0.4), 0.08, inks)
    row_ground = over(row, ground)
    most = 0.17 if is_light(row_ground) else 0.24
    selected = _tint(row_ground, _highlight(row_ground, accent), most, inks)
    # A dark veil would show through a light panel that is translucent, and spoil its contrast.
    veil = ground if light and panel[3] < 255 else mix(ground, BLACK, 0.96 if light else 0.75)
    return Palette(
        accent,
        with_alpha(veil, _VEIL),
        _shades(panel, ground, accent, text, muted),
        _shades(row, row_ground, accent, text, muted),
        _shades(selected, selected, accent, text, muted),
        _shades(accent, over(accent, ground), accent, None, None),
        theme.radius,
    )


def checked_theme(theme: Theme) -> Theme:
    if not isinstance(theme, Theme):
        raise UsageError(f"theme must be a thumbstick.Theme, not {theme!r:.40}")
    return theme


def weak_contrasts(theme: Theme) -> list[WeakContrast]:
    """Where the theme's text has a contrast under 4.5 to 1, over a black game or a white one."""
    palette = palette_of(theme)
    panels = [over(palette.panel.fill, over(palette.backdrop, game)) for game in (BLACK, WHITE)]
    grounds = {"panel": panels, "row": [over(palette.row.fill, panel) for panel in panels]}
    weak = []
    for on, shades in (("panel", palette.panel), ("row", palette.row)):
        # A muted colour that we worked out is only weak where the text is, so it needs no warning.
        for field in ("text", "muted") if theme.muted else ("text",):
            ratio = min(contrast(getattr(shades, field), ground) for ground in grounds[on])
            if ratio < READABLE:
                weak.append(WeakContrast(field, on, ratio))
    return weak


def _named(theme: Theme, name: str) -> Color | None:
    color = getattr(theme, name)
    return None if color is None else parse_color(color)


def _highlight(ground: Color, accent: Color) -> Color:
    """What to tint `ground` with: the accent, or its own hue if the accent would muddy it."""
    if not are_opposite_hues(ground, accent):
        return accent
    if is_light(ground):
        return mix(ground, BLACK, 0.6)
    red, green, blue = (part * 255 // max(ground[:3]) for part in ground[:3])
    return red, green, blue, 255


def _tint(ground: Color, toward: Color, most: float, inks: list[Color]) -> Color:
    """`ground`, tinted as far as it can be without making one of these inks hard to read."""
    needs = [(ink, min(contrast(ink, ground), READABLE)) for ink in inks]
    tints = (mix(ground, toward, most * step / 4) for step in (4, 3, 2, 1))
    fitting = (tint for tint in tints if all(contrast(ink, tint) >= need for ink, need in needs))
    return next(fitting, ground)


def _shades(
    fill: Color, ground: Color, accent: Color, text: Color | None, muted: Color | None
) -> Shades:
    """`ground` is the solid colour that is seen where `fill` is painted."""
    light = is_light(ground)
    text = text or readable(_DARK if light else _LIGHT, ground, 7)
    return Shades(
        fill,
        text,
        muted or readable(mix(text, ground, 0.33), ground),
        readable(accent, ground),
        readable(accent, ground, 1.7),
        readable(_DEEP_GREEN if light else _GREEN, ground),
        readable(_DEEP_RED if light else _RED, ground),
        mix(ground, text, 0.24),
        readable(mix(ground, text, 0.5), ground, 3),
    )
