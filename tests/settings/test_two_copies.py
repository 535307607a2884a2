"""Two windows or tabs of one game keep each other's changes."""

import json
import random
from pathlib import Path

import pytest

from support.helpers import game
from thumbstick import RebindError

ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd"},
    "jump": {"keys": "space", "pad": "south"},
    "fire": {"keys": "f", "pad": "west"},
    "use": {"keys": "e", "required": True},
    "pause": {"keys": "p"},
}
OPTIONS = {
    "music": {"kind": "slider", "default": 0.8},
    "mode": {"kind": "choice", "choices": ["easy", "hard"]},
}
UNKNOWN = {
    "language": "fr",
    "options": {"blood": False},
    "players": [{"gyro": True, "bindings": {"glide": {"keys": ["g"]}}}, {}, {"deadzone": 0.5}],
}
# The values that each entry may get, with its default first. No two actions want the same input.
VALUES = {
    ("options", "music"): [0.8, 0.1, 1],
    ("options", "mode"): ["easy", "hard"],
    (0, "haptics"): [True, False],
    **{
        (player, name): values
        for player in (0, 1)
        for name, values in {
            "deadzone": [0.2, 0.3, 0.4],
            "touch_order": [(), ("jump",), ("fire", "jump")],
            ("jump", "keys"): [("space",), ("j",), ()],
            ("jump", "pad"): [("south",), ("north",)],
            ("fire", "keys"): [("f",), ("x",), ("z",)],
        }.items()
    },
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.fixture
def start(path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)  # Hundreds of saves would wait for the disk.
    return lambda **more: game(
        ACTIONS, tables={"options": OPTIONS}, menu=True, settings_path=path, **more
    )


def read(controls, owner, name):
    if owner == "options":
        return controls.options[name]
    settings = controls.players[owner].settings
    return settings.bindings(*name) if isinstance(name, tuple) else getattr(settings, name)


def write(controls, owner, name, value):
    if owner == "options":
        controls.options[name] = value
    elif isinstance(name, str):
        setattr(controls.players[owner].settings, name, value)
    elif value:
        controls.players[owner].settings.rebind(*name, *value)
    else:
        controls.players[owner].settings.unbind(*name)


def keys(controls):
    names = "move.up", "jump", "fire", "use", "pause"
    return {name: controls.settings.bindings(name, "keys") for name in names}


@pytest.mark.parametrize("seed", range(12))
def test_each_entry_ends_as_its_last_writer_left_it(start, path, seed, caplog):
    path.write_text(json.dumps(UNKNOWN))
    chance, copies = random.Random(seed), [(start(players=2), {}) for _ in range(2)]
    expected = {entry: values[0] for entry, values in VALUES.items()}
    for _ in range(120):
        (controls, unsaved), step = chance.choice(copies), chance.random()
        if step < 0.65:
            entry = chance.choice(list(VALUES))
            if (value := chance.choice(VALUES[entry])) != read(controls, *entry):
                unsaved[entry] = value
            write(controls, *entry, value)
        elif step < 0.73:
            owner = chance.choice([0, 1, "options"])
            (controls.options if owner == "options" else controls.players[owner].settings).reset()
            for entry, values in VALUES.items():
                if entry[0] == owner or (entry[1] == "haptics" and owner != "options"):
                    unsaved[entry] = values[0]
        else:
            controls.save_settings()
            expected |= unsaved
            unsaved.clear()
            fresh = start(players=2)
            assert {entry: read(fresh, *entry) for entry in VALUES} == expected
    stored = json.loads(path.read_text())
    one, _, three = stored["players"]
    assert (stored["language"], stored["options"]["blood"], one["gyro"]) == ("fr", False, True)
    assert (one["bindings"]["glide"], three) == ({"keys": ["g"]}, {"deadzone": 0.5})
    assert (caplog.messages, list(path.parent.glob("*.bak"))) == ([], [])


@pytest.mark.parametrize("seed", range(12))
def test_copies_that_fight_over_keys_always_leave_a_playable_game(start, seed, caplog):
    chance, copies = random.Random(seed), [start(), start()]
    for _ in range(50):
        controls = chance.choice(copies)
        before, stored_before = keys(controls), keys(start())
        key = chance.choice(["w", "space", "f", "e", "p", "j", "k"])
        way, slot = chance.choice(["swap", "take"]), chance.choice([0, 0, 0, 1])
        try:
            controls.settings.rebind(
                chance.choice(list(before)), "keys", key, slot=slot, on_conflict=way
            )
        except RebindError:
            continue
        controls.save_settings()
        ours, stored = keys(controls), keys(start())
        for name, found in stored.items():
            if ours[name] != before[name]:
                assert set(ours[name]) - set(before[name]) <= set(found)
                assert set(found) <= {*ours[name], *stored_before[name]}
            else:
                assert set(found) <= set(stored_before[name]) or found == ours[name]
        in_use = [key for found in stored.values() for key in found]
        assert len(in_use) == len(set(in_use)), "no key does two things"
        assert stored["use"] and stored["pause"]
    assert caplog.messages == []


@pytest.mark.parametrize("deadzone", [0.2, 0.3], ids=["no change", "another change"])
def test_pausing_and_resuming_in_one_copy_keeps_the_rebind_of_the_other(start, deadzone):
    one, two = start(), start()
    one.settings.rebind("jump", "keys", "j")
    one.save_settings()
    two.menu.open()
    two.settings.deadzone = deadzone
    two.menu.close()
    assert (keys(start())["jump"], start().settings.deadzone) == (("j",), deadzone)


def test_the_later_rebind_takes_a_key_that_both_chose(start):
    one, two = start(), start()
    for controls, action in ((one, "jump"), (two, "fire")):
        controls.settings.rebind(action, "keys", "j")
        controls.save_settings()
    one.settings.deadzone = 0.3
    one.save_settings()
    assert (keys(start())["jump"], keys(start())["fire"]) == ((), ("j",))


def test_toggles_and_places_are_merged_one_by_one(start):
    first = start()
    first.settings.toggles = {"use"}
    first.settings.touch_places = {"upright": {"use": (0.1, 0.1), "jump": (0.2, 0.2)}}
    first.save_settings()
    one, two = start(), start()
    one.settings.toggles = {"jump"}
    one.settings.touch_places = {"upright": {"jump": (0.5, 0.5)}}
    two.settings.toggles |= {"fire"}
    two.settings.touch_places = {
        "upright": {**two.settings.touch_places["upright"], "fire": (1, 1)}
    }
    one.save_settings()
    two.save_settings()
    assert start().settings.toggles == {"jump", "fire"}
    assert start().settings.touch_places == {"upright": {"jump": (0.5, 0.5), "fire": (1, 1)}}


@pytest.mark.parametrize(
    ("down", "expected"), [("k", "i/a/k/d"), ("i", "/a/i/d")], ids=["two keys", "the same key"]
)
def test_two_directions_of_one_stick_are_both_kept(start, down, expected):
    one, two = start(), start()
    one.settings.rebind("move.up", "keys", "i")
    two.settings.rebind("move.down", "keys", down)
    one.save_settings()
    two.save_settings()
    assert start().settings.bindings("move", "keys") == (expected,)


@pytest.mark.parametrize("order", [1, -1])
def test_one_copy_clears_a_binding_while_the_other_changes_the_next(start, order):
    first = start()
    first.settings.rebind("jump", "keys", "j", slot=1)
    first.save_settings()
    one, two = start(), start()
    one.settings.unbind("jump", "keys", slot=0)
    two.settings.rebind("jump", "keys", "k", slot=1)
    for controls in (one, two)[::order]:
        controls.save_settings()
    assert keys(start())["jump"] == ("k",)


def test_a_key_that_was_shared_on_purpose_stays_shared(start):
    one, two = start(), start()
    one.settings.rebind("jump", "keys", "j")
    one.save_settings()
    one.settings.rebind("fire", "keys", "j", on_conflict="keep")
    one.save_settings()
    two.settings.rebind("use", "keys", "u")
    two.save_settings()
    assert [keys(start())[name] for name in ("jump", "fire", "use")] == [("j",), ("j",), ("u",)]


def test_a_reset_clears_what_the_other_copy_stored_for_that_player_alone(start, path):
    one, two = start(players=2), start(players=2)
    for player in one.players:
        player.settings.deadzone = 0.5
    one.settings.rebind("jump", "keys", "j")
    one.options["mode"] = "hard"
    one.save_settings()
    two.settings.reset()
    two.save_settings()
    left = {"version": 1, "options": {"mode": "hard"}, "players": [{}, {"deadzone": 0.5}]}
    assert json.loads(path.read_text()) == left


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_text('{"players": [')])
def test_a_file_that_goes_missing_or_is_damaged_is_written_whole(start, path, lose):
    path.write_text(json.dumps(UNKNOWN))
    controls = start()
    controls.settings.rebind("jump", "keys", "j")
    controls.settings.toggles = {"fire"}
    controls.options["music"] = 0
    controls.save_settings()
    whole = json.loads(path.read_text())
    lose(path)
    controls.settings.haptics = False
    controls.save_settings()
    assert json.loads(path.read_text()) == whole | {"haptics": False}


def test_with_nothing_changed_nothing_is_written(start, path):
    controls = start()
    controls.menu.open()
    controls.menu.close()
    assert not path.exists()

    path.write_text(typed := '{ "players": [ {"deadzone": 0.3} ] }')
    controls = start()
    controls.settings.deadzone = 0.3
    controls.save_settings()
    assert path.read_text() == typed
