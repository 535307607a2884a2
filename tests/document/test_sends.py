"""`sends` and `[run]`: what a game that reads its own keys sees, and the default bindings."""

import json

import pytest

import thumbstick
from thumbstick.cli import main


def document(**fields):
    return {"actions": {"act": fields}}


@pytest.mark.parametrize(
    ("fields", "keys", "mouse"),
    [
        ({"sends": "space"}, ["space"], []),
        ({"sends": "Z"}, ["'z'"], []),
        ({"sends": "ctrl+s"}, ["ctrl+'s'"], []),
        ({"sends": "comma"}, ["','"], []),
        ({"sends": "slash/minus", "kind": "axis"}, ["'/'/'-'"], []),
        ({"sends": "1"}, ["1"], []),
        ({"sends": "left"}, ["left"], []),
        ({"sends": "mouse_left"}, [], ["left"]),
        ({"sends": "mouse_right", "keys": "x"}, ["x"], ["right"]),
        ({"sends": "mouse_middle"}, [], ["middle"]),
        ({"sends": "wheel_up"}, [], ["wheel_up"]),
        ({"sends": ["1", "2"]}, [], []),
        ({"sends": ["1"]}, ["1"], []),
        ({"sends": "mouse_aim", "kind": "stick"}, [], []),
        ({"sends": "mouse_look", "kind": "stick", "touch": {"drag": True}}, [], []),
        ({"sends": "space", "keys": "j"}, ["j"], []),
        ({"sends": "space", "keys": []}, [], []),
        ({"sends": "a/right", "kind": "axis"}, ["'a'/right"], []),
        ({"sends": "arrows", "kind": "stick"}, ["arrows"], []),
        ({"sends": "wasd", "kind": "stick"}, ["'w'/'a'/'s'/'d'"], []),
        ({"sends": "up/left//right", "kind": "stick"}, ["up/left//right"], []),
    ],
    ids=str,
)
def test_an_action_is_bound_to_what_it_sends_unless_it_says_otherwise(fields, keys, mouse):
    settings = thumbstick.Controls(document(**fields)).settings
    assert [list(settings.bindings("act", device)) for device in ("keys", "mouse")] == [keys, mouse]


def test_a_letter_is_the_key_that_types_it_as_in_pygame():
    controls = thumbstick.Controls(document(sends="z"))
    controls.feed.key("z", True, char="w")
    assert not controls.tick(0.01).pressed("act")
    controls.feed.key("w", True, char="z")
    assert controls.tick(0.01).pressed("act")


def test_a_second_player_sends_keys_of_their_own_and_is_bound_to_them():
    source = {**document(sends="space"), "players": [{}, {"act": {"sends": "enter"}}]}
    loaded, controls = thumbstick.load(source), thumbstick.Controls(source, players=2)
    assert [loaded.sent_by(player, 2)["act"].text for player in (0, 1)] == ["space", "enter"]
    controls.feed.key("enter", True)
    controls.tick(0.01)
    assert [controls.play.frames[player].pressed("act") for player in (0, 1)] == [False, True]


@pytest.mark.parametrize(
    ("source", "error"),
    [
        (document(sends="spcae"), r"actions.act.sends: .*did you mean 'space'"),
        (document(sends="arrows"), r"actions.act.sends: .*kind = 'stick'"),
        (document(sends=[]), r"actions.act.sends: "),
        (document(sends=["a"] * 33), r"actions.act.sends: "),
        (document(sends=["a", 2]), r"actions.act.sends"),
        (document(sends=["a", "spcae"]), r"actions.act.sends: .*did you mean 'space'"),
        (document(sends=["a", "wheel_up"]), r"actions.act.sends: a list sends keys"),
        (document(sends=["a", "b"], kind="axis"), r"actions.act.sends: only a button"),
        (document(sends="mouse_4"), r"actions.act.sends: .*cannot be sent"),
        (document(sends="mouse_aim"), r"actions.act.sends: only a stick"),
        (document(sends="mouse_loko", kind="stick"), r"actions.act.sends: .*'mouse_look'"),
        (document(sends="wasd", kind="stick", touch={"drag": True}), r"act.touch.drag: "),
        (document(sends="mouse_aim", kind="stick", touch={"drag": True}), r"sends: .*'mouse_look'"),
        (document(sends="south"), r"actions.act.sends: .*on a gamepad"),
        (document(sends="mouse_left", kind="axis"), r"actions.act.sends: only a button"),
        ({**document(), "players": [{"act": {"sends": ""}}]}, r"players.*act.sends: .*no input"),
        ({**document(), "platforms": {"phone": {"act": {"sends": "a"}}}}, r"phone.act.sends: "),
        ({**document(), "run": {"own_pad": True}}, r"run.*own_pads"),
    ],
)
def test_a_wrong_one_is_one_error_with_its_place(source, error):
    with pytest.raises(thumbstick.DocumentError, match=error) as raised:
        thumbstick.load(source)
    assert len(raised.value.faults) == 1


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        ({"actions": {"pause": {"sends": "p"}}}, "opens the menu"),
        (document(sends="p", play=False), "never sent"),
        ({**document(sends="p", pad="south"), "run": {"own_pads": True}}, "count twice"),
    ],
)
def test_check_warns_of_what_the_game_would_miss_or_get_twice(source, warning, tmp_path, capsys):
    (path := tmp_path / "controls.json").write_text(json.dumps(source))
    assert main(["check", str(path)]) == 0
    assert warning in capsys.readouterr().err
