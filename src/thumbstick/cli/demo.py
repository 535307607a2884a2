"""Play a demo: arena, a twin-stick shooter, or tactics, a turn-based map.

On a computer with no display, the demo plays itself and saves a screenshot.
"""

import argparse
from pathlib import Path

from thumbstick import demos
from thumbstick.cli import arguments
from thumbstick.cli.web import serve

DESKTOP_OPTIONS = ("shot", "phone", "record", "replay")
WEB_OPTIONS = ("host", "port", "pyodide")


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
    arguments.add_address(parser, "--web")
    add("--pyodide", type=Path, metavar="DIR", help="with --web: serve this copy of Pyodide")


def run(args: argparse.Namespace) -> int:
    for option in DESKTOP_OPTIONS if args.web else WEB_OPTIONS:
        if getattr(args, option) is not None:
            relation = "cannot be used with" if args.web else "needs"
            raise arguments.WrongCall(f"--{option} {relation} --web")
    if args.web:
        game = Path(demos.__file__).parent / (args.name or demos.NAMES[0]) / "web.py"
        serve(game, args.host, args.port, args.pyodide)
    else:
        from thumbstick.demos import desktop

        desktop.run(args.name, **{option: getattr(args, option) for option in DESKTOP_OPTIONS})
    return 0
