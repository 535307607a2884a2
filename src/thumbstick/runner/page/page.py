"""All the parts of a page, joined together."""

import asyncio
import sys
from functools import cache, partial
from math import inf

import pygame
from pygame.event import Event

from thumbstick import Controls, UsageError
from thumbstick.backends.browser import dom
from thumbstick.backends.pygame import real
from thumbstick.backends.pygame.backend import use_stage
from thumbstick.runner.api.patching import replace
from thumbstick.runner.game_events import GameEvents
from thumbstick.runner.game_time import GameTime, Waiter
from thumbstick.runner.page import mending, window
from thumbstick.runner.page.canvas import Canvas
from thumbstick.runner.page.frames import Frames
from thumbstick.runner.page.stage import PageStage
from thumbstick.runner.session import Session

_JOYSTICK_EVENTS = range(pygame.JOYAXISMOTION, pygame.JOYDEVICEREMOVED + 1)


@cache
def current() -> "Page":
    """The page, with its patches installed."""
    if not hasattr(dom.window(), "thumbstickPage"):
        raise UsageError("in a browser, pygame needs the page that `thumbstick web` makes")
    page = Page(dom.window().document.querySelector("canvas"))
    page.session.install()
    return page


class Page:
    """The `Host` of a page. It gives a game events, and makes its waits give way."""

    def __init__(self, element: dom.Js) -> None:
        self.time = GameTime()
        self.canvas = Canvas(element, self.time.rounds)
        self.display = self.canvas.display
        self.frames = Frames(self.time, self.display.finish_frame, self._is_held)
        self.session = Session(self, self.time)
        self._has_window = False  # whether the game has been told that its window has opened
        self._was_closed = False  # whether the game has closed a window, and not for an error
        self._is_laid_out = False  # whether the canvas has been measured in this frame

    @property
    def waiter(self) -> Waiter:
        return self.frames

    def install(self) -> None:
        self.display.install(self.frames, self._shown)
        window.install()
        # SDL would lock the pointer at the next touch, and every finger would then be at (0, 0).
        replace(pygame.event, set_grab=self._grab, get_grab=lambda: self.canvas.hooks.grabbed)
        replace(asyncio, sleep=self.frames.sleep)
        use_stage(partial(PageStage, self.canvas))
        self.session.at_quit(self._close_window)
        mending.install(self.frames)

    def wrap(self, controls: Controls, events: GameEvents) -> None:
        self.canvas.detach()
        self.canvas.events = events
        self.canvas.attach(controls)

    def detach(self) -> None:
        self.canvas.detach()

    def quit(self) -> None:
        """The page is closing. The game gets QUIT, as when its window closes."""
        self.canvas.browser().controls.menu.close()
        self.canvas.events.see(Event(pygame.QUIT))

    def has_closed(self) -> bool:
        """Whether the player of a desktop would now see the game as over."""
        return self._was_closed and not pygame.display.get_surface()

    def fetch(self) -> list[Event]:
        self.display.begin_round()
        browser, events = self.canvas.browser(), self.canvas.events
        self.frames.keep_alive()
        browser.poll()
        self._is_laid_out = True
        if not self._has_window and pygame.display.get_surface():
            self._has_window = True
            for event in _opening_events():
                events.see(event)
        # SDL still tells of the end of music, and of joysticks that the game has opened.
        from_sdl = [
            event
            for event in real.event.get()
            if event.type >= pygame.USEREVENT or event.type in _JOYSTICK_EVENTS
        ]
        if not isinstance(events, GameEvents):
            return events.take() + from_sdl
        for event in from_sdl:
            events.see(event)
        events.tick()
        browser.present()  # the game may wait for events, and never flip
        return events.take()

    def wait_for_input(self, due: float) -> None:
        self.frames.wait_for_frame(-inf if self.canvas.events.outbox.is_behind else due)

    def game_size(self) -> tuple[int, int]:
        return self.canvas.game_size()

    def move_mouse(self, position: tuple[int, int]) -> None:
        """A page cannot. A game that keeps putting the mouse back wants it locked instead."""
        self.canvas.hooks.mouse_was_put()

    def lock_mouse(self, locked: bool) -> None:
        self.canvas.hooks.relative_mouse = locked
        self._free_the_mouse()

    def mouse_is_locked(self) -> bool:
        return self.canvas.hooks.relative_mouse

    def _grab(self, grabbed: bool) -> None:
        self.canvas.hooks.grabbed = bool(grabbed)
        self._free_the_mouse()

    def _free_the_mouse(self) -> None:
        if dom.locked_element() and not self.canvas.hooks.wants_mouse_lock():
            dom.window().document.exitPointerLock()

    def _shown(self) -> None:
        self.time.rounds.drawn()
        self.canvas.browser().present()

    def _close_window(self) -> None:
        if pygame.display.get_surface():
            self._was_closed = not sys.exception()
        self.canvas.events.reset()
        self._has_window = False
        self._grab(False)

    def _is_held(self) -> bool:
        browser, events = self.canvas.attached, self.canvas.events
        if browser and isinstance(events, GameEvents) and browser.controls.menu.is_open:
            browser.poll()
            events.tick()
            browser.present()
            return browser.controls.menu.is_open
        if browser and browser.is_covered:
            browser.poll()  # a pad's button also lifts the cover
            return browser.is_covered
        if browser and not self._is_laid_out:  # a game may show a picture, and ask for no events
            browser.poll()
            browser.present()
        self._is_laid_out = False
        return False


def _opening_events() -> list[Event]:
    """A desktop's first look always has events, and some games lean on that by mistake."""
    kinds = pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED, pygame.VIDEOEXPOSE, pygame.WINDOWEXPOSED
    active = Event(pygame.ACTIVEEVENT, gain=1, state=pygame.APPINPUTFOCUS)
    return [active, *(Event(kind, window=None) for kind in kinds)]
