"""What a backend may ask of the controls, and tell the feed about a gamepad."""

import pytest

import thumbstick
from support.helpers import DT, game, tap, tap_pad

ACTIONS = {"save": {"keys": "ctrl+'s'", "pad": "select+south"}, "jump": {"keys": "space"}}


def test_text_is_wanted_while_a_text_layer_is_open_and_the_menu_is_not():
    controls = game(ACTIONS, {"chat": {"actions": [], "text": True}})
    before = controls.wants_text
    controls.open("chat")
    in_chat = controls.wants_text
    controls.menu.open()
    assert (before, in_chat, controls.wants_text) == (False, True, False)


def test_a_capture_shows_until_it_has_its_key():
    controls = game(ACTIONS)
    controls.capture("keys")
    during = controls.is_capturing
    tap(controls, "k")
    assert during and not controls.is_capturing


def test_bound_inputs_are_every_players_and_follow_a_rebind():
    controls = game(ACTIONS, players=2)
    assert controls.bound_inputs("keys") == {("ctrl", "'s'"), ("space",)}
    controls.players[1].settings.rebind("jump", "keys", "f5")
    assert controls.bound_inputs("keys") == {("ctrl", "'s'"), ("space",), ("f5",)}
    assert controls.bound_inputs("pad") == {("select", "south")}
    with pytest.raises(thumbstick.UsageError, match="keys"):
        controls.bound_inputs("key")


def test_a_platform_has_only_its_own_inputs():
    controls = game(ACTIONS, platform="psp")
    names = "south", "left_x", "right_x", "left_trigger"
    assert [controls.has_input("pad", name) for name in names] == [True, True, False, False]
    assert not controls.has_input("keys", "a")


def test_a_model_brings_a_gamepad_back_to_its_seat_until_a_twin_has_been_seen():
    controls = game(ACTIONS, players=2, pads=())
    feed, first = controls.feed, controls.players[0]
    feed.pad_added(1, model="blue")
    tap_pad(controls, "south", 1)
    feed.pad_removed(1)
    feed.pad_added(2, model="blue")
    controls.tick(DT)
    assert first.pads == (2,)

    feed.pad_added(3, model="blue")
    controls.tick(DT)
    assert first.pads == (2,), "a twin does not replace it"
    feed.pad_removed(2)
    feed.pad_removed(3)
    feed.pad_added(4, model="blue")
    controls.tick(DT)
    assert first.pads == ()
