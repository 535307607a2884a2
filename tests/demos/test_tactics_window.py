"""The tactics demo through pygame: in a real window, with a pad inside SDL, and as a tour."""

import time

import pygame
import pytest

from rigs.pygame_game import quit_pygame
from rigs.virtual_pad import VirtualPad
from thumbstick.cli import main
from thumbstick.demos.desktop import Window
from thumbstick.demos.tactics import Game, make_controls, panels

KNIGHT = (4, 5)


@pytest.fixture(autouse=True)
def fresh_pygame(monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_WINDOW_POS", "0,0")
    pygame.quit()
    yield
    pygame.quit()


@pytest.fixture
def x11(x11):
    yield x11
    quit_pygame(x11)


class Session:
    def __init__(self, phone=None):
        self.controls = make_controls()
        self.game = Game(self.controls, 7)
        self.window = Window(self.controls, self.game, "tactics", phone)
        self.window.run_unseen([None] * 3)

    def until(self, condition):
        pygame.mouse.get_pos(desktop=True)  # a round trip, which fetches all that has been sent
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            # No time passes in the game but this, so a slow machine cannot make a tap long.
            self.window.run_unseen([None])
            time.sleep(0.001)

    def on_screen(self, point):
        x, y, width, height = self.controls.viewport
        across, down = point[0] / Game.SIZE[0], point[1] / Game.SIZE[1]
        return round(x + across * width), round(y + down * height)

    def focus(self, x11):
        x11.xdotool(f"windowfocus {pygame.display.get_wm_info()['window']}")
        self.until(pygame.key.get_focused)


def test_a_real_mouse_and_keys_play_in_a_real_window(x11):
    session = Session()
    session.focus(x11)
    game, camera = session.game, session.game.camera

    def mouse(point, then=""):
        x11.xdotool("mousemove {} {} {}".format(*session.on_screen(point), then))

    mouse(panels.CHOICES[0].center, "click 1")
    session.until(lambda: not game.dialogue)
    mouse(camera.center_of(KNIGHT), "click 1")
    session.until(lambda: game.battle.selected)

    x, y = camera.center_of(KNIGHT)
    mouse((x, y), "mousedown 1 mousemove_relative 100 40 mouseup 1")
    session.until(lambda: camera.center_of(KNIGHT) == pytest.approx((x + 100, y + 40)))
    scale = camera.scale
    mouse(camera.center_of((5, 5)), "click 5")
    session.until(lambda: camera.scale < scale and game.highlight.cell == (5, 5))

    x11.xdotool("key Return")
    session.until(lambda: game.battle.heroes[0].cell == (5, 5))
    x11.xdotool("key t")
    session.until(lambda: game.battle.turn == 2)


def test_real_fingers_tap_pinch_and_long_press_on_a_phones_layout(x11):
    session = Session(phone=(844, 390))
    session.focus(x11)
    game, camera = session.game, session.game.camera

    x11.down(0, *session.on_screen(panels.CHOICES[0].center))
    x11.up(0)
    session.until(lambda: not game.dialogue)

    (x, y), scale = session.on_screen(camera.center_of(KNIGHT)), camera.scale
    x11.down(0, x - 40, y)
    x11.down(1, x + 40, y)
    x11.move(1, x + 80, y)
    x11.up(1)
    x11.up(0)
    session.until(lambda: camera.scale == pytest.approx(scale * 1.5, rel=0.05))

    x11.down(0, *session.on_screen(camera.center_of(KNIGHT)))
    session.until(lambda: game.popup)
    assert (game.popup.title, game.battle.selected) == ("Knight", None)


def test_a_pad_inside_sdl_plays_and_feels_the_new_turn():
    session = Session()
    game, pad = session.game, VirtualPad()
    session.window.run_unseen([None] * 2)
    for button in ("a", "x", "dpright", "a", "start"):
        for down in (True, False):
            pad.button(button, down)
            session.window.run_unseen([None])
    session.until(lambda: game.battle.turn == 2)
    assert game.battle.heroes[0].cell == (5, 5)
    assert any(map(any, pad.rumbles))


def test_the_tour_replays_to_the_same_state_and_picture(tmp_path, capsys):
    replay, first, second = (str(tmp_path / name) for name in ("tour.replay", "1.png", "2.png"))
    assert main(["demo", "tactics", "--record", replay, "--shot", first]) == 0
    recorded = capsys.readouterr().out.split()[-1]
    assert main(["demo", "--replay", replay, "--shot", second]) == 0
    assert capsys.readouterr().out.split()[-1] == recorded
    assert recorded != Game(make_controls(), 7).state_hash()
    assert (tmp_path / "1.png").read_bytes() == (tmp_path / "2.png").read_bytes()
