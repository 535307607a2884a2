"""Replay files that are cut, damaged, huge or cannot be written."""

import gzip
import json
import random

import pytest

from support.capped import run_capped
from support.helpers import DT, game, tap, wait
from support.monkey import ACTIONS, LAYERS, Hands, Scenes
from thumbstick import Replay, ReplayError

JUMP = {"jump": {"keys": "space"}}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "run.replay"
    controls = game(ACTIONS, LAYERS, players=2)
    hands, scenes = Hands(controls, 1), Scenes(controls, 1)
    with controls.record(path):
        for _ in range(120):
            hands.play()
            scenes.change()
            controls.tick(0.05)
    return path


def lines_of(path):
    return gzip.decompress(path.read_bytes()).splitlines()


def rewrite(path, lines):
    path.write_bytes(gzip.compress(b"\n".join(lines) + b"\n", 1))


def test_a_crash_loses_at_most_the_last_second(tmp_path, caplog):
    crash = """
        import os
        controls = thumbstick.Controls({"actions": {}})
        controls.record(sys.argv[1])
        for _ in range(590):
            controls.tick(0.01)
        os._exit(1)"""
    run_capped(crash, tmp_path / "run.replay", status=1)
    assert 490 <= len(list(Replay(tmp_path / "run.replay").frames())) < 590
    assert "cut short" in caplog.text


def test_a_file_cut_anywhere_plays_up_to_the_cut(path):
    whole, frames, lengths = path.read_bytes(), list(Replay(path).frames()), []
    for size in range(len(whole) // 4, len(whole), len(whole) // 12):
        path.write_bytes(whole[:size])
        played = list(Replay(path).frames())
        assert played == frames[: len(played)]
        lengths.append(len(played))
    assert lengths == sorted(set(lengths))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\0" * 999, "is not a replay"),
        (gzip.compress(b"[1]\n"), "is not a replay"),
        (gzip.compress(b"[" * 500_000), "nested deeper"),
        (gzip.compress(b'{"format":"thumbstick-replay","version":2}\n'), "version 2 .* upgrade"),
        (gzip.compress(b'{"format":"thumbstick-replay","version":1}\n'), "lacks 'meta'"),
        (None, "cannot be read"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_replay_says_why(path, content, cause):
    path.unlink() if content is None else path.write_bytes(content)
    with pytest.raises(ReplayError, match=cause):
        Replay(path)


def test_a_replay_saved_again_with_a_bom_and_crlf_plays_the_same(path):
    frames = list(Replay(path).frames())
    path.write_bytes(gzip.compress(b"\xef\xbb\xbf" + b"\r\n".join(lines_of(path))))
    assert list(Replay(path).frames()) == frames


def test_damage_raises_when_its_tick_is_due_and_gives_the_game_back(tmp_path):
    controls, path = game(JUMP), tmp_path / "run.replay"
    with controls.record(path):
        controls.feed.key("space", True)
        wait(controls, 2)
    rewrite(path, [*lines_of(path), b'{"dt":-1}'])
    viewer = game(JUMP)
    playback = viewer.replay(path)
    assert wait(viewer, 2)[1].held("jump")
    with pytest.raises(ReplayError, match="damaged at line 4"):
        viewer.tick(DT)
    assert not playback.playing
    assert viewer.tick(DT).cancelled("jump")
    assert tap(viewer, "space").pressed("jump")


def test_a_replay_that_unpacks_to_gigabytes_is_refused_under_a_memory_cap(path):
    path.write_bytes(gzip.compress(lines_of(path)[0] + b"\n") + gzip.compress(b" " * 2**24) * 256)
    capped = """
        try:
            list(thumbstick.Replay(sys.argv[1]).frames())
        except thumbstick.ReplayError as error:
            print(error)"""
    assert "line 2 is larger than the limit of 1 MB" in run_capped(capped, path)[0]


def mutated(value, rng):
    """`value` with one thing somewhere inside it replaced or removed."""
    if isinstance(value, dict | list) and value and rng.random() < 0.85:
        value, key = (
            value.copy(),
            rng.choice(list(value if isinstance(value, dict) else range(len(value)))),
        )
        if rng.random() < 0.1:
            del value[key]
        else:
            value[key] = mutated(value[key], rng)
        return value
    odd = [None, True, -1, 0, 7, 1.5, 10**30, 1e308, float("nan"), "", "jump", [], [[]], {}]
    return rng.choice([*odd, {"jump": None}, {"move.up": [1, 1]}, {"nope": [1, True]}])


def test_whatever_a_file_holds_only_our_own_errors_escape(path):
    rng, lines, refused = random.Random(0), lines_of(path)[:25], 0
    for _ in range(300):
        at = rng.choice([0, rng.randrange(len(lines))])
        changed = json.dumps(mutated(json.loads(lines[at]), rng)).encode()
        rewrite(path, [*lines[:at], changed, *lines[at + 1 :]])
        try:
            for tick in Replay(path).ticks():
                hash(tick.layers)  # calls every reader
            controls = game(ACTIONS, LAYERS, players=2)
            controls.play.on_press("jump", int)
            playback = controls.replay(path)
            while playback.playing:
                controls.tick(DT)
                controls.checkpoint(0)
        except ReplayError:
            refused += 1
    assert 100 < refused < 300


def test_a_path_that_cannot_be_written_is_refused_at_once(tmp_path):
    with pytest.raises(ReplayError, match="cannot record"):
        game(JUMP).record(tmp_path / "missing" / "run.replay")


def test_a_failure_while_recording_spares_the_game_and_is_raised_at_the_end(tmp_path, caplog):
    controls, path = game(JUMP), tmp_path / "run.replay"
    recording = controls.record(path)
    wait(controls, 3)
    controls.checkpoint("x" * 2**20)
    assert tap(controls, "space").pressed("jump")
    assert "ended early" in caplog.text
    with pytest.raises(ReplayError, match="limit of 1 MB"):
        recording.stop()
    assert len(list(Replay(path).frames())) == 2
