"""What a player does, told once, to be done to every backend through its engine's own events.

Each scenario states what the game must read. test_backends.py also compares every frame with
those that the same scenario gives when it is fed directly.
"""

from math import isclose

import thumbstick
from thumbstick.pointer import Click, Drag

SIZE = (640, 480)  # of the window in points, and of the game in pixels
DT = 1 / 60
NO_WIDGET = {"touch": {"show": "never"}}
DOCUMENT = {
    "actions": {
        "move": {"kind": "stick", "keys": "wasd", "pad": ["left_stick", "dpad"]},
        "look": {"kind": "stick", "keys": "arrows", "pad": "right_stick", **NO_WIDGET},
        "jump": {"keys": "space", "pad": "south"},
        "fire": {"mouse": "left", "pad": "right_trigger"},
        "sprint": {"keys": "shift", **NO_WIDGET},
        "save": {"keys": "ctrl+s", "pad": "left_shoulder+south", **NO_WIDGET},
        "help": {"keys": "'?'", **NO_WIDGET},
        "next": {"mouse": "wheel_up", **NO_WIDGET},
    },
    "layers": {"chat": {"actions": [], "text": True}},
}


def make_controls():
    return thumbstick.Controls(DOCUMENT, menu=True)


class Driver:
    """A player at one backend. A subclass has the methods of each ability in `has`:

    keys    key(name, down): by position, on a US layout; it types what it would
    text    nothing more
    mouse   mouse_move(x, y), mouse_button(name, down); the mouse starts outside the window
    wheel   wheel(dx, dy), in whole notches
    focus   focus(focused); the window starts with it
    pad     plug(pad), pad_button(pad, name, down), pad_axis(pad, name, value); `pad` is 0 or 1
    hotplug unplug(pad), and a second pad
    rumble  rumbles(pad): whether the (strong, weak) motors were last told to run
    touch   finger_down(finger, x, y), finger_move(finger, x, y), finger_up(finger)

    Names and values are those of `controls.feed`. The game is `make_controls()`, and only
    `tick` ticks it. Where it runs in another process, override `run`; frames pickle.
    """

    has = frozenset()

    def __init__(self, controls=None):
        self.controls = controls
        self.frames = []
        self._names = {"controls": controls}

    def settle(self):
        """Return once the backend has fed all that the player has done so far."""

    def run(self, code):
        """Run statements beside the game's `controls`, and return the `result` that they set."""
        exec(code, self._names)
        return self._names.pop("result", None)

    def tick(self, layer="controls.play"):
        self.settle()
        self.frames.append(self.run(f"controls.tick({DT}); result = {layer}.frame"))
        return self.frames[-1]

    def tap(self, *keys):
        """Press these keys in order, and let go of them in reverse."""
        for key in keys:
            self.key(key, True)
        for key in reversed(keys):
            self.key(key, False)


SCENARIOS = {}  # each, with the abilities that it needs


def needs(*abilities):
    def register(scenario):
        SCENARIOS[scenario] = frozenset(abilities)
        return scenario

    return register


@needs("keys")
def a_key_is_pressed_held_and_released(player):
    player.key("space", True)
    assert player.tick().pressed("jump")
    frame = player.tick()
    assert frame.held("jump") and not frame.pressed("jump")
    player.key("space", False)
    frame = player.tick()
    assert frame.released("jump") and not frame.cancelled("jump")


@needs("keys")
def taps_between_two_ticks_are_all_seen_in_order(player):
    for key in ("space", "up", "space"):
        player.tap(key)
    frame = player.tick()
    assert frame.pressed_actions == ("jump", "look", "jump")
    assert not frame.held("jump")


@needs("keys")
def two_keys_make_a_diagonal_of_length_one(player):
    player.key("w", True)
    player.key("d", True)
    x, y = player.tick().vector("move")
    assert isclose(x, 0.707, abs_tol=0.002) and y == -x


@needs("keys")
def a_chord_beats_its_plain_key(player):
    player.tap("left_ctrl", "s")
    assert player.tick().pressed_actions == ("save",)
    player.tap("s")
    assert player.tick().pressed_actions == ("move",)


@needs("keys")
def a_key_is_the_same_key_when_shift_comes_or_goes(player):
    player.key("left_shift", True)
    player.key("w", True)
    frame = player.tick()
    assert frame.held("sprint") and frame.held("move.up")
    player.key("left_shift", False)
    player.key("w", False)
    assert player.tick().released("move.up")


@needs("keys")
def escape_opens_the_menu_and_enter_resumes(player):
    player.tap("escape")
    player.tick()
    assert player.tick().paused
    for key in ("down", "up"):
        player.tap(key)
        assert not player.tick().pressed("look")
    player.tap("enter")
    player.tick()
    assert not player.tick().paused


@needs("keys", "text")
def a_quoted_character_is_the_key_that_types_it(player):
    player.tap("slash")
    assert not player.tick().pressed("help")
    player.tap("left_shift", "slash")
    assert player.tick().pressed("help")


@needs("keys", "text")
def typing_goes_to_a_text_layer_and_moves_nobody(player):
    player.run("chat = controls.open('chat')")
    player.tick()
    player.tap("left_shift", "w")
    for key in ("a", "space", "1", "enter"):
        player.tap(key)
    assert player.tick("chat").text == "Wa 1"
    assert not player.run("result = controls.play.frame.pressed('move')")


