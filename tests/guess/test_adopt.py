"""`thumbstick adopt`: what it guesses from each kind of code, and what it refuses."""

import os
import re
import tomllib
from pathlib import Path

import pygame.examples
import pytest

import thumbstick
from thumbstick.cli import main
from thumbstick.guess import prepare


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


def test_the_comments_work_once_uncommented():
    adopt("held[K_SPACE]\nif held[K_q]: sys.exit()\nif held[K_m]: mute()")
    assert re.search(r'^# q = { sends = "q" }  # game.py:4$', written(), re.MULTILINE)
    write("controls.toml", re.sub(r"(?m)^# (\w+ = {)", r"\1", written()))
    assert len(thumbstick.load("controls.toml").sends) == 3


def test_each_game_of_a_folder_has_controls_of_its_own():
    write("snake.py", "import pygame\nheld[pygame.K_s]")
    write("pong.py", "import pygame\nheld[pygame.K_p]")
    assert main(["adopt", "snake.py"]) == 0
    assert "p" in prepare(Path("pong.py")).document.actions
    assert main(["adopt", "pong.py"]) == 0
    write("Pong.Controls.toml", Path("pong.controls.toml").read_text().replace("\np =", "\nhit ="))
    Path("pong.controls.toml").unlink()
    assert "hit" in prepare(Path("pong.py")).document.actions
    write("controls.toml", "\ufeff" + written().replace("\ns =", "\nturn ="))
    assert "turn" in prepare(Path("snake.py")).document.actions
    Path("snake.py").rename("main.py")
    assert "turn" in prepare(Path("main.py")).document.actions


def test_a_kept_guess_lasts_only_until_a_module_or_a_file_of_keys_changes():
    def actions():
        return set(prepare(Path("game.py")).document.actions) - {"pause"}

    write("game.py", "import pygame, hero\nif event.key == json.load(open('keys.json'))[x]: pass")
    write("hero.py", "held[K_a]")
    write("keys.json", '{"jump": "z"}')
    assert actions() == actions() == {"a", "jump"}
    write("hero.py", "held[K_TAB]")
    assert actions() == {"tab", "jump"}
    write("keys.json", '{"attack": "z"}')
    assert actions() == {"tab", "attack"}


@pytest.mark.parametrize("code", ["import pygame", "import pygame_gui", "print 'hi'", "print(1)"])
def test_run_refuses_no_script(code):
    write("game.py", code)
    assert "pause" in prepare(Path("game.py")).document.actions


def test_a_script_with_a_thousand_elifs_is_adopted():
    code = "if n == 0: pass\n" + "".join(f"elif n == {n}: pass\n" for n in range(1000))
    assert sent(adopt(code + "elif held[K_z]: jump()")) == {"jump": "z"}


def test_a_pygame_zero_game_needs_no_import():
    code = "def draw(): screen.clear()\ndef update(): keyboard.left, keyboard.right\n"
    code += "def on_key_down(key):\n if key == keys.X: ship.fire()\ndef on_mouse_down(pos): pass"
    expected = {"move": "left/right", "fire": "x", "click": "mouse_left"}
    assert sent(adopt(code, header="")) == expected


def test_aliens_gets_an_axis_and_a_fire_button():
    source = Path(pygame.examples.__path__[0], "aliens.py").read_text(encoding="utf-8")
    assert sent(adopt(source, "")) == {"move": "left/right", "fire": "space"}


def test_the_game_s_own_imports_are_followed_and_nothing_is_run():
    write("parts/__init__.py", "from . import hero")
    write("parts/hero.py", "import pygame, game\nif held[pygame.K_z]: jump()")
    write("lib/gunnery.py", "if held[K_x]: shoot()")
    write("unused.py", "held[K_u]")
    code = "open('ran', 'w')\nimport parts\ndef main():\n import gunnery"
    assert sent(adopt(code, header="")) == {"jump": "z", "fire": "x"}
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
