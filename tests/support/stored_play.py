"""Seeded random play whose results were stored from the first release.

The play must never change, or the stored results would no longer be its own. It therefore shares
nothing with `monkey.py`, and it stays clear of the faults that were corrected after that release.
The test sets aside the rules that have changed on purpose since, which this script does not.

    python tests/support/stored_play.py SEED TICK    # print all that a game reads in that tick
    python tests/support/stored_play.py              # print the checksums of every seed

Put a release's `src` folder in PYTHONPATH to see what that release gives.
"""

import json
import random
import sys
import zlib
from pprint import pprint
from string import ascii_letters, digits

import thumbstick

SEEDS, TICKS = range(27), 400
GESTURE_SEEDS = range(24, 27)  # these are mostly fingers on the game area
ALPHABET = ascii_letters + digits

PLAIN = {
    "move": {"kind": "stick", "keys": ["wasd", "arrows"], "pad": ["left_stick", "dpad"]},
    "aim": {"kind": "stick", "mouse": "aim", "pad": "right_stick"},
    "zoom": {"kind": "axis", "keys": "q/e", "mouse": "wheel", "pad": "left_trigger/right_trigger"},
    "jump": {"keys": ["space", "w"], "pad": "south"},
    "fire": {"keys": "'f'", "mouse": "left", "pad": "right_trigger"},
    "run": {"keys": "shift", "pad": "east", "carry": True},
    "special": {"keys": "shift+e", "mouse": "wheel_up", "pad": "left_trigger+south"},
    "confirm": {"keys": ["space", "enter"], "pad": "south", "play": False},
    "save": {"keys": ["ctrl+s", "'?'"], "mouse": "right", "play": False},
    "scroll": {"kind": "axis", "keys": "up/down", "pad": "left_y", "play": False},
}
CAMERA_AND_HALVES = PLAIN | {
    "aim": {"kind": "stick", "mouse": "motion", "pad": "right_stick", "camera": True},
    "zoom": PLAIN["zoom"] | {"camera": True},
    "run": {"keys": "shift", "pad": "left_stick_up", "carry": True},
    "fire": {"keys": "'f'", "mouse": "left", "pad": ["right_trigger", "right_stick_left"]},
    "scroll": PLAIN["scroll"] | {"camera": True},
}
AXIAL_AND_LATEST = PLAIN | {
    "move": PLAIN["move"] | {"opposite": "latest", "touch": {"dpad": True}},
    "aim": PLAIN["aim"] | {"deadzone_shape": "axial"},
    "zoom": {"kind": "axis", "keys": "q/e", "pad": "right_x", "opposite": "latest"},
    "run": {"keys": "shift", "pad": "left_stick_down+east"},
}
LAYERS = {
    "hud": {"actions": ["save", "run"], "priority": "hud", "pointer": True},
    "list": {"actions": ["confirm", "scroll"]},
    "popup": {"actions": ["confirm", "scroll"], "block": "buttons", "pointer": True},
    "cutscene": {"block": "all", "priority": "primary"},
    "chat": {"actions": ["confirm", "save"], "text": True},
    "paused": {"actions": ["confirm"], "pause": True, "priority": "modal"},
}
SHARED_KEYBOARD = [{}, {"move": {"keys": "arrows"}, "jump": {"keys": "enter"}}]
PARTS = {"stick": ("up", "left", "down", "right"), "axis": ("minus", "plus"), "button": ()}
READERS = (
    *("held", "presses", "released", "cancelled", "value", "vector", "repeated", "step"),
    *("held_for", "tapped", "long_pressed", "double_pressed", "since_press"),
)
KEYS = [*"wasdqef", "up", "down", "left", "space", "enter", "slash", "left_shift", "left_ctrl"]
PAD_BUTTONS = ["south", "south", "east", "dpad_up", "dpad_left", "dpad_right"]
STICK_AXES = ["left_x", "left_y", "right_x", "right_y"]
PADS, FINGERS = range(3), range(3)
WINDOWS, GAME = [(844, 390), (390, 844), (1280, 720)], (640, 360)


def upgraded(layers):
    """In that release, every layer that took the pointer had long presses."""
    if not hasattr(thumbstick.load({"actions": {}}).layers["play"], "long_press"):
        return layers
    return {
        name: spec | {"long_press": True} if spec.get("pointer") else spec
        for name, spec in {"play": {"pointer": True}, **layers}.items()
    }


