"""Wheels, pedals and flight sticks, through the feed."""

import pytest

import thumbstick
from rigs.menu import Keys, paused_game
from support.helpers import DT, game, tap_pad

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


RACER = {"steer": STEER, "gas": {"pad": "axis_1"}, "horn": {"pad": "button_5"}, "gear": {}}
MODELS = {"wheel": {"vendor": 0x046D, "product": 0xC262}, "pedals": {"name": "Sim Pedals"}}


def plug_wheel_and_pedals(controls, order=("wheel", "pedals")):
    for pad in order:
        controls.feed.pad_added(pad, **MODELS[pad])
        controls.feed.pad_axis(pad, "axis_0", 0 if pad == "wheel" else 1)
    controls.tick(DT)


def drive(controls, pad, value):
    """What steer and gas read while one device's first axis is at `value`."""
    controls.feed.pad_axis(pad, "axis_0", value)
    frame = controls.tick(DT)
    controls.feed.pad_axis(pad, "axis_0", 0 if pad == "wheel" else 1)
    controls.tick(DT)
    return frame.value("steer"), frame.value("gas")


def test_a_pedal_leaves_a_whole_axis_to_a_wheel_for_as_long_as_there_is_one():
    controls = game(RACER, pads=())
    plug_wheel_and_pedals(controls)
    assert (drive(controls, "wheel", 1), drive(controls, "pedals", -1)) == ((1, 0), (0, 0))
    controls.feed.pad_removed("wheel")
    assert drive(controls, "pedals", -1) == (1, 0)


def test_a_wheel_and_pedals_are_each_bound_by_itself_and_stay_so_in_any_order(tmp_path):
    path = tmp_path / "settings.json"
    controls = paused_game(RACER, settings_path=path)
    plug_wheel_and_pedals(controls)
    Keys(controls).choose("Controls", "Gamepad", "Gas", "Axis 1+")
    drive(controls, "pedals", -1)
    controls.menu.close()
    capture = controls.capture("pad")
    tap_pad(controls, "button_5", "pedals")
    controls.settings.rebind("gear", "pad", capture.result, on_conflict="refuse")
    controls.save_settings()

    controls = game(RACER, pads=(), menu=True, settings_path=path)
    plug_wheel_and_pedals(controls, ("pedals", "wheel"))
    assert (drive(controls, "wheel", 1), drive(controls, "pedals", -1)) == ((1, 0), (0, 1))
    presses = [tap_pad(controls, "button_5", pad).pressed_actions for pad in MODELS]
    assert presses == [("horn",), ("gear",)]
    assert (controls.hint("gas").text, controls.hint("gas").inputs) == ("Axis 0+", ("axis_0_plus",))


def test_a_wrong_name_is_an_error():
    feed = game({"steer": STEER}).feed
    with pytest.raises(thumbstick.UsageError, match="axis_32"):
        feed.pad_axis("pad", "axis_32", 0)
    with pytest.raises(thumbstick.UsageError, match="left_x"):
        feed.pad_guess("pad", ["leftx"])
