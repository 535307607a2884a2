"""Play a demo: arena, a twin-stick shooter, or tactics, a turn-based map.

With no display, a scripted tour plays off screen and its last picture is saved.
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
    add("name", nargs="?", choices=demos.NAMES, help="arena, unless a replay says otherwise")
    add("--shot", type=picture, metavar="FILE", help="play off screen, and save the picture here")
    add("--phone", type=size, metavar="WxH", help="a phone's layout, with the mouse as a finger")
    one_of = parser.add_mutually_exclusive_group().add_argument
    one_of("--record", type=Path, metavar="FILE", help="record the run")
    one_of("--replay", type=Path, metavar="FILE", help="play a recorded run, and check it")
    add("--web", action="store_true", help="serve the demo to a browser")
    arguments.add_address(parser, "--web")
    add("--pyodide", type=Path, metavar="DIR", help="with --web: serve this copy, not the CDN's")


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
