"""The command line as a whole, and its init, schema and replay commands."""

import json
import os
import random
import runpy
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import fastjsonschema
import pygame
import pytest

from support import ROOT
from support.helpers import game, tap
from thumbstick import Controls
from thumbstick.cli import main

COMMANDS = ("init", "check", "preview", "monitor", "replay", "schema", "web", "demo")
TEMPLATES = ("platformer", "twin-stick", "strategy", "novel", "fighter")
MANUAL = ROOT / "docs/cli.md"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_and_a_row_in_the_manual(command, capsys):
    assert main([command, "--help"]) == 0
    _, _, words = capsys.readouterr().out.partition("\n\n")
    assert len(words.split()) > 15
    assert f"| [`{command}`](" in MANUAL.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "call", ["", "chekc", "check", "check a.toml --platform wii", "init racer", "schema extra"]
)
def test_a_wrong_call_exits_2_with_usage(call, capsys):
    assert main(call.split()) == 2
    assert "usage: thumbstick" in capsys.readouterr().err


@pytest.mark.parametrize(
    "call", ["check a.toml", "check b.toml", "replay a.toml", "replay b.toml", "init novel a.toml"]
)
def test_a_bad_or_missing_file_exits_1_with_its_name(call, capsys):
    Path("a.toml").write_text("what?")
    assert main(call.split()) == 1
    assert call.split()[-1] in capsys.readouterr().err


def test_without_pygame_check_works_and_preview_says_what_to_install():
    main(["init", "novel"])
    code = """
import sys
sys.modules["pygame"] = None
from thumbstick.cli import main
print(main(["check", "controls.toml"]), main(["preview", "controls.toml", "--out", "a.png"]))
"""
    done = python("-c", code)
    assert done.stdout.endswith("\n0 1\n")
    assert done.stderr == "thumbstick preview needs pygame: pip install pygame-ce\n"


def test_pygame_s_greeting_stays_out_of_the_output(monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT")
    Path("a.toml").write_text("[actions]")
    done = python("-m", "thumbstick", "preview", "a.toml", "--out", "a.png")
    assert done.stdout == "a.png: play\n"


def test_python_m_runs_it_even_where_the_terminal_lacks_a_letter():
    Path("é.toml").write_text("[actions]")
    done = python(
        "-m", "thumbstick", "check", "é.toml", env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == "\\xe9.toml: no faults and no warnings on desktop\n"


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as any other error")
def test_a_reader_that_stops_early_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        command = [sys.executable, "-m", "thumbstick", "schema"]
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


def test_schema_prints_a_schema_that_other_tools_can_use(capsys):
    assert main(["schema"]) == 0
    validate = fastjsonschema.compile(json.loads(capsys.readouterr().out))
    validate({"actions": {"jump": {"keys": "space"}}})
    with pytest.raises(fastjsonschema.JsonSchemaValueException):
        validate({"actions": {"jump": {"key": "space"}}})


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_template_passes_a_strict_check_everywhere(template):
    assert main(["init", template, "new/game"]) == 0
    platforms = ["--platform=desktop", "--platform=phone", "--platform=handheld"]
    assert main(["check", "new/game/controls.toml", "--strict", *platforms]) == 0


@pytest.mark.parametrize("name", ["controls.toml", "game.py"])
def test_init_writes_nothing_if_either_file_is_there(name):
    Path(name).write_text("mine")
    assert main(["init", "novel"]) == 1
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [(name, "mine")]


def play(template, script, monkeypatch):
    """Runs a template's game with real key events, and gives its variables as it ended.

    Each step of the script holds one key, or none, for some pictures. Then the player quits by the
    menu, where Quit is two rows down.
    """
    main(["init", template, "mine"])

    def pictures():
        for step in (*script.split(), "escape", "down", "down", "return", "-:5"):
            name, _, count = step.partition(":")
            code = getattr(pygame, f"KSCAN_{name.upper()}", None)
            yield [pygame.event.Event(pygame.KEYDOWN, scancode=code)] if code else []
            yield from [[]] * int(count or 0)
            yield [pygame.event.Event(pygame.KEYUP, scancode=code)] if code else []
        pytest.fail("the game did not quit")

    class Clock:
        def tick(self, rate):
            for event in next(events):
                pygame.event.post(event)
            return 20

    events = pictures()
    monkeypatch.setattr(pygame.time, "Clock", Clock)
    try:
        return runpy.run_path("mine/game.py", run_name="__main__")
    finally:
        pygame.quit()


@pytest.mark.parametrize("template", TEMPLATES)
def test_on_a_touch_screen_a_template_draws_no_key_caps_to_mistake_for_buttons(
    template, monkeypatch
):
    drawn = []
    monkeypatch.setattr("thumbstick.Controls", partial(Controls, platform="phone"))
    monkeypatch.setattr("thumbstick.backends.pygame.paint", lambda *_: drawn.append(True))
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.event.Event(pygame.QUIT)])
    main(["init", template])
    assert runpy.run_path("game.py")["controls"].touch.visible and not drawn


