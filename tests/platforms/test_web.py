"""What `thumbstick web` packs on Windows, and on the oldest and newest of what it runs with."""

import io
import zipfile
from pathlib import Path

import pygame
import pytest

from rigs.sites import write

GAME = r"""
import os, pygame
TOP = os.path.dirname(os.path.dirname(__file__))
pygame.image.load(os.path.join(TOP, "Assets", "Hero.webp"))
open(f"..\\maps\\{number}.lvl"), open("save.json", "w")
"""


@pytest.mark.parametrize("platform", ["windows", "lowest_versions", "newest_python"])
def test_a_game_in_src_gets_just_what_it_names(request, platform, tmp_path):
    top = tmp_path / "my gäme"
    write(top / "src/main.py", text=GAME)
    write(top / ".gitignore", text="/maps/Mine.*\r\n")
    write(*(top / name for name in ("maps/1.lvl", "maps/mine.lvl", "keys.txt", "src/save.json")))
    webp = Path(pygame.__file__).parent / "examples/data/cursor.webp"
    write(top / "assets/hero.webp", text=webp.read_bytes())

    python = request.getfixturevalue(platform)
    output = python.thumbstick("web", "src/main.py", "--out", "site.zip", cwd=top)

    with zipfile.ZipFile(top / "site.zip") as site:
        game = zipfile.ZipFile(io.BytesIO(site.read("game.zip")))
    own = {"src/main.py", "src/controls.toml", "src/save.json"}
    assert set(game.namelist()) == {*own, "assets/hero.webp", "maps/1.lvl"}
    assert game.read("assets/hero.webp").startswith(b"\x89PNG")
    assert "writes to save.json" in output and (top / "src/thumbstick-id.txt").exists()
