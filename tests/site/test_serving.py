"""`--serve`: the game as it is now, at an address that a phone can scan."""

import os
import re
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from thumbstick import UsageError
from thumbstick.remote import link
from thumbstick.site import serving

# A test run in the background would hand down a SIGINT that is ignored.
COMMAND = """
import runpy, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
runpy.run_module("thumbstick", run_name="__main__")
"""


@pytest.fixture
def serve(tmp_path, pyodide_dir):
    """Starts a command, and gives a function that asks its server for a path."""
    started, temporary = [], tmp_path / "temp"
    temporary.mkdir()

    def start(*words):
        command = [sys.executable, "-c", COMMAND, *words, "--port", "0", "--pyodide", pyodide_dir]
        environment = {**os.environ, "TMPDIR": str(temporary)}
        started.append(
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
        )
        line = next(line for line in started[0].stdout if line.startswith("Open"))

        def ask(path):
            connection = HTTPConnection(re.search(r"http://(127.0.0.1:\d+)/", line)[1])
            connection.request("GET", path)
            with connection.getresponse() as response:
                return response.status, response.headers, response.read()

        return ask

    yield start
    with started[0] as server:
        left_behind = list(temporary.iterdir())  # by a terminal that closed now
        server.send_signal(signal.SIGINT)
    assert server.returncode == 0 and not left_behind


@pytest.mark.skipif(os.name != "posix", reason="it sends SIGINT")
class TestTheCommand:
    def test_a_demo_is_served_with_the_types_that_browsers_insist_on(self, serve):
        ask = serve("demo", "--web")
        paths = "/", "/pyodide/pyodide.mjs", "/pyodide/pyodide.asm.wasm"
        types = [ask(path)[1].get_content_type() for path in paths]
        assert types == ["text/html", "text/javascript", "application/wasm"]
        assert ask("/nothing.txt")[0] == 404

    def test_a_reload_shows_the_game_as_it_is_now_or_why_it_cannot_be_built(self, serve, tmp_path):
        game = tmp_path / "game/play.py"
        game.parent.mkdir()
        game.write_text("print(1)")
        ask = serve("web", game, "--serve")
        _, headers, page = ask("/")
        files = ask("/game.zip")[2]
        assert headers["Cache-Control"] == "no-store" and b"caches" not in ask("/worker.js")[2]

        game.write_text("print(2)")
        assert ask("/")[2] != page and ask("/game.zip?version=2")[2] != files

        game.write_text("print(")
        assert b"play.py" in ask("/")[2] and b"could not be built" in ask("/")[2]

        game.write_text("print(1)")
        assert ask("/")[2] == page


def test_a_port_that_is_taken_is_a_clear_error():
    with serving.Server(dict, "127.0.0.1", 0) as first, pytest.raises(UsageError, match="port"):
        serving.Server(dict, "127.0.0.1", first.server_address[1])


def test_the_server_asks_nobody_for_its_name(monkeypatch):
    monkeypatch.setattr(socket, "getfqdn", lambda name: pytest.fail(f"it looked up {name}"))
    serving.Server(dict, "127.0.0.1", 0).server_close()


def test_on_windows_the_server_does_not_ask_to_share_its_port(monkeypatch):
    """There this option lets a second server take a port that is in use, with no error."""
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        server = serving.Server(dict, "127.0.0.1", 0)
    with server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)


def test_beyond_loopback_the_computers_address_is_printed_as_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(link, "addresses", lambda: ["192.168.1.7"])
    link.print_qr("http://192.168.1.7:80/")
    code = capsys.readouterr().out

    serving.print_links("0.0.0.0", 80)
    printed = capsys.readouterr().out
    assert "http://127.0.0.1:80/ or http://192.168.1.7:80/" in printed and code in printed

    serving.print_links("127.0.0.1", 80)
    assert len(capsys.readouterr().out.splitlines()) == 1
