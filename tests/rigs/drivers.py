"""Players for the scenarios: at pygame, at pyglet and arcade, and polled.

Each function is a context manager that takes pytest's request and gives a fresh game.
"""

import time
from contextlib import contextmanager

import pygame

from rigs.pygame_game import TIMEOUT, quit_pygame, round_trip
from rigs.virtual_pad import VirtualPad
from thumbstick.backends.polled import PolledBackend
from thumbstick.backends.pygame import PygameBackend
from thumbstick.backends.pyglet import PygletBackend
from thumbstick.testing import SIZE, Driver, make_controls

# What xdotool calls each key: a code for those that layouts move, and else a symbol.
X_KEYS = {
    **{
        key: str(code)
        for first, keys in (
            (10, "1 2 3 4 5 6 7 8 9 0 minus equal"),
            (24, "q w e r t y u i o p bracket_left bracket_right"),
            (38, "a s d f g h j k l semicolon quote backquote left_shift backslash"),
            (52, "z x c v b n m comma period slash right_shift numpad_multiply left_alt space"),
            (77, "num_lock scroll_lock numpad_7 numpad_8 numpad_9 numpad_subtract numpad_4"),
            (84, "numpad_5 numpad_6 numpad_add numpad_1 numpad_2 numpad_3 numpad_0 numpad_decimal"),
            (94, "intl_backslash"),
        )
        for code, key in enumerate(keys.split(), first)
    },
    **{f"f{number}": f"F{number}" for number in range(1, 13)},
    **{key: key.title() for key in ("escape", "tab", "up", "left", "down", "right", "home", "end")},
    "enter": "Return", "backspace": "BackSpace", "insert": "Insert", "delete": "Delete",
    "page_up": "Prior", "page_down": "Next", "pause": "Pause", "caps_lock": "66",
    "left_ctrl": "37", "numpad_enter": "KP_Enter", "numpad_divide": "KP_Divide",
}  # fmt: skip
MAPPING_NAMES = {"south": "a", "east": "b", "west": "x", "north": "y", "select": "back"}
ARMS = {"dpad_up": (0, 1), "dpad_left": (-1, 0), "dpad_down": (0, -1), "dpad_right": (1, 0)}


def mapping_name(name):
    """A pad's control as SDL's mappings name it, which pyglet's do too."""
    return MAPPING_NAMES.get(name) or name.replace("dpad_", "dp").removesuffix("_press").replace(
        "_", ""
    )


class Polled(Driver):
    """Hardware that is polled more often than the game ticks."""

    has = frozenset({"keys", "pad"})

    def __init__(self, controls):
        super().__init__(controls)
        self._hardware, reading = {}, {}
        self._backend = PolledBackend(
            controls, lambda: reading.update(self._hardware), lambda *input: reading.get(input)
        )

    def key(self, name, down):
        self._hardware["keys", name] = down
        self._backend.poll()

    def plug(self, pad):
        pass

    def pad_axis(self, pad, name, value):
        self._hardware["pad", name] = value
        self._backend.poll()

    pad_button = pad_axis


class AtX11(Driver):
    """Keys, mouse and focus through a real X server, to a window at its top left corner."""

    def __init__(self, controls, server, window_id):
        super().__init__(controls)
        self._server, self.window_id = server, window_id
        self._words, self._held = [], set()
        server.xdotool(f"windowmove {window_id} 0 0")
        self.focus(True)
        self.settle()

    def key(self, name, down):
        (self._held.add if down else self._held.discard)(name)
        # SDL takes a press within 2 ms of that key's release for an automatic repeat.
        self._words.append(f"{'keydown' if down else 'keyup'} --delay 0 {X_KEYS[name]} sleep 0.003")

    def mouse_move(self, x, y):
        self._words.append(f"mousemove {x} {y}")

    def mouse_button(self, name, down):
        number = {"left": 1, "middle": 2, "right": 3, "back": 8, "forward": 9}[name]
        self._words.append(f"{'mousedown' if down else 'mouseup'} {number}")

    def wheel(self, dx, dy):
        for number, notches in ((4, dy), (5, -dy), (6, -dx), (7, dx)):
            self._words += [f"mousedown {number} mouseup {number}"] * notches

    def focus(self, focused):
        self._words.append(f"windowfocus {self.window_id if focused else 0}")

    def settle(self):
        """xdotool ends only once the server has acted, so one round trip fetches every event."""
        if self._words:
            self._server.xdotool(" ".join(self._words))
            self._words.clear()

    def let_go(self):
        for name in tuple(self._held):
            self.key(name, False)
        self.settle()


