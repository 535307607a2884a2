"""What the menu and the router learn from the profile, which holds all settings."""

import json

import pytest

import thumbstick
from thumbstick.settings import Profile, choose_store

JUMP = {"jump": {"keys": "space"}}
ALWAYS = {"hint_style", "swap_confirm", "haptics", "haptics_strength"}
WIDGETS = {"touch_layout", "touch_scale", "touch_mirror"}


def profile(actions, *, platform="desktop", players=1, path=None, changed=bool, **tables):
    document, store = thumbstick.load({"actions": actions, **tables}), choose_store(None, path)
    return Profile(
        document, platform=platform, players=players, menu=True, store=store, changed=changed
    )


def offered(profile):
    return {handle.field.name for handle in profile.offered(0)} - ALWAYS


@pytest.mark.parametrize(
    ("action", "more", "expected"),
    [
        ({"keys": "space"}, {}, WIDGETS),
        ({"keys": "space", "touch": {"show": "never"}}, {}, set()),
        ({"pad": "south"}, {"platform": "psp"}, {"pad_enabled"}),
        ({"kind": "stick", "pad": "dpad"}, {}, {"pad_enabled", *WIDGETS}),
        ({"pad": "left_stick_up"}, {}, {"pad_enabled", "deadzone", *WIDGETS}),
        ({"kind": "axis", "keys": "a/d", "camera": True}, {}, {"sensitivity", *WIDGETS}),
        ({"kind": "stick", "camera": True}, {}, {"sensitivity", "invert_y", *WIDGETS}),
        ({"kind": "stick", "ways": 4}, {}, {"ways", *WIDGETS}),
        ({}, {"touch": {"layout": "over"}}, {"touch_opacity", *WIDGETS}),
    ],
)
def test_only_fields_that_have_an_effect_are_offered(action, more, expected):
    assert offered(profile({"act": action}, **more)) == expected


def test_a_field_is_offered_once_a_change_gives_it_an_effect():
    made = profile(JUMP, touch={"layout": "beside"})
    made.players[0].rebind("jump", "pad", "left_stick_up")
    made.players[0].touch_layout = "over"
    assert {"deadzone", "touch_opacity"} < offered(made)


def test_options_come_first_and_a_slider_moves_in_steps_from_its_low_end():
    made = profile(JUMP, options={"zoom": {"kind": "slider", "range": [0.5, 1.5], "step": 0.3}})
    zoom = made.offered(0)[0]
    assert [zoom.field.at(share) for share in (-1, 0.2, 0.6, 0.9, 1)] == [0.5, 0.8, 1.1, 1.4, 1.5]
    zoom.value = 1.1
    assert (zoom.is_option, zoom.field.label, made.options["zoom"]) == (True, "Zoom", 1.1)


def test_only_a_change_of_bindings_makes_new_ones_and_only_for_that_player():
    calls = []
    made = profile(
        JUMP, players=2, changed=lambda: calls.append(1), options={"sound": {"kind": "switch"}}
    )
    one, two = made.with_menu(0), made.with_menu(1)
    made.players[0].deadzone = made.players[0].touch_scale = 0.5
    made.options["sound"] = True
    assert len(calls) == 3 and made.with_menu(0) is one
    made.players[0].rebind("jump", "keys", "j")
    assert len(calls) == 4 and made.with_menu(0) != one and made.with_menu(1) is two


def test_resetting_everything_resets_every_player_and_the_options(tmp_path):
    path = tmp_path / "s.json"
    made = profile(JUMP, players=2, path=path, options={"sound": {"kind": "switch"}})
    made.options["sound"] = True
    for settings in made.players:
        settings.invert_y = True
        settings.rebind("jump", "keys", "j")
    made.save_changes()
    assert len(json.loads(path.read_text())["players"]) == 2
    made.reset_everything()
    made.save_changes()
    assert json.loads(path.read_text()) == {"version": 1}


def test_the_second_player_never_loses_their_jump_in_silence(tmp_path, caplog):
    path = tmp_path / "s.json"
    document = {"actions": JUMP, "players": [{}, {"jump": {"keys": "enter"}}]}
    alone = thumbstick.Controls(document, players=1, settings_path=path)
    alone.settings.rebind("jump", "keys", "enter")
    alone.save_settings()

    store = choose_store(None, path)
    made = Profile(
        thumbstick.load(document),
        platform="desktop",
        players=2,
        menu=True,
        store=store,
        changed=bool,
    )
    (lost,) = made.withheld()
    assert (lost.entry, lost.taken_by) == ((1, "jump", "keys"), (0, "jump", "keys"))
    assert (lost.chord.input.name, lost.left_unbound) == ("enter", True)
    assert "player 2's 'jump' has lost 'enter', which player 1 chose" in caplog.text
    made.players[1].rebind("jump", "keys", "k")
    assert made.withheld() == []


def test_a_new_default_that_is_withheld_is_told_of_until_its_key_is_free(tmp_path, caplog):
    (path := tmp_path / "s.json").write_text(
        '{"players": [{"bindings": {"jump": {"keys": ["m"]}}}]}'
    )
    made = profile(JUMP | {"map": {"keys": ["m", "tab"]}}, path=path)
    (lost,) = made.withheld()
    assert (lost.entry.action, lost.taken_by.action, lost.left_unbound) == ("map", "jump", False)
    made.players[0].rebind("jump", "keys", "j")
    assert (made.withheld(), caplog.messages) == ([], [])


def test_a_fixed_game_area_offers_opacity_but_no_layout():
    made = profile({"act": {}}, touch={"layout": "beside"})
    fixed = {handle.field.name for handle in made.offered(0, game_area_is_fixed=True)}

    assert (offered(made) - fixed, fixed - offered(made) - ALWAYS) == (
        {"touch_layout"},
        {"touch_opacity"},
    )
