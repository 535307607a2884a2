"""Devices that misbehave, focus, and driving actions directly."""

import math
import subprocess
import sys
import tracemalloc

import pytest

import thumbstick
from support.helpers import DT, game, key, tilt

ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": "left_stick"},
    "zoom": {"kind": "axis", "keys": "q/e"},
    "jump": {"keys": ["space", "alt"], "pad": ["south", "right_trigger"], "mouse": "left"},
}


def test_importing_the_package_imports_no_engine():
    code = "import sys, thumbstick; print({'pygame', 'pyglet', 'arcade'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_odd_data_from_devices_is_dropped():
    controls = game(ACTIONS)
    feed = controls.feed
    feed.key("space", False)
    feed.pad_button("ghost", "south", True)
    feed.pad_axis("ghost", "left_x", 1)
    feed.pad_removed("ghost")
    feed.pad_added("pad")
    for value in (math.nan, -0.0):
        feed.pad_axis("pad", "left_x", value)
        feed.pad_axis("pad", "right_trigger", value)
        feed.action("jump", value)
    for value in (math.nan, math.inf):
        feed.mouse_move(value, 0)
        feed.wheel(value, value)
        feed.finger_down(1, 0, value)
        feed.resize((value, 0), (0, 0))
    feed.finger_move(1, 0, 0)
    feed.finger_up(1)
    feed.finger_cancel(2)
    assert controls.tick(DT) == game(ACTIONS).tick(DT)


def test_a_second_down_is_no_press_and_one_up_ends_the_hold():
    controls = game(ACTIONS)
    key(controls, "space")
    assert not key(controls, "space").pressed("jump")
    assert not key(controls, "space", False).held("jump")


def test_values_out_of_range_are_clamped():
    controls = game(ACTIONS)
    controls.feed.pad_axis("pad", "right_trigger", 32767)
    frame = tilt(controls, -math.inf, 0)
    assert (frame.vector("move"), frame.value("jump")) == ((-1, 0), 1)


@pytest.mark.parametrize(
    ("call", "nearest"),
    [
        (lambda feed: feed.key("spcae", True), "space"),
        (lambda feed: feed.key_labels({"spcae": "x"}), "space"),
        (lambda feed: feed.mouse_button("lfet", True), "left"),
        (lambda feed: feed.pad_button("ghost", "suoth", True), "south"),
        (lambda feed: feed.pad_axis("ghost", "leftx", 0), "left_x"),
        (lambda feed: feed.action("jmup", 1), "jump"),
        (lambda feed: feed.prefer("key"), "keys"),
    ],
)
def test_an_unknown_name_is_the_programmers_mistake(call, nearest):
    with pytest.raises(thumbstick.ThumbstickError, match=f"did you mean '{nearest}'"):
        call(game(ACTIONS).feed)


@pytest.mark.parametrize("options", [{"players": 0}, {"players": 17}, {"platform": "pps"}])
def test_impossible_options_are_refused(options):
    with pytest.raises(thumbstick.UsageError, match=next(iter(options))):
        game(ACTIONS, **options)


def test_losing_focus_cancels_a_hold_whose_up_goes_elsewhere():
    controls = game(ACTIONS)
    key(controls, "left_alt")
    controls.feed.focus(False)
    frame = controls.tick(DT)
    assert (frame.cancelled("jump"), frame.tapped("jump"), frame.held("jump")) == (1, 0, 0)
    controls.feed.focus(True)
    assert key(controls, "left_alt").pressed("jump")


def test_a_release_just_before_its_cause_is_cancelled():
    by_focus, by_unplug = game(ACTIONS), game(ACTIONS)
    key(by_focus, "space")
    by_focus.feed.key("space", False)
    by_focus.feed.focus(False)
    by_unplug.feed.pad_button("pad", "south", True)
    tilt(by_unplug, 1, 0)
    by_unplug.feed.pad_button("pad", "south", False)
    by_unplug.feed.pad_axis("pad", "left_x", 0)
    by_unplug.feed.pad_removed("pad")
    frame = by_unplug.tick(DT)
    assert (frame.cancelled("jump"), frame.cancelled("move")) == (True, True)
    assert by_focus.tick(DT).cancelled("jump")


