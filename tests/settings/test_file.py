"""Saving and loading: only differences are kept, and nothing is lost."""

import json
import os
import shutil
import signal
import sys
import tempfile
from pathlib import Path

import pytest

import thumbstick
from support import SAMPLES
from support.capped import run_capped
from support.helpers import game, tap
from thumbstick import SettingsError

ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd"},
    "jump": {"keys": "space", "pad": "south"},
    "use": {"keys": "e", "required": True},
}
START = 'controls = thumbstick.Controls({"actions": {}}, settings_path=sys.argv[1])'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.fixture
def start(path):
    """Starts the game again, perhaps with other actions."""
    return lambda changes=(), **options: game(
        ACTIONS | dict(changes), settings_path=path, **options
    )


def saved(controls, path):
    controls.save_settings()
    return json.loads(path.read_bytes())


def backups(path):
    return [backup.read_bytes() for backup in sorted(path.parent.glob("*.bak"))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_stored_version_1_settings_keep_their_meaning(path, caplog, encoding, newline):
    text = (SAMPLES / "settings-1.json").read_text(encoding="utf-8")
    path.write_text(text, encoding=encoding, newline=newline)
    controls = thumbstick.Controls(SAMPLES / "controls-1.toml", menu=True, settings_path=path)
    one, two = (player.settings for player in controls.players)

    assert (one.pad_enabled, one.invert_y, one.haptics, one.touch_mirror) == (0, 1, 0, 1)
    assert (one.deadzone, one.sensitivity, one.haptics_strength) == (0.3, 1.5, 0.5)
    assert (one.hint_style, one.toggles) == ("nintendo", {"sprint"})
    assert (one.touch_scale, one.touch_order) == (1.25, ("zoom.plus", "jump"))
    assert (one.bindings("move", "keys"), one.bindings("save", "pad")) == (("z/a/s/d",), ())
    assert set(tap(controls, "m").pressed_actions) == {"jump", "map"}
    assert (two.deadzone, two.haptics, two.bindings("jump", "pad")) == (0.1, False, ("west",))
    assert caplog.messages == []


def test_only_differences_are_saved(start, path):
    controls = start(players=2)
    assert saved(controls, path) == {"version": 1}
    controls.settings.invert_y = True
    controls.settings.rebind("jump", "keys", "j")
    own = {"invert_y": True, "bindings": {"jump": {"keys": ["j"]}}}
    assert saved(controls, path) == {"version": 1, "players": [own]}


def test_what_is_changed_back_is_no_difference(start, path):
    controls = start()
    for deadzone, up in ((0.4, "e"), (0.2, "w")):
        controls.settings.deadzone = deadzone
        controls.settings.rebind("move.up", "keys", up)
    assert saved(controls, path) == {"version": 1}


def test_an_unbound_action_stays_unbound(start):
    controls = start()
    controls.settings.unbind("jump", "keys")
    controls.save_settings()
    assert not tap(start(), "space").pressed("jump")
    assert not tap(start({"jump": {"keys": "j"}}), "j").pressed("jump")


def test_new_defaults_reach_an_old_player(start):
    controls = start()
    controls.settings.rebind("jump", "keys", "j")
    controls.save_settings()
    settings = start({"jump": {"keys": "x", "pad": "east"}, "map": {"keys": "m"}}).settings
    assert settings.bindings("jump", "keys") == ("j",)
    assert settings.bindings("jump", "pad") + settings.bindings("map", "keys") == ("east", "m")


def test_a_new_default_gives_way_to_a_binding_that_the_player_chose(start):
    controls = start()
    controls.settings.rebind("jump", "keys", "m")
    controls.save_settings()
    update = {"map": {"keys": ["m", "tab"]}}
    controls = start(update)
    assert tap(controls, "m").pressed_actions == ("jump",)
    assert controls.settings.bindings("map", "keys") == ("tab",)

    controls.settings.rebind("use", "keys", "f")
    controls.save_settings()
    controls = start(update)
    assert controls.settings.bindings("map", "keys") == ("tab",)
    controls.settings.rebind("jump", "keys", "j")
    assert controls.settings.bindings("map", "keys") == ("m", "tab"), "the key is free again"


def test_a_new_required_action_shares_a_key_before_it_goes_without(start):
    controls = start()
    controls.settings.rebind("jump", "keys", "m")
    controls.save_settings()
    assert tap(start({"map": {"keys": "m", "required": True}}), "m").pressed("map")


def test_a_key_that_the_player_chose_to_share_stays_shared(start):
    controls = start()
    controls.settings.rebind("jump", "keys", "w", on_conflict="keep")
    controls.save_settings()
    assert set(tap(start(), "w").pressed_actions) == {"jump", "move"}


def test_entries_that_this_version_does_not_know_survive_a_save(start, path, caplog):
    own = {
        "gyro": {"on": True},
        "toggles": ["jump", "glide"],
        "bindings": {"glide": {"keys": ["g"]}, "jump": {"keys": ["j"], "wand": ["flick"]}},
    }
    data = {"version": 1, "language": "fr", "players": [own, {"deadzone": 0.5}]}
    path.write_text(json.dumps(data))
    controls = start()
    assert controls.settings.toggles == {"jump"}
    assert saved(controls, path) == saved(controls, path) == data
    assert (caplog.messages, backups(path)) == ([], [])


def test_a_newer_versions_file_is_read_as_far_as_it_is_known_and_kept(start, path, caplog):
    content = b'{"version": 2, "cloud": true, "players": [{"invert_y": true}]}'
    path.write_bytes(content)
    controls = start()
    assert controls.settings.invert_y
    assert "version: is 2" in caplog.text
    assert saved(controls, path)["cloud"]
    assert backups(path) == [content]


@pytest.mark.parametrize(
    ("bad", "where"),
    [
        ({"deadzone": "wide"}, "deadzone"),
        ({"hint_style": []}, "hint_style"),
        ({"toggles": [{}]}, "toggles"),
        ({"touch_places": {"upright": {"jump": [0.5, "top"]}}}, "touch_places"),
        ({"touch_places": {"upright": [0.5, 0.5]}}, "touch_places"),
        ({"touch_places": {"diagonal": {}}}, "touch_places"),
        ({"touch_places": {"upright": {str(n): [0, 0] for n in range(4097)}}}, "touch_places"),
        ({"bindings": None}, "bindings"),
        ({"bindings": {"jump": "j"}}, "bindings.jump"),
        ({"bindings": {"jump": {"keys": ["jj"]}}}, "bindings.jump.keys"),
        ({"bindings": {"jump": {"keys": ["i/j/k/l"]}}}, "bindings.jump.keys"),
        ({"bindings": {"use": {"keys": []}}}, "bindings.use.keys"),
        ({"bindings": {"jump": {"keys": ["escape"]}}}, "bindings.jump.keys"),
    ],
)
def test_a_bad_field_falls_back_alone_with_a_warning(start, path, caplog, bad, where):
    path.write_text(json.dumps({"players": [{"invert_y": True, **bad}]}))
    controls = start(menu=True)
    (warning,) = caplog.messages
    assert warning.startswith(f"{path}: players[0].{where}: ")
    assert saved(controls, path)["players"] == [{"invert_y": True}]
    assert len(backups(path)) == 1


def test_a_file_cannot_hide_the_menu_behind_another_action(start, path, caplog):
    path.write_text('{"players": [{"bindings": {"jump": {"keys": ["p"]}}}]}')
    controls = start({"pause": {"keys": "p"}}, menu=True)
    assert controls.settings.bindings("jump", "keys") == ("space",)
    assert "'pause' opens the menu" in caplog.text


@pytest.mark.parametrize(
    "content",
    [
        b"\0" * 300,
        b"",
        b"null",
        b"[]",
        b'{"players": [{"dead',
        b"\xff\xfe{\0}\0",
        b'{"players": 7}',
    ],
    ids=["nulls", "empty", "null", "list", "cut", "utf-16", "number"],
)
def test_an_unreadable_file_gives_defaults_and_a_warning_and_is_kept(start, path, caplog, content):
    path.write_bytes(content)
    controls = start()
    assert tap(controls, "space").pressed("jump")
    assert str(path) in caplog.text
    assert path.read_bytes() == content
    assert saved(controls, path) == saved(controls, path) == {"version": 1}
    assert backups(path) == [content]


def test_a_backup_never_replaces_an_older_one(start, path):
    for content in (b"first", b"second"):
        path.write_bytes(content)
        start().save_settings()
    assert set(backups(path)) == {b"first", b"second"}


def test_huge_and_deep_files_give_defaults_with_little_memory_and_time(tmp_path):
    (tmp_path / "open").write_text("[" * 900_000)
    (tmp_path / "deep").write_text('{"haptics": false, "a":' * 40 + "1" + "}" * 40)
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2**31)
    code = f"""
        import logging
        logging.basicConfig(stream=sys.stdout)
        {START}
        assert controls.settings.haptics
        controls.save_settings()
    """
    for name, reason in (("open", "32 levels"), ("deep", "32 levels"), ("huge", "1 MB")):
        size = (tmp_path / name).stat().st_size
        (warning,) = run_capped(code, tmp_path / name)
        assert reason in warning
        assert (tmp_path / f"{name}.bak").stat().st_size == size


