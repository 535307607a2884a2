"""A game with the menu and a backend keeps its settings, though it names no `app`."""

import json
import sys
from types import SimpleNamespace

import pytest

from thumbstick import Controls, UsageError
from thumbstick.backends.polled import PolledBackend
from thumbstick.settings import app_for_run

TEXT = """
actions = { jump = { keys = "space" }, fire = { keys = "f" } }
options.music = { kind = "slider" }
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    monkeypatch.setattr("platformdirs.user_config_path", lambda app, **_: home / app)
    return home


def document(folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "controls.toml").write_text(TEXT)
    return folder / "controls.toml"


def connect(controls):
    PolledBackend(controls, lambda: None, lambda *_: 0)
    return controls


def start(source, **options):
    return connect(Controls(source, **{"menu": True, **options}))


def rebind(controls):
    controls.menu.open()
    controls.settings.rebind("jump", "keys", "j")
    controls.menu.close()


def jump(controls):
    return controls.settings.bindings("jump", "keys")


def test_a_rebind_is_there_at_the_next_start_from_any_folder(tmp_path, monkeypatch):
    rebind(start(document(tmp_path / "game")))
    monkeypatch.chdir(tmp_path / "game")
    again = start("controls.toml")
    again.feed.key("j", True)
    assert again.tick(0.01).pressed("jump")


def test_two_games_whose_folders_have_one_name_share_nothing(tmp_path):
    rebind(start(document(tmp_path / "snake/src")))
    assert jump(start(document(tmp_path / "racer/src"))) == ("space",)


def test_a_game_with_a_dict_is_known_by_its_script(tmp_path, monkeypatch):
    def run(script):
        monkeypatch.setitem(sys.modules, "__main__", SimpleNamespace(__file__=tmp_path / script))
        return start({"actions": {"jump": {"keys": "space"}}})

    rebind(run("snake.py"))
    assert (jump(run("snake.py")), jump(run("pong.py"))) == (("j",), ("space",))


def test_a_frozen_game_is_known_by_its_program_wherever_it_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    rebind(start(document(tmp_path / "_MEI1")))
    assert jump(start(document(tmp_path / "_MEI2"))) == ("j",)


@pytest.mark.parametrize(
    "make",
    [
        lambda path: Controls(path, menu=True),
        lambda path: start(path, app=False),
        lambda path: start(path, menu=False),
    ],
    ids=["no backend", "app=False", "no menu"],
)
def test_these_keep_settings_in_memory(tmp_path, home, make):
    path = document(tmp_path)
    rebind(make(path))
    assert not home.exists()
    rebind(start(path))
    assert jump(make(path)) == ("space",)


def test_what_the_game_set_before_its_backend_lies_over_what_is_stored(tmp_path):
    first = start(path := document(tmp_path))
    first.options["music"], first.settings.deadzone = 0.5, 0.4
    rebind(first)
    controls, heard = Controls(path, menu=True), []
    controls.options.on_change("music", heard.append)
    controls.settings.deadzone = 0.1
    controls.settings.rebind("fire", "keys", "x")
    connect(controls).save_settings()
    assert heard == [0, 0.5]
    for each in (controls, start(path)):
        assert (jump(each), each.settings.bindings("fire", "keys")) == (("j",), ("x",))
        assert (each.settings.deadzone, each.options["music"]) == (0.1, 0.5)


def test_a_game_reads_its_saved_options_before_it_has_a_backend(tmp_path, monkeypatch):
    first = start(path := document(tmp_path))
    first.options["music"] = 0.5
    first.save_settings()
    assert Controls(path, menu=True).options["music"] == 0, "a test sees the default"

    script = {"__file__": str(tmp_path / "game.py"), "Controls": Controls, "path": path}
    monkeypatch.setitem(sys.modules, "__main__", SimpleNamespace(**script))
    assert eval("Controls(path, menu=True)", script).options["music"] == 0.5


def test_run_takes_over_the_file_that_two_games_shared_and_then_keeps_them_apart(tmp_path, home):
    old = home / "thumbstick-run-src-main/controls.json"
    old.parent.mkdir(parents=True)
    old.write_text(json.dumps({"version": 1, "players": [{"deadzone": 0.4}]}))

    def run(game):
        return start(document(tmp_path), app=app_for_run(tmp_path / game / "src/main.py"))

    rebind(run("snake"))
    found = [(jump(each), each.settings.deadzone) for each in map(run, ("snake", "racer"))]
    assert found == [(("j",), 0.4), (("space",), 0.4)]


def test_app_cannot_be_true():
    with pytest.raises(UsageError, match="your game's name, or False"):
        Controls({"actions": {}}, app=True)
