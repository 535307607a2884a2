"""Which widgets there are."""

import pytest

from support import helpers
from support.touch import (
    LATER,
    STICK,
    TOP,
    center,
    phone,
    press,
)
from thumbstick.controls import core_of

AXIS = {"kind": "axis", "keys": "q/e"}


def kinds(controls):
    return {name: widget.kind for name, widget in controls.touch.widgets.items()}


def labels(controls):
    return {name: widget.label for name, widget in controls.touch.widgets.items()}


def from_the_corner(controls):
    """Right for up to three buttons, which stand in one column."""
    names = [name for name, kind in kinds(controls).items() if kind == "button"]
    return sorted(names, key=lambda name: -center(controls, name)[1])


def test_each_kind_of_action_gets_its_widget():
    controls = phone({"move": STICK, "end_turn": {}, "pause": {}})
    assert kinds(controls) == {"move": "stick", "end_turn": "button", "pause": "top"}
    assert labels(controls) == {"move": "Move", "end_turn": "End turn", "pause": "Pause"}


def test_a_third_stick_has_no_widget():
    controls = phone({"move": STICK, "aim": STICK, "look": STICK})
    assert kinds(controls) == {"move": "stick", "aim": "stick"}


def test_directions_form_a_dpad_with_only_the_arms_that_have_actions():
    controls = phone({"left": {}, "right": {}, "up": {}})
    assert labels(controls) == {"left": "←", "right": "→", "up": "↑"}
    assert set(kinds(controls).values()) == {"arm"}


def test_axes_take_free_arms_and_then_buttons():
    controls = phone({"run": AXIS, "lift": AXIS, "zoom": AXIS})
    assert labels(controls) == {
        **{"run.minus": "←", "run.plus": "→", "lift.minus": "↓", "lift.plus": "↑"},
        **{"zoom.minus": "Zoom -", "zoom.plus": "Zoom +"},
    }


def test_a_named_arm_is_not_taken_by_an_axis_listed_before_it():
    assert labels(phone({"run": AXIS, "left": {}})) == {
        "left": "←",
        "run.minus": "↓",
        "run.plus": "↑",
    }


@pytest.mark.parametrize(
    ("binding", "y_up", "plus"),
    [
        ({"pad": "left_y"}, False, "↓"),
        ({"pad": "left_y"}, True, "↑"),
        ({"keys": "down/up"}, False, "↑"),
        ({"keys": "up/down"}, True, "↓"),
        ({"keys": "s/w"}, False, "↑"),
    ],
)
def test_an_upright_axis_points_the_way_that_its_binding_does(binding, y_up, plus):
    assert labels(phone({"climb": {"kind": "axis", **binding}}, y_up=y_up))["climb.plus"] == plus


def test_an_axis_with_a_place_chooses_before_one_without():
    found = labels(phone({"zoom": AXIS, "turn": {**AXIS, "touch": {"place": "left"}}}))
    assert (found["turn.plus"], found["zoom.plus"]) == ("→", "↑")


def test_within_a_layer_the_stick_has_the_left_and_arms_become_buttons():
    controls = phone({"up": {}, "zoom": AXIS, "move": STICK})
    assert kinds(controls) == {
        "move": "stick",
        **dict.fromkeys(("up", "zoom.minus", "zoom.plus"), "button"),
    }


def test_a_stick_can_be_four_arms_and_the_next_stick_then_goes_right():
    controls = phone({"cursor": {**STICK, "touch": {"dpad": True}}, "pan": STICK})
    arms = {f"cursor.{way}": "arm" for way in ("up", "left", "down", "right")}
    assert kinds(controls) == {**arms, "pan": "stick"}
    assert center(controls, "pan")[0] > 422


def test_the_touch_table_moves_and_renames():
    controls = phone(
        {
            "jump": {"touch": {"place": "up"}},
            "left": {"touch": {"place": "button", "label": "Port"}},
            "pause": {"touch": {"place": "button"}},
            "zoom": {**AXIS, **TOP},
        }
    )
    assert kinds(controls) == {
        **{"jump": "arm", "left": "button", "pause": "button"},
        **{"zoom.minus": "top", "zoom.plus": "top"},
    }
    assert labels(controls)["left"] == "Port"


@pytest.mark.parametrize(("order", "expected"), [(-1, "cab"), (1, "cab"), (2, "acb"), (9, "abc")])
def test_order_is_a_position_counted_from_the_corner(order, expected):
    controls = phone({"a": {}, "b": {}, "c": {"touch": {"order": order}}})
    assert from_the_corner(controls) == list(expected)


def test_the_players_order_beats_the_documents():
    controls = phone({"a": {"touch": {"order": -5}}, "b": {}, "c": {}})
    controls.settings.touch_order = ["c", "b"]
    assert from_the_corner(controls) == ["c", "b", "a"]


def test_show_keeps_a_widget_for_other_layers_or_away_for_good():
    actions = {"talk": {"touch": {"show": "asked"}}, "cheat": {"touch": {"show": "never"}}}
    controls = phone(actions, {"near": {"actions": ["talk", "cheat"]}})
    assert kinds(controls) == {}
    controls.open("near")
    assert kinds(controls) == {"talk": "button"}


