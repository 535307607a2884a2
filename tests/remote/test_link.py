"""The address in the link, and the QR codes that carry it."""

import io
import re
import socket
import sys

import ifaddr
import pygame
import pytest
import zxingcpp
from PIL import Image, ImageOps

import thumbstick
from rigs.menu import Keys
from rigs.party_game import Party
from thumbstick.backends.pygame import paint
from thumbstick.remote import RemotePads

LOOPBACK = {"lo": "127.0.0.1"}


@pytest.fixture
def networks(monkeypatch):
    """Pretend to have these networks. Whatever host is asked for, only 127.0.0.1 listens."""
    create_server, asked = socket.create_server, []

    def on_loopback(address):
        asked.append(address)
        return create_server(("127.0.0.1", 0))

    def pretend(addresses):
        adapters = [
            ifaddr.Adapter(
                name, name, [ifaddr.IP(("fe80::1", 0, 0), 64, name), ifaddr.IP(address, 24, name)]
            )
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        return asked

    monkeypatch.setattr(socket, "create_server", on_loopback)
    return pretend


def decode(image):
    """The text of the one code in a picture. It has to be dark on light."""
    (code,) = zxingcpp.read_barcodes(image, try_invert=False)
    return code.text


def photograph(rows):
    """A dark terminal, from its rows of squares with True for light."""
    image = Image.new("L", (len(rows[0]), len(rows)))
    image.putdata([255 * light for row in rows for light in row])
    return ImageOps.expand(image.resize((image.width * 6, image.height * 6), Image.NEAREST), 30)


@pytest.mark.parametrize(
    ("addresses", "best"),
    [
        ({"docker0": "172.17.0.1", "tun0": "10.8.0.6", "wlp3s0": "10.0.0.23"}, "10.0.0.23"),
        ({"utun3": "100.64.0.9", "bridge100": "192.168.64.1", "en0": "172.20.10.2"}, "172.20.10.2"),
        (
            {
                "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
                "Hyper-V Virtual Ethernet Adapter": "172.29.16.5",
                "Realtek PCIe GbE Family Controller": "169.254.3.7",
                "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.1.40",
            },
            "192.168.1.40",
        ),
        ({"Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1"}, "192.168.137.1"),
    ],
    ids=["Linux", "macOS", "Windows", "its own hotspot"],
)
def test_by_default_it_listens_on_every_network_and_names_the_wifi(networks, addresses, best):
    asked = networks(LOOPBACK | addresses)

    with RemotePads(Party().controls) as pads:
        assert re.fullmatch(rf"http://{best}:\d+/[\w-]+", pads.url)
    assert asked == [("0.0.0.0", 0)]


def test_with_no_network_there_is_a_clear_message_and_nothing_listens(networks):
    asked = networks(LOOPBACK | {"eth0": "169.254.3.7"})

    with pytest.raises(thumbstick.UsageError, match="on no network"):
        RemotePads(Party().controls)
    assert not asked


@pytest.mark.parametrize("is_terminal", [False, True])
def test_the_terminals_code_is_the_link(start, monkeypatch, is_terminal):
    terminal = io.StringIO()
    terminal.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stdout", terminal)

    url = start().url

    *lines, last = re.sub(r"\x1b\[[\d;]*m", "", terminal.getvalue()).splitlines()
    rows = [[char in light for char in line] for line in lines for light in ("▀█", "▄█")]
    assert decode(photograph(rows)) == url == last.split()[-1]
    assert len(lines) < 24


def test_a_pipe_that_has_no_blocks_gets_the_code_in_coloured_spaces(start, monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", pipe)

    url = start().url

    runs = [
        re.findall(r"\[(7|49)m( +)", line) for line in pipe.buffer.getvalue().decode().split("\n")
    ]
    rows = [[ink == "7" for ink, spaces in run for _ in spaces[::2]] for run in runs if run]
    assert decode(photograph(rows)) == url


def test_a_program_with_no_console_prints_nothing(start, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)

    assert start().player().title == "Player 1"


@pytest.mark.parametrize("size", [(1280, 720), (640, 360), (400, 300), (390, 844)])
def test_the_code_in_a_screenshot_of_the_menu_is_the_link(host, size):
    host.controls.feed.resize(size, size)
    host.controls.menu.open()
    host.game.tick()

    Keys(host.controls).choose("Add a phone")

    picture = pygame.Surface(size)
    paint(picture, host.controls.shapes())
    assert decode(Image.frombytes("RGB", size, pygame.image.tobytes(picture, "RGB"))) == host.url


def test_the_menu_offers_a_phone_only_while_the_game_listens(host):
    host.controls.feed.resize((1280, 720), (1280, 720))
    host.controls.menu.open()
    host.game.tick()
    assert Keys(host.controls).reads("Add a phone")

    host.pads.close()
    host.game.tick()

    assert not Keys(host.controls).reads("Add a phone")