def test_unplugging_a_pad_does_not_cancel_a_keys_release():
    controls = game(ACTIONS)
    key(controls, "space")
    controls.feed.key("space", False)
    controls.feed.pad_removed("pad")
    assert controls.tick(DT).tapped("jump")


def test_pads_are_ignored_until_the_focus_returns():
    controls = game(ACTIONS)
    tilt(controls, 1, 0)
    controls.feed.focus(False)
    controls.feed.pad_button("pad", "south", True)
    frame = tilt(controls, 1, 0)
    assert (frame.cancelled("move"), frame.vector("move"), frame.held("jump")) == (1, (0, 0), 0)
    controls.feed.focus(True)
    frame = controls.tick(DT)
    assert frame.pressed("move") and not frame.held("jump")


def test_a_direct_action_holds_until_it_is_given_another_value():
    controls = game(ACTIONS)
    controls.feed.action("move", (3, 0))
    controls.feed.action("zoom", -0.25)
    assert controls.tick(DT).pressed_actions == ("move",)
    frame = controls.tick(DT)
    assert (frame.vector("move"), frame.value("zoom")) == ((1, 0), -0.25)
    controls.feed.action("move", (0, 0))
    assert controls.tick(DT).tapped("move")


def test_a_direct_action_is_routed_like_any_press():
    controls = game(ACTIONS, {"popup": {"actions": ["jump"], "block": "all"}})
    popup = controls.open("popup")
    controls.feed.action("jump", 1)
    controls.feed.action("move", (1, 0))
    assert (controls.tick(DT).pressed_actions, popup.frame.pressed_actions) == ((), ("jump",))


def test_a_direct_value_of_the_wrong_shape_is_refused():
    with pytest.raises(thumbstick.UsageError, match="pair"):
        game(ACTIONS).feed.action("move", 1)


def test_memory_is_bounded_while_ticks_stop_and_no_key_sticks_afterwards():
    controls = game(ACTIONS)
    key(controls, "space")
    controls.feed.key("space", False)
    controls.feed.key("w", True)

    def peak(rounds):
        tracemalloc.start()
        for number in range(rounds):
            controls.feed.mouse_move(number, 0)
            controls.feed.key("q", number % 2 == 0)
            controls.feed.finger_down(number, 1, 1)
            controls.feed.finger_cancel(number)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(5_000) * 1.5 > peak(20_000)
    frame = controls.tick(DT)
    assert (frame.held("jump"), frame.held("zoom"), frame.held("move")) == (False, False, True)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda controls: controls.feed.text(b"a"),
        lambda controls: controls.feed.key_labels({"w": 122}),
        lambda controls: controls.feed.key_labels(["w"]),
        lambda controls: controls.feed.pad_added("new", name=b"Pad"),
        lambda controls: controls.feed.pad_added("new", serial=[1, 2]),
        lambda controls: controls.feed.resize((640,), (640, 360)),
        lambda controls: controls.feed.resize((640, 360), (640, 360), insets=(1, 2)),
        lambda controls: controls.play.on_press("jump", None),
        lambda controls: setattr(controls.players[0], "aim_from", (1, 2, 3)),
    ],
)
def test_a_value_of_the_wrong_type_is_refused_at_once_and_spoils_no_tick(mistake):
    controls = game(ACTIONS)
    with pytest.raises((thumbstick.UsageError, TypeError)):
        mistake(controls)
    assert key(controls, "space").pressed("jump")


def test_a_char_that_is_no_text_is_dropped():
    assert key(game(ACTIONS), "space", char=32).pressed("jump")


def test_a_window_of_next_to_no_size_is_ignored():
    controls = game(ACTIONS)
    controls.feed.resize((640, 360), (640, 360))
    controls.feed.resize((1e-320, 1e-320), (640, 360))
    assert controls.viewport == (0, 0, 640, 360)
