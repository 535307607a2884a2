"""On each platform, real keys, text and mouse give the frames of the feed itself."""

from contextlib import ExitStack

import pytest

from rigs import panda, pythons, remote
from thumbstick.testing import SCENARIOS, check

# Each platform and engine, with code that proves that it is the one that runs.
PLATFORMS = {
    ("windows", "pygame"): "pygame.display.get_driver() == 'windows'",
    ("windows", "pyglet"): "pyglet.compat_platform == 'win32'",
    ("windows", "panda3d"): "sys.platform == 'win32'",
    ("wayland", "pygame"): "pygame.display.get_driver() == 'wayland'",
    ("original_pygame", "pygame"): "not hasattr(pygame, 'IS_CE')",
    ("lowest_versions", "pygame"): "pygame.IS_CE",
    ("lowest_versions", "pyglet"): "pyglet.compat_platform == 'linux'",
    ("lowest_versions", "panda3d"): "sys.platform == 'linux'",
    ("newest_python", "pyglet"): "sys.version_info >= (3, 15)",
}


def take_the_mouse_out(game, platform, engine, server):
    """A backend that is then closed hears it go, so that no scenario gets a late event."""
    remote.open_game(game, engine)
    player = remote.Remote(game, server)
    hovering = "controls.tick(0.01).pointer.hovering"
    for point in (300, 200), (320, 240):  # SDL drops a move to where it last saw the mouse
        player.mouse_move(*point)
        player.settle()
    game.run(f"step_until(lambda: {hovering})")
    player.mouse_move(900, 900)
    player.settle()
    if platform != "wayland":  # Weston never tells of it, and Windows does so by a timer
        game.run(f"step_until(lambda: not {hovering})")
    game.run("backend.close()")


@pytest.mark.parametrize(("platform", "engine"), PLATFORMS)
def test_keys_text_mouse_and_the_menu_work(request, x11, subtests, tmp_path, platform, engine):
    """The scenarios share one window, since it takes seconds to start one."""
    with ExitStack() as stack:
        stack.enter_context(panda.usual_key_codes(x11))  # Wayland assumes them too
        python = request.getfixturevalue(platform)
        env = pythons.environment(SDL_VIDEO_WINDOW_POS="0,0", **python.variables)
        game = stack.enter_context(remote.process(python.words, env=env, cwd=tmp_path))
        # The scenario of the wheel turns it sideways too, which pyglet does not hear on Windows.
        lacks = {"wheel"} if (platform, engine) == ("windows", "pyglet") else set()

        for scenario, needed in SCENARIOS.items():
            if needed <= remote.Remote.has - lacks:
                take_the_mouse_out(game, platform, engine, x11)
                remote.open_game(game, engine)
                player = remote.Remote(game, x11)
                with subtests.test(scenario.__name__):
                    check(player, scenario)
                player.let_go()
                game.run("backend.close()")

        assert game.run(f"result = {PLATFORMS[platform, engine]}")
        remote.open_game(game, engine)
        assert game.run("step(); step(); result = brightness()") == 255
        game.run("controls.menu.open(); controls.tick(0.1); step(); step()")
        assert game.run("result = brightness()") < 128, "the menu is painted over the white game"


@pytest.mark.parametrize("platform", ["windows", "original_pygame"])
def test_the_opengl_painter_finds_its_functions(request, x11, tmp_path, platform):
    script = """if True:
        import ctypes, pygame
        from thumbstick.backends.pygame import gl, opengl
        pygame.display.set_mode((64, 64), pygame.OPENGL | pygame.DOUBLEBUF)
        overlay, pixel = pygame.Surface((64, 64)), (ctypes.c_ubyte * 4)()
        overlay.fill((10, 20, 30))
        opengl.OpenGLPainter().paint(overlay)
        gl.Functions().ReadPixels(9, 9, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)
        print(*pixel[:3])
    """
    assert request.getfixturevalue(platform).run("-c", script, cwd=tmp_path).strip() == "10 20 30"
