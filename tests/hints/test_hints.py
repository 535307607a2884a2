"""Hints name what the player holds."""

import pytest

import thumbstick
from support.helpers import DT, game, tap, tap_pad

ACTIONS = {
    "move": {"kind": "stick", "keys": ["wasd", "arrows"], "pad": ["left_stick", "dpad"]},
    "aim": {"kind": "stick", "mouse": "aim", "pad": "right_stick"},
    "jump": {"keys": "space", "pad": "south"},
    "map": {"keys": "m"},
    "pick": {"mouse": "left", "touch": {"show": "never"}},
    "nothing": {},
}
ARMS = {way: {"keys": way, "pad": f"dpad_{way}"} for way in ("up", "down")}


def holding(controls, **pad):
    controls.feed.pad_added("held", **pad)
    tap_pad(controls, "button_99", "held")
    return controls


def on_a_phone(actions):
    controls = game(actions)
    controls.feed.resize((390, 844), (640, 360))
    controls.feed.prefer("touch")
    return controls


@pytest.mark.parametrize(
    ("kind", "device", "binding", "text"),
    [
        ("button", "keys", "space", "Space"),
        ("button", "keys", "ctrl+s", "Ctrl+S"),
        ("button", "keys", "escape", "Esc"),
        ("button", "keys", "left_shift", "Left Shift"),
        ("button", "keys", "f5", "F5"),
        ("button", "keys", "numpad_7", "Num 7"),
        ("button", "keys", "bracket_left", "["),
        ("button", "keys", "'?'", "?"),
        ("button", "keys", "ctrl+'z'", "Ctrl+Z"),
        ("button", "keys", "'Q'", "Shift+Q"),
        ("axis", "keys", "q/e", "Q/E"),
        ("axis", "keys", "left/right", "←→"),
        ("stick", "keys", "wasd", "WASD"),
        ("stick", "keys", "arrows", "↑←↓→"),
        ("stick", "keys", "w//s/d", "W/S/D"),
        ("button", "mouse", "shift+left", "Shift+Left click"),
        ("button", "mouse", "wheel_up", "Wheel up"),
        ("axis", "mouse", "wheel", "Wheel"),
        ("stick", "mouse", "aim", "Mouse"),
        ("button", "pad", "south", "A"),
        ("button", "pad", "left_shoulder+right_trigger", "LB+RT"),
        ("button", "pad", "dpad_up", "D↑"),
        ("button", "pad", "left_stick_press", "L3"),
        ("button", "pad", "right_stick_left", "RS←"),
        ("button", "pad", "button_12", "B12"),
        ("axis", "pad", "left_y", "LS↑↓"),
        ("stick", "pad", "left_stick", "LS"),
        ("stick", "pad", "dpad", "D-pad"),
    ],
)
def test_a_binding_reads_as_its_device_prints_it(kind, device, binding, text):
    controls = game({"it": {"kind": kind, device: binding}})
    controls.feed.prefer("pad" if device == "pad" else "keys")
    assert (controls.hint("it").text, controls.hint("it").device) == (text, device)


def test_keys_follow_the_layout():
    controls = game(ACTIONS)
    assert controls.hint("move").text == "WASD"
    controls.feed.key_labels({"w": "z", "a": "Q", "m": "ß"})
    assert [controls.hint(name).text for name in ("move", "move.up", "map")] == ["ZQSD", "Z", "ß"]
    assert controls.hint("move").inputs == ("w", "a", "s", "d")


@pytest.mark.parametrize(
    ("pad", "family", "text"),
    [
        ({"name": "Generic USB Joystick"}, "xbox", "A RT"),
        ({"vendor": 0x054C, "name": "Wireless Controller"}, "playstation", "Cross R2"),
        ({"name": "DualSense Edge"}, "playstation", "Cross R2"),
        ({"vendor": 0x057E, "product": 0x2009}, "nintendo", "B ZR"),
        ({"vendor": 0x057E, "product": 0x0337}, "gamecube", "A R"),
        ({"name": "Nintendo GameCube Controller"}, "gamecube", "A R"),
        ({"vendor": 0x28DE, "product": 0x1205}, "steam_deck", "A R2"),
    ],
)
def test_the_family_comes_from_the_pad_used_last(pad, family, text):
    controls = holding(game({"a": {"pad": "south"}, "b": {"pad": "right_trigger"}}), **pad)
    assert f"{controls.hint('a')} {controls.hint('b')}" == text
    assert controls.hint("a").family == family
    tap_pad(controls, "south")
    assert controls.hint("a").family == "xbox"


