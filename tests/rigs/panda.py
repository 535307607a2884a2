"""A player at Panda3D, which runs in a process of its own since a ShowBase takes one over."""

import io
from contextlib import contextmanager

from PIL import Image

from rigs import remote


class Panda(remote.Remote):
    """Real keys and mouse, and fake gamepads that are announced as Panda3D announces real ones."""

    has = remote.Remote.has | {"focus", "pad", "hotplug", "rumble"}

    def plug(self, pad):
        self.run(f"pads[{pad}] = FakePad(); app.messenger.send('connect-device', [pads[{pad}]])")

    def unplug(self, pad):
        self.run(f"app.messenger.send('disconnect-device', [pads[{pad}]])")

    def pad_button(self, pad, name, down):
        self.run(f"pads[{pad}].press({name!r}, {down})")

    def pad_axis(self, pad, name, value):
        self.run(f"pads[{pad}].tilt({name!r}, {value})")

    def rumbles(self, pad):
        return self.run(f"result = tuple(strength > 0 for strength in pads[{pad}].motors)")

    def screenshot(self):
        self.settle()
        png = self.run(
            "step(); step(); image, stream = core.PNMImage(), core.StringStream()\n"
            "app.win.get_screenshot(image); image.write(stream, 'x.png'); result = stream.data"
        )
        return Image.open(io.BytesIO(png)).convert("RGB")


@contextmanager
def usual_key_codes(server):
    """Panda3D knows only the key codes of evdev, which desktops have and this server does not."""
    rules = server.run("setxkbmap", "-query").split()[1]
    server.run("setxkbmap", "-rules", "evdev", "us")
    try:
        yield
    finally:
        server.run("setxkbmap", "-rules", rules, "-option", "", "us")


@contextmanager
def player(game, server):
    """A player at the window that `game` has open."""
    pad = remote.PROGRAM.with_name("fake_panda_pad.py")
    game.run(f"import runpy; FakePad, pads = runpy.run_path({str(pad)!r})['FakePad'], {{}}")
    panda = Panda(game, server)
    try:
        yield panda
    finally:
        panda.let_go()
