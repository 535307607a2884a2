"""Draw a document's touch controls on a phone, both ways up, and on a tablet.

The image has one row for each layer: first `play` by itself, and then each other
layer opened over it. The widgets have the document's layout and theme.
"""

import argparse
import io
import zlib
from collections.abc import Iterator
from pathlib import Path

from thumbstick.cli import arguments
from thumbstick.controls import Controls
from thumbstick.document import load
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


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_document(parser)
    parser.add_argument(
        "--out",
        required=True,
        type=arguments.picture(".png"),
        metavar="IMAGE.png",
        help="where to save the image",
    )
    parser.add_argument(
        "--game",
        type=arguments.size(1, 99999, "960x540"),
        default=(960, 540),
        metavar="WxH",
        help="the size of the game area (default: 960x540)",
    )
    parser.add_argument(
        "--layer",
        action="append",
        default=[],
        help="draw just this layer; can be given several times",
    )
    parser.add_argument(
        "--layout",
        choices=("beside", "over"),
        help="where the widgets go (default: as the document says)",
    )
    arguments.add_no_menu(parser)


def run(args: argparse.Namespace) -> int:
    import pygame

    from thumbstick.backends.pygame import measure_text, paint

    document = load(args.file)
    usual = [layer.name for layer in arguments.usual_layers(document)]
    layers = arguments.named_layers(document, args.layer) or usual
    scale = min(_TALLEST / (len(layers) * _ROW), 1)
    sheet = pygame.Surface((round(_WIDTH * scale), round(len(layers) * _ROW * scale)))
    sheet.fill(_PAPER)
    controls = Controls(document, menu=not args.no_menu)
    controls.settings.touch_layout = args.layout or "auto"
    for row, layer in enumerate(layers):
        for x, shapes, screen in _row(controls, layer, args.game, measure_text, row * _ROW):
            paint(sheet, shapes, scale=scale)
            corner = round(x * scale), round((row * _ROW + _CAPTION + _BEZEL) * scale)
            rest = sheet.get_width() - corner[0], sheet.get_height() - corner[1]
            paint(sheet.subsurface(corner, rest), screen, scale=scale)
    png = io.BytesIO()
    pygame.image.save(sheet, png, "png")
    args.out.write_bytes(_signed(png.getvalue()))
    print(f"{args.out}: {', '.join(layers)}")
    return 0


def is_preview(path: Path) -> bool:
    """Whether this command wrote the file."""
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
