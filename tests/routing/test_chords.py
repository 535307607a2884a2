"""Chords, quoted characters and keyboard layouts."""

from support.helpers import DT, game, key, tap, tap_pad


def keyed(**bindings):
    return game({name: {"keys": keys} for name, keys in bindings.items()})


def test_a_modifier_drives_its_own_action_and_blocks_no_other():
    controls = keyed(fire="shift", walk="w")
    key(controls, "right_shift")
    frame = key(controls, "w")
    assert (frame.held("fire"), frame.held("walk")) == (True, True)


def test_the_longest_chord_wins():
    controls = keyed(down="s", save="ctrl+s", save_as="ctrl+shift+s")
    assert tap(controls, "s").pressed_actions == ("down",)
    key(controls, "left_ctrl")
    assert tap(controls, "s").pressed_actions == ("save",)
    key(controls, "left_shift")
    assert tap(controls, "s").pressed_actions == ("save_as",)


def test_chords_that_are_not_within_each_other_both_fire():
    controls = keyed(a="ctrl+s", b="shift+s")
    key(controls, "left_ctrl")
    key(controls, "left_shift")
    assert tap(controls, "s").pressed_actions == ("a", "b")


def test_a_chord_is_settled_at_its_last_input_and_lasts_as_long_as_that():
    controls = keyed(down="s", save="ctrl+s")
    key(controls, "s")
    frame = key(controls, "left_ctrl")
    assert (frame.held("down"), frame.held("save")) == (True, False)
    key(controls, "s", False)
    key(controls, "s")
    frame = key(controls, "left_ctrl", False)
    assert (frame.held("down"), frame.held("save")) == (False, True)


def test_a_sided_modifier_matches_only_its_side():
    controls = keyed(save="left_ctrl+s")
    key(controls, "right_ctrl")
    assert not tap(controls, "s").pressed("save")


def test_start_pauses_although_it_also_begins_a_shortcut():
    controls = game({"pause": {"pad": "start"}, "shortcut": {"pad": "start+select"}})
    controls.feed.pad_button("pad", "start", True)
    assert controls.tick(DT).pressed("pause")
    assert tap_pad(controls, "select").pressed_actions == ("shortcut",)


def test_a_modifier_on_one_pad_does_nothing_for_another():
    controls = game({"special": {"pad": "left_trigger+south"}}, pads="ab")
    controls.feed.pad_axis("a", "left_trigger", 1)
    assert not tap_pad(controls, "south", "b").pressed("special")
    assert tap_pad(controls, "south", "a").pressed("special")


def test_keys_modify_mouse_buttons_and_the_wheel():
    mice = {"pick": "left", "add": "shift+left", "next": "wheel_up", "zoom": "ctrl+wheel_up"}
    controls = game({name: {"mouse": binding} for name, binding in mice.items()})
    controls.feed.key("left_shift", True)
    controls.feed.mouse_button("left", True)
    controls.feed.wheel(0, 1)
    controls.feed.key("left_ctrl", True)
    controls.feed.wheel(0, 1)
    assert controls.tick(DT).pressed_actions == ("add", "next", "zoom")


def test_a_quoted_character_is_whichever_key_types_it_and_beats_the_position():
    controls = keyed(undo="ctrl+'z'", walk="w", help="'?'", menu="m")
    assert tap(controls, "w", char="z").pressed_actions == ("walk",)
    assert tap(controls, "m", char="?").pressed_actions == ("help",)
    key(controls, "left_ctrl")
    assert tap(controls, "w", char="z").pressed_actions == ("undo",)


def test_upper_and_lower_case_can_be_two_actions_and_lower_serves_for_both_if_alone():
    controls = keyed(quaff="'q'", quit="'Q'", eat="'e'")
    assert tap(controls, "q", char="q").pressed_actions == ("quaff",)
    assert tap(controls, "q", char="Q").pressed_actions == ("quit",)
    assert tap(controls, "e", char="E").pressed_actions == ("eat",)


def test_a_quoted_key_is_let_go_whatever_it_types_by_then():
    controls = keyed(help="'?'")
    key(controls, "slash", char="?")
    assert key(controls, "slash", False, char="/").released("help")


def test_without_a_char_a_key_types_what_the_layout_prints_on_it():
    controls = keyed(undo="'z'")
    controls.feed.key_labels({"w": "Z", "z": "W"})
    assert [tap(controls, name).pressed("undo") for name in "zw"] == [False, True]


def test_the_false_ctrl_of_altgr_fires_nothing():
    controls = keyed(crouch="ctrl", chord="ctrl+2", two="2")
    controls.feed.key("left_ctrl", True)
    controls.feed.key("right_alt", True)
    assert tap(controls, "2", char="@").pressed_actions == ("two",)
