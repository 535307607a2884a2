"""The window and the mouse of a game under `thumbstick run`."""

import pygame
import pytest

from support.small_games import DOCUMENT, LOGGER

RED, BLUE, BLACK = (200, 30, 30), (0, 0, 255), (0, 0, 0)
PHONE = "--phone", "390x844"
CLICKS = "game.of(game.MOUSEBUTTONDOWN, game.MOUSEBUTTONUP)"


def window_of(player):
    return player.get("sdl.get_wm_info()['window']")


def resize(player, x11, width, height):
    x11.xdotool(
        f"windowmove {window_of(player)} 0 0 windowsize {window_of(player)} {width} {height}"
    )
    player.until(f"sdl.get_surface().get_size() == ({width}, {height})")
    player.settle()


def test_a_resized_window_scales_the_game_and_keeps_the_mouse_in_its_pixels(x11, start):
    player = start()
    resize(player, x11, 800, 480)

    x11.xdotool("mousemove 10 10 click 1 mousemove 100 40 mousemove 120 60 click 3")
    player.until(f"len({CLICKS}) == 2")

    assert [player.pixel(point) for point in ((79, 5), (80, 5), (719, 475))] == [BLACK, RED, RED]
    assert [(each["pos"], each["button"]) for _, each in player.get(CLICKS)] == [((20, 30), 3)] * 2
    assert player.get("game.of(game.MOUSEMOTION)[-1][1]['rel']") == (10, 10)
    assert player.get("pygame.mouse.get_pos(), pygame.display.get_window_size()") == (
        (20, 30),
        (320, 240),
    )
    assert not player.get("game.of(game.VIDEORESIZE, game.WINDOWRESIZED)")

    player.in_game("pygame.mouse.set_pos(100, 200)")
    player.until("pygame.mouse.get_pos() == (100, 200)")


def test_a_resizable_game_is_told_the_new_size_and_its_surface_has_it(x11, start):
    player = start(LOGGER.replace("(320, 240)", "(320, 240), RESIZABLE"))

    resize(player, x11, 500, 300)

    assert player.get("game.of(game.VIDEORESIZE)[-1][1]['size']") == (500, 300)
    assert player.get("game.screen.get_size()") == (500, 300)
    assert player.pixel((499, 299)) == RED


def test_a_resizable_game_keeps_its_size_in_full_screen_and_after_it(start):
    player = start(LOGGER.replace("(320, 240)", "(320, 240), RESIZABLE"))

    for _ in range(2):
        player.in_game("pygame.display.toggle_fullscreen()")
        assert player.get("game.screen.get_size()") == (320, 240)

    assert player.get("sdl.get_window_size()") == (320, 240)


@pytest.mark.parametrize("options", [(), PHONE], ids=["unscaled", "scaled"])
def test_only_the_rectangles_that_a_game_updates_are_shown(start, options):
    player = start(LOGGER, DOCUMENT, *options)

    player.in_game("""
        draw = lambda: None
        screen.fill("blue")
        pygame.display.update([None, Rect(0, 0, 20, 20)])
        pygame.display.update(40, 0, 20, 20)
        pygame.display.update(None)
    """)

    assert [player.pixel(player.in_window(x, 10)) for x in (10, 30, 50)] == [BLUE, RED, BLUE]


def test_a_surface_that_is_locked_is_shown(start):
    player = start()

    player.in_game("pixels = pygame.PixelArray(screen); color = 0, 0, 255")

    assert player.pixel((5, 5)) == BLUE


@pytest.mark.parametrize(
    "switch",
    [
        "pygame.display.set_mode((400, 200))",
        "pygame.display.set_mode((400, 200), SCALED, vsync=1)",
        "pygame.display.set_mode((400, 200), FULLSCREEN)",
        "pygame.display.set_mode((400, 200)); pygame.display.toggle_fullscreen()",
        "pygame.display.quit(); screen = pygame.display.set_mode((400, 200))",
        "pygame.quit(); pygame.init(); screen = pygame.display.set_mode((400, 200))",
    ],
)
def test_play_goes_on_in_a_new_mode(x11, start, switch):
    player = start()

    player.in_game(switch + "; color = 0, 0, 255")
    player.plug_in()
    player.post("WINDOWFOCUSGAINED")  # with no window manager, nothing else would give it back
    player.push("a")

    assert not player.get("controls.menu.is_open")
    assert player.get("game.keys()") == "+space -space"
    assert player.get("game.screen is pygame.display.get_surface() and game.screen.size") == (
        400,
        200,
    )
    assert player.pixel(player.in_window(398, 198)) == BLUE
    is_full = player.get("bool(game.screen.get_flags() & pygame.FULLSCREEN)")
    assert is_full == ("full" in switch.lower()) == player.get("pygame.display.is_fullscreen()")


@pytest.mark.parametrize("options", [(), PHONE], ids=["unscaled", "scaled"])
def test_a_window_object_gets_the_gamepad_the_mouse_and_the_menu(x11, start, options):
    opening = "set_mode((1, 1), HIDDEN)\nwindow = pygame.Window('Mine', (320, 240), (0, 0))"
    source = LOGGER.replace("set_mode((320, 240))", opening + "\nscreen = window.get_surface()")
    player = start(source.replace("pygame.display.flip()", "window.flip()"), DOCUMENT, *options)
    player.plug_in()
    player.post("WINDOWFOCUSGAINED")
    left, top, width, _ = player.get("tuple(controls.viewport)")
    point = int(left + width / 2 + 1), int(top + width / 4 + 1)

    x11.xdotool(f"mousemove {point[0]} {point[1]} click 1")
    player.until(f"len({CLICKS}) == 2")
    assert player.get(CLICKS)[0][1]["pos"] == pytest.approx((160, 80), abs=1)
    assert x11.picture().getpixel(point) == RED

    player.push("a", "start")
    assert player.get("game.keys(), game.window.size") == ("+space -space", (320, 240))
    assert x11.picture().getpixel(point) != RED


