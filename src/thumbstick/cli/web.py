"""Make a web page of a pygame game, or of a Python game that draws on a canvas.

The site holds the files that the game can reach, the packages that it imports,
and Thumbstick. Anyone who can open the site can read these files, so the command
lists them, and what it left out. It replaces a file only if it wrote that file
and nobody has changed it.

A pygame game that was not written for Thumbstick gains what `thumbstick run`
gives it, from the controls.toml beside it or else from a guess.
"""

import argparse
import os
import shlex
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from thumbstick.cli import arguments
from thumbstick.site.pyodide_pin import PYODIDE_VERSION

if TYPE_CHECKING:  # the other commands start sooner without it
    from thumbstick.site.making import Site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME.py", type=Path, help="the script that the page runs")
    parser.add_argument(
        "--out",
        metavar="DIR",
        type=Path,
        help="the site's folder, or a name that ends in .zip for the one file that itch.io takes",
    )
    parser.add_argument("--serve", action="store_true", help="serve the site until Ctrl+C")
    arguments.add_address(parser, "--serve")
    parser.add_argument(
        "--pyodide",
        metavar="DIR",
        type=Path,
        help=f"bundle a copy of Pyodide {PYODIDE_VERSION}, such as node_modules/pyodide;"
        " by default the page loads it from Pyodide's CDN",
    )
    add = parser.add_argument
    add("--title", help="the page's title; by default the game's caption, or its folder's name")
    add("--icon", metavar="IMAGE", type=Path, help="the icon on a phone's home screen")
    add(
        "--include",
        metavar="GLOB",
        action="append",
        default=[],
        help="also pack these files or folders of the game's, as in 'levels/*.bin'",
    )
    add("--exclude", metavar="GLOB", action="append", default=[], help="leave these files out")
    add("--root", metavar="DIR", type=Path, help="the game's folder; nothing outside it is packed")
    add("--cwd", metavar="DIR", type=Path, help="the folder that you start the game from")


def run(args: argparse.Namespace) -> int:
    from thumbstick.site import serving, writing
    from thumbstick.site.making import Options, make

    if not (args.out or args.serve):
        raise arguments.WrongCall("give --out, --serve or both")
    if not args.serve and (args.host, args.port) != (None, None):
        raise arguments.WrongCall("--host and --port need --serve")
    options = Options(**{each.name: getattr(args, each.name) for each in fields(Options)})
    told: set[str] = set()

    def build() -> dict[str, bytes]:
        site = make(args.game, options)
        _tell(site, told)
        if args.out:
            writing.write(site.content, args.out)
        return site.content

    if args.serve:
        serving.serve(build, args.host, args.port)
        return 0
    build()
    if writing.is_zip(args.out):
        print(f"The site is in {args.out}. On itch.io, upload it as an HTML game.")
    else:
        command = f"python -m http.server -b 127.0.0.1 -d {_for_the_shell(args.out)}"
        print(f"The site is in {args.out}. To try it: {command}")
    return 0


def serve(game: Path, host: str | None, port: int | None, pyodide: Path | None = None) -> None:
    """Make a game's site, and serve it until interrupted."""
    from thumbstick.site import serving
    from thumbstick.site.making import Options, make

    serving.serve(lambda: make(game, Options(pyodide=pyodide)).content, host, port)


def _tell(site: "Site", told: set[str]) -> None:
    """Print what is new since the last build."""
    for line in site.listing:
        if line not in told:
            print(line, flush=True)
    for line in site.warnings:
        if line not in told:
            print(f"warning: {line}", file=sys.stderr)
    told.clear()
    told.update(site.listing, site.warnings)


def _for_the_shell(path: Path) -> str:
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))
