"""Start a game: write controls.toml and a tiny game.py that plays from it.

Nothing is ever overwritten. The game needs pygame-ce or pygame.
"""

import argparse
import re
import secrets
from pathlib import Path

from thumbstick.errors import UsageError

TEMPLATES = ("platformer", "twin-stick", "strategy", "novel", "fighter")
_FOLDER = Path(__file__).parents[1] / "templates"
_APP = re.compile(rb'app="my-\w+"')


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("template", choices=TEMPLATES, help="the kind of game")
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path(), help="where to write (default: here)"
    )


def run(args: argparse.Namespace) -> int:
    document, game = args.folder / "controls.toml", args.folder / "game.py"
    for path in (document, game):
        if path.exists() or path.is_symlink():
            raise UsageError(f"{path} exists already, so nothing was written; name another folder")
    args.folder.mkdir(parents=True, exist_ok=True)
    template = _FOLDER / args.template.replace("-", "_")
    # Settings are saved under this name, which no other game from the same template may share.
    app = f'app="{args.template}-{secrets.token_hex(4)}"'.encode()
    for path in (document, game):
        with path.open("xb") as file:
            file.write(_APP.sub(app, template.with_suffix(path.suffix).read_bytes()))
    print(f"Wrote {document} and {game}. To play: python {game}")
    return 0
