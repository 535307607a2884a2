"""The page round a pygame game: its start, its end, sound, the screen and iframes."""

import time
import wave

from rigs import browser
from rigs.pygame_page import PygameVisitor, visit, write_game
from thumbstick.geometry import Screen

SHORT_GAME = """
import pygame

pygame.display.set_mode((64, 48))
pygame.display.flip()
while pygame.event.wait().dict.get("key") != pygame.K_w:
    pass
"""
TITLE_GAME = """
import pygame

pygame.display.set_mode((640, 360))
clicks, clock = [], pygame.Clock()
while True:
    clicks += [event.pos for event in pygame.event.get() if event.type == pygame.MOUSEBUTTONDOWN]
    pygame.display.flip()
    clock.tick(20)
"""
MUSIC_GAME = """
import pygame

pygame.init()
pygame.display.set_mode((64, 48))
pygame.mixer.music.load("tone.wav")
pygame.mixer.music.set_endevent(pygame.USEREVENT)
pygame.mixer.music.play(-1)
clock, steps, has_ended = pygame.Clock(), [], False
while True:
    has_ended |= any(event.type == pygame.USEREVENT for event in pygame.event.get())
    pygame.display.flip()
    steps.append(clock.tick(60))
"""
# Listens to whatever reaches the loudspeaker, and notes wake locks and the loading bar's places.
SPIES = """
const connect = AudioNode.prototype.connect;
window.AudioContext = class extends AudioContext {
  constructor(...options) {
    super(...options);
    window.ear = new AnalyserNode(this);
  }
};
AudioNode.prototype.connect = function (target) {
  connect.call(this, ear);
  return connect.call(this, target);
};
window.loudness = () => {
  const samples = new Float32Array(256);
  ear.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
navigator.audioSession = { type: "auto" }; // as on an iPhone
window.locks = [];
navigator.wakeLock.request = async () => {
  locks.push({ released: false, async release() { this.released = true } });
  return locks.at(-1);
};
window.loaded = new Set();
new MutationObserver(() => loaded.add(document.querySelector("progress").value))
  .observe(document, { subtree: true, attributeFilter: ["value"] });
"""


class Listener(PygameVisitor):
    def __init__(self, context, url):
        context.add_init_script(SPIES)
        super().__init__(context, url)


def test_a_phone_shows_progress_and_holds_time_and_sound_until_the_first_tap(request, tmp_path):
    with wave.open(str(tmp_path / "tone.wav"), "wb") as tone:
        tone.setparams((1, 1, 22050, 0, "NONE", ""))
        tone.writeframes(bytes([32] * 25 + [224] * 25) * 441)
    strict = "--autoplay-policy=document-user-activation-required"
    with (
        browser.launch(request.config, strict) as chromium,
        visit(
            request, write_game(tmp_path, MUSIC_GAME), Listener, chromium=chromium, **browser.PHONE
        ) as phone,
    ):
        assert len(phone.js("[...loaded]")) > 2 and phone.js("Math.max(...loaded)") > 0.8
        assert "Tap to play" in phone.js("document.body.innerText")
        phone.js("new Promise((done) => setTimeout(done, 2000))")
        assert phone.js("ear.context.state") == "suspended" and len(phone.get("steps")) <= 1

        phone.touch(100, 400)

        phone.until_js("loudness() > 0.2")
        assert phone.js("navigator.audioSession.type") == "playback"
        assert phone.js("locks.map((lock) => lock.released)") == [False]
        phone.until("len(steps) > 3")
        assert phone.get("max(steps[1:4])") < 1500 and phone.get("steps[0]") < 1900
        phone.run("pygame.mixer.music.stop(); pygame.event.clear()")
        phone.run("has_ended = False; pygame.mixer.music.play(start=0)")
        phone.until("has_ended")

        phone.js("Object.defineProperty(document, 'hidden', { value: true })")
        phone.js("document.dispatchEvent(new Event('visibilitychange'))")
        phone.until_js("ear.context.state == 'suspended' && locks[0].released")
        assert not phone.errors


def test_a_game_plays_in_another_sites_iframe_and_can_fill_the_screen(request, tmp_path):
    game = write_game(tmp_path / "game", SHORT_GAME)
    with visit(request, game) as player:
        frame = f'<iframe src="{player.page.url}" width=400 height=300 allowfullscreen></iframe>'
        (player.site / "host.html").write_text('<link rel="icon" href="data:,">' + frame)
        player.page.keyboard.press("w")
        player.notice()  # or a busy browser may kill it as it quits, and the frame would say so
        player.page.goto(player.page.url.replace("127.0.0.1", "localhost") + "host.html")
        inner = player.page.frames[1]
        inner.wait_for_selector(".thumbstick")
        inner.wait_for_selector("#notice", state="hidden")
        assert not inner.is_visible("#full-screen"), "it would take the game's clicks"

        player.page.mouse.click(200, 150)
        player.page.keyboard.press("w")
        inner.wait_for_selector("text=Play again")
        inner.click("#full-screen")

        inner.wait_for_function("document.fullscreenElement")
        assert not player.errors


def test_a_phone_is_told_to_turn_a_double_tap_only_starts_and_the_menu_has_full_screen(
    request, tmp_path
):
    with visit(request, write_game(tmp_path, TITLE_GAME), **browser.PHONE) as phone:
        phone.until_js("document.body.innerText.includes('sideways')")
        phone.turn(Screen((844, 390), (640, 360)))
        phone.until_js("!document.body.innerText.includes('sideways')")

        point, now = [{"x": 422, "y": 195}], time.time()
        for delay, kind in enumerate(["touchStart", "touchEnd"] * 2):
            event = {"type": kind, "touchPoints": point, "timestamp": now + delay / 10}
            phone.cdp.send("Input.dispatchTouchEvent", event)
        phone.rest()
        phone.rest()
        assert phone.get("clicks") == []
        phone.touch(422, 195)
        phone.until("len(clicks) == 1")

        phone.run("from thumbstick.runner import session; session.current().controls.menu.open()")
        phone.until_js("document.querySelector('.thumbstick-menu')")
        assert not phone.page.is_visible("#full-screen"), "it would lie on the menu"
        phone.pictures(45)
        phone.choose("Full screen")
        phone.until_js("document.fullscreenElement")
        assert not phone.errors
