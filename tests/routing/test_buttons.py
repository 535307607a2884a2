"""What frames say of presses, holds and their timing."""

import math
import pickle

import pytest

import thumbstick
from support.helpers import DT, game, key, tap, tap_pad, wait

JUMP = {"jump": {"keys": ["space", "up"], "pad": "south", "mouse": "left"}}


def test_a_press_shows_in_the_next_tick_and_only_there():
    controls = game(JUMP)
    first, second, third = key(controls, "space"), controls.tick(DT), key(controls, "space", False)
    assert (first.pressed("jump"), first.held("jump"), first.value("jump")) == (True, True, 1)
    assert (second.pressed("jump"), second.held("jump")) == (False, True)
    assert (third.released("jump"), third.held("jump"), third.value("jump")) == (True, False, 0)
    assert not third.cancelled("jump")
    assert not controls.tick(DT).released("jump")


def test_a_tap_between_two_ticks_is_pressed_and_released_but_not_held():
    frame = tap(game(JUMP), "space")
    assert (frame.presses("jump"), frame.released("jump"), frame.held("jump")) == (1, True, False)
    assert frame.tapped("jump")


def test_with_a_fixed_timestep_the_first_step_that_runs_has_the_press():
    controls = game(JUMP)
    controls.feed.key("space", True)
    pictures = [wait(controls, steps) for steps in (0, 2)]
    assert [[frame.pressed("jump") for frame in steps] for steps in pictures] == [[], [True, False]]


def test_a_second_key_on_a_held_action_is_no_new_press():
    controls = game(JUMP)
    frames = [key(controls, "space"), key(controls, "up"), key(controls, "up", False)]
    assert [frame.held("jump") for frame in frames] == [True] * 3
    assert [frame.presses("jump") for frame in frames] == [1, 0, 0]
    assert not any(frame.released("jump") for frame in frames)


def test_pressed_actions_has_each_press_in_order():
    controls = game({"a": {"keys": "a"}, "b": {"keys": "b"}, "go": {"kind": "axis", "keys": "q/e"}})
    for name in "baeb":
        controls.feed.key(name, True)
        controls.feed.key(name, False)
    frame = controls.tick(DT)
    assert frame.pressed_actions == ("b", "a", "go", "b")
    assert frame.presses("b") == 2


def test_a_release_and_a_press_in_one_tick_are_both_seen():
    controls = game(JUMP)
    key(controls, "space")
    controls.feed.key("space", False)
    frame = key(controls, "space")
    assert (frame.released("jump"), frame.pressed("jump"), frame.held("jump")) == (True,) * 3


def test_repeat_comes_on_the_press_after_the_delay_and_then_at_intervals():
    controls = game(JUMP)
    controls.feed.key("space", True)
    frames = wait(controls, 62, 0.01)
    assert [at for at, frame in enumerate(frames) if frame.repeated("jump")] == [0, 28, 39, 50, 61]


def test_held_for_counts_from_the_press_to_the_release():
    controls = game(JUMP)
    controls.feed.key("space", True)
    frames = wait(controls, 3, 0.1)
    controls.feed.key("space", False)
    frames += wait(controls, 2, 0.1)
    assert [frame.held_for("jump") for frame in frames] == [0, 0.1, 0.2, 0.3, 0]
    assert not frames[3].tapped("jump")


def test_a_long_press_is_true_on_one_tick():
    controls = game(JUMP)
    controls.feed.key("space", True)
    frames = [*wait(controls, 5, 0.1), controls.tick(0), *wait(controls, 5, 0.1)]
    assert [at for at, frame in enumerate(frames) if frame.long_pressed("jump")] == [4]


def test_a_second_press_soon_after_the_first_is_double():
    controls = game(JUMP)
    assert not tap(controls, "space").double_pressed("jump")
    assert tap_pad(controls, "south").double_pressed("jump")
    controls.tick(0.3)
    assert not tap(controls, "space").double_pressed("jump")


def test_since_press_remembers_one_second():
    controls = game(JUMP)
    assert controls.tick(DT).since_press("jump") == math.inf
    assert tap(controls, "space").since_press("jump") == 0
    assert [f.since_press("jump") for f in wait(controls, 3, 0.5)] == [0.5, 1, math.inf]


