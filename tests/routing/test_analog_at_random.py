"""Shaped values, raw axes and chords that end in a word, under seeded random play."""

import random
from types import SimpleNamespace

import pytest

from support.helpers import DT, game

ACTIONS = {
    "move": {"kind": "stick", "pad": "left_stick", "curve": 2},
    "run": {"kind": "stick", "pad": "south+left_stick", "deadzone": 0.4},
    "walk": {"kind": "stick", "keys": "wasd"},
    "creep": {"kind": "stick", "keys": "shift+wasd"},
    "steer": {"kind": "axis", "pad": ["left_x", "axis_0"], "deadzone": 0, "scale": {"pad": -2}},
    "trim": {"kind": "axis", "mouse": "primary+wheel", "pad": "axis_1+axis_3"},
    "gas": {"keys": "w", "pad": "axis_1"},
    "brake": {"pad": "axis_2", "scale": 3},
    "scroll": {"kind": "axis", "pad": "left_y", "play": False},
    "fire": {"pad": "right_trigger", "play": False},
}
LAYERS = {"list": {"actions": ["scroll", "fire"]}, "popup": {"block": "buttons"}}
NAMES = [*ACTIONS, "move.up", "run.up", "run.left", "steer.plus", "trim.minus"]
KEYS = [*"wasd", "left_shift", "left_ctrl", "left_meta"]
RESTS = {"axis_0": 0, "axis_1": 1, "axis_2": -1, "axis_3": 0}


def rest(feed):
    feed.pad_added("wheel")
    feed.pad_guess("wheel", ["left_x", "left_y", "right_trigger"])
    for axis, value in RESTS.items():
        feed.pad_axis("wheel", axis, value)


def play(controls, layers, rng):
    feed, pick, flip = controls.feed, rng.choice, lambda: rng.random() < 0.5
    layer = pick(layers[1:])
    usual = [
        lambda: feed.key(pick(KEYS), flip()),
        lambda: feed.pad_axis("wheel", pick(list(RESTS)), pick([-1, 0, 1, rng.uniform(-1, 1)])),
        lambda: feed.pad_button("wheel", "south", flip()),
    ]
    rare = [
        lambda: feed.wheel(0, 1),
        lambda: setattr(layer, "is_open", rng.random() < 0.3),
        lambda: (feed.focus(False), feed.focus(True)),
        lambda: (feed.pad_removed("wheel"), rest(feed)),
        lambda: feed.primary(pick(["ctrl", "meta"])),
        lambda: setattr(controls.settings, "deadzone", rng.uniform(0, 0.6)),
    ]
    for _ in range(rng.randrange(4)):
        pick(usual * 6 + rare)()


def check(before, frame):
    for name in NAMES:
        if frame.presses(name) + before.held(name) > frame.held(name):
            assert frame.released(name), name
    assert not (frame.value("run") and frame.value("move"))
    assert not (frame.held("walk.up") and frame.held("creep.up"))


def seen(frame):
    return frame.events, [(frame.value(name), frame.held(name)) for name in NAMES]


@pytest.mark.parametrize("seed", range(12))
def test_nothing_is_doubled_stuck_or_in_two_layers(seed):
    controls, rng = game(ACTIONS, LAYERS, pads=(), players=1 + seed % 2), random.Random(seed)
    layers = [controls.play, *map(controls.open, ("list", "popup", "screen"))]
    layers[-1].close()
    rest(controls.feed)
    used = set()
    for _ in range(500):
        previous = controls.play.frames
        play(controls, layers, rng)
        controls.tick(DT)
        for player, frame in enumerate(controls.play.frames):
            check(previous[player], frame)
            if layers[1].is_open:  # it has the left stick and the trigger, under either name
                assert frame.value("steer") == frame.value("brake") == 0
            used.update(name for name in ACTIONS if frame.value(name))
    assert len(used) >= 6, "the play must reach most of the actions"
    for name in KEYS:
        controls.feed.key(name, False)
    rest(controls.feed)
    controls.tick(DT)
    frames = (frame for layer in layers if layer.is_open for frame in layer.frames)
    assert not any(frame.held(name) or frame.value(name) for frame in frames for name in NAMES)


@pytest.mark.parametrize("seed", range(4))
def test_a_replay_gives_the_same_frames_under_other_settings(seed, tmp_path):
    controls, rng = game(ACTIONS, LAYERS, pads=()), random.Random(seed)
    rest(controls.feed)
    layers, frames = [None, SimpleNamespace()], []  # no layer opens or closes here
    with controls.record(tmp_path / "run.replay"):
        for _ in range(300):
            play(controls, layers, rng)
            frames.append(seen(controls.tick(DT)))
    viewer = game(ACTIONS, LAYERS)
    viewer.settings.deadzone = 0.6
    viewer.replay(tmp_path / "run.replay")
    assert [seen(viewer.tick(DT)) for _ in frames] == frames
