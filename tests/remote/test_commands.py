"""`demo --remote` and `run --remote`, played by phones."""

import sys
from contextlib import contextmanager

import pytest

import thumbstick
from rigs import wait_for
from rigs.guests import Guest, told_by
from rigs.remote import PIPES
from rigs.systems import started
from thumbstick.cli import main
from thumbstick.demos import arena

# A busy machine can make any phone seem silent, so the server waits longer than it would.
PATIENT = (
    "import sys, thumbstick.cli, thumbstick.remote.server as server; server.SILENT_BEATS = 30; "
    "sys.exit(thumbstick.cli.main())"
)
PONG = """
import pygame

pygame.init()
screen, clock = pygame.display.set_mode((640, 360)), pygame.time.Clock()
left, right = pygame.Rect(10, 150, 10, 60), pygame.Rect(620, 150, 10, 60)
while True:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            raise SystemExit
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            print(pygame.event.event_name(event.type), pygame.key.name(event.key), flush=True)
    keys = pygame.key.get_pressed()
    if keys[pygame.K_w]:
        left.y -= 4
    if keys[pygame.K_s]:
        left.y += 4
    if keys[pygame.K_UP]:
        right.y -= 4
    if keys[pygame.K_DOWN]:
        right.y += 4
    screen.fill("black")
    pygame.draw.rect(screen, "white", left)
    pygame.draw.rect(screen, "white", right)
    pygame.display.flip()
    clock.tick(60)
"""
NAME_ENTRY = """
import pygame

pygame.init()
screen, name = pygame.display.set_mode((640, 360)), ""
pygame.display.flip()
while (event := pygame.event.wait()).type != pygame.QUIT:
    if event.type == pygame.KEYDOWN:
        name += event.unicode
        print("name", name, flush=True)
    pygame.display.flip()
"""


@contextmanager
def command(*words, cwd):
    """Gives the process, what it has printed so far, and its link."""
    program = sys.executable, "-c", PATIENT, *words[:1], "--remote", "--host", "127.0.0.1"
    with started([*program, *words[1:]], cwd=cwd, **PIPES) as game:
        yield game, *told_by(game)


def test_four_phones_join_the_arena_and_the_run_replays_without_them(x11, tmp_path):
    with command("demo", "--record", "run", cwd=tmp_path) as (game, said, url):
        phones = [Guest(url).join(f"Player {number}") for number in (1, 2, 3, 4)]
        phones[2].tap(*phones[2].labels["Play"])
        wait_for(lambda: all("Aim" in phone.labels for phone in phones), "the run starts")
        for phone in phones:
            for finger, stick in enumerate(("Move", "Aim")):
                x, y = phone.labels[stick]
                phone.down(finger, x - 30, y)  # not where Play was, or it would be a second tap
                phone.move(finger, x + 20, y - 70)
                wait_for(lambda: phone.labels[stick][1] < y - 20, "the knob follows")  # noqa: B023
        game.terminate()  # SDL makes a QUIT of this

        assert game.wait(60) == 0
        wait_for(lambda: all(phone.close_code == 1001 for phone in phones), "the phones are told")

    controls = arena.make_controls(app=False)
    replayed = arena.Game(controls, thumbstick.Replay(tmp_path / "run").meta["seed"])
    playback, steered = controls.replay(tmp_path / "run"), set()
    while playback.playing:
        replayed.update(controls.tick(1 / 60))
        if all(frame.held("move") and frame.held("aim") for frame in controls.play.frames):
            steered = set(replayed.world.ships)
    assert steered == {0, 1, 2, 3}
    assert wait_for(lambda: [line for line in said if replayed.state_hash() in line], "the state")


def test_a_wrapped_game_for_two_gives_each_phone_its_players_keys(tmp_path):
    (tmp_path / "pong.py").write_text(PONG)
    with command("run", "pong.py", cwd=tmp_path) as (_, said, url):
        first, second = (Guest(url).join(f"Player {number}") for number in (1, 2))

        def keys():
            return [line.strip() for line in said if line.startswith("Key")]

        first.down(1, *first.arms[0])
        wait_for(lambda: keys() == ["KeyDown w"], "the left paddle goes up")
        second.down(1, *second.arms[-1])
        wait_for(lambda: keys()[1:] == ["KeyDown down"], "the right paddle goes down")

        second.sleeps = True
        wait_for(lambda: "OK" in first.labels, "the game pauses")
        # The game's clocks stand still under the menu, and the server's must not.
        first.sleeps = True
        wait_for(lambda: first.close_code, "the silence is noticed")

        back = Guest(url, second.serial).join("Player 2")
        back.tap(*back.labels["Back"])
        wait_for(lambda: sorted(keys()[2:]) == ["KeyUp down", "KeyUp w"], "no key is stuck")


def test_a_phone_types_any_key_into_a_wrapped_game_that_waits_for_events(tmp_path):
    (tmp_path / "name.py").write_text(NAME_ENTRY)
    with command("run", "name.py", cwd=tmp_path) as (_, said, url):
        phone = Guest(url).join("Player 1")

        phone.tap(*phone.labels["Keys"])
        wait_for(lambda: {"h", "i"} <= set(map(str.lower, phone.labels)), "the keys show")
        keys = {label.lower(): place for label, place in phone.labels.items()}
        phone.tap(*keys["h"])
        phone.tap(*keys["i"])

        wait_for(lambda: "name hi\n" in said, "the game has the name")


@pytest.mark.parametrize(
    ("words", "status", "complaint"),
    [
        ("--web", 2, "--remote cannot be used with --web"),
        ("--shot a.png", 2, "--shot cannot be used with --remote"),
        ("--port 70000", 2, "not a port"),
        ("", 1, "no display"),
    ],
)
def test_a_demo_that_phones_could_not_play_says_why(capsys, words, status, complaint):
    assert main(["demo", "--remote", "--host", "127.0.0.1", *words.split()]) == status
    assert complaint in capsys.readouterr().err
