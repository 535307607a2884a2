"""A game under `thumbstick run` stands still while the menu is open."""

import subprocess
import sys

from support.small_games import DOCUMENT, LOGGER

CLOCKS = "pygame.time.get_ticks(), round(game.time.monotonic(), 2), game.frames"


def test_the_game_its_clocks_its_timers_and_its_music_stand_still(start):
    player = start()
    player.in_game("""
        import wave
        with wave.open("tune.wav", "wb") as tune:
            tune.setparams((1, 2, 8000, 0, "NONE", ""))
            tune.writeframes(bytes(16000))
        pygame.mixer.music.load("tune.wav")
        pygame.mixer.music.play(-1)
        pygame.time.set_timer(USEREVENT, 50)
    """)
    player.type("f1")
    before = player.get(CLOCKS)
    player.run("game.events.clear(); game.steps.clear()")

    player.wait(1.5)
    assert player.get(CLOCKS) == before
    assert not player.get("pygame.mixer.music.get_busy()")
    player.run("controls.menu.close()")
    player.until("game.steps")

    assert player.get("game.steps[0]") < 750
    assert player.get(f"sum(event.frame == {before[2]} for event in game.events)") < 15
    assert player.get("pygame.mixer.music.get_busy()")


def test_the_menu_keeps_its_keys_and_no_key_sticks(start):
    player = start()
    player.key("space", True)
    player.key("q", True)

    player.type("f1", "down", "up")
    player.key("space", False)
    player.key("q", False)
    player.type("enter")

    assert not player.get("controls.menu.is_open")
    assert player.get("game.keys()") == "+space +q -space -q"


def test_the_games_escape_is_an_item_of_the_menu_and_lasts_a_frame(start):
    player = start()
    player.plug_in()
    player.push("start", "dpdown", "a", "dpdown", "a")  # it asks first

    down, up = (event for _, event in player.get("game.of(game.KEYDOWN, game.KEYUP)"))
    assert up["frame"] > down["frame"]
    assert player.get("game.keys()") == "+escape -escape"


def test_it_pauses_when_the_focus_goes_unless_the_document_says_not_to(start):
    for more, pauses in (("", True), ("[menu]\nauto_pause = false", False)):
        player = start(LOGGER, DOCUMENT + more)
        player.wait(1)  # a loss of the focus just after set_mode is not the player's

        player.post("WINDOWFOCUSLOST")
        player.settle()

        assert player.get("controls.menu.is_open") == pauses


def test_closing_the_window_in_the_menu_reaches_the_game(start):
    player = start()
    player.type("f1")

    player.post("QUIT")

    assert player.process.wait(30) == 7


def test_the_menu_is_painted_for_a_game_that_only_waits_and_is_then_wiped_away(start):
    player = start("""
        import pygame
        pygame.display.set_mode((320, 240)).fill((200, 30, 30))
        pygame.display.flip()
        pygame.display.get_surface().fill("blue")  # drawn, but never shown
        while True:
            pygame.event.wait()
    """)

    player.type("f1")
    red, _, blue = player.pixel((1, 1))
    assert blue < red < 200
    player.type("f1")
    assert player.pixel((1, 1)) == player.pixel((160, 120)) == (200, 30, 30)


def test_a_loss_of_focus_by_a_new_mode_does_not_pause_a_game_that_then_loads_for_long(start):
    player = start()

    player.in_game("""
        from thumbstick.backends.pygame import real
        pygame.display.set_mode((400, 200))
        for kind in (WINDOWFOCUSLOST, WINDOWFOCUSGAINED):
            real.event.post(pygame.event.Event(kind))
        time.sleep(1.1)
    """)

    assert not player.get("controls.menu.is_open")


def test_the_space_that_resumes_is_not_typed_in_the_game(start):
    player = start()
    player.type("f1")

    for _ in range(2):
        player.key("space", True)
        player.post("TEXTINPUT", text=" ")
        player.key("space", False)

    assert not player.get("controls.menu.is_open")
    assert player.get("len(game.of(game.TEXTINPUT)), game.keys()") == (1, "+space -space")


PAUSED_AS_SOUNDS_END = """
import pygame
from thumbstick.runner.api import mixer

pygame.init()
pygame.mixer.music.load(pygame.__path__[0] + "/examples/data/house_lo.wav")
pygame.mixer.music.play(-1)
click, clicks = pygame.mixer.Sound(buffer=bytes(400)), 0
while clicks < 400:
    clicks += bool(click.play())
    with mixer.paused():
        pass
"""


def test_the_game_does_not_freeze_if_a_sound_ends_just_as_the_menu_opens_or_closes():
    subprocess.run([sys.executable, "-c", PAUSED_AS_SOUNDS_END], check=True, timeout=60)
