"""All the parts of a desktop, joined together."""

import threading
from time import perf_counter, sleep  # the real ones, since the patches come later

import pygame
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.pygame import real
from thumbstick.backends.pygame.editions import IS_CE
from thumbstick.backends.pygame.resent_key import ResentKey
from thumbstick.runner.api import display, mixer
from thumbstick.runner.desktop.display import DesktopDisplay
from thumbstick.runner.desktop.pointers import POINTER_EVENTS, Pointers
from thumbstick.runner.desktop.screen import Screen
from thumbstick.runner.game_events import GameEvents
from thumbstick.runner.game_time import GameTime, Waiter

# All of these are seconds.
MENU_STEP = 1 / 120
WAIT_STEP = 0.005  # between two looks for an event that the game waits for
LONG_WAIT = 0.004  # before a wait of this length, all that the game has drawn is shown
SWITCHING = 1.0  # for this long after a change of mode, a loss of the focus is not the player's
_RESIZES = (pygame.VIDEORESIZE, pygame.WINDOWRESIZED, pygame.WINDOWSIZECHANGED)
_PAD_BUTTONS = (
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP),
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION),
)


class Desktop:
    """The `Host` of a desktop, and its own `Waiter`. With a `phone` size, the mouse is a finger."""

    catch_up = 0.0

    def __init__(
        self, controls: Controls, game_time: GameTime, phone: tuple[int, int] | None
    ) -> None:
        self._controls, self._time = controls, game_time
        self._screen = screen = Screen(controls, phone, self._drawn)
        self._display = DesktopDisplay(screen, self._wait_for)
        self._resent = ResentKey(lambda: screen.switched_at)
        self._thread = threading.get_ident()  # the one that draws
        self._is_holding = False
        self._gathered_at = perf_counter()
        if phone:
            controls.feed.prefer("touch")

    @property
    def waiter(self) -> Waiter:
        return self

    def install(self) -> None:
        display.install(self._display)
        if IS_CE:
            from thumbstick.runner.desktop import window

            window.install(self._screen)

    def wrap(self, controls: Controls, events: GameEvents) -> None:
        self._events, self._pointers = events, Pointers(controls, self._screen, events)

    def close(self) -> None:
        if self._screen.stage:
            self._screen.close()
            self._tick_without_pausing()  # to the controls, closing is a loss of the focus
        self._display.forget()
        self._events.reset()

    def fetch(self) -> list[Event]:
        screen = self._screen
        with screen.lock:
            if not screen.stage:
                return self._events.take() + real.event.get()
            self._gather()
            if self._controls.menu.is_open and screen.can_stand_still():
                self._hold_for_the_menu()
            screen.refresh()
            return self._events.take()

    def wait_for_input(self, due: float) -> None:
        self.wait_until(min(due, self._time.now() + WAIT_STEP))

    def game_size(self) -> tuple[int, int]:
        return self._screen.game_size()

    def move_mouse(self, position: tuple[int, int]) -> None:
        if self._screen.stage:
            self._pointers.move_mouse(position)

    def lock_mouse(self, locked: bool) -> None:
        # With the mouse as a finger, a lock would leave the player no way to the widgets.
        real.mouse.set_relative_mode(locked and not self._screen.phone)

    def mouse_is_locked(self) -> bool:
        return real.mouse.get_relative_mode()

    def wait_until(self, due: float) -> None:
        if threading.get_ident() == self._thread and due - self._time.now() > LONG_WAIT:
            self._screen.refresh(0)
        # The game's other threads stand still with it. The one that draws ends that, and cannot.
        while (left := due - self._time.now()) > 0:
            sleep(left)
            if threading.get_ident() == self._thread:
                break

    def busy(self) -> None:
        """A desktop needs nothing of a game that only asks the time."""

    def _wait_for(self, seconds: float) -> None:
        self.wait_until(self._time.now() + seconds)

    def _drawn(self) -> None:
        self._thread = threading.get_ident()
        self._time.rounds.drawn()
        if self._controls.menu.is_open:
            self._hold_for_the_menu()

    def _gather(self) -> None:
        for event in real.event.get():
            self._handle(event)
        self._gathered_at = perf_counter()
        self._events.tick()

    def _handle(self, event: Event) -> None:
        screen, menu = self._screen, self._controls.menu
        if screen.stage is None or self._is_for_another_window(event):
            return self._events.outbox.add(event)
        if event.type in POINTER_EVENTS:
            return self._pointers.handle(event)
        screen.stage.handle(event)
        if self._resent.follow(event) or (event.type in _RESIZES and not screen.resized()):
            return None
        if event.type == pygame.QUIT:
            menu.close()
        elif event.type in _PAD_BUTTONS:
            self._events.tick()  # so that quick presses reach the game in their order
        elif event.type == pygame.WINDOWFOCUSLOST and self._is_switching() and not menu.is_open:
            self._tick_without_pausing()
        return self._events.see(event)

    def _is_switching(self) -> bool:
        """A game that loads after a switch hears of it late, when the focus is back already."""
        ends = self._screen.switched_at + SWITCHING
        return perf_counter() < ends or (self._gathered_at < ends and real.key.get_focused())

    def _is_for_another_window(self, event: Event) -> bool:
        window = event.dict.get("window")
        if not (IS_CE and isinstance(window, pygame.Window)):
            return False
        is_the_displays = getattr(window, "_is_the_displays", False)
        return bool(self._screen.window != (None if is_the_displays else window))

    def _hold_for_the_menu(self) -> None:
        if self._is_holding:  # an option's callback may flip, or look for events
            return
        self._is_holding = True
        try:
            with self._time.stopped(), mixer.paused():
                while self._controls.menu.is_open and self._screen.stage:
                    self._screen.refresh(0)
                    sleep(MENU_STEP)
                    self._gather()
                self._screen.refresh(0)
        finally:
            self._is_holding = False

    def _tick_without_pausing(self) -> None:
        self._events.tick()
        self._controls.menu.close()