def test_a_platform_gives_the_family_and_skips_inputs_that_it_lacks():
    controls = game({"fire": {"pad": ["right_trigger", "west"]}}, platform="psp")
    assert controls.hint("fire") == thumbstick.Hint("Square", "pad", "psp", ("west",))


def test_with_no_binding_on_the_device_it_falls_back_to_the_key_then_the_mouse_then_nothing():
    controls = holding(game(ACTIONS))
    assert [controls.hint(n).text for n in ("map", "pick", "nothing")] == ["M", "Left click", ""]


def test_motion_never_changes_hints_and_the_player_can_pin_them():
    controls = holding(game(ACTIONS))
    controls.feed.mouse_move(5, 5, 5, 5)
    controls.tick(DT)
    assert controls.hint("jump").text == "A"
    controls.settings.hint_style = "keys"
    assert controls.hint("jump").text == "Space"
    controls.settings.hint_style = "playstation"
    tap(controls, "x")
    assert controls.hint("jump").text == "Cross"


def test_hints_follow_a_rebind_and_each_player():
    controls = holding(game(ACTIONS, players=2))
    controls.players[1].settings.rebind("jump", "keys", "j")
    assert [controls.hint("jump", player).text for player in (0, 1)] == ["A", "J"]


def test_several_actions_make_one_hint():
    assert game(ARMS).hint(["up", "down"]).text == "↑↓"
    assert on_a_phone(ARMS).hint(["up", "down"]).text == "↑↓"
    assert game(ACTIONS).hint(("move.up", "move.down")).text == "W/S"


def test_touch_names_the_widgets_that_are_showing():
    controls = on_a_phone(ACTIONS)
    names = ("move", "aim", "move.left", "jump", "pick")
    texts = ["Left stick", "Right stick", "←", "Jump", "Left click"]
    assert [controls.hint(name).text for name in names] == texts
    controls.play.ask(["move"])
    assert [controls.hint(name).text for name in ("move", "jump")] == ["Stick", "Space"]


def test_a_prompt_drops_words_that_only_repeat_the_cap():
    assert game(ACTIONS).hint("map").prompt("open") == "[M] open"
    assert on_a_phone(ACTIONS).hint("map").prompt("map") == "[Map]"
    assert game(ACTIONS).hint("nothing").prompt("wait") == "wait"


def test_words_are_translated():
    controls = game(ACTIONS)
    controls.hint("jump")
    controls.translate = lambda text: {"Space": "Espace"}.get(text, text)
    assert controls.hint("jump").text == "Espace"


def test_an_unknown_action_is_named():
    with pytest.raises(thumbstick.UnknownActionError, match="did you mean 'jump'"):
        game(ACTIONS).hint(["map", "jmup"])


def test_the_menu_s_own_actions_are_unknown_to_the_game():
    controls = game(ACTIONS, menu=True)
    controls.feed.resize((800, 600), (800, 600))
    controls.menu.open()
    assert controls.shapes()
    with pytest.raises(thumbstick.UnknownActionError):
        controls.hint("@ok")


def test_touch_names_the_widgets_though_hints_are_pinned_to_a_family():
    controls = on_a_phone(ACTIONS)
    controls.settings.hint_style = "xbox"
    assert [controls.hint(name).text for name in ("move", "jump")] == ["Left stick", "Jump"]


@pytest.mark.parametrize(
    ("pad", "family"),
    [
        ({"name": "#controller_ps5"}, "playstation"),
        ({"name": "Pro Controller Extended Gamepad"}, "nintendo"),
        ({"name": "8BitDo Pro Controller"}, "xbox"),
        ({"name": "Maps4 Pad"}, "xbox"),
        ({"name": "Raiju", "vendor": 0x1532, "family": "playstation"}, "playstation"),
        ({"name": "GameCube Adapter", "family": "nintendo"}, "gamecube"),
    ],
)
def test_a_family_is_found_in_odd_names_or_told_by_the_engine(pad, family):
    assert holding(game(ACTIONS), **pad).hint("jump").family == family


def test_an_unknown_family_is_refused():
    with pytest.raises(thumbstick.UsageError, match="playstation"):
        game(ACTIONS).feed.pad_added(1, family="playstaton")


def test_under_the_menu_touch_still_names_the_widgets_of_the_games_layers():
    controls = game(ACTIONS, menu=True)
    controls.feed.resize((390, 844), (640, 360))
    controls.feed.prefer("touch")
    controls.play.ask(["move", "jump"])
    controls.menu.open()
    controls.tick(DT)

    assert [controls.hint(name).text for name in ("move", "jump", "map")] == ["Stick", "Jump", "M"]
