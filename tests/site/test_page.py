"""The page round a pygame game: its start, its end, sound, saves, full screen and iframes."""

import wave

from rigs import browser
from rigs.pygame_page import PygameVisitor, visit, write_game

SCORING_GAME = """
import atexit, os, sys
from pathlib import Path
import pygame

def read(name):
    path = Path(name).expanduser()
    return path.read_text() if path.exists() else None

found = [read(name) for name in ("scores/best.txt", "~/.name", "level.txt", "hint.txt")]
volume = Path(pygame.system.get_pref_path("Us", "Jumper"), "volume")

def win():
    os.makedirs("draft")
    Path("draft/best.txt").write_text("9000")
    os.rename("draft", "scores")
    Path("level.txt").write_text("edited")
    os.remove("hint.txt")
    volume.write_text("3")
    atexit.register(Path("~/.name").expanduser().write_text, "Ada")
    sys.exit()

pygame.display.set_mode((64, 48))
while True:
    key = pygame.event.wait().dict.get("unicode")
    if key == "w":
        win()
    elif key == "e":
        1 / 0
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
# Listens to whatever reaches the loudspeaker, and notes how far the loading bar has been.
SPIES = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  window.ear = new AnalyserNode(this.context);
  connect.call(this, ear);
  return connect.call(this, target);
};
window.loudness = () => {
  const samples = new Float32Array(256);
  ear.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
window.loaded = new Set();
new MutationObserver(() => loaded.add(document.querySelector("progress").value))
  .observe(document, { subtree: true, attributeFilter: ["value"] });
"""


class Listener(PygameVisitor):
    def __init__(self, context, url):
        context.add_init_script(SPIES)
        super().__init__(context, url)


def test_a_games_own_files_outlast_a_reload_and_a_new_build(request, tmp_path, pygame_pyodide_dir):
    files = {"level.txt": "first", "hint.txt": "jump"}
    game = write_game(tmp_path / "jumper", SCORING_GAME, **files)
    with visit(request, game) as player:
        assert player.get("found") == [None, None, "first", "jump"]
        player.page.keyboard.press("w")
        assert "Play again" in player.notice()
        with player.page.expect_navigation():
            player.page.click("text=Play again")
        player.until_js("window.pyodide && notice.hidden")
        assert player.get("found") == ["9000", "Ada", "edited", None]
        assert player.get("read(volume)") == "3"

        (game.parent / "level.txt").write_text("second")
        browser.build_site(game, player.site, pygame_pyodide_dir)
        player.load()
        assert player.get("found") == ["9000", "Ada", "edited", None]

        other = write_game(tmp_path / "other", SCORING_GAME, **files)
        browser.build_site(other, player.site, pygame_pyodide_dir)
        player.load()
        assert player.get("found") == [None, None, "first", "jump"]
        assert not player.errors

        player.page.keyboard.press("e")
        assert 'call last):\n  File "/game/game.py"' in player.notice()
        assert "ZeroDivisionError" in player.notice()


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
        phone.until("len(steps) > 3")
        assert phone.get("max(steps[1:4])") < 1500 and phone.get("steps[0]") < 1900
        phone.run(
            "pygame.mixer.music.stop(); pygame.mixer.music.play(start=0); pygame.event.clear()"
        )
        phone.run("has_ended = False")
        phone.until("has_ended")

        phone.js("Object.defineProperty(document, 'hidden', { value: true })")
        phone.js("document.dispatchEvent(new Event('visibilitychange'))")
        phone.until_js("ear.context.state == 'suspended'")
        assert not phone.errors


def test_a_game_plays_in_another_sites_iframe_and_can_fill_the_screen(request, tmp_path):
    game = write_game(tmp_path / "game", SCORING_GAME, **{"hint.txt": ""})
    with visit(request, game) as player:
        frame = f'<iframe src="{player.page.url}" width=400 height=300 allowfullscreen></iframe>'
        (player.site / "host.html").write_text('<link rel="icon" href="data:,">' + frame)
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
