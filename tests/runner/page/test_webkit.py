"""Games with ordinary loops, in a real browser that has no JSPI."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pygame.examples
import pytest

from rigs import browser, pygame_page
from rigs.webkit import webkit
from thumbstick.cli import main

CONTROLS = "__import__('thumbstick.runner.session').runner.session.current().controls"
SAVE = "__import__('pathlib').Path('save.txt')"


def write_template(folder):
    assert main(["init", "platformer", str(folder)]) == 0
    return folder / "game.py"


def write_aliens(folder):
    examples = Path(pygame.examples.__file__).parent
    shutil.copytree(examples / "data", folder / "data")
    source = (examples / "aliens.py").read_text(encoding="utf-8")
    # The test must see where the ship is, and the ship must outlive a slow machine.
    source = source.replace("    player = Player(", "    global hero\n    hero = player = Player(")
    (folder / "game.py").write_text(source.replace("player.kill()", "pass"), encoding="utf-8")
    return folder / "game.py"


GAMES = {
    "readme": (pygame_page.write_readme_game, "hero.x", "controls", "escape"),
    "template": (write_template, "hero.x", "controls", "escape"),
    "aliens": (write_aliens, "hero.rect.x", CONTROLS, "f1"),
}


@contextmanager
def site_of(request, game):
    out = request.getfixturevalue("tmp_path_factory").mktemp("site")
    browser.build_site(game, out, request.getfixturevalue("pygame_pyodide_dir"))
    with browser.served(out) as url:
        yield url


def start(player, url):
    player.open(url)
    player.until_js("notice.hidden || !notice.querySelector('progress:not([hidden])')")
    assert player.js("notice.hidden ? '' : notice.innerText") == ""
    player.mouse(300, 200, True)
    player.mouse(300, 200, False)
    player.until("'hero' in globals()")


@pytest.mark.parametrize("name", GAMES)
def test_a_game_plays_opens_the_menu_and_keeps_a_save(request, tmp_path, name):
    write, place, controls, menu_key = GAMES[name]
    with site_of(request, write(tmp_path)) as url, webkit(request) as player:
        start(player, url)
        assert player.js("typeof WebAssembly.Suspending") == "undefined"

        before = player.get(place)
        player.key("right", True)
        player.until(f"{place} > {before}")
        player.key("right", False)
        player.press(menu_key)
        player.until(f"{controls}.menu.is_open")
        player.screenshot().save(tmp_path / "menu.png")  # for a person to look at

        player.get(f"{SAVE}.write_text('level 20')")
        player.get(f"setattr({controls}.settings, 'pad_enabled', False)")
        player.press("escape")
        player.until(f"not {controls}.menu.is_open")
        start(player, url)

        assert player.get(f"{SAVE}.read_text()") == "level 20"
        assert not player.get(f"{controls}.settings.pad_enabled")
