"""`python dev.py games`, on small games of our own."""

import re
import subprocess
import sys

import pygame

from support import ROOT

GAME = """
import pygame
pygame.init()
screen, clock = pygame.display.set_mode((320, 240)), pygame.time.Clock()
while True:
    for event in pygame.event.get():
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            open("score.txt", "w").close()
            {}
    screen.fill("orange")
    pygame.display.flip()
    clock.tick(10)
"""


def test_it_tells_what_started_and_survived_and_draws_a_sheet(tmp_path, pygame_pyodide_dir):
    folder, out = tmp_path / "games", tmp_path / "out"
    sources = {
        "good/src/play.py": GAME.format("pass"),
        "late/main.py": GAME.format("raise KeyError('level')"),
        "never/main.py": "import pygame\npygame.image.load('hero.png')",
    }
    for name, source in sources.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(source)
    (folder / "games.toml").write_text('[good]\nscript = "src/play.py"\ncwd = "src"')

    def games(*options):
        command = [sys.executable, ROOT / "tools/games", folder, "--out", out, "--seconds", "2"]
        command += ["--pyodide", pygame_pyodide_dir, *options]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    games("--ways", "page", "--only", "good", "late")
    printed = games("--ways", "alone", "run")
    rows = {name: cells for name, *cells in map(re.compile("  +").split, printed.splitlines())}

    assert rows["good"][:3] == ["played"] * 3
    assert rows["late"][:3] == ["stopped"] * 3
    assert rows["never"][:2] == ["no start"] * 2
    assert rows["started"][:3] == ["2 of 3", "2 of 3", "2 of 2"]
    assert rows["survived"][:3] == ["1 of 3", "1 of 3", "1 of 2"]
    assert "late, page: KeyError: 'level'" in printed
    sheet = pygame.image.load(out / "sheet-1.png")
    assert {sheet.get_at((200 + 400 * n, 130))[:3] for n in range(4)} <= {
        (red, green, 0) for red in range(250, 256) for green in range(160, 166)
    }
    assert not list(folder.rglob("score.txt")), "games are played from a copy"
