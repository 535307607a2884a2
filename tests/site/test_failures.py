"""A page never hangs in silence, and what it says names the cause."""

import sys

import pytest

from rigs import browser
from rigs.pygame_page import visit, write_game

# What it does is in the page's address, so one site serves many tests.
GAME = """
import os, sys
from urllib.parse import unquote
import js

exec(unquote(js.location.search[1:]))
"""


@pytest.fixture(scope="module")
def site(request, tmp_path_factory):
    unnamed = {"keys.txt": "private", "deploy.py": ""}
    with browser.visit(request, write_game(tmp_path_factory.mktemp("game"), GAME, **unnamed)) as it:
        it.home = it.page.url
        yield it


def ending(player, code):
    player.load(f"{player.home}?{code}")
    return player.notice()


def test_a_question_is_asked_with_what_was_printed_before_it(request, tmp_path):
    source = """
    import pygame
    print("Welcome to the \\x1b[1mcave\\x1b[0m.")
    name = input("What is your name? ")
    print("Hello", name, input("And your age? ") or "unknown", end="!")
    """
    questions = []

    def answer(dialog):
        questions.append(dialog.message)
        dialog.accept("Zoë") if len(questions) == 1 else dialog.dismiss()

    with visit(request, write_game(tmp_path, source)) as player:
        player.page.on("dialog", answer)
        player.load()
        assert questions == ["Welcome to the cave.\nWhat is your name?", "And your age?"]
        assert "Hello Zoë unknown!" in player.notice(), "it ended before its first picture"


def test_a_failing_status_shows_what_was_printed_and_which_file_was_left_out(site):
    code = "try: open('keys' + '.txt')%0Aexcept OSError: print('No keys!'); sys.exit(1)"
    words = ending(site, code)
    assert "No keys!" in words and "keys.txt was left out" in words and "Thanks" not in words
    assert "keys.txt" not in (site.site / "index.html").read_text(encoding="utf-8")
    assert "deploy.py was left out" in ending(site, "import deploy")


def test_the_end_of_a_long_traceback_is_in_view_and_a_files_error_is_not_laid_to_python(site):
    words = ending(site, "print('line\\n' * 99); open('/tmp/score', 'w').read()")
    assert "not readable" in words and "is newer than" not in words
    box = "notice.querySelector('pre')"
    assert site.js(f"{box}.scrollTop") > 0
    assert site.js(f"{box}.scrollHeight - {box}.scrollTop - {box}.clientHeight") < 2


def test_an_error_of_a_newer_python_says_so_and_a_held_key_does_not_hide_it(site):
    words = ending(site, "import cgi")
    assert 'call last):\n  File "/game/game.py"' in words and "No module named" in words
    assert ("is newer than" in words) == (sys.version_info < (3, 14))

    site.js("window.isSamePage = true")
    site.until_js("document.activeElement == again")
    for code, key in ("Space", " "), ("Enter", "Enter"):
        site.raw_key(code, key, autoRepeat=True, text=key[0], windowsVirtualKeyCode=32)
        site.raw_key(code, key, down=False, windowsVirtualKeyCode=32)
    site.pictures(10)
    assert site.js("window.isSamePage")
    with site.page.expect_navigation(wait_until="commit"):
        site.plug(0)
        site.pictures(10)
        site.pad_button(0, "south", 1)


def test_a_failed_task_is_told_and_holds_the_game_until_the_player_carries_on(site):
    site.load(site.home)
    site.run(
        "import asyncio, thumbstick; from thumbstick.backends.browser import BrowserBackend\n"
        "steps, canvas = [], js.document.querySelector('canvas')\n"
        "BrowserBackend(thumbstick.Controls({'actions': {}}), canvas).run(steps.append)\n"
        "async def fail(): 1 / 0\n"
        "asyncio.create_task(fail())"
    )
    assert "ZeroDivisionError" in site.notice()
    steps = site.get("len(steps)")
    site.pictures(5)
    assert site.get("len(steps)") == steps
    site.press_button("Carry on")
    site.until(f"len(steps) > {steps}")


def test_a_fatal_error_is_told(site):
    words = ending(site, "print('about to'); os.abort()")
    assert "Python has stopped" in words and "about to" in words


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "python_stdlib.zip", "game.zip"])
def test_a_download_that_is_cut_is_told(request, site, name):
    class Failing(browser.Visitor):
        expects_failure = True

    chromium = browser.headless(request.config)
    with (
        browser.served(site.site, browser.cutting({name})) as url,
        chromium.new_context() as context,
    ):
        words = Failing(context, url).notice()
    assert "could not be loaded" in words and "Try again" in words
