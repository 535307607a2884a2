"""The games of the README and the tutorial, the templates and the demos, played in a page."""

import base64
import re
import shutil
from pathlib import Path

import pytest

from rigs import browser, pygame_page
from rigs.menu import overlap, within
from support import ROOT
from thumbstick.cli import main
from thumbstick.demos import tactics
from thumbstick.geometry import Screen

UPRIGHT = Screen((390, 844), (640, 360), (47, 0, 34, 0))
SIDEWAYS = Screen((844, 390), (640, 360), (0, 47, 21, 47))
SIDES = ("x", "y", "width", "height")
# For each game: what grows as it is played, the widget that does it, and the key and pad's control.
GAMES = {
    "readme": ("hero.x", "move", "d", "dpad_right"),
    "tutorial": ("hero.x", "move", "d", "dpad_right"),
    "platformer": ("hero.x", "run", "d", "dpad_right"),
    "twin-stick": ("ship.x", "move", "d", "dpad_right"),
    "strategy": ("cursor[0]", "cursor", "d", "dpad_right"),
    "novel": ("scene != 'Begin'", None, "space", "south"),
    # Once the keys have joined the first player, a gamepad joins the second.
    "fighter": ("fighters[0].x + fighters[1].x", "move", "d", "dpad_right"),
}
RESTART = {"readme": "hero.x = 100", "platformer": "hero.x = 40", "twin-stick": "ship.x = 320"}
RESTART |= {"strategy": "cursor = 2, 3", "novel": "scene, choice.is_open = 'Begin', False"}
RESTART |= {"fighter": "fighters[0].x, fighters[1].x = 200, 440", "tutorial": "hero.x = 100"}


def write(name, folder):
    if name == "tutorial":  # its last version of each file
        page = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
        for code, file in re.findall(r"```\w+\n(# ([\w.]+)\n.*?)```", page, re.DOTALL):
            (folder / file).write_text(code, encoding="utf-8")
        return folder / "game.py"
    if name != "readme":
        assert main(["init", name, str(folder)]) == 0
        return folder / "game.py"
    return pygame_page.write_readme_game(folder)


def restart(player, name):
    """Put the game at its start, and return a test of whether it has been played since."""
    player.pictures(3)
    grows = GAMES[name][0]
    return f"({grows}) > {player.run(f'{RESTART[name]}; result = {grows}')}"


def save_screenshot(phone, path):
    """For a person to look at. Playwright's own screenshot would turn the phone upright."""
    path.write_bytes(base64.b64decode(phone.cdp.send("Page.captureScreenshot")["data"]))


def push_right(phone, widget):
    widgets = phone.widgets()
    rects = [rect for name, rect in widgets.items() if name.partition(".")[0] == widget]
    rect = max(rects or [widgets["@dpad"]], key=lambda rect: rect.x)
    x, y = rect.center
    phone.finger_down(1, x, y)
    phone.finger_move(1, x + 0.4 * rect.w, y)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_plays_on_a_phone_both_ways_up_and_keeps_a_setting(request, tmp_path, name):
    with pygame_page.visit(request, write(name, tmp_path), **browser.PHONE) as phone:
        phone.touch(100, 400)
        for screen in (UPRIGHT, SIDEWAYS):
            phone.turn(screen)
            viewport = phone.get("controls.viewport")
            box = phone.js("canvas.getBoundingClientRect().toJSON()")
            assert [box[side] for side in SIDES] == pytest.approx(viewport, abs=0.1)
            assert within(viewport, screen.safe, slack=0.1)
            is_covered = any(overlap(rect, viewport) for rect in phone.widgets().values())
            assert is_covered == (name == "twin-stick" and screen == SIDEWAYS)

            has_played = restart(phone, name)
            if widget := GAMES[name][1]:
                push_right(phone, widget)
            else:
                phone.touch(*viewport.center)
            phone.until(has_played)
            phone.cancel_fingers()
            save_screenshot(phone, tmp_path / f"play-{screen.window[0]}.png")

            widgets = phone.widgets()
            phone.touch(*(widgets.get("pause") or widgets["@menu"]).center)
            phone.until("controls.menu.is_open")
            save_screenshot(phone, tmp_path / f"menu-{screen.window[0]}.png")
            if screen == UPRIGHT:
                phone.run("controls.menu.close()")

        for row in ("Settings", "Vibration"):
            phone.rest()
            phone.choose(row)
        phone.until("not controls.settings.haptics")
        phone.run("controls.menu.close()")
        phone.load()

        assert phone.get("not controls.settings.haptics")
        assert not phone.errors


