"""What a new user does first, on each platform."""

import zipfile

import pytest
from PIL import Image

from rigs import onlooker
from rigs.pygame_page import write_readme_game

UNSEEN = {"SDL_VIDEODRIVER": "dummy"}


@pytest.fixture(params=["windows", "original_pygame", "lowest_versions", "newest_python"])
def python(request):
    return request.getfixturevalue(request.param)


def test_the_game_of_the_readme_plays(python, x11, tmp_path):
    write_readme_game(tmp_path)

    onlooker.play(x11, [*python.words, "game.py"], tmp_path, **python.variables)


def test_run_gives_an_old_game_new_keys_and_the_menu(python, x11, tmp_path):
    command = *python.words, "-m", "thumbstick", "run", onlooker.write_old_game(tmp_path).name

    onlooker.play(x11, command, tmp_path, **python.variables, XDG_CONFIG_HOME=str(tmp_path))


def test_a_new_game_is_checked_previewed_and_packed_for_the_web(python, tmp_path):
    python.thumbstick("init", "platformer", "my gäme", cwd=tmp_path)
    folder = tmp_path / "my gäme"

    assert "controls.toml" in python.thumbstick("check", "controls.toml", cwd=folder)
    python.thumbstick("preview", "controls.toml", "--out", "../touch.png", cwd=folder, **UNSEEN)
    python.thumbstick("web", "game.py", "--out", "../site.zip", cwd=folder)

    assert Image.open(tmp_path / "touch.png").width > 500
    with zipfile.ZipFile(tmp_path / "site.zip") as site:
        assert "index.html" in site.namelist()
        inner = [zipfile.ZipFile(site.open(name)) for name in site.namelist() if ".zip" in name]
        packed = {name for archive in inner for name in archive.namelist()}
    assert {"game.py", "controls.toml", "thumbstick/document/schema.json"} <= packed


def test_a_demo_records_a_run_that_replays_to_the_same_state(python, tmp_path):
    options = "--shot", "demo.png"
    recorded = python.thumbstick("demo", "tactics", "--record", "run", *options, cwd=tmp_path)
    replayed = python.thumbstick("demo", "--replay", "run", *options, cwd=tmp_path)

    assert "Replayed to the state" in replayed
    assert recorded.split()[-1] == replayed.split()[-1]
    assert Image.open(tmp_path / "demo.png").width > 500


def test_settings_are_kept_from_one_run_to_the_next(python, tmp_path):
    start = (
        "import thumbstick as t; c = t.Controls({'actions': {'jump': {}}}, settings_path='é/s'); "
    )

    python.run(
        "-c", start + "c.settings.rebind('jump', 'keys', 'j'); c.save_settings()", cwd=tmp_path
    )

    assert python.run("-c", start + "print(c.hint('jump').text)", cwd=tmp_path).strip() == "J"
