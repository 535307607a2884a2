"""Sticks, axes, triggers, the wheel and mouse motion."""

import math

import pytest

from support.helpers import DT, game, key, tap, tilt, wait

MOVE = {"kind": "stick", "keys": ["wasd", "arrows"], "pad": ["left_stick", "dpad"]}
FIRE = {"fire": {"pad": "right_trigger"}}


def mover(y_up=False, **fields):
    return game({"move": MOVE | fields}, y_up=y_up)


def pull(controls, value):
    controls.feed.pad_axis("pad", "right_trigger", value)
    return controls.tick(DT)


def test_a_stick_just_past_the_deadzone_moves_slowly():
    controls = mover()
    assert tilt(controls, 0.19, 0).vector("move") == (0, 0)
    assert 0 < tilt(controls, 0.22, 0).vector("move")[0] < 0.05
    assert tilt(controls, 0.95, 0).vector("move") == (1, 0)


def test_a_small_y_survives_a_large_x():
    assert tilt(mover(), 0.9, 0.1).angle("move") == pytest.approx(math.atan2(0.1, 0.9), abs=0.002)


def test_an_axial_deadzone_drops_the_small_y():
    assert tilt(mover(deadzone_shape="axial"), 0.9, 0.1).vector("move")[1] == 0


def test_a_square_gate_gives_length_one_at_45_degrees():
    frame = tilt(mover(), 1, 1)
    assert 0.998 < frame.value("move") <= 1
    assert frame.angle("move") == pytest.approx(math.pi / 4)


def test_values_are_cut_toward_zero_in_steps_of_one_1024th():
    x, y = tilt(mover(), -0.6, 0).vector("move")
    assert (x, y) == (-546 / 1024, 0)


def test_diagonal_keys_are_no_faster_and_press_each_direction():
    controls = mover()
    key(controls, "w")
    frame = key(controls, "right")
    assert frame.vector("move") == pytest.approx((0.707, -0.707), abs=0.001)
    assert (frame.pressed("move.right"), frame.held("move.up")) == (True, True)
    assert not frame.pressed("move")


def test_y_up_turns_vectors_steps_and_y_axes():
    controls = game({"move": MOVE, "lift": {"kind": "axis", "pad": "left_y"}}, y_up=True)
    frame = tilt(controls, 0, -1)
    assert (frame.vector("move"), frame.step("move"), frame.value("lift")) == ((0, 1), (0, 1), 1)
    assert (frame.held("move.up"), frame.value("move.up"), frame.held("lift.plus")) == (1, 1, 1)


def test_opposite_keys_cancel_unless_the_latest_wins():
    for opposite, x in (("neutral", 0), ("latest", 1)):
        controls = mover(opposite=opposite)
        key(controls, "a")
        assert key(controls, "d").vector("move") == (x, 0)
        frame = key(controls, "d", False)
        assert (frame.vector("move"), frame.pressed("move.left")) == ((-1, 0), True)


def test_letting_go_of_both_opposites_in_one_tick_presses_neither():
    controls = mover()
    key(controls, "a")
    key(controls, "d")
    controls.feed.key("a", False)
    assert key(controls, "d", False).pressed_actions == ()


def test_the_strongest_source_wins():
    controls = mover()
    tilt(controls, 0.5, 0)
    assert key(controls, "w").vector("move") == (0, -1)
    assert key(controls, "w", False).vector("move")[0] == pytest.approx(0.4, abs=0.001)


def test_a_flood_of_stick_events_is_one_move():
    controls = mover()
    for x in (1, -1, 1, 0):
        controls.feed.pad_axis("pad", "left_x", x)
    frame = tilt(controls, 0, 1)
    assert (frame.pressed_actions, frame.pressed("move.right")) == (("move",), False)


def test_steps_repeat_turn_at_once_and_ignore_wobble_on_a_diagonal():
    controls = mover()
    assert tilt(controls, 0.72, 0.68).step("move") == (1, 0)
    assert tilt(controls, 0.68, 0.72).step("move") == (0, 0)
    assert tilt(controls, 0.2, 0.9).step("move") == (0, 1)
    steps = [frame.step("move") for frame in wait(controls, 40, 0.01)]
    assert [(at, step) for at, step in enumerate(steps, 1) if any(step)] == [
        (28, (0, 1)),
        (39, (0, 1)),
    ]


def test_a_key_tapped_between_ticks_steps():
    assert tap(mover(), "left").step("move") == (-1, 0)


def test_an_analog_press_does_not_chatter():
    controls = game(FIRE)
    frames = [pull(controls, value) for value in (0.5, 0.53, 0.45, 0.55, 0.41, 0.4, 0.5)]
    assert [frame.held("fire") for frame in frames] == [0, 1, 1, 1, 1, 0, 0]
    assert sum(frame.presses("fire") for frame in frames) == 1
    assert frames[0].value("fire") == pytest.approx(0.45 / 0.95, abs=0.001)
    assert pull(controls, 0.04).value("fire") == 0


def test_a_trigger_pulled_and_let_go_between_ticks_presses():
    controls = game(FIRE)
    controls.feed.pad_axis("pad", "right_trigger", 1)
    frame = pull(controls, 0)
    assert (frame.presses("fire"), frame.released("fire"), frame.value("fire")) == (1, True, 0)


def test_two_triggers_make_an_axis():
    controls = game({"zoom": {"kind": "axis", "pad": "left_trigger/right_trigger"}})
    controls.feed.pad_axis("pad", "left_trigger", 1)
    assert controls.tick(DT).pressed("zoom.minus")
    assert pull(controls, 0.525).value("zoom") == pytest.approx(-0.5, abs=0.002)


