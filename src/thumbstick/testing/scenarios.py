"""What a player does, told once, to be done to every backend through its engine's own events."""

from collections.abc import Callable
from math import isclose

from thumbstick import Click, Drag
from thumbstick.testing.driver import Driver

Scenario = Callable[[Driver], None]

SCENARIOS: dict[Scenario, frozenset[str]] = {}
"""Each scenario, with the abilities that a driver needs for it."""


def needs(*abilities: str) -> Callable[[Scenario], Scenario]:
    """Add the decorated function to SCENARIOS."""

    def register(scenario: Scenario) -> Scenario:
        SCENARIOS[scenario] = frozenset(abilities)
        return scenario

    return register


@needs("keys")
def a_key_is_pressed_held_and_released(player: Driver) -> None:
    player.key("space", True)
    assert player.tick().pressed("jump")
    frame = player.tick()
    assert frame.held("jump") and not frame.pressed("jump")
    player.key("space", False)
    frame = player.tick()
    assert frame.released("jump") and not frame.cancelled("jump")


@needs("keys")
def taps_between_two_ticks_are_all_seen_in_order(player: Driver) -> None:
    for key in ("space", "up", "space"):
        player.tap(key)
    frame = player.tick()
    assert frame.pressed_actions == ("jump", "look", "jump")
    assert not frame.held("jump")


@needs("keys")
def two_keys_make_a_diagonal_of_length_one(player: Driver) -> None:
    player.key("w", True)
    player.key("d", True)
    x, y = player.tick().vector("move")
    assert isclose(x, 0.707, abs_tol=0.002) and y == -x


@needs("keys")
def a_chord_beats_its_plain_key(player: Driver) -> None:
    player.tap("left_ctrl", "s")
    assert player.tick().pressed_actions == ("save",)
    player.tap("s")
    assert player.tick().pressed_actions == ("move",)


@needs("keys")
def a_key_is_the_same_key_when_shift_comes_or_goes(player: Driver) -> None:
    player.key("left_shift", True)
    player.key("w", True)
    frame = player.tick()
    assert frame.held("sprint") and frame.held("move.up")
    player.key("left_shift", False)
    player.key("w", False)
    assert player.tick().released("move.up")


@needs("keys")
def escape_opens_the_menu_and_enter_resumes(player: Driver) -> None:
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
def a_quoted_character_is_the_key_that_types_it(player: Driver) -> None:
    player.tap("slash")
    assert not player.tick().pressed("help")
    player.tap("left_shift", "slash")
    assert player.tick().pressed("help")


@needs("keys", "text")
def typing_goes_to_a_text_layer_and_moves_nobody(player: Driver) -> None:
    player.run("chat = controls.open('chat')")
    player.tick()
    player.tap("left_shift", "w")
    for key in ("a", "space", "1", "enter"):
        player.tap(key)
    assert player.tick("chat").text == "Wa 1"
    assert not player.run("result = controls.play.frame.pressed('move')")


@needs("mouse")
def a_click_presses_its_action_where_it_happened(player: Driver) -> None:
    player.mouse_move(100, 50)
    pointer = player.tick().pointer
    assert pointer.position == (100, 50) and pointer.hovering
    player.mouse_button("left", True)
    assert player.tick().pressed("fire")
    player.mouse_button("left", False)
    assert player.tick().pointer.gestures == (Click("left", (100, 50), 1),)


@needs("mouse")
def a_drag_is_never_a_click(player: Driver) -> None:
    player.mouse_move(100, 50)
    player.mouse_button("right", True)
    player.tick()
    player.mouse_move(130, 90)
    assert player.tick().pointer.gestures == (Drag("right", "start", (130, 90), (30, 40)),)
    player.mouse_button("right", False)
    assert player.tick().pointer.gestures == (Drag("right", "end", (130, 90), (0, 0)),)


@needs("mouse", "wheel")
def one_notch_of_the_wheel_is_one_press(player: Driver) -> None:
    player.mouse_move(100, 50)
    player.tick()
    player.wheel(0, 1)
    frame = player.tick()
    assert frame.presses("next") == 1 and frame.pointer.wheel == (0, 1)
    player.wheel(1, 0)
    frame = player.tick()
    assert not frame.pressed("next") and frame.pointer.wheel == (1, 0)


@needs("keys", "focus")
def losing_the_focus_cancels_a_hold_and_the_next_press_is_fresh(player: Driver) -> None:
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
def a_pad_button_presses_and_changes_the_hint(player: Driver) -> None:
    player.plug(0)
    player.pad_button(0, "south", True)
    assert player.tick().pressed("jump")
    assert player.run("result = controls.hint('jump').text") == "A"
    player.pad_button(0, "south", False)
    assert player.tick().released("jump")


@needs("pad")
def a_pad_chord_beats_its_plain_button(player: Driver) -> None:
    player.plug(0)
    player.pad_button(0, "left_shoulder", True)
    player.tick()
    player.pad_button(0, "south", True)
    assert player.tick().pressed_actions == ("save",)


@needs("pad")
def sticks_and_the_dpad_point_the_same_way(player: Driver) -> None:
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
def a_trigger_rests_at_zero_and_presses_past_halfway(player: Driver) -> None:
    player.plug(0)
    assert player.tick().value("fire") == 0
    player.pad_axis(0, "right_trigger", 0.25)
    frame = player.tick()
    assert isclose(frame.value("fire"), 0.21, abs_tol=0.01) and not frame.held("fire")
    player.pad_axis(0, "right_trigger", 1)
    frame = player.tick()
    assert frame.pressed("fire") and frame.value("fire") == 1


@needs("pad", "focus")
def a_stick_that_is_held_still_counts_again_when_the_focus_is_back(player: Driver) -> None:
    player.plug(0)
    player.pad_axis(0, "left_x", 1)
    player.tick()
    player.focus(False)
    assert player.tick().vector("move") == (0, 0)
    player.focus(True)
    assert player.tick().vector("move") == (1, 0)


@needs("pad", "hotplug")
def unplugging_cancels_only_that_pad_and_it_can_come_back(player: Driver) -> None:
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
def only_the_pad_in_hand_rumbles_and_the_menu_stops_it(player: Driver) -> None:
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
def one_finger_holds_the_stick_while_another_taps_a_button(player: Driver) -> None:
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
