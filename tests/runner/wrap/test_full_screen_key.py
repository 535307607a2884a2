"""A key that switches to full screen does so once, however long a real X server repeats it."""

import pytest

SWITCHER = """
import pygame
from pygame.locals import *

pygame.init()
pygame.display.set_mode((320, 240), SCALED)
switches, clock = 0, pygame.time.Clock()
while True:
    for event in pygame.event.get():
        if event.type == KEYDOWN and (
            event.key == K_F11 or (event.key == K_RETURN and event.mod & KMOD_ALT)
        ):
            switches += 1
            {switch}
    pygame.display.flip()
    clock.tick(100)
"""
SWITCHES = {
    "set_mode": "pygame.display.set_mode((320, 240), FULLSCREEN * (switches % 2))",
    "toggle": "pygame.display.toggle_fullscreen()",
}
DOCUMENT = """
[actions]
confirm = { sends = "enter" }
pause = { keys = "f1" }
"""
# This counts the presses that SDL gives, and stops the clock by which a repeat is suspected.
WATCH = """
from thumbstick.backends.pygame import resent_key
from thumbstick.backends.pygame.window_stage import WindowStage
resent_key.monotonic, presses, handle = lambda: 0, [], WindowStage.handle
def watched(backend, event):
    if event.type == pygame.KEYDOWN and event.key != pygame.K_LALT:
        presses.append(event)
    return handle(backend, event)
WindowStage.handle = watched
"""


def give_focus(player, x11):
    """With no window manager, a new window does not get the focus by itself."""
    x11.xdotool(f"windowfocus --sync {player.get('''sdl.get_wm_info()['window']''')}")
    player.until("pygame.key.get_focused() or controls.menu.is_open")


@pytest.mark.usefixtures("repeating_keys")
@pytest.mark.parametrize("switch", SWITCHES)
@pytest.mark.parametrize("keys", ["95", "64 36"], ids=["F11", "Alt+Enter"])
def test_a_held_key_switches_once_and_its_next_press_switches_back(x11, start, keys, switch):
    player = start(SWITCHER.format(switch=SWITCHES[switch]), DOCUMENT)
    player.run(WATCH)
    give_focus(player, x11)
    last = keys.split()[-1]

    x11.xdotool(f"keydown {keys}")
    player.until("game.switches")
    give_focus(player, x11)
    player.until("len(presses) > 1")
    player.settle()
    assert player.get("game.switches, controls.menu.is_open") == (1, False)

    x11.xdotool(f"keyup {last}")
    player.settle()
    x11.xdotool(f"key {last}")
    player.until("game.switches > 1")