def test_a_second_window_is_left_alone(start):
    second = "tools = pygame.Window('Tools', (50, 50)); tools.get_surface().fill('blue')\n"
    player = start(LOGGER.replace("def keys", second + "def keys"))

    player.in_game("tools.flip()")
    player.type("space")

    assert player.pixel((5, 5)) == RED
    assert player.get("game.keys()") == "+space -space"


def test_a_game_that_borrows_the_displays_window_keeps_its_menu(x11, start):
    player = start(
        LOGGER.replace("def keys", "own = pygame.Window.from_display_module()\ndef keys")
    )

    x11.xdotool(f"windowfocus --sync {window_of(player)} key F1")

    player.until("controls.menu.is_open")


def test_a_finger_moves_the_mouse_and_clicks_a_frame_later_while_a_thumb_is_on_a_widget(start):
    player = start(LOGGER, DOCUMENT, *PHONE)
    player.finger("DOWN", player.widget("jump"))

    player.tap(player.in_window(100, 50), id=2)

    (_, moved), (_, down), (_, up) = player.get(f"game.of(game.MOUSEMOTION) + {CLICKS}")
    assert moved["pos"] == down["pos"] == up["pos"] == (100, 50)
    assert moved["frame"] < down["frame"] < up["frame"]
    assert player.get("game.keys()") == "+space"


def test_with_phone_the_mouse_is_a_finger(start):
    player = start(LOGGER, DOCUMENT, *PHONE)
    assert player.get("sdl.get_window_size()") == (390, 844)

    for point in (player.widget("jump"), player.in_window(7, 9)):
        for kind in ("MOUSEBUTTONDOWN", "MOUSEBUTTONUP"):
            player.post(kind, pos=point, button=1, touch=False)
            player.settle()

    assert [each["pos"] for _, each in player.get(CLICKS)] == [(7, 9)] * 2
    assert player.get("game.keys()") == "+space -space"


def test_a_touch_button_right_clicks_where_the_finger_last_was(start):
    player = start(LOGGER, '[actions]\nflag = { sends = "mouse_right" }', *PHONE)

    player.tap(player.in_window(30, 40))
    player.tap(player.widget("flag"))

    assert [(each["button"], each["pos"]) for _, each in player.get(CLICKS)][2:] == [
        (pygame.BUTTON_RIGHT, (30, 40))
    ] * 2


def test_a_gamepad_is_the_mouse_of_a_game_that_is_played_by_mouse(start):
    player = start(LOGGER + "\nif event.button == 3: print(pygame.mouse.get_pos())", None, *PHONE)
    player.plug_in()

    player.tilt(1, 0)
    player.until("pygame.mouse.get_pos() == (319, 120)")
    player.button("a", True)
    player.tilt(0, -1)
    player.until("pygame.mouse.get_pos() == (319, 0)")
    assert player.get("game.of(game.MOUSEMOTION)[-1][1]['buttons']") == (1, 0, 0)
    assert player.get("pygame.mouse.get_pressed()") == (True, False, False)
    player.button("a", False)
    player.push("x")

    clicks = [(each["button"], each["pos"]) for _, each in player.get(CLICKS)]
    assert clicks == [(1, (319, 120)), (1, (319, 0)), (3, (319, 0)), (3, (319, 0))]


def test_an_opengl_game_has_widgets_over_it_and_shows_through_the_menu(x11, start):
    player = start("""
        import pygame
        from OpenGL import GL
        pygame.display.set_mode((640, 480), pygame.OPENGL | pygame.DOUBLEBUF)
        frames = jumps = 0
        while True:
            jumps += len(pygame.event.get(pygame.KEYDOWN))
            GL.glClearColor(1, 0, 0, 1)
            GL.glClear(GL.GL_COLOR_BUFFER_BIT)
            pygame.display.flip()
            pygame.time.wait(20)
            frames += 1
    """)
    x11.xdotool(f"windowmove --sync {window_of(player)} 0 0")

    def shown(point):
        player.settle()
        return x11.picture().getpixel((int(point[0]), int(point[1])))

    player.tap((320, 200))
    player.tap(player.widget("jump"))
    assert player.get("game.jumps") == 1
    assert shown((320, 200)) == (255, 0, 0) != shown(player.widget("jump"))

    player.type("f1", "down", "down")
    frames, (red, green, _) = player.get("game.frames"), shown((2, 240))
    assert green + 20 < red < 255
    assert player.get("game.frames") == frames
    player.type("f1")
    assert shown((2, 240)) == (255, 0, 0)


def test_opengl_keeps_the_widgets_over_the_game_and_leaves_the_players_layout_alone(x11, start):
    player = start(LOGGER, DOCUMENT + '[touch]\nlayout = "beside"')
    player.run("controls.settings.touch_layout = 'beside'; controls.feed.prefer('touch')")
    whole = "controls.viewport == (0, 0, 320, 240)"

    player.in_game("pygame.display.set_mode((320, 240), OPENGL); draw = pygame.display.flip")
    assert player.get(whole)
    assert player.get("controls.settings.touch_layout") == "beside"

    player.in_game("pygame.display.set_mode((320, 240))")
    assert not player.get(whole)
