"""Joins a game's controls to a pygame window."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Literal
from weakref import WeakMethod

import pygame
from pygame import Surface
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.common import Connection
from thumbstick.backends.pygame.editions import warn_if_both_are_installed
from thumbstick.backends.pygame.events import EventTranslator
from thumbstick.backends.pygame.fonts import FontSource, check_font, measure_text
from thumbstick.backends.pygame.icons import icon
from thumbstick.backends.pygame.pads import PAD_EVENTS, Pads
from thumbstick.backends.pygame.presenter import Presenter
from thumbstick.backends.pygame.text_input import TextInput
from thumbstick.backends.pygame.windows import Display, OwnWindow
from thumbstick.errors import UsageError, unknown
from thumbstick.geometry import Point

_TEXT_INPUTS = ("game", "layers")
_RESIZES = (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class PygameBackend:
    """Joins `controls` to a pygame window, which must be open already.

    `surface` is what the game draws on, if not the window itself, and `window` a `pygame.Window`
    used in place of `set_mode`. `smooth` says whether scaling averages pixels; by default it does
    only for a game area that shrinks a lot.

    `font` is for the widgets and the menu: a font file, a `pygame.font.Font`, or for a bitmap font
    a function `font(text, size, color)` that returns a surface.

    With `text_input="layers"`, SDL's text input is on only for text layers, so that a Chinese or
    Korean input method cannot take WASD. With `"game"` it is otherwise left as the game has it.
    """

    def __init__(
        self,
        controls: Controls,
        *,
        surface: Surface | None = None,
        window: "pygame.Window | None" = None,
        smooth: bool | None = None,
        font: FontSource = None,
        text_input: Literal["game", "layers"] = "game",
    ) -> None:
        if text_input not in _TEXT_INPUTS:
            raise UsageError(unknown("text_input", text_input, _TEXT_INPUTS))
        warn_if_both_are_installed()
        check_font(font)
        self._controls = controls
        self._font = font
        self._own_window = window
        self._window = Display() if window is None else OwnWindow(window)
        self._presenter = Presenter(controls, self._window, surface, smooth, font)
        self._presenter.measure()
        self._pads = Pads(controls)
        self._events = EventTranslator(controls, self._window)
        self._text_input = TextInput(controls, only_for_layers=text_input == "layers")
        controls.feed.primary("meta" if sys.platform == "darwin" else "ctrl")
        self._connection = Connection(
            controls,
            motors=self._pads,
            measure_text=partial(measure_text, font=font),
            before_tick=partial(_call_if_alive, WeakMethod(self._catch_up)),
        )

    @property
    def surface(self) -> Surface | None:
        """What the game draws on, if not the window itself. A game may put another here."""
        return self._presenter.surface

    @surface.setter
    def surface(self, surface: Surface | None) -> None:
        self._presenter.surface = surface
        self._presenter.measure()

    def handle(self, event: Event) -> bool:
        """Feed any `event`. True if the built-in menu, a capture or a touch widget took it.

        A release is taken only if its press was, so the game's own handlers see whole pairs.
        """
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
        return self._events.handle(event)

    def present(self) -> None:
        """Scale the game into the viewport, paint over it and flip. Its surface is unchanged."""
        self._presenter.present()
        self._follow_controls()

    def overlay(self, scale: float | None = None) -> Surface | None:
        """The widgets and the menu on a clear surface that covers the window, or None.

        It is the same surface until what it shows changes. `scale` is its pixels to a point.
        """
        overlay = self._presenter.overlay(scale)
        self._follow_controls()
        return overlay

    def icon(self, action: str | Iterable[str], height: float, player: int = 0) -> Surface:
        """The key cap for `action` on the device of `player`, `height` pixels high, to blit.

        It is the same surface until the hint or the theme changes, so do not draw on it.
        """
        return icon(self._controls, action, height, player, self._font)

    def to_game(self, position: Sequence[float]) -> Point:
        """The game pixel under `position`: a mouse event's `pos`, or `pygame.mouse.get_pos()`."""
        return self._controls.to_game(self._events.points(position[0], position[1]))

    def close(self) -> None:
        """Cancel every hold, let go of the gamepads, and put back the cursor and text input.

        The window stays open. Twice is harmless, and so is closing after `pygame.quit()`.
        """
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
