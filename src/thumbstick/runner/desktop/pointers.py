"""The mouse and fingers as the game sees them: in its own pixels, whatever the window's size."""

from typing import Any

import pygame
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.pygame.editions import mouse_is_relative
from thumbstick.geometry import Point
from thumbstick.runner.api.patching import replace
from thumbstick.runner.desktop.display import Display
from thumbstick.runner.page.event_maker import EventMaker

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_FINGERS = (pygame.FINGERMOTION, pygame.FINGERDOWN, pygame.FINGERUP)


class Pointers:
    """Scales mouse events, and makes the mouse of the first finger that is on the game area.

    SDL would make it of the first finger of all, which is often a thumb on a touch widget.
    """

    def __init__(self, controls: Controls, display: Display, *, mouse_is_finger: bool) -> None:
        self._controls, self._display = controls, display
        self._mouse_is_finger = mouse_is_finger
        self._maker = EventMaker(controls.to_game, self._is_not_the_games)
        self._sdl_set_pos = pygame.mouse.set_pos
        self._position: tuple[int, int] | None = None

    def install(self) -> None:
        replace(pygame.mouse, set_pos=self._set_pos)

    def is_made_up(self, event: Event) -> bool:
        """Whether this is of the mouse that stands in for a finger, which the backend skips."""
        return self._mouse_is_finger and event.type in _MOUSE

    def for_the_game(self, event: Event) -> list[Event]:
        """The events that take this one's place."""
        kind = event.type
        if kind in _FINGERS:
            if pygame.display.get_driver() != "cocoa" and event.touch_id != -1:  # not a trackpad
                width, height = self._display.window_size()
                self._finger(kind, event.finger_id, (event.x * width, event.y * height), feed=False)
            return self._maker.take()
        if kind not in _MOUSE:
            return [event]
        if event.dict.get("touch"):
            return []
        if not self._mouse_is_finger:
            return self._scaled(event)
        if event.dict.get("button", pygame.BUTTON_LEFT) == pygame.BUTTON_LEFT:
            self._finger(_FINGERS[_MOUSE.index(kind)], 0, event.pos, feed=True)
        return self._maker.take()

    def _finger(self, kind: int, finger: int, point: Point, *, feed: bool) -> None:
        for each in (self._controls.feed, self._maker) if feed else (self._maker,):
            if kind == pygame.FINGERDOWN:
                each.finger_down(finger, *point)
            elif kind == pygame.FINGERMOTION:
                each.finger_move(finger, *point)
            else:
                each.finger_up(finger)

    def _is_not_the_games(self, point: Point) -> bool:
        return self._controls.takes_input(point) or not self._controls.viewport.contains(point)

    def _scaled(self, event: Event) -> list[Event]:
        was, self._position = self._position, event.pos
        if self._display.is_unscaled():
            return [event]
        if event.type == pygame.MOUSEBUTTONDOWN and not self._controls.viewport.contains(event.pos):
            return []
        x, y = self._pixel(event.pos)
        changed: dict[str, Any] = {"pos": (x, y)}
        if event.type == pygame.MOUSEMOTION and was and not mouse_is_relative():
            old_x, old_y = self._pixel(was)
            changed["rel"] = x - old_x, y - old_y
        return [Event(event.type, event.dict | changed)]

    def _pixel(self, point: Point) -> tuple[int, int]:
        x, y = self._controls.to_game((point[0] + 0.5, point[1] + 0.5))
        width, height = self._display.game_size()
        return int(max(min(x, width - 1), 0)), int(max(min(y, height - 1), 0))

    def _set_pos(self, *position: Any) -> None:
        if self._display.backend and not self._display.is_unscaled():
            (x, y), view = pygame.Vector2(*position), self._controls.viewport
            scale = view.w / self._display.game_size()[0]
            self._position = int(view.x + (x + 0.5) * scale), int(view.y + (y + 0.5) * scale)
            position = self._position
        self._sdl_set_pos(*position)
