"""Makes pygame's events from calls like those of the feed, where SDL's own will not do."""

from collections.abc import Callable, Hashable, Mapping
from math import trunc
from typing import Any

import pygame
from pygame.event import Event

from thumbstick.geometry import Point
from thumbstick.runner import codes
from thumbstick.runner.api.event import MAX_EVENTS

_WHEEL_UP, _WHEEL_DOWN = 4, 5


class EventMaker:
    """Has the methods of `controls.feed` for keys, mouse, fingers and focus.

    `to_display` gives the pixel of the display surface at a point of the window. A finger that
    `is_taken` says is for a widget or the menu is no event. Each event has `from_page` set, by
    which `PygameBackend` knows that its input was fed already. `added` is called after each.
    """

    def __init__(
        self,
        to_display: Callable[[Point], Point],
        is_taken: Callable[[Point], bool],
        added: Callable[[], None] = lambda: None,
    ) -> None:
        self._to_display, self._is_taken, self._added = to_display, is_taken, added
        self._events: list[Event] = []
        self._labels: Mapping[str, str] = {}
        self._keys: dict[str, dict[str, Any]] = {}  # each that is down, as its event had it
        self._buttons: set[int] = set()
        self._position = 0, 0
        self._mouse_is_inside = True
        self._turned = 0.0, 0.0  # the part of a notch that the wheel has yet to give
        self._fingers: dict[Hashable, Point] = {}
        self._mouse_finger: Hashable = None

    def take(self) -> list[Event]:
        taken, self._events = self._events, []
        return taken

    def add(self, kind: int, **attributes: Any) -> None:
        if len(self._events) < MAX_EVENTS:
            self._events.append(Event(kind, attributes, window=None, from_page=True))
            self._added()

    def key_labels(self, labels: Mapping[str, str]) -> None:
        self._labels = labels

    def key(self, name: str, down: bool, *, char: str | None = None) -> None:
        if down:
            typed = char or codes.CONTROL_CHARACTERS.get(name, "")
            self._keys[name] = {"unicode": typed, "key": self._code(name)}
        if key := self._keys[name] if down else self._keys.pop(name, None):
            mod = sum(codes.MODIFIERS.get(held, 0) for held in self._keys)
            kind = pygame.KEYDOWN if down else pygame.KEYUP
            self.add(kind, **key, mod=mod, scancode=codes.SCANCODES[name])

    def text(self, string: str) -> None:
        if string:
            self.add(pygame.TEXTINPUT, text=string)

    def mouse_move(
        self, x: float, y: float, dx: float | None = None, dy: float | None = None
    ) -> None:
        if not self._mouse_is_inside:
            self._mouse_is_inside = True
            self.add(pygame.WINDOWENTER)
        self._move((x, y), None if dx is None or dy is None else (round(dx), round(dy)))

    def mouse_leave(self) -> None:
        self._mouse_is_inside = False
        self.add(pygame.WINDOWLEAVE)

    def mouse_button(self, name: str, down: bool) -> None:
        self._click(codes.MOUSE_BUTTONS[name], down)

    def wheel(self, dx: float, dy: float) -> None:
        right, up = self._turned[0] + dx, self._turned[1] + dy
        x, y = trunc(right), trunc(up)
        self._turned = right - x, up - y
        for _ in range(min(abs(y), 100)):  # pygame also gives each notch as a button
            for down in (True, False):
                self._click(_WHEEL_UP if y > 0 else _WHEEL_DOWN, down)
        precise = {"precise_x": dx, "precise_y": dy}
        self.add(pygame.MOUSEWHEEL, x=x, y=y, **precise, flipped=False, touch=False, which=0)

    def finger_down(self, finger: Hashable, x: float, y: float) -> None:
        if self._is_taken((x, y)):
            return
        if not self._fingers:  # as in SDL, the first finger is also the mouse
            self._mouse_finger = finger
            self._move((x, y), touch=True)
            self._click(pygame.BUTTON_LEFT, True, touch=True)
        self._touch(pygame.FINGERDOWN, finger, self._share((x, y)))

    def finger_move(self, finger: Hashable, x: float, y: float) -> None:
        if finger in self._fingers:
            if finger == self._mouse_finger:
                self._move((x, y), touch=True)
            self._touch(pygame.FINGERMOTION, finger, self._share((x, y)))

    def finger_up(self, finger: Hashable) -> None:
        if finger in self._fingers:
            if finger == self._mouse_finger:
                self._mouse_finger = None
                self._click(pygame.BUTTON_LEFT, False, touch=True)
            self._touch(pygame.FINGERUP, finger, self._fingers[finger])
            del self._fingers[finger]

    finger_cancel = finger_up

    def focus(self, focused: bool) -> None:
        if not focused:
            self.release_all()
        self.add(pygame.WINDOWFOCUSGAINED if focused else pygame.WINDOWFOCUSLOST)
        self.add(pygame.ACTIVEEVENT, gain=int(focused), state=pygame.APPINPUTFOCUS)

    def release_all(self) -> None:
        for name in tuple(self._keys):
            self.key(name, False)
        for finger in tuple(self._fingers):
            self.finger_up(finger)
        for button in tuple(self._buttons):
            self._click(button, False)

    def _code(self, name: str) -> int:
        """SDL's key code, which follows the layout. A letter of another script keeps its US code,
        so that a game that reads K_w can be played on a Russian keyboard."""
        character = self._labels.get(name, "").lower()
        is_latin = len(character) == 1 and ord(character) < 0x250
        return codes.key_code(name, character if is_latin else None)

    def _move(self, point: Point, rel: tuple[int, int] | None = None, touch: bool = False) -> None:
        (x, y), (width, height) = self._to_display(point), _display_size()
        was = self._position
        self._position = pos = int(max(min(x, width - 1), 0)), int(max(min(y, height - 1), 0))
        rel = rel or (pos[0] - was[0], pos[1] - was[1])
        if any(rel):
            buttons = tuple(int(button in self._buttons) for button in (1, 2, 3))
            self.add(pygame.MOUSEMOTION, pos=pos, rel=rel, buttons=buttons, touch=touch)

    def _click(self, button: int, down: bool, touch: bool = False) -> None:
        if down != (button in self._buttons):
            self._buttons ^= {button}
            kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
            self.add(kind, pos=self._position, button=button, touch=touch, clicks=1)

    def _share(self, point: Point) -> Point:
        (x, y), (width, height) = self._to_display(point), _display_size()
        return min(max(x / width, 0), 1), min(max(y / height, 0), 1)

    def _touch(self, kind: int, finger: Hashable, share: Point) -> None:
        (x, y), (old_x, old_y) = share, self._fingers.get(finger, share)
        self._fingers[finger] = share
        motion = {"x": x, "y": y, "dx": x - old_x, "dy": y - old_y}
        self.add(kind, touch_id=1, finger_id=finger, **motion, pressure=1.0)


def _display_size() -> tuple[int, int]:
    surface = pygame.display.get_surface()
    return surface.get_size() if surface else (1, 1)
