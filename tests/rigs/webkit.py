"""Real WebKit. It has no JSPI, and is the nearest thing here to an iPhone.

It is driven by plain WebDriver, so the page gets trusted keys and clicks.
"""

import base64
import json
import os
import pickle
import signal
import socket
import subprocess
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

from PIL import ImageGrab

from rigs import require, wait_for
from rigs.browser import PATIENCE

KEYS = {"enter": "\ue006", "escape": "\ue00c", "f1": "\ue031", "space": " "}
KEYS |= {"left": "\ue012", "up": "\ue013", "right": "\ue014", "down": "\ue015"}


class WebKit:
    """A player at a page."""

    def __init__(self, port, display):
        self._port, self._display, self._session = port, display, ""
        binary = next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        self._session = "/" + self.send("", capabilities={"alwaysMatch": options})["sessionId"]
        self.send("/timeouts", script=PATIENCE)

    def send(self, path, **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE / 1000)
        connection.request("POST", f"/session{self._session}{path}", json.dumps(body))
        answer = connection.getresponse()
        value = json.load(answer)["value"]
        connection.close()
        assert answer.status == 200, value
        return value

    def open(self, url):
        self.send("/url", url=url)

    def resize(self, width, height):
        self.send("/window/rect", width=width, height=height)

    def js(self, expression):
        return self.send("/execute/sync", script=f"return {expression}", args=[])

    def get(self, expression):
        """The value of a Python expression in the game's globals."""
        program = (
            f"__import__('base64').b64encode(__import__('pickle').dumps({expression})).decode()"
        )
        return pickle.loads(base64.b64decode(self.js(f"pyodide.runPython({json.dumps(program)})")))

    def until_js(self, expression):
        wait_for(lambda: self.js(f"Boolean({expression})"), expression, PATIENCE / 1000)

    def until(self, expression):
        wait_for(lambda: self.get(f"bool({expression})"), expression, PATIENCE / 3000)

    def key(self, name, down):
        action = {"type": "keyDown" if down else "keyUp", "value": KEYS.get(name, name)}
        self.send("/actions", actions=[{"type": "key", "id": "keys", "actions": [action]}])

    def press(self, name):
        self.key(name, True)
        self.key(name, False)

    def mouse(self, x, y, down=None):
        """Move the mouse, and then press or release its button unless `down` is None."""
        actions = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        if down is not None:
            actions.append({"type": "pointerDown" if down else "pointerUp", "button": 0})
        self.send("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])

    def screenshot(self):
        """From the X server, since WebDriver's own may never come from a page that is at rest."""
        return ImageGrab.grab(xdisplay=self._display)


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def webkit(request):
    """A browser with an empty page. WebKit knows keys only by the codes that Xvfb has."""
    home = request.getfixturevalue("tmp_path_factory").mktemp("webkit")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = require("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"
    driver = require("WebKitWebDriver"), "--host=127.0.0.1", f"--port={port}"
    with _running(*screen, stdout=subprocess.PIPE, text=True) as server:
        settings = {"DISPLAY": f":{server.stdout.readline().strip()}", "HOME": str(home)}
        with _running(
            *driver, env=os.environ | settings | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        ):
            wait_for(lambda: _is_listening(port), "the driver listens", PATIENCE / 1000)
            yield WebKit(port, settings["DISPLAY"])
