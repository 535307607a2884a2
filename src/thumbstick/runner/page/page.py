"""All the patches of a page, joined together."""

import asyncio
from collections.abc import Callable
from functools import cache

import pygame
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.browser import dom
from thumbstick.backends.browser.painting import TextImage
from thumbstick.errors import UsageError
from thumbstick.geometry import Point, Size
from thumbstick.runner.api import time as clocks
from thumbstick.runner.api.event import EventFilter, EventQueue
from thumbstick.runner.api.patching import replace
from thumbstick.runner.page.display import Display
from thumbstick.runner.page.event_maker import EventMaker
from thumbstick.runner.page.frames import Frames
from thumbstick.runner.page.hooks import PygameBrowser, Wishes

_JOYSTICK_EVENTS = range(pygame.JOYAXISMOTION, pygame.JOYDEVICEREMOVED + 1)
_WHOLE_PAGE = "whole-page"  # a class of the canvas, in page.html


@cache
def current() -> "Page":
    """The page, with its patches installed."""
    if not hasattr(dom.window(), "thumbstickPage"):
        raise UsageError("in a browser, pygame needs the page that `thumbstick web` makes")
    page = Page(dom.window().document.querySelector("canvas"))
    page.install()
    return page


class Page:
    """Shows a pygame game in the page, gives it events, and makes its waits give way."""

    def __init__(self, canvas: dom.Js) -> None:
        self.canvas = canvas
        self.time = clocks.GameTime()
        self.display = Display(canvas)
        self.frames = Frames(self.time, self.display.finish_frame, self._is_held)
        self.events = EventQueue(self.time, self.frames, self.fetch)
        self._sdl_events = pygame.event.get
        self._maker = EventMaker(self._to_display, self._is_taken, self._show_the_filter)
        self._filter: EventFilter | None = None
        self._wishes = Wishes()
        self._browser: PygameBrowser | None = None
        self._fills_page = False
        self._game_size: Callable[[], Size | None] = lambda: None

    def install(self) -> None:
        clocks.install(self.time, self.frames)
        self.events.install()
        self.display.install(self.frames, lambda: self.browser().present())
        replace(asyncio, sleep=self.frames.sleep)
        replace(
            pygame.key,
            start_text_input=lambda: self._want_text(True),
            stop_text_input=lambda: self._want_text(False),
        )
        replace(
            pygame.mouse,
            set_relative_mode=self._set_relative_mode,
            get_relative_mode=lambda: self._wishes.relative_mouse,
        )
        if pygame.mixer:  # a game may wait in a loop for a sound to end
            for module in (pygame.mixer, pygame.mixer.music):
                replace(module, get_busy=self._giving_way(module.get_busy))

    def attach(
        self,
        controls: Controls,
        game_size: Callable[[], Size | None],
        text_image: TextImage | None = None,
    ) -> PygameBrowser:
        """Give the page's input to these controls. `game_size` gives None for the display's."""
        self.detach()
        self._game_size = game_size
        self._browser = PygameBrowser(
            controls, self.canvas, self._maker, self._wishes, self._size_in, text_image
        )
        self._browser.present()
        return self._browser

    def filter_events(self, controls: Controls, filter: EventFilter) -> None:
        """For `wrap`: the game gets its events from `filter`, and stands still under the menu."""
        self._filter = filter
        self.attach(controls, lambda: None)

    def detach(self) -> None:
        if self._browser:
            self._browser.close()
            self._maker.release_all()
        self._browser = None
        self.fill_page(False)

    def has(self, browser: PygameBrowser) -> bool:
        return browser is self._browser

    def browser(self) -> PygameBrowser:
        """The game's own, or one with no actions for as long as it has no PygameBackend."""
        return self._browser or self.attach(Controls({"actions": {}}), lambda: None)

    def fill_page(self, fills: bool) -> None:
        """Make the display cover the page, for a game that shows itself in the viewport."""
        if fills != self._fills_page:
            self._fills_page = fills
            self.canvas.classList.toggle(_WHOLE_PAGE, fills)

    def display_to_game(self, position: Point) -> Point:
        return self.browser().controls.to_game(position) if self._fills_page else position

    def fetch(self) -> list[Event]:
        """The events of devices that are new."""
        browser = self.browser()
        self.frames.keep_alive()
        browser.poll()
        # SDL still tells of the end of music, and of joysticks that the game has opened.
        from_sdl = [
            event
            for event in self._sdl_events()
            if event.type >= pygame.USEREVENT or event.type in _JOYSTICK_EVENTS
        ]
        if self._filter is None:
            return self._maker.take() + from_sdl
        for event in from_sdl:
            self._filter.see(event)
        self._filter.tick()
        browser.present()  # the game may wait for events, and never flip
        return self._filter.take()

    def _show_the_filter(self) -> None:
        if self._filter:
            for event in self._maker.take():
                self._filter.see(event)

    def _is_held(self) -> bool:
        browser = self._browser
        if browser and self._filter and browser.controls.menu.is_open:
            browser.poll()
            self._filter.tick()
            browser.present()
            return browser.controls.menu.is_open
        return self._is_covered()

    def _is_covered(self) -> bool:
        browser = self._browser
        if browser is None or not browser.is_covered:
            return False
        browser.poll()  # a pad's button also lifts the cover
        return browser.is_covered

    def _size_in(self, page: Size) -> Size:
        if self._fills_page:
            self.display.resized((round(page[0]), round(page[1])))
        surface = pygame.display.get_surface()
        return self._game_size() or (surface.get_size() if surface else page)

    def _to_display(self, point: Point) -> Point:
        return point if self._fills_page else self.browser().controls.to_game(point)

    def _is_taken(self, point: Point) -> bool:
        controls = self.browser().controls
        # Under `wrap`, a thumb that misses its widget must not click on the game's edge.
        is_beside = self._filter is not None and not controls.viewport.contains(point)
        return is_beside or controls.takes_input(point)

    def _want_text(self, wanted: bool) -> None:
        self._wishes.text = self._wishes.keyboard = wanted

    def _set_relative_mode(self, enable: bool) -> None:
        self._wishes.relative_mouse = bool(enable)
        if not enable and dom.locked_element():
            dom.window().document.exitPointerLock()

    def _giving_way(self, get_busy: Callable[[], bool]) -> Callable[[], bool]:
        def asking() -> bool:
            self.frames.busy()
            return get_busy()

        return asking
