"""Show live where each press goes: the answer to "why did my jump not fire?".

A window shows the layers, the actions, and each stick before and after its
deadzone. It lists each press with the layer that owned or blocked it. Click a
layer to open or close it. Presses are also printed.
"""

import argparse

from thumbstick.cli import arguments
from thumbstick.controls import Controls
from thumbstick.document import load
from thumbstick.document.platforms import PLATFORMS
from thumbstick.monitor.model import Monitor
from thumbstick.players import MAX_PLAYERS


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
    from thumbstick.monitor.window import show

    controls = Controls(
        load(args.file).as_played(),
        players=args.players,
        menu=not args.no_menu,
        platform=args.platform,
        settings_path=args.settings,
        app=None if args.settings else False,  # or it would change the game's own settings
    )
    monitor = Monitor(controls, lambda press: print(press, flush=True))
    for name in arguments.named_layers(controls.document, args.open):
        monitor.set_open(name, True)
    show(controls, monitor, args.file)
    return 0
