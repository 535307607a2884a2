"""The stage of `PygameBackend` in a page."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Surface
from pygame.event import Event

from thumbstick import Controls, UsageError
from thumbstick.backends.browser import dom
from thumbstick.backends.common import HiddenPresses
from thumbstick.backends.pygame.events import EventTranslator
from thumbstick.backends.pygame.fonts import measure_text
from thumbstick.backends.pygame.stage import NO_WINDOW, Wishes
from thumbstick.geometry import Point, Size
from thumbstick.runner.page.canvas import Canvas
from thumbstick.runner.page.text import use_font

_RELEASES = (pygame.KEYUP, pygame.MOUSEBUTTONUP)
_CHANGES = (pygame.TEXTINPUT, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)


class _Window:
    """What `EventTranslator` asks of a window. A posted event's position is taken as a point."""

    zoom = 1.0

    def __init__(self) -> None:
        self.size: Size = pygame.display.get_window_size()

    def mode(self) -> None:
        """A page never switches."""


class PageStage:
    """The browser backend has input, haptics, widgets and the menu. The browser scales the game."""

    def __init__(self, canvas: Canvas, controls: Controls, wishes: Wishes) -> None:
        if pygame.display.get_surface() is None:
            raise UsageError(NO_WINDOW)
        text_image = use_font(wishes.font)
        self._canvas, self._controls, self._wishes = canvas, controls, wishes
        self._surface = wishes.surface
        self._scaling = ""
        self._hidden = HiddenPresses(controls)
        self._posted = EventTranslator(controls, _Window())
        self._browser = canvas.attach(controls, self._game_size, text_image)
        if text_image:
            controls.measure_text = partial(measure_text, font=wishes.font)

    @property
    def surface(self) -> Surface | None:
        return self._surface

    @surface.setter
    def surface(self, surface: Surface | None) -> None:
        self._surface = surface
        self._browser.poll()

    def handle(self, event: Event) -> bool:
        if not self._canvas.has(self._browser):
            return False
        if not event.dict.get("from_page"):
            return self._posted.handle(event)
        # The browser backend has fed this one, and has kept back the fingers that it took.
        if event.dict.get("touch"):
            return False
        input = event.dict.get("scancode"), event.dict.get("button")
        if event.type == pygame.KEYDOWN:
            return self._hidden.press(input)
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._hidden.click(input)
        if event.type in _RELEASES:
            return self._hidden.release(input)
        return event.type in _CHANGES and self._controls.takes_input()

    def present(self) -> None:
        self._canvas.fill_page(False)
        game = self._surface
        if game is not None and game is not pygame.display.get_surface():
            display = self._canvas.display.resized(game.get_size())
            if game.get_flags() & pygame.SRCALPHA or game.get_colorkey():
                display.fill("black")
            display.blit(game)
        self._choose_scaling()
        pygame.display.flip()

    def overlay(self, scale: float | None) -> Surface | None:
        """None, since the page paints the widgets and the menu over whatever the game flips.

        From now on the display covers the page, so `controls.viewport` is in its pixels.
        """
        self._canvas.fill_page(True)
        self._browser.poll()
        return None

    def to_game(self, position: Sequence[float]) -> Point:
        return self._canvas.display_to_game((position[0], position[1]))

    def close(self) -> None:
        """Stop feeding the controls. The game's own events go on."""
        if self._canvas.has(self._browser):
            self._canvas.detach()

    def _game_size(self) -> Size | None:
        return None if self._surface is None else self._surface.get_size()

    def _choose_scaling(self) -> None:
        shown = self._controls.viewport.w * dom.window().devicePixelRatio
        smooth = self._wishes.smooths(shown / pygame.display.get_window_size()[0])
        if (scaling := "auto" if smooth else "pixelated") != self._scaling:
            self._scaling = self._canvas.element.style.imageRendering = scaling
