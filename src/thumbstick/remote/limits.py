"""Keeps any one client from taking the game's time or memory."""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.protocol import Event

MAX_PHONES = 16
MAX_STRANGERS = 48  # connections that have not shown the secret, such as those that load the page
MAX_MESSAGE = 4096  # bytes
# Five fingers that never rest use half of this.
BYTES_A_SECOND, BYTES_AT_ONCE = 24_000, 32_000
CONNECTIONS_A_SECOND, CONNECTIONS_AT_ONCE = 20, 200  # from one address
FRAME_COST = 40  # bytes that each message or ping counts as, on top of its own
FLOOD_COST = 50  # connections that a flood counts as, so that it cannot just begin again
MAX_UNREAD = 256_000  # bytes that wait for a client to read them


class Allowance:
    """How much a client may still use. It fills at `rate` a second, up to `most`."""

    def __init__(self, rate: float, most: float) -> None:
        self._rate, self._most = rate, most
        self._clock = asyncio.get_running_loop().time
        self._left, self._time = most, self._clock()

    def spend(self, amount: float) -> bool:
        """False if that was more than there is. A debt has to be paid off before any more."""
        before, self._time = self._time, self._clock()
        self._left = min(self._left + (self._time - before) * self._rate, self._most)
        if self._left >= 0:
            self._left -= amount
        return self._left >= 0


class Door:
    """Counts the connections of one server."""

    def __init__(self) -> None:
        self.strangers: list[LimitedConnection] = []  # oldest first
        self._allowance: Callable[[str], Allowance] = lru_cache(256)(
            lambda _: Allowance(CONNECTIONS_A_SECOND, CONNECTIONS_AT_ONCE)
        )

    def enter(self, connection: "LimitedConnection") -> None:
        self.strangers.append(connection)
        if not self.charge(connection, 1):
            connection.cut_off()
        elif len(self.strangers) > MAX_STRANGERS:
            # The oldest goes, or silent connections could keep every phone out.
            self.strangers[0].cut_off()

    def charge(self, connection: "LimitedConnection", connections: int) -> bool:
        address = connection.remote_address  # None if the client has gone already
        return bool(address) and self._allowance(address[0]).spend(connections)

    def forget(self, connection: "LimitedConnection") -> None:
        if connection in self.strangers:
            self.strangers.remove(connection)


class LimitedConnection(ServerConnection):
    """A connection that is cut off if it sends too much, before any of that is parsed."""

    def __init__(self, door: Door, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.silent_beats = 0
        self._allowance = Allowance(BYTES_A_SECOND, BYTES_AT_ONCE)
        self._door = door

    def cut_off(self) -> None:
        """End it at once, with no goodbye that the other end might never answer."""
        self._door.forget(self)
        self.transport.abort()

    def spend(self, amount: int) -> bool:
        """Count so many bytes as sent. False if the connection has ended, perhaps for that."""
        if not (self.transport.is_closing() or self._allowance.spend(amount)):
            self._door.charge(self, FLOOD_COST)
            self.cut_off()
        return not self.transport.is_closing()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._door.enter(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.forget(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self.silent_beats = 0
        if self.transport.get_write_buffer_size() > MAX_UNREAD:
            self.cut_off()
        elif self.spend(len(data)):
            super().data_received(data)

    def process_event(self, event: Event) -> None:
        if self.spend(FRAME_COST):
            super().process_event(event)
