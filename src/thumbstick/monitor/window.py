"""The monitor's window, and its loop."""

import os

import pygame

from thumbstick.backends.pygame import PygameBackend, paint
from thumbstick.controls import Controls
from thumbstick.errors import UsageError
from thumbstick.monitor.model import Monitor
from thumbstick.monitor.view import View

_SIZE = 1120, 720
_RATE = 60


def show(controls: Controls, monitor: Monitor, name: str) -> None:
    """Run until the window is closed."""
    try:
        pygame.display.init()
        # With no screen SDL falls back on a window that nobody could see or close.
        chosen = "SDL_VIDEODRIVER" in os.environ
        if not chosen and pygame.display.get_driver() in ("offscreen", "dummy"):
            raise pygame.error("there is no display")
        pygame.display.set_caption(f"Thumbstick monitor: {name}")
        screen = pygame.display.set_mode(_SIZE, pygame.RESIZABLE)
    except pygame.error as error:
        pygame.quit()
        raise UsageError(f"thumbstick monitor needs a window, but {error}") from None

    backend, clock = PygameBackend(controls), pygame.time.Clock()
    view = View(monitor)

    def on_layer_list(event: pygame.event.Event) -> bool:
        """Work the list of layers, whose clicks are the monitor's own and none of the game's."""
        if controls.takes_input():
            return False
        if event.type == pygame.MOUSEBUTTONDOWN:
            clicked = event.button == pygame.BUTTON_LEFT
            return view.press(backend.to_game(event.pos), toggle=clicked)
        if event.type == pygame.FINGERDOWN:  # the mouse press made from it does the toggling
            return view.press(backend.to_game((event.x * screen.width, event.y * screen.height)))
        if event.type == pygame.MOUSEWHEEL:
            return view.scroll(backend.to_game(pygame.mouse.get_pos()), -event.y)
        return False

    try:
        while True:
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    return
                if not on_layer_list(event):
                    backend.handle(event)
            monitor.tick(clock.tick(_RATE) / 1000)
            paint(screen, view.shapes(screen.size))
            backend.present()
    finally:
        pygame.quit()
