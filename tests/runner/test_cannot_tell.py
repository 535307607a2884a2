"""A game that looks closely at pygame prints the same with `thumbstick run` as with `python`."""

import subprocess
import sys

from support.small_games import write_game

LOOKER = """
import copy, time
import pygame

pygame.init()
screen = pygame.display.set_mode((320, 180))

class Kept:
    ticks, sleep, keys, now = pygame.time.get_ticks, time.sleep, pygame.key.get_pressed, time.time
    flip, get, place = pygame.display.flip, pygame.event.get, pygame.mouse.get_pos

kept = Kept()
print(kept.ticks() >= 0, kept.sleep(0), kept.keys()[pygame.K_SPACE], kept.now() > 0, kept.flip())
print(type(kept.get()), len(kept.place()))

pygame.time.set_timer(pygame.USEREVENT, 5, 3)
pygame.time.wait(300)
pygame.time.set_timer(pygame.USEREVENT, 0)
print("events that were due", len(pygame.event.get(pygame.USEREVENT)))

pygame.mouse.set_pos((50, 60))
print("mouse", pygame.mouse.get_pos())

info = pygame.display.Info()
print(info.bitsize, info.masks, info.current_w, info.current_h)

screen.fill("red")
for made in screen.copy(), copy.copy(screen), screen.convert(), screen.convert_alpha():
    print(type(made), made.get_at((1, 1)), made.get_bitsize(), made.get_flags())

window = pygame.Window("Mine", (99, 77), position=(5, 6))
window.minimum_size = 20, 30
print([name for name in dir(window) if name[0] != "_"], window.minimum_size, window.size)
"""


def test_it_prints_the_same(tmp_path):
    script = write_game(tmp_path, LOOKER)

    alone, wrapped = (
        subprocess.run([sys.executable, *words, script], capture_output=True, text=True, timeout=60)
        for words in ((), ("-m", "thumbstick", "run"))
    )

    assert (alone.returncode, len(alone.stdout.splitlines())) == (0, 10)
    assert (wrapped.stdout, wrapped.stderr) == (alone.stdout, alone.stderr)
