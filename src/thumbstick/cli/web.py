"""Make a static site of a Python game that draws on a canvas.

The site holds the game, the code, data, pictures and sounds in its folder, and
Thumbstick. Anyone who can open the site can read them, so the command lists them.
It leaves out what is hidden, ignored by git or named like a secret, and virtual
environments. In DIR it replaces only files that it wrote and nobody has changed.
"""

import argparse
from contextlib import suppress
from pathlib import Path

from thumbstick.cli.program import read_program
from thumbstick.cli.pyodide_pin import PYODIDE_VERSION


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME.py", type=Path, help="the script that the page runs")
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="the site's folder")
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
    from thumbstick.cli.site import building, dependencies, gathering, writing

    needed = dependencies.find(read_program(args.game), args.pyodide)
    files = gathering.gather(args.game, args.out, args.include, args.exclude)
    site = building.build(args.game, files.packed, needed, args.pyodide, args.title)
    writing.write(site, args.out)
    for name in files.packed:
        print(f"packed    {name}")
    for name, reason in files.left_out.items():
        print(f"left out  {name} ({reason})")
    if files.left_out:
        print("If the game needs any that was left out, name it with --include.")
    print(f"The site is in {args.out}. To try it: python -m http.server -b 127.0.0.1 -d {args.out}")
    return 0


def serve(game_path: Path, host: str, port: int, pyodide: Path | None = None) -> None:
    """Make a game's site in a temporary folder, and serve it until interrupted."""
    from tempfile import TemporaryDirectory

    from thumbstick.cli.site import building, dependencies, gathering, serving, writing

    with TemporaryDirectory(prefix="thumbstick-") as folder:
        out = Path(folder)
        needed = dependencies.find(read_program(game_path), pyodide)
        files = gathering.gather(game_path, out).packed
        writing.write(building.build(game_path, files, needed, pyodide), out)
        with serving.server(out, host, port) as server, suppress(KeyboardInterrupt):
            links = " or ".join(serving.links(host, server.server_address[1]))
            print(f"Open {links} in a browser. Ctrl+C stops.", flush=True)
            server.serve_forever()
