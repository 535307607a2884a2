"""The game's canvas, and the browser backend that lays it out and hears its input."""

from collections.abc import Callable

import pygame

from thumbstick import Controls
from thumbstick.backends.browser import BrowserBackend, dom
from thumbstick.backends.browser.painting import TextImage
from thumbstick.geometry import Point, Size, pixel_at
from thumbstick.runner.game_events import GameEvents
from thumbstick.runner.game_time import Rounds
from thumbstick.runner.page.display import PageDisplay
from thumbstick.runner.page.hooks import PygameHooks
from thumbstick.runner.page.plain_events import PlainEvents

_WHOLE_PAGE = "whole-page"  # a class of the canvas, in page.html


class Canvas:
    """Has one browser backend at a time: the game's own, or one with no actions."""

    def __init__(self, element: dom.Js, rounds: Rounds) -> None:
        self.element = element
        self.display = PageDisplay(element)
        self.hooks = PygameHooks(self._size_in, self._to_pixel)
        self.events: PlainEvents | GameEvents = PlainEvents(
            rounds, self.game_size, self._to_display, self._is_taken
        )
        self.attached: BrowserBackend | None = None
        self._fills_page = False
        self._own_size: Callable[[], Size | None] = lambda: None

    def attach(
        self,
        controls: Controls,
        game_size: Callable[[], Size | None] = lambda: None,
        text_image: TextImage | None = None,
    ) -> BrowserBackend:
        """Give the page's input to these controls. `game_size` gives None for the display's."""
        self.detach()
        self._own_size, hooks = game_size, self.hooks
        hooks.controls, hooks.listener, hooks.text_image = controls, self.events, text_image
        self.attached = BrowserBackend(controls, self.element, hooks=hooks)
        self.attached.present()
        return self.attached

    def detach(self) -> None:
        if self.attached:
            self.attached.close()
            self.events.let_go()
        self.attached = None
        self.fill_page(False)

    def has(self, browser: BrowserBackend) -> bool:
        return browser is self.attached

    def browser(self) -> BrowserBackend:
        return self.attached or self.attach(Controls({"actions": {}}))

    def game_size(self) -> tuple[int, int]:
        surface = pygame.display.get_surface()
        return surface.get_size() if surface else (1, 1)

    def fill_page(self, fills: bool) -> None:
        """Make the display cover the page, for a game that shows itself in the viewport."""
        if fills != self._fills_page:
            self._fills_page = fills
            self.element.classList.toggle(_WHOLE_PAGE, fills)

    def display_to_game(self, position: Point) -> Point:
        return self.hooks.controls.to_game(position) if self._fills_page else position

    def _size_in(self, page: Size) -> Size:
        if self._fills_page:
            self.display.resized((round(page[0]), round(page[1])))
        surface = pygame.display.get_surface()
        return self._own_size() or (surface.get_size() if surface else page)

    def _to_display(self, point: Point) -> Point:
        return point if self._fills_page else self.hooks.controls.to_game(point)

    def _to_pixel(self, point: Point) -> tuple[int, int]:
        return pixel_at(self._to_display(point), self.game_size())

    def _is_taken(self, point: Point) -> bool:
        return self.hooks.controls.takes_input(point)
