"""The plain settings, and what each does to frames."""

import math

import pytest

import thumbstick
from support.helpers import DT, game, tap_pad, tilt
from thumbstick import Settings, UnknownActionError, UsageError

ACTIONS = {
    "move": {"kind": "stick", "pad": "left_stick"},
    "look": {"kind": "stick", "pad": "right_stick", "camera": True},
    "jump": {"keys": "space", "pad": "south"},
    "zoom": {"kind": "axis", "keys": "q/e"},
}
# Each field's default, and another value.
FIELDS = {
    "pad_enabled": (True, False),
    "deadzone": (0.2, 0.35),
    "sensitivity": (1, 1.5),
    "invert_y": (False, True),
    "haptics": (True, False),
    "haptics_strength": (1, 0.25),
    "hint_style": ("auto", "playstation"),
    "toggles": (frozenset(), frozenset({"jump"})),
    "touch_scale": (1, 1.25),
    "touch_mirror": (False, True),
    "touch_order": ((), ("zoom.plus", "jump")),
    "touch_layout": ("auto", "over"),
    "touch_opacity": (0.6, 0.25),
    "touch_places": ({}, {"upright": {"jump": (0.25, 1)}, "sideways": {"@menu": (0, 0.5)}}),
    "swap_confirm": (False, True),
}


@pytest.mark.parametrize("field", FIELDS)
def test_a_field_is_set_saved_loaded_and_reset(tmp_path, field):
    default, other = FIELDS[field]
    controls = game(ACTIONS, settings_path=tmp_path / "s.json")
    assert getattr(controls.settings, field) == default
    setattr(controls.settings, field, other)
    controls.save_settings()

    settings = game(ACTIONS, settings_path=tmp_path / "s.json").settings
    assert getattr(settings, field) == other
    settings.reset()
    assert getattr(settings, field) == default


@pytest.mark.parametrize("field", FIELDS)
def test_every_field_is_personal_but_the_haptics_switch(field):
    default, other = FIELDS[field]
    controls = game(ACTIONS, players=2)
    setattr(controls.players[1].settings, field, other)
    assert controls.settings is controls.players[0].settings
    assert getattr(controls.settings, field) == (other if field == "haptics" else default)


@pytest.mark.parametrize("field", Settings.RANGES)
def test_a_number_is_clamped_to_its_range(field):
    settings, (low, high) = game(ACTIONS).settings, Settings.RANGES[field]
    for value, clamped in ((-1, low), (10**400, high), (-math.inf, low), (math.inf, high)):
        setattr(settings, field, value)
        assert getattr(settings, field) == clamped


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("dead_zone", 0.3, "did you mean 'deadzone'"),
        ("deadzone", math.nan, "must be a number"),
        ("deadzone", "0.3", "must be a number"),
        ("deadzone", True, "must be a number"),
        ("invert_y", "no", "True or False"),
        ("hint_style", "playstaton", "must be 'auto', .*'playstation'"),
        ("toggles", "jump", "must be a list"),
        ("toggles", ["move"], "only a button"),
        ("touch_order", [3], "must hold actions' names"),
    ],
)
def test_a_wrong_value_raises_and_changes_nothing(field, value, message):
    settings = game(ACTIONS).settings
    before = repr(settings)
    with pytest.raises(UsageError, match=message):
        setattr(settings, field, value)
    assert repr(settings) == before


def test_a_misspelt_action_is_told_the_nearest():
    with pytest.raises(UnknownActionError, match="did you mean 'jump'"):
        game(ACTIONS).settings.toggles = ["jmup"]


def test_a_new_deadzone_applies_on_the_next_tick_to_a_stick_that_has_not_moved():
    controls = game(ACTIONS)
    assert tilt(controls, 0.4, 0).value("move") > 0
    controls.settings.deadzone = 0.5
    assert controls.tick(DT).value("move") == 0


def test_sensitivity_and_invert_y_apply_only_to_a_camera():
    controls = game(ACTIONS)
    tilt(controls, 0, 1, "left")
    tilt(controls, 0, 1, "right")
    controls.settings.sensitivity, controls.settings.invert_y = 2, True
    frame = controls.tick(DT)
    assert (frame.vector("move"), frame.vector("look")) == ((0, 1), (0, -2))


def test_turning_the_pad_off_cancels_its_holds_and_shuts_it_out():
    controls = game(ACTIONS)
    controls.feed.pad_button("pad", "south", True)
    controls.tick(DT)
    controls.settings.pad_enabled = False
    assert controls.tick(DT).cancelled("jump")
    controls.feed.pad_button("pad", "south", False)
    assert not tap_pad(controls, "south").pressed("jump")


def test_a_pinned_hint_style_outlasts_the_device_in_hand():
    controls = game(ACTIONS)
    assert controls.hint("jump").text == "Space"
    controls.settings.hint_style = "playstation"
    assert controls.hint("jump").text == "Cross"


def test_with_no_path_or_app_settings_stay_in_memory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    controls = thumbstick.Controls({"actions": ACTIONS})
    controls.settings.invert_y = True
    controls.save_settings()
    assert not game(ACTIONS).settings.invert_y
    assert list(tmp_path.iterdir()) == []
