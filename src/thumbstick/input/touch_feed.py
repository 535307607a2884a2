"""The part of the feed that each touch screen has for itself: its fingers and its size."""

from collections.abc import Callable, Hashable, Sized

from thumbstick.errors import UsageError
from thumbstick.geometry import STEP, Insets, Screen, Size
from thumbstick.input import events as ev
from thumbstick.input.arguments import MAX_POINTS, checked_number, checked_point, clamp
from thumbstick.input.pad import Controller
from thumbstick.input.queue import Inbox

MAX_FINGERS = 32


class TouchFeed:
    """Takes what one touch screen says. That is the window, or a phone used as a gamepad."""

    def __init__(
        self, inbox: Inbox, controller: Controller, resized: Callable[[Screen], None]
    ) -> None:
        self._inbox = inbox
        self._controller = controller
        self._resized = resized
        self._fingers: dict[Hashable, object] = {}
        self._screen: Screen | None = None

    def finger_down(self, finger: Hashable, x: float, y: float) -> None:
        """A finger landed at `x` and `y`, in window points. `finger` is any hashable id."""
        point = checked_point(x, y)
        if point is not None and finger not in self._fingers and len(self._fingers) < MAX_FINGERS:
            # Systems use ids again at once, so each touch gets an identity of its own.
            self._fingers[finger] = touch = object()
            self._inbox.add(ev.FingerDown(self._controller, touch, point))

    def finger_move(self, finger: Hashable, x: float, y: float) -> None:
        """The finger with the id `finger` slid to `x` and `y`, in window points."""
        if finger in self._fingers and (point := checked_point(x, y)) is not None:
            self._inbox.add(ev.FingerMove(self._controller, self._fingers[finger], point))

    def finger_up(self, finger: Hashable) -> None:
        """The player lifted the finger with the id `finger`."""
        if touch := self._fingers.pop(finger, None):
            self._inbox.add(ev.FingerUp(self._controller, touch))

    def finger_cancel(self, finger: Hashable) -> None:
        """The system took the touch with the id `finger` away. It makes no tap and no click."""
        if touch := self._fingers.pop(finger, None):
            self._inbox.add(ev.FingerUp(self._controller, touch, cancelled=True))

    def resize(self, window: Size, game: Size, *, insets: Insets = (0, 0, 0, 0)) -> None:
        """Say how large things are, at the start and after each change.

        `window` is the window's (w, h) in points, and `game` is the game's (w, h) in its own
        pixels. `insets` are the margins that a notch or a bar covers: top, right, bottom and left.
        """
        if [len(each) for each in (window, game, insets) if isinstance(each, Sized)] != [2, 2, 4]:
            raise UsageError("resize takes (w, h) twice, and insets (top, right, bottom, left)")
        if not all(STEP <= checked_number(length) <= MAX_POINTS for length in (*window, *game)):
            return  # a minimized window may have no size
        top, right, bottom, left = (clamp(inset, 0, MAX_POINTS) for inset in insets)
        screen = Screen((window[0], window[1]), (game[0], game[1]), (top, right, bottom, left))
        if screen != self._screen:
            # A phone's browser changes only the height when its bar comes or goes, often in the
            # middle of play. After any other change, what lay under a finger is somewhere else.
            if self._screen is None or self._screen.window[0] != window[0]:
                cancel_fingers(self)
            self._screen = screen
            self._resized(screen)


def cancel_fingers(feed: TouchFeed) -> None:
    """Take every finger off a screen. This is no method, since a game has no use for it."""
    for finger in tuple(feed._fingers):
        feed.finger_cancel(finger)
