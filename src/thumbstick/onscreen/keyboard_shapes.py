"""What the on-screen keyboard looks like."""

from thumbstick.drawing.colors import mix, with_alpha
from thumbstick.drawing.text import Lettering
from thumbstick.drawing.theme import Palette, Shades
from thumbstick.geometry import Rect, shrink
from thumbstick.onscreen.cursor_shapes import player_badge
from thumbstick.onscreen.keyboard import KeyboardLook
from thumbstick.onscreen.keys import KEYS, PAGES, Key, cell
from thumbstick.shapes import Box, Shape

_WORDS = {"shift": "Shift", "space": "Space", "erase": "Erase", "done": "Done"}
_PAGE_NAMES = ("abc", "?!é", "üš<")  # a taste of each, for the key that turns to it


def keyboard_shapes(
    panel: Rect, look: KeyboardLook, number: int, lettering: Lettering
) -> list[Shape]:
    """`number` is the player's, or 0 to leave it out."""
    palette, height = lettering.palette, cell(panel, KEYS[0]).h
    # The game's own words would show through a translucent panel, among the letters.
    fill = with_alpha(palette.panel.fill, 255)
    shapes: list[Shape] = [
        Box(panel, fill, palette.panel.rim, 1, min(palette.radius * 1.5, height / 3))
    ]
    for key in KEYS:
        shapes += _key(key, cell(panel, key), look, lettering)
    if number:
        radius = max(height / 4, 9)
        shapes += player_badge(
            number, (panel.x + radius * 1.5, panel.y - radius / 2), radius, lettering
        )
    return shapes


def _key(key: Key, place: Rect, look: KeyboardLook, lettering: Lettering) -> list[Shape]:
    palette, gap = lettering.palette, place.h * 0.055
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
        size = min(place.h * 0.52, place.w * 0.66)
        letter = key.character(look.page, look.shifted)
        return [box, *lettering.line(letter, rect.center, size, shades.text)]
    next_page = _PAGE_NAMES[(look.page + 1) % len(PAGES)]
    words = lettering.translate(_WORDS[key.role]) if key.role in _WORDS else next_page
    lines, size = lettering.fit(words, rect.w - 4 * gap, max(place.h * 0.36, 12))
    shapes = [box, *lettering.block(lines, rect.center, size, 1.1, shades.text)]
    if key.role == "shift" and look.shifted:
        x, y, w, h = rect
        lamp = Rect(x + w * 0.3, y + h * 0.8, w * 0.4, h * 0.09)
        shapes.append(Box(lamp, shades.accent, radius=min(radius, lamp.h / 2)))
    return shapes


def _shades(key: Key, look: KeyboardLook, palette: Palette) -> Shades:
    if key == look.selected or key in look.down:
        return palette.pressed
    return palette.row if key.role == "character" else palette.selected
