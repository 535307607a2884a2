"""Which keys a game sees under `thumbstick run`."""

import shutil
from pathlib import Path

import pygame
import pytest

from rigs.wrapped_game import play
from support import ROOT
from support.small_games import DOCUMENT, LOGGER

# Each is true in a frame in which the game sees Space go down, in a way of its own.
WAYS_OF_READING = {
    "get": "count(pygame.event.get())",
    "a function imported by name": "count(get())",
    "get by type": "count(get(KEYDOWN))",
    "wait": "count([pygame.event.wait()])",
    "peek": "pygame.event.peek(KEYDOWN) and count(get())",
    "poll": "count(iter(pygame.event.poll, pygame.event.Event(NOEVENT)))",
    "pump and get_pressed": "went_down(pygame.event.pump(), pygame.key.get_pressed())",
    "two looks and get_pressed": "went_down(get() + get(), pygame.key.get_pressed())",
    "flags that events set": "went_down([flags.update({e.key: e.type == KEYDOWN})"
    " for e in get((KEYDOWN, KEYUP))], flags)",
}
READER = """
import pygame
from pygame.event import get
from pygame.locals import *

pygame.init()
pygame.display.set_mode((320, 240))
jumps, was_down, flags, clock = 0, False, dict([(K_SPACE, False)]), pygame.time.Clock()

def count(events):
    return sum(event.type == KEYDOWN and event.key == K_SPACE for event in events)

def went_down(_, keys):
    global was_down
    before, was_down = was_down, keys[K_SPACE]
    return was_down and not before

while True:
    jumps = ({}) + jumps
    clock.tick(100)
"""


@pytest.mark.parametrize("way", WAYS_OF_READING)
def test_a_game_gets_one_jump_from_each_device_however_it_reads_input(start, way):
    player = start(READER.format(WAYS_OF_READING[way]), None)
    player.plug_in()
    player.run("controls.feed.prefer('touch')")
    player.settle()
    button = player.widget(player.get("next(iter(controls.document.sends))"))

    def tap_within_one_frame():
        player.run(f"controls.feed.finger_down(1, *{button}); controls.feed.finger_up(1)")

    for jump in (tap_within_one_frame, lambda: player.push("a"), lambda: player.type("space")):
        player.run("game.jumps = 0")
        jump()
        player.until("game.jumps")
        player.settle()
        assert player.get("game.jumps") == 1


def test_aliens_is_played_by_pad_by_touch_and_by_a_rebound_key(tmp_path):
    aliens = Path(pygame.__file__).parent / "examples" / "aliens.py"
    with play(aliens, "--phone", "844x390", home=tmp_path) as player:
        player.run("""
            import gc
            ship = next(each for each in gc.get_objects() if isinstance(each, game.Player))
            game.Player.kill = lambda self: None
            shots, shoot = [], game.Shot.__init__
            game.Shot.__init__ = lambda *all: shots.append(shoot(*all))
            game.MAX_SHOTS = 100
        """)

        player.finger("DOWN", player.widget("move.plus"))
        player.tap(player.widget("fire"), id=2)
        player.until("ship.rect.right == 640 and len(shots) == 1")
        player.finger("UP", (0, 0))

        player.plug_in()
        player.tilt(-1, 0)
        player.push("a")
        player.until("ship.rect.left == 0 and len(shots) == 2")

        player.run("controls.settings.rebind('fire', 'keys', 'x')")
        player.type("space", "x")
        assert player.get("len(shots)") == 3


def test_a_rebound_key_sends_the_old_one_with_its_own_text_and_is_saved(start):
    player = start()
    player.run("controls.settings.rebind('jump', 'keys', 'x'); controls.save_settings()")

    player = start()
    player.type("x", "space", "q")
    player.post("TEXTINPUT", text="x")
    player.settle()

    assert [event["unicode"] for _, event in player.get("game.of(game.KEYDOWN)")] == ["x", "q"]
    assert player.get("game.of(game.TEXTINPUT)[0][1]['text']") == "x"
    assert player.get("game.keys()") == "+space -space +q -q"


def test_settings_that_an_earlier_release_of_run_wrote_are_taken_over_whole(start, tmp_path):
    (tmp_path / "thumbstick-run-game-game").mkdir()
    sample = ROOT / "tests/samples/settings_of_run.json"
    shutil.copy(sample, tmp_path / "thumbstick-run-game-game/controls.json")
    player = start()
    player.plug_in()

    player.type("x")
    player.push("b")

    assert player.get("game.keys()") == "+space -space +z -z"
    names = "deadzone", "touch_mirror", "touch_layout", "toggles"
    found = player.get(f"[getattr(controls.settings, name) for name in {names}]")
    assert found == [0.3, True, "over", {"run"}]


