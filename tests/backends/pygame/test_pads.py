"""Pads inside SDL, through its own mapping and event code."""

import os
import subprocess
import sys
import time

import pygame
import pytest

from rigs.pygame_game import ACTIONS, TIMEOUT, Game
from rigs.virtual_pad import BUTTONS, VirtualPad
from support import ROOT

XBOX = {"name": "Xbox Wireless Controller", "vendor": 0x045E, "product": 0x0B12}
SONY = {"name": "DualSense Wireless Controller", "vendor": 0x054C, "product": 0x0CE6}
SWITCH = {"name": "Pro Controller", "vendor": 0x057E, "product": 0x2009}
LONG = {"haptics": {"long": {"strong": 1.0, "weak": 0.5, "duration": 5.0}}}
STILL = (0, 0)

pytestmark = pytest.mark.usefixtures("window")


@pytest.fixture
def window():
    pygame.display.set_mode((320, 240))
    pygame.joystick.init()
    yield
    pygame.quit()


def plug(game, **details):
    pad = VirtualPad(**details)
    game.step()
    game.step()
    return pad


def tap(game, pad, button="a"):
    """Press and let go, and return each player's frame at the press."""
    pad.button(button, True)
    game.step()
    frames = game.controls.play.frames
    pad.button(button, False)
    game.step()
    return frames


def who_jumps(game, pad):
    return [player for player, frame in enumerate(tap(game, pad)) if frame.pressed("jump")]


def each_button(*names):
    return {f"on_{name}": {"pad": name} for name in names}


def test_each_button_of_a_mapped_pad_presses_once_by_its_position():
    names = ["south", "east", "west", "north", "select", "guide", "start"]
    names += ["left_stick_press", "right_stick_press", "left_shoulder", "right_shoulder"]
    names += ["dpad_up", "dpad_down", "dpad_left", "dpad_right"]
    game = Game(each_button(*names))
    pad = plug(game)

    pressed = [tap(game, pad, button)[0].pressed_actions for button in BUTTONS]

    assert pressed == [(f"on_{name}",) for name in names]


@pytest.mark.parametrize("mapped", [True, False])
def test_sticks_and_triggers_start_at_rest_and_reach_their_ends(mapped):
    game = Game()
    pad = plug(game, mapped=mapped)
    pad.axis("righttrigger", 0)
    rest = game.step()
    for axis, value in {"leftx": -1, "righty": 1, "righttrigger": 1}.items():
        pad.axis(axis, value)
    frame = game.step()

    assert (rest.vector("move"), rest.vector("aim"), rest.value("fire")) == (STILL, STILL, 0)
    assert (frame.vector("move"), frame.vector("aim")) == ((-1, 0), (0, 1))
    assert frame.value("fire") == 1
    assert game.presses("fire") == 1


def test_a_pad_plugged_in_before_the_backend_was_made_works():
    pad = VirtualPad()
    pygame.event.get()

    assert who_jumps(Game(), pad) == [0]


def test_a_pad_with_no_mapping_has_buttons_and_a_dpad():
    game = Game(ACTIONS | each_button("start", "button_12"))
    pad = plug(game, mapped=False)

    pressed = [tap(game, pad, number)[0].pressed_actions for number in (0, 7, 12)]
    pad.hat(0, 1)
    up = game.step()
    pad.hat(1, 1)
    diagonal = game.step()
    pad.hat(0, 0)

    assert pressed == [("jump",), ("on_start",), ("on_button_12",)]
    assert up.vector("move") == (0, -1)
    assert diagonal.pressed("move.right")
    assert not diagonal.pressed("move.up")
    assert game.step().vector("move") == STILL


def test_a_small_pad_with_no_mapping_has_its_triggers_among_its_buttons():
    game = Game()
    pad = plug(game, mapped=False, axes=2)

    assert tap(game, pad, 7)[0].pressed("fire")


def test_a_third_axis_that_rests_at_one_end_is_a_trigger_and_no_stick():
    game = Game(ACTIONS | each_button("left_trigger"))
    pad = plug(game, mapped=False, rests={2: -1, 5: -1})
    rest = game.step()
    pad.axis(2, 1)
    pad.axis(3, 1)
    frame = game.step()

    assert rest.vector("aim") == STILL
    assert frame.vector("aim") == (1, 0)
    assert frame.pressed("on_left_trigger")


@pytest.mark.parametrize("mapped", [True, False])
def test_a_trigger_that_reads_zero_until_first_pulled_is_at_rest_from_the_start(mapped):
    game = Game()
    pad = plug(game, mapped=mapped, rests={5: 0})
    untouched = [frame.value("fire") for frame in game.frames]
    for pull in (1, 0):
        pad.axis("righttrigger", pull)
        game.step()
    pad.unplug()

    assert not any(untouched)
    assert game.step().value("fire") == 0
    assert not game.frames[-1].released("fire")
    assert game.presses("fire") == 1


