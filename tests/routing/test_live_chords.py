"""Chords that end in a binding of one word, and the key "primary"."""

import pytest

import thumbstick
from support.helpers import DT, game, key, tap, tilt


def two(kind, device, plain, chord, **options):
    actions = {
        "plain": {"kind": kind, device: plain, **options},
        "chord": {"kind": kind, device: chord},
    }
    return game(actions)


def values(frame):
    return frame.value("plain"), frame.value("chord")


@pytest.mark.parametrize("options", [{}, {"deadzone": 0}])
def test_a_pushed_stick_passes_to_the_chord_and_back_with_no_new_press(options):
    controls = two("stick", "pad", "right_stick", "left_shoulder+right_stick", **options)
    assert tilt(controls, 1, 0, "right").pressed_actions == ("plain",)
    for down in True, False:
        controls.feed.pad_button("pad", "left_shoulder", down)
        frame = controls.tick(DT)
        assert (values(frame), frame.pressed_actions) == ((not down, down), ())
        moved = tilt(controls, 0.9, 0, "right")
        assert 0.9 < moved.value("chord" if down else "plain") < 1
        tilt(controls, 1, 0, "right")


def test_a_chord_on_one_axis_leaves_the_other_axis_alone():
    controls = two("axis", "pad", "right_x", "left_trigger+right_y")
    controls.feed.pad_axis("pad", "left_trigger", 1)
    assert all(values(tilt(controls, 0.7, 0.7, "right")))


def test_held_keys_follow_the_modifier():
    controls = two("stick", "keys", "wasd", "shift+wasd")
    steps = ("w", True), ("left_shift", True), ("left_shift", False), ("w", False), ("w", True)
    seen = [values(key(controls, *step)) for step in steps]
    assert seen == [(1, 0), (0, 1), (1, 0), (0, 0), (1, 0)]


def test_ctrl_and_the_wheel_beat_the_wheel_and_its_notches():
    zoom, scroll = ({"kind": "axis", "mouse": text} for text in ("ctrl+wheel", "wheel"))
    controls = game({"chord": zoom, "plain": scroll, "next": {"mouse": "wheel_up"}})
    for down in True, False:
        controls.feed.key("left_ctrl", down)
        controls.feed.wheel(0, 1)
        frame = controls.tick(0.1)
        assert (values(frame), frame.pressed("next")) == ((not down, down), not down)


def test_motion_looks_only_while_the_right_button_is_down():
    controls = two("stick", "mouse", "motion", "right+motion")
    for down in True, False:
        controls.feed.mouse_button("right", down)
        controls.feed.mouse_move(5, 5, 100, 0)
        assert values(controls.tick(0.1)) == (not down, down)
    assert controls.hint("chord").text == "Right click+Mouse"
    assert controls.bound_inputs("mouse") == {("right", "motion")}


def test_such_a_chord_is_rebound_and_conflicts_only_with_its_like():
    actions = {
        "pan": {"kind": "stick", "mouse": "middle+motion"},
        "look": {"kind": "stick", "mouse": "aim"},
    }
    settings = game(actions).settings
    with pytest.raises(thumbstick.RebindError, match="in use by 'pan'"):
        settings.rebind("look", "mouse", "middle+motion", on_conflict="refuse")
    settings.rebind("look", "mouse", "Alt + Motion", on_conflict="refuse")
    settings.rebind("pan", "mouse", "alt+motion", on_conflict="swap")
    assert settings.bindings("pan", "mouse") == ("alt+motion",)
    assert settings.bindings("look", "mouse") == ("middle+motion",)


@pytest.mark.parametrize("text", ["w+wasd", "+wasd", "ctrl++wasd", "ctrl+ctrl+wasd", "'a'+wasd"])
def test_a_senseless_chord_is_refused(text):
    with pytest.raises(thumbstick.DocumentError, match=r"actions\.move\.keys"):
        game({"move": {"kind": "stick", "keys": text}})


@pytest.mark.parametrize(
    ("name", "other", "cap"), [("ctrl", "meta", "Ctrl"), ("meta", "ctrl", "Cmd")]
)
def test_primary_is_the_key_that_the_backend_names(name, other, cap):
    controls = game({"save": {"keys": "primary+'s'"}, "load": {}})
    controls.tick(DT)
    controls.feed.primary(name)
    for modifier in other, name:
        key(controls, f"right_{modifier}")
        assert tap(controls, "s").pressed("save") == (modifier == name)
        key(controls, f"right_{modifier}", False)
    assert controls.hint("save").text == f"{cap}+S"
    assert controls.bound_inputs("keys") == {(name, "'s'")}
    with pytest.raises(thumbstick.RebindError, match="in use by 'save'"):
        controls.settings.rebind("load", "keys", f"{name}+s", on_conflict="refuse")


def test_primary_cannot_be_sent():
    with pytest.raises(thumbstick.DocumentError, match="cannot be sent"):
        game({"save": {"sends": "primary+s"}})
