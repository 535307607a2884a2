"""`pygame.freetype`, which is compiled into a page's pygame, but crashes there."""

from importlib import import_module
from typing import Any

import pygame.freetype
from pygame import Rect, Surface
from pygame.freetype import STYLE_DEFAULT, STYLE_OBLIQUE, STYLE_STRONG

from thumbstick.runner.api.patching import replace
from thumbstick.runner.page.mending import fonts, javascript
from thumbstick.runner.page.mending.browser_text import Style, line_of
from thumbstick.runner.page.mending.from_memory import as_path


def install() -> None:
    # Its C code asks Python for its own module, which nothing has registered.
    python, module = javascript.emscripten(), id(import_module("pygame._freetype"))
    python._PyState_AddModule(module, python._PyModule_GetDef(module))
    replace(pygame.freetype, Font=Font, _SysFont=fonts.SysFont)
    replace(pygame.freetype, match_font=fonts.match_font, get_fonts=fonts.get_fonts)


class Font(pygame.freetype.Font):
    """pygame's, but it also opens a file object, or a font of the system's."""

    def __new__(cls, file: Any = None, *more: Any, **options: Any) -> "Font":
        is_system = cls is Font and str(fonts.found(file)) in fonts.made_up
        return super().__new__(SystemFont if is_system else cls)

    def __init__(self, file: Any, *more: Any, **options: Any) -> None:
        with as_path(fonts.found(file)) as path:
            super().__init__(path, *more, **options)


class SystemFont(Font):
    """A font that the browser draws."""

    def render(
        self,
        text: Any,
        fgcolor: Any = None,
        bgcolor: Any = None,
        style: int = STYLE_DEFAULT,
        rotation: int = 0,
        size: Any = 0,
    ) -> tuple[Surface, Rect]:
        proportions, bold, italic = fonts.made_up[self.path]
        style = self.style if style == STYLE_DEFAULT else style
        bold, italic = bold or bool(style & STYLE_STRONG), italic or bool(style & STYLE_OBLIQUE)
        size = size or self.size
        shape = Style(
            proportions, round(size[-1] if isinstance(size, tuple) else size), bold, italic
        )
        color = pygame.Color(self.fgcolor if fgcolor is None else fgcolor)
        words = text.decode("latin-1") if isinstance(text, bytes) else text or ""
        line = line_of(words, shape, int(color) >> 8, self.antialiased)
        ink = line.get_rect() if self.pad else line.get_bounding_rect()
        picture = Surface(ink.size, pygame.SRCALPHA, 32)
        picture.fill(self.bgcolor if bgcolor is None else bgcolor)
        line = line.subsurface(ink)
        line.set_alpha(color.a)
        picture.blit(line)
        if angle := rotation or self.rotation:
            picture = pygame.transform.rotate(picture, angle)
        return picture, picture.get_rect(x=ink.x, y=shape.ascent - ink.y)

    def render_to(self, surf: Surface, dest: Any, text: Any, *more: Any, **options: Any) -> Rect:
        picture, rect = self.render(text, *more, **options)
        x, y = (dest[0] + rect.x, dest[1] - rect.y) if self.origin else (dest[0], dest[1])
        surf.blit(picture, (x, y))
        return picture.get_rect(x=x, y=y)

    def get_rect(
        self, text: Any, style: int = STYLE_DEFAULT, rotation: int = 0, size: Any = 0
    ) -> Rect:
        return self.render(text, style=style, rotation=rotation, size=size)[1]
