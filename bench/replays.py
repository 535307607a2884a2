"""The size of a replay, and the memory that recording and playing take."""

import cmath
import random
import sys
import tempfile
from pathlib import Path

import thumbstick
from timing import report

HOUR = 60 * 60 * 60
ACTIONS = {
    "move": {"kind": "stick", "pad": "left_stick"},
    "aim": {"kind": "stick", "pad": "right_stick"},
    "dash": {"pad": "south"},
}


def steady_play(controls):
    """Both sticks move on every tick, swerving and trembling, with a dash every two seconds."""
    rng, feed = random.Random(0), controls.feed
    feed.pad_added(0)
    thumbs = {side: [0.0, 0.0] for side in ("left", "right")}  # angle, and its change in a tick
    while True:
        for side, thumb in thumbs.items():
            if rng.random() < 1 / 30:
                thumb[1] = rng.gauss(0, 0.05)
            thumb[0] += thumb[1]
            tilt = cmath.rect(0.9, thumb[0]) + complex(rng.gauss(0, 0.002), rng.gauss(0, 0.002))
            feed.pad_axis(0, f"{side}_x", tilt.real)
            feed.pad_axis(0, f"{side}_y", tilt.imag)
        if controls.play.frame.held_for("dash") > 0.1:
            feed.pad_button(0, "south", False)
        elif rng.random() < 1 / 120:
            feed.pad_button(0, "south", True)
        yield


def hours(controls, count, play=None):
    """Tick for so many hours. The most memory blocks that were in use, sampled each minute."""
    most = 0
    for tick in range(count * HOUR):
        if play:
            next(play)
        controls.tick(1 / 60)
        if tick % 3599 == 0:
            most = max(most, sys.getallocatedblocks())
    return most


def record(path, count, *, idle=False):
    controls = thumbstick.Controls({"actions": ACTIONS})
    with controls.record(path):
        return hours(controls, count, None if idle else steady_play(controls))


def play(path, count):
    controls = thumbstick.Controls({"actions": ACTIONS})
    playback = controls.replay(path)
    most = hours(controls, count)
    assert not playback.playing
    return most


def run():
    with tempfile.TemporaryDirectory() as folder:
        idle, one, ten = (Path(folder) / name for name in ("idle", "one", "ten"))
        record(idle, 1, idle=True)
        recording = record(one, 1)
        size = one.stat().st_size
        report("an hour of twin-stick play", f"{size / 1e6:.2f} MB", "at most 2 MB", size <= 2e6)
        size = idle.stat().st_size
        report("an idle hour", f"{size / 1e3:.0f} KB", "at most 100 KB", size <= 1e5)
        growth = record(ten, 10) / recording
        report(
            "memory to record ten hours, compared with one",
            f"{growth:.3f}",
            "under 1.02",
            growth < 1.02,
        )
        growth = play(ten, 10) / play(one, 1)
        report(
            "memory to play ten hours, compared with one",
            f"{growth:.3f}",
            "under 1.02",
            growth < 1.02,
        )
