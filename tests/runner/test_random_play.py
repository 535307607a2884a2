"""Random play by keys, a gamepad and fingers: nothing is lost, doubled or left down."""

import os
import subprocess
import sys

import pytest

from support import ROOT


@pytest.mark.parametrize("kind", ["aim", "look"])
@pytest.mark.parametrize("route", ["sdl", "page"])
def test_a_game_gets_just_what_the_player_meant_and_its_polls_agree(route, kind):
    paths = os.pathsep.join([str(ROOT / "tests"), *sys.path])
    done = subprocess.run(
        [sys.executable, "-P", ROOT / "tests/rigs/random_player.py", route, kind, route + kind],
        env=os.environ | {"PYTHONPATH": paths},
        capture_output=True,
        text=True,
        timeout=300,
    )

    assert done.returncode == 0, done.stderr
    assert int(done.stdout.removeprefix("played")) > 30
