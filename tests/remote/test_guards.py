"""Wrong clients are refused, while a phone that holds its stick and its button plays on."""

import json
import random
import socket
import struct
import subprocess
import sys
import time
import tracemalloc
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import thumbstick
from rigs import wait_for
from rigs.guests import Guest, dial, get
from rigs.party_game import Party
from thumbstick.remote import RemotePads

HOLDING, AT_REST = ((1, 0), True), ((0, 0), False)
SIZE = json.dumps([["size", 844, 390, [0, 0, 0, 0]]])


@pytest.fixture
def host(host, capfd, caplog):
    phone = host.player()
    host.hold(phone)
    host.until(lambda: host.game.holds(0) == HOLDING)

    yield host

    host.game.tick()
    assert host.game.holds(0) == HOLDING and host.game.shots[0] == 1
    phone.up(1)
    phone.up(2)
    host.until(lambda: host.game.holds(0) == AT_REST)
    assert not capfd.readouterr().err and not caplog.get_records("call")


def plain_socket(url):
    link = urlsplit(url)
    return socket.create_connection((link.hostname, link.port), timeout=20)


def deaf_phone(url):
    """A connected socket from which nothing is read."""
    link, plain = urlsplit(url), socket.socket()
    plain.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    plain.settimeout(20)
    plain.connect((link.hostname, link.port))
    plain.sendall(
        f"GET {link.path}?{'d' * 24} HTTP/1.1\r\nHost: {link.netloc}\r\n"
        f"Origin: http://{link.netloc}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
    )
    assert b" 101 " in plain.recv(200)
    return plain


def frame(text, opcode=1):
    """A short frame of a WebSocket, with a mask of zeros."""
    return struct.pack("BB4x", 0x80 | opcode, 0x80 | len(text)) + text.encode()


def is_cut_off(connection):
    with pytest.raises(ConnectionClosed):
        for _ in range(20):  # the game says something twice a second
            connection.recv(20)
    return True


def has_ended(plain):
    deadline = time.monotonic() + 10
    with suppress(ConnectionError):
        while plain.recv(65536):
            assert time.monotonic() < deadline
    return True


def test_the_link_gives_a_small_page_that_no_other_can_frame(host):
    status, page, headers = get(host.url)

    assert status == 200 and "new WebSocket" in page and len(page) < 14_000
    assert "src=" not in page and headers["Content-Type"].startswith("text/html")
    assert headers["X-Frame-Options"] == "DENY" and headers["Referrer-Policy"] == "no-referrer"


def test_nothing_else_is_given_out(host):
    secret = urlsplit(host.url).path
    for path in ("/", secret[:-1], f"{secret}x", "/page.js", f"{secret}/../server.py", "/%ff"):
        status, text, _ = get(host.url, path)

        assert (status, text) == (403, "Scan the game's code again.\n")


def test_a_client_with_no_secret_or_a_wrong_one_cannot_connect(host, start):
    front, _, secret = host.url.rpartition("/")
    another_runs = start().url.rpartition("/")[2]
    for wrong in ("", secret[:-1], another_runs):
        with pytest.raises(InvalidStatus, match="403"), dial(f"{front}/{wrong}"):
            pass
    assert len(secret) >= 16


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1", "null", None])
def test_another_sites_page_cannot_connect_even_with_the_secret(host, origin):
    with pytest.raises(InvalidStatus, match="403"), dial(host.url, origin=origin):
        pass


def test_a_seventeenth_phone_is_refused_until_one_goes_but_a_reload_is_not(host):
    others = [host.guest() for _ in range(15)]

    late = Guest(host.url)
    host.until(lambda: late.close_code)
    assert late.close_code == 4001 and not late.status

    reloaded = host.guest(others[0].serial)
    host.until(lambda: others[0].close_code == 4002)
    reloaded.socket.close()
    assert host.guest(late.serial).title == "Tap to join"


def test_a_malformed_message_ends_its_connection(host):
    for message in (
        *("", "{", "{}", "null", "[[]]", "[1]", b"\xff\x00", "[" * 4000, '[["jump"]]'),
        *('[["down", 1, NaN, 0]]', '[["down", 1, 1e999, 0]]', '[["down", [], 0, 0]]'),
        *('[["down", 1, 0]]', f'[["move", 1, {"9" * 400}, 0]]', '[["up", {}]]'),
        *('[["text", 5]]', r'[["text", "\ud800"]]', f'[["text", "{"a" * 201}"]]'),
        *('[["key", "f4"]]', '[["size", -1, 9, [0, 0, 0, 0]]]', '[["size", 400, 400, []]]'),
        '[["size", 99999, 400, [0, 0, 0, 0]]]',
    ):
        with dial(host.url) as connection:
            connection.send(message)

            assert is_cut_off(connection), message
        host.game.tick()


@pytest.mark.parametrize("size", [5000, 5_000_000])
def test_a_huge_message_ends_its_connection(host, size):
    with dial(host.url) as connection:
        with suppress(ConnectionClosed):
            connection.send(f"[{' ' * size}]")

        assert is_cut_off(connection)