def test_a_file_full_of_chosen_bindings_loads_with_little_memory_and_time(path):
    chords = [f"key_{a}+key_{b}" for a in range(300, 400) for b in range(400, 500)]
    own = {"bindings": {name: {"keys": chords} for name in "ab"}}
    path.write_text(json.dumps({"players": [own]}))
    code = """
        actions = {"a": {}, "b": {}, "pause": {"keys": "p"}}
        controls = thumbstick.Controls({"actions": actions}, menu=True, settings_path=sys.argv[1])
        controls.tick(0)
        print(len(controls.settings.bindings("b", "keys")))
    """
    assert run_capped(code, path) == ["10000"]


def test_a_process_killed_in_the_middle_of_writing_leaves_the_old_settings_and_no_litter(
    start, path
):
    controls = start()
    controls.settings.deadzone = 0.5
    controls.save_settings()
    code = f"""
        import signal
        {START}
        controls.settings.deadzone = 0.1
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # the system kills it at the 20th byte
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))
        controls.save_settings()
    """
    run_capped(code, path, status=-getattr(signal, "SIGXFSZ", 0))
    assert start().settings.deadzone == 0.5

    (draft,) = path.parent.glob("*.tmp")
    controls.settings.invert_y = True
    controls.save_settings()
    assert draft.exists(), "one so new may be that of a game that is still saving"
    (other := path.with_name("settings.json.mine.tmp")).touch()
    for old in (draft, other):
        os.utime(old, (0, 0))
    controls.settings.invert_y = False
    controls.save_settings()
    assert set(path.parent.iterdir()) == {path, other}


