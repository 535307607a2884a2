"""Writes small games in the current folder, and looks into the sites that are made of them."""

import zipfile
from pathlib import Path

from thumbstick.cli import main

GAME = "game/play.py"
IMPORTS = "import glob, json, os, sys, pygame\nfrom pathlib import Path\n"


def write(*names, text="pass\n"):
    for name in map(Path, names):
        name.parent.mkdir(parents=True, exist_ok=True)
        name.write_bytes(text if isinstance(text, bytes) else text.encode())


def web(*options, game=GAME, out="site"):
    return main(["web", game, "--out", out, *options])


def unzipped(name="game.zip", out="site"):
    with zipfile.ZipFile(Path(out, name)) as archive:
        return {each: archive.read(each) for each in archive.namelist()}


def packed(code=None, *options, game=GAME, out="site"):
    """What is published of a pygame game, besides its script and its controls."""
    if code is not None:
        write(game, text=IMPORTS + code)
    assert web(*options, game=game, out=out) == 0
    always = (Path(game).name, "controls.toml")
    return {name for name in unzipped(out=out) if name.rpartition("/")[2] not in always}


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
