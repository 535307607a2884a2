"""pygame-ce and the original pygame. These tests run on whichever is installed."""

import os
import subprocess
import sys

import pygame
import pytest

import thumbstick
from rigs.pygame_game import Game, quit_pygame
from thumbstick.backends.pygame import editions
from thumbstick.demos import NAMES


def python(*words, folder, path=""):
    environment = os.environ | {"PYTHONPATH": str(path)}
    command = [sys.executable, *words]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stderr


@pytest.mark.parametrize("name", NAMES)
def test_a_demo_plays_its_tour_on_a_phone(name, tmp_path):
    python("-m", "thumbstick", "demo", name, "--phone=844x390", "--shot=tour.png", folder=tmp_path)
    assert pygame.transform.average_color(pygame.image.load(tmp_path / "tour.png"))[:3] != (0, 0, 0)


def test_the_menu_is_painted_again_after_pygame_has_quit(tmp_path):
    script = """if True:
        import pygame, thumbstick
        from thumbstick.backends.pygame import PygameBackend
        for word in ("one", "two"):
            pygame.init()
            pygame.display.set_mode((640, 360))
            controls = thumbstick.Controls({"actions": {"jump": {}}}, menu=True)
            controls.translate = lambda phrase: phrase + word
            controls.menu.open()
            PygameBackend(controls).present()
            pygame.quit()
    """
    python("-c", script, folder=tmp_path)


def test_a_window_object_on_the_original_pygame_gets_a_message_that_names_pygame_ce(monkeypatch):
    monkeypatch.setattr(editions, "IS_CE", False)
    with pytest.raises(thumbstick.UsageError, match="window= needs pygame-ce"):
        Game(backend={"window": object()})


@pytest.mark.parametrize("both", [False, True])
def test_one_installed_over_the_other_gets_a_warning(both, tmp_path):
    if both:
        other = "pygame" if editions.IS_CE else "pygame_ce"
        (tmp_path / f"{other}-2.6.1.dist-info").mkdir()
        (tmp_path / f"{other}-2.6.1.dist-info/METADATA").write_text(f"Name: {other}\n")
    script = """if True:
        import pygame, thumbstick
        from thumbstick.backends.pygame import PygameBackend
        pygame.display.set_mode((9, 9))
        PygameBackend(thumbstick.Controls({"actions": {"jump": {}}}))
    """
    assert ("pip uninstall pygame" in python("-c", script, folder=tmp_path, path=tmp_path)) == both


def test_a_hidden_and_grabbed_mouse_moves_past_the_edge_and_the_menu_frees_it(x11, request):
    request.addfinalizer(lambda: quit_pygame(x11))
    pygame.display.set_mode((400, 300))
    game, window = Game(menu=True), pygame.display.get_wm_info()["window"]
    x11.xdotool(f"windowmove --sync {window} 0 0 windowfocus --sync {window} mousemove 200 150")
    game.until(lambda frame: frame.pointer.hovering and pygame.key.get_focused())
    pygame.mouse.set_visible(False)
    pygame.event.set_grab(True)
    game.step()

    x11.xdotool("mousemove_relative 300 0 " * 4)
    game.until(lambda _: sum(frame.pointer.delta[0] for frame in game.frames) > 800)

    game.controls.menu.open()
    game.backend.present()
    assert pygame.mouse.get_visible() and not pygame.event.get_grab()
    game.controls.menu.close()
    game.backend.present()
    assert not pygame.mouse.get_visible() and pygame.event.get_grab()
