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


def run(args: argparse.Namespace) -> int:
    if fault := _fault(args):
        print(f"thumbstick demo: error: {fault}", file=sys.stderr)
        return 2
    if args.web:
        from thumbstick.cli.web import serve

        serve(Path(demos.__file__).parent / "arena/web.py", args.host or "127.0.0.1", PORT, None)
    else:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from thumbstick.demos import desktop

        desktop.run(args.name, **{option: getattr(args, option) for option in DESKTOP_OPTIONS})
    return 0


def _fault(args: argparse.Namespace) -> str | None:
    if not args.web:
        return None if args.host is None else "--host needs --web"
    if args.name not in (None, "arena"):
        return "--web serves only the arena"
    given = (option for option in DESKTOP_OPTIONS if getattr(args, option))
    return next((f"--{option} cannot be used with --web" for option in given), None)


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
