"""Draws the sheet of `thumbstick preview`: touch controls on a phone and on a tablet."""

import io
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from thumbstick.controls import Controls
from thumbstick.geometry import Insets, Rect, Size
from thumbstick.shapes import Box, Color, MeasureText, Shape, Text

_DEVICES: tuple[tuple[str, Size, Insets], ...] = (
    ("phone", (390, 844), (47, 0, 34, 0)),
    ("phone", (844, 390), (0, 47, 21, 47)),
    ("tablet", (1180, 820), (24, 0, 20, 0)),
)
_GAP, _BEZEL, _CAPTION = 48, 10, 56
_WIDTH = round(sum(window[0] + _GAP for _, window, _ in _DEVICES)) + _GAP
_ROW = round(max(window[1] for _, window, _ in _DEVICES)) + _CAPTION + _GAP
_TALLEST = 8000  # pixels; more rows than fit in this are drawn smaller
# A PNG's chunk of text, which tells `thumbstick web` that this image is no part of the game.
_SIGNATURE = b"tEXtSoftware\0thumbstick preview"
_PNG_HEADER = 33  # bytes

_PAPER: Color = (226, 229, 235, 255)
_INK: Color = (40, 44, 54, 255)
_CASE: Color = (58, 62, 72, 255)
_BLACK: Color = (0, 0, 0, 255)
_GAME_AREA: Color = (38, 74, 110, 255)
_ON_GAME_AREA: Color = (190, 212, 234, 255)


def draw_preview(controls: Controls, layers: Sequence[str], game: Size) -> bytes:
    """A PNG with one row for each layer."""
    import pygame

    from thumbstick.backends.pygame import measure_text, paint

    scale = min(_TALLEST / (len(layers) * _ROW), 1)
    sheet = pygame.Surface((round(_WIDTH * scale), round(len(layers) * _ROW * scale)))
    sheet.fill(_PAPER)
    for row, layer in enumerate(layers):
        for x, shapes, screen in _row(controls, layer, game, measure_text, row * _ROW):
            paint(sheet, shapes, scale=scale)
            corner = round(x * scale), round((row * _ROW + _CAPTION + _BEZEL) * scale)
            rest = sheet.get_width() - corner[0], sheet.get_height() - corner[1]
            paint(sheet.subsurface(corner, rest), screen, scale=scale)
    png = io.BytesIO()
    pygame.image.save(sheet, png, "png")
    return _signed(png.getvalue())


def is_preview(path: Path) -> bool:
    """Whether `thumbstick preview` wrote the file."""
    with path.open("rb") as file:
        return _SIGNATURE in file.read(2 * _PNG_HEADER + len(_SIGNATURE))


def _signed(png: bytes) -> bytes:
    length, checksum = len(_SIGNATURE.removeprefix(b"tEXt")), zlib.crc32(_SIGNATURE)
    chunk = length.to_bytes(4) + _SIGNATURE + checksum.to_bytes(4)
    return png[:_PNG_HEADER] + chunk + png[_PNG_HEADER:]


def _row(
    controls: Controls, layer: str, game: Size, measure_text: MeasureText, top: float
) -> Iterator[tuple[float, list[Shape], list[Shape]]]:
    """For each device: its x, its case and caption on the sheet, and what its window shows."""
    controls.measure_text = measure_text
    controls.feed.prefer("touch")
    opened = None if layer == "play" else controls.open(layer)
    x: float = _GAP
    for name, (w, h), insets in _DEVICES:
        controls.feed.resize((w, h), game, insets=insets)
        case = Rect(x - _BEZEL, top + _CAPTION, w + 2 * _BEZEL, h + 2 * _BEZEL)
        caption = Text(f"{layer}: {name}, {w}x{h}", (x, top + _CAPTION - 20), 20, _INK, "left")
        area = controls.viewport
        screen: list[Shape] = [
            Box(Rect(0, 0, w, h), _BLACK, radius=26),
            Box(area, _GAME_AREA),
            Text(f"{area.w:.0f} x {area.h:.0f}", area.center, 20, _ON_GAME_AREA),
            *controls.shapes(),
        ]
        yield x, [Box(case, _CASE, radius=26 + _BEZEL), caption], screen
        x += w + _GAP
    if opened:
        opened.close()
