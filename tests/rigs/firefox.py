"""Real Firefox on the X server, at a site made by `thumbstick web`.

Keys and the mouse come from xdotool, so they pass through all of Firefox's own handling.
Marionette, the remote control that is built into Firefox, only opens pages and reads them.
"""

import base64
import json
import os
import pickle
import socket
import subprocess
from contextlib import ExitStack, contextmanager, redirect_stdout
from io import StringIO

from rigs import require, wait_for
from rigs.browser import PATIENCE, served
from thumbstick.cli import main

PREFERENCES = {
    "marionette.port": 0,  # any that is free
    # With no names resolved, Firefox can reach only the address at which we serve the site.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,",
    "browser.region.network.url": "",
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    # These would lie over the page.
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "termsofuse.bypassNotification": True,
    # The X server has a touch screen and no real mouse. This says "a fine pointer that hovers".
    "ui.primaryPointerCapabilities": 6,
    "ui.allPointerCapabilities": 6,
    # Marionette's own preferences would fake the focus, and change how the history is walked.
    "remote.prefs.recommended": False,
}


class Firefox:
    """A player at a page, with `xdotool` for keys and buttons."""

    def __init__(self, stream, x_server):
        self._stream = stream
        self.xdotool = x_server.xdotool
        self.screenshot = x_server.picture
        self._receive()  # its greeting
        self.send("WebDriver:NewSession")
        self.send("WebDriver:SetTimeouts", script=PATIENCE)

    def send(self, command, **parameters):
        message = json.dumps([0, 0, command, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, answer = self._receive()
        assert not error, error["message"]
        return answer and answer.get("value")

    def load(self, url):
        self.send("WebDriver:Navigate", url=url)
        loaded = "notice.hidden || notice.querySelector('pre').textContent"
        wait_for(lambda: self.js(loaded), "the game starts")
        assert self.js("notice.hidden"), self.js("notice.innerText")
        # There is no window manager to hand over the focus.
        self.xdotool("search --sync --onlyvisible --name Firefox windowfocus")
        self.xdotool("mousemove 400 400 click 1")  # the click takes it from the address bar
        wait_for(lambda: self.js("document.hasFocus()"), "the page has the focus")

    def js(self, expression):
        return self.send("WebDriver:ExecuteScript", script=f"return ({expression})", args=[])

    def run(self, code):
        """Run statements beside the game's own, and return the `result` that they set."""
        pack = "__import__('base64').b64encode(__import__('pickle').dumps(result)).decode()"
        program = f"result = None\nexec({code!r}, globals())\n{pack}"
        return pickle.loads(base64.b64decode(self.js(f"pyodide.runPython({json.dumps(program)})")))

    def get(self, expression):
        return self.run(f"result = {expression}")

    def until(self, expression):
        wait_for(lambda: self.get(f"bool({expression})"), expression)

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)) != b":":
            assert digit, "Firefox has gone"
            length += digit
        return json.loads(self._stream.read(int(length)))


@contextmanager
def visit(request, game, pyodide):
    """Make a game's site with this copy of Pyodide, and open it in a new Firefox."""
    program, x_server = require("firefox-esr"), request.getfixturevalue("x_server")
    folder = request.getfixturevalue("tmp_path_factory").mktemp("firefox")
    site, profile = folder / "site", folder / "profile"
    with redirect_stdout(StringIO()):
        assert main(["web", str(game), "--out", str(site), "--pyodide", str(pyodide)]) == 0
    profile.mkdir()
    lines = (f"user_pref({name!r}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    environment = {**os.environ, "DISPLAY": x_server.display, "HOME": str(folder)}
    # Firefox heeds a changed address for its remote settings only with the first of these.
    environment.update(MOZ_REMOTE_SETTINGS_DEVTOOLS="1", MOZ_CRASHREPORTER_DISABLE="1")
    command = [program, "--marionette", "--no-remote", "--profile", profile]
    command += ["--width", "800", "--height", "600"]
    with ExitStack() as stack:
        stack.callback(x_server.reset)
        url = stack.enter_context(served(site))
        log = stack.enter_context((folder / "log").open("wb"))
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        stack.enter_context(process)
        stack.callback(process.terminate)
        note = profile / "MarionetteActivePort"
        port = int(wait_for(lambda: note.exists() and note.read_text(), "Firefox starts"))
        link = stack.enter_context(socket.create_connection(("127.0.0.1", port), PATIENCE / 1000))
        firefox = Firefox(stack.enter_context(link.makefile("rwb")), x_server)
        firefox.load(url)
        yield firefox
