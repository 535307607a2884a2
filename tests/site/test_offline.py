"""A site installs, plays with no network, and is always one whole build: the newest to be had."""

import pytest

from rigs import browser
from rigs.pygame_page import PygameVisitor, write_game

GAME = """
from pathlib import Path
import pygame
import levels

BUILD = {build}, levels.BUILD, Path("art.txt").read_text()
"""
IS_KEPT = """caches.keys().then(async (names) =>
  names.length == 1 && names[0].endsWith({version!r}) && !!(await caches.match(location.href)))"""


def build(folder, number, pyodide, game=GAME):
    files = {"levels.py": f"BUILD = {number}", "art.txt": str(number)}
    script = write_game(folder / "game", game.format(build=number), **files)
    browser.build_site(script, folder / "site", pyodide)
    return browser.site_facts(folder / "site")["version"]


def test_a_site_plays_offline_and_gets_each_new_build_whole_with_its_saves(
    request, tmp_path, pygame_pyodide_dir
):
    cut, everything = set(), browser.EVERYTHING
    first = build(tmp_path, 1, pygame_pyodide_dir)
    chromium = browser.headless(request.config)
    with (
        browser.served(tmp_path / "site", browser.cutting(cut)) as url,
        chromium.new_context() as context,
    ):
        player = PygameVisitor(context, url)
        player.expects_failure = True
        player.run("Path('best.txt').write_text('9000')")
        problems = player.cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in problems} <= {"in-incognito"}
        assert "fullscreen" in player.cdp.send("Page.getAppManifest")["data"]
        player.until_promised(IS_KEPT.format(version=first))

        second = build(tmp_path, 2, pygame_pyodide_dir)
        cut.add("game.zip")
        player.load()
        assert "could not be loaded" in player.notice()

        cut.add(everything)
        player.cdp.send("Network.clearBrowserCache")
        player.load()
        assert player.get("BUILD, Path('best.txt').read_text()") == ((1, 1, "1"), "9000")

        cut.clear()
        player.load()
        assert player.get("BUILD, Path('best.txt').read_text()") == ((2, 2, "2"), "9000")
        player.until_promised(IS_KEPT.format(version=second))

        cut.add(everything)
        player.load()
        assert player.get("BUILD") == (2, 2, "2")


class KeptForADay(browser.StaticHost):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=86400")
        super().end_headers()


@pytest.fixture
def plain_http(request):
    """A browser to which this computer has a name that is not trusted, as localhost is."""
    with browser.launch(
        request.config, "--host-resolver-rules=MAP game.test 127.0.0.1"
    ) as chromium:
        yield chromium.new_context()


def test_on_plain_http_a_page_from_the_browsers_cache_gives_way_to_the_new_build(
    tmp_path, pyodide_dir, plain_http
):
    game = GAME.replace("import pygame", "")
    build(tmp_path, 1, pyodide_dir, game)
    with browser.served(tmp_path / "site", KeptForADay) as url:
        url = url.replace("127.0.0.1", "game.test")
        player = browser.Visitor(plain_http, url)
        assert not player.js("isSecureContext")
        player.run("Path('best.txt').write_text('9000')")
        player.page.goto("about:blank")

        build(tmp_path, 2, pyodide_dir, game)
        player.page.goto(url, wait_until="commit")
        player.page.wait_for_selector("#notice[hidden]", state="attached")
        assert player.get("BUILD, Path('best.txt').read_text()") == ((2, 2, "2"), "9000")
