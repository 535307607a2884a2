"""The one record of the game's keys, modifiers, mouse buttons and the mouse's place."""

from collections.abc import Callable
from math import inf

import pygame
from pygame.event import Event

from thumbstick.geometry import pixel_at
from thumbstick.runner import codes
from thumbstick.runner.codes import Button

_HELD_MODIFIERS = sum(codes.MODIFIERS.values())  # the other bits are locks, such as Caps Lock


class InputState:
    """Follows each event as the game gets it, so that events and polls cannot disagree.

    What makes an event leaves out all that is known here, and `follow` fills that in.
    """

    def __init__(self, game_size: Callable[[], tuple[int, int]]) -> None:
        self.down: set[Button] = set()
        self.just_pressed: set[Button] = set()  # since the game last looked for events
        self.just_released: set[Button] = set()
        self.modifiers = 0
        self.position = 0, 0
        self.motion = 0, 0  # since the game last asked for it
        self.put_at = -inf  # the game's time when it last moved the mouse itself
        self.has_keyboard = self.has_mouse = True
        self._game_size = game_size

    def begin_look(self) -> None:
        self.just_pressed.clear()
        self.just_released.clear()

    def reset(self) -> None:
        """The window has closed, so no release will come for what is down."""
        self.begin_look()
        self.down.clear()
        self.modifiers = 0

    def follow(self, event: Event) -> Event | None:
        """The event as the game is to get it, or None if it would tell of no change."""
        kind = event.type
        if kind in codes.RELEASE_OF or kind in codes.RELEASES:
            return self._button(event, kind in codes.RELEASE_OF)
        if kind == pygame.MOUSEMOTION:
            return self._move(event)
        if kind in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.has_keyboard = kind == pygame.WINDOWFOCUSGAINED
        elif kind in (pygame.WINDOWENTER, pygame.WINDOWLEAVE):
            self.has_mouse = kind == pygame.WINDOWENTER
        return event

    def _button(self, event: Event, down: bool) -> Event:
        button = codes.button_of(event)
        (self.down.add if down else self.down.discard)(button)
        (self.just_pressed if down else self.just_released).add(button)
        if button[0] == pygame.MOUSEBUTTONDOWN:
            self.position = event.dict.get("pos", self.position)
            return Event(event.type, {"pos": self.position} | event.dict)
        bit = codes.MODIFIERS.get(event.key, 0)
        held = (self.modifiers | bit if down else self.modifiers & ~bit) & _HELD_MODIFIERS
        self.modifiers = held | event.dict.get("mod", self.modifiers) & ~_HELD_MODIFIERS
        return Event(event.type, event.dict | {"mod": self.modifiers})

    def _move(self, event: Event) -> Event | None:
        """It has a place, a motion or both."""
        (x, y), pos, rel = self.position, event.dict.get("pos"), event.dict.get("rel")
        if rel is None:
            if pos == self.position:
                return None
            rel = event.pos[0] - x, event.pos[1] - y
        self.position = pos or pixel_at((x + rel[0], y + rel[1]), self._game_size())
        self.motion = self.motion[0] + rel[0], self.motion[1] + rel[1]
        self.has_mouse |= "buttons" not in event.dict  # a finger or a pad is always in the window
        buttons = tuple(int((pygame.MOUSEBUTTONDOWN, each) in self.down) for each in (1, 2, 3))
        told = {"pos": self.position, "rel": rel, "buttons": buttons}
        return Event(event.type, event.dict | told)
