"""A wheel inside SDL, with no mapping and with pedals on axes 1 and 5 that rest at +1."""

import pygame
import pytest

from rigs.menu import Keys
from rigs.pygame_game import Game
from rigs.virtual_pad import VirtualPad

ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": "left_stick"},
    "steer": {"kind": "axis", "pad": "axis_0", "deadzone": 0},
    "gas": {"pad": "axis_1"},
    "brake": {"pad": "axis_5"},
    "view": {"kind": "stick", "pad": "hat_1"},
}


@pytest.fixture(autouse=True)
def window():
    pygame.display.set_mode((800, 600))
    pygame.joystick.init()
    yield
    pygame.quit()


def plug_wheel(game):
    wheel = VirtualPad("Wheel", mapped=False, hats=2, rests={1: 1, 5: 1})
    game.step()
    game.step()
    return wheel


def move(game, wheel, axis, *values):
    for value in values:
        wheel.axis(axis, value)
        frame = game.step()
    return frame


def test_it_steers_to_full_lock_with_no_dead_centre():
    game = Game(ACTIONS)
    wheel = plug_wheel(game)
    steering = [move(game, wheel, 0, turn).value("steer") for turn in (0.02, -0.02, 1, -1, 0)]
    assert steering == pytest.approx([0.021, -0.021, 1, -1, 0], abs=0.001)


def test_pedals_hold_nothing_at_rest_and_read_1_when_down():
    game = Game(ACTIONS)
    wheel = plug_wheel(game)
    for axis, action in (1, "gas"), (5, "brake"):
        down = move(game, wheel, axis, 0.8, -1)
        assert (down.pressed_actions, down.value(action)) == ((action,), 1)
        assert move(game, wheel, axis, 1).value(action) == 0
    game.controls.feed.key("d", True)
    assert game.step().vector("move") == (1, 0)


def test_the_second_hat_is_buttons_of_its_own():
    game = Game(ACTIONS)
    plug_wheel(game).hat(0, 1, 1)
    assert game.step().vector("view") == (0, -1)


def test_it_is_bound_through_the_menu_which_stands_still_meanwhile():
    game = Game({"steer": {"kind": "axis", "deadzone": 0}, "gas": {"pad": "south"}}, menu=True)
    controls, wheel = game.controls, plug_wheel(game)
    move(game, wheel, 1, 0.8, 1)
    controls.menu.open()
    game.step()
    player = Keys(controls)
    selection = player.selection
    for _ in range(40):
        player.tick()
        assert player.selection == selection

    player.choose("Controls", "Gamepad", "Gas", "Binding 1")
    move(game, wheel, 1, 0, -1, 1, 1)
    player.back()
    player.choose("Steer", "Both directions")
    move(game, wheel, 0, 0.3, 1, 0, 0)
    player.resume()
    game.step()

    assert controls.settings.bindings("gas", "pad") == ("axis_1_plus",)
    assert move(game, wheel, 1, -1).pressed("gas")
    assert [move(game, wheel, 0, x).value("steer") > 0 for x in (0.02, 0)] == [True, False]
    assert move(game, wheel, 0, -1).value("steer") == -1
