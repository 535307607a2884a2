"""A game under `thumbstick run`, over the game alone: its start, and a frame with nothing to scale.

The time is the CPU time of the game's process. For frames it has a 640x480 window of a real X
server, and never waits.
"""

import os
import shutil
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen, check_output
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
from thumbstick.runner import script, start_line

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
    start_line.SECONDS, run_script = 0, script.run
    script.run = lambda *arguments: count_frames() or run_script(*arguments)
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
# A large game is made of modules of 500 lines, each with fifty of these classes.
ENEMY = """
class Enemy{number}:
    def __init__(self, x, y):
        self.rect, self.speed = pygame.Rect(x, y, 32, 32), {number}

    def update(self, keys, walls):
        if keys[pygame.K_LEFT] and self.rect.collidelist(walls) < 0:
            self.rect.x -= self.speed
        elif keys[pygame.K_RIGHT]:
            self.rect.x = min(self.rect.x + self.speed, 640)
"""
FIRST_FRAME = """
import os, time, pygame
pygame.init()
pygame.display.set_mode((640, 480))
pygame.event.get()
pygame.display.flip()
print(time.process_time(), flush=True)
os._exit(0)
"""
STARTS = 11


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


def write_large_game(folder, lines):
    folder.mkdir()
    names = [f"part{number}" for number in range(lines // 500)]
    for name in names:
        classes = "".join(ENEMY.format(number=number) for number in range(50))
        (folder / f"{name}.py").write_text("import pygame\n" + classes)
    (folder / "game.py").write_text(f"import {', '.join(names)}\n{FIRST_FRAME}")
    return folder / "game.py"


def compare_starts(name, script, *, forget_the_guess=False):
    cache = script.parent / "cache"
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    env |= {"XDG_CACHE_HOME": str(cache), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    # As on a player's computer, all modules have been compiled before.
    env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(script.parents[1] / "pyc")}

    def start(*words):
        if forget_the_guess:
            shutil.rmtree(cache, ignore_errors=True)
        return float(check_output([sys.executable, *words, script], env=env))

    # The first pair compiles them.
    _, *pairs = [(start("-m", "thumbstick", "run"), start()) for _ in range(STARTS + 1)]
    ratio = median(ours / alone for ours, alone in pairs)
    ours, alone = (median(costs) * 1e3 for costs in zip(*pairs, strict=True))
    report(name, f"{ratio:.2f} ({ours:.0f} ms and {alone:.0f} ms)", "at most 1.5", ratio <= 1.5)


def run_starts():
    with TemporaryDirectory() as folder:
        small = write_large_game(Path(folder, "small"), 5_000)
        compare_starts("the first `run` of 5,000 lines", small, forget_the_guess=True)
        compare_starts("a later `run` of 5,000 lines", small)
        large = write_large_game(Path(folder, "large"), 50_000)
        large.with_name("controls.toml").write_text('[actions]\njump = { sends = "space" }')
        compare_starts("`run` of 50,000 lines, with a `controls.toml`", large)


def run():
    run_starts()
    with TemporaryDirectory() as folder, ExitStack() as stack:
        real_screen(stack)
        scroller = Path(folder, "scroller.py")
        scroller.write_text(SCROLLER)
        games = {"tiles": scroller, "aliens": Path(pygame.__file__).parent / "examples/aliens.py"}
        for flip, acceleration in FLIPS.items():
            for name, script in games.items():
                compare(f"{name}, with {flip}", script, acceleration)