@pytest.mark.parametrize(("model", "cap"), [(XBOX, "A"), (SONY, "Cross"), (SWITCH, "B")])
def test_the_hint_is_what_that_make_of_pad_prints(model, cap):
    game = Game()
    tap(game, plug(game, **model))

    assert game.controls.hint("jump").text == cap


NINTENDO = """
import sys
from rigs.pygame_game import Game
from rigs.virtual_pad import VirtualPad
import pygame

pygame.init()
pygame.display.set_mode((320, 240))
pad = VirtualPad("Pro Controller", vendor=0x057E, product=0x2009, mapped=False)
game = Game()
pad.button(0, True)
print(game.step().pressed_actions, game.controls.hint("jump").text)
"""


def test_the_bottom_button_of_a_nintendo_pad_is_south_though_sdl_would_go_by_its_letter():
    pad = VirtualPad(**SWITCH, mapped=False)
    guid = pygame.joystick.Joystick(pad.index).get_guid()
    # SDL's own list has two mappings for such a pad, and chooses between them by this hint.
    hint = "SDL_GAMECONTROLLER_USE_BUTTON_LABELS"
    env = {name: value for name, value in os.environ.items() if name != hint}
    env["SDL_GAMECONTROLLERCONFIG"] = (
        f"{guid},Pro Controller,a:b1,b:b0,hint:{hint}:=1,\n"
        f"{guid},Pro Controller,a:b0,b:b1,hint:!{hint}:=1,\n"
    )
    command = [sys.executable, "-c", NINTENDO]

    output = subprocess.check_output(command, env=env, cwd=ROOT / "tests", text=True)

    assert output.strip() == "('jump',) B"


def test_unplugging_cancels_what_was_held():
    game = Game()
    pad = plug(game)
    pad.button("a", True)
    pad.axis("leftx", 1)
    game.step()
    pad.unplug()
    frame = game.step()

    assert frame.cancelled("jump")
    assert frame.cancelled("move")
    assert not frame.tapped("jump")
    assert game.controls.players[0].lost


def test_a_pad_that_comes_and_goes_between_two_pictures_does_no_harm():
    game = Game()
    passing, staying = VirtualPad(**XBOX), VirtualPad(**SONY)
    passing.unplug()
    game.step()

    assert game.controls.players[0].pads == (staying.instance_id,)
    assert who_jumps(game, staying) == [0]


def test_pads_join_in_the_order_in_which_they_press():
    game = Game(players=2)
    first, second = plug(game, **XBOX), plug(game, **SONY)

    assert (who_jumps(game, second), who_jumps(game, first)) == ([0], [1])


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_two_pads_that_drop_out_get_their_own_seats_back_in_either_order(order):
    game = Game(players=2)
    models = XBOX, SONY
    pads = [plug(game, **model) for model in models]
    for pad in pads:
        tap(game, pad)
    for pad in pads:
        pad.unplug()
    game.step()
    assert all(player.lost for player in game.controls.players)

    assert [who_jumps(game, plug(game, **models[seat])) for seat in order] == [[s] for s in order]


@pytest.mark.parametrize("leaver", [0, 1])
def test_one_of_two_equal_pads_leaves_and_returns_without_moving_the_other(leaver):
    game = Game(players=2)
    pads = [plug(game, **XBOX), plug(game, **XBOX)]
    assert [who_jumps(game, pad) for pad in pads] == [[0], [1]]

    pads[leaver].unplug()
    game.step()
    assert who_jumps(game, pads[1 - leaver]) == [1 - leaver]
    pads[leaver] = plug(game, **XBOX)

    assert [who_jumps(game, pad) for pad in pads] == [[0], [1]]


def test_equal_pads_cannot_be_told_apart_so_a_returning_one_waits_for_its_press():
    game = Game(players=2)
    pads = [plug(game, **XBOX), plug(game, **XBOX)]
    for pad in pads:
        tap(game, pad)
    for pad in pads:
        pad.unplug()
    game.step()
    plug(game, **XBOX)

    assert all(player.lost for player in game.controls.players)


def test_a_stick_held_while_the_focus_was_away_counts_again_when_it_returns():
    game = Game()
    plug(game).axis("leftx", 1)
    game.step()
    game.post(pygame.WINDOWFOCUSLOST)
    away = game.step()
    game.post(pygame.WINDOWFOCUSGAINED)

    assert away.vector("move") == STILL
    assert game.step().vector("move") == (1, 0)


def test_a_stick_the_mouse_and_a_key_work_together_and_motion_leaves_the_hints_alone():
    game = Game(ACTIONS | {"look": {"kind": "stick", "mouse": "motion"}})
    plug(game).axis("leftx", 1)
    game.step()
    game.post(pygame.MOUSEMOTION, pos=(10, 10))
    game.post(pygame.MOUSEMOTION, pos=(20, 10))
    game.step()
    assert game.controls.hint("jump").text == "A"

    game.post(pygame.MOUSEMOTION, pos=(30, 10))
    game.post(pygame.KEYDOWN, key=pygame.K_SPACE)
    frame = game.step()

    assert frame.vector("move") == (1, 0)
    assert frame.vector("look")[0] > 0
    assert frame.pressed("jump")


