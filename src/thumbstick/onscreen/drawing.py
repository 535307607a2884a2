"""The cursors and the keyboards that show, as shapes."""

from thumbstick.document.keys import key_label
from thumbstick.drawing.colors import BLACK, WHITE, mix, with_alpha
from thumbstick.drawing.text import MIN_SIZE, Lettering
from thumbstick.drawing.theme import Palette, Shades
from thumbstick.geometry import Point, Rect, shrink
from thumbstick.onscreen.keyboard import KeyboardLook
from thumbstick.onscreen.keys import Key
from thumbstick.onscreen.tools import OnScreenTools, Window
from thumbstick.players import Phone, Seats
from thumbstick.shapes import Box, Circle, Shape, Text

_RADIUS = 13  # window points, in a game area that is up to 720 high
_SHADOW = with_alpha(BLACK, 220)
_WORDS = {"done": "Done", "hide": "Hide", "system": "Phone keyboard"}
_SIGNS = {"hide": "↓", "shift": "↑", "backspace": "←"}
_LEADING = 1.2
# A number is the player's as people count, or 0 if the game has only one.
_Keyboards = list[tuple[Rect, KeyboardLook, int]]
_Cursors = list[tuple[complex, bool, int]]


class OnScreenDrawing:
    """Makes the shapes, and keeps them for as long as they look the same."""

    def __init__(
        self, tools: OnScreenTools, seats: Seats, window: Window, lettering: Lettering
    ) -> None:
        self._tools = tools
        self._seats = seats
        self._window = window
        self._lettering = lettering
        self._drawn: tuple[int, _Keyboards, _Cursors] | None = None
        self._shapes: tuple[Shape, ...] = ()
        self._on_phones: dict[int, tuple[object, tuple[Shape, ...]]] = {}  # by player

    def shapes(self, revision: int) -> tuple[Shape, ...]:
        """`revision` rises when the theme, the words or the window change."""
        if not (self._tools.busy or self._shapes):
            return ()
        seats = self._seats.all
        several = len(seats) > 1
        keyboards = [
            (panel, each.look(seats[each.player].in_hand == "pad"), several * (each.player + 1))
            for each, panel in self._tools.shown_keyboards()
        ]
        cursors = [
            (each.position, each.is_down, several * (each.player + 1))
            for each in self._tools.cursors
            if each.shown
        ]
        if (revision, keyboards, cursors) != self._drawn:
            self._drawn = revision, keyboards, cursors
            lettering, area = self._lettering, self._window.viewport
            self._shapes = (
                *(shape for each in keyboards for shape in _keyboard_shapes(*each, lettering)),
                *(shape for each in cursors for shape in _cursor_shapes(*each, area, lettering)),
            )
        return self._shapes

    def phone_shapes(self, phone: Phone, revision: int, lettering: Lettering) -> tuple[Shape, ...]:
        """A wrapped game's keyboard on a phone that is a gamepad, which has a font of its own."""
        for keyboard, panel in self._tools.shown_keyboards(phone):
            look = keyboard.look(by_pad=False)
            basis, player = (revision, panel, look), keyboard.player
            if player not in self._on_phones or self._on_phones[player][0] != basis:
                self._on_phones[player] = basis, tuple(_keyboard_shapes(panel, look, 0, lettering))
            return self._on_phones[player][1]
        return ()


def _cursor_shapes(
    position: complex, down: bool, number: int, area: Rect, lettering: Lettering
) -> list[Shape]:
    """A ring round a dot. Unlike an arrow it can still be seen in every corner of the window.

    Its black and white edges show on any game, whatever the accent is.
    """
    accent = with_alpha(lettering.palette.accent, 255)
    unit = max(min(area.w, area.h) / 720, 1.0)
    center, radius = (position.real, position.imag), _RADIUS * unit * (0.8 if down else 1)
    shapes: list[Shape] = [
        Circle(center, radius + 2.5 * unit, None, _SHADOW, 7.5 * unit),
        Circle(center, radius + unit, None, WHITE, 1.5 * unit),
        Circle(center, radius, with_alpha(accent, 150) if down else None, accent, 3.75 * unit),
        Circle(center, 3.25 * unit, _SHADOW, WHITE, unit),
    ]
    if number:
        # The number lies on the side that faces the middle, so it never leaves the game area.
        reach = (_RADIUS + 4) * unit
        x, y = area.center
        beside = (
            center[0] + (reach if center[0] <= x else -reach),
            center[1] + (reach if center[1] <= y else -reach),
        )
        shapes += _player_badge(number, beside, 10 * unit, lettering)
    return shapes


