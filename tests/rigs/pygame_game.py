"""A pygame game that a test steps by hand."""

import ctypes
import time

import pygame

from support.helpers import DT, game
from thumbstick.backends.pygame import PygameBackend

TIMEOUT = 20
MARKER = pygame.K_PAUSE  # the test's own key, which the game never sees
ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": ["left_stick", "dpad"]},
    "aim": {"kind": "stick", "pad": "right_stick"},
    "jump": {"keys": "space", "pad": "south"},
    "fire": {"mouse": "left", "pad": "right_trigger"},
}


class Game:
    """Open a window first. `frames` and `events` keep all that has happened."""

    def __init__(self, actions=ACTIONS, layers=None, *, backend=None, **options):
        self.controls = game(actions, layers, pads=(), **options)
        self.backend = PygameBackend(self.controls, **(backend or {}))
        self.frames, self.events, self.taken = [], [], []
        self.step()

    def step(self, dt=DT):
        for event in pygame.event.get():
            self.events.append(event)
            if event.dict.get("key") != MARKER and self.backend.handle(event):
                self.taken.append(event)
        self.frames.append(self.controls.tick(dt))
        return self.frames[-1]

    def post(self, kind, **attributes):
        """Hand over an event that no device here can make, and return whether it was taken."""
        return self.backend.handle(pygame.event.Event(kind, attributes))

    def until(self, condition):
        """Step until a frame meets the condition, and return it. The game's time stands still."""
        deadline = time.monotonic() + TIMEOUT
        while not condition(frame := self.step(0)):
            assert time.monotonic() < deadline, f"it never happened; last: {self.events[-5:]}"
            time.sleep(0.002)
        return frame

    def until_event(self, kind):
        """Step until an event of this kind has come since the call."""
        start = len(self.events)
        return self.until(lambda _: any(event.type == kind for event in self.events[start:]))

    def presses(self, action):
        return sum(frame.presses(action) for frame in self.frames)

    def gestures(self):
        return [gesture for frame in self.frames for gesture in frame.pointer.gestures]


def round_trip():
    """Ask the X server something, which fetches all the events that it has sent."""
    ctypes.CDLL(pygame.base.__file__).SDL_GetGlobalMouseState(None, None)


def quit_pygame(server):
    """Lift every finger first. If SDL quits with one down, it never again makes a mouse of any."""
    server.reset()
    if pygame.display.get_init():
        round_trip()
        pygame.event.get()
    pygame.quit()


def difference(one, other):
    """The most by which two pictures differ, in any colour of any pixel."""
    colours = zip(*(pygame.image.tobytes(picture, "RGB") for picture in (one, other)), strict=True)
    return max(abs(a - b) for a, b in set(colours))
