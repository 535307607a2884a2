"""What the game's thread and the server's thread share of one phone."""

from collections import deque

from thumbstick.geometry import Screen
from thumbstick.remote.messages import Event, View

MAX_WAITING = 256  # events of one phone between two ticks
_LEAST_ROOM = 100  # points


class Line:
    """One connection of a phone. Each value is replaced whole, so neither thread needs a lock.

    Only the newest view and vibration wait to be sent, so a slow phone just skips some.
    """

    def __init__(self, serial: str) -> None:
        self.serial = serial  # the same after a reload
        self.screen: Screen | None = None
        self.events: deque[Event] = deque()
        self.view = View()
        self.vibration: deque[list[int]] = deque(maxlen=1)

    def add(self, event: Event) -> None:
        """Keep what the phone has sent for the next tick."""
        if event[0] == "size":
            # A phone's keyboard may leave next to nothing of the page, for as long as it is up.
            if min(event[1].safe.w, event[1].safe.h) >= _LEAST_ROOM:
                self.screen = event[1]
        elif (waiting := len(self.events)) < MAX_WAITING:
            self.events.append(event)
        elif waiting == MAX_WAITING:
            # The game has stopped ticking. What is dropped may be a lift, so all holds must end.
            self.events.append(("overflow",))
