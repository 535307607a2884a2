"""`thumbstick adopt`: what it guesses from each kind of code, and what it refuses."""

import os
import re
import tomllib
from pathlib import Path

import pygame.examples
import pytest

import thumbstick
from thumbstick.cli import main

ARROWS = "held[K_UP], held[K_LEFT], held[K_DOWN], held[K_RIGHT]\n"
WASD = "held[K_w], held[K_a], held[K_s], held[K_d]\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def adopt(code, header="import pygame\nfrom pygame.locals import *\n"):
    """The actions that are written. `check` must find nothing to say of them."""
    write("game.py", header + code)
    assert main(["adopt", "game.py"]) == 0
    assert main(["check", "--strict", "controls.toml"]) == 0
    return tomllib.loads(written())["actions"]


def written():
    return Path("controls.toml").read_text(encoding="utf-8")


def sent(actions):
    return {name: fields["sends"] for name, fields in actions.items() if "sends" in fields}


def widgets():
    controls = thumbstick.Controls("controls.toml", menu=True, platform="phone")
    controls.feed.resize((844, 390), (640, 480))
    controls.tick(0.01)
    return set(controls.touch.widgets)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("if event.key == pygame.K_z: player.jump()", {"jump": "z"}),
        ("firing = held[K_LCTRL]", {"fire": "left_ctrl"}),
        ("if held[K_x]: bullets.append(Thing())", {"fire": "x"}),
        ("if held[K_x]: inputs['DIG'] = True", {"dig": "x"}),
        ("DASH_KEY = K_c", {"dash": "c"}),
        ("KEYS = {K_q: TURN_BACK, 'swapItem': K_KP0}", {"turn_back": "q", "swap_item": "numpad_0"}),
        ("Player(shield=K_TAB)", {"shield": "tab"}),
        ("match event.key:\n case pygame.K_g: grab()", {"grab": "g"}),
        ("if event.key == ord('n'): pass\nord('m')", {"n": "n"}),
        ("if event.key == 32: pass", {"space": "space"}),
        ("if event.unicode == '+': zoom()", {"zoom": "'+'"}),
        ("if pygame.key.name(event.key) == 'return': pass", {"enter": "enter"}),
        ("hop = pygame.key.key_code('left shift')\nheld[K_LSHIFT]", {"left_shift": "left_shift"}),
        ("if event.type == KEYDOWN: flap()", {"space": "space"}),
        ("if held[K_e]: start()\nif held[K_e]: shoot()", {"shoot": "e"}),
        ("if held[K_x]: прыжок()", {"прыжок": "x"}),
        ("BUBBLE_KEYS = K_LALT, K_RALT, K_x", {"bubble": "x"}),
        (ARROWS + "SECOND = {K_i: UP, K_j: LEFT}", {"move": "arrows"}),
        ("held[K_RETURN], held[K_KP_ENTER]", {"enter": "enter"}),
        (ARROWS, {"move": "arrows"}),
        (WASD, {"move": "wasd"}),
        (ARROWS + WASD, {"move": "arrows"}),
        ("held[K_a], held[K_d]", {"move": "a/d"}),
        ("if held[K_UP]: flap()", {"flap": "up"}),
        ("if event.type == MOUSEBUTTONDOWN: hit(event.pos)", {"click": "mouse_left"}),
        (
            "if event.button == 3: flag(pygame.mouse.get_pos())",
            {"click": "mouse_left", "right_click": "mouse_right"},
        ),
    ],
)
def test_keys_are_found_and_named_in_each_kind_of_code(code, expected):
    assert sent(adopt(code)) == expected


@pytest.mark.parametrize(
    "code",
    [
        "if event.key == K_q: running = False",
        "if event.key == K_q: sys.exit()",
        "if event.key == K_q: pygame.event.post(pygame.event.Event(QUIT))",
        "if event.key == K_q: pygame.display.toggle_fullscreen()",
        "if event.key == K_q: events.append(Event(PAUSE))",
        "if event.key == K_q: toggle_sfx()",
        "if event.key in (K_PAUSE, K_q): game.handler = Halt()",
        "if event.key == K_q: paused = not paused",
        "class LevelEditor:\n def press(self, key): return key == K_q",
        "if held[K_q]: jump()",
    ],
)
def test_a_key_that_is_not_for_play_or_repeats_another_is_a_comment_with_its_place(code):
    assert sent(adopt(f"if held[K_SPACE]: jump()\n{code}")) == {"jump": "space"}
    assert re.search(r'^# \w+ = { sends = "q" }  # game.py:[45]$', written(), re.MULTILINE)