def test_at_every_step_of_a_save_the_file_is_the_old_or_the_new(start, path):
    path.write_bytes(old := b'{"players": [{"deadzone": "damaged"}]}')
    controls, seen = start(), set()
    sys.setprofile(lambda *_: seen.add(path.read_bytes()))
    try:
        controls.save_settings()
    finally:
        sys.setprofile(None)
    assert seen == {old, path.read_bytes()}


def test_a_save_keeps_the_files_permissions(start, path):
    start().save_settings()
    path.chmod(0o600)
    before = path.stat().st_mode
    controls = start()
    controls.settings.invert_y = True
    assert saved(controls, path)["players"] == [{"invert_y": True}]
    assert path.stat().st_mode == before


def test_a_full_disk_gives_a_clear_error_and_leaves_only_the_old_file(path):
    path.write_text("{}")
    code = f"""
        {START}
        controls.settings.invert_y = True
        resource.setrlimit(resource.RLIMIT_FSIZE, (5, 5))
        try:
            controls.save_settings()
        except thumbstick.SettingsError as error:
            print(error)
    """
    assert run_capped(code, path)[0].startswith(f"cannot save the settings to {path}: ")
    assert [file.read_text() for file in path.parent.iterdir()] == ["{}"]


def test_a_folder_that_cannot_be_written_gives_a_clear_error():
    code = f"""
        import os
        if os.geteuid() == 0:  # root may write anywhere
            os.seteuid(65534)
        {START}
        try:
            controls.save_settings()
        except thumbstick.SettingsError as error:
            print(error)
    """
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o555)
        # Loading once brings in every module while they can still be read.
        (line,) = run_capped(f"\n        {START}{code}", f"{folder}/settings.json")
    assert folder in line
    assert "Permission denied" in line


def test_a_save_that_failed_can_be_tried_again_and_never_crashes_the_menu(tmp_path, caplog):
    (tmp_path / "folder").write_text("a file is in the way")
    controls = game(ACTIONS, menu=True, settings_path=tmp_path / "folder/deeper/s.json")
    controls.menu.open()
    controls.settings.invert_y = True
    controls.menu.close()
    assert "cannot save the settings" in caplog.text
    with pytest.raises(SettingsError, match="folder"):
        controls.save_settings()

    (tmp_path / "folder").unlink()
    assert saved(controls, tmp_path / "folder/deeper/s.json")["players"] == [{"invert_y": True}]


def test_what_is_no_ordinary_file_is_neither_read_nor_replaced(start, path, caplog):
    getattr(os, "mkfifo", os.mkdir)(path)
    controls = start()
    assert "is not an ordinary file" in caplog.text
    with pytest.raises(SettingsError, match="is not an ordinary file"):
        controls.save_settings()
    assert list(path.parent.iterdir()) == [path] and not path.is_file()


def test_a_relative_path_stays_where_the_game_started(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    controls = game(ACTIONS, settings_path="s.json")
    monkeypatch.chdir(tmp_path.parent)
    assert saved(controls, tmp_path / "s.json") == {"version": 1}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have their own folders")
def test_an_apps_settings_are_in_the_configuration_folder_and_may_be_a_link(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    game(ACTIONS, app="Moon Hop").save_settings()
    usual = tmp_path / "Moon Hop/controls.json"
    usual.symlink_to(shutil.move(usual, tmp_path / "synced.json"))
    controls = game(ACTIONS, app="Moon Hop")
    controls.settings.haptics = False
    assert saved(controls, tmp_path / "synced.json") == {"version": 1, "haptics": False}


def test_saves_that_keep_failing_back_up_a_damaged_file_only_once(start, path, monkeypatch):
    def full_disk(_):
        raise OSError("No space left on device")

    path.write_bytes(b"damaged")
    controls = start()
    monkeypatch.setattr(os, "fsync", full_disk)
    for _ in range(3):
        with pytest.raises(SettingsError):
            controls.save_settings()
    assert backups(path) == [b"damaged"]
