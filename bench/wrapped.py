"""A frame of a game under `thumbstick run`, at 640x480 with nothing to scale, over the game alone.

The time is the CPU time of the game's process. It has a window of a real X server, and never waits.
"""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pygame

from painting import real_screen
from timing import report

ROUNDS = 3
# Before the game starts, this makes its clock count frames and not wait. It prints the least CPU
# time of a hundred frames, and starts the game by the rest of its arguments.
COUNTER = """
import random, runpy, sys, time, pygame
from thumbstick import cli
from thumbstick.cli import run

def count_frames():
    marks, clock_class = [], pygame.time.Clock
    class Clock:
        def __init__(self):
            self.clock = clock_class()
        def tick(self, rate):
            marks.append(time.process_time())
            if len(marks) > 600:
                print(min(b - a for a, b in zip(marks[::100], marks[100::100])) / 100)
                sys.exit()
            return self.clock.tick()
    pygame.time.Clock = pygame.Clock = Clock
    random.seed(1)
    pygame.sprite.spritecollide = lambda *arguments: []  # so that the player never dies

if sys.argv[1] == "run":
    run_as_main = run._run_as_main
    run._run_as_main = lambda *arguments: count_frames() or run_as_main(*arguments)
    sys.exit(cli.main(sys.argv[1:]))
count_frames()
runpy.run_path(sys.argv[2], run_name="__main__")
"""
SCROLLER = """
import pygame
pygame.init()
screen, clock = pygame.display.set_mode((640, 480)), pygame.time.Clock()
tile, sprite = pygame.Surface((32, 32)), pygame.Surface((48, 48), pygame.SRCALPHA)
pygame.draw.circle(sprite, (250, 200, 0, 200), (24, 24), 24)
font, x = pygame.font.Font(None, 30), 0
while True:
    pygame.event.get()
    x += 1 + pygame.key.get_pressed()[pygame.K_SPACE]
    for column in range(21):
        for row in range(15):
            screen.blit(tile, (column * 32 - x % 32, row * 32))
    for number in range(50):
        screen.blit(sprite, ((number * 53 + x) % 600, number * 9))
    screen.blit(font.render(f"Score {x}", True, "white"), (10, 10))
    pygame.display.flip()
    clock.tick(60)
"""


def frame_cost(command, script):
    arguments = [sys.executable, "-c", COUNTER, command, str(script)]
    silent = os.environ | {"SDL_AUDIODRIVER": "dummy"}
    return float(subprocess.check_output(arguments, env=silent, timeout=300).split()[-1])


def run():
    with TemporaryDirectory() as folder, ExitStack() as stack:
        real_screen(stack)
        scroller = Path(folder, "scroller.py")
        scroller.write_text(SCROLLER)
        games = {
            "a game that draws 315 tiles and 50 sprites": scroller,
            "aliens, which updates a few rectangles": Path(pygame.__file__).parent
            / "examples/aliens.py",
        }
        for name, script in games.items():
            rounds = [
                (frame_cost("run", script), frame_cost("python", script)) for _ in range(ROUNDS)
            ]
            ours, alone = (median(costs) * 1e6 for costs in zip(*rounds, strict=True))
            figure = f"{ours / alone:.2f} ({ours:.0f} µs and {alone:.0f} µs)"
            report(name, figure, "at most 1.15", ours / alone <= 1.15)
