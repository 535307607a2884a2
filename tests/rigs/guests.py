"""Phones with no browser: they speak to a game's server as its page does, on this computer."""

import json
import secrets
import threading
import time
from contextlib import suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from rigs import wait_for
from rigs.party_game import widgets
from thumbstick.remote import RemotePads

SIDEWAYS, UPRIGHT = (844, 390), (390, 844)


def get(url, path=None):
    """The status, text and headers of the answer to a plain request."""
    link = urlsplit(url)
    connection = HTTPConnection(link.netloc, timeout=20)
    try:
        connection.request("GET", link.path if path is None else path)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers
    finally:
        connection.close()


def dial(url, serial=None, **options):
    """Open a connection as the page at `url` would."""
    link = urlsplit(url)
    assert link.hostname == "127.0.0.1"
    options.setdefault("origin", f"http://{link.netloc}")
    address = f"ws://{link.netloc}{link.path}?{serial or secrets.token_hex(12)}"
    return connect(address, proxy=None, ping_interval=None, close_timeout=1, **options)


def told_by(game):
    """The lines that a process prints, in a list that goes on growing, and the link among them."""
    said = []

    def listen():
        with suppress(ValueError):  # the test has ended, and closed the pipe
            said.extend(game.stdout)

    def link():
        assert game.poll() is None, said
        return next((line.split()[-1] for line in said if "http://" in line), None)

    threading.Thread(target=listen, daemon=True).start()
    return said, wait_for(link, "the link is printed")


class Guest:
    """Keeps what it is sent. Until it `sleeps`, it tells the game that it is still there."""

    def __init__(self, url, serial=None, size=SIDEWAYS):
        self.serial = serial or secrets.token_hex(12)
        self.status, self.shapes, self.vibrations = {}, [], []
        self.sleeps, self.close_code = False, None
        self.socket = dial(url, self.serial).__enter__()
        with suppress(ConnectionClosed):
            self.send(["size", *size, [52, 0, 0, 0]])
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, *events):
        self.socket.send(json.dumps(events))

    def down(self, finger, x, y):
        self.send(["down", finger, round(x), round(y)])

    def move(self, finger, x, y):
        self.send(["move", finger, round(x), round(y)])

    def up(self, finger):
        self.send(["up", finger])

    def tap(self, x, y):
        self.send(["down", 9, round(x), round(y)], ["up", 9])

    @property
    def title(self):
        return self.status.get("title")

    @property
    def labels(self):
        """Where each label is painted."""
        return {shape[1]: shape[2] for shape in self.shapes if shape[0] == "text"}

    @property
    def arms(self):
        """The arrows of the d-pad or the stick, from the top down."""
        triangles = (shape[1] for shape in self.shapes if shape[0] == "polygon")
        return sorted((corners[0] for corners in triangles), key=lambda point: point[1])

    def join(self, title):
        """For a game that runs by itself: take a seat, which must be the one with this title."""
        wait_for(lambda: self.title, "the game answers")
        if self.title == "Tap to join":
            self.tap(420, 60)
        wait_for(lambda: self.shapes, "the widgets come")
        assert self.title == title
        return self

    def _listen(self):
        try:
            while True:
                with suppress(TimeoutError):
                    self._take(json.loads(self.socket.recv(0.1)))
                if not self.sleeps:
                    self.send()
        except ConnectionClosed as closed:
            self.close_code = closed.rcvd.code if closed.rcvd else 1006

    def _take(self, changes):
        self.status = changes.get("status", self.status)
        if "shapes" in changes:
            shapes = dict(enumerate(self.shapes))
            shapes |= {int(place): shape for place, shape in changes["shapes"].items()}
            self.shapes = [shapes[place] for place in range(changes["count"])]
        if "vibrate" in changes:
            self.vibrations.append(changes["vibrate"])


class Host:
    """A game that phones can join. It ticks only while a test waits for something."""

    def __init__(self, game):
        self.game, self.controls = game, game.controls
        self.pads = RemotePads(game.controls, host="127.0.0.1")
        self.url = self.pads.url

    def until(self, condition):
        deadline = time.monotonic() + 120
        self.game.tick()
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.004)
            self.game.tick()

    def guest(self, *args, **options):
        """A phone that has opened the link, and has not yet joined."""
        guest = Guest(self.url, *args, **options)
        self.until(lambda: guest.title)
        return guest

    def player(self, **options):
        """A phone that has joined."""
        guest = self.guest(**options)
        guest.tap(400, 100)
        self.until(lambda: guest.shapes)
        self.controls.tick(0.6)
        return guest

    def at(self, guest, name, dx=0, dy=0):
        """The middle of one of a phone's widgets, or a point so far from it."""
        x, y = widgets(self.controls, int(guest.title.split()[-1]) - 1)[name].center
        return x + dx, y + dy

    def hold(self, guest, dx=150, dy=0):
        """One thumb pushes the stick, and the other holds fire."""
        guest.down(1, *self.at(guest, "move"))
        guest.move(1, *self.at(guest, "move", dx, dy))
        guest.down(2, *self.at(guest, "fire"))
