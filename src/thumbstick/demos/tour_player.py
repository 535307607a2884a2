"""Plays a tour by posting pygame's own events, so that it goes through the whole backend."""

from collections.abc import Iterator

import pygame

from thumbstick.backends.common import SDL_MOUSE_BUTTONS
from thumbstick.controls import Controls
from thumbstick.demos.steps import Button, Key, Move, Steps, Wait, Wheel
from thumbstick.input.names import KEY_BY_USAGE, US_CHARACTERS

_SCANCODES = {name: usage for usage, name in KEY_BY_USAGE.items()}
_BUTTONS = {name: number for number, name in SDL_MOUSE_BUTTONS.items()}
_NO_CHARACTER = 1 << 30  # with a scancode, SDL's code for a key that types nothing


def play(steps: Steps, controls: Controls, size: tuple[int, int]) -> Iterator[None]:
    """Post the steps' events, and yield wherever the game should tick."""
    mouse = (0, 0)
    for step in steps:
        match step:
            case Wait(ticks):
                yield from [None] * ticks
            case Key(name, down):
                scancode, typed = _SCANCODES[name], US_CHARACTERS.get(name, "")
                key = ord(typed) if typed else scancode | _NO_CHARACTER
                kind = pygame.KEYDOWN if down else pygame.KEYUP
                _post(kind, key=key, scancode=scancode, mod=0, unicode=typed)
            case Button(name, down):
                kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
                _post(kind, button=_BUTTONS[name], pos=mouse, touch=False)
            case Move((x, y)):
                left, top, width, height = controls.viewport
                to = round(left + x * width / size[0]), round(top + y * height / size[1])
                moved = to[0] - mouse[0], to[1] - mouse[1]
                _post(pygame.MOUSEMOTION, pos=to, rel=moved, buttons=(0, 0, 0), touch=False)
                mouse = to
            case Wheel(notches):
                amounts = {"x": 0, "y": notches, "precise_x": 0.0, "precise_y": float(notches)}
                _post(pygame.MOUSEWHEEL, **amounts, flipped=False, touch=False)


def _post(kind: int, **attributes: object) -> None:
    pygame.event.post(pygame.event.Event(kind, attributes, window=None))
