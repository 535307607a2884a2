"""Play every game in a folder: alone, under `thumbstick run`, and in a page as a phone.

Each folder in FOLDER is a game, which starts with its main.py. FOLDER/games.toml can say otherwise:

    [snake]
    script = "src/snake.py"
    cwd = "src"

Games are played from a copy, with a home of their own. They are other people's code, so read
how each starts before you add it.
"""

import argparse
import json
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from statistics import median

import pygame

HERE = Path(__file__).resolve().parent
WAYS = ("alone", "run", "page", "no-jspi")
KEPT = 0.9  # a game keeps its frame rate if it reaches this share of its rate alone
PATIENCE = {"alone": 40, "run": 40, "page": 180, "no-jspi": 180}  # seconds, besides those of play
CELL, CAPTION, GAMES_ON_A_SHEET = (400, 225), 20, 8


def parse():
    parser = argparse.ArgumentParser(
        "dev.py games", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    add("folder", type=Path)
    add("--out", type=Path, default=Path("build/games"), help="for logs, pictures and results")
    add("--only", nargs="+", metavar="GAME", help="play only these games")
    add("--ways", nargs="*", choices=WAYS, default=WAYS, help="keep the other results in --out")
    add("--seconds", default="8", help="of input for each game")
    add("--seed", default="1")
    add("--pyodide", type=Path, default=local_pyodide(), help="a Pyodide that has pygame-ce")
    return parser.parse_args()


def local_pyodide():
    root = HERE.parents[1]
    version = runpy.run_path(root / "src/thumbstick/site/pyodide_pin.py")["PYODIDE_VERSION"]
    return os.environ.get("THUMBSTICK_PYODIDE") or root / f".venv/pyodide-{version}/with-pygame"


def play(name, entry, way, args):
    """Leave the log, the pictures and the result of one game that is played in one way."""
    out = args.out.resolve() / f"{name}.{way}"
    for old in args.out.iterdir():
        if old.name.startswith(out.name):
            old.unlink()
    with tempfile.TemporaryDirectory() as work, Path(f"{out}.log").open("wb") as log:
        game, site = shutil.copytree(args.folder / name, Path(work, name)), Path(work, "site")
        cwd = game / entry.get("cwd", "")
        script = os.path.relpath(game / entry.get("script", "main.py"), cwd)
        environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

        def python(*words, **more):
            return subprocess.run(
                [sys.executable, *words],
                cwd=cwd,
                env=environment | more,
                input=b"1\n" * 9,
                stdout=log,
                stderr=log,
                timeout=PATIENCE[way] + float(args.seconds),
            ).returncode

        common, problem = (out, args.seconds, args.seed), "it crashed"
        try:
            if way in ("alone", "run"):
                home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"), work)
                python(HERE / "desktop.py", *common, script, *["run"] * (way == "run"), **home)
            elif python(
                "-m", "thumbstick", "web", script, "--out", site, "--pyodide", args.pyodide
            ):
                said = Path(log.name).read_text(encoding="utf-8", errors="replace")
                problem = "the build said: " + said.splitlines()[-1]
            else:
                python(HERE / "page.py", *common, site, *["without-jspi"] * (way == "no-jspi"))
        except subprocess.TimeoutExpired:
            problem = "it hung"
    if not (result := Path(f"{out}.json")).exists():
        result.write_text(json.dumps({"started": False, "problem": problem}), encoding="utf-8")


def results(name, out):
    paths = {way: out / f"{name}.{way}.json" for way in WAYS}
    return {way: json.loads(path.read_bytes()) for way, path in paths.items() if path.exists()}


def keeps_its_rate(result, alone):
    """None if that is not known. The rate by CPU time counts too, since machines are noisy."""
    if "shown" not in result or "shown" not in alone:
        return None
    return max(result["shown"], result["possible"]) >= KEPT * alone["shown"]


def cell(result, alone):
    if result["problem"]:
        return "stopped" if result["started"] else "no start"
    if "shown" not in result:
        return "ended"
    slow = keeps_its_rate(result, alone) is False
    return f"slow {max(result['shown'], result['possible']):.0f}" if slow else "played"


def print_table(games):
    ways = [way for way in WAYS if any(way in played for played in games.values())]
    rows = [["game", *ways]]
    for name, played in games.items():
        alone = played.get("alone", {})
        rows.append([name, *(cell(played[way], alone) if way in played else "" for way in ways)])
    counts = {
        "started": lambda result, _: result["started"],
        "survived": lambda result, _: not result["problem"],
        "kept its frame rate": keeps_its_rate,
    }
    for label, judge in counts.items():
        rows.append([label])
        for way in ways:
            judged = [judge(g[way], g.get("alone", {})) for g in games.values() if way in g]
            rows[-1].append(f"{judged.count(True)} of {len(judged) - judged.count(None)}")
    width = max(len(row[0]) for row in rows)
    for name, *cells in rows:
        print(name.ljust(width), *(each.ljust(9) for each in cells), sep="  ")
    pairs = [[g.get(way, {}).get("possible") for way in WAYS[2:]] for g in games.values()]
    if costs := [with_it / without for with_it, without in filter(all, pairs)]:
        print(f"A frame without JSPI costs {median(costs):.2f} of one with it, at the median.")
    for name, played in games.items():
        for way, result in played.items():
            if result["problem"]:
                print(f"{name}, {way}: {result['problem'][:200]}")


def save_sheets(names, out):
    """A row for each game: how it starts alone, under `run` and in a page, and then the phone."""
    pygame.font.init()
    font, height = pygame.font.Font(None, 22), CELL[1] + CAPTION
    columns = ("alone-first", "run-first", "page-first", "page-last")
    for first in range(0, len(names), GAMES_ON_A_SHEET):
        shown = names[first : first + GAMES_ON_A_SHEET]
        sheet = pygame.Surface((len(columns) * CELL[0], len(shown) * height))
        sheet.fill("gray25")
        for row, name in enumerate(shown):
            for column, kind in enumerate(columns):
                x, y = column * CELL[0], row * height
                sheet.blit(font.render(f"{kind}: {name}"[:44], True, "white"), (x, y + 3))
                if (path := out / f"{name}.{kind}.png").exists():
                    picture = pygame.image.load(path)
                    place = picture.get_rect().fit((x, y + CAPTION, CELL[0] - 4, CELL[1]))
                    solid = pygame.Surface(picture.get_size())
                    solid.blit(picture, (0, 0))
                    sheet.blit(pygame.transform.smoothscale(solid, place.size), place)
        pygame.image.save(sheet, out / f"sheet-{first // GAMES_ON_A_SHEET + 1}.png")


def main():
    args = parse()
    args.pyodide = args.pyodide.resolve()
    listed = args.folder / "games.toml"
    entries = tomllib.loads(listed.read_text(encoding="utf-8-sig")) if listed.exists() else {}
    names = args.only or sorted(path.name for path in args.folder.glob("*") if path.is_dir())
    if not names:
        sys.exit(f"{args.folder} has no folder with a game in it")
    args.out.mkdir(parents=True, exist_ok=True)
    for name in names:
        for way in args.ways:
            play(name, entries.get(name, {}), way, args)
    print_table({name: results(name, args.out) for name in names})
    save_sheets(names, args.out)
    print(f"The logs and the sheets of pictures are in {args.out}.")


main()