class Pygame(AtX11):
    has = frozenset(
        {"keys", "text", "mouse", "wheel", "focus", "pad", "hotplug", "rumble", "touch"}
    )

    def __init__(self, controls, server):
        self._backend, self.pads = PygameBackend(controls), {}
        self.finger_down, self.finger_move, self.finger_up = server.down, server.move, server.up
        super().__init__(controls, server, pygame.display.get_wm_info()["window"])

    def settle(self):
        super().settle()
        round_trip()
        for event in pygame.event.get():
            self._backend.handle(event)

    def focus(self, focused):
        super().focus(focused)
        # SDL may wait a moment before it believes a change of focus.
        deadline = time.monotonic() + TIMEOUT
        self.settle()
        while pygame.key.get_focused() != focused:
            assert time.monotonic() < deadline, "the focus did not move"
            pygame.time.wait(5)
            self.settle()

    def plug(self, pad):
        self.pads[pad] = VirtualPad()
        self.settle()

    def unplug(self, pad):
        self.pads.pop(pad).unplug()

    def pad_button(self, pad, name, down):
        self.pads[pad].button(mapping_name(name), down)
        self.settle()

    def pad_axis(self, pad, name, value):
        self.pads[pad].axis(mapping_name(name), value)

    def rumbles(self, pad):
        strong, weak = (self.pads[pad].rumbles or [(0, 0)])[-1]
        return strong > 0, weak > 0


class Pyglet(AtX11):
    has = frozenset({"keys", "text", "mouse", "wheel", "focus", "pad", "hotplug", "rumble"})

    def __init__(self, controls, server, window, **options):
        from rigs.fake_pyglet_pad import FakeManager

        self.window, self.manager, self.pads = window, FakeManager(), {}
        with self.manager.installed():
            self.backend = PygletBackend(controls, window, **options)
        super().__init__(controls, server, window._window)

    def sync(self):
        """Bring the events to the window's queue, and leave them there."""
        from pyglet.libs.x11 import xlib

        xlib.XSync(self.window._x_display, False)
        super().settle()
        xlib.XSync(self.window._x_display, False)

    def settle(self):
        self.sync()
        self.window.dispatch_pending_events()
        self.window.display.select()  # as pyglet.app.run does

    def plug(self, pad, **details):
        from rigs.fake_pyglet_pad import FakePad

        self.pads[pad] = self.manager.plug(FakePad(**details))
        return self.pads[pad]

    def unplug(self, pad):
        self.manager.unplug(self.pads.pop(pad))

    def pad_button(self, pad, name, down):
        if name in ARMS:
            self.pads[pad].hat(*(ARMS[name] if down else (0, 0)))
        else:
            self.pads[pad].button(mapping_name(name), down)

    def pad_axis(self, pad, name, value):
        self.pads[pad].axis(mapping_name(name), value)

    def rumbles(self, pad):
        return tuple(strength > 0 for strength, _ in self.pads[pad].motors.values())


def _server(request):
    server = request.getfixturevalue("x11")
    server.reset()  # a new server has its mouse in the middle, where a window may open
    return server


@contextmanager
def polled(request):
    yield Polled(make_controls())


@contextmanager
def at_pygame(request):
    server = _server(request)
    pygame.quit()
    pygame.init()
    try:
        pygame.display.set_mode(SIZE)
        player = Pygame(make_controls(), server)
        try:
            yield player
        finally:
            player.let_go()
            for pad in tuple(player.pads):
                player.unplug(pad)
    finally:
        quit_pygame(server)


@contextmanager
def pyglet_window(engine="pyglet", size=SIZE, kind=None):
    """A window of "pyglet" or "arcade" on the display of the `x11` fixture."""
    import arcade
    import pyglet

    pyglet.window.Window._enable_event_queue = False  # as under pyglet.app.run
    if engine == "arcade":
        window = (kind or arcade.Window)(*size, resizable=True, antialiasing=False)
    else:
        window = pyglet.window.Window(*size, resizable=True)
    try:
        yield window
    finally:
        window.close()


@contextmanager
def at_pyglet(request, controls=None, *, engine="pyglet", **options):
    server = _server(request)
    with pyglet_window(engine) as window:
        player = Pyglet(controls or make_controls(), server, window, **options)
        try:
            yield player
        finally:
            player.let_go()
            player.backend.close()
