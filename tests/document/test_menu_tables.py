"""`[options]`, `[menu]`, `[theme]` and `[touch]`, and what the menu reads of an action."""

import pytest

import thumbstick
from support.helpers import game, tap, tap_pad
from thumbstick import DocumentError, RebindError

SLIDER, CHOICE = {"kind": "slider"}, {"kind": "choice", "choices": ["easy", "hard"]}


def faults(**tables):
    with pytest.raises(DocumentError) as caught:
        thumbstick.load({"actions": {}, **tables})
    return [fault.removeprefix("<dict>: ") for fault in caught.value.faults]


@pytest.mark.parametrize(
    ("option", "fault"),
    [
        ({}, "kind: is missing"),
        ({"kind": "slidr"}, "kind: unknown value 'slidr'; did you mean 'slider'?"),
        (SLIDER | {"range": [1, 0]}, "range: must go from low to high, not from 1 to 0"),
        (SLIDER | {"range": [5]}, "range: must have 2 entries, not 1"),
        (SLIDER | {"range": [0, 1, 2]}, "range: must have 2 entries, not 3"),
        (SLIDER | {"range": [0, "9"]}, "range[1]: must be a number"),
        (SLIDER | {"range": 9}, "range: must be a list, not 9"),
        (SLIDER | {"step": 0}, "step: must be a number from 0.0001, not 0"),
        (SLIDER | {"step": 5}, "step: is 5, which is more than the range 0 to 1"),
        (SLIDER | {"default": 80}, "default: must be a number from 0 to 1, not 80"),
        (SLIDER | {"default": True}, "default: must be a number from 0 to 1, not true"),
        (SLIDER | {"choices": ["a", "b"]}, "choices: is only for kind = 'choice'"),
        ({"kind": "switch", "default": "on"}, "default: must be True or False, not 'on'"),
        ({"kind": "switch", "step": 1}, "step: is only for kind = 'slider'"),
        ({"kind": "choice"}, "choices: is missing"),
        (CHOICE | {"choices": []}, "choices: must have at least 2 entries, not 0"),
        (CHOICE | {"choices": ["a", "a"]}, "choices[1]: 'a' is given twice"),
        (CHOICE | {"choices": ["a", 60]}, "choices[1]: must be text"),
        (CHOICE | {"choices": ["a"] * 257}, "choices: has 257 entries, and the limit is 256"),
        (CHOICE | {"default": "Hard"}, "default: unknown choice 'Hard'; did you mean 'hard'?"),
        (CHOICE | {"page": "Controls"}, "page: 'Controls' is the menu's page of bindings"),
        (CHOICE | {"page": " "}, "page: must have a name"),
        (CHOICE | {"page": 2}, "page: must be text"),
        (CHOICE | {"label": "x" * 65}, "label: must be text that is not empty and has at most 64"),
    ],
)
def test_a_bad_option_gets_one_clear_error_with_its_place(option, fault):
    (found,) = faults(options={"it": option})
    assert found.startswith(f"options.it.{fault}")


def test_too_many_options_are_refused_at_once():
    options = {f"o{number}": {} for number in range(257)}
    assert faults(options=options) == ["options: has 257 entries, and the limit is 256"]


def test_pages_that_differ_in_letter_case_are_one_page():
    pages = "Sound", "sound ", "settings"
    document = thumbstick.load({"actions": {}, "options": {p: SLIDER | {"page": p} for p in pages}})
    assert [option.page for option in document.options.values()] == ["Sound", "Sound", "Settings"]


@pytest.mark.parametrize(
    "color", ["orange", "e45c10", "#e45c1", "#e45c1g", "#fff\n", "", 255, [1, 2, 3]]
)
def test_a_bad_colour_gets_a_clear_error_with_its_place(color):
    (found,) = faults(theme={"accent": color, "panel": "#FFF", "row": "#00000080"})
    assert found.startswith("theme.accent: must be a colour such as '#e45c10' (#rgb, #rrggbb or")


def test_the_documents_theme_is_the_one_in_use():
    table = {"accent": "#e45c10", "radius": 0}
    assert game({}, tables={"theme": table}).theme == thumbstick.Theme(**table)