def test_tuning_changes_the_timing():
    controls = game(JUMP, tables={"tuning": {"long_press": 0.1, "tap": 0.01}})
    key(controls, "space")
    assert controls.tick(0.1).long_pressed("jump")
    assert not key(controls, "space", False).tapped("jump")


def test_an_old_frame_stays_as_it_was_and_pickles():
    controls = game(JUMP)
    frame = key(controls, "space")
    copy = pickle.loads(pickle.dumps(frame))
    key(controls, "space", False)
    assert (frame.pressed("jump"), frame.held("jump"), frame.released("jump")) == (1, 1, 0)
    assert (copy, hash(copy)) == (frame, hash(frame))
    assert copy != controls.tick(DT)
    with pytest.raises(AttributeError):
        frame.paused = True


def test_frames_are_equal_whatever_device_made_them_and_whenever():
    by_key, by_pad, by_bot = game(JUMP), game(JUMP), game(JUMP)
    wait(by_pad, 100)
    by_bot.feed.action("jump", 1)
    by_bot.feed.action("jump", 0)
    assert tap(by_key, "space") == tap_pad(by_pad, "south") == by_bot.tick(DT)


def test_dt_is_rounded_to_the_microsecond():
    assert game(JUMP).tick(1 / 60).dt == 0.016667


@pytest.mark.parametrize("dt", [-1, math.nan, math.inf])
def test_an_impossible_dt_is_refused_and_loses_no_press(dt):
    controls = game(JUMP)
    controls.feed.key("space", True)
    with pytest.raises(thumbstick.UsageError, match="dt"):
        controls.tick(dt)
    assert controls.tick(DT).pressed("jump")


READERS = [n for n, it in vars(thumbstick.Frame).items() if callable(it) and n[0] != "_"]


@pytest.mark.parametrize("reader", READERS)
def test_every_reader_names_the_nearest_action(reader):
    with pytest.raises(thumbstick.UnknownActionError, match="did you mean 'jump'"):
        getattr(game(JUMP).tick(DT), reader)("jmup")


def test_a_toggle_holds_on_one_press_and_lets_go_on_the_next():
    controls = game(JUMP)
    controls.settings.toggles = ["jump"]
    first, idle, second = tap(controls, "space"), controls.tick(DT), tap_pad(controls, "south")
    assert (first.pressed("jump"), first.held("jump"), idle.held("jump")) == (True, True, True)
    assert (second.released("jump"), second.pressed("jump")) == (True, False)


def test_a_toggle_that_is_on_comes_back_after_a_menu_with_no_press():
    controls = game(JUMP)
    controls.settings.toggles = ["jump"]
    tap(controls, "space")
    with controls.open("screen"):
        assert controls.tick(DT).cancelled("jump")
    frame = controls.tick(DT)
    assert (frame.held("jump"), frame.pressed("jump")) == (True, False)


def test_a_toggle_ends_when_it_stops_being_one():
    controls = game(JUMP)
    controls.settings.toggles = ["jump"]
    tap(controls, "space")
    controls.settings.toggles = []
    assert controls.tick(DT).cancelled("jump")


def test_a_rebind_cancels_the_hold_and_the_new_key_waits_for_a_fresh_press():
    controls = game(JUMP)
    controls.feed.key("j", True)
    key(controls, "space")
    controls.settings.rebind("jump", "keys", "j")
    frame = controls.tick(DT)
    assert (frame.cancelled("jump"), frame.held("jump")) == (True, False)
    controls.feed.key("j", False)
    assert key(controls, "j").pressed("jump")


def test_a_change_of_settings_leaves_other_holds_alone():
    controls = game(JUMP)
    key(controls, "space")
    controls.settings.rebind("jump", "pad", "east")
    controls.settings.deadzone = 0.5
    frame = controls.tick(DT)
    assert (frame.held("jump"), frame.released("jump"), frame.held_for("jump")) == (1, 0, 0.016667)


def test_of_two_releases_in_one_tick_the_readers_tell_of_the_last():
    controls = game(JUMP)
    key(controls, "space")
    wait(controls, 30)
    controls.feed.focus(False)
    controls.feed.focus(True)
    frame = tap(controls, "space")
    assert (frame.tapped("jump"), frame.cancelled("jump"), frame.held_for("jump")) == (1, 0, 0)
