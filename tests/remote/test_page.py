"""The phone's page in Chromium, in what a party does not show."""

from io import BytesIO

import pytest
from PIL import Image

from rigs import browser, phones
from rigs.party_game import widgets
from support.touch import inside
from thumbstick import Rect, Theme

GREEN = 0, 200, 0


@pytest.fixture
def phone(request, host):
    with phones.chromium(request, host.url) as phone:
        host.until(lambda: phone.says == "Tap to join")
        phone.tap(400, 150)
        host.until(lambda: "Fire" in phone.labels)
        host.game.rest()
        yield phone


def colour_at(phone, x, y):
    return Image.open(BytesIO(phone.page.screenshot())).convert("RGB").getpixel((x, y))


def test_it_paints_a_held_button_both_ways_up_and_keeps_clear_of_a_notch(host, phone):
    host.controls.theme = Theme(accent=GREEN)
    x, y = phone.labels["Fire"]
    phone.finger_down(1, x, y)
    host.until(lambda: colour_at(phone, x, y + 22) == GREEN)

    insets = {"top": 47, "right": 0, "bottom": 34, "left": 0}
    phone.cdp.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    phone.page.set_viewport_size({"width": 390, "height": 844})
    host.until(lambda: phone.labels["Fire"][1] > 500 and not host.game.holds(0)[1])
    phone.let_go()

    x, y = phone.labels["Fire"]
    phone.finger_down(1, x, y)
    host.until(lambda: colour_at(phone, x, y + 22) == GREEN)
    room = Rect(0, 47 + 52, 390, 844 - 47 - 52 - 34)
    assert all(inside(rect, room) for rect in widgets(host.controls, 0).values())


def test_the_games_words_stay_text(host, phone):
    host.controls.translate = {"Player {number}": "<img src=x> {number}"}.get

    host.until(lambda: phone.says == "<img src=x> 1")


def test_a_word_that_the_phones_keyboard_corrects_arrives_corrected(host, phone):
    phone.tap(*phone.labels["Name"])
    host.until(lambda: phone.js("document.activeElement == field"))

    for word in ("t", "te", "teh"):
        ends = {"selectionStart": len(word), "selectionEnd": len(word)}
        phone.cdp.send("Input.imeSetComposition", {"text": word, **ends})
    host.until(lambda: host.game.names[0].text == "teh")
    phone.cdp.send("Input.insertText", {"text": "the 😀"})
    phone.key("Backspace")

    host.until(lambda: host.game.names[0].text == "the ")


def test_a_second_tab_takes_the_seat_over_until_the_first_is_tapped(host, phone):
    second = phones.Chromium(phone.page.context, phone.wifi)
    host.until(lambda: (second.says, phone.says) == ("Player 1", "The game is open in another tab"))

    phone.tap(400, 150)

    host.until(lambda: (phone.says, second.says) == ("Player 1", "The game is open in another tab"))


def test_a_page_of_another_site_cannot_connect(host, phone, tmp_path):
    (tmp_path / "index.html").write_text("Another site")
    connects = """(url) => new Promise((answer) => Object.assign(new WebSocket(url), {
        onopen: () => answer(true), onerror: () => answer(false),
    }))"""
    link = f"{phone.wifi.url.replace('http', 'ws', 1)}?{'a' * 24}"
    with browser.served(tmp_path) as url:
        other = phone.page.context.new_page()
        other.goto(url)

        assert not other.evaluate(connects, link)
    assert phone.js(connects, link)
