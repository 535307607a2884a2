"""Turns SDL's text input on for text layers, and off where an input method would eat keys."""

from unicodedata import category

import pygame
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.pygame import real, sdl
from thumbstick.backends.pygame.stage import TextInputMode

_LETTERS = ("Ll", "Lu", "Lo")  # a dead key composes too, but only an accent


class GameRequests:
    """Notes the game's own calls, since SDL does not tell them from how text input began."""

    wants_text: bool | None = None  # None: the game has not said

    def start_text_input(self) -> None:
        real.key.start_text_input()
        self.wants_text = True

    def stop_text_input(self) -> None:
        real.key.stop_text_input()
        self.wants_text = False


game = GameRequests()
real.replace(
    pygame.key, start_text_input=game.start_text_input, stop_text_input=game.stop_text_input
)


class TextInput:
    """Starts text input for each text layer, and afterwards leaves it as `mode` says.

    While it is on, an input method takes letters such as WASD for itself.
    """

    def __init__(self, controls: Controls, mode: TextInputMode) -> None:
        self._controls, self._mode = controls, mode
        self._for_a_layer = False
        self._stopped_for_play = False
        self._game_had_it_on = sdl.text_input_is_on()
        self.update()

    def update(self) -> None:
        """Follow the layers that have opened and closed."""
        wanted, only_for_layers = self._controls.wants_text, self._mode == "layers"
        if wanted and not self._for_a_layer:
            if not only_for_layers:
                self._game_had_it_on = sdl.text_input_is_on()
            real.key.start_text_input()  # even if it is on: this brings up a screen keyboard
        elif not wanted and only_for_layers:
            if self._for_a_layer or sdl.text_input_is_on():
                real.key.stop_text_input()
        elif not wanted and self._for_a_layer and not self._game_had_it_on:
            real.key.stop_text_input()
        self._for_a_layer = wanted

    def follow(self, event: Event) -> None:
        """Stop an input method that nobody asked for, and then give each key's text ourselves."""
        if event.type not in (pygame.TEXTEDITING, pygame.KEYDOWN):
            return
        if self._mode != "auto" or game.wants_text is not None or self._controls.wants_text:
            return
        if event.type == pygame.TEXTEDITING:
            if any(category(each) in _LETTERS for each in event.text):
                real.key.stop_text_input()
                self._stopped_for_play = True
        elif self._stopped_for_play and not sdl.text_input_is_on():
            text, modifiers = event.dict.get("unicode"), event.dict.get("mod", 0)
            if text and text.isprintable() and not modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
                real.event.post(Event(pygame.TEXTINPUT, text=text, window=None))

    def restore(self) -> None:
        """Leave text input as the game had it."""
        if self._stopped_for_play and game.wants_text is None:
            real.key.start_text_input()
        elif self._mode == "layers" or self._for_a_layer:
            (real.key.start_text_input if self._game_had_it_on else real.key.stop_text_input)()
