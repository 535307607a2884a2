"""Quick blits of images with per-pixel alpha, with the desktop's pixels.

pygame's own blend has no vector code in a page, and takes a hundred times as long. pygame can leave
the blend to SDL, which is quick, but darkens what it draws on a transparent surface. SDL calls its
blitter through a pointer, so blits.js puts one there that is both quick and right.
"""

import os

import pygame
from pygame import Surface

from thumbstick.runner.page.mending import javascript


def install() -> None:
    probe, target = (Surface((1, 1), pygame.SRCALPHA, 32) for _ in range(2))
    target.blit(probe, special_flags=pygame.BLEND_ALPHA_SDL2)
    if javascript.run("blits.js")(javascript.address(probe)):
        os.environ["PYGAME_BLEND_ALPHA_SDL2"] = "1"  # `pygame.init` reads this
