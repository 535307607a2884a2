"""A small game for phones. It imports only Thumbstick, so that any engine can run it."""

import thumbstick
from thumbstick.controls import core_of
from thumbstick.input.touch_feed import TouchFeed
from thumbstick.ui import TextField

DOCUMENT = {
    "actions": {
        "move": {"kind": "stick", "keys": "wasd", "pad": "left_stick"},
        "fire": {"keys": "space", "pad": "south"},
        "rename": {"keys": "n", "pad": "north", "label": "Name"},
        "pause": {"keys": "escape", "pad": "start"},
        "erase": {"keys": "backspace", "play": False, "touch": {"show": "never"}},
        "done": {"keys": "enter", "play": False},
    },
    "layers": {"name": {"actions": ["erase", "done"], "text": True, "block": "all"}},
}


class Party:
    """Each player walks, fires and can type a name. `state` is all that has come of that."""

    def __init__(self, players=4, document=DOCUMENT, **options):
        self.controls = thumbstick.Controls(document, players=players, menu=True, **options)
        self.places = [0j] * players
        self.shots = [0] * players
        self.names = [TextField() for _ in range(players)]
        self.naming = {}  # the open layers, by player

    @property
    def state(self):
        return self.places, self.shots, [name.text for name in self.names]

    def tick(self, dt=1 / 60):
        controls = self.controls
        if controls.tick(dt).paused:
            return
        for player, layer in tuple(self.naming.items()):
            self.names[player].update(layer.frames[player])
            if layer.frames[player].pressed("done"):
                self.naming.pop(player).close()
        for player, frame in enumerate(controls.play.frames):
            self.places[player] += complex(*frame.vector("move"))
            self.shots[player] += frame.pressed_actions.count("fire")
            if frame.pressed("rename"):
                self.naming[player] = controls.open("name", player=player)

    def holds(self, player):
        """The stick's direction, in whole numbers, and whether fire is down."""
        frame = self.controls.play.frames[player]
        return tuple(round(part) for part in frame.vector("move")), frame.held("fire")

    def rest(self):
        """Let so much time pass that the next tap is no second tap."""
        self.tick(0.6)


def count_lifts():
    """A list that grows with each finger that a phone lifts, so that a test can wait for a tap."""
    lifts, finger_up = [], TouchFeed.finger_up
    TouchFeed.finger_up = lambda feed, finger: (lifts.append(finger), finger_up(feed, finger))
    return lifts


def widgets(controls, player):
    """Where the widgets are on a player's phone. A test needs this, since arms have no label."""
    core = core_of(controls)
    screen = core.touch_of(core.seats[player])
    return {name: widget.rect for name, widget in screen.widgets.items()}