def test_the_plan_follows_what_a_layer_asks_for():
    controls = phone({"jump": {}, "confirm": LATER, "back": LATER})
    with controls.open("screen") as screen:
        assert kinds(controls).keys() == {"confirm", "back"}
        screen.ask(["jump"])
        assert kinds(controls).keys() == {"jump"}
    assert kinds(controls).keys() == {"jump"}


@pytest.mark.parametrize(
    ("layer", "through"),
    [
        ({"block": "none"}, {"move", "jump", "pause"}),
        ({"block": "buttons"}, {"move"}),
        ({"block": "all"}, set()),
        ({"block": "all", "pausable": True}, {"pause"}),
    ],
)
def test_the_plan_holds_only_what_gets_past_a_layer(layer, through):
    controls = phone({"move": STICK, "jump": {}, "pause": {}}, {"over": layer})
    controls.open("over")
    assert kinds(controls).keys() == through


def test_a_layer_that_blocks_takes_the_left_and_the_right_stick_stays():
    popup = {"actions": ["up", "down"], "block": "buttons"}
    controls = phone({"move": STICK, "pan": STICK, "up": LATER, "down": LATER}, {"popup": popup})
    pan = controls.touch.widgets["pan"]
    controls.open("popup")
    assert kinds(controls) == {"up": "arm", "down": "arm", "pan": "stick"}
    assert controls.touch.widgets["pan"] == pan


def test_a_layer_that_blocks_nothing_takes_what_is_free():
    actions = {"look": {**STICK, **LATER}, "up": LATER, "move": STICK, "jump": {}}
    controls = phone(actions, {"hud": {"actions": ["look", "up"]}})
    before = dict(controls.touch.widgets)
    controls.open("hud")
    assert kinds(controls) == {"move": "stick", "look": "stick", "jump": "button", "up": "button"}
    assert before.items() <= controls.touch.widgets.items()


def test_a_layer_for_another_player_changes_nothing():
    controls = phone({"jump": {}, "confirm": LATER}, players=2)
    controls.open("screen", player=1)
    assert kinds(controls).keys() == {"jump"}


def test_an_item_of_the_menu_has_a_widget_only_where_the_menu_cannot_serve():
    actions, layers = {"restart": {"menu": True}}, {"end": {"actions": ["restart"], "block": "all"}}
    controls = phone(actions, layers, menu=True)
    assert kinds(controls) == {"@menu": "top"}
    controls.open("end")
    assert kinds(controls) == kinds(phone(actions)) == {"restart": "button"}


def test_the_menu_has_a_button_of_its_own_only_if_pause_has_none():
    assert kinds(phone({"pause": {}}, menu=True)) == {"pause": "top"}
    controls = phone({"pause": {"touch": {"show": "never"}}}, menu=True)
    press(controls, "@menu")
    assert controls.menu.is_open


def test_the_action_that_opens_the_menu_replaces_its_button_whatever_its_name():
    actions, tables = {"options": {}, "pause": {}}, {"menu": {"opened_by": "options"}}
    controls = phone(actions, menu=True, tables=tables)
    assert kinds(controls) == {"options": "top", "pause": "button"}
    del actions["pause"]
    assert kinds(phone(actions, menu=True, tables=tables)) == {"options": "top"}


def test_the_menu_shows_arms_ok_and_back_in_the_games_room():
    controls = phone({"move": STICK, "jump": {}}, menu=True, window=(568, 320))
    picture = controls.viewport
    press(controls, "@menu")
    arms = {f"@navigate.{way}": "arm" for way in ("up", "left", "down", "right")}
    assert kinds(controls) == {**arms, "@ok": "button", "@back": "top"}
    assert controls.viewport == picture


def test_the_menu_does_without_what_the_game_has_no_room_for():
    controls = phone({"cheat": {"touch": {"show": "never"}}}, menu=True)
    press(controls, "@menu")
    assert kinds(controls) == {"@back": "top"}


@pytest.mark.parametrize("widget", ["@ok", "@back"])
def test_the_menus_widgets_work_it_and_nothing_reaches_the_game(widget):
    controls = phone({"jump": {}}, menu=True)
    press(controls, "@menu")
    frames = [*helpers.wait(controls, 2, 0.3), press(controls, widget), *helpers.wait(controls, 2)]
    assert not controls.menu.is_open
    assert not any(frame.pressed_actions or frame.pointer.gestures for frame in frames)


def test_the_menu_can_see_the_games_buttons_to_arrange_them():
    controls = phone({"a": {}, "b": {}, "back": LATER, "map": TOP}, menu=True)
    controls.settings.touch_order = ["b"]
    playing, touch = controls.touch.widgets, core_of(controls).touch
    press(controls, "@menu")
    assert (touch.buttons(), touch.play_widgets()) == (("b", "a", "back"), playing)


def test_widgets_have_names_and_labels_before_the_window_has_a_size():
    controls = helpers.game({"jump": {}})
    controls.feed.prefer("touch")
    assert labels(controls) == {"jump": "Jump"}
    assert controls.shapes() == ()
