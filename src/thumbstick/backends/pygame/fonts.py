"""Measuring and drawing a line of text, in a font file, a `Font`, or a game's own function."""

import unicodedata
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil
from pathlib import Path
from string import ascii_letters

import pygame
from pygame import Surface
from pygame.font import Font

from thumbstick import UsageError
from thumbstick.backends.common.text import JOINERS, directed_runs, turned_round, visible
from thumbstick.backends.pygame.editions import IS_CE
from thumbstick.backends.pygame.stamps import FINE, Rgb, Stamp, blank

# For a bitmap font: it takes the text, its size in pixels and its colour, and returns its image.
RenderText = Callable[[str, int, Rgb], Surface]
FontSource = str | Path | Font | RenderText | None

_MEASURING_SIZE = 128
_RESIZED = 64  # the size at which the one font that is used for drawing is first opened
_MIDDLE = 0.36  # how far above the baseline the middle of a capital is, in ems
_OWN_FONT_SHRINKS = 0.6875  # pygame opens its own font at this share of the size that is asked for

_open_fonts: dict[tuple[str | Path | None, int], Font] = {}
_MOST_OPEN_FONTS = 24


def measure_text(text: str, size: float, *, font: FontSource = None) -> float:
    """The width of `text` as `paint` draws it, at `size` to the em and in this `font`."""
    if callable(font):
        return _bitmap_width(text, max(round(size), 1), hashable(font))
    return _ems(text, font) * size


def check_font(font: FontSource) -> None:
    """Raise UsageError now for a font that cannot be used, and not when the menu first opens."""
    if callable(font):
        _call(font, "A", 16, (255, 255, 255))
    else:
        # This also loads the usual letters, which spares the player a hitch at the first pause.
        for size in (_MEASURING_SIZE, _RESIZED):
            with _at_size(font, size) as (opened, _):
                opened.size(ascii_letters)


def hashable(font: FontSource) -> FontSource:
    """The font as something that can be part of a cache's key."""
    return font if isinstance(font, Hashable) else font.__call__


def line_of_text(text: str, size: float, scale: float, rgb: Rgb, source: FontSource) -> Stamp:
    """A stamp of one line, which is stamped at the middle of its left end."""
    if callable(source):
        return _bitmap_line(text, max(round(size), 1), scale, rgb, source)
    # Drawing it large keeps its spacing even, and its width in proportion to its size.
    fine_size = round(size * scale * FINE)
    with _at_size(source, fine_size) as (font, zoom):
        runs = [font.render(run, True, rgb) for run in _shaped(text, font) if font.size(run)[0]]
        ascent = round(font.get_ascent() * zoom)
    if zoom != 1:
        runs = [pygame.transform.smoothscale_by(run, zoom) for run in runs]
    above = ceil(ascent / FINE)  # The baseline lies between two pixels, so that it is sharp.
    x, drop = 0, above * FINE - ascent
    width = ceil(sum(run.get_width() for run in runs) / FINE)
    height = ceil((max((run.get_height() for run in runs), default=0) + drop) / FINE)
    large = blank(width * FINE, height * FINE, rgb)
    for run in runs:
        large.blit(run, (x, drop), special_flags=pygame.BLEND_RGBA_MAX)
        x += run.get_width()
    image = pygame.transform.smoothscale(large, (width, height))
    return Stamp(image, 0, round(size * scale * _MIDDLE) - above)


@lru_cache(maxsize=4096)
def _ems(text: str, source: str | Path | Font | None) -> float:
    with _at_size(source, _MEASURING_SIZE) as (font, zoom):
        return sum(font.size(run)[0] for run in _shaped(text, font)) * zoom / _MEASURING_SIZE


def _shaped(text: str, font: Font) -> Iterator[str]:
    """Each run of the line from the left. The font is set up for a run while it is yielded."""
    for run, leftward in directed_runs(visible(text, keep=JOINERS)):
        if not leftward:
            yield visible(run)
            continue
        arabic = any(unicodedata.bidirectional(char) == "AL" for char in run)
        try:
            font.set_direction(pygame.DIRECTION_RTL)
            font.set_script("Arab" if arabic else "Hebr")
        except (AttributeError, pygame.error):
            # The original pygame, or a build without HarfBuzz, draws from the left only.
            yield turned_round(run)
            continue
        try:
            yield run
        finally:
            font.set_direction(pygame.DIRECTION_LTR)
            font.set_script("Zzzz")  # no script in particular, as a new font has it


@contextmanager
def _at_size(source: str | Path | Font | None, size: int) -> Iterator[tuple[Font, float]]:
    """A font at this size, and 1. Or else one at another size, and the factor that makes it so."""
    if not isinstance(source, Font):
        if IS_CE and size != _MEASURING_SIZE:
            # Resizing an open font takes a third of the time of opening another.
            font = _open(source, _RESIZED)
            if font.point_size != size:
                font.point_size = size
            yield font, 1
        else:
            yield _open(source, size), 1
    elif not _works(source):
        raise UsageError("cannot use this Font, since pygame has quit after it was made")
    elif not IS_CE:
        yield source, size / (source.get_ascent() - source.get_descent())
    else:
        own_size, source.point_size = source.point_size, size
        try:
            yield source, 1
        finally:
            source.point_size = own_size  # The game may draw with this font too.


def _open(file: str | Path | None, size: int) -> Font:
    """Open fonts are kept, because each keeps the letters that it has drawn."""
    font = _open_fonts.get((file, size))
    if font is not None and _works(font):
        return font
    pygame.font.init()
    try:
        font = Font(file, ceil(size / _OWN_FONT_SHRINKS) if file is None else size)
        font.size("")  # Only this call notices a file that is no font. Others crash on it.
    except (OSError, TypeError, pygame.error) as error:
        raise UsageError(f"cannot use the font {file}: {error}") from None
    # The original pygame crashes on a font from before pygame.quit(), so there none is kept.
    if IS_CE:
        if len(_open_fonts) >= _MOST_OPEN_FONTS:
            del _open_fonts[next(iter(_open_fonts))]
        _open_fonts[file, size] = font
    return font


def _works(font: Font) -> bool:
    """pygame.quit() spoils every font that is open."""
    try:
        font.size("")
    except pygame.error:
        return False
    return True


@lru_cache(maxsize=4096)
def _bitmap_width(text: str, size: int, render: RenderText) -> int:
    return _call(render, text, size, (255, 255, 255)).get_width()


def _bitmap_line(text: str, size: int, scale: float, rgb: Rgb, render: RenderText) -> Stamp:
    """It is asked for at the size at which it was measured, and is scaled with hard edges."""
    drawn = _call(render, text, size, rgb)
    # The painter sets the opacity of a stamp, so it must not be a surface that the game keeps.
    image = Surface(drawn.get_size(), pygame.SRCALPHA)
    image.blit(drawn, (0, 0))
    if scale != 1:
        image = pygame.transform.scale_by(image, scale)
    return Stamp(image, 0, -(image.get_height() // 2))


def _call(render: RenderText, text: str, size: int, rgb: Rgb) -> Surface:
    if not (text := visible(text)):
        return Surface((0, 0))
    image = render(text, size, rgb)
    if not isinstance(image, Surface):
        raise UsageError(f"a function that is used as a font must return a Surface, not {image!r}")
    return image
