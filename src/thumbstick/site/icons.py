"""A site's icons: from a picture, or else a little creature that is made from the game's name."""

import colorsys
import hashlib
import io
import math
import struct
import zlib
from pathlib import Path

from thumbstick.errors import UsageError

SIDES = (180, 192, 512)  # for an iPhone, and the two that Android asks for
_DARK, _LIGHT = (24, 27, 36), (238, 240, 245)
_MARGIN = 0.14  # of the side, since a phone rounds an icon's corners
_PIXEL_ART = 64  # a picture this small keeps its hard edges
_CELLS, _BORDER = 7, 2


def from_picture(path: Path) -> dict[int, bytes]:
    import pygame

    try:
        loaded = pygame.image.load(io.BytesIO(path.read_bytes()), path.name)
    except pygame.error as error:
        raise UsageError(f"{path} is not a picture that pygame can open: {error}") from None
    width, height = loaded.get_size()
    # An icon cannot be transparent, and a dark drawing needs a light ground.
    pictures = {ground: pygame.Surface((width, height), depth=24) for ground in (_DARK, _LIGHT)}
    contrasts = {}
    for ground, picture in pictures.items():
        picture.fill(ground)
        picture.blit(loaded, (0, 0))
        contrasts[ground] = math.dist(pygame.transform.average_color(picture)[:3], ground)
    ground = _LIGHT if contrasts[_LIGHT] > 4 * contrasts[_DARK] else _DARK
    picture = pictures[ground]
    fills_it = width == height and loaded.get_at((0, 0)).a == 255 and not loaded.get_colorkey()
    is_small = max(width, height) <= _PIXEL_ART
    resize = pygame.transform.scale if is_small else pygame.transform.smoothscale
    icons = {}
    for side in SIDES:
        scale = side * (1 if fills_it else 1 - 2 * _MARGIN) / max(width, height)
        scaled = resize(picture, (max(round(width * scale), 1), max(round(height * scale), 1)))
        icon, png = pygame.Surface((side, side), depth=24), io.BytesIO()
        icon.fill(ground)
        icon.blit(scaled, scaled.get_rect(center=icon.get_rect().center))
        pygame.image.save(icon, png, "png")
        icons[side] = png.getvalue()
    return icons


def from_name(name: str) -> dict[int, bytes]:
    """This needs no font, so it serves a name in any script, and a computer with no pygame."""
    seed = hashlib.sha256(name.encode(errors="replace")).digest()
    color = bytes(round(255 * part) for part in colorsys.hsv_to_rgb(seed[0] / 256, 0.6, 1))

    def is_lit(x: int, y: int) -> bool:
        if not (0 <= x < _CELLS and 0 <= y < _CELLS):
            return False
        x = min(x, _CELLS - 1 - x)  # the two halves are mirrored
        if x >= 1 and 1 <= y <= 3:
            return (x, y) != (2, 2)  # each has a head with two eyes
        return seed[1 + 4 * y + x] % 2 == 0

    icons = {}
    for side in SIDES:
        cells = [at * (_CELLS + 2 * _BORDER) // side - _BORDER for at in range(side)]
        rows = {y: bytes(is_lit(x, y) for x in cells) for y in set(cells)}
        icons[side] = _png([rows[y] for y in cells], bytes(_DARK) + color)
    return icons


def _png(rows: list[bytes], palette: bytes) -> bytes:
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", len(rows), len(rows), 8, 3, 0, 0, 0),
        b"PLTE" + palette,
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)),
        b"IEND",
    )
    framed = ((len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
