"""The events of a game in a page that is not wrapped: those that SDL would give it."""

from collections.abc import Callable, Hashable

import pygame
from pygame.event import Event

from thumbstick.geometry import Point
from thumbstick.runner import codes
from thumbstick.runner.fingers import Fingers
from thumbstick.runner.game_time import Rounds
from thumbstick.runner.outbox import Outbox


class PlainEvents:
    """A `Listener` that sends nothing. `to_display` takes a point of the window.

    A finger that `is_taken` says is for a widget or the menu is no event.
    """

    def __init__(
        self,
        rounds: Rounds,
        game_size: Callable[[], tuple[int, int]],
        to_display: Callable[[Point], Point],
        is_taken: Callable[[Point], bool],
    ) -> None:
        self._rounds, self._to_display, self._is_taken = rounds, to_display, is_taken
        self.outbox = Outbox()
        self._fingers = Fingers(self.outbox, game_size)

    def see(self, event: Event) -> None:
        if event.type in codes.RELEASE_OF:
            self.outbox.hold(codes.holder_of(event), [event], made=False)
        elif event.type in codes.RELEASES:
            self.outbox.let_go(codes.holder_of(event), event)
        else:
            if event.type == pygame.WINDOWFOCUSLOST:
                self.let_go()
            self.outbox.add(event)

    def tick(self) -> None:
        """The game ticks its controls itself."""

    def type(self, text: str) -> None:
        self.outbox.add(Event(pygame.TEXTINPUT, text=text, window=None))

    def finger_down(self, finger: Hashable, x: float, y: float) -> None:
        if not self._is_taken((x, y)):
            self._fingers.take_the_mouse(finger, self._to_display((x, y)))
            self._fingers.press()
            self._fingers.land(finger, self._to_display((x, y)))

    def finger_move(self, finger: Hashable, x: float, y: float) -> None:
        self._fingers.slide(finger, self._to_display((x, y)))

    def finger_up(self, finger: Hashable, *, cancelled: bool = False) -> None:
        self._fingers.lift(finger, cancelled=cancelled)

    def let_go(self) -> None:
        self._fingers.cancel_all()
        self.outbox.let_go_of_devices()

    def take(self) -> list[Event]:
        """Each has `from_page` set, by which `PygameBackend` knows that it was fed already."""
        taken = self.outbox.take(self._rounds.look())
        return [Event(event.type, event.dict | {"from_page": True}) for event in taken]

    def reset(self) -> None:
        self.let_go()
        self.outbox.reset()
