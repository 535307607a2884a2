"""An action's own times, and `frame.progress`."""

import gzip
import json

import pytest

from support.helpers import DT, game, key, tap, wait
from thumbstick import DocumentError, Replay, ReplayError, UnknownActionError

OWN = {"repeat_delay": 1, "repeat_interval": 0.5, "tap": 0.8, "long_press": 1.5, "double_press": 2}
ACTIONS = {
    "delete": {"keys": "x", **OWN},
    "move": {"kind": "stick", "keys": "wasd", **OWN},
    "plain": {"keys": "p"},
}


def ticks_where(frames, reader, name):
    return [at for at, frame in enumerate(frames) if getattr(frame, reader)(name)]


def hold(controls, name):
    """The frames of a hold of two seconds, a tenth of a second apart."""
    return [key(controls, name), *wait(controls, 20, 0.1)]


@pytest.mark.parametrize(("name", "action"), [("x", "delete"), ("d", "move"), ("d", "move.right")])
def test_an_action_and_its_parts_repeat_and_become_long_at_its_own_times(name, action):
    frames = hold(game(ACTIONS), name)
    assert ticks_where(frames, "repeated", action) == [0, 10, 15, 20]
    assert ticks_where(frames, "long_pressed", action) == [15]
    assert [at for at, frame in enumerate(frames) if frame.events] == [0, 10, 15, 20]
    if name == "d":
        assert [at for at, frame in enumerate(frames) if any(frame.step("move"))] == [0, 10, 15, 20]


def test_what_an_action_does_not_set_comes_from_tuning():
    actions = ACTIONS | {"plain": {"keys": "p", "tap": 0}}
    frames = hold(game(actions, tables={"tuning": {"long_press": 0.7}}), "p")
    assert ticks_where(frames, "long_pressed", "plain") == [7]


@pytest.mark.parametrize(("name", "action"), [("x", "delete"), ("p", "plain")])
def test_taps_and_double_presses_go_by_the_actions_own_times(name, action):
    controls = game(ACTIONS)
    key(controls, name)
    controls.tick(0.7)
    assert key(controls, name, False).tapped(action) == (action == "delete")
    controls.tick(1)
    tap(controls, "w")  # another press is when old ones are forgotten
    assert key(controls, name).double_pressed(action) == (action == "delete")


def test_progress_rises_to_one_at_the_long_press_and_is_zero_when_not_held():
    controls = game(ACTIONS)
    rising = [frame.progress("delete") for frame in hold(controls, "x")]
    assert rising == pytest.approx([min(at / 15, 1) for at in range(21)])
    assert key(controls, "x", False).progress("delete") == 0
    with pytest.raises(UnknownActionError):
        controls.tick(DT).progress("delet")


def test_a_carried_hold_makes_no_progress_since_it_never_becomes_long():
    controls = game(ACTIONS, {"map": {"actions": ["move"]}})
    key(controls, "d")
    layer = controls.open("map")
    wait(controls, 3, 0.5)
    assert (layer.frame.held("move"), layer.frame.progress("move")) == (True, 0)


def test_a_replay_keeps_the_times_that_it_was_recorded_with(tmp_path):
    path, controls = tmp_path / "run.replay", game(ACTIONS)
    with controls.record(path):
        frames = hold(controls, "x")
    viewer = game(ACTIONS | {"delete": {"keys": "x"}})
    viewer.replay(path)
    assert wait(viewer, len(frames)) == frames == list(Replay(path).frames())


@pytest.mark.parametrize("times", [[], {"delete": 1}, {"delete": {"tap": "long"}}])
def test_a_replay_with_damaged_times_is_refused(tmp_path, times):
    path = tmp_path / "run.replay"
    game(ACTIONS).record(path).stop()
    header = json.loads(gzip.decompress(path.read_bytes())) | {"times": times}
    path.write_bytes(gzip.compress(json.dumps(header).encode()))
    with pytest.raises(ReplayError, match="damaged at line 1"):
        Replay(path)


@pytest.mark.parametrize(
    ("field", "value"),
    [("long_press", 0), ("tap", -1), ("repeat_interval", 0), ("double_press", 1e9), ("tap", "1")],
)
def test_a_senseless_time_is_refused_with_its_place(field, value):
    with pytest.raises(DocumentError, match=rf"actions\.delete\.{field}"):
        game({"delete": {field: value}})