def rumbling(**details):
    game = Game(layers={"paused": {"actions": [], "pause": True}}, tables=LONG, menu=True)
    pad = plug(game, **details)
    tap(game, pad)
    game.controls.haptics.play("long")
    game.step()
    return game, pad


@pytest.mark.parametrize("mapped", [True, False])
def test_strong_is_the_low_motor_and_weak_the_high(mapped):
    _, pad = rumbling(mapped=mapped)

    assert pad.rumbles == [(65535, pytest.approx(32767, abs=1))]


@pytest.mark.parametrize(
    "stop",
    [
        lambda game: game.controls.open("paused"),
        lambda game: game.controls.menu.open(),
        lambda game: game.post(pygame.WINDOWFOCUSLOST),
        lambda game: setattr(game.controls.settings, "haptics", False),
    ],
    ids=["pause", "menu", "focus", "switch"],
)
def test_the_motors_stop_without_waiting_for_a_tick(stop):
    game, pad = rumbling()

    stop(game)

    assert pad.rumbles[1:] == [STILL]


def test_only_the_pad_used_last_rumbles():
    game = Game()
    idle, used = plug(game, **XBOX), plug(game, **SONY)
    tap(game, used)
    game.controls.haptics.play("hit")
    game.step()

    assert idle.rumbles == []
    assert used.rumbles[0][0] > 0


def test_the_briefest_rumble_ends_by_itself():
    game = Game()
    pad = plug(game)
    game.controls.haptics.output.rumble(pad.instance_id, 1.0, 1.0, 0.0001)

    deadline = time.monotonic() + TIMEOUT
    while pad.rumbles[-1] != STILL and time.monotonic() < deadline:
        pygame.event.pump()

    assert pad.rumbles == [(65535, 65535), STILL]


def test_haptics_can_be_stopped_after_pygame_has_quit():
    game, pad = rumbling()
    pygame.quit()

    game.controls.haptics.stop()

    assert pad.rumbles[-1] == STILL


def test_the_pads_of_an_earlier_run_of_pygame_do_no_harm_when_they_are_collected():
    code = """if True:
        import gc, pygame
        from backends.pygame.test_pads import Game, plug, who_jumps
        gc.disable()
        for _ in range(20):
            pygame.display.set_mode((320, 240))
            game = Game()
            game.cycle = game
            pad = plug(game)
            gc.collect()
            assert who_jumps(game, pad) == [0]
            pygame.quit()
    """
    # In a process of its own, since the harm is a crash.
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT / "tests").returncode == 0


def test_the_menu_takes_both_of_the_events_that_a_pad_button_makes():
    game = Game(menu=True)
    pad = plug(game)
    game.controls.menu.open()
    tap(game, pad, "x")

    assert {event.type for event in game.taken} == {
        *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP),
        *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP),
    }


@pytest.mark.parametrize("mapped", [True, False])
def test_releases_that_the_game_clears_away_still_end_their_holds(mapped):
    game = Game()
    pad = plug(game, mapped=mapped)
    pad.button(0, True)
    pad.axis(0, 1)
    frame = game.step()
    assert frame.held("jump") and frame.held("move")

    pad.button(0, False)
    pad.axis(0, 0)
    pygame.event.clear()

    frame = game.step()
    assert frame.released("jump") and frame.vector("move") == STILL


def test_a_gamepad_comes_and_goes_though_the_game_clears_the_news_away():
    game = Game()
    pad = VirtualPad()
    pygame.event.clear()
    game.step()
    assert who_jumps(game, pad) == [0]

    pad.unplug()
    pygame.event.clear()
    game.step()
    assert game.controls.players[0].pads == ()


def test_a_gamepad_that_only_sdl_knows_to_be_playstations_gets_those_hints():
    game = Game()

    tap(game, plug(game, name="Razer Raiju", vendor=0x1532, product=0x1000))

    assert game.controls.hint("jump").text == "Cross"


def test_a_shipped_file_of_mappings_maps_a_gamepad_and_its_name_chooses_the_hints(tmp_path):
    probe = VirtualPad(mapped=False, vendor=0x1234, product=0x5678)
    guid = pygame.joystick.Joystick(probe.index).get_guid()
    file = tmp_path / "gamecontrollerdb.txt"
    file.write_text(f"{guid},PS4 Clone,a:b7,platform:Linux,\n")
    script = """if True:
        from rigs.pygame_game import Game, pygame
        from rigs.virtual_pad import VirtualPad
        pygame.display.set_mode((9, 9))
        game = Game()
        pad = VirtualPad(mapped=False, vendor=0x1234, product=0x5678)
        game.step()
        pad.button(7, True)
        print(game.step().pressed("jump"), game.controls.hint("jump"))
    """
    environment = os.environ | {"SDL_GAMECONTROLLERCONFIG_FILE": str(file)}
    command = [sys.executable, "-c", script]
    shown = subprocess.check_output(command, cwd=ROOT / "tests", env=environment, text=True)
    assert shown.split() == ["True", "Cross"]
