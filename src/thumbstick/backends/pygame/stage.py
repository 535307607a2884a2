"""What `PygameBackend` needs of the place where a game is shown: a window, or a page."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

import pygame
from pygame import Surface
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.pygame.fonts import FontSource
from thumbstick.shapes import Point

TextInputMode = Literal["auto", "game", "layers"]
# Shrunk further than this, a game area loses whole strokes of its text unless it is averaged.
_SMOOTH_BELOW = 2 / 3
NO_WINDOW = "there is no window: call pygame.display.set_mode, or give window="


class Wishes(NamedTuple):
    """The arguments that a game gave to `PygameBackend`."""

    surface: Surface | None = None
    window: "pygame.Window | None" = None
    smooth: bool | None = None
    font: FontSource = None
    text_input: TextInputMode = "auto"

    def smooths(self, scale: float) -> bool:
        """Whether to average the pixels of a game that is shown at this scale."""
        return scale < _SMOOTH_BELOW if self.smooth is None else self.smooth


class Stage(Protocol):
    """Feeds the controls and shows the game. `PygameBackend` tells what each member does."""

    surface: Surface | None

    def handle(self, event: Event) -> bool: ...
    def present(self) -> None: ...
    def overlay(self, scale: float | None) -> Surface | None: ...
    def to_game(self, position: Sequence[float]) -> Point: ...
    def close(self) -> None: ...


OpenStage = Callable[[Controls, Wishes], Stage]
