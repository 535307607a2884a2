"""The mouse and fingers as the game sees them: in its own pixels, whatever the window's size."""

import pygame
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.pygame import real
from thumbstick.backends.pygame.editions import mouse_is_relative
from thumbstick.backends.pygame.events import FINGER_EVENTS, is_on_a_screen
from thumbstick.geometry import Point, pixel_at
from thumbstick.runner.desktop.screen import Screen
from thumbstick.runner.game_events import GameEvents

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_AS_A_FINGER = dict(
    zip(_MOUSE, (pygame.FINGERMOTION, pygame.FINGERDOWN, pygame.FINGERUP), strict=True)
)
POINTER_EVENTS = frozenset((*_MOUSE, *FINGER_EVENTS))


class Pointers:
    """Feeds the events of the mouse and of fingers, and shows them to `events`."""

    def __init__(self, controls: Controls, screen: Screen, events: GameEvents) -> None:
        self._controls, self._screen, self._events = controls, screen, events
        self._put_at: tuple[int, int] | None = None  # where the game has sent the real mouse

    def handle(self, event: Event) -> None:
        if event.type in FINGER_EVENTS:
            if is_on_a_screen(event):
                width, height = self._screen.window_size()
                self._finger(
                    event.type, event.finger_id, (event.x * width, event.y * height), event
                )
        elif event.dict.get("touch"):
            return  # SDL's own copy of a finger
        elif self._screen.phone:
            if event.dict.get("button", pygame.BUTTON_LEFT) == pygame.BUTTON_LEFT:
                self._finger(_AS_A_FINGER[event.type], 0, event.pos, None)
        elif event.type != pygame.MOUSEMOTION or not self._is_an_echo(event):
            self._feed(event)
            if scaled := self._scaled(event):
                self._events.see(scaled)

    def move_mouse(self, pixel: tuple[int, int]) -> None:
        if not self._screen.phone:
            view = self._controls.viewport
            scale = view.w / self._screen.game_size()[0]
            x, y = (
                int(at + (each + 0.5) * scale) for at, each in zip(view[:2], pixel, strict=True)
            )
            self._put_at = x, y
            real.mouse.set_pos(x, y)

    def _is_an_echo(self, event: Event) -> bool:
        """The motion that `set_pos` itself causes would undo a turn by a stick or a finger."""
        is_echo = event.pos == self._put_at and not mouse_is_relative()
        self._put_at = self._put_at if is_echo else None
        return is_echo

    def _feed(self, event: Event) -> None:
        if self._screen.stage:
            self._screen.stage.handle(event)

    def _finger(self, kind: int, finger: int, point: Point, real_event: Event | None) -> None:
        if kind == pygame.FINGERDOWN:
            self._events.tick()
        if real_event:
            self._feed(real_event)
        for each in (self._events,) if real_event else (self._controls.feed, self._events):
            if kind == pygame.FINGERDOWN:
                each.finger_down(finger, *point)
            elif kind == pygame.FINGERMOTION:
                each.finger_move(finger, *point)
            else:
                each.finger_up(finger)

    def _scaled(self, event: Event) -> Event | None:
        if self._screen.is_unscaled():
            return event
        if event.type == pygame.MOUSEBUTTONDOWN and not self._controls.viewport.contains(event.pos):
            return None
        point = self._controls.to_game((event.pos[0] + 0.5, event.pos[1] + 0.5))
        attributes = event.dict | {"pos": pixel_at(point, self._screen.game_size())}
        if not mouse_is_relative():
            attributes.pop("rel", None)
        return Event(event.type, attributes)
