"""Play a demo: arena, a twin-stick shooter, or tactics, a turn-based map.

With no display, a scripted tour plays off screen and its last picture is saved.
"""

import argparse
import os
import re
import sys
from pathlib import Path

from thumbstick import demos

PHONE_SIDES = range(240, 4097)
PICTURE_TYPES = (".png", ".jpg", ".jpeg", ".bmp")
DESKTOP_OPTIONS = ("shot", "phone", "record", "replay")
WEB_OPTIONS = ("host", "port", "pyodide")
PORT = 8000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", choices=demos.NAMES, help="arena, unless a replay says otherwise")
    add("--shot", type=_picture, metavar="FILE", help="play off screen, and save the picture here")
    add("--phone", type=_size, metavar="WxH", help="a phone's layout, with the mouse as a finger")
    one_of = parser.add_mutually_exclusive_group().add_argument
    one_of("--record", type=Path, metavar="FILE", help="record the run")
    one_of("--replay", type=Path, metavar="FILE", help="play a recorded run, and check it")
    add("--web", action="store_true", help="serve the arena to a browser")
    add("--host", help="with --web: where to listen; 0.0.0.0 lets a phone reach it")
    add("--port", type=_port, help=f"with --web: by default {PORT}; 0 for any that is free")
    add("--pyodide", type=Path, metavar="DIR", help="with --web: serve this copy, not the CDN's")


def run(args: argparse.Namespace) -> int:
    if fault := _fault(args):
        print(f"thumbstick demo: error: {fault}", file=sys.stderr)
        return 2
    if args.web:
        from thumbstick.cli.web import serve

        game = Path(demos.__file__).parent / "arena/web.py"
        serve(
            game, args.host or "127.0.0.1", PORT if args.port is None else args.port, args.pyodide
        )
    else:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from thumbstick.demos import desktop

        desktop.run(args.name, **{option: getattr(args, option) for option in DESKTOP_OPTIONS})
    return 0


def _fault(args: argparse.Namespace) -> str | None:
    for option in DESKTOP_OPTIONS if args.web else WEB_OPTIONS:
        if getattr(args, option) is not None:
            return f"--{option} {'cannot be used with' if args.web else 'needs'} --web"
    if args.web and args.name not in (None, "arena"):
        return "--web serves only the arena"
    return None


def _port(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,5}", text) and int(text) <= 65535:
        return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{3,4})x([0-9]{3,4})", text.lower())
    if match and all(int(side) in PHONE_SIDES for side in match.groups()):
        return int(match[1]), int(match[2])
    limits = f"each side from {PHONE_SIDES[0]} to {PHONE_SIDES[-1]}"
    raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 390x844, with {limits}")


def _picture(text: str) -> Path:
    if Path(text).suffix.lower() not in PICTURE_TYPES:
        raise argparse.ArgumentTypeError(f"{text!r} must end in one of {', '.join(PICTURE_TYPES)}")
    return Path(text)
