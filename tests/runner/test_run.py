"""`thumbstick run` starts a script as `python` does, and says what is wrong with one."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from support.small_games import write_game
from thumbstick.cli import main

START = "import pygame, sys, os\npygame.init()\npygame.display.set_mode((99, 99))\npygame.K_SPACE\n"
ENDINGS = {
    "facts": "print(sys.argv, sys.path[0], os.getcwd(), __name__, __file__, __spec__, __package__)",
    "status": "sys.exit(5)",
    "message": "sys.exit('No levels found')",
    "error": "def load(): open('missing.png')\nload()",
    "a module named like one of the library's": "import tomllib; print(tomllib.MINE)",
    "not Python": "if x = 1: pass",
    "a long chain of elifs": "x = 999\nif x < 0: pass\n"
    + "".join(f"elif x == {n}: print({n})\n" for n in range(1000)),
    "atexit": "import atexit, __main__; x = 4; atexit.register(lambda: print(__main__.x))",
}


def outcome(folder, *command):
    done = subprocess.run(
        [sys.executable, *command], cwd=folder, capture_output=True, text=True, timeout=60
    )
    return done.returncode, done.stdout, done.stderr


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_game_starts_and_ends_as_it_does_with_python(tmp_path, ending):
    script = write_game(tmp_path, START + ENDINGS[ending], None)
    script.with_name("tomllib.py").write_text("MINE = 1")
    words = "game/game.py", "--phone", "-h", "--", "two words"

    alone = outcome(tmp_path, *words)

    assert alone != (0, "", "")
    assert outcome(tmp_path, "-m", "thumbstick", "run", *words) == alone


def test_wrap_as_a_games_first_lines_does_the_same_and_only_once(tmp_path):
    script = write_game(
        tmp_path,
        """
        from thumbstick.backends.pygame import wrap
        controls = wrap("controls.toml", settings_path="mine.json")
        import pygame
        pygame.display.set_mode((99, 99))
        controls.feed.action("jump", 1)
        print([pygame.key.name(event.key) for event in pygame.event.get(pygame.KEYDOWN)])
        wrap("controls.toml")
        """,
    )

    _, out, errors = outcome(script.parent, "game.py")

    assert out == "['space']\n"
    assert "wrapped already" in errors


@pytest.mark.parametrize("first_line", ["", "import pgzrun"])
def test_a_pygame_zero_game_runs_with_or_without_pgzrun(tmp_path, first_line):
    if not find_spec("pgzero"):
        pytest.skip("Pygame Zero is not installed; `python dev.py test` gets it")
    source = f"""
        {first_line}
        import sys
        def draw():
            screen.fill("red")
        def update():
            if keyboard.space:
                sys.exit("jumped")
            sys.modules["thumbstick.runner.session"].current().controls.feed.action("jump", 1)
        {first_line and "pgzrun.go()"}
    """
    script = write_game(tmp_path, source)

    status, _, errors = outcome(script.parent, "-m", "thumbstick", "run", "game.py")

    assert (status, errors.splitlines()[-1]) == (1, "jumped")


@pytest.mark.parametrize(
    ("source", "document", "message"),
    [
        (START, '[actions]\njump = { keys = "space" }', "has `sends`"),
        (START, '[actions]\njump = { sends = "spcae" }', "did you mean 'space'"),
    ],
)
def test_a_game_that_cannot_be_run_gets_a_message(tmp_path, capsys, source, document, message):
    assert main(["run", str(write_game(tmp_path, source, document))]) == 1
    assert message in capsys.readouterr().err


def test_a_game_that_uses_thumbstick_itself_is_told_to_use_python(tmp_path):
    source = """
        import pygame, thumbstick
        from thumbstick.backends.pygame import PygameBackend
        pygame.display.set_mode((99, 99))
        PygameBackend(thumbstick.Controls({"actions": {}}))
    """
    status, _, errors = outcome(tmp_path, "-m", "thumbstick", "run", write_game(tmp_path, source))

    assert status == 1 and "run it with python" in errors


def test_without_pygame_the_message_says_what_to_install(tmp_path):
    code = "import sys; sys.modules['pygame'] = None; import thumbstick.__main__"

    status, _, errors = outcome(tmp_path, "-c", code, "run", str(write_game(tmp_path)))

    assert (status, errors) == (1, "thumbstick run needs pygame: pip install pygame-ce\n")


def test_a_controls_file_with_capitals_is_used_as_it_is_on_windows(tmp_path, capsys):
    script = write_game(tmp_path, START, None)
    script.with_name("Controls.TOML").write_text('[actions]\njump = { sends = "spcae" }')

    assert main(["adopt", str(script)]) == 1
    assert "Controls.TOML exists already" in capsys.readouterr().err
    assert main(["run", str(script)]) == 1
    assert "did you mean 'space'" in capsys.readouterr().err
