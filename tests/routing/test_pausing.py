"""What a game that skips paused frames gets to see."""

import pytest

from support.helpers import DT, game, key, tap_pad, tilt, wait

ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": "left_stick"},
    "fire": {"keys": "space", "pad": "south"},
    "confirm": {"keys": "enter", "pad": "east", "play": False},
}
LAYERS = {"inventory": {"actions": ["confirm"], "pause": True}}


@pytest.fixture
def controls():
    """The first player is on the keys, and the second on the gamepad."""
    controls = game(ACTIONS, LAYERS, players=2)
    key(controls, "x")
    tap_pad(controls, "north")
    return controls


@pytest.mark.parametrize(("name", "action"), [("space", "fire"), ("d", "move")])
def test_a_hold_is_seen_to_end_when_another_player_pauses(controls, name, action):
    assert key(controls, name).held(action)

    with controls.open("inventory", player=1):
        frames = [*wait(controls, 3), key(controls, name, False)]
    frames += wait(controls, 3)

    assert [frame.released(action) for frame in frames if not frame.paused].count(True) == 1
    assert any(frame.paused for frame in frames)


def test_a_direction_that_is_held_through_another_players_pause_comes_back(controls):
    key(controls, "d")
    with controls.open("inventory", player=1):
        wait(controls, 3)

    frame = controls.tick(DT)

    assert frame.vector("move") == (1, 0) and not frame.pressed("move")


def test_a_new_press_gets_past_another_players_pause_until_the_next_one(controls):
    with controls.open("inventory", player=0):
        wait(controls, 2)
        tilt(controls, 1, 0)
        assert controls.play.frames[1].pressed("move")
    wait(controls, 2)

    controls.open("inventory", player=0)

    assert not controls.tick(DT).paused
    assert controls.play.frames[1].cancelled("move")
