"""Translates pygame's events of keys, text, the mouse, fingers and focus for the feed."""

import sys
from collections.abc import Callable, Hashable
from time import monotonic
from typing import Protocol

import pygame
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.common import SDL_MOUSE_BUTTONS, HiddenPresses, TouchEchoes, upright_wheel
from thumbstick.backends.pygame import keys, real, sdl
from thumbstick.backends.pygame.editions import mouse_is_relative
from thumbstick.backends.pygame.layouts import nearest_layout
from thumbstick.backends.pygame.missed_events import MissedEvents, focus_check, release_check
from thumbstick.backends.pygame.resent_key import ResentKey
from thumbstick.shapes import Point, Size

_MOUSE_AS_TOUCH = -1  # the touch device of a trackpad, and of fingers made up from a mouse

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)


def is_on_a_screen(finger: Event) -> bool:
    """No Mac has a touch screen, so any finger there is on a trackpad."""
    return bool(finger.touch_id != _MOUSE_AS_TOUCH and sys.platform != "darwin")


class Window(Protocol):
    """What translating needs to know of the window."""

    size: Size  # in points
    zoom: float  # points to one unit of an event's position

    def mode(self) -> object:
        """A value that changes when the game switches to or from full screen."""


class EventTranslator:
    """Feeds every event except a gamepad's, and says which the game should not see."""

    def __init__(self, controls: Controls, window: Window) -> None:
        self._controls = controls
        self._feed = controls.feed
        self._window = window
        self._hidden = HiddenPresses(controls)
        self._echoes = TouchEchoes()
        self._missed = MissedEvents()
        self._resent = ResentKey(window.mode)
        self._mouse: Point | None = None
        self._relabel()

    def handle(self, event: Event) -> bool:
        """Feed an event. True if the built-in menu, a capture or a touch widget took it."""
        handler = _HANDLERS.get(event.type)
        return bool(handler and handler(self, event))

    def catch_up(self) -> None:
        """Feed the releases that the game threw away."""
        for event in self._missed.find():
            self.handle(event)

    def points(self, x: float, y: float) -> Point:
        """The window point of a position in a mouse event."""
        zoom = self._window.zoom
        return (x, y) if zoom == 1 else ((x + 0.5) * zoom, (y + 0.5) * zoom)

    def _hide(self, input: Hashable, event: Event, point: Point | None = None) -> bool:
        """Note a press or a release, and tell whether to hide it. Only a touch has a `point`."""
        check = release_check(event)
        self._missed.watch(input, check)
        if check is None:
            return self._hidden.release(input)
        if event.type == pygame.MOUSEBUTTONDOWN and point is None:
            return self._hidden.click(input)
        return self._hidden.press(input, point)

    def _key(self, event: Event) -> bool:
        name, is_repeat = keys.key_name(event), self._resent.follow(event)
        if name is not None and event.type == pygame.KEYUP:
            self._feed.key(name, False)
        elif name is not None and not is_repeat:
            typing = sdl.text_input_is_on()
            char = keys.typed(event) if typing else keys.typed_on(self._layout, name, event)
            self._feed.key(name, True, char=char)
        return self._hide(name, event)

    def _text(self, event: Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._feed.text(event.text)
        return self._controls.takes_input()

    def _relabel(self, event: Event | None = None) -> None:
        labels = keys.key_labels()
        self._layout = nearest_layout(labels)
        self._feed.key_labels(labels)

    def _is_touch(self, event: Event, point: Point) -> bool:
        return event.dict.get("touch") or self._echoes.is_echo(point, monotonic())

    def _motion(self, event: Event) -> bool:
        point = self.points(*event.pos)
        if self._is_touch(event, point):
            return self._hidden.move(("mouse", pygame.BUTTON_LEFT))
        self._mouse = point
        if mouse_is_relative():
            dx, dy = event.dict.get("rel", (0, 0))
            self._feed.mouse_move(*point, dx * self._window.zoom, dy * self._window.zoom)
        else:
            self._feed.mouse_move(*point)
        return self._controls.takes_input()

    def _click(self, event: Event) -> bool:
        point, down = self.points(*event.pos), event.type == pygame.MOUSEBUTTONDOWN
        name, touch = SDL_MOUSE_BUTTONS.get(event.button), self._is_touch(event, point)
        if name and not event.dict.get("touch") and not (touch and down):
            if point != self._mouse and not touch and not mouse_is_relative():
                self._mouse = point
                self._feed.mouse_move(*point)
            self._feed.mouse_button(name, down)
        return self._hide(("mouse", event.button), event, point if touch else None)

    def _wheel(self, event: Event) -> bool:
        dx, dy = event.dict.get("precise_x", event.x), event.dict.get("precise_y", event.y)
        self._feed.wheel(*upright_wheel(dx, dy, bool(real.key.get_mods() & pygame.KMOD_SHIFT)))
        return self._controls.takes_input()

    def _leave(self, event: Event) -> None:
        self._mouse = None
        self._feed.mouse_leave()

    def _finger(self, event: Event) -> bool:
        if not is_on_a_screen(event):
            return False
        finger = "finger", event.touch_id, event.finger_id
        width, height = self._window.size
        point = event.x * width, event.y * height
        self._echoes.touched(finger, point, monotonic())
        if event.type == pygame.FINGERMOTION:
            self._feed.finger_move(finger, *point)
            return self._hidden.move(finger)
        if event.type == pygame.FINGERDOWN:
            if self._mouse is not None:  # X11 first moves the mouse there, unmarked
                self._leave(event)
            self._feed.finger_down(finger, *point)
        else:
            self._feed.finger_up(finger)
        return self._hide(finger, event, point)

    def _focus(self, event: Event) -> None:
        focused = event.type == pygame.WINDOWFOCUSGAINED
        self._missed.watch("focus", focus_check(focused))
        self._resent.follow(event)
        self._feed.focus(focused)


_HANDLERS: dict[int, Callable[[EventTranslator, Event], bool | None]] = {
    kind: handler
    for handler, kinds in {
        EventTranslator._key: (pygame.KEYDOWN, pygame.KEYUP),
        EventTranslator._text: (pygame.TEXTINPUT, pygame.TEXTEDITING),
        EventTranslator._relabel: (pygame.KEYMAPCHANGED,),
        EventTranslator._motion: (pygame.MOUSEMOTION,),
        EventTranslator._click: (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP),
        EventTranslator._wheel: (pygame.MOUSEWHEEL,),
        EventTranslator._leave: (pygame.WINDOWLEAVE,),
        EventTranslator._finger: FINGER_EVENTS,
        EventTranslator._focus: (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST),
    }.items()
    for kind in kinds
}
