"""Fonts from memory, and the system's fonts, of which pygame finds none in a page."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any

import pygame
import pygame.sysfont
from pygame import Surface

from thumbstick.runner.api.patching import replace
from thumbstick.runner.page.mending import font_sizes
from thumbstick.runner.page.mending.browser_text import Style, line_of, width_of
from thumbstick.runner.page.mending.font_sizes import Proportions
from thumbstick.runner.page.mending.from_memory import as_path

Names = str | bytes | Iterable[str | bytes] | None

_OWN_FILE = Path(pygame.__file__).with_name("freesansbold.ttf")
_OWN = Proportions("FreeSans", ascent=0.8, descent=0.2, line=1.09, bold_width=25.05)
_OWN_SHRINKS = 0.6875  # pygame opens it at this share of the size that is asked for
# pygame's own font has Latin and Russian letters, dashes, quotes, a bullet, dots and the euro.
_IN_OWN = re.compile("[\0-\u017f\u0401-\u0451\u2013\u2014\u2018\u2019\u201c\u201d•…€]*")
_COMMON = ("arial", "comicsansms", "couriernew", "georgia", "timesnewroman", "verdana")
_INSTALLED = re.compile(r"(?i)([a-z]:.windows|(/system)?/library|/usr/share)[\\/]+fonts\b")
# For each file that `match_font` has made up: the font's proportions, and if it is bold and italic.
made_up: dict[str, tuple[Proportions, bool, bool]] = {}


def install() -> None:
    replace(pygame.font, Font=Font, FontType=Font)
    for module in (pygame.font, pygame.sysfont):
        replace(module, SysFont=SysFont, match_font=match_font, get_fonts=get_fonts)


def SysFont(
    name: Names,
    size: int,
    bold: bool = False,
    italic: bool = False,
    constructor: Callable[[str | None, int, bool, bool], Any] | None = None,
) -> Any:
    if constructor:
        return constructor(match_font(name), size, bold, italic)
    font = SystemFont(match_font(name), size)
    font.bold, font.italic = bool(bold), bool(italic)
    return font


def match_font(name: Names, bold: bool = False, italic: bool = False) -> str | None:
    for each in _each_name(name):
        if font_sizes.simple_name(each) == _OWN_FILE.stem:
            return str(_OWN_FILE)
        if proportions := font_sizes.proportions(each):
            return _make_up_file(proportions, bool(bold), bool(italic))
    return None


def get_fonts() -> list[str]:
    known = {**dict.fromkeys(_COMMON, True), **font_sizes.measured()}
    return [name for name, is_there in known.items() if is_there]


def _each_name(names: Names) -> Iterator[str]:
    for text in [names] if isinstance(names, str | bytes) else names or ():
        yield from (text.decode() if isinstance(text, bytes) else text).split(",")


@cache
def _make_up_file(proportions: Proportions, bold: bool, italic: bool) -> str:
    """`Font` knows this path. Whatever else opens it finds pygame's own font."""
    path = Path(f"/tmp/font-{len(made_up)}.ttf")
    path.symlink_to(_OWN_FILE)
    made_up[str(path)] = proportions, bold, italic
    return str(path)


def found(filename: Any) -> Any:
    """A path into the author's folder of fonts is taken as that font's name."""
    if isinstance(filename, str | Path) and _INSTALLED.match(str(filename)):
        return match_font(PureWindowsPath(filename).stem)
    return filename


class Font(pygame.font.Font):
    """pygame's, but it also opens a file object, or a font of the system's."""

    def __new__(cls, filename: Any = None, *more: Any, **options: Any) -> "Font":
        is_system = cls is Font and str(found(filename)) in made_up
        return super().__new__(SystemFont if is_system else cls)

    def __init__(self, filename: Any = None, size: int = 20) -> None:
        if filename is None:  # pygame searches for its file each time, and games ask in each frame
            filename, size = str(_OWN_FILE), int(operator.index(size) * _OWN_SHRINKS)
        with as_path(found(filename)) as path:
            super().__init__(path, size)

    def render(self, *arguments: Any, **options: Any) -> Surface:
        if "background" in options:  # as the original pygame calls it
            options["bgcolor"] = options.pop("background")
        return self._render(*arguments, **options)

    _render = pygame.font.Font.render

    def set_script(self, script_code: str, /) -> None:
        with suppress(pygame.error):  # without HarfBuzz, no script is shaped anyway
            super().set_script(script_code)

    def set_direction(self, direction: int) -> None:
        try:
            super().set_direction(direction)
        except pygame.error:
            if direction != pygame.DIRECTION_LTR:
                raise


