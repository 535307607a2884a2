"""`thumbstick web` for a game that was not written for us, in Chromium as a phone."""

import shutil
from pathlib import Path

import pygame.examples

from rigs import browser, pygame_page
from support.small_games import LOGGER, write_game

CONTROLS = "from thumbstick.runner import session; controls = session.current().controls"


def test_aliens_is_played_by_touch_from_the_guess_and_stands_still_under_the_menu(
    request, tmp_path
):
    examples, folder = Path(pygame.examples.__file__).parent, tmp_path / "game"
    shutil.copytree(examples / "data", folder / "data", ignore=shutil.ignore_patterns("*.mp3"))
    script = Path(shutil.copy(examples / "aliens.py", folder))
    with pygame_page.visit(request, script, **browser.PHONE) as phone:
        phone.run(CONTROLS)
        phone.touch(100, 400)
        phone.until("hasattr(Score, 'update') and Explosion.images")
        phone.run(
            "import gc; Player.kill = lambda self: None; MAX_SHOTS = 100\n"
            "shots, shoot = [], Shot.__init__\n"
            "Shot.__init__ = lambda *all: shots.append(shoot(*all))"
        )
        phone.until("(ships := [each for each in gc.get_objects() if type(each) is Player])")

        phone.finger_down(1, *phone.widgets()["move.minus"].center)
        phone.until("ships[0].rect.left == 0")
        phone.finger_up(1)
        phone.touch(*phone.widgets()["fire"].center)
        phone.until("len(shots) == 1")

        phone.touch(*phone.widgets()["pause"].center)
        phone.until("controls.menu.is_open")
        phone.pictures(3)
        ticks = phone.get("pygame.time.get_ticks()")
        phone.pictures(40)
        assert phone.get("pygame.time.get_ticks()") == ticks
        phone.run("controls.tick(0.6)")  # or this would be a second tap
        phone.choose("Quit")
        phone.run("controls.tick(0.6)")
        phone.choose("Quit")
        assert "Thanks for playing" in phone.notice()
        assert not phone.errors


def test_keys_gamepads_and_fingers_follow_the_document_beside_the_game(request, tmp_path):
    with pygame_page.visit(request, write_game(tmp_path), **browser.PHONE) as phone:
        phone.run(CONTROLS + "; controls.settings.rebind('jump', 'keys', 'x')")
        phone.touch(100, 400)
        phone.until("frames > 2")
        assert phone.get("of(WINDOWSHOWN)[0][1]['frame']") == 0, "as on a desktop"
        phone.run("events.clear()")

        left, top, width, height = phone.get("controls.viewport")
        phone.touch(left + width / 2 + 0.5, top + height / 2 + 0.5)
        phone.until("of(MOUSEBUTTONUP)")
        assert phone.get("of(MOUSEBUTTONDOWN)[0][1]['pos']") == (160, 120)

        for name, down in (("left", True), ("right", True), ("right", False), ("left", False)):
            phone.key(name, down)
        for name in ("space", "x", "q"):
            phone.key(name, True)
            phone.key(name, False)
        phone.plug(0)
        phone.pad_button(0, "west", 1)
        phone.until("pygame.key.get_pressed()[K_z]")

        assert phone.get("keys()") == "+left +right -right -left +space -space +q -q +z"
        assert not phone.errors


def test_a_phones_cancelled_touch_its_own_keyboard_and_next_tap_reach_the_game(request, tmp_path):
    document = """
        [actions]
        click = { sends = "mouse_left", touch.show = "never" }
        flag = { sends = "mouse_right", touch.next_tap = true }
    """
    game = write_game(tmp_path, document=document)
    with pygame_page.visit(request, game, **browser.PHONE) as phone:
        phone.run(CONTROLS)
        phone.touch(100, 400)
        phone.until("frames > 2")
        phone.rest()
        left, top, width, height = phone.get("controls.viewport")
        middle = left + width / 2 + 0.5, top + height / 2 + 0.5
        releases = "[(each['button'], each['pos']) for _, each in of(MOUSEBUTTONUP)]"

        phone.finger_down(1, *middle)
        phone.until("pygame.mouse.get_pressed()[0]")
        phone.cancel_fingers()
        phone.until("of(MOUSEBUTTONUP)")
        for point in (middle, phone.widgets()["flag"].center, middle):
            phone.rest()
            phone.touch(*point)
        phone.until(f"len({releases}) >= 3")
        assert phone.get(releases) == [(1, (-1, -1)), (1, (160, 120)), (3, (160, 120))]

        phone.run("events.clear(); pygame.key.start_text_input()")
        phone.until_js("document.activeElement.tagName == 'INPUT'")
        phone.page.keyboard.insert_text("Zé")
        phone.js("dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter'}))")
        phone.until("len(of(KEYUP)) == 3")
        typed = "[each[{!r}] for _, each in of({})]".format
        assert phone.get(typed("unicode", "KEYDOWN")) == ["Z", "é", "\r"]
        assert phone.get(typed("text", "TEXTINPUT")) == ["Z", "é"]
        assert phone.get("controls.players[0].in_hand") == "touch"

        phone.rest()
        phone.run("events.clear(); pygame.key.stop_text_input()")
        phone.touch(*phone.widgets()["@keys"].center)
        phone.rest()
        key = "[s.position for s in controls.shapes() if getattr(s, 'text', '') == {!r}]".format
        phone.finger_down(1, *phone.get(key("q"))[0])
        phone.until("pygame.key.get_pressed()[K_q]")
        phone.finger_up(1)

        for label in ("F1 Esc", "?!é", "Phone keyboard"):
            phone.rest()
            phone.until(key(label))
            phone.touch(*phone.get(key(label))[0])
        phone.until_js("document.activeElement.tagName == 'INPUT'")
        phone.page.keyboard.insert_text("ж")
        phone.until("len(of(KEYUP)) == 2")
        assert phone.get(typed("unicode", "KEYDOWN")) == ["q", "ж"]
        assert not phone.get("of(TEXTINPUT)"), "the game has stopped text input"
        assert not phone.errors


def test_fingers_keep_their_places_in_a_game_that_grabs_the_mouse(request, tmp_path):
    grab = "pygame.mouse.set_visible(False); pygame.event.set_grab(True)\ncolor = 200"
    game = write_game(tmp_path, LOGGER.replace("color = 200", grab))
    with pygame_page.visit(request, game, **browser.PHONE) as phone:
        phone.touch(100, 400)
        phone.until("frames > 2")
        for _ in range(2):
            phone.rest()
            phone.touch(195, 300)
        phone.rest()

        assert not phone.js("Boolean(document.pointerLockElement)")
        assert phone.get("pygame.event.get_grab()")
