"""Gives out the phone's page and keeps each phone's connection, in a thread of its own.

The game's thread never waits for this one, so no client can hold up a tick.
"""

import asyncio
import logging
import re
import secrets
import socket
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from importlib.resources import files
from threading import Thread
from typing import Any, cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from thumbstick.errors import UsageError
from thumbstick.remote.limits import MAX_MESSAGE, MAX_PHONES, Door, LimitedConnection
from thumbstick.remote.line import Line
from thumbstick.remote.messages import View, read_events, write_changes

# Silence is counted in beats and not by the clock. Then a game that stalls this thread for a while,
# as it loads a level, does not seem to have lost its phones.
BEAT = 0.1  # seconds
SILENT_BEATS = 7
FULL, REPLACED = 4001, 4002  # why a connection was closed, for page.js

_BEATS_TO_A_MESSAGE = 5  # by which the page knows that the game is still there
_SIZE_COST = 2000  # bytes that a new size counts as, since the game has to lay out again
_GOODBYE = 0.5  # seconds
_SERIAL = re.compile(r"[0-9a-f]{16,32}")
_PAGE_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Frame-Options": "DENY",
}

# What a wrong client does is no news for the game's terminal.
_log = logging.getLogger("thumbstick.remote.connections")
_log.addHandler(logging.NullHandler())
_log.propagate = False


class _Loop(asyncio.SelectorEventLoop):
    def time(self) -> float:
        # In a wrapped game `time.monotonic` stands still while the menu is open.
        return time.monotonic_ns() / 1e9


class Server:
    """Listens from when it is made until `close`. `lines` has the phones that are connected."""

    def __init__(self, host: str, port: int) -> None:
        try:
            self._socket = socket.create_server((host, port))
        except (OSError, OverflowError, TypeError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise UsageError(
                f"cannot listen for phones on {host}, port {port}: "
                f"{str(reason).partition(' (while')[0]}"
            ) from None
        self.port: int = self._socket.getsockname()[1]
        self.path = f"/{secrets.token_urlsafe(12)}"
        self.lines: tuple[Line, ...] = ()
        self._phones: dict[Line, tuple[LimitedConnection, asyncio.Event]] = {}
        self._page = _page()
        self._door = Door()
        self._loop = _Loop()
        self._closing = asyncio.Event()
        self._thread = Thread(target=self._run, name="thumbstick phones", daemon=True)
        self._thread.start()

    def send(self, lines: Iterable[Line]) -> None:
        """These lines have a new view or vibration."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._wake, lines)

    def close(self) -> None:
        """Tell the phones that the game has ended, and free the port."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        async with serve(
            self._talk,
            sock=self._socket,
            create_connection=cast(Any, partial(LimitedConnection, self._door)),
            process_request=self._answer,
            compression=None,
            server_header=None,
            ping_interval=None,
            open_timeout=5,
            close_timeout=_GOODBYE,
            max_size=MAX_MESSAGE,
            logger=_log,
        ) as server:
            beats = 0
            while not self._closing.is_set():
                await asyncio.sleep(BEAT)
                beats += 1
                self._beat(speak=beats % _BEATS_TO_A_MESSAGE == 0)
            server.close(close_connections=False)
            phones = [connection for connection, _ in self._phones.values()]
            await asyncio.gather(*(_close(phone, CloseCode.GOING_AWAY) for phone in phones))
            for stranger in tuple(self._door.strangers):
                stranger.cut_off()

    def _beat(self, *, speak: bool) -> None:
        for connection, changed in self._phones.values():
            connection.silent_beats += 1
            if connection.silent_beats > SILENT_BEATS:
                connection.cut_off()
            elif speak:
                changed.set()

    def _wake(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if line in self._phones:
                self._phones[line][1].set()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """The page, a refusal, or None to let a phone connect."""
        path, _, serial = request.path.partition("?")
        if not secrets.compare_digest(path.encode(errors="replace"), self.path.encode()):
            return connection.respond(HTTPStatus.FORBIDDEN, "Scan the game's code again.\n")
        if "Upgrade" not in request.headers:
            response = connection.respond(HTTPStatus.OK, self._page)
            del response.headers["Content-Type"]
            response.headers.update(_PAGE_HEADERS)
            return response
        own_page = [f"http://{host}" for host in request.headers.get_all("Host")]
        if own_page and request.headers.get_all("Origin") == own_page and _SERIAL.fullmatch(serial):
            return None
        return connection.respond(HTTPStatus.FORBIDDEN, "Only the game's own page may connect.\n")

    async def _talk(self, connection: ServerConnection) -> None:
        assert isinstance(connection, LimitedConnection) and connection.request
        line = Line(connection.request.path.partition("?")[2])
        # After a reload or a sleep, a phone may be back before its old connection has ended.
        earlier = next((each for each in self._phones if each.serial == line.serial), None)
        if not earlier and len(self._phones) >= MAX_PHONES:
            await _close(connection, FULL)
            return
        self._door.forget(connection)
        changed = asyncio.Event()
        tasks = [asyncio.create_task(_write(connection, line, changed))]
        if earlier:
            tasks.append(asyncio.create_task(_close(self._phones.pop(earlier)[0], REPLACED)))
        self._phones[line] = connection, changed
        self.lines = tuple(self._phones)
        try:
            await _read(connection, line)
        finally:
            self._phones.pop(line, None)
            self.lines = tuple(self._phones)
            tasks[0].cancel()
        await _close(connection, CloseCode.POLICY_VIOLATION)


async def _read(connection: LimitedConnection, line: Line) -> None:
    """Until the phone goes, or sends what our page would not."""
    with suppress(ConnectionClosed, ValueError):
        async for message in connection:
            events = read_events(message)
            sizes = sum(event[0] == "size" for event in events)
            if sizes and not connection.spend(sizes * _SIZE_COST):
                return
            for event in events:
                line.add(event)


async def _write(connection: LimitedConnection, line: Line, changed: asyncio.Event) -> None:
    sent = View()
    with suppress(ConnectionClosed):
        while await changed.wait():
            changed.clear()
            view, vibration = line.view, line.vibration.pop() if line.vibration else None
            await connection.send(write_changes(sent, view, vibration))
            sent = view


async def _close(connection: LimitedConnection, code: int) -> None:
    """Say why, but do not wait long for a client that reads nothing."""
    with suppress(TimeoutError):
        await asyncio.wait_for(connection.close(code), _GOODBYE)
    connection.cut_off()


def _page() -> str:
    folder = files("thumbstick.remote")
    html, script = (folder.joinpath(name).read_text("utf-8") for name in ("page.html", "page.js"))
    return html.replace('<script src="page.js">', f"<script>\n{script}")
