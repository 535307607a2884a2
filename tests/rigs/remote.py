"""A game in another process, perhaps under another system, played through the X server."""

import base64
import json
import pickle
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from queue import Empty, Queue
from threading import Thread

from rigs import wait_for, xorg_touch
from rigs.drivers import AtX11
from rigs.remote_game import MARKER, TIMEOUT
from thumbstick.testing import SIZE

PROGRAM = Path(__file__).with_name("remote_game.py")
# Under Wine, Python dies unless all three streams are pipes.
PIPES = {
    "stdin": subprocess.PIPE,
    "stdout": subprocess.PIPE,
    "stderr": subprocess.STDOUT,
    "errors": "replace",
}


class Process:
    """Runs code in `remote_game.py`."""

    def __init__(self, process):
        self._process, self._answers, self._said = process, Queue(), []
        Thread(target=self._listen, daemon=True).start()

    def run(self, code):
        """Run statements, and return the `result` that they set."""
        print(json.dumps(code), file=self._process.stdin, flush=True)
        try:
            error, result = self._answers.get(timeout=2 * TIMEOUT)
        except Empty:
            error = "the game gave no answer"
        assert error is None, "".join([*self._said[-15:], error])
        return result

    def _listen(self):
        for line in self._process.stdout:
            if line.startswith("answer "):
                self._answers.put(pickle.loads(base64.b64decode(line.split()[1])))
            elif line.strip():
                self._said.append(line)
        self._answers.put(("the game has ended", None))


@contextmanager
def process(python=(sys.executable,), **options):
    """`python` is the words that start an interpreter. The options are those of `Popen`."""
    # With -P, the folder of the rigs does not hide an engine behind a rig of the same name.
    command = [*python, "-P", PROGRAM]
    game = subprocess.Popen(command, **PIPES, **options)
    try:
        yield Process(game)
    finally:
        try:
            game.stdin.close()
            game.wait(TIMEOUT)
        finally:
            game.kill()


def game_window(server):
    """The id of the large window on the screen, or None. xdotool cannot read every title."""
    shown = server.run(
        *("xdotool", "search", "--onlyvisible", "--maxdepth", "1", "--class", "^"),
        *("getwindowgeometry", "%@"),
    )
    for window, width in re.findall(r"Window (\d+).*?Geometry: (\d+)", shown, re.DOTALL):
        if 100 < int(width) < xorg_touch.WIDTH:
            return window
    return None


class Remote(AtX11):
    """A player at the window of a `Process`, which must be the only one on the screen."""

    has = frozenset({"keys", "text", "mouse", "wheel"})

    def __init__(self, game, server):
        self.run, self._focused = game.run, False
        self.run("step()")
        super().__init__(None, server, wait_for(lambda: game_window(server), "a window opens"))

    def focus(self, focused):
        self.settle()
        super().focus(focused)
        super().settle()
        self.run(f"step_until(lambda: bool(has_focus()) == {focused}); step()")
        self._focused = focused

    def settle(self):
        """Events keep their order, so all have come once a last key has."""
        if self._words and self._focused:
            seen = self.run("result = markers")
            self.tap(MARKER)
            super().settle()
            self.run(f"step_until(lambda: markers > {seen})")
        else:
            super().settle()
            self.run("step()")


def open_game(game, engine, controls="testing.make_controls()", options=""):
    """Open a window of `engine` with fresh controls. The last two arguments are code."""
    game.run(
        f"from thumbstick import testing; controls = {controls}\n"
        f"open_{engine}(controls, {SIZE}, {options})"
    )
