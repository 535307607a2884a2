"""The built-in menu in real Chromium: a reload loses nothing, and Hebrew is written in order."""

import pytest

from rigs import browser

DOCUMENT = {
    "actions": {"jump": {"keys": "space", "pad": "south"}},
    "options": {
        "music": {"kind": "slider", "default": 0.5},
        "fullscreen": {"kind": "switch"},
        "difficulty": {"kind": "choice", "choices": ["easy", "<b>hard</b>"]},
    },
}


def press(player, *keys):
    for key in keys:
        player.tap(key)
        player.tick()


def rect_of(player, words):
    return next(text["rect"] for text in player.texts() if text["words"] == words)


def test_each_kind_of_option_and_a_rebind_outlast_a_reload_in_the_middle_of_a_page(request):
    with browser.blank(request, viewport={"width": 800, "height": 700}) as player:
        player.start(DOCUMENT, app="visit", menu=True)
        press(player, "escape", "down", "down", "enter", "right", "down", "enter", "down", "right")
        assert "<b>hard</b>" in player.words()
        player.load()
        player.start(DOCUMENT, app="visit", menu=True)
        kept = player.get("dict(controls.options)")
        assert kept == {"music": 0.55, "fullscreen": True, "difficulty": "<b>hard</b>"}

        press(player, "escape", *["down"] * 3, *["enter"] * 4, "j")
        assert "Binding 1" in player.words()
        player.load()
        player.start(DOCUMENT, app="visit", menu=True)
        assert player.get("controls.hint('jump').text") == "J" and not player.errors


@pytest.fixture
def player(request):
    with browser.driver(request) as visitor:
        yield visitor


def test_it_opens_by_itself_when_the_page_loses_the_focus(player):
    player.start(DOCUMENT, menu=True)
    player.focus(False)
    player.focus(True)
    player.tick()

    assert "Paused" in player.words()


def test_a_hebrew_sentence_that_starts_with_a_latin_word_has_it_at_the_right(player):
    player.start(DOCUMENT, menu=True)
    player.run("controls.translate = {'Paused': 'WWWW ... \\u05d9 ......'}.get")
    press(player, "escape")
    x, y, w, h = rect_of(player, "WWWW ... \u05d9 ......")
    screenshot = player.screenshot()

    def light(left):
        spots = ((round(left + n), round(y + h / 3)) for n in range(round(w / 3)))
        return sum(screenshot.get_at(spot).r > 128 for spot in spots)

    assert light(x + w * 2 / 3) > 5 > light(x)
