"""What a game reads from pygame itself in a page: events, keys, text, the mouse and the window."""

import pygame
import pytest

from rigs import pygame_page


@pytest.fixture
def desk(request):
    with pygame_page.desk(request) as visitor:
        yield visitor


def test_keys_give_events_text_and_a_state_that_agree(desk):
    desk.key("left_shift", True)
    desk.key("a", True)
    assert desk.events("key", "unicode", "mod", "text") == [
        ("KeyDown", pygame.K_LSHIFT, "", pygame.KMOD_LSHIFT),
        ("KeyDown", pygame.K_a, "A", pygame.KMOD_LSHIFT),
        ("TextInput", "A"),
    ]
    assert desk.get("pygame.key.get_pressed()[pygame.K_a], pygame.key.get_mods()") == (True, 1)

    desk.focus(False)

    assert desk.events("key")[:2] == [("KeyUp", pygame.K_LSHIFT), ("KeyUp", pygame.K_a)]
    assert desk.get("pygame.key.get_pressed()[pygame.K_a], pygame.key.get_mods()") == (False, 0)
    assert not desk.get("pygame.key.get_focused()")


def test_a_key_has_the_code_of_the_players_layout(desk):
    desk.raw_key("KeyW", "z", text="z")

    assert desk.events("key", "scancode")[0] == ("KeyDown", pygame.K_z, pygame.KSCAN_W)
    assert desk.get("[pygame.key.get_pressed()[ord(key)] for key in 'zw']") == [True, False]
    desk.raw_key("KeyW", "z", down=False)


def test_a_game_that_starts_text_input_gets_composed_text_once(desk):
    desk.run("pygame.key.start_text_input(); backend.present()")
    desk.page.keyboard.press("x")
    desk.page.keyboard.insert_text("日本")
    typed = [event for event in desk.events("text") if event[0] == "TextInput"]
    desk.run("pygame.key.stop_text_input(); backend.present()")
    desk.page.keyboard.press("y")

    assert typed == [("TextInput", "x"), ("TextInput", "日本")]
    assert desk.events() == [("KeyDown",), ("KeyUp",)]


def test_the_mouse_is_in_the_games_own_pixels(desk):
    desk.start(backend="surface=pygame.Surface((320, 240))")
    desk.mouse_move(200, 100)
    desk.mouse_button("right", True)
    desk.wheel(0, 1)

    assert desk.events("pos", "button", "y")[-5:] == [
        ("MouseMotion", (100, 50)),
        ("MouseButtonDown", (100, 50), 3),
        ("MouseButtonDown", (100, 50), 4),
        ("MouseButtonUp", (100, 50), 4),
        ("MouseWheel", 1),
    ]
    assert desk.get("backend.to_game(pygame.mouse.get_pos())") == (100, 50)
    assert desk.get("pygame.mouse.get_pressed()") == (False, False, True)


def test_a_finger_on_the_game_is_its_mouse_and_one_on_a_widget_is_nothing(desk):
    desk.run("controls.feed.prefer('touch')")
    desk.tick()
    desk.finger_down(1, *desk.widgets()["jump"].center)
    assert desk.events() == []

    desk.finger_down(2, *desk.get("controls.viewport.center"))
    *_, click, finger = desk.events("pos", "x", "touch")

    assert click == ("MouseButtonDown", pytest.approx((320, 240), abs=2), True)
    assert finger == ("FingerDown", pytest.approx(0.5, abs=0.01))


def test_handle_takes_the_menus_keys_but_no_release_whose_press_the_game_saw(desk):
    taken = "[backend.handle(e) for e in pygame.event.get((pygame.KEYDOWN, pygame.KEYUP))]"
    desk.key("w", True)
    assert desk.get(taken) == [False]
    desk.run("controls.menu.open()")
    desk.key("down", True)
    desk.key("w", False)
    desk.key("down", False)

    assert desk.get(taken) == [True, False, True]


def test_an_event_that_the_game_posts_counts_like_a_real_one(desk):
    desk.run("pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE))")

    assert desk.tick().pressed("jump")


def test_a_closed_backend_feeds_nothing_and_the_game_keeps_its_events(desk):
    desk.run("backend.close(); pygame.event.clear()")
    desk.key("space", True)

    assert ("KeyDown", pygame.K_SPACE) in desk.events("key")
    assert not desk.get("controls.tick(0.01)").held("jump")


@pytest.mark.parametrize("flags", ["SCALED, vsync=1", "RESIZABLE", "FULLSCREEN"])
def test_a_mode_of_any_kind_is_shown_scaled_and_keeps_the_pages_title(desk, flags):
    title = desk.js("document.title")
    desk.run(
        f"screen = pygame.display.set_mode((160, 120), pygame.{flags})\n"
        "pygame.display.set_caption('Other')\n"
        "screen.fill('red'); screen.fill('blue', (80, 0, 80, 120))\n"
        "backend.present()"
    )
    desk.tick()
    shot = desk.screenshot()

    assert [shot.get_at((x, 470))[:3] for x in (5, 635)] == [(255, 0, 0), (0, 0, 255)]
    assert desk.js("document.title") == title


def test_a_game_may_use_a_window_object(desk):
    desk.run(
        "window = pygame.Window('Game', (320, 240), resizable=True)\n"
        "backend = PygameBackend(controls, window=window)\n"
        "for _ in range(2):\n"
        "    pygame.event.get(); window.get_surface().fill('green'); backend.present()"
    )

    assert desk.screenshot().get_at((630, 470))[:3] == (0, 255, 0)


def test_a_game_that_presents_for_itself_lands_in_the_viewport(desk):
    desk.start(backend="surface=pygame.Surface((200, 200))")
    desk.run(
        "assert backend.overlay() is None\n"
        "screen.fill('blue'); screen.fill('red', controls.viewport); pygame.display.flip()"
    )
    desk.mouse_move(320, 240)
    desk.settle()
    shot = desk.screenshot()

    assert [shot.get_at((x, 240))[:3] for x in (75, 85)] == [(0, 0, 255), (255, 0, 0)]
    assert desk.get("backend.to_game(pygame.mouse.get_pos())") == pytest.approx((100, 100), abs=1)


def test_the_page_measures_text_as_pygame_paints_it(desk):
    desk.run("from thumbstick.backends.pygame import measure_text")
    page, painted = desk.get(
        "[f('Jump over it', 40) for f in (controls.measure_text, measure_text)]"
    )

    assert page == pytest.approx(painted, rel=0.03)


@pytest.mark.parametrize(
    "ask",
    [
        "pygame.mouse.set_relative_mode({0})",
        "pygame.mouse.set_visible(not {0}); pygame.event.set_grab({0})",
    ],
)
def test_a_game_that_asks_for_it_has_the_mouse_locked_at_a_click(desk, ask):
    desk.run(ask.format(True))
    desk.page.mouse.click(300, 200)
    desk.until_js("document.pointerLockElement")

    desk.run(ask.format(False))
    desk.until_js("!document.pointerLockElement")
