"""Play a demo: arena, a twin-stick shooter, or tactics, a turn-based map.

On a computer with no display, the demo plays itself and saves a screenshot.
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from thumbstick import demos
from thumbstick.cli import arguments
from thumbstick.cli.web import serve
from thumbstick.remote.link import EVERY_NETWORK

DESKTOP_OPTIONS = ("shot", "phone", "record", "replay")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    picture = arguments.picture(".png", ".jpg", ".jpeg", ".bmp")
    size = arguments.size(240, 4096, "390x844")
    add("name", nargs="?", choices=demos.NAMES, help="the demo (default: arena, or the replay's)")
    add("--shot", type=picture, metavar="FILE", help="open no window, and save a screenshot here")
    add("--phone", type=size, metavar="WxH", help="imitate a phone; the mouse is a finger")
    one_of = parser.add_mutually_exclusive_group().add_argument
    one_of("--record", type=Path, metavar="FILE", help="record the run")
    one_of(
        "--replay", type=Path, metavar="FILE", help="play a recorded run, and check that it matches"
    )
    add("--web", action="store_true", help="serve the demo to a browser")
    arguments.add_remote(parser, " or --web")
    add("--pyodide", type=Path, metavar="DIR", help="with --web: serve this copy of Pyodide")


def run(args: argparse.Namespace) -> int:
    if args.web:
        _refuse(args, (*DESKTOP_OPTIONS, "remote"), "cannot be used with --web")
    else:
        _refuse(args, ("pyodide",), "needs --web")
    if args.remote:
        _refuse(args, ("shot", "replay"), "cannot be used with --remote")
    elif not args.web:
        _refuse(args, ("host", "port"), "needs --web or --remote")

    if args.web:
        game = Path(demos.__file__).parent / (args.name or demos.NAMES[0]) / "web.py"
        serve(game, args.host, args.port, args.pyodide)
    else:
        from thumbstick.demos import desktop

        options = {option: getattr(args, option) for option in DESKTOP_OPTIONS}
        remote = (args.host or EVERY_NETWORK, args.port or 0) if args.remote else None
        desktop.run(args.name, remote=remote, **options)
    return 0


def _refuse(args: argparse.Namespace, options: Iterable[str], reason: str) -> None:
    for option in options:
        if (value := getattr(args, option)) is not None and value is not False:
            raise arguments.WrongCall(f"--{option} {reason}")
