"""Makes pygame's events from what the browser backend feeds, since SDL's own will not do."""

from collections.abc import Callable, Hashable, Mapping
from math import trunc
from typing import Any, Protocol

import pygame
from pygame.event import Event

from thumbstick import Feed
from thumbstick.geometry import Point
from thumbstick.runner import codes

_LATIN = 0x250  # the first character that is not


class Listener(Protocol):
    """Takes input that has just been fed, as `GameEvents` does."""

    def see(self, event: Event) -> None: ...
    def tick(self) -> None: ...
    def type(self, text: str) -> None: ...
    def finger_down(self, finger: Hashable, x: float, y: float) -> None: ...
    def finger_move(self, finger: Hashable, x: float, y: float) -> None: ...
    def finger_up(self, finger: Hashable, *, cancelled: bool = False) -> None: ...


class EventMaker:
    """Stands in for `feed`, and also tells `listener`. `to_pixel` takes a point of the window."""

    def __init__(
        self, feed: Feed, listener: Listener, to_pixel: Callable[[Point], tuple[int, int]]
    ) -> None:
        self._feed, self._listener, self._to_pixel = feed, listener, to_pixel
        self._labels: Mapping[str, str] = {}
        self._typing = False  # a key has gone down whose text has yet to come
        self._mouse_is_inside = True
        self._turned = 0.0, 0.0  # the part of a notch that the wheel has yet to give

    def __getattr__(self, name: str) -> Any:
        return getattr(self._feed, name)

    def key_labels(self, labels: Mapping[str, str]) -> None:
        self._feed.key_labels(labels)
        self._labels = labels

    def key(self, name: str, down: bool, *, char: str | None = None) -> None:
        self._feed.key(name, down, char=char)
        self._typing = down and char is not None
        key = {"key": self._code(name), "scancode": codes.SCANCODES[name]}
        if down:
            self._add(pygame.KEYDOWN, unicode=char or codes.CONTROL_CHARACTERS.get(name, ""), **key)
        else:
            self._add(pygame.KEYUP, **key)

    def text(self, string: str) -> None:
        """Text that no key has typed, as from a phone's own keyboard, gets keys of its own."""
        self._feed.text(string)
        if self._typing:
            self.typed(string)
        elif string:
            self._listener.type(string)

    def typed(self, text: str) -> None:
        if text:
            self._add(pygame.TEXTINPUT, text=text)

    def mouse_move(
        self, x: float, y: float, dx: float | None = None, dy: float | None = None
    ) -> None:
        self._feed.mouse_move(x, y, dx, dy)
        if not self._mouse_is_inside:
            self._mouse_is_inside = True
            self._add(pygame.WINDOWENTER)
        if dx is None or dy is None:
            self._add(pygame.MOUSEMOTION, pos=self._to_pixel((x, y)), touch=False)
        elif round(dx) or round(dy):
            self._add(pygame.MOUSEMOTION, rel=(round(dx), round(dy)), touch=False)

    def mouse_leave(self) -> None:
        self._feed.mouse_leave()
        self._mouse_is_inside = False
        self._add(pygame.WINDOWLEAVE)

    def mouse_button(self, name: str, down: bool) -> None:
        self._feed.mouse_button(name, down)
        press = codes.mouse_press(codes.MOUSE_BUTTONS[name])
        self._listener.see(press if down else Event(pygame.MOUSEBUTTONUP, press.dict))

    def wheel(self, dx: float, dy: float) -> None:
        self._feed.wheel(dx, dy)
        right, up = self._turned[0] + dx, self._turned[1] + dy
        self._turned = right - trunc(right), up - trunc(up)
        for event in codes.wheel_turn(dx, dy, (right, up)):
            self._listener.see(event)

    def finger_down(self, finger: Hashable, x: float, y: float) -> None:
        self._listener.tick()
        self._feed.finger_down(finger, x, y)
        self._listener.finger_down(finger, x, y)

    def finger_move(self, finger: Hashable, x: float, y: float) -> None:
        self._feed.finger_move(finger, x, y)
        self._listener.finger_move(finger, x, y)

    def finger_up(self, finger: Hashable) -> None:
        self._feed.finger_up(finger)
        self._listener.finger_up(finger)

    def finger_cancel(self, finger: Hashable) -> None:
        self._feed.finger_cancel(finger)
        self._listener.finger_up(finger, cancelled=True)

    def focus(self, focused: bool) -> None:
        self._feed.focus(focused)
        self._add(pygame.WINDOWFOCUSGAINED if focused else pygame.WINDOWFOCUSLOST)
        self._add(pygame.ACTIVEEVENT, gain=int(focused), state=pygame.APPINPUTFOCUS)

    def _add(self, kind: int, **attributes: Any) -> None:
        self._listener.see(Event(kind, attributes, window=None))

    def _code(self, name: str) -> int:
        """SDL's key code, which follows the layout. A letter of another script keeps its US code,
        so that a game that reads K_w can be played on a Russian keyboard."""
        character = self._labels.get(name, "").lower()
        is_latin = len(character) == 1 and ord(character) < _LATIN
        return codes.key_code(name, character if is_latin else None)
