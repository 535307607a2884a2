"""Start a game: write controls.toml and a tiny game.py that plays from it.

Nothing is ever overwritten. The game needs pygame-ce or pygame.
"""

import argparse
from pathlib import Path

from thumbstick.templates import TEMPLATES, write_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("template", choices=TEMPLATES, help="the kind of game")
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path(), help="where to write (default: here)"
    )


def run(args: argparse.Namespace) -> int:
    document, game = write_game(args.template, args.folder)
    print(f"Wrote {document} and {game}. To play: python {game}")
    return 0