@needs("mouse")
def a_click_presses_its_action_where_it_happened(player):
    player.mouse_move(100, 50)
    pointer = player.tick().pointer
    assert pointer.position == (100, 50) and pointer.hovering
    player.mouse_button("left", True)
    assert player.tick().pressed("fire")
    player.mouse_button("left", False)
    assert player.tick().pointer.gestures == (Click("left", (100, 50), 1),)


@needs("mouse")
def a_drag_is_never_a_click(player):
    player.mouse_move(100, 50)
    player.mouse_button("right", True)
    player.tick()
    player.mouse_move(130, 90)
    assert player.tick().pointer.gestures == (Drag("right", "start", (130, 90), (30, 40)),)
    player.mouse_button("right", False)
    assert player.tick().pointer.gestures == (Drag("right", "end", (130, 90), (0, 0)),)


@needs("mouse", "wheel")
def one_notch_of_the_wheel_is_one_press(player):
    player.mouse_move(100, 50)
    player.tick()
    player.wheel(0, 1)
    frame = player.tick()
    assert frame.presses("next") == 1 and frame.pointer.wheel == (0, 1)
    player.wheel(1, 0)
    frame = player.tick()
    assert not frame.pressed("next") and frame.pointer.wheel == (1, 0)


@needs("keys", "focus")
def losing_the_focus_cancels_a_hold_and_the_next_press_is_fresh(player):
    player.key("space", True)
    player.tick()
    player.focus(False)
    assert player.tick().cancelled("jump")
    player.key("space", False)
    player.focus(True)
    assert not player.tick().held("jump")
    player.key("space", True)
    assert player.tick().pressed("jump")


@needs("pad")
def a_pad_button_presses_and_changes_the_hint(player):
    player.plug(0)
    player.pad_button(0, "south", True)
    assert player.tick().pressed("jump")
    assert player.run("result = controls.hint('jump').text") == "A"
    player.pad_button(0, "south", False)
    assert player.tick().released("jump")


@needs("pad")
def a_pad_chord_beats_its_plain_button(player):
    player.plug(0)
    player.pad_button(0, "left_shoulder", True)
    player.tick()
    player.pad_button(0, "south", True)
    assert player.tick().pressed_actions == ("save",)


@needs("pad")
def sticks_and_the_dpad_point_the_same_way(player):
    player.plug(0)
    player.pad_axis(0, "left_y", -1)
    player.pad_axis(0, "right_x", 0.5)
    frame = player.tick()
    assert frame.vector("move") == (0, -1)
    assert isclose(frame.vector("look")[0], 0.4, abs_tol=0.002)
    player.pad_axis(0, "left_y", 0)
    assert player.tick().vector("move") == (0, 0)
    for name, vector in (("up", (0, -1)), ("left", (-1, 0)), ("down", (0, 1)), ("right", (1, 0))):
        player.pad_button(0, f"dpad_{name}", True)
        assert player.tick().vector("move") == vector
        player.pad_button(0, f"dpad_{name}", False)
        player.tick()


@needs("pad")
def a_trigger_rests_at_zero_and_presses_past_halfway(player):
    player.plug(0)
    assert player.tick().value("fire") == 0
    player.pad_axis(0, "right_trigger", 0.25)
    frame = player.tick()
    assert isclose(frame.value("fire"), 0.21, abs_tol=0.01) and not frame.held("fire")
    player.pad_axis(0, "right_trigger", 1)
    frame = player.tick()
    assert frame.pressed("fire") and frame.value("fire") == 1


@needs("pad", "hotplug")
def unplugging_cancels_only_that_pad_and_it_can_come_back(player):
    player.plug(0)
    player.plug(1)
    player.pad_button(0, "south", True)
    player.pad_axis(1, "left_x", 1)
    player.tick()
    player.unplug(0)
    frame = player.tick()
    assert frame.cancelled("jump") and frame.vector("move") == (1, 0)
    player.plug(0)
    player.pad_button(0, "south", True)
    assert player.tick().pressed("jump")


@needs("pad", "hotplug", "rumble")
def only_the_pad_in_hand_rumbles_and_the_menu_stops_it(player):
    player.plug(0)
    player.plug(1)
    player.pad_button(1, "south", True)
    player.tick()
    player.run("controls.haptics.play('down')")
    player.tick()
    assert (player.rumbles(0), player.rumbles(1)) == ((False, False), (True, False))
    player.run("controls.menu.open()")
    assert player.rumbles(1) == (False, False)


@needs("touch")
def one_finger_holds_the_stick_while_another_taps_a_button(player):
    player.finger_down(1, 320, 100)
    player.finger_up(1)
    player.tick()
    places = player.run("result = {n: w.rect.center for n, w in controls.touch.widgets.items()}")
    x, y = map(round, places["move"])
    player.finger_down(1, x, y)
    player.finger_move(1, x + 150, y)
    player.finger_down(2, *map(round, places["jump"]))
    player.finger_up(2)
    frame = player.tick()
    assert frame.presses("jump") == 1 and not frame.pressed("fire")
    assert frame.vector("move")[0] > 0.99
    player.frames.clear()  # not to be compared: engines round a finger's position their own way