def test_two_swapped_keys_send_each_other(start):
    player = start()
    player.run("controls.settings.rebind('jump', 'keys', \"'z'\", on_conflict='swap')")

    player.type("z", "space")

    assert player.get("game.keys()") == "+space -space +z -z"


def test_left_with_right_gives_both_and_neither_is_pressed_twice(start):
    player = start()

    player.key("left", True)
    player.key("right", True)
    held = player.get("[pygame.key.get_pressed()[key] for key in (game.K_LEFT, game.K_RIGHT)]")
    player.key("right", False)
    player.key("left", False)

    assert held == [True, True]
    assert player.get("game.keys()") == "+left +right -right -left"


def test_a_key_that_two_devices_hold_is_down_until_both_let_go(start):
    player = start()
    player.plug_in()

    player.key("space", True)
    player.button("a", True)
    player.key("space", False)
    assert player.get("game.keys()") == "+space"
    player.button("a", False)
    assert player.get("game.keys()") == "-space"


def test_a_stick_that_turns_lets_go_of_one_arrow_before_the_next(start):
    player = start()
    player.plug_in()

    for x, y in ((1, 0), (0.7, -0.7), (-1, 0), (0, 0)):
        player.tilt(x, y)

    assert player.get("game.keys()") == "+right +up -up -right +left -left"


def test_modifiers_that_are_sent_show_in_events_and_in_get_mods(start):
    player = start()
    player.plug_in()

    player.button("y", True)
    assert player.get("pygame.key.get_mods()") == pygame.KMOD_LSHIFT
    player.type("q")
    player.button("y", False)
    player.push("leftshoulder")

    mods = {event["key"]: event["mod"] for _, event in player.get("game.of(game.KEYDOWN)")}
    assert (mods[pygame.K_q], mods[pygame.K_s]) == (pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)
    assert player.get("game.keys()") == "+left shift +q -q -left shift +left ctrl +s -s -left ctrl"
    assert player.get("pygame.key.get_mods()") == 0


def test_a_held_button_repeats_as_the_game_has_asked_of_keys(start):
    player = start()
    player.plug_in()
    player.in_game("pygame.key.set_repeat(20, 20)")

    player.button("a", True)
    player.until("len(game.of(game.KEYDOWN)) > 3")
    player.button("a", False)
    player.wait(0.1)

    assert player.get("game.keys()").endswith("+space -space")


def test_what_the_game_posts_comes_back_as_it_is_and_presses_no_action(start):
    player = start()

    player.in_game("pygame.event.post(pygame.event.Event(KEYDOWN, key=K_F1, mine=True))")

    assert player.get("game.of(game.KEYDOWN)[0][1]['mine']")
    assert not player.get("controls.menu.is_open")


def test_the_game_sees_no_gamepad_even_after_it_has_closed_them_all(start):
    player = start()
    player.plug_in()
    player.in_game("pygame.joystick.quit(); pygame.joystick.init()")

    player.push("a")

    assert player.get("pygame.joystick.get_count()") == 0
    assert not player.get("game.of(*range(pygame.JOYAXISMOTION, pygame.FINGERDOWN))")
    assert player.get("game.keys()") == "+space -space"


def test_with_own_pads_the_game_has_the_gamepad_and_it_sends_no_keys(start):
    player = start(LOGGER, DOCUMENT + "[run]\nown_pads = true")
    player.plug_in()

    player.push("a")

    assert player.get("pygame.joystick.Joystick(0).get_name()") == "Pad 0"
    assert len(player.get("game.of(game.JOYBUTTONDOWN, game.JOYBUTTONUP)")) == 2
    assert player.get("game.keys()") == ""


def test_two_players_of_one_keyboard_get_a_gamepad_each(start):
    document = """
        [actions]
        jump = { sends = "w", pad = "south" }
        [[players]]
        [[players]]
        jump.sends = "up"
    """
    player = start(LOGGER, document)
    first, second = player.plug_in(), player.plug_in()

    for pad in (first, second, first, second):
        player.push("a", pad=pad)
    assert player.get("game.keys()").endswith("+w -w +up -up")

    player.run("controls.players[1].settings.rebind('jump', 'keys', 'k')")
    player.type("k", "up", "w")
    assert player.get("game.keys()") == "+up -up +w -w"


def test_a_key_that_restarts_pygame_is_not_left_down_and_works_again(start):
    player = start()
    player.key("r", True)

    # Its release goes to the window that has closed.
    player.in_game("pygame.quit(); pygame.init(); screen = pygame.display.set_mode((320, 240))")
    player.get("game.keys()")

    assert not player.get("pygame.key.get_pressed()[pygame.K_r]")
    player.type("r", "space")
    assert player.get("game.keys()") == "+r -r +space -space"


def test_a_game_that_insists_on_a_gamepad_is_told_how_to_have_one(start):
    with pytest.raises(AssertionError, match="own_pads = true"):
        start().run("pygame.joystick.Joystick(0)")
