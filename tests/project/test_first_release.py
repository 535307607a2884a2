"""A game that was written for the first release reads today what it read then."""

import json

import pytest

from support import SAMPLES, stored_play
from thumbstick.routing.action.shaping import Shaping
from thumbstick.routing.pointer import WheelAndAim
from thumbstick.routing.pointer.second_tap import SecondTap
from thumbstick.routing.router import Router
from thumbstick.touch import TouchScreen

STORED = json.loads((SAMPLES / "play-1.json").read_text())


@pytest.fixture(autouse=True)
def rules_of_that_release(monkeypatch):
    """Set aside the rules that have changed on purpose. Each has tests of its own."""
    aims = WheelAndAim._aims

    def aims_while_keys_are_in_hand(self):
        self._aimed_otherwise.clear()
        return aims(self) if self._seats.at_keyboard.in_hand == "keys" else {}

    monkeypatch.setattr(WheelAndAim, "_aims", aims_while_keys_are_in_hand)
    monkeypatch.setattr(SecondTap, "ignores", lambda *_: False)
    monkeypatch.setattr(Router, "_split", lambda _, events: (events, []))
    monkeypatch.setattr("thumbstick.routing.in_hand._EDITING_KEYS", ())
    monkeypatch.setattr(TouchScreen, "hinted_widgets", TouchScreen.widgets)
    monkeypatch.setattr(Shaping, "snapped", lambda _, value, inputs: value)


@pytest.mark.parametrize("seed", stored_play.SEEDS)
def test_random_play_gives_the_frames_hints_and_touch_layouts_that_it_gave(seed):
    differences = []
    for part, marks in stored_play.checksums(seed).items():
        if marks != STORED[seed][part]:
            pairs = enumerate(zip(marks, STORED[seed][part], strict=True))
            differences.append((next(tick for tick, (new, old) in pairs if new != old), part))
    where = ", ".join(f"{part!r} from tick {tick}" for tick, part in sorted(differences))
    assert not where, f"seed {seed} differs in {where}; support/stored_play.py can print a tick"
