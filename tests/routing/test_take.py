"""`layer.take`, which makes a jump buffer."""

import pytest

from support.helpers import DT, game, key, tap, tap_pad, wait
from thumbstick import UnknownActionError, UsageError

ACTIONS = {
    "jump": {"keys": "space", "pad": "south"},
    "move": {"kind": "stick", "keys": "wasd"},
    "ok": {"keys": "enter", "play": False},
}
LAYERS = {
    "hud": {"actions": ["ok"]},
    "popup": {"actions": ["ok"], "block": "buttons"},
    "paused": {"actions": ["ok"], "pause": True},
    "own": {"actions": ["jump"]},
}


def takes(controls, ticks):
    return [(controls.tick(DT), controls.play.take("jump"))[1] for _ in range(ticks)]


def test_each_press_is_taken_once_and_the_frame_stays_as_it_was():
    controls = game(ACTIONS)
    for _ in range(2):
        frame = tap(controls, "space")
        assert [controls.play.take("jump") for _ in range(2)] == [True, False]
        assert frame.pressed("jump")
        assert not any(takes(controls, 3))


@pytest.mark.parametrize(("age", "within", "taken"), [(0.1, 0.1, 1), (0.101, 0.1, 0), (1, 1, 1)])
def test_a_press_waits_just_as_long_as_it_is_asked_to(age, within, taken):
    controls = game(ACTIONS)
    tap(controls, "d")
    controls.tick(age)
    assert controls.play.take("move.right", within) == taken


def test_a_press_in_a_tick_of_no_length_is_a_new_one():
    controls = game(ACTIONS)
    tap(controls, "space")
    assert controls.play.take("jump")
    controls.feed.key("space", True)
    controls.tick(0)
    assert [controls.play.take("jump") for _ in range(2)] == [True, False]


def test_each_player_has_their_own_and_a_layer_defaults_to_its_player():
    controls = game(ACTIONS, LAYERS, players=2)
    tap(controls, "space")
    own = controls.open("own", player=1)
    tap_pad(controls, "south")
    assert not controls.play.take("jump", player=1)
    assert (own.take("jump", player=0), own.take("jump")) == (False, True)
    assert controls.play.take("jump")


@pytest.mark.parametrize(("name", "kept"), [("hud", True), ("popup", False), ("paused", False)])
def test_a_press_from_before_a_block_or_a_pause_is_gone(name, kept):
    controls = game(ACTIONS, LAYERS)
    tap(controls, "space")
    with controls.open(name) as layer:
        tap(controls, "enter")
        controls.tick(DT)
        assert layer.take("ok")
    controls.tick(DT)
    assert controls.play.take("jump", 1) == kept
    tap(controls, "space")
    assert controls.play.take("jump")


def test_a_layer_that_blocks_one_player_leaves_the_others_press():
    controls = game(ACTIONS, LAYERS, players=2)
    tap(controls, "space")
    tap_pad(controls, "south")
    controls.open("popup", player=1)
    assert [controls.play.take("jump", player=each) for each in range(2)] == [True, False]


def test_a_press_from_before_the_menu_is_gone_in_the_replay_too(tmp_path):
    controls = game(ACTIONS, menu=True)
    with controls.record(tmp_path / "run.replay"):
        for name in ("space", "escape", "x", "escape", "x"):
            tap(controls, name)
        assert not controls.menu.is_open
        assert not controls.play.take("jump", 1)
    controls.replay(tmp_path / "run.replay")
    assert wait(controls, 5)[-1].since_press("jump") < 1
    assert not controls.play.take("jump", 1)


def test_the_viewers_menu_does_not_cost_a_replay_its_press(tmp_path):
    controls = game(ACTIONS, menu=True)
    with controls.record(tmp_path / "run.replay"):
        key(controls, "space")
        wait(controls, 2)
        assert controls.play.take("jump")
    controls.replay(tmp_path / "run.replay")
    controls.tick(DT)
    controls.menu.open()
    assert wait(controls, 20)[-1].paused
    controls.menu.close()
    wait(controls, 2)
    assert controls.play.take("jump")


def test_a_press_from_before_the_recording_is_taken_in_neither(tmp_path):
    controls = game(ACTIONS)
    tap(controls, "space")
    with controls.record(tmp_path / "run.replay"):
        assert takes(controls, 2) == [False, False]
    tap(controls, "space")
    controls.replay(tmp_path / "run.replay")
    assert takes(controls, 4) == [False] * 4


@pytest.mark.parametrize(
    "wrong", [{"within": 1.5}, {"within": -1}, {"within": "1"}, {"player": 1}, {"player": -1}]
)
def test_a_wrong_argument_is_refused(wrong):
    with pytest.raises(UsageError):
        game(ACTIONS).play.take("jump", **wrong)


def test_an_unknown_action_is_refused():
    with pytest.raises(UnknownActionError, match="jump"):
        game(ACTIONS).play.take("jmup")
