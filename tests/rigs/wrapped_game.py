"""A player at a game that runs in a process of its own, under `thumbstick run` or without it.

This file is also that process's script. Whenever SDL is asked for events it first answers the
test's questions, so a test can work a virtual gamepad and look inside the game, even in the menu.
"""

import os
import runpy
import socket
import subprocess
import sys
import textwrap
import time
import traceback
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path

TIMEOUT = 30


class Player:
    """Code that it sends can use `game` (the script's module), `controls`, `pad` and `sdl`."""

    def __init__(self, process, connection):
        self.process, self._connection = process, connection

    def get(self, expression):
        return self._ask(expression, "eval")

    def run(self, code):
        self._ask(textwrap.dedent(code), "exec")

    def until(self, expression):
        end = time.monotonic() + TIMEOUT
        while not (value := self.get(expression)):
            assert time.monotonic() < end, f"never true: {expression}"
            time.sleep(0.005)
        return value

    def settle(self):
        """Let all that was sent reach the game, even what is kept for its next frame."""
        self.get("None")
        self.wait(0.013)
        self.wait(0.013)

    def wait(self, seconds):
        """Let real time pass, and then let the game look for events."""
        time.sleep(seconds)
        self.get("None")

    def in_game(self, code):
        """Run code within a frame of the game that `support.small_games` calls LOGGER."""
        self.run(f"game.todo.append({textwrap.dedent(code)!r})")
        self.until("not game.todo")
        self.settle()

    def plug_in(self):
        """Plug in one more gamepad, which becomes `pad`, and return its name there."""
        self.run("pad = VirtualPad(f'Pad {len(pads)}'); pads.append(pad)")
        self.settle()
        return f"pads[{self.get('len(pads)') - 1}]"

    def button(self, name, down, pad="pad"):
        self.run(f"{pad}.button({name!r}, {down})")
        self.settle()

    def push(self, *names, pad="pad"):
        for name in names:
            self.button(name, True, pad)
            self.button(name, False, pad)

    def tilt(self, x, y, stick="left"):
        self.run(f"pad.axis('{stick}x', {x}); pad.axis('{stick}y', {y})")
        self.settle()

    def post(self, kind, **attributes):
        """Put an event in SDL's own queue, as a device would."""
        self.run(f"sdl.post(pygame.event.Event(pygame.{kind}, {attributes!r}))")

    def key(self, name, down):
        """A key of a US keyboard, by its name in a controls document."""
        code, scancode = self.get(f"codes.key_code({name!r}), codes.SCANCODES[{name!r}]")
        typed = self.get(f"codes.typed_by({code})")
        kind = "KEYDOWN" if down else "KEYUP"
        self.post(kind, key=code, scancode=scancode, unicode=typed, mod=0)
        self.settle()

    def type(self, *names):
        for name in names:
            self.key(name, True)
            self.key(name, False)

    def finger(self, phase, point, id=1):
        """`phase` is "DOWN", "MOTION" or "UP", and `point` is in the window."""
        width, height = self.get("sdl.get_window_size()")
        place = {"x": point[0] / width, "y": point[1] / height, "dx": 0, "dy": 0}
        self.post("FINGER" + phase, touch_id=1, finger_id=id, **place)
        self.settle()

    def tap(self, point, id=1):
        self.finger("DOWN", point, id)
        self.finger("UP", point, id)

    def widget(self, name):
        return self.get(f"tuple(controls.touch.widgets[{name!r}].rect.center)")

    def in_window(self, x, y):
        """The window point at the middle of one of the game's pixels."""
        left, top, width, _ = self.get("tuple(controls.viewport)")
        scale = width / self.get("pygame.display.get_window_size()[0]")
        return left + (x + 0.5) * scale, top + (y + 0.5) * scale

    def pixel(self, point):
        """The colour that the real window shows."""
        return self.get(f"tuple(sdl.get_surface().get_at(({int(point[0])}, {int(point[1])})))[:3]")

    def _ask(self, code, mode):
        self._connection.send((code, mode))
        assert self._connection.poll(TIMEOUT), "the game has stopped looking for events"
        error, result = self._connection.recv()
        assert not error, error
        return result


@contextmanager
def play(script, *options, home, command="run", python=sys.executable):
    """Start `script` by "run" or by "python". Its settings go in the folder `home`."""
    ours, theirs = socket.socketpair()
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(home))
    process = subprocess.Popen(
        [python, "-P", __file__, str(theirs.fileno()), command, *options, str(script)],
        pass_fds=[theirs.fileno()],
        env=os.environ | homes,
        cwd=Path(script).parent,
    )
    theirs.close()
    try:
        with Connection(ours.detach()) as connection:
            yield Player(process, connection)
    finally:
        process.kill()
        process.wait()


def _start_the_game():
    from types import SimpleNamespace

    import pygame

    from thumbstick import cli
    from thumbstick.runner import codes, session

    _, descriptor, command, *words = sys.argv
    connection, get = Connection(int(descriptor)), pygame.event.get
    sdl = SimpleNamespace(**vars(pygame.event) | vars(pygame.display))
    names = {"pygame": pygame, "sdl": sdl, "codes": codes, "pads": [], "sys": sys}
    names["VirtualPad"] = runpy.run_path(Path(__file__).with_name("virtual_pad.py"))["VirtualPad"]

    def controls():
        return session.current().controls if command == "run" else None

    def answer_first(*arguments, **options):
        if connection.poll():
            names.update(game=sys.modules["__main__"], controls=controls())
            code, mode = connection.recv()
            try:
                connection.send((None, eval(compile(code, "<test>", mode), names)))
            except Exception:
                connection.send((traceback.format_exc(), None))
        return get(*arguments, **options)

    pygame.event.get = answer_first
    if command == "run":
        sys.exit(cli.main(["run", *words]))
    runpy.run_path(words[0], run_name="__main__")


if __name__ == "__main__":
    _start_the_game()
