"""Make a web page of a pygame game, or of a Python game that draws on a canvas.

The site holds the code, data, images and sounds in the game's folder, the
packages that the game imports, and Thumbstick. Anyone who can open the site can
read these files, so the command lists them. It leaves out virtual environments,
and files that are hidden, ignored by git or named like a secret. It replaces a
file only if it wrote that file and nobody has changed it.

A pygame game that was not written for Thumbstick gains what `thumbstick run`
gives it, from the controls.toml beside it or else from a guess.
"""

import argparse
import os
import shlex
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from thumbstick.cli import arguments
from thumbstick.site.pyodide_pin import PYODIDE_VERSION


class Site(NamedTuple):
    """The content of each file, and what to tell the author: of the files, and of likely errors."""

    content: dict[str, bytes]
    listing: list[str]
    warnings: list[str]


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
    parser.add_argument("--title", help="the page's title; by default the game's name")
    parser.add_argument(
        "--include",
        metavar="GLOB",
        action="append",
        default=[],
        help="also pack these files of the game's folder, as in 'levels/*.bin'",
    )
    parser.add_argument(
        "--exclude", metavar="GLOB", action="append", default=[], help="leave these files out"
    )


def run(args: argparse.Namespace) -> int:
    from thumbstick.site import serving, writing

    if not (args.out or args.serve):
        raise arguments.WrongCall("give --out, --serve or both")
    if not args.serve and (args.host, args.port) != (None, None):
        raise arguments.WrongCall("--host and --port need --serve")
    site = _make(args.game, args.out, args.pyodide, args.title, args.include, args.exclude)
    if args.out:
        writing.write(site.content, args.out)
    print(*site.listing, sep="\n", flush=True)
    for warning in site.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    if args.serve:
        serving.serve(site.content, args.host, args.port)
    elif writing.is_zip(args.out):
        print(f"The site is in {args.out}. On itch.io, upload it as an HTML game.")
    else:
        command = f"python -m http.server -b 127.0.0.1 -d {_for_the_shell(args.out)}"
        print(f"The site is in {args.out}. To try it: {command}")
    return 0


def serve(game: Path, host: str | None, port: int | None, pyodide: Path | None = None) -> None:
    """Make a game's site, and serve it until interrupted."""
    from thumbstick.site import serving

    serving.serve(_make(game, None, pyodide).content, host, port)


def _make(
    game: Path,
    out: Path | None,
    pyodide: Path | None,
    title: str | None = None,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
) -> Site:
    from thumbstick import guess
    from thumbstick.site import building, checking, dependencies, gathering
    from thumbstick.source.program import read_program

    program = read_program(game)
    files = gathering.gather(program, out, include, exclude)
    needed = dependencies.find(program, pyodide)
    checking.check_documents(program, files)
    wrapping, controls = None, ""
    if program.is_pygame and not program.uses("thumbstick"):
        try:
            found = guess.controls_for(program)
        except guess.NoInputFound as error:  # it may still be worth showing
            controls = f"none: {error}"
        else:
            wrapping = building.Wrapping(found.text.encode(), program.needs_pgzrun)
            controls = found.origin

    def listing() -> Iterator[str]:
        yield from (f"packed    {name}" for name in files.packed)
        yield from (f"package   {name} (from this computer)" for name in needed.installed)
        yield from (f"package   {name} (from Pyodide)" for name in needed.packages)
        yield from (f"left out  {name} ({reason})" for name, reason in files.left_out.items())
        if controls:
            yield f"controls  {controls}"
        if files.left_out:
            yield "If the game needs any that was left out, name it with --include."

    content = building.build(game, files.packed, needed, pyodide, title, wrapping)
    return Site(content, list(listing()), needed.warnings + checking.warnings(program, files))


def _for_the_shell(path: Path) -> str:
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))
