"""A frame of a game under `thumbstick run`, at 640x480 with nothing to scale, over the game alone.

The time is the CPU time of the game's process. It has a window of a real X server, and never waits.
"""

import os
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory

import pygame

from painting import real_screen
from timing import report

GAMES, ROUNDS = 5, 30  # a longer game of aliens would fill with aliens, which flatters us
# By the values of SDL_FRAMEBUFFER_ACCELERATION. With none, SDL flips by OpenGL on Linux and macOS.
FLIPS = {"the usual flip": None, "the quickest flip": "0"}
# This makes the game's clock count frames and not wait, and starts the game by its arguments. After
# every 20 frames it prints the CPU time of one, and waits for a line of input.
COUNTER = """
import random, runpy, sys, time, pygame
from thumbstick import cli
from thumbstick.cli import run

def count_frames():
    clock_class = pygame.time.Clock
    class Clock:
        def __init__(self):
            self.clock, self.frames, self.start = clock_class(), 0, 0
        def tick(self, rate):
            self.frames += 1
            if self.frames % 20 == 0:
                print((time.process_time() - self.start) / 20, flush=True)
                input()
                self.start = time.process_time()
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


@contextmanager
def started(command, script, acceleration):
    """Gives a function that plays the game's next frames, and returns the cost of one."""
    env = os.environ | {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    env["SDL_FRAMEBUFFER_ACCELERATION"] = acceleration
    with Popen(
        [sys.executable, "-c", COUNTER, command, str(script)],
        env={name: value for name, value in env.items() if value is not None},
        stdin=PIPE,
        stdout=PIPE,
        text=True,
    ) as game:

        def play():
            print(file=game.stdin, flush=True)
            return float(game.stdout.readline())

        try:
            game.stdout.readline()
            yield play
        finally:
            game.kill()


def take_turns(script, acceleration):
    # The wrapped game starts last, as it would pause if it lost the focus.
    with (
        started("python", script, acceleration) as play_alone,
        started("run", script, acceleration) as play_wrapped,
    ):
        return [(play_wrapped(), play_alone()) for _ in range(ROUNDS)]


def compare(name, script, acceleration):
    rounds = [pair for _ in range(GAMES) for pair in take_turns(script, acceleration)]
    ratio = median(ours / alone for ours, alone in rounds)
    ours, alone = (median(costs) * 1e6 for costs in zip(*rounds, strict=True))
    report(name, f"{ratio:.2f} ({ours:.0f} µs and {alone:.0f} µs)", "at most 1.15", ratio <= 1.15)


def run():
    with TemporaryDirectory() as folder, ExitStack() as stack:
        real_screen(stack)
        scroller = Path(folder, "scroller.py")
        scroller.write_text(SCROLLER)
        games = {"tiles": scroller, "aliens": Path(pygame.__file__).parent / "examples/aliens.py"}
        for flip, acceleration in FLIPS.items():
            for name, script in games.items():
                compare(f"{name}, with {flip}", script, acceleration)
