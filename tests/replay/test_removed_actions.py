"""A replay whose document has since lost an action."""

import json

import pytest

import thumbstick
from support.helpers import DT, game, key, tilt

KEPT = {"aim": {"kind": "stick", "pad": "left_stick"}, "jump": {"keys": "space"}}
# The last three are also words of the file's own format.
NAMES = ["dash", "move", "order", "dt"]


def record(path, name, *, used):
    controls = game(KEPT | {name: {"keys": "x"}})
    with controls.record(path, meta={name: [1]}):
        for tick in range(1500):
            tilt(controls, 1, tick % 7 / 7)
            if tick % 500 == 0:
                key(controls, "space", tick != 500)
                controls.checkpoint({name: [tick]})
        if used:
            key(controls, "x")


@pytest.mark.parametrize("name", NAMES)
def test_one_that_never_used_it_starts_without_decoding_its_ticks(tmp_path, monkeypatch, name):
    record(tmp_path / "run", name, used=False)
    controls, decoded, loads = game(KEPT), [], json.loads
    monkeypatch.setattr(json, "loads", lambda line: decoded.append(line) or loads(line))

    playback = controls.replay(tmp_path / "run")

    assert 0 < len(decoded) < 20
    assert sum(controls.tick(DT).held("aim") for _ in range(1503)) == 1503
    assert not playback.playing


@pytest.mark.parametrize("cut", [0, 8])
@pytest.mark.parametrize("name", NAMES)
def test_one_that_used_it_in_its_last_tick_is_refused_before_it_starts(tmp_path, name, cut):
    path = tmp_path / "run"
    record(path, name, used=True)
    path.write_bytes(path.read_bytes()[: -cut or None])

    with pytest.raises(thumbstick.ReplayError, match=f"uses the button '{name}'"):
        game(KEPT).replay(path)