class Play:
    """One seed's game, with the devices and the code that act on it at random."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        actions = (PLAIN, CAMERA_AND_HALVES, AXIAL_AND_LATEST)[seed % 3]
        self.shared = seed % 4 == 3
        document = {"actions": actions, "layers": upgraded(LAYERS)}
        document |= {"players": SHARED_KEYBOARD} if self.shared else {}
        players = (1, 1, 3, 2)[seed % 4]
        self.controls = thumbstick.Controls(document, players=players, y_up=seed % 8 > 4)
        self.feed, self.layers = self.controls.feed, [self.controls.play]
        self.names = [
            name
            for whole, action in actions.items()
            for name in (whole, *(f"{whole}.{p}" for p in PARTS[action.get("kind", "button")]))
        ]
        self.axes = {(pad, axis): 0.0 for pad in PADS for axis in STICK_AXES}
        self.gesturing = seed in GESTURE_SEEDS
        self.feed.resize(WINDOWS[0], GAME)
        for pad in PADS:
            self.plug(pad)

    def pick(self, choices):
        # `random()` is the one method that Python promises to keep the same.
        return choices[int(self.random.random() * len(choices))]

    def between(self, low, high):
        return low + (high - low) * self.random.random()

    def flip(self):
        return self.pick([True, False])

    def point(self):
        return round(self.between(-20, 860), 1), round(self.between(-20, 420), 1)

    def player(self):
        return self.pick(range(len(self.controls.players)))

    def tick(self):
        self.change_layers()
        moves = [self.key] * 6 + [self.pad] * 3 + [self.steer] * 5 + [self.mouse] * 4
        # That release forgot that the widgets had just come up if a gamepad came in the same tick.
        last = [self.gesture] * 30 if self.gesturing else [self.mishap]
        for _ in range(self.pick([0, 1, 1, 2, 3, 6])):
            self.pick([*moves, *[self.finger] * 3, *last])()
        self.controls.tick(self.pick([0, 1 / 144, 1 / 60, 1 / 60, self.between(0, 0.3)]))

    def change_layers(self):
        roll, others = self.random.random(), [each for each in self.layers[1:] if each.is_open]
        if roll < 0.04:
            name, player = self.pick(list(LAYERS)), self.pick([None, self.player()])
            self.layers.append(
                self.controls.open(name, player=None if name == "paused" else player)
            )
        elif roll < 0.14 and others:
            self.pick(others).close()
        elif 0.14 <= roll < 0.16:
            self.pick(self.layers).ask(self.pick([None, None, None, ["move", "confirm", "fire"]]))
        elif 0.16 <= roll < 0.18:
            self.pick(self.layers).region = self.pick([None, None, (0, 0, 320, 200)])
        self.layers[1:] = [each for each in self.layers[1:-2] if each.is_open] + self.layers[1:][
            -2:
        ]

    def key(self):
        name, down = self.pick(KEYS), self.flip()
        self.feed.key(name, down, char=self.pick(["/", "?"]) if name == "slash" else None)
        if down and len(name) == 1:
            self.feed.text(name)

    def pad(self):
        pad = self.pick(PADS)
        if self.pick([True, True, False]):
            self.feed.pad_button(pad, self.pick(PAD_BUTTONS), self.flip())
        else:
            pull = self.pick([0, 0, 1, self.between(0, 1)])
            self.feed.pad_axis(pad, self.pick(["left_trigger", "right_trigger"]), pull)

    def steer(self):
        """A thumb mostly moves a little way, and sometimes flicks or lets go."""
        at = self.pick([0, 0, 0, 1, 2]), self.pick(STICK_AXES)
        near = self.axes[at] + self.between(-0.3, 0.3)
        self.axes[at] = self.pick([0, 0, near, near, near, self.between(-1.1, 1.1)])
        self.feed.pad_axis(*at, self.axes[at])

    def mouse(self):
        what = self.pick(["left", "left", "right", "middle", "move", "move", "move", "wheel"])
        if what == "move":
            self.feed.mouse_move(*self.point())
        elif what == "wheel":
            self.feed.wheel(self.pick([0, 0, 1]), self.pick([-1, 0.4, 2]))
        else:
            self.feed.mouse_button(what, self.flip())

    def finger(self):
        finger, what = self.pick(FINGERS), self.pick(["down", "move", "up"])
        centers = [widget.rect.center for widget in self.controls.touch.widgets.values()]
        point = self.point()
        if what == "down":
            self.feed.finger_down(finger, *self.pick([point, self.pick([*centers, point])]))
        elif what == "move":
            self.feed.finger_move(finger, *point)
        else:
            self.feed.finger_up(finger)

    def gesture(self):
        point = round(self.between(330, 380), 1), round(self.between(170, 220), 1)
        finger, feed = self.pick(FINGERS), self.feed
        if act := self.pick([feed.finger_down, feed.finger_move, feed.finger_move, None]):
            act(finger, *point)
        else:
            feed.finger_up(finger)

    def plug(self, pad):
        self.feed.pad_added(pad, serial=pad or None, vendor=(0, 0x054C, 0x057E)[pad])
        if self.shared:
            self.controls.assign(pad, pad % 2)

    def lose_focus(self):
        self.feed.focus(False)
        for pad in PADS:
            for axis in (*STICK_AXES, "left_trigger", "right_trigger"):
                self.feed.pad_axis(pad, axis, 0)
        self.feed.focus(True)

    def mishap(self):
        controls, feed, pick = self.controls, self.feed, self.pick
        pad, index = pick(PADS), self.player()
        settings = controls.players[index].settings
        pick(
            [
                self.lose_focus,
                lambda: feed.pad_removed(pad),
                lambda: self.plug(pad),
                lambda: (self.plug(pad), controls.assign(pad, index)),
                lambda: self.shared or controls.leave(index),
                lambda: feed.finger_cancel(pick(FINGERS)),
                lambda: feed.resize(pick(WINDOWS), GAME),
                feed.mouse_leave,
                lambda: feed.text("é"),
                lambda: feed.action("jump", self.flip(), player=index),
                lambda: feed.action("move", pick([(0, 0), (0, 0), (0.3, -1)]), player=index),
                lambda: setattr(controls.players[index], "aim_from", self.point()),
                lambda: setattr(settings, "deadzone", pick([0, 0.1, 0.2, 0.5])),
                lambda: setattr(settings, "sensitivity", pick([0.5, 1, 2])),
                lambda: setattr(settings, "invert_y", self.flip()),
                lambda: setattr(settings, "pad_enabled", pick([True, True, True, False])),
                lambda: setattr(settings, "toggles", pick([[], ["run"], ["fire", "jump"]])),
                lambda: setattr(settings, "toggles", pick([["run", "fire"], ["jump"]])),
                lambda: setattr(settings, "touch_mirror", self.flip()),
                lambda: settings.rebind("jump", "pad", pick(PAD_BUTTONS), on_conflict="keep"),
            ]
        )()

    def read(self):
        """All that a game can read after a tick, by part."""
        controls = self.controls
        frames = [
            (layer.name, player, frame)
            for layer in self.layers
            for player, frame in enumerate(layer.frames)
        ]
        return {
            "actions": [(*at, self.actions_in(frame)) for *at, frame in frames],
            "pointer": [(*at, frame.pointer) for *at, frame in frames],
            "time and text": [(*at, f.dt, f.paused, f.text) for *at, f in frames],
            "players": [(each.joined, each.in_hand, each.pads) for each in controls.players],
            "hints": [
                (hint.text, hint.device, hint.family)
                for player in range(len(controls.players))
                for hint in (controls.hint(name, player) for name in ("move", "jump", "special"))
            ],
            "touch": [
                (controls.touch.visible, _rounded(controls.viewport)),
                *(
                    (n, w.kind, w.label, _rounded(w.rect))
                    for n, w in controls.touch.widgets.items()
                ),
            ],
        }

    def actions_in(self, frame):
        busy = (
            name
            for name in self.names
            if frame.held(name)
            or frame.value(name)
            or frame.released(name)
            or frame.since_press(name) <= 1
        )
        readings = {name: [getattr(frame, each)(name) for each in READERS] for name in busy}
        return frame.pressed_actions, readings


def _rounded(rect):
    return tuple(round(float(each), 2) + 0.0 for each in rect)


def checksums(seed):
    """For each part, one character for each tick, then a checksum of the whole play."""
    play, marks, totals = Play(seed), {}, {}
    for _ in range(TICKS):
        play.tick()
        for part, reading in play.read().items():
            data = repr(reading).encode()
            marks[part] = marks.get(part, "") + ALPHABET[zlib.crc32(data) % len(ALPHABET)]
            totals[part] = zlib.crc32(data, totals.get(part, 0))
    return {part: f"{marks[part]} {totals[part]:08x}" for part in marks}


if __name__ == "__main__":
    if sys.argv[1:]:
        shown = Play(int(sys.argv[1]))
        for _ in range(int(sys.argv[2]) + 1):
            shown.tick()
        pprint(shown.read(), width=160, sort_dicts=False)
    else:
        print(json.dumps([checksums(seed) for seed in SEEDS], indent=0))
