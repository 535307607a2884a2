"""Wheels, pedals and flight sticks, through the feed."""

import pytest

import thumbstick
from rigs.menu import Keys, paused_game
from support.helpers import DT, game

STEER = {"kind": "axis", "pad": "axis_0"}
MOVE = {"kind": "stick", "pad": "left_stick"}


def axes(controls, **values):
    for name, value in values.items():
        controls.feed.pad_axis("pad", name, value)
    return controls.tick(DT)


def plugged(controls):
    controls.feed.pad_guess("pad", ["left_x", "left_y", "right_trigger"])
    axes(controls, axis_0=0, axis_1=1, axis_2=1, axis_3=0)
    return controls


@pytest.mark.parametrize("rest", [1, -1, 0.95])
def test_a_pedal_reads_0_at_rest_and_1_when_down(rest):
    controls = game({"gas": {"pad": "axis_1"}})
    down = -1 if rest > 0 else 1
    assert [axes(controls, axis_1=at).value("gas") for at in (rest, down, rest)] == [0, 1, 0]


def test_a_pedal_may_be_guessed_to_be_a_trigger_but_never_half_a_stick():
    controls = plugged(game({"move": MOVE, "fire": {"pad": "right_trigger"}}))
    assert axes(controls).value("fire") == 0
    frame = axes(controls, axis_0=1, axis_1=-1, axis_2=-1)
    assert (frame.vector("move"), frame.value("fire")) == ((1, 0), 1)


@pytest.mark.parametrize(("upper", "lower"), [("move", "steer"), ("steer", "move")])
def test_a_raw_axis_and_its_guessed_name_have_one_owner(upper, lower):
    layers = {"play": {"actions": [lower]}, "top": {"actions": [upper]}}
    controls = plugged(game({"steer": STEER, "move": MOVE}, layers))
    top = controls.open("top")
    assert axes(controls, axis_0=1).value(lower) == 0 and top.frame.pressed(upper)
    top.close()
    frame = controls.tick(DT)
    assert frame.value(lower) == 1 and not frame.pressed(lower)


@pytest.mark.parametrize(
    ("push", "result"),
    [
        ({"axis_0": -1}, "left_stick_left"),
        ({"axis_1": -1}, "axis_1_plus"),
        ({"axis_2": -1}, "right_trigger"),
        ({"axis_3": -1}, "axis_3_minus"),
    ],
)
def test_a_capture_hears_each_axis_once(push, result):
    controls = plugged(game({"steer": STEER}))
    capture = controls.capture("pad")
    axes(controls, **push)
    axes(controls, axis_2=1)
    assert capture.result == result


def test_an_axis_that_has_come_to_rest_at_one_end_is_captured_by_a_quick_pull():
    controls = plugged(game({"steer": STEER}))
    axes(controls, axis_3=-1)
    capture = controls.capture("pad")
    axes(controls, axis_3=-0.99)
    axes(controls, axis_3=1)
    assert capture.result == "axis_3_plus"


def test_a_lever_that_was_left_open_takes_no_seat_until_it_is_pushed():
    controls = game({"steer": STEER}, players=2)
    axes(controls, axis_4=0.8)
    assert not controls.players[0].joined
    axes(controls, axis_4=0)
    axes(controls, axis_4=0.8)
    assert controls.players[0].joined


def test_raw_inputs_have_hints_and_conflicts():
    actions = {"steer": STEER, "gas": {"pad": "axis_1"}, "view": {"kind": "stick", "pad": "hat_1"}}
    controls = game(actions)
    controls.feed.prefer("pad")
    hints = [controls.hint(name).text for name in ("steer", "gas", "view", "view.up")]
    assert hints == ["Axis 0", "Axis 1+", "Hat 1", "Hat 1↑"]
    with pytest.raises(thumbstick.RebindError, match="in use by 'steer'"):
        controls.settings.rebind("gas", "pad", "axis_0_minus", on_conflict="refuse")


def test_the_menu_binds_two_pedals_to_the_halves_of_one_axis():
    controls = paused_game({"speed": {"kind": "axis", "pad": "left_y"}})
    axes(controls, axis_1=1, axis_5=1)
    Keys(controls).choose("Controls", "Gamepad", "Speed", "Both directions")
    for values in {"axis_5": -1}, {"axis_5": 1}, {}, {"axis_1": -1}, {}:
        axes(controls, **values)
    assert controls.settings.bindings("speed", "pad") == ("axis_5_plus/axis_1_plus",)


def test_a_wrong_name_is_an_error():
    feed = game({"steer": STEER}).feed
    with pytest.raises(thumbstick.UsageError, match="axis_32"):
        feed.pad_axis("pad", "axis_32", 0)
    with pytest.raises(thumbstick.UsageError, match="left_x"):
        feed.pad_guess("pad", ["leftx"])
