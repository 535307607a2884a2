"""The grammar of bindings, and the names of inputs."""

import pytest

import thumbstick
from support.helpers import game, key, tap_pad


def read(device, text, kind="button"):
    return game({"act": {"kind": kind, device: text}}).settings.bindings("act", device)


@pytest.mark.parametrize(
    ("device", "kind", "text", "canonical"),
    [
        ("keys", "button", "Page Up", "page_up"),
        ("keys", "button", "page-up", "page_up"),
        ("keys", "button", " Esc ", "escape"),
        ("keys", "button", "KeyW", "w"),
        ("keys", "button", "ArrowLeft", "left"),
        ("keys", "button", "ShiftLeft", "left_shift"),
        ("keys", "button", "key_135", "key_135"),
        ("keys", "button", "-", "minus"),
        ("keys", "button", "/", "slash"),
        ("keys", "button", "'", "quote"),
        ("keys", "button", "Shift + Ctrl + S", "ctrl+shift+s"),
        ("keys", "button", "ctrl++", "ctrl+equal"),
        ("keys", "button", "ctrl+/", "ctrl+slash"),
        ("keys", "button", "'Q'", "'Q'"),
        ("keys", "button", "'''", "'''"),
        ("keys", "button", "ctrl+'+'", "ctrl+'+'"),
        ("keys", "axis", "-/+", "minus/equal"),
        ("keys", "axis", "'/'/'*'", "'/'/'*'"),
        ("keys", "axis", "shift+tab/tab", "shift+tab/tab"),
        ("keys", "axis", "/e", "/e"),
        ("keys", "stick", "WASD", "wasd"),
        ("keys", "stick", "w//s/d", "w//s/d"),
        ("mouse", "button", "Shift+LMB", "shift+left"),
        ("mouse", "button", "right+left", "right+left"),
        ("mouse", "axis", "ctrl+wheel down/ctrl+wheel up", "ctrl+wheel_down/ctrl+wheel_up"),
        ("pad", "button", "LB+Cross", "left_shoulder+south"),
        ("pad", "button", "button_12", "button_12"),
        ("pad", "axis", "LT/RT", "left_trigger/right_trigger"),
        ("pad", "stick", "D-pad", "dpad"),
    ],
)
def test_a_binding_has_one_spelling_however_it_was_written(device, kind, text, canonical):
    assert read(device, text, kind) == read(device, canonical, kind) == (canonical,)


@pytest.mark.parametrize(
    ("device", "kind", "text", "fault"),
    [
        ("keys", "button", "", "for no binding, give an empty list"),
        ("keys", "button", "ctrl+", "lacks an input"),
        ("keys", "button", "a/d", "several bindings go in a list"),
        ("keys", "button", "space, enter", "several bindings go in a list"),
        ("keys", "button", "wasd", "is for kind = 'stick'"),
        ("keys", "button", "ctrl+left_ctrl", "names one input twice"),
        ("keys", "button", "'z'+a", "cannot be held"),
        ("keys", "button", "?", "write \"'?'\""),
        ("keys", "button", "south", "under pad"),
        ("keys", "axis", "q", "minus/plus"),
        ("keys", "stick", "w/a/s", "up/left/down/right"),
        ("keys", "stick", "///", "names no input"),
        ("mouse", "button", "wheel_up+left", "cannot be held"),
        ("mouse", "axis", "ctrl+wheel_up", "minus/plus"),
        ("pad", "button", "ctrl+south", "under keys"),
        ("pad", "button", "left_stick+south", "cannot be part of another"),
        ("pad", "axis", "-left_x", "unknown axis binding"),
        ("pad", "stick", "left_stik", "did you mean 'left_stick'?"),
    ],
)
def test_a_bad_binding_is_told_what_to_do(device, kind, text, fault):
    with pytest.raises(thumbstick.DocumentError) as caught:
        read(device, text, kind)
    assert fault in str(caught.value)


def test_a_binding_that_is_listed_twice_counts_once():
    assert read("keys", ["Return", "space", "enter"]) == ("enter", "space")


def test_an_alias_is_pressed_by_the_canonical_input():
    controls = game({"back": {"keys": "Esc"}, "jump": {"pad": "A"}})
    assert key(controls, "escape").pressed("back")
    assert tap_pad(controls, "south").pressed("jump")