def test_code_that_spells_a_name_or_waits_for_any_click_gives_no_button():
    code = "if K_a <= key <= K_z: pass\nif key == ord('1'): key = ord('!')\nheld[K_SPACE]\n"
    code += "if event.unicode == ',': pass\n"
    assert sent(adopt(code + "if event.type == MOUSEBUTTONDOWN: pass")) == {"space": "space"}


def test_six_keys_get_a_button_and_the_comments_work_once_uncommented():
    assert len(sent(adopt("\n".join(f"held[K_{key}]" for key in "qertyuiop12")))) == 6
    write("controls.toml", re.sub(r"(?m)^# (\w+ = {)", r"\1", written()))
    assert len(thumbstick.load("controls.toml").sends) == 11


def test_the_d_pad_has_no_direction_that_the_game_never_reads():
    adopt("held[K_LEFT], held[K_RIGHT], held[K_UP]")
    assert widgets() == {"move.minus", "move.plus", "up", "pause"}


def test_the_menu_takes_escape_only_from_a_game_that_does_not_use_it():
    assert adopt(ARROWS)["pause"] == {"keys": "escape", "pad": "start"}
    Path("controls.toml").unlink()
    actions = adopt("held[K_SPACE], held[K_ESCAPE], held[K_F1]")
    assert actions["pause"]["keys"] == "f2" and "back" not in widgets()
    assert actions["back"] == {
        "sends": "escape",
        "pad": "select",
        "menu": True,
        "label": "Escape key",
    }


def test_a_pygame_zero_game_needs_no_import():
    code = "def draw(): screen.clear()\ndef update(): keyboard.left, keyboard.right\n"
    code += "def on_key_down(key):\n if key == keys.X: ship.fire()\ndef on_mouse_down(pos): pass"
    expected = {"move": "left/right", "fire": "x", "click": "mouse_left"}
    assert sent(adopt(code, header="")) == expected


def test_aliens_gets_an_axis_and_a_fire_button():
    source = Path(pygame.examples.__path__[0], "aliens.py").read_text(encoding="utf-8")
    assert sent(adopt(source, "")) == {"move": "left/right", "fire": "space", "back": "escape"}


def test_the_game_s_own_imports_are_followed_and_nothing_is_run():
    write("parts/__init__.py", "from . import hero")
    write("parts/hero.py", "import pygame, game\nif held[pygame.K_z]: jump()")
    write("lib/gunnery.py", "if held[K_x]: shoot()")
    write("unused.py", "held[K_u]")
    code = "open('ran', 'w')\nimport parts\ndef main():\n import gunnery"
    assert sent(adopt(code, header="")) == {"jump": "z", "shoot": "x"}
    assert "# parts/hero.py:2" in written() and not Path("ran").exists()


@pytest.mark.skipif(os.name != "posix", reason="needs a line break in a file's name")
def test_names_and_strings_from_the_game_stay_text():
    name = 'a\n[run]\nown_pads = true\n".py'
    write(name, """import pygame\nif held[K_x]: do['" }\\n[b]'] = 1\nevent.unicode == '"'""")
    assert main(["adopt", name]) == 0
    document = tomllib.loads(written())
    assert list(document) == ["actions"] and set(sent(document["actions"]).values()) == {
        "x",
        "'\"'",
    }


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (b"import pygame\nprint 'hi'", "game.py:2 is not valid Python"),
        ("import pygame".encode("utf-16"), "save the file as UTF-8"),
        (b"import pygame\nname = 'caf\xe9'", "save the file as UTF-8"),
        (b"import pyglet\nK_SPACE", "does not import pygame"),
    ],
)
def test_a_script_that_cannot_be_guessed_is_explained(source, complaint, capsys):
    Path("game.py").write_bytes(source)
    assert main(["adopt", "game.py"]) == 1
    assert complaint in capsys.readouterr().err and not Path("controls.toml").exists()


def test_a_script_saved_on_windows_gives_the_same_guess_and_nothing_is_overwritten(capsys):
    adopt("if held[K_z]:\n\tjump()\n")
    first = written()
    write("controls.toml", "mine")
    Path("game.py").write_text(Path("game.py").read_text(), "utf-8-sig", newline="\r\n")
    capsys.readouterr()
    assert main(["adopt", "game.py", "--print"]) == 0 and capsys.readouterr().out == first
    assert main(["adopt", "game.py"]) == 1 and written() == "mine"
