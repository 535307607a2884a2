"""A small server for trying a game. It serves from memory, and builds again at each reload."""

import html
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from ipaddress import ip_address
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from urllib.parse import unquote, urlsplit

from thumbstick.errors import ThumbstickError, UsageError
from thumbstick.remote import link
from thumbstick.site import PORT
from thumbstick.site.building import PAGE, WORKER

Build = Callable[[], Mapping[str, bytes]]

# Browsers insist on these types, and Windows's registry often has others.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".wasm": "application/wasm",
}
# The next thing at this address may be another game, so nothing is kept for offline play.
_IDLE_WORKER = b'addEventListener("install", () => skipWaiting());'
_FAILED = """<!doctype html><meta name="viewport" content="width=device-width">
<title>The game could not be built</title><link rel="icon" href="data:,">
<h1>The game could not be built</h1><pre style="white-space: pre-wrap">{}</pre>
<p>Mend that, and reload this page.</p>"""


def serve(build: Build, host: str | None, port: int | None) -> None:
    """Serve what `build` makes until interrupted. By default only this computer can reach it."""
    server = Server(build, host or "127.0.0.1", PORT if port is None else port)
    with server, suppress(KeyboardInterrupt):
        print_links(*server.socket.getsockname())
        server.serve_forever()


def print_links(host: str, port: int) -> None:
    """Nobody can open 0.0.0.0, so for that we name this computer and its place on the network."""
    hosts = ["127.0.0.1", link.address_for(host)] if host == link.EVERY_NETWORK else [host]
    links = [f"http://{name}:{port}/" for name in hosts]
    print(f"Open {' or '.join(links)} in a browser. Ctrl+C stops.", flush=True)
    if not ip_address(host).is_loopback:
        print("On a phone that is on the same network, scan this:")
        link.print_qr(links[-1])


class Server(ThreadingTCPServer):
    """Holds the newest build. An error of the first is raised, and a later one is the page.

    It is no `HTTPServer`, which would ask the network for this computer's name as it starts.
    """

    daemon_threads = True

    def __init__(self, build: Build, host: str, port: int) -> None:
        # On Windows this would share a port that is in use, and the browser might get another game.
        self.allow_reuse_address = sys.platform != "win32"
        self._build, self._building = build, threading.Lock()
        self._site = build()
        try:
            super().__init__((host, port), _Handler)
        except (OSError, OverflowError, TypeError, UnicodeError) as error:
            raise UsageError(f"cannot serve on {host}, port {port}: {error}") from None

    def answer(self, name: str) -> tuple[HTTPStatus, bytes]:
        if name == PAGE:
            try:
                with self._building:
                    self._site = self._build()
            except (ThumbstickError, OSError) as error:
                page = _FAILED.format(html.escape(str(error)))
                return HTTPStatus.CONFLICT, page.encode(errors="replace")
        content = _IDLE_WORKER if name == WORKER else self._site.get(name)
        return (HTTPStatus.NOT_FOUND, b"") if content is None else (HTTPStatus.OK, content)


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        name = unquote(urlsplit(self.path).path).removeprefix("/") or PAGE
        status, content = self.server.answer(name)
        self.send_response(status)
        self.send_header("Content-Type", _TYPES.get(PurePosixPath(name).suffix, "text/plain"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def handle(self) -> None:
        with suppress(ConnectionError):  # the page was closed while it loaded
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass
