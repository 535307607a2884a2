"""Seeded random play, for property tests."""

import random

ACTIONS = {
    "move": {"kind": "stick", "keys": ["wasd", "arrows"], "pad": ["left_stick", "dpad"]},
    "aim": {"kind": "stick", "mouse": "aim", "pad": "right_stick", "deadzone_shape": "axial"},
    "look": {"kind": "stick", "mouse": "motion", "camera": True, "touch": {"show": "never"}},
    "zoom": {"kind": "axis", "keys": "q/e", "mouse": "wheel", "pad": "left_trigger/right_trigger"},
    "jump": {"keys": ["space", "w"], "pad": "south", "haptic": "tap"},
    "fire": {"keys": "'f'", "mouse": "left", "pad": "right_trigger"},
    "run": {"keys": "shift", "pad": "left_stick_up", "carry": True},
    "special": {"keys": "shift+e", "mouse": "wheel_up", "pad": "left_trigger+south"},
    "confirm": {"keys": ["space", "enter"], "pad": "south", "play": False},
    "save": {"keys": "ctrl+s", "mouse": "right", "play": False},
    "scroll": {"kind": "axis", "keys": "up/down", "pad": "left_y", "play": False},
}
LAYERS = {
    "hud": {"actions": ["save", "run"], "priority": "hud", "pointer": True},
    "list": {"actions": ["confirm", "scroll"]},
    "popup": {"actions": ["confirm", "scroll"], "block": "buttons", "pointer": True},
    "cutscene": {"block": "all", "priority": "primary"},
    "paused": {"actions": ["confirm"], "pause": True, "priority": "modal"},
    "chat": {"actions": ["confirm", "save"], "text": True},
}
# The same game with every further option. It takes other paths, so both are played.
RICH_ACTIONS = ACTIONS | {
    "jump": ACTIONS["jump"] | {"long_press": 0.1, "repeat_delay": 0, "double_press": 1.5},
    "move": ACTIONS["move"] | {"ways": 4},
    "look": ACTIONS["look"] | {"touch": {"drag": True}},
    "mark": {"keys": "x", "touch": {"next_tap": True, "order": 0}},
    "steer": {"kind": "axis", "pad": ["right_x", "axis_0"], "deadzone": 0, "curve": 1.6},
    "gas": {"pad": "axis_1_plus", "keys": "g", "scale": {"pad": 2}},
    "orbit": {
        "kind": "stick",
        "mouse": "right+motion",
        "pad": "east+right_stick",
        "scale": -1.5,
        "repeat_interval": 0.02,
    },
    "tilt": {"kind": "axis", "mouse": "ctrl+wheel", "keys": "primary+q/primary+e"},
    "shot": {"keys": ["f12", "m", "primary+g"], "pad": "select", "always": True},
    "erase": {"keys": "backspace", "play": False},
    # The times are long, so that random play completes each of these.
    "vault": {"combo": ["jump+fire"], "within": 1, "pad": "east"},
    "dash": {"combo": ["jump", "move.left"], "within": 2},
    "slide": {"combo": ["move.left:0.05", "jump"], "within": 1},
    "flip": {"combo": ["vault", "move.up+jump"], "within": 3},
    "sprint": {"combo": ["move.right", "move.right"], "within": 0.5},
    "boom": {"combo": ["move.up:0.1", "gas"], "keys": "t", "within": 0.5},
}
RICH_LAYERS = LAYERS | {
    "popup": LAYERS["popup"] | {"long_press": True},
    "scene": {"actions": ["fire"], "cursor": {"move": "move", "click": "jump"}},
    "naming": {"actions": ["confirm", "save", "erase"], "text": True, "keyboard": True},
}
KEYS = [*"wasdqef", "up", "down", "left", "space", "enter", "left_shift", "left_ctrl"]
KEYS += [*"gmt", "f12", "backspace"]
PAD_BUTTONS = ["south", "east", "select", "dpad_up", "dpad_left", "dpad_right"]
AXES = ["left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger"]
RAW_AXES = ["axis_0", "axis_1", "axis_2"]
WHEEL = 2  # this gamepad has no mapping, and so has raw axes
MOUSE = ["left", "right", "middle"]
PADS, FINGERS = range(3), range(3)
WINDOWS = [(844, 390), (390, 844), (1280, 720)]
GAME = (640, 360)


class Hands:
    """Does all that devices and players can, sensible or not."""

    def __init__(self, controls, seed, keys=KEYS):
        self.controls, self.feed, self.random = controls, controls.feed, random.Random(seed)
        self.keys = keys
        self.feed.resize(WINDOWS[0], GAME)
        self.at_rest = {}  # what each raw axis said first
        for pad in PADS:
            self.plug(pad)

    def plug(self, pad, serial=None):
        self.feed.pad_added(pad, serial=serial)
        if pad == WHEEL and not self.at_rest:
            self.feed.pad_guess(pad, ["left_x", "left_y", None])
            self.at_rest = {name: self.random.choice([0, 0, 1, -1]) for name in RAW_AXES}
            for name, value in self.at_rest.items():
                self.feed.pad_axis(pad, name, value)

    def unplug(self, pad):
        self.feed.pad_removed(pad)
        if pad == WHEEL:
            self.at_rest = {}

    def play(self):
        moves = [self.key] * 6 + [self.pad] * 6 + [self.mouse] * 3 + [self.finger] * 3
        for _ in range(self.random.choice([0, 0, 1, 1, 2, 6])):
            self.random.choice([*moves, self.mishap])()

    def dt(self):
        return self.random.choice([0, 1 / 144, 1 / 60, 1 / 60, self.random.uniform(0, 0.3)])

    def flip(self):
        return self.random.random() < 0.5

    def point(self):
        return self.random.uniform(-20, 860), self.random.uniform(-20, 860)

    def place(self):
        """On a widget, or in the middle of the game, where taps often come twice."""
        widgets = self.controls.touch.widgets
        rects = [self.controls.viewport, *(widgets[n].rect for n in ("mark",) if n in widgets)]
        return self.random.choice(rects).center

    def key(self):
        name, down = self.random.choice(self.keys), self.flip()
        self.feed.key(name, down)
        if down and len(name) == 1:
            self.feed.text(name)

    def pad(self):
        pad = self.random.choice(PADS)
        if self.flip():
            self.feed.pad_button(pad, self.random.choice(PAD_BUTTONS), self.flip())
        else:
            value = self.random.choice([0, 0, 1, self.random.uniform(-1.2, 1.2)])
            self.feed.pad_axis(pad, self.random.choice(RAW_AXES if pad == WHEEL else AXES), value)

    def mouse(self):
        self.random.choice(
            [
                lambda: self.feed.mouse_button(self.random.choice(MOUSE), self.flip()),
                lambda: self.feed.mouse_button("left", self.flip()),
                lambda: self.feed.mouse_move(*self.point()),
                lambda: self.feed.wheel(0, self.random.choice([-1, 0.4, 2])),
            ]
        )()

    def finger(self):
        finger = self.random.choice(FINGERS)
        self.random.choice(
            [
                lambda: self.feed.finger_down(finger, *self.point()),
                lambda: self.feed.finger_down(finger, *self.place()),
                lambda: self.feed.finger_move(finger, *self.point()),
                lambda: self.feed.finger_up(finger),
            ]
        )()

    def mishap(self):
        controls, feed, pick = self.controls, self.feed, self.random.choice
        pad, index = pick(PADS), self.random.randrange(len(controls.players))
        settings = controls.players[index].settings
        pick(
            [
                lambda: (feed.focus(False), feed.focus(True)),
                lambda: self.unplug(pad),
                lambda: self.plug(pad, serial=pick([None, pad])),
                lambda: (self.plug(pad), controls.assign(pad, index)),
                lambda: controls.leave(index),
                lambda: feed.finger_cancel(pick(FINGERS)),
                lambda: feed.resize(pick(WINDOWS), GAME),
                lambda: feed.mouse_leave(),
                lambda: feed.text("é"),
                lambda: feed.action("jump", self.flip(), player=index),
                lambda: feed.action("move", pick([(0, 0), (0.3, -1)]), player=index),
                lambda: setattr(controls.players[index], "aim_from", self.point()),
                lambda: setattr(controls.players[index], "mirrored", self.flip()),
                lambda: feed.primary(pick(["ctrl", "ctrl", "meta"])),
                lambda: setattr(settings, "deadzone", self.random.uniform(0, 0.6)),
                lambda: setattr(settings, "ways", pick(["auto", "four", "eight"])),
                lambda: setattr(settings, "pad_enabled", self.random.random() < 0.8),
                lambda: setattr(settings, "toggles", pick([[], ["run"], ["fire"]])),
                lambda: settings.rebind("jump", "pad", pick(PAD_BUTTONS), on_conflict="keep"),
            ]
        )()

    def let_go(self):
        for name in self.keys:
            self.feed.key(name, False)
        for name in MOUSE:
            self.feed.mouse_button(name, False)
        for finger in FINGERS:
            self.feed.finger_up(finger)
        for pad in PADS:
            for name in PAD_BUTTONS:
                self.feed.pad_button(pad, name, False)
            for name, value in (self.at_rest if pad == WHEEL else dict.fromkeys(AXES, 0)).items():
                self.feed.pad_axis(pad, name, value)
        for index, player in enumerate(self.controls.players):
            self.feed.action("jump", 0, player=index)
            self.feed.action("move", (0, 0), player=index)
            player.aim_from, player.settings.toggles = None, []


class Scenes:
    """A game that opens, closes and changes layers at random."""

    def __init__(self, controls, seed):
        self.controls, self.random = controls, random.Random(seed)
        self.names = [name for name in RICH_LAYERS if name in controls.document.layers]
        self.actions = [name for name in RICH_ACTIONS if name in controls.document.actions]
        self.layers = [controls.play]  # with the closed ones

    def change(self):
        pick, roll = self.random.choice, self.random.random()
        others = [layer for layer in self.layers[1:] if layer.is_open]
        if roll < 0.05:
            player = pick([None, None, *range(len(self.controls.players))])
            self.layers.append(self.controls.open(pick(self.names), player=player))
        elif roll < 0.14 and others:
            pick(others).close()
        elif 0.14 <= roll < 0.15:
            pick(self.layers).is_open = True
        elif 0.15 <= roll < 0.17:
            pick(self.layers).ask(pick([None, None, self.random.sample(self.actions, 4)]))
        elif 0.17 <= roll < 0.19:
            pick(self.layers).region = pick([None, (0, 0, 320, 200)])

    def takes(self):
        """Now and then take some presses, as a jump buffer would. Returns the answers."""
        names = [name for name in ("jump", "fire", "move.left", "vault") if self._knows(name)]
        return [
            layer.take(name, self.random.choice([0, 0.1, 1]), player)
            for layer in self.layers
            if layer.is_open
            for player in range(len(layer.frames))
            for name in names
            if self.random.random() < 0.15
        ]

    def _knows(self, name):
        return name.partition(".")[0] in self.actions


def document_for(seed):
    """The actions and the layers to play with: the plain ones for every third seed."""
    return (RICH_ACTIONS, RICH_LAYERS) if seed % 3 else (ACTIONS, LAYERS)
