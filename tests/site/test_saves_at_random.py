"""Two games on one host, while their authors and a player do all that used to lose a save."""

import random
import shutil

import pytest

from rigs import browser

# It saves as its page closes, too. It has no pygame, which halves the time of a visit.
GAME = """
from pathlib import Path

import js
import thumbstick
from pyodide.ffi import create_proxy

NAME = {name!r}
SAVE = Path("save.json")
progress = SAVE.read_text() if SAVE.exists() else None
options = {{"best": {{"kind": "slider", "default": 0, "range": [0, 100], "step": 1}}}}
controls = thumbstick.Controls({{"actions": {{}}, "options": options}}, app="My game")


def save(event=None):
    if progress:
        SAVE.write_text(progress)


js.addEventListener("pagehide", create_proxy(save))
"""
STEPS = 10


class Game:
    """One game's folder and site, its forgotten tabs, and what the player has last saved."""

    def __init__(self, name, folder, pyodide):
        self.name, self.top, self.pyodide = name, folder, pyodide
        self.folder = folder / name
        (self.folder / "src").mkdir(parents=True)
        (self.folder / "src/main.py").write_text(GAME.format(name=name))
        self.address, self.tabs, self.level = f"{name}/0/", [], 0
        self.build()

    def build(self, *options):
        site = self.top / "host" / self.address
        browser.build_site(self.folder / "src/main.py", site, self.pyodide, *options)

    def rebuild_after_the_author_has_played(self, step):
        (self.folder / "src/save.json").write_text(f"the author's {step}")
        self.build(*(("--exclude", "*save.json") if step % 2 else ()))

    def move_the_site(self, step):
        shutil.rmtree(self.top / "host" / self.address)
        self.address = f"html/{step}/"
        self.build()

    def rename_the_folder(self, step):
        self.folder = self.folder.rename(self.top / f"renamed {step}")
        self.build()

    def play(self, context, url):
        """Find the last save, make the next, and leave the tab open."""
        player = browser.Visitor(context, url + self.address)
        assert player.get("NAME") == self.name
        if self.level:
            assert player.get("progress") == f"{self.name} {self.level}"
        else:
            assert player.get("progress") is None or "author" in player.get("progress")
        assert player.get("controls.options['best']") == self.level
        self.level += 1
        player.page.keyboard.press("a")
        player.run(f"progress = '{self.name} {self.level}'; save()")
        player.run(f"controls.options['best'] = {self.level}; controls.save_settings()")
        self.tabs.append(player)

    def close(self, player):
        self.tabs.remove(player)
        assert not player.errors
        with player.page.expect_event("close"):
            player.page.close(run_before_unload=True)


@pytest.mark.parametrize("seed", [4])
def test_each_game_always_finds_its_last_save_and_never_the_others(
    request, tmp_path, pyodide_dir, seed
):
    chance = random.Random(seed)
    games = [Game(name, tmp_path, pyodide_dir) for name in ("snake", "racer")]
    changes = Game.rebuild_after_the_author_has_played, Game.move_the_site, Game.rename_the_folder
    chromium = browser.headless(request.config)
    with browser.served(tmp_path / "host") as url, chromium.new_context() as context:
        for step in range(STEPS):
            game = games[step] if step < len(games) else chance.choice(games)
            for change in chance.sample(changes, chance.randint(0, len(changes))):
                change(game, step)
            game.play(context, url)
            # On a busy computer, the browser may kill a closing tab before it runs again.
            game.tabs[-1].wait_until_stored("save.json")
            stays = chance.random() < 0.4
            others = game.tabs[:-1]
            closing = chance.sample(others, chance.randint(0, len(others)))
            closing += [] if stays else game.tabs[-1:]
            for player in chance.sample(closing, len(closing)):
                game.close(player)
