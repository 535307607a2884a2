"""A small server for trying a site."""

import socket
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from thumbstick.cli.arguments import PORT
from thumbstick.errors import UsageError
from thumbstick.site.writing import write


class _Handler(SimpleHTTPRequestHandler):
    """Serves a folder in silence."""

    # Browsers insist on these types, and Windows's registry often has others.
    extensions_map = {".mjs": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def handle(self) -> None:
        with suppress(ConnectionError):  # the page was closed while it loaded
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


def serve(site: Mapping[str, bytes], host: str | None, port: int | None) -> None:
    """Serve these files until interrupted. By default only this computer can reach them."""
    host = host or "127.0.0.1"
    with TemporaryDirectory(prefix="thumbstick-") as folder:
        write(site, Path(folder))
        running = server(Path(folder), host, PORT if port is None else port)
        with running, suppress(KeyboardInterrupt):
            addresses = " or ".join(links(host, running.server_address[1]))
            print(f"Open {addresses} in a browser. Ctrl+C stops.", flush=True)
            running.serve_forever()


def server(folder: Path, host: str, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer((host, port), partial(_Handler, directory=folder))
    except (OSError, OverflowError, TypeError, UnicodeError) as error:
        raise UsageError(f"cannot serve on {host}, port {port}: {error}") from None


def links(host: str, port: int) -> list[str]:
    """Nobody can open 0.0.0.0, so for that we name this computer as the network knows it."""
    hosts = [host]
    if host == "0.0.0.0":
        hosts = ["127.0.0.1", f"{socket.gethostname().partition('.')[0]}.local"]
    return [f"http://{name}:{port}/" for name in hosts]
