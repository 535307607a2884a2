"""When the only player is `lost`, which is when a game should pause."""

import pytest

from support.helpers import DT, game, tap, tap_pad

JUMP = {"jump": {"keys": "space", "pad": "south"}}


def is_lost_without(controls, pad):
    controls.feed.pad_removed(pad)
    controls.tick(DT)
    return controls.players[0].lost


def test_they_are_lost_with_the_gamepad_in_their_hand_though_an_idle_one_remains():
    controls = game(JUMP, pads=("idle", "used", "spare"))
    tap_pad(controls, "south", "used")

    assert not is_lost_without(controls, "spare")
    assert is_lost_without(controls, "used")
    assert is_lost_without(controls, "idle")


def test_they_are_not_lost_when_they_play_by_keys():
    controls = game(JUMP)
    tap(controls, "space")

    assert not is_lost_without(controls, "pad")


@pytest.mark.parametrize(
    "press",
    [
        lambda feed: feed.key("x", True),
        lambda feed: feed.mouse_button("left", True),
        lambda feed: feed.finger_down(0, 5, 5),
        lambda feed: feed.pad_button("idle", "east", True),
        lambda feed: feed.pad_axis("idle", "left_x", 1),
    ],
)
def test_they_are_no_longer_lost_once_they_press_anything(press):
    controls = game(JUMP, pads=("idle", "used"))
    tap_pad(controls, "south", "used")
    assert is_lost_without(controls, "used")

    press(controls.feed)
    controls.tick(DT)

    assert not controls.players[0].lost
