"""The slowest ticks, each with shapes(), for 20 actions and 4 players."""

import gc
import statistics
import time

import thumbstick
import ticks
from timing import report

ROUNDS = 41
TARGET = 250  # typical ticks of arcade
DT = 1 / 60
GAME = 1280, 720
SIDEWAYS, UPRIGHT = ((844, 390), (0, 47, 21, 47)), ((390, 844), (47, 0, 34, 0))
PAD = ["south", "east", "west", "north", "left_shoulder", "right_shoulder"]
ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": "left_stick"},
    "aim": {"kind": "stick", "keys": "arrows", "pad": "right_stick"},
    "pause": {"keys": "escape", "pad": "start"},
    **{
        f"spell_{n}": {"keys": key, "pad": PAD[n : n + 1], "play": n < 12}
        for n, key in enumerate(ticks.KEYS[:17])
    },
}
LAYERS = {"shop": {"actions": [f"spell_{n}" for n in range(12, 17)], "block": "buttons"}}


def show(controls):
    controls.tick(DT)
    controls.shapes()


def turn(controls, way_up):
    controls.feed.resize(way_up[0], GAME, insets=way_up[1])


def new_game(layout, in_hand):
    """Each round gets a new game, so that nothing which it measures has been cached."""
    document = {"actions": ACTIONS, "layers": LAYERS, "touch": {"layout": layout}}
    controls = thumbstick.Controls(document, players=4, menu=True)
    turn(controls, SIDEWAYS)
    controls.feed.key("f12", True)  # This gives the keyboard and the screen to the first player.
    for pad in range(3):
        controls.feed.pad_added(pad)
        controls.feed.pad_button(pad, "south", True)
    controls.tick(DT)
    controls.feed.prefer(in_hand)
    show(controls)
    return controls


# What is in hand before each, and what happens.
EVENTS = {
    "first touch": ("keys", lambda controls: controls.feed.finger_down(0, 400, 200)),
    "rotation": ("touch", lambda controls: turn(controls, UPRIGHT)),
    "a step of touch size": ("touch", lambda c: setattr(c.settings, "touch_scale", 1.05)),
    "a step of the deadzone": ("touch", lambda c: setattr(c.settings, "deadzone", 0.22)),
    "a rebind": ("keys", lambda controls: controls.settings.rebind("spell_0", "keys", "i")),
    "opening a layer": ("touch", lambda controls: controls.open("shop")),
    "opening the menu": ("touch", lambda controls: controls.menu.open()),
}


def measure(layout, in_hand, event):
    """The median cost, in typical ticks of arcade and in seconds. The two take turns."""
    arcade, ratios, seconds = ticks.arcades(ticks.LOADS["typical"]), [], []
    for _ in range(ROUNDS):
        controls = new_game(layout, in_hand)
        gc.collect(0)
        start = time.process_time()
        event(controls)
        show(controls)
        middle = time.process_time()
        arcade()
        ratios.append((middle - start) / (time.process_time() - middle) * ticks.TICKS)
        seconds.append(middle - start)
    return statistics.median(ratios), statistics.median(seconds)


def run():
    for name, (in_hand, event) in EVENTS.items():
        for layout in ("beside", "over"):
            ratio, seconds = measure(layout, in_hand, event)
            figure = f"{ratio:.0f} ({seconds * 1000:.2f} ms)"
            report(f"{name}, {layout}", figure, f"at most {TARGET}", ratio <= TARGET)