@pytest.mark.parametrize(
    ("tables", "fault"),
    [
        ({"theme": {"radius": -1}}, "theme.radius: must be a number from 0 up to 64, not -1"),
        ({"touch": {"layout": "ovr"}}, "touch.layout: unknown value 'ovr'; did you mean 'over'?"),
        ({"menu": {"autopause": True}}, "menu.autopause: unknown field 'autopause'; did you mean"),
        ({"menu": {"opened_by": "Pause"}}, "menu.opened_by: unknown action 'Pause'"),
        (
            {"menu": {"opened_by": "a"}, "actions": {"a": {"kind": "axis"}}},
            "menu.opened_by: only a button can open the menu",
        ),
        (
            {"menu": {"opened_by": "a"}, "actions": {"a": {"menu": True}}},
            "menu.opened_by: 'a' is an item of the menu",
        ),
        ({"actions": {"a": {"labels": ["Out", "In"]}}}, "actions.a.labels: only an axis has"),
        ({"actions": {"a": {"kind": "axis", "labels": ["In"]}}}, "actions.a.labels: must have 2"),
    ],
)
def test_other_mistakes_get_one_clear_error_with_their_place(tables, fault):
    (found,) = faults(**tables)
    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("axis", "y_up", "labels"),
    [
        ({"keys": "a/d"}, False, ("Left", "Right")),
        ({"keys": "q/e", "pad": "left_x"}, False, ("Left", "Right")),
        ({"keys": "down/up"}, False, ("Down", "Up")),
        ({"pad": "right_y"}, False, ("Up", "Down")),
        ({"pad": "right_y"}, True, ("Down", "Up")),
        ({"keys": "a/d", "labels": ["Out", "In"]}, False, ("Out", "In")),
        ({"keys": "bracket_left/bracket_right", "mouse": "left/right"}, False, None),
    ],
)
def test_the_halves_of_an_axis_are_named_from_its_bindings_or_labels(axis, y_up, labels):
    document = thumbstick.load({"actions": {"a": {"kind": "axis", **axis}}})
    assert document.half_labels(document.actions["a"], y_up) == labels


def test_the_action_that_opens_the_menu_has_the_protections_of_pause():
    actions = {"Options": {"keys": "o"}, "pause": {"keys": "p"}, "jump": {"keys": "space"}}
    settings = game(actions, tables={"menu": {"opened_by": "Options"}}, menu=True).settings
    settings.unbind("pause", "keys")
    with pytest.raises(RebindError, match="must keep a binding"):
        settings.unbind("Options", "keys")
    with pytest.raises(RebindError, match="'Options' opens the menu"):
        settings.rebind("jump", "keys", "o", on_conflict="keep")


def test_an_action_that_is_not_rebindable_keeps_its_bindings(tmp_path, caplog):
    actions = {"debug": {"keys": "f1", "rebindable": False}, "jump": {"keys": "space"}}
    settings = game(actions).settings
    for change in (
        lambda: settings.rebind("debug", "keys", "f2"),
        lambda: settings.rebind("debug", "pad", "north"),
        lambda: settings.unbind("debug", "keys"),
        lambda: settings.rebind("jump", "keys", "f1", on_conflict="swap"),
        lambda: settings.rebind("jump", "keys", "f1", on_conflict="take"),
    ):
        with pytest.raises(RebindError, match="'debug' cannot be rebound"):
            change()
    stored = '{"players": [{"bindings": {"debug": {"keys": []}, "jump": {"keys": ["f1"]}}}]}'
    (tmp_path / "s.json").write_text(stored)
    assert tap(game(actions, settings_path=tmp_path / "s.json"), "f1").pressed("debug")


@pytest.mark.parametrize(
    ("actions", "more", "warning"),
    [
        ({"quit": {"keys": "escape"}}, {}, "the keyboard cannot open the menu, since 'quit' takes"),
        (
            {"map": {"pad": "start"}},
            {},
            "a gamepad cannot open the menu, since 'map' takes 'start'",
        ),
        ({"pause": {"keys": "p", "play": False}, "punch": {"keys": "p"}}, {}, "'punch' takes 'p'"),
        (
            {"pause": {"pad": "select"}},
            {"platform": "gamecube"},
            "no binding that gamecube supports",
        ),
        ({}, {"layers": {"play": {"block": "buttons"}}}, "the play layer blocks it"),
        ({"quit": {"keys": "escape"}, "pause": {"keys": "p"}}, {}, None),
        ({"back": {"keys": "escape", "play": False}}, {}, None),
        ({"quit": {"keys": "shift+escape"}}, {}, None),
    ],
)
def test_controls_warns_just_when_a_device_cannot_open_the_menu(caplog, actions, more, warning):
    game(actions, **more)
    assert caplog.messages == [], "a game with no menu needs no way into it"
    controls = game(actions, menu=True, **more)
    assert warning in caplog.text if warning else caplog.messages == []

    if "gamepad" in caplog.text:
        tap_pad(controls, "start")
    else:
        tap(controls, "p" if "pause" in actions else "escape")
    assert controls.menu.is_open == (warning is None)


def test_with_swap_confirm_east_chooses_and_south_goes_back():
    controls = game({"jump": {"pad": "south"}}, menu=True)
    controls.settings.swap_confirm = True
    assert tap_pad(controls, "south").pressed("jump"), "the game's own buttons stay"
    tap_pad(controls, "start")
    for button in ("dpad_down", "east", "south"):  # into a page, and out of it
        tap_pad(controls, button)
        assert controls.menu.is_open
    tap_pad(controls, "south")
    assert not controls.menu.is_open
