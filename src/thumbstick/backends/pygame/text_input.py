"""Turns SDL's text input on for text layers."""

import pygame

from thumbstick import Controls
from thumbstick.backends.pygame import sdl


class TextInput:
    """Starts text input for each text layer, and afterwards leaves it as the game had it.

    With `only_for_layers` it is off at all other times. While it is on, an input method takes
    letters such as WASD for itself.
    """

    def __init__(self, controls: Controls, *, only_for_layers: bool) -> None:
        self._controls = controls
        self._only_for_layers = only_for_layers
        self._for_a_layer = False
        self._game_had_it_on = sdl.text_input_is_on()
        self.update()

    def update(self) -> None:
        """Follow the layers that have opened and closed."""
        wanted = self._controls.wants_text
        if wanted and not self._for_a_layer:
            if not self._only_for_layers:
                self._game_had_it_on = sdl.text_input_is_on()
            pygame.key.start_text_input()  # even if it is on: this brings up a screen keyboard
        elif not wanted and self._only_for_layers:
            if self._for_a_layer or sdl.text_input_is_on():
                pygame.key.stop_text_input()
        elif not wanted and self._for_a_layer and not self._game_had_it_on:
            pygame.key.stop_text_input()
        self._for_a_layer = wanted

    def restore(self) -> None:
        """Leave text input as the game had it."""
        if self._only_for_layers or self._for_a_layer:
            (pygame.key.start_text_input if self._game_had_it_on else pygame.key.stop_text_input)()
