"""The slowest single ticks, with their `shapes()`, for 20 actions and 4 players."""

import statistics
import time

import thumbstick
import ticks
from timing import best_of, report

ROUNDS = 9
TARGET = 250  # typical ticks of arcade, which is about 2 ms
PAD = ["south", "east", "west", "north", "left_shoulder", "right_shoulder"]
PAD += [f"button_{number}" for number in range(12)]
BUTTONS = {
    f"action_{n}": {"keys": ticks.KEYS[n], "pad": pad, "play": n < 10} for n, pad in enumerate(PAD)
}
DOCUMENT = {
    "actions": ticks.STICKS | BUTTONS,
    "layers": {"dialog": {"actions": list(BUTTONS)[10:], "block": "all"}},
}


def changes(controls, round):
    """Each round has a screen of its own, so that no layout is left over from the round before."""
    feed, settings, size = controls.feed, controls.settings, (844 + round, 390 + round)
    feed.resize(size, (640, 360))
    controls.tick(ticks.DT)
    return {
        "the first touch": lambda: (feed.finger_down(0, 400, 100), feed.finger_up(0)),
        "a rotation": lambda: feed.resize(size[::-1], (640, 360)),
        "a step of the touch size": lambda: setattr(settings, "touch_scale", 1.05),
        "a step of the deadzone": lambda: setattr(settings, "deadzone", 0.25),
        "a rebind": lambda: settings.rebind("action_0", "keys", "f12"),
        "opening a layer": lambda: controls.open("dialog"),
        "opening the menu": controls.menu.open,
    }


def run():
    costs, peer = {}, ticks.arcades(ticks.LOADS["typical"])
    for round in range(ROUNDS):
        arcade = best_of({"arcade": peer}, 3)["arcade"] / ticks.TICKS
        controls = thumbstick.Controls(DOCUMENT, players=4, menu=True)
        for name, change in changes(controls, round).items():
            start = time.process_time()
            change()
            controls.tick(ticks.DT)
            controls.shapes()
            costs.setdefault(name, []).append((time.process_time() - start) / arcade)
            controls.tick(1)
    for name, ratios in costs.items():
        ratio = statistics.median(ratios)
        report(name, f"{ratio:.0f} typical ticks of arcade", f"at most {TARGET}", ratio <= TARGET)
