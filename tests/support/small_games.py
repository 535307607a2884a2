"""Small pygame games that know nothing of Thumbstick, to be run with `thumbstick run`."""

import textwrap

DOCUMENT = """
[actions]
move = { kind = "stick", sends = "arrows", pad = ["left_stick", "dpad"], touch.dpad = true }
jump = { sends = "space", pad = "south" }
fire = { sends = "z", pad = "west" }
run = { sends = "shift", pad = "north" }
save = { sends = "ctrl+s", pad = "left_shoulder", touch.show = "never" }
back = { sends = "escape", pad = "select", menu = true }
pause = { keys = "f1", pad = "start" }
"""

# It notes its events, and on each frame runs what a test has put in `todo`.
LOGGER = """
import time
import pygame
from pygame.locals import *

pygame.init()
screen = pygame.display.set_mode((320, 240))
clock = pygame.time.Clock()
events, states, steps, todo, frames = [], [], [], [], 0
color = 200, 30, 30

def keys():
    '''Such as "+space -space", for all the keys since the last call.'''
    found = [e for e in events if e.type in (KEYDOWN, KEYUP)]
    events.clear()
    return " ".join("-+"[e.type == KEYDOWN] + pygame.key.name(e.key) for e in found)

def of(*kinds):
    return [(pygame.event.event_name(e.type), e.dict | {"window": None}) for e in events
            if e.type in kinds]

def draw():
    screen.fill(color)
    pygame.display.flip()

while True:
    for event in pygame.event.get():
        if event.type == QUIT:
            raise SystemExit(7)
        event.frame = frames
        events.append(event)
    while todo:
        exec(todo.pop(0))
    draw()
    steps.append(clock.tick(100))
    frames += 1
"""


def write_game(folder, source=LOGGER, document=DOCUMENT):
    """With no `document`, the controls are guessed."""
    folder = folder / "game"
    folder.mkdir(exist_ok=True)
    (folder / "game.py").write_text(textwrap.dedent(source))
    if document:
        (folder / "controls.toml").write_text(textwrap.dedent(document))
    return folder / "game.py"
