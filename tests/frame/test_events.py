"""`frame.events`: what happened in a tick, in order."""

import gzip
import json
import pickle

import pytest

from support import SAMPLES
from support.helpers import DT, game, key, tap, tilt, wait
from thumbstick import Event, Replay, ReplayError

ACTIONS = {
    "move": {"kind": "stick", "keys": "arrows", "pad": ["left_stick", "dpad"]},
    "zoom": {"kind": "axis", "keys": "page_down/page_up"},
    "jump": {"keys": "tab", "pad": "south"},
    "erase": {"keys": "backspace"},
}
LAYERS = {"chat": {"actions": ["erase", "jump", "move"], "text": True}}


def told(frame):
    return [f"{kind} {action or text}" for kind, action, text in frame.events]


def feed_keys(controls, script):
    """In the script, +tab is a key going down, -tab one coming up, and any other word is text."""
    for word in script.split():
        if word[0] in "+-":
            controls.feed.key(word[1:], word[0] == "+")
        else:
            controls.feed.text(word)


def test_three_quick_steps_in_one_slow_tick_are_three_steps():
    controls = game(ACTIONS)
    feed_keys(controls, "+right -right +up -up +right -right")
    presses = [e.action for e in controls.tick(0.2).events if e.kind == "press"]
    assert presses == ["move", "move.right", "move", "move.up", "move", "move.right"]
    assert controls.tick(DT).events == ()


def test_an_event_has_an_action_or_text_but_never_both():
    controls = game(ACTIONS, LAYERS)
    chat = controls.open("chat")
    feed_keys(controls, "a +backspace b")
    controls.tick(DT)
    expected = Event("text", None, "a"), Event("press", "erase", ""), Event("text", None, "b")
    assert chat.frame.events == expected


def test_the_half_of_an_axis_follows_its_whole_action():
    frame = tap(game(ACTIONS), "page_up")
    assert told(frame) == ["press zoom", "press zoom.plus", "release zoom", "release zoom.plus"]


def test_sticks_follow_the_rest_and_repeats_come_last():
    controls = game(ACTIONS)
    key(controls, "backspace")
    controls.feed.pad_axis("pad", "left_x", 1)
    controls.feed.pad_button("pad", "south", True)
    frame = controls.tick(0.3)
    assert told(frame) == ["press jump", "press move", "press move.right", "repeat erase"]
    assert told(controls.tick(0.3))[:3] == ["repeat erase", "repeat jump", "repeat move"]


def test_a_press_is_no_repeat_even_with_no_delay():
    controls = game(ACTIONS, tables={"tuning": {"repeat_delay": 0, "repeat_interval": 0.01}})
    assert told(key(controls, "tab")) == ["press jump"]
    assert told(controls.tick(DT)) == ["repeat jump"]


def test_a_cancel_replaces_its_release():
    controls = game(ACTIONS)
    feed_keys(controls, "+tab -tab")
    controls.feed.pad_button("pad", "south", True)
    controls.feed.pad_removed("pad")
    assert told(controls.tick(DT)) == ["press jump", "release jump", "press jump", "cancel jump"]


def test_a_carried_hold_has_only_its_release():
    controls = game(ACTIONS, LAYERS)
    tilt(controls, 1, 0)
    chat = controls.open("chat")
    wait(controls, 1)
    assert chat.frame.held("move") and chat.frame.events == ()
    tilt(controls, 0, 0)
    assert told(chat.frame) == ["release move", "release move.right"]


def test_frames_that_differ_only_in_their_order_are_not_equal():
    def typed(script):
        controls = game(ACTIONS, LAYERS)
        chat = controls.open("chat")
        feed_keys(controls, script)
        controls.tick(DT)
        return chat.frame

    frame = typed("a +backspace")
    assert frame == typed("a +backspace") == pickle.loads(pickle.dumps(frame))
    assert frame != typed("+backspace a")


@pytest.fixture
def recorded(tmp_path):
    """The path of a replay, and the frames of its text layer."""
    controls, path, frames = game(ACTIONS, LAYERS), tmp_path / "run.replay", []
    chat = controls.open("chat")
    with controls.record(path):
        for script in ("+tab", "a -tab +backspace b -backspace +up +tab -up +backspace"):
            feed_keys(controls, script)
            controls.tick(DT)
            frames.append(chat.frame)
    return path, frames


def change_events(path, change):
    lines = [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
    for _, _, fields in (each for line in lines[1:] for each in line["frames"]):
        change(fields)
    path.write_bytes(gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode()))


def test_a_replay_keeps_the_order_and_cancels_its_holds_at_its_end(recorded):
    path, frames = recorded
    viewer = game(ACTIONS, LAYERS)
    chat = viewer.open("chat")
    viewer.replay(path)
    for frame in frames:
        viewer.tick(DT)
        assert chat.frame.events == frame.events
    viewer.tick(DT)
    assert told(chat.frame) == ["cancel erase", "cancel jump"]


def test_a_replay_from_before_events_has_them_in_the_fixed_order(recorded):
    path, frames = recorded

    def as_it_was_written(fields):
        presses = (name for kind, name in fields.pop("events") if kind == "press")
        fields["order"] = [name for name in presses if name in ACTIONS]

    change_events(path, as_it_was_written)
    old = list(Replay(path).frames(layer="chat"))
    assert [each.pressed_actions for each in old] == [each.pressed_actions for each in frames]
    assert old[0] == frames[0] and old[1] != frames[1]
    assert told(old[1]) == [
        *("press erase", "press move", "release jump", "press jump"),
        *("release erase", "press erase", "release move", "press move.up", "release move.up"),
        "text ab",
    ]


@pytest.mark.parametrize(
    "events",
    [
        "press",
        [["press"]],
        [["press", "zoom"]],
        [["release", []]],
        [["text", 1]],
        [["hop", "jump"]],
    ],
)
def test_damaged_events_are_an_error_that_names_the_line(recorded, events):
    path, _ = recorded
    change_events(path, lambda fields: fields.update(events=events))
    with pytest.raises(ReplayError, match="damaged at line 2"):
        list(Replay(path).frames())


def test_the_stored_replay_of_the_first_release_has_events():
    replay = Replay(SAMPLES / "version_1.replay")
    assert told(next(replay.frames())) == ["press move", "press move.right"]
    assert told(list(replay.frames(1))[1]) == ["press jump", "release jump"]


def test_the_stored_replay_with_events_and_an_actions_own_times_plays():
    frames = Replay(SAMPLES / "version_1_with_events.replay").frames(layer="chat")
    assert list(map(told, frames)) == [
        ["text a", "press erase", "text b", "press jump", "release jump"],
        ["repeat erase"],
    ]


def test_callbacks_come_in_the_order_of_the_events():
    controls, calls = game(ACTIONS), []
    for name in ("jump", "erase", "move.up"):
        controls.play.on_press(name, lambda _, name=name: calls.append(f"press {name}"))
        controls.play.on_release(name, lambda _, name=name: calls.append(f"release {name}"))
    key(controls, "tab")
    calls.clear()
    feed_keys(controls, "-tab +up +backspace -up")
    controls.tick(DT)
    assert calls == ["release jump", "press move.up", "press erase", "release move.up"]


def test_a_stick_that_flips_lets_go_of_one_direction_before_it_presses_the_other():
    controls = game(ACTIONS)
    tilt(controls, 1, 0)
    events = tilt(controls, -1, 0).events
    assert events == (Event("release", "move.right"), Event("press", "move.left"))
