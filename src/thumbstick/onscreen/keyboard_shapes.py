"""What the on-screen keyboard looks like."""

from thumbstick.document.keys import key_label
from thumbstick.drawing.colors import mix, with_alpha
from thumbstick.drawing.text import Lettering
from thumbstick.drawing.theme import Palette, Shades
from thumbstick.geometry import Rect, shrink
from thumbstick.onscreen.cursor_shapes import player_badge
from thumbstick.onscreen.keyboard import KeyboardLook
from thumbstick.onscreen.keys import Key
from thumbstick.shapes import Box, Shape

_WORDS = {"done": "Done", "hide": "Hide"}


def keyboard_shapes(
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
        words = key.character("shift" in look.locked)
    elif key.role == "more":
        words = look.next_page
    else:
        words = lettering.translate(_WORDS.get(key.role) or key_label(key.name))
    if len(words) == 1:
        size = min(place.h * 0.52, place.w * 0.66)
        return [box, *lettering.line(words, rect.center, size, shades.text)]
    lines, size = lettering.fit(words, rect.w - 2, max(place.h * 0.36, 12), lines=2)
    shapes = [box, *lettering.block(lines, rect.center, size, 1.1, shades.text)]
    if key.role == "modifier" and key.name in look.locked:
        x, y, w, h = rect
        lamp = Rect(x + w * 0.3, y + h * 0.8, w * 0.4, h * 0.09)
        shapes.append(Box(lamp, shades.accent, radius=min(radius, lamp.h / 2)))
    return shapes


def _shades(key: Key, look: KeyboardLook, palette: Palette) -> Shades:
    if key == look.selected or key in look.down:
        return palette.pressed
    return palette.row if key.role in ("character", "key") else palette.selected
