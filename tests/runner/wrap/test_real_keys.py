"""A game cannot tell that it is under `thumbstick run`, by real keys from a real X server."""

import pytest

# After each event it notes all that pygame says of the keyboard.
WITNESS = """
import pygame
from pygame.locals import *

pygame.init()
pygame.display.set_mode((320, 240))
log, clock = [], pygame.time.Clock()
READ = K_LEFT, K_RIGHT, K_UP, K_DOWN, K_SPACE, K_ESCAPE, K_z, K_COMMA, K_1, K_LSHIFT
while True:
    for event in pygame.event.get():
        if event.type not in (KEYDOWN, KEYUP, TEXTINPUT):
            continue
        pressed = pygame.key.get_pressed()
        down = [key for key in (*range(128), *READ, K_RSHIFT, K_LCTRL) if pressed[key]]
        log.append((event.type, event.dict | {"window": None}, down, pygame.key.get_mods()))
    clock.tick(200)
"""
DOCUMENT = """
[actions]
move = { kind = "stick", sends = "arrows" }
jump = { sends = "space" }
fire = { sends = "z" }
run = { sends = "left_shift" }
slower = { sends = "comma" }
first = { sends = "1" }
save = { sends = "ctrl+s" }
back = { sends = "escape", menu = true }
pause = { keys = "f1" }
"""
# X key codes, which go by position, named as on a US keyboard.
CODES = {"left": 100, "right": 102, "up": 98, "space": 65, "esc": 9, "z": 52, "w": 25, "q": 24}
CODES |= {
    "lshift": 50,
    "rshift": 62,
    "ctrl": 37,
    "s": 39,
    "m": 58,
    "comma": 59,
    "1": 10,
    "caps": 66,
}
MOVES = """
    +left +right +up -left +space -right -up -space +esc -esc +z +w -z -w +m -m +comma -comma +1 -1
    +lshift +z -z +w -w +q -q +rshift -lshift +1 -rshift -1 +ctrl +s -s +q -q +s -ctrl -s +s -s
    +caps -caps +z -z +w -w +caps -caps
"""


def log_of(player, x11):
    x11.xdotool(f"windowfocus --sync {player.get('''sdl.get_wm_info()['window']''')}")
    player.settle()
    for count, move in enumerate(MOVES.split(), 1):
        # To xdotool, "9" is the digit and "09" is the key code.
        x11.xdotool(f"key{'down' if move[0] == '+' else 'up'} {CODES[move[1:]]:02}")
        player.until(f"sum(entry[0] != pygame.TEXTINPUT for entry in game.log) >= {count}")
    player.settle()
    log = player.get("game.log")
    player.process.kill()
    return log


@pytest.mark.parametrize("layout", ["us", "fr"])
def test_the_same_keys_give_the_same_events_states_and_modifiers(x11, start, layout):
    x11.run("setxkbmap", layout)

    alone = log_of(start(WITNESS, None, command="python"), x11)

    assert len(alone) > len(MOVES.split())
    assert log_of(start(WITNESS, DOCUMENT), x11) == alone
