"""Joins a game's controls to pygame."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, get_args

import pygame
from pygame import Surface
from pygame.event import Event

from thumbstick import Controls, UsageError
from thumbstick.backends.common.in_page import IN_PAGE
from thumbstick.backends.pygame.fonts import FontSource, check_font
from thumbstick.backends.pygame.icons import icon
from thumbstick.backends.pygame.stage import OpenStage, Stage, TextInputMode, Wishes
from thumbstick.backends.pygame.window_stage import WindowStage
from thumbstick.shapes import Point


class PygameBackend:
    """Joins `controls` to a pygame window, which must be open already.

    `surface` is what the game draws on, if not the window itself, and `window` a `pygame.Window`
    used in place of `set_mode`. `smooth` says whether scaling averages pixels; by default it does
    only for a game area that shrinks a lot.

    `font` is for the widgets and the menu: a font file, a `pygame.font.Font`, or for a bitmap font
    a function `font(text, size, color)` that returns a surface.

    `text_input` says when SDL's text input is on. With "auto" it stops once a Chinese or Korean
    input method takes a key in play. With "layers" it is on only for text layers, and with "game"
    it is otherwise left as the game has it.
    """

    _open_stage: ClassVar[OpenStage | None] = None if IN_PAGE else WindowStage

    def __init__(
        self,
        controls: Controls,
        *,
        surface: Surface | None = None,
        window: "pygame.Window | None" = None,
        smooth: bool | None = None,
        font: FontSource = None,
        text_input: TextInputMode = "auto",
    ) -> None:
        if text_input not in get_args(TextInputMode):
            raise UsageError(f"text_input is 'auto', 'layers' or 'game', not {text_input!r}")
        if (open_stage := PygameBackend._open_stage) is None:
            raise UsageError("in a browser, pygame needs the page that `thumbstick web` makes")
        check_font(font)
        self._controls, self._font = controls, font
        self._stage: Stage = open_stage(controls, Wishes(surface, window, smooth, font, text_input))

    @property
    def surface(self) -> Surface | None:
        """What the game draws on, if not the window itself. A game may put another here."""
        return self._stage.surface

    @surface.setter
    def surface(self, surface: Surface | None) -> None:
        self._stage.surface = surface

    def handle(self, event: Event) -> bool:
        """Feed any `event`. True if the built-in menu, a capture or a touch widget took it.

        A release is taken only if its press was, so the game's own handlers see whole pairs.
        """
        return self._stage.handle(event)

    def present(self) -> None:
        """Scale the game into the viewport, paint over it and flip. Its surface is unchanged."""
        self._stage.present()

    def overlay(self, scale: float | None = None) -> Surface | None:
        """The widgets and the menu on a clear surface that covers the window, or None.

        It is the same surface until what it shows changes. `scale` is its pixels to a point.
        """
        return self._stage.overlay(scale)

    def icon(self, action: str | Iterable[str], height: float, player: int = 0) -> Surface:
        """The key cap for `action` on the device of `player`, `height` pixels high, to blit.

        It is the same surface until the hint or the theme changes, so do not draw on it.
        """
        return icon(self._controls, action, height, player, self._font)

    def to_game(self, position: Sequence[float]) -> Point:
        """The game pixel under `position`: a mouse event's `pos`, or `pygame.mouse.get_pos()`."""
        return self._stage.to_game(position)

    def close(self) -> None:
        """Cancel every hold, let go of the gamepads, and put back the cursor and text input.

        The window stays open. Twice is harmless, and so is closing after `pygame.quit()`.
        """
        self._stage.close()


def use_stage(open_stage: OpenStage) -> None:
    """From now on each backend shows its game on this kind of stage. A page calls this."""
    PygameBackend._open_stage = open_stage
