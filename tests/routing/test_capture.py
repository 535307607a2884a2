"""Listening for the input that a player wants to bind."""

import pytest

from support.helpers import DT, game, key, tap, tap_pad, tilt, wait

ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": "left_stick"},
    "jump": {"keys": "space", "pad": "south"},
    "back": {"keys": "escape", "pad": "east", "play": False},
}


@pytest.fixture
def controls():
    return game(ACTIONS)


def test_the_captured_press_reaches_no_layer_even_afterwards(controls):
    screen, capture = controls.open("screen"), controls.capture("pad")
    controls.feed.pad_button("pad", "east", True)
    seen = [controls.tick(DT) and screen.frame for _ in range(3)]
    controls.feed.pad_button("pad", "east", False)
    seen.append(controls.tick(DT) and screen.frame)
    assert (capture.done, capture.result) == (True, "east")
    assert not any(frame.held("back") or frame.released("back") for frame in seen)
    tap_pad(controls, "east")
    assert screen.frame.pressed("back")


def test_a_captured_direction_does_not_carry_into_the_game(controls):
    capture = controls.capture("keys")
    key(controls, "w")
    assert (capture.result, controls.tick(DT).vector("move")) == ("w", (0, 0))


def test_a_capture_cancels_holds_and_ignores_them(controls):
    key(controls, "space")
    capture = controls.capture("keys")
    assert key(controls, "space").cancelled("jump")
    key(controls, "space", False)
    assert not capture.done
    tap(controls, "space")
    assert capture.result == "space"


def test_an_axis_that_rests_off_centre_is_ignored_until_it_has_been_let_go(controls):
    tilt(controls, 0.45, 0)
    capture = controls.capture("pad")
    tilt(controls, 0.9, 0)
    assert not capture.done
    tilt(controls, 0, 0)
    tilt(controls, 0, -1)
    assert capture.result == "left_stick_up"


def test_a_modifier_waits_for_a_second_input_or_its_own_release(controls):
    capture = controls.capture("keys")
    key(controls, "left_ctrl")
    assert not capture.done
    key(controls, "s")
    assert capture.result == "ctrl+s"
    capture = controls.capture("pad")
    for pull in (1, 0):
        assert not capture.done
        controls.feed.pad_axis("pad", "left_trigger", pull)
        controls.tick(DT)
    assert capture.result == "left_trigger"


def test_altgr_is_right_alt_alone(controls):
    capture = controls.capture("keys")
    for down in (True, False):
        controls.feed.key("left_ctrl", down)
        key(controls, "right_alt", down)
    assert capture.result == "right_alt"


def test_a_mouse_capture_takes_buttons_and_the_wheel_with_modifiers(controls):
    capture = controls.capture("mouse")
    tap(controls, "x")
    key(controls, "left_shift")
    controls.feed.wheel(0, -1)
    frame = controls.tick(DT)
    assert (capture.result, frame.pointer.wheel) == ("shift+wheel_down", (0, 0))


def test_only_that_players_pad_is_heard():
    controls = game(ACTIONS, pads="ab", players=2)
    for pad in "ab":
        tap_pad(controls, "south", pad)
    capture = controls.capture("pad", player=1)
    assert not tap_pad(controls, "south", "a").pressed("jump")
    tap_pad(controls, "north", "b")
    assert capture.result == "north"


@pytest.mark.parametrize(
    "end",
    [
        lambda controls, layer, capture: tap(controls, "escape"),
        lambda controls, layer, capture: wait(controls, 5, 1),
        lambda controls, layer, capture: layer.close(),
        lambda controls, layer, capture: capture.cancel(),
        lambda controls, layer, capture: controls.capture("keys").cancel(),
    ],
)
def test_a_capture_can_end_without_a_result_and_gives_input_back(controls, end):
    layer, capture = controls.open("screen"), controls.capture("pad")
    controls.tick(DT)
    assert controls.takes_input()
    end(controls, layer, capture)
    assert (capture.done, capture.result, layer.frame.pressed("back")) == (True, None, False)
    layer.close()
    assert tap_pad(controls, "south").pressed("jump")
    assert not controls.takes_input()
