"""A game that was written for the first release reads today what it read then."""

import json
import pickle

import pytest

from support import SAMPLES, stored_play
from thumbstick import Click, Drag, LongPress, Pinch

STORED = json.loads((SAMPLES / "play-1.json").read_text())


@pytest.mark.parametrize("seed", stored_play.SEEDS)
def test_random_play_gives_the_frames_hints_and_touch_layouts_that_it_gave(seed):
    differences = []
    for part, marks in stored_play.checksums(seed).items():
        if marks != STORED[seed][part]:
            pairs = enumerate(zip(marks, STORED[seed][part], strict=True))
            differences.append((next(tick for tick, (new, old) in pairs if new != old), part))
    where = ", ".join(f"{part!r} from tick {tick}" for tick, part in sorted(differences))
    assert not where, f"seed {seed} differs in {where}; support/stored_play.py can print a tick"


def test_a_pickled_frame_still_loads_and_reads_the_same():
    frame = pickle.loads((SAMPLES / "frame-1.pickle").read_bytes())

    assert (frame.dt, frame.paused, frame.text) == (0.5, False, "")
    assert frame.pressed_actions == ("jump",)
    assert frame.tapped("jump") and frame.since_press("jump") == 0
    assert frame.vector("move") == (1, 0) and frame.held_for("move.right") == 0.5
    assert frame.long_pressed("move") and frame.step("move") == (1, 0)
    assert {type(each) for each in frame.pointer.gestures} == {Click, Drag, LongPress, Pinch}
    assert Click("right", (10, 20), 1) in frame.pointer.gestures
    assert pickle.loads(pickle.dumps(frame)) == frame
    assert hash(frame) == hash(pickle.loads(pickle.dumps(frame)))
