"""Run any pygame game, unchanged, with a gamepad, touch, rebinding and a pause menu.

It uses the controls.toml beside the script, or else guesses one from the game's
code. `thumbstick adopt` writes that guess for you to edit. Words after the
script's name go to the game.
"""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from thumbstick.cli import arguments
from thumbstick.errors import UsageError

INTERRUPTED = 130


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    size = arguments.size(240, 4096, "390x844")
    add("--phone", type=size, metavar="WxH", help="imitate a phone; the mouse is a finger")
    arguments.add_remote(parser)
    # One list keeps every word for the game, even a "--".
    add(
        "words",
        metavar="GAME.py [ARGS]",
        nargs=argparse.REMAINDER,
        help="the game's main script, and its own arguments",
    )


def run(args: argparse.Namespace) -> int:
    from thumbstick.guess import prepare
    from thumbstick.runner import script, session
    from thumbstick.settings import app_for_run

    if not args.words:
        raise arguments.WrongCall("name the script that starts the game")
    if not args.remote and (args.host or args.port is not None):
        raise arguments.WrongCall("--host and --port need --remote")
    path = Path(args.words[0])
    game = prepare(path)
    if game.is_pygame_zero and not find_spec("pgzero"):
        raise UsageError(f"{path} needs Pygame Zero: pip install --no-deps pgzero numpy")
    controls = session.start(game.document, args.phone, {"app": app_for_run(path)})
    if args.remote:
        from thumbstick.remote import RemotePads
        from thumbstick.remote.link import EVERY_NETWORK

        RemotePads(controls, host=args.host or EVERY_NETWORK, port=args.port or 0)
    try:
        script.run(path, args.words, game.needs_pgzrun)
    except (Exception, KeyboardInterrupt) as error:
        below = script.from_the_game(error.__traceback__)
        sys.excepthook(type(error), error.with_traceback(below), below)
        return INTERRUPTED if isinstance(error, KeyboardInterrupt) else 1
    return 0