class SystemFont(Font):
    """A font that the browser draws. For pygame's own font, it draws only what that lacks."""

    def __init__(self, filename: Any = None, size: int = 20) -> None:
        super().__init__(filename, size)
        self._proportions, self.bold, self.italic = made_up.get(
            str(found(filename)), (_OWN, False, False)
        )

    def _render(
        self, text: Any, antialias: Any, color: Any, bgcolor: Any = None, wraplength: int = 0
    ) -> Surface:
        if (words := self._for_the_browser(text)) is None:
            return super()._render(text, antialias, color, bgcolor, wraplength)
        style, rgb = self._style(), int(pygame.Color(color)) >> 8
        lines = [self._line(line, style, rgb, antialias) for line in self._wrap(words, wraplength)]
        if len(lines) == 1 and bgcolor is None:
            return lines[0]
        width, step = max(line.width for line in lines), self.get_linesize()
        size = width, step * (len(lines) - 1) + style.height
        picture = Surface(size, pygame.SRCALPHA if bgcolor is None else 0, 32)
        picture.fill((*pygame.Color(color)[:3], 0) if bgcolor is None else bgcolor)
        share = {pygame.FONT_CENTER: 0.5, pygame.FONT_RIGHT: 1}.get(self.align, 0)
        for number, line in enumerate(lines):
            picture.blit(line, ((width - line.width) * share, number * step))
        return picture

    def size(self, text: str | bytes, /) -> tuple[int, int]:
        if (words := self._for_the_browser(text)) is None:
            return super().size(text)
        style = self._style()
        return width_of(words, style), style.height

    def metrics(self, text: str | bytes, /) -> list[tuple[int, int, int, int, int] | None]:
        if (words := self._for_the_browser(text)) is None:
            return super().metrics(text)
        widths = (self.size(letter)[0] for letter in words)
        return [(0, width, 0, self.get_ascent(), width) for width in widths]

    def get_height(self) -> int:
        return super().get_height() if self._proportions is _OWN else self._style().height

    def get_ascent(self) -> int:
        return super().get_ascent() if self._proportions is _OWN else self._style().ascent

    def get_descent(self) -> int:
        if self._proportions is _OWN:
            return super().get_descent()
        return -int(self._proportions.descent * self.point_size)

    def get_linesize(self) -> int:
        if self._proportions is _OWN:
            return super().get_linesize()
        return max(round(self._proportions.line * self.point_size), self.get_height())

    def _for_the_browser(self, text: object) -> str | None:
        """None for what pygame draws itself, or refuses in its own words."""
        if isinstance(text, bytes):
            text = text.decode(errors="replace")
        if not isinstance(text := text or "", str) or "\0" in text:
            return None
        return None if self._proportions is _OWN and _IN_OWN.fullmatch(text) else text

    def _style(self) -> Style:
        is_bold = self.bold or self._proportions is _OWN
        return Style(self._proportions, self.point_size, is_bold, self.italic)

    def _wrap(self, text: str, width: int) -> Iterator[str]:
        for paragraph in text.replace("\r\n", "\n").split("\n"):
            line = ""
            for word in re.findall(r"\s*\S+", paragraph) if width else [paragraph]:
                # A word that is wider than a line, as a Chinese sentence is, breaks anywhere.
                for piece in word if 0 < width < self.size(word)[0] else [word]:
                    if line and self.size(line + piece)[0] > width:
                        yield line
                        line, piece = "", piece.lstrip()
                    line += piece
            yield line

    def _line(self, text: str, style: Style, rgb: int, antialias: object) -> Surface:
        line = line_of(text, style, rgb, bool(antialias)).copy()
        rules = (self.underline, 0.1), (self.strikethrough, -0.3)  # in ems below the baseline
        for y in (style.ascent + below * style.size for is_on, below in rules if is_on):
            line.fill(pygame.Color(rgb << 8 | 255), (0, y, line.width, max(style.size // 16, 1)))
        return line