@pytest.mark.parametrize(
    "flood",
    [frame("[]") * 2000, frame("", opcode=9) * 2000, frame(SIZE) * 50],
    ids=["messages", "pings", "sizes"],
)
def test_a_flood_ends_its_connection(host, flood):
    with deaf_phone(host.url) as plain:
        with suppress(ConnectionError):
            plain.sendall(flood)

        assert has_ended(plain)


def test_a_flood_of_connections_is_refused(host):
    with pytest.raises(ConnectionError):
        for _ in range(2000):
            get(host.url, "/")


def test_no_size_of_a_phone_raises_in_the_game(start):
    chance, host = random.Random(1), start(1)
    lengths = 0, 1, 52, 100, 152, 160, 200, 320, 844, 10_000
    for _ in range(15):
        phone = host.guest()
        for _ in range(10):
            insets = [chance.choice((0,) * 20 + lengths) for _ in range(4)]
            size = ["size", chance.choice(lengths), chance.choice(lengths), insets]
            phone.send(size, ["down", 1, 50, 50], ["move", 1, 10_000, -10_000], ["up", 1])
            assert phone.socket.ping().wait(20)
            host.game.tick()
            chance.choice((host.controls.menu.open, host.controls.menu.close))()

        assert phone.close_code is None
        phone.socket.close()


def test_what_is_not_http_is_refused(host):
    for nonsense in (b"\x16\x03\x01 hello\r\n\r\n", b"GET /" + b"a" * 100_000):
        with plain_socket(host.url) as plain:
            with suppress(ConnectionError):
                plain.sendall(nonsense)

            assert has_ended(plain)


def test_silent_connections_cannot_keep_a_phone_out(host):
    with ExitStack() as stack:
        silent = [stack.enter_context(plain_socket(host.url)) for _ in range(100)]

        assert host.player().title == "Player 2"
        silent[0].settimeout(2)  # sooner than the wait for a request would end
        assert has_ended(silent[0])


def test_a_phone_that_never_reads_costs_bounded_memory(start):
    host = start(1)
    filler = "x" * 2000

    def change_every_word(times):
        for number in range(times):
            host.controls.translate = lambda text, n=number: f"{n}{filler}" if " " in text else text
            host.game.tick()
            time.sleep(0.0005)

    with deaf_phone(host.url) as plain:
        plain.sendall(frame(SIZE))
        change_every_word(400)  # this fills the system's own buffers
        tracemalloc.start()
        try:
            change_every_word(400)  # and this would be six megabytes more
            kept, _ = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()

    assert kept < 500_000


def test_while_the_game_does_not_tick_input_does_not_pile_up_or_stick(start):
    host = start(1)
    phone = host.player()
    host.hold(phone)
    host.until(lambda: host.game.holds(0) == HOLDING)

    for _ in range(8):
        phone.send(*[["move", 1, 400, 300]] * 100)
    phone.send(["up", 1], ["up", 2])
    assert phone.socket.ping().wait(20) and phone.socket.ping().wait(20)

    host.until(lambda: host.game.holds(0) == AT_REST)
    assert not host.controls.players[0].lost


def test_a_port_in_use_gets_a_clear_message(host):
    port, controls = urlsplit(host.url).port, Party().controls

    with pytest.raises(thumbstick.UsageError, match=f"cannot listen.*port {port}: .*in use$"):
        RemotePads(controls, host="127.0.0.1", port=port)
    with pytest.raises(thumbstick.UsageError, match="RemotePads already"):
        RemotePads(host.controls, host="127.0.0.1")


def test_closing_tells_the_phones_and_frees_the_port(start):
    host = start()
    phone = host.player()
    host.hold(phone)
    host.until(lambda: host.game.holds(0) == HOLDING)

    with deaf_phone(host.url), plain_socket(host.url):
        host.pads.close()
    host.pads.close()

    host.until(lambda: phone.close_code == 1001 and host.game.holds(0) == AT_REST)
    with RemotePads(host.controls, host="127.0.0.1", port=urlsplit(host.url).port) as again:
        assert get(again.url)[0] == 200 and get(host.url)[0] == 403


def test_a_game_that_just_ends_takes_its_server_with_it():
    program = (
        "import sys, thumbstick, thumbstick.remote as remote\n"
        "assert not {'websockets', 'segno', 'ifaddr', 'asyncio'} & set(sys.modules)\n"
        "import thumbstick.remote.server; thumbstick.remote.server.SILENT_BEATS = 600\n"
        "remote.RemotePads(thumbstick.Controls({'actions': {'a': {}}}), host='127.0.0.1'); input()"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program], **pipes, errors="replace") as game:
        phone = Guest(next(line for line in game.stdout if "http" in line).split()[-1])

        assert game.communicate("\n", timeout=60) == ("", "") and game.returncode == 0
    assert wait_for(lambda: phone.close_code, "the phone is told") == 1001
