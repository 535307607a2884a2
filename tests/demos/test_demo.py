"""`thumbstick demo`: its flags, its tour with no display, and a real window."""

import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pygame
import pytest

import thumbstick
from thumbstick.cli import main
from thumbstick.demos.arena import Game, make_controls


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """An empty folder, which is also where settings and temporary files go."""
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA", "TMPDIR"):
        monkeypatch.setenv(variable, str(tmp_path))


@pytest.fixture
def demo(capsys):
    def run(words):
        status = main(["demo", *words.split()])
        return status, "".join(capsys.readouterr())

    return run


def state(output):
    return re.search(r"the state (\w+)", output)[1]


def record(meta, ticks=3):
    controls = make_controls()
    with controls.record("run.replay", meta=meta):
        for _ in range(ticks):
            controls.tick(1 / 60)
            controls.checkpoint("not the arena's")


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.05)
    return result


@contextmanager
def window(x11, *words):
    """The demo in a real window, with the focus."""
    command = [sys.executable, "-m", "thumbstick", "demo", "--record", "run.replay", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            until(frames)
            id = x11.xdotool(f"search --onlyvisible --pid {process.pid}").split()[0]
            x11.xdotool(f"windowfocus --sync {id}")
            yield process, id
        finally:
            process.kill()


def frames():
    """What the running demo has recorded so far."""
    try:
        return list(thumbstick.Replay("run.replay").frames())
    except (thumbstick.ReplayError, OSError):
        return []


def until_it_has_ticked():
    """The recording is written in batches, and the next may have been made already."""
    for _ in range(2):
        until(lambda seen=len(frames()): len(frames()) > seen)  # noqa: B008


def test_with_no_display_it_says_so_plays_a_tour_and_saves_a_picture(demo):
    status, output = demo("--record run.replay")

    assert status == 0
    assert "no display" in output and "Saved arena.png" in output
    picture = pygame.image.load("arena.png")
    assert picture.get_size() == Game.SIZE
    assert pygame.mask.from_threshold(picture, (255, 66, 78), (8, 8, 8)).count() > 500, "the boss"
    played = frames()
    assert {"move", "fire", "pause"} <= {name for f in played for name in f.pressed_actions}
    assert any(frame.paused for frame in played), "it visits the menu"

    status, again = demo("--replay run.replay --shot again.png")
    assert status == 0
    assert state(again) == state(output)
    assert Path("again.png").read_bytes() == Path("arena.png").read_bytes()


def test_a_display_that_cannot_be_opened_counts_as_none(demo, monkeypatch):
    pygame.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "no such driver")

    status, output = demo("tactics")

    assert status == 0 and "no display" in output
    assert Path("tactics.png").exists()


def test_a_replay_says_which_demo_it_is_of(demo):
    _, recorded = demo("tactics --shot one.png --record run.replay")
    status, replayed = demo("--shot two.png --replay run.replay")

    assert status == 0
    assert state(replayed) == state(recorded)


def test_a_phones_picture_has_its_size_and_the_widgets_below_the_game(demo):
    status, _ = demo("--phone 390x844 --shot phone.png")

    picture = pygame.image.load("phone.png")
    assert status == 0 and picture.get_size() == (390, 844)
    for thumb in ((0, 650, 195, 194), (195, 650, 195, 194)):
        assert min(pygame.transform.average_color(picture, thumb)[:3]) > 5


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("chess", "invalid choice"),
        ("--phone 390", "such as 390x844"),
        ("--phone 0x0", "such as 390x844"),
        ("--phone 9999x9999", "to 4096"),
        ("--shot picture.gif", ".png"),
        ("--record a --replay b", "not allowed with"),
        ("--host 127.0.0.1", "needs --web"),
        ("--port 0", "needs --web"),
        ("--web --port 70000", "not a port"),
        ("--web --phone 390x844", "--phone cannot"),
        ("--web --record a", "--record cannot"),
    ],
)
def test_a_wrong_call_exits_2_and_says_why(demo, words, complaint):
    status, output = demo(words)

    assert status == 2 and complaint in output
    assert not any(Path().iterdir())


@pytest.mark.parametrize(
    "words", ["--replay missing/run", "--record missing/run", "tactics --shot missing/run.png"]
)
def test_a_path_that_leads_nowhere_exits_1_and_is_named(demo, words):
    status, output = demo(words)

    assert status == 1 and "missing" in output


@pytest.mark.parametrize(
    ("meta", "complaint"),
    [
        ({}, "was not recorded by"),
        ({"demo": "..os", "seed": 1}, "was not recorded by"),
        ({"demo": "arena", "seed": "one"}, "was not recorded by"),
        ({"demo": "tactics", "seed": 1}, "of tactics, not of arena"),
        ({"demo": "arena", "seed": 1}, "checkpoint"),
    ],
)
def test_a_replay_of_something_else_exits_1(demo, meta, complaint):
    record(meta, ticks=70)

    status, output = demo("arena --replay run.replay")

    assert status == 1 and complaint in output


def test_the_web_flag_serves_the_arena_on_this_machine_alone():
    command = [sys.executable, "-m", "thumbstick", "demo", "--web", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = re.search(r"http://(?:localhost|127\.0\.0\.1):\d+", server.stdout.readline())
            with build_opener(ProxyHandler({})).open(link[0], timeout=60) as page:
                assert b"<canvas" in page.read()
        finally:
            server.kill()


def test_it_is_played_and_quit_in_a_real_window_and_that_run_replays(x11, demo):
    with window(x11) as (process, id):
        x11.xdotool(f"mousemove --window {id} 900 100 key Return")
        until(lambda: any(frame.vector("aim")[0] > 0.5 for frame in frames()))
        x11.xdotool("keydown a mousedown 1")
        until(lambda: any(frame.held("move.left") and frame.held("fire") for frame in frames()))
        x11.xdotool("keyup a mouseup 1 key Escape")
        until(lambda: frames()[-1].paused)
        for _ in range(2):
            x11.xdotool("key --delay 0 Down")
            until_it_has_ticked()
        x11.xdotool("key Return")
        output, _ = process.communicate(timeout=60)

    assert process.returncode == 0
    assert state(demo("--replay run.replay --shot end.png")[1]) == state(output)


def test_on_a_phones_layout_the_mouse_is_a_finger(x11):
    with window(x11, "--phone", "390x844") as (_, id):
        x11.xdotool(f"mousemove --window {id} 195 420 click 1")  # on the game
        until(lambda: len(list(thumbstick.Replay("run.replay").ticks())[-1].layers) == 1)
        x11.xdotool(f"mousemove --window {id} 80 760 mousedown 1 mousemove --window {id} 150 760")
        until(lambda: any(frame.held("move.right") for frame in frames()))

    assert not any(frame.vector("aim") != (0, 0) for frame in frames()), "a finger never aims"
