"""The stage of a desktop: SDL's window, its events and its gamepads."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from weakref import WeakMethod

import pygame
from pygame import Surface
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.common import Connection
from thumbstick.backends.pygame.editions import warn_if_both_are_installed
from thumbstick.backends.pygame.events import EventTranslator
from thumbstick.backends.pygame.fonts import measure_text
from thumbstick.backends.pygame.pads import PAD_EVENTS, Pads
from thumbstick.backends.pygame.presenter import Presenter
from thumbstick.backends.pygame.stage import Wishes
from thumbstick.backends.pygame.text_input import TextInput
from thumbstick.backends.pygame.windows import DisplayWindow, OwnWindow
from thumbstick.shapes import Point

_RESIZES = (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class WindowStage:
    """The `Stage` of a window that is open already."""

    def __init__(self, controls: Controls, wishes: Wishes) -> None:
        warn_if_both_are_installed()
        self._controls = controls
        self._own_window = window = wishes.window
        self._window = DisplayWindow() if window is None else OwnWindow(window)
        self._presenter = Presenter(controls, self._window, wishes)
        self._presenter.measure()
        self._pads = Pads(controls)
        self._events = EventTranslator(controls, self._window)
        self._text_input = TextInput(controls, wishes.text_input)
        controls.feed.primary("meta" if sys.platform == "darwin" else "ctrl")
        self._connection = Connection(
            controls,
            motors=self._pads,
            measure_text=partial(measure_text, font=wishes.font),
            before_tick=partial(_call_if_alive, WeakMethod(self._catch_up)),
        )

    @property
    def surface(self) -> Surface | None:
        return self._presenter.surface

    @surface.setter
    def surface(self, surface: Surface | None) -> None:
        self._presenter.surface = surface
        self._presenter.measure()

    def handle(self, event: Event) -> bool:
        if not self._connection.is_open:
            return False
        if event.type in PAD_EVENTS:
            return self._pads.handle(event)
        window = event.dict.get("window")
        if window is not None and self._own_window not in (None, window):
            return False
        if event.type in _RESIZES:
            self._window.forget()
            self._presenter.measure()
        self._text_input.follow(event)
        return self._events.handle(event)

    def present(self) -> None:
        self._presenter.present()
        self._follow_controls()

    def overlay(self, scale: float | None) -> Surface | None:
        overlay = self._presenter.overlay(scale)
        self._follow_controls()
        return overlay

    def to_game(self, position: Sequence[float]) -> Point:
        return self._controls.to_game(self._events.points(position[0], position[1]))

    def close(self) -> None:
        if self._connection.is_open:
            self._connection.close()
            self._pads.close()
            if pygame.display.get_init():
                self._presenter.cursor.restore()
                self._text_input.restore()

    def _follow_controls(self) -> None:
        if self._connection.is_open:
            self._presenter.cursor.update()
            self._text_input.update()

    def _catch_up(self) -> None:
        if pygame.display.get_init():  # a game may tick on after pygame.quit()
            self._events.catch_up()
            self._pads.catch_up()
            self._text_input.update()


def _call_if_alive(method: "WeakMethod[Callable[[], None]]") -> None:
    """The controls must not keep a `pygame.Window` alive: freeing one after a quit can crash."""
    if function := method():
        function()
