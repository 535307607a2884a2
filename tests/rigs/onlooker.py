"""Plays a program that tells us nothing, by keys and by looking at the screen."""

from PIL import Image, ImageChops

from rigs import pythons, wait_for
from rigs.pygame_page import write_game
from rigs.remote import PIPES, game_window
from rigs.systems import started

GOLD = 255, 215, 0
# A game that has never heard of us, and a document without which D would not move its hero.
OLD_GAME = """
import pygame

pygame.init()
screen, clock, x = pygame.display.set_mode((640, 360)), pygame.time.Clock(), 100
while not pygame.event.get(pygame.QUIT):
    pygame.event.get()
    x += 2 * pygame.key.get_pressed()[pygame.K_RIGHT]
    screen.fill("midnightblue")
    pygame.draw.circle(screen, "gold", (x, 180), 16)
    pygame.display.flip()
    clock.tick(60)
"""
OLD_GAME_S_DOCUMENT = 'actions.move = { kind = "stick", sends = "arrows", keys = "wasd" }'


def write_old_game(folder):
    return write_game(folder, OLD_GAME, **{"controls.toml": OLD_GAME_S_DOCUMENT})


def play(server, command, cwd, **variables):
    """Start a game with a gold hero. D must walk to the right, and Escape must open the menu."""
    env = pythons.environment(SDL_VIDEO_WINDOW_POS="40,40", **variables)
    with started(command, cwd=cwd, env=env, **PIPES) as game:

        def hero():
            assert game.poll() is None, f"the game has ended:\n{game.stdout.read()}"
            return _place_of_gold(server)

        def has_walked():
            # A window that is still taking the focus may miss a press, so we keep pressing.
            server.xdotool("keydown d sleep 0.05 keyup d")
            return (place := hero()) and place[0] > start[0]

        start = wait_for(hero, "the hero is shown")
        server.xdotool(f"windowfocus {game_window(server)}")
        wait_for(has_walked, "the hero walks")
        server.xdotool("key Escape")
        wait_for(lambda: not hero(), "the menu dims the hero")
        server.xdotool("key Return")
        wait_for(hero, "the menu closes")
    wait_for(lambda: not _place_of_gold(server), "the window closes")


def _place_of_gold(server):
    screen = server.picture().convert("RGB")
    red, green, blue = ImageChops.difference(screen, Image.new("RGB", screen.size, GOLD)).split()
    worst = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return worst.point(lambda value: value == 0).getbbox()
