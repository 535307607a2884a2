"""One game on two small pads that can only be polled.

    python examples/polled/tank.py psp
    python examples/polled/tank.py gamecube

These are profiles of which inputs exist, not ports: this runs on your computer, and a script
stands in for the hardware. On a real device, `update` and `value` would call its driver.
"""

import argparse
from pathlib import Path

import thumbstick
from thumbstick.backends.polled import PolledBackend

# What the player holds, for half a second each: drive, turn the turret, fire, let go.
SCRIPTS = {
    "psp": [{"left_x": 1}, {"right_shoulder": True}, {"south": True}, {}],
    "gamecube": [{"left_x": 1}, {"right_x": 1}, {"right_trigger": 0.9}, {}],
}
POLLS = 30  # in half a second


class ScriptedPad:
    def __init__(self, script):
        self.readings = [held for held in script for _ in range(POLLS)]
        self.latest = {}

    def update(self):
        self.latest = self.readings.pop(0)

    def value(self, device, input):
        return self.latest.get(input)


def play(platform):
    controls = thumbstick.Controls(Path(__file__).with_name("controls.toml"), platform=platform)
    pad = ScriptedPad(SCRIPTS[platform])
    backend = PolledBackend(controls, pad.update, pad.value)
    print(*(controls.hint(action).prompt(action) for action in ("move", "turn", "fire")))

    x = y = turret = 0
    while pad.readings:
        backend.poll()
        frame = controls.tick(0.5 / POLLS)
        dx, dy = frame.vector("move")
        x, y = x + dx * 100 * frame.dt, y + dy * 100 * frame.dt
        turret += frame.value("turn") * 90 * frame.dt
        if frame.pressed("fire"):
            print(f"fired from ({x:.0f}, {y:.0f}) at {turret:.0f} degrees")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="One game on two small pads.")
    parser.add_argument("platform", choices=SCRIPTS)
    play(parser.parse_args().platform)