def test_half_a_stick_is_a_button():
    controls = game({"duck": {"pad": "left_stick_down"}})
    assert tilt(controls, 0, -1).value("duck") == 0
    assert tilt(controls, 0, 1).pressed("duck")


def test_sensitivity_and_invert_y_apply_only_to_camera_actions():
    controls = game({"move": MOVE, "look": MOVE | {"camera": True}})
    controls.settings.sensitivity, controls.settings.invert_y = 2, True
    frame = tilt(controls, 0, 1)
    assert (frame.vector("move"), frame.vector("look")) == ((0, 1), (0, -2))


def test_a_new_deadzone_takes_effect_on_a_resting_stick_without_a_press():
    controls = mover()
    tilt(controls, 0.55, 0)
    controls.settings.deadzone = 0
    frame = controls.tick(DT)
    assert frame.vector("move")[0] == pytest.approx(0.55 / 0.95, abs=0.001)
    assert frame.pressed_actions == ()


def test_one_notch_on_a_button_is_one_press_and_one_release():
    controls = game({"next": {"mouse": "wheel_up"}})
    controls.feed.wheel(0, 1)
    frame = controls.tick(DT)
    assert (frame.presses("next"), frame.released("next"), frame.held("next")) == (1, True, False)


@pytest.mark.parametrize(
    ("turns", "presses"),
    [([0.125] * 8, 1), ([0.1] * 10, 1), ([3], 3), ([0.75, -0.25, 0.75], 0), ([-1], 0)],
)
def test_fractions_of_a_notch_add_up_until_the_wheel_turns_back(turns, presses):
    controls = game({"next": {"mouse": "wheel_up"}})
    total = 0
    for turn in turns:
        controls.feed.wheel(0, turn)
        total += controls.tick(DT).presses("next")
    assert total == presses


@pytest.mark.parametrize("dt", [0.004, 0.05])
def test_the_wheel_and_motion_are_rates_that_never_press(dt):
    zoom, look = {"kind": "axis", "mouse": "wheel"}, {"kind": "stick", "mouse": "motion"}
    controls = game({"zoom": zoom, "look": look})
    controls.feed.wheel(0, 1)
    controls.feed.mouse_move(0, 0, 100, -50)
    frame = controls.tick(dt)
    assert frame.value("zoom") * dt == pytest.approx(0.1, abs=0.001)
    assert [value * dt for value in frame.vector("look")] == pytest.approx([0.1, -0.05], abs=0.001)
    assert (frame.pressed_actions, frame.held("zoom"), frame.held("look")) == ((), False, False)
    assert controls.tick(dt).value("zoom") == 0


def test_a_rate_waits_for_a_tick_that_takes_time():
    controls = game({"zoom": {"kind": "axis", "mouse": "wheel"}})
    controls.feed.wheel(0, 1)
    assert [controls.tick(dt).value("zoom") for dt in (0, 0.1)] == [0, 1]


def test_the_mouse_aims_until_the_aim_stick_is_pushed():
    controls = game({"aim": {"kind": "stick", "mouse": "aim", "pad": "right_stick"}})
    controls.feed.mouse_move(100, 50)
    assert controls.tick(DT).vector("aim") == (0, 0)
    controls.players[0].aim_from = (100, 80)
    frame = controls.tick(DT)
    assert (frame.vector("aim"), frame.held("aim")) == ((0, -1), False)
    assert tilt(controls, 1, 0, "right").vector("aim") == (1, 0)
    assert tilt(controls, 0, 0, "right").vector("aim") == (0, 0)
    assert key(controls, "x").vector("aim") == (0, -1)


def test_aim_follows_the_mouse_or_the_aim_stick_whichever_moved_last():
    controls = game({"move": MOVE, "aim": {"kind": "stick", "mouse": "aim", "pad": "right_stick"}})
    controls.players[0].aim_from = (100, 80)
    controls.feed.mouse_move(100, 50)
    assert tilt(controls, 1, 0).vector("aim") == (0, -1) and controls.players[0].in_hand == "pad"
    assert tilt(controls, 0, 1, "right").vector("aim") == (0, 1)
    assert tilt(controls, 0, 0, "right").vector("aim") == (0, 0)
    controls.feed.mouse_move(50, 80)
    assert tilt(controls, -1, 0).vector("aim") == (-1, 0)
    assert tilt(controls, 0, 0).vector("aim") == (-1, 0)


def test_a_stick_a_gyro_mouse_and_a_paddle_key_work_together():
    controls = game(
        {"move": MOVE, "look": {"kind": "stick", "mouse": "motion"}, "f": {"keys": "f"}}
    )
    tilt(controls, 1, 0)
    controls.feed.mouse_move(0, 0, 10, 0)
    frame = key(controls, "f")
    assert (frame.vector("move"), frame.pressed("f")) == ((1, 0), True)
    assert frame.vector("look")[0] > 0


def test_a_rate_that_waits_does_not_get_past_a_layer_that_opens():
    controls = game({"zoom": {"kind": "axis", "mouse": "wheel"}})
    controls.feed.wheel(0, 1)
    controls.tick(0)
    controls.open("screen")
    assert controls.tick(DT).value("zoom") == 0


def test_a_pad_that_is_plugged_in_swallows_no_press_of_that_tick():
    controls = game({"run": {"kind": "axis", "keys": "a/d"}})
    controls.feed.key("a", True)
    key(controls, "d")
    controls.feed.key("a", False)
    controls.feed.pad_added("another")
    assert controls.tick(DT).pressed("run.plus")
