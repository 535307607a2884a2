"""All the patches of a desktop, joined together."""

import threading
from collections.abc import Callable
from time import perf_counter, sleep  # the real ones, which `clocks.install` replaces

import pygame
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.pygame.resent_key import ResentKey
from thumbstick.runner.api import mixer as sound
from thumbstick.runner.api import time as clocks
from thumbstick.runner.api.event import EventFilter, EventQueue
from thumbstick.runner.api.patching import originals, replace
from thumbstick.runner.desktop.display import Display
from thumbstick.runner.desktop.pointers import Pointers

# All of these are seconds.
MENU_STEP = 1 / 120
LONG_WAIT = 0.004  # before a wait of this length, all that the game has drawn is shown
SWITCHING = 1.0  # for this long after a change of mode, a loss of the focus is not the player's
_RESIZES = (pygame.VIDEORESIZE, pygame.WINDOWRESIZED, pygame.WINDOWSIZECHANGED)
_PAD_BUTTONS = (
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP),
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION),
)


class Desktop:
    """Shows a game in a window of ours, gives it events, and holds it still under the menu.

    It is the `Waiter` of the game's clocks. With a `phone` size, the mouse is a finger.
    """

    catch_up, can_suspend = 0.0, True

    def __init__(
        self, controls: Controls, filter: EventFilter, phone: tuple[int, int] | None
    ) -> None:
        self._controls, self._filter = controls, filter
        self._time = clocks.GameTime()
        self._sdl_events = pygame.event.get
        self._thread = threading.get_ident()
        self._display = Display(controls, phone, self.wait_for, self._hold_for_the_menu)
        self._pointers = Pointers(controls, self._display, mouse_is_finger=phone is not None)
        self._resent = ResentKey(lambda: self._display.switched_at)
        self._is_holding = False
        if phone:
            controls.feed.prefer("touch")

    def install(self) -> None:
        clocks.install(self._time, self)
        EventQueue(self._time, self, self._fetch).install()
        self._display.install()
        self._pointers.install()
        replace(pygame, quit=self._closing_first(pygame.quit))
        replace(pygame.display, quit=self._closing_first(pygame.display.quit))

    def wait_until(self, due: float) -> None:
        if threading.get_ident() != self._thread:
            # The game's other threads stand still with it.
            while (left := due - self._time.now()) > 0:
                sleep(left)
            return
        if due - self._time.now() > LONG_WAIT:
            self._display.refresh(0)
        if (left := due - self._time.now()) > 0:
            sleep(left)

    def wait_for(self, seconds: float) -> None:
        self.wait_until(self._time.now() + seconds)

    def busy(self) -> None:
        """A desktop needs nothing of a game that only asks the time."""

    def _fetch(self) -> list[Event]:
        if not self._display.backend:
            return self._filter.take() + self._sdl_events()
        self._gather()
        if self._controls.menu.is_open and self._display.can_stand_still():
            self._hold_for_the_menu()
        self._display.refresh()
        return self._filter.take()

    def _gather(self) -> None:
        for event in self._sdl_events():
            self._handle(event)
        self._filter.tick()

    def _handle(self, event: Event) -> None:
        display, menu = self._display, self._controls.menu
        if display.backend is None:
            return
        if not self._pointers.is_made_up(event):
            with originals():
                display.backend.handle(event)
        if self._resent.follow(event):
            return
        if event.type == pygame.QUIT:
            menu.close()
        elif event.type in _PAD_BUTTONS:
            self._filter.tick()  # so that quick presses reach the game in their order
        elif event.type == pygame.WINDOWFOCUSLOST:
            if perf_counter() < display.switched_at + SWITCHING and not menu.is_open:
                self._tick_without_pausing()
        elif event.type in _RESIZES and not display.resized():
            return
        for each in self._pointers.for_the_game(event):
            self._filter.see(each)

    def _hold_for_the_menu(self) -> None:
        if self._is_holding:  # an option's callback may flip, or look for events
            return
        self._is_holding = True
        try:
            with self._time.stopped(), sound.paused():
                while self._controls.menu.is_open and self._display.backend:
                    self._display.refresh(0)
                    sleep(MENU_STEP)
                    self._gather()
                self._display.refresh(0)
        finally:
            self._is_holding = False

    def _tick_without_pausing(self) -> None:
        self._filter.tick()
        self._controls.menu.close()

    def _closing_first(self, quit: Callable[[], None]) -> Callable[[], None]:
        def closing() -> None:
            if self._display.backend:
                self._display.close()
                self._tick_without_pausing()  # to the controls, closing is a loss of the focus
                self._filter.reset()
            quit()

        return closing
