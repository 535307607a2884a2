"""A game that was written for the first release reads today what it read then."""

import json

import pytest

from support import SAMPLES, stored_play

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