def _player_badge(number: int, center: Point, radius: float, lettering: Lettering) -> list[Shape]:
    """Says whose cursor or keyboard this is."""
    shades = lettering.palette.pressed
    return [
        Circle(center, radius, with_alpha(shades.fill, 255), _SHADOW, radius / 8),
        Text(str(number), center, radius * 1.25, shades.text),
    ]


def _keyboard_shapes(
    panel: Rect, look: KeyboardLook, number: int, lettering: Lettering
) -> list[Shape]:
    """`number` is the player's, or 0 to leave it out."""
    palette, height = lettering.palette, look.page.cell(panel, look.page.keys[0]).h
    # The game's own words would show through a translucent panel, among the letters.
    fill = with_alpha(palette.panel.fill, 255)
    shapes: list[Shape] = [
        Box(panel, fill, palette.panel.rim, 1, min(palette.radius * 1.5, height / 3))
    ]
    for key in look.page.keys:
        shapes += _key(key, look.page.cell(panel, key), look, lettering)
    if look.typed.strip():
        size = max(height * 0.52, MIN_SIZE)
        width = lettering.measure(look.typed, size) + 2 * size
        echo = Rect(panel.center[0] - width / 2, panel.y - 1.8 * size, width, 1.6 * size)
        shapes.append(Box(echo, fill, palette.panel.rim, 1, min(palette.radius, echo.h / 2)))
        shapes += lettering.line(look.typed, echo.center, size, palette.panel.text)
    if number:
        radius = max(height / 4, 9)
        shapes += _player_badge(
            number, (panel.x + radius * 1.5, panel.y - radius / 2), radius, lettering
        )
    return shapes


def _key(key: Key, place: Rect, look: KeyboardLook, lettering: Lettering) -> list[Shape]:
    palette, gap = lettering.palette, min(place.h * 0.055, place.w / key.span * 0.04)
    rect, shades = shrink(place, (gap, gap, gap, gap)), _shades(key, look, palette)
    radius = min(palette.radius, rect.h / 4)
    if key == look.selected:
        # It is larger and has a rim as well, for those who cannot tell the colours apart.
        rect = rect if key in look.down else place
        box = Box(rect, shades.fill, palette.panel.text, max(place.h / 22, 1.5), radius)
    else:
        edge = mix(palette.panel.line, with_alpha(palette.panel.fill, 255), 0.4)
        box = Box(rect, shades.fill, edge, 1, radius)
    if key.role == "character":
        words = key.character("shift" in look.locked)
    elif key.role == "more":
        words = look.next_page
    else:
        words = lettering.translate(_WORDS.get(key.role) or key_label(key.name))
    if len(words) == 1:
        size = min(place.h * 0.52, place.w * 0.66)
        return [box, *lettering.line(words, rect.center, size, shades.text)]
    # A word keeps off the key's edge if it can. One that would be cut gives way to a sign.
    width = min(max(rect.w - 4 * gap, lettering.measure(words, MIN_SIZE)), rect.w - 1)
    most = 2 if rect.h >= 2 * _LEADING * MIN_SIZE else 1
    lines, size = lettering.fit(words, width, max(place.h * 0.36, 12), lines=most)
    if " ".join(lines) != words and (sign := _SIGNS.get(key.name or key.role)):
        lines = (sign,)
    shapes = [box, *lettering.block(lines, rect.center, size, _LEADING, shades.text)]
    if key.role == "modifier" and key.name in look.locked:
        x, y, w, h = rect
        lamp = Rect(x + w * 0.3, y + h * 0.8, w * 0.4, h * 0.09)
        shapes.append(Box(lamp, shades.accent, radius=min(radius, lamp.h / 2)))
    return shapes


def _shades(key: Key, look: KeyboardLook, palette: Palette) -> Shades:
    if key == look.selected or key in look.down:
        return palette.pressed
    return palette.row if key.role in ("character", "key") else palette.selected