@pytest.mark.parametrize("name", GAMES)
def test_a_game_plays_on_a_desktop_by_keys_pad_and_mouse(request, tmp_path, name):
    game, (_, _, key, button) = write(name, tmp_path), GAMES[name]
    document = game.with_name("controls.toml").read_text()
    with pygame_page.desk(request) as desk:
        desk.run(f"open('controls.toml', 'w').write({document!r}); frame = None")
        desk.begin(game.read_text())
        try:
            desk.until("frame")
            desk.plug(0)
            for press in (
                lambda down: desk.key(key, down),
                lambda down: desk.pad_button(0, button, down),
            ):
                has_played = restart(desk, name)
                press(True)
                desk.until(has_played)
                press(False)

            desk.page.keyboard.press("Escape")
            desk.until("controls.menu.is_open")
            desk.pictures()
            resume = next(text for text in desk.texts() if text["words"] == "Resume")
            with desk.instant():
                desk.page.mouse.click(*resume["rect"].center)
            desk.until("not controls.menu.is_open")
        finally:
            desk.run("pygame.event.post(pygame.Event(pygame.QUIT))")
            desk.finish()


@pytest.mark.parametrize("demo", ["arena", "tactics"])
def test_a_replay_from_the_desktop_plays_to_the_same_checkpoints(request, tmp_path, capsys, demo):
    replay = tmp_path / "tour.replay"
    assert main(["demo", demo, "--shot", str(tmp_path / "a.png"), "--record", str(replay)]) == 0
    state = capsys.readouterr().out.split()[-1]
    with pygame_page.desk(request) as desk:
        desk.run(f"open('/tmp/tour.replay', 'wb').write({replay.read_bytes()!r})")
        # A site has the demos only if its game imports them.
        demos = Path(
            shutil.make_archive(tmp_path / "demos", "zip", Path(tactics.__file__).parents[1])
        )
        desk.run(
            f"import io, zipfile; zipfile.ZipFile(io.BytesIO({demos.read_bytes()!r}))"
            ".extractall(thumbstick.__path__[0] + '/demos')"
        )
        desk.begin(f"""
            from thumbstick.demos import {demo} as demo
            controls = demo.make_controls()
            game = demo.Game(controls, thumbstick.Replay("/tmp/tour.replay").meta["seed"])
            backend = PygameBackend(controls)
            playback = controls.replay("/tmp/tour.replay")
            while playback.playing:  # a checkpoint that differs raises DesyncError
                for event in pygame.event.get():
                    backend.handle(event)
                game.update(controls.tick(1 / 60))
        """)
        desk.finish()

        assert desk.get("game.state_hash()") == state


def test_tactics_plays_on_a_phone(request, tmp_path):
    game = Path(tactics.__file__).with_name("web.py")
    with browser.visit(request, game, "--title", "Tactics", **browser.PHONE) as phone:
        phone.touch(100, 400)
        assert phone.get("game.dialogue is not None")
        order = phone.get("__import__('thumbstick.demos.tactics.battle', fromlist='_').ORDERS")
        label = next(text for text in phone.texts(game=True) if text["words"] in order)

        phone.touch(*label["rect"].center)

        phone.until("game.dialogue is None")
        save_screenshot(phone, tmp_path / "tactics.png")
        assert not phone.errors
