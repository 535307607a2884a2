"""Show live where each press goes: the answer to "why did my jump not fire?".

A window shows the layers, the actions, and each stick before and after its
deadzone. It lists each press with the layer that owned or blocked it. Click a
layer to open or close it. Presses are also printed.
"""

import argparse
import os

from thumbstick.cli import arguments
from thumbstick.controls import Controls
from thumbstick.document.platforms import PLATFORMS
from thumbstick.errors import UsageError
from thumbstick.monitor.model import Monitor
from thumbstick.monitor.view import View
from thumbstick.players import MAX_PLAYERS

_SIZE = 1120, 720
_RATE = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_document(parser)
    parser.add_argument(
        "--open",
        action="append",
        default=[],
        metavar="LAYER",
        help="start with this layer open; can be given several times",
    )
    parser.add_argument(
        "--players",
        type=int,
        choices=range(1, MAX_PLAYERS + 1),
        metavar="N",
        help="the number of players (default: as the document says)",
    )
    parser.add_argument(
        "--platform", choices=PLATFORMS, default="desktop", help="the platform (default: desktop)"
    )
    parser.add_argument(
        "--settings", metavar="FILE", help="load these settings; the menu also saves there"
    )
    arguments.add_no_menu(parser)


def run(args: argparse.Namespace) -> int:
    import pygame

    from thumbstick.backends.pygame import PygameBackend, paint

    controls = Controls(
        args.file,
        players=args.players,
        menu=not args.no_menu,
        platform=args.platform,
        settings_path=args.settings,
    )
    monitor = Monitor(controls, lambda press: print(press, flush=True))
    for name in arguments.named_layers(controls.document, args.open):
        monitor.set_open(name, True)
    try:
        pygame.display.init()
        # With no screen SDL falls back on a window that nobody could see or close.
        chosen = "SDL_VIDEODRIVER" in os.environ
        if not chosen and pygame.display.get_driver() in ("offscreen", "dummy"):
            raise pygame.error("there is no display")
        pygame.display.set_caption(f"Thumbstick monitor: {args.file}")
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
                    return 0
                if not on_layer_list(event):
                    backend.handle(event)
            monitor.tick(clock.tick(_RATE) / 1000)
            paint(screen, view.shapes(screen.size))
            backend.present()
    finally:
        pygame.quit()