@pytest.mark.parametrize(
    ("template", "option", "value", "script"),
    [
        ("platformer", "game_speed", 0.5, "d:10"),
        ("platformer", "hero", "pink", ""),
        ("twin-stick", "difficulty", "hard", "-:100"),
        ("twin-stick", "auto_fire", True, "-:10"),
        ("strategy", "rival_moves", 6, "e -:40"),
        ("strategy", "show_reach", False, ""),
        ("novel", "text_size", 36, ""),
        ("novel", "auto_read", True, "-:210"),
    ],
)
def test_a_templates_option_changes_what_the_player_sees(
    template, option, value, script, monkeypatch
):
    def last_image(**options):
        def make_controls(*arguments, **keywords):
            controls = Controls(*arguments, **keywords | {"app": None})
            for name, chosen in options.items():
                controls.options[name] = chosen
            return controls

        monkeypatch.setattr("thumbstick.Controls", make_controls)
        shutil.rmtree("mine", ignore_errors=True)
        random.seed(1)
        return pygame.image.tobytes(play(template, script, monkeypatch)["screen"], "RGB")

    assert last_image() == last_image() != last_image(**{option: value})


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_template_has_its_own_colours_and_pauses_when_the_focus_goes(template):
    main(["init", template])
    controls = Controls("controls.toml", menu=True)
    controls.feed.focus(False)
    controls.tick(1 / 60)
    assert controls.menu.is_open and controls.theme.accent


def test_the_platformer_reaches_a_coin_on_a_ledge(monkeypatch):
    end = play("platformer", "d:36 space:40", monkeypatch)
    assert (end["coins"], end["hero"].bottom) == (1, 235)


def test_the_twin_stick_moves_and_fires_by_aiming(monkeypatch):
    end = play("twin-stick", "w:5 left:5", monkeypatch)
    assert end["ship"].y < 170
    assert [way.normalize() for _, way in end["shots"]] == [(-1, 0)]


def test_the_strategy_game_is_deaf_during_the_rivals_turn(monkeypatch):
    end = play("strategy", "space e right space -:30 up", monkeypatch)
    assert sorted(end["owners"].values()) == ["rival"] * 4 + ["you"] * 2
    assert end["cursor"] == (2, 2)


def test_the_novel_takes_a_choice_without_turning_the_page(monkeypatch):
    assert play("novel", "space space down space", monkeypatch)["scene"] == "Call out"


def test_the_fighters_dash_and_the_second_charges_the_mirrored_way(monkeypatch):
    end = play("fighter", "d d -:15 right:45 left l -:5", monkeypatch)
    first, second = end["fighters"]
    assert first.x > 300 and second.move == "charge"


def test_the_fighters_option_scales_the_damage(monkeypatch):
    def doubled(*arguments, **options):
        controls = Controls(*arguments, **options)
        controls.options["damage"] = 2
        return controls

    monkeypatch.setattr("thumbstick.Controls", doubled)
    assert play("fighter", "d:70 f", monkeypatch)["fighters"][1].health == 90


@pytest.fixture
def recorded():
    actions = {"jump": {"keys": "space"}, "back\x1b": {"keys": "escape", "play": False}}
    controls = game(actions, {"screen": {"pause": True}}, players=2)
    with controls.record("run.replay", meta={"seed": 7}):
        controls.tick(61)
        for _ in range(2):
            controls.feed.action("jump", 1, player=1)
            controls.tick(0.25)
            controls.feed.action("jump", 0, player=1)
        controls.tick(0)
        controls.checkpoint("abc")
        with controls.open("screen"):
            controls.feed.mouse_move(30, 40)
            controls.feed.mouse_button("left", True)
            controls.feed.mouse_button("left", False)
            tap(controls, "escape")


def test_replay_summarises_a_recording(recorded, capsys):
    assert main(["replay", "run.replay"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "length       1:01.517 in 5 ticks, 0:00.017 of it paused",
        'meta         {"seed": 7}',
        "layers       play, screen",
        "checkpoints  1",
        "player 1     back\\x1b 1",
        "player 2     jump 2",
    ]


def test_replay_prints_presses_as_a_timeline(recorded, capsys):
    assert main(["replay", "run.replay", "--timeline"]) == 0
    assert [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()] == [
        "time tick player layer input",
        "1:01.250 2 2 play jump",
        "1:01.500 3 2 play jump",
        "1:01.517 5 1 screen back\\x1b",
        "1:01.517 5 1 screen left click at (30, 40)",
    ]
