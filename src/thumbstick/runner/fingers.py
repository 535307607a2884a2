"""Fingers on the game, as its own finger events and as its mouse."""

from collections.abc import Callable, Hashable

import pygame
from pygame.event import Event

from thumbstick.geometry import Point, pixel_at
from thumbstick.runner import codes
from thumbstick.runner.outbox import Outbox

_FINGER = "finger"  # the holder of what the finger that is the mouse presses


class Fingers:
    """Knows the fingers that are the game's. Points are in its pixels, and may lie outside it.

    SDL makes a mouse of the first finger of all, which is often a thumb on a widget or at rest.
    Here the mouse is the latest finger that has landed on the game.
    """

    def __init__(self, outbox: Outbox, game_size: Callable[[], tuple[int, int]]) -> None:
        self._outbox, self._game_size = outbox, game_size
        self._points: dict[Hashable, Point] = {}
        self._mouse: Hashable = None

    @property
    def have_the_mouse(self) -> bool:
        return self._mouse is not None

    def land(self, finger: Hashable, point: Point) -> None:
        self._tell(pygame.FINGERDOWN, finger, point)

    def take_the_mouse(self, finger: Hashable, point: Point | None, *, jumps: bool = False) -> None:
        """The mouse goes to `point`, if any. If it `jumps`, that is no motion to turn a view."""
        self._outbox.let_go(_FINGER)
        self._mouse = finger
        if point:
            motion = {"rel": (0, 0)} if jumps else {}
            self._outbox.move(pos=pixel_at(point, self._game_size()), touch=True, **motion)

    def press(self, presses: list[Event] | None = None) -> None:
        """The finger that has the mouse holds these, or else the left button."""
        left = [codes.mouse_press(pygame.BUTTON_LEFT, touch=True)]
        self._outbox.hold(_FINGER, left if presses is None else presses)

    def slide(self, finger: Hashable, point: Point) -> None:
        if finger in self._points:
            self._tell(pygame.FINGERMOTION, finger, point)
            if finger == self._mouse:
                self._outbox.move(pos=self._pixel(finger), touch=True)

    def lift(self, finger: Hashable, *, cancelled: bool) -> None:
        """A finger that the system took away, or that has slid off the game, makes no click."""
        if finger not in self._points:
            return
        (x, y), (width, height) = self._points[finger], self._game_size()
        self._tell(pygame.FINGERUP, finger, (x, y))
        if finger == self._mouse:
            self._mouse = None
            if cancelled or not (0 <= x < width and 0 <= y < height):
                self._outbox.call_off(_FINGER, self._pixel(finger))
            else:
                self._outbox.let_go(_FINGER)
        del self._points[finger]

    def cancel_all(self) -> None:
        for finger in tuple(self._points):
            self.lift(finger, cancelled=True)

    def _pixel(self, finger: Hashable) -> tuple[int, int]:
        return pixel_at(self._points[finger], self._game_size())

    def _share(self, point: Point) -> Point:
        width, height = self._game_size()
        return min(max(point[0] / width, 0), 1), min(max(point[1] / height, 0), 1)

    def _tell(self, kind: int, finger: Hashable, point: Point) -> None:
        (x, y), (old_x, old_y) = self._share(point), self._share(self._points.get(finger, point))
        self._points[finger] = point
        place = {"x": x, "y": y, "dx": x - old_x, "dy": y - old_y, "pressure": 1.0, "window": None}
        self._outbox.add(Event(kind, {"touch_id": 1, "finger_id": finger, **place}))
