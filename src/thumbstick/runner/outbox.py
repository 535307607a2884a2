"""The events on their way to the game: in whole pairs, and each press in a round of its own."""

from collections import deque
from collections.abc import Hashable, Iterable
from time import perf_counter  # the real one, which goes on under the menu

import pygame
from pygame.event import Event

from thumbstick.runner import codes
from thumbstick.runner.codes import Button

SHORTEST_ROUND = 0.012  # seconds; a quick loop may step its world less often than it goes round
MOST_ROUNDS_BEHIND = 8  # with more than these waiting, the game gets all at once
NOWHERE = -1, -1  # a release here is on no button of the game's
_MOTION = pygame.MOUSEMOTION, 0


class Outbox:
    """A key of the game's may have several holders, such as Space itself and a gamepad's button.

    It goes down with the first and up with the last. The player's own events pass at once. One that
    we make waits for the game's next round if it would undo what the game has yet to poll.
    """

    def __init__(self) -> None:
        self._waiting: deque[Event | None] = deque()  # None is the end of a round
        self._unseen: set[Button] = set()  # what has changed since the last end of a round
        self._holders: dict[Hashable, list[Event]] = {}  # with the press of all that each holds
        self._next_round = 0.0

    @property
    def is_behind(self) -> bool:
        """Whether events wait for the game's next round."""
        return bool(self._waiting)

    def add(self, event: Event) -> None:
        self._waiting.append(event)
        if event.type == pygame.MOUSEMOTION:
            self._unseen.add(_MOTION)

    def move(self, *, touch: bool = False, **where: tuple[int, int]) -> None:
        """Move the mouse to `pos`, or by `rel`."""
        self.add(Event(pygame.MOUSEMOTION, where, touch=touch, window=None))

    def wait_for_the_move(self) -> None:
        """Many games act on what the mouse was over in the round before a click."""
        self._end_round_after(_MOTION)

    def is_down(self, button: Button) -> bool:
        return any(button in map(codes.button_of, held) for held in self._holders.values())

    def hold(self, holder: Hashable, presses: Iterable[Event], *, made: bool = True) -> bool:
        """Press these in turn. True if the last of them was not down already."""
        if holder in self._holders:
            return False
        held, is_new = self._holders.setdefault(holder, []), False
        for press in presses:
            if is_new := not self.is_down(codes.button_of(press)):
                self._change(press, made)
            held.append(press)
        return is_new

    def let_go(self, holder: Hashable, cause: Event | None = None) -> None:
        """`cause` is the player's own release, if one has ended this hold."""
        for press in self._freed(holder):
            release = _release(press)
            if (
                cause
                and cause.type == release.type
                and codes.button_of(cause) == codes.button_of(press)
            ):
                # A browser does not tell what a key that comes up had typed.
                release = Event(cause.type, release.dict | cause.dict)
            self._change(release, made=cause is None)

    def call_off(self, holder: Hashable, back_at: tuple[int, int]) -> None:
        """End a hold so that it is no click. The mouse is then put `back_at` a pixel."""
        for press in self._freed(holder):
            places = [at for at, each in enumerate(self._waiting) if each is press]
            if places:
                del self._waiting[places[0]]
            elif press.type == pygame.KEYDOWN:
                self._change(_release(press), made=True)
            else:
                self._change(_release(press, pos=NOWHERE), made=True)
                self._end_round_after(codes.button_of(press))
                self.move(pos=back_at, rel=(0, 0), touch=True)

    def let_go_of_devices(self) -> None:
        """No release comes for what was down when the focus went. Nothing is held back, either."""
        for holder in [each for each in self._holders if isinstance(each, codes.RealButton)]:
            self.let_go(holder)
        self._waiting = deque(event for event in self._waiting if event is not None)

    def take(self, in_a_new_round: bool) -> list[Event]:
        """The events that the game may have now."""
        waiting, taken = self._waiting, []
        if not (waiting or self._unseen):
            return []
        if in_a_new_round and perf_counter() >= self._next_round:
            if not waiting:
                self._unseen.clear()
            elif waiting[0] is None:
                waiting.popleft()
        is_crowded = waiting.count(None) > MOST_ROUNDS_BEHIND
        while waiting and (is_crowded or waiting[0] is not None):
            if (event := waiting.popleft()) is not None:
                taken.append(event)
        if taken:
            self._next_round = perf_counter() + SHORTEST_ROUND
        return taken

    def reset(self) -> None:
        """The window has closed, so no release will come for what is down."""
        for each in (self._waiting, self._unseen, self._holders):
            each.clear()

    def _freed(self, holder: Hashable) -> list[Event]:
        held = reversed(self._holders.pop(holder, ()))
        return [press for press in held if not self.is_down(codes.button_of(press))]

    def _change(self, event: Event, made: bool) -> None:
        button = codes.button_of(event)
        if made:
            self._end_round_after(button)
        self._unseen.add(button)
        self._waiting.append(event)

    def _end_round_after(self, button: Button) -> None:
        if button in self._unseen:
            self._unseen.clear()
            self._waiting.append(None)


def _release(press: Event, **changed: object) -> Event:
    kept = {name: value for name, value in press.dict.items() if name not in ("pos", "mod")}
    return Event(codes.RELEASE_OF[press.type], kept | changed)
