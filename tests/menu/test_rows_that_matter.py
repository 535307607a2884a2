"""The menu shows only what has an effect in this game, and tells what the player has to know."""

import pytest

from rigs.menu import ACTIONS, Keys, paused_game
from support.helpers import tap

KEYS_ONLY = {"jump": {"keys": "space", "touch": {"show": "never"}}}
SHARED = {"players": [{}, {"jump": {"keys": "enter"}}]}


def labels(actions, *path, **details):
    keys = Keys(paused_game(actions, **details))
    keys.choose(*path)
    return keys.labels


def test_a_game_with_no_camera_and_no_stick_has_no_rows_for_them():
    found = labels({"jump": {"pad": "south"}}, "Settings")

    assert "Use gamepad" in found
    assert not {"Sensitivity", "Invert up and down", "Stick deadzone"} & {*found}


def test_a_device_with_nothing_bound_has_no_page_but_can_still_get_a_binding():
    keys = Keys(paused_game(KEYS_ONLY))
    keys.choose("Controls")
    assert keys.labels == ["Keyboard", "Toggles", "Other devices"]

    keys.choose("Other devices", "Gamepad", "Jump")
    keys.button("Add a binding", "List")
    keys.choose("A")
    for _ in range(3):
        keys.back()
    assert keys.labels == ["Keyboard", "Gamepad", "Toggles", "Other devices"]


def test_an_action_that_is_not_rebindable_is_in_no_list():
    actions = ACTIONS | {"cheat": {"keys": "c", "pad": "north", "rebindable": False}}
    for page in ("Keyboard", "Gamepad", "Toggles", "Touch"):
        found = labels(actions, "Controls", page, window=(1280, 1400))
        assert "Dash" in found and "Cheat" not in found


def test_its_input_can_be_shared_but_not_taken():
    keys = Keys(paused_game(ACTIONS | {"cheat": {"keys": "c", "rebindable": False}}))
    keys.choose("Controls", "Keyboard", "Dash", "Binding 1")
    tap(keys.controls, "c")

    assert not keys.card("Swap") and not keys.card("Replace") and keys.card("Use for both")


@pytest.mark.parametrize("page", ["controls", "settings"])
def test_a_game_with_no_actions_has_pages_that_can_be_opened_and_left(page):
    keys = Keys(paused_game({}))
    keys.controls.menu.close()
    keys.controls.menu.open(page=page)
    for name in ("down", "right", "up", "back"):
        keys.press(name)

    assert not keys.controls.menu.is_open


@pytest.mark.parametrize(
    ("axis", "names"),
    [
        ({"keys": "left/right"}, ["Left", "Right"]),
        ({"keys": "up/down"}, ["Up", "Down"]),
        ({"keys": "q/e", "labels": ["Out", "In"]}, ["Out", "In"]),
        ({"keys": "q/e"}, ["Decrease", "Increase"]),
    ],
)
def test_the_halves_of_an_axis_are_named_from_its_bindings_or_labels(axis, names):
    found = labels({"turn": {"kind": "axis", **axis}}, "Controls", "Keyboard", "Turn")

    assert [word for word in found if word in names][:2] == names


def test_the_second_player_is_told_of_a_key_lost_to_a_game_for_one_and_can_mend_it(tmp_path):
    details = {"tables": SHARED, "settings_path": tmp_path / "settings.json"}
    alone = paused_game({"jump": {"keys": "space"}}, players=1, **details)
    alone.settings.rebind("jump", "keys", "enter")
    alone.save_settings()

    keys = Keys(paused_game({"jump": {"keys": "space"}}, players=2, **details))
    assert keys.reads("Enter is already used for Jump.")
    keys.choose("Jump (Player 2) needs a binding", "Add a binding")
    tap(keys.controls, "k")
    keys.back()

    assert keys.controls.players[1].settings.bindings("jump", "keys") == ("k",)
    assert keys.title == "Paused" and not keys.reads("needs a binding")


def test_a_new_default_that_clashes_with_a_choice_is_shown_as_switched_off(tmp_path):
    path = tmp_path / "settings.json"
    old = paused_game({"jump": {"keys": "space"}}, settings_path=path)
    old.settings.rebind("jump", "keys", "x")
    old.save_settings()

    new = {"jump": {"keys": "space"}, "dash": {"keys": ["x", "c"]}}
    keys = Keys(paused_game(new, settings_path=path))
    keys.choose("Controls")
    assert "A default is switched off" in keys.words(keys.card("Keyboard"))
    keys.choose("Keyboard")
    assert "X is already used for Jump." in keys.words(keys.card("Dash"))
    keys.choose("Dash")
    assert keys.reads("A default is switched off: X is already used for Jump.")


def test_a_menu_that_is_opened_during_a_replay_offers_no_items(tmp_path):
    keys = Keys(paused_game())
    controls = keys.controls
    controls.menu.close()
    with controls.record(tmp_path / "run"):
        for _ in range(9):
            keys.tick()
    playback = controls.replay(tmp_path / "run")
    controls.menu.open()
    keys.tick()
    assert keys.card("Resume") and not keys.card("Restart")

    playback.stop()
    keys.tick()
    assert keys.card("Restart")
