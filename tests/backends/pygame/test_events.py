"""What `handle` answers, and events from systems that cannot be run here."""

import sys

import pygame
import pytest

import thumbstick
from rigs.pygame_game import ACTIONS, Game
from thumbstick.backends.common.quirks import ECHO_SECONDS
from thumbstick.backends.pygame import PygameBackend, events

SIZE = 800, 480
WHEEL = {"next": {"mouse": "wheel_up"}, "sideways": {"mouse": "wheel_left"}}


@pytest.fixture(autouse=True)
def window():
    pygame.display.set_mode(SIZE)
    yield
    pygame.quit()


def key(game, code, down=True, **details):
    return game.post(pygame.KEYDOWN if down else pygame.KEYUP, key=code, **details)


def click(game, position):
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    taken = [game.post(kind, pos=position, button=1, touch=False) for kind in kinds]
    game.step()
    return taken


def tap(game, point, touch_id=1):
    place = {"x": point[0] / SIZE[0], "y": point[1] / SIZE[1]}
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        game.post(kind, touch_id=touch_id, finger_id=0, **place)
    game.step()


def wheel(game, dx, dy):
    game.post(pygame.MOUSEWHEEL, x=int(dx), y=int(dy), precise_x=dx, precise_y=dy)


def test_without_a_window_the_backend_says_what_to_do():
    pygame.quit()

    with pytest.raises(thumbstick.UsageError, match="set_mode"):
        PygameBackend(thumbstick.Controls({"actions": ACTIONS}))


def test_a_key_event_that_a_game_posts_needs_only_its_key_code():
    game = Game()

    key(game, pygame.K_w)

    assert game.step().vector("move") == (0, -1)


def test_unknown_keys_buttons_and_pads_are_passed_over():
    game = Game()

    taken = [
        key(game, pygame.K_UNKNOWN, scancode=0),
        game.post(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=12),
        game.post(pygame.CONTROLLERBUTTONDOWN, instance_id=99, button=0),
        game.post(pygame.JOYDEVICEREMOVED, instance_id=99),
    ]

    assert not any(taken)
    assert game.step().pressed_actions == ()


def test_the_menu_takes_input_but_never_the_game_s_other_events():
    game = Game(menu=True)
    before = key(game, pygame.K_x), *click(game, (5, 5))
    game.controls.menu.open()

    inputs = [
        key(game, pygame.K_y),
        game.post(pygame.TEXTINPUT, text="y"),
        game.post(pygame.MOUSEMOTION, pos=(5, 5)),
        game.post(pygame.MOUSEWHEEL, x=0, y=1),
        *click(game, (5, 5)),
    ]
    others = pygame.QUIT, pygame.USEREVENT, pygame.WINDOWSIZECHANGED, pygame.JOYDEVICEADDED

    assert not any(before)
    assert all(inputs)
    assert not any(game.post(kind) for kind in others)


def test_a_release_is_taken_only_if_its_press_was():
    game = Game(menu=True)
    key(game, pygame.K_a)
    game.controls.menu.open()
    key(game, pygame.K_b)

    from_the_game = key(game, pygame.K_a, down=False)
    game.controls.menu.close()

    assert (from_the_game, key(game, pygame.K_b, down=False)) == (False, True)


def test_a_key_that_goes_on_repeating_after_the_menu_is_released_in_the_game_too():
    game = Game(menu=True)
    game.controls.menu.open()
    key(game, pygame.K_a)
    game.controls.menu.close()

    assert (key(game, pygame.K_a), key(game, pygame.K_a, down=False)) == (False, False)


def test_a_capture_takes_the_key_that_it_gets():
    game = Game()
    capture = game.controls.capture("keys")

    taken = key(game, pygame.K_k)
    game.step()

    assert taken
    assert capture.result == "k"


def test_altgr_on_windows_types_its_character_and_is_no_ctrl():
    game = Game({"crouch": {"keys": "ctrl"}, "two": {"keys": "ctrl+2"}, "at": {"keys": "'@'"}})

    key(game, pygame.K_LCTRL)
    key(game, pygame.K_RALT)
    key(game, pygame.K_2, unicode="@", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)

    assert game.step().pressed_actions == ("at",)


def test_an_unmarked_click_just_after_a_tap_is_dropped_and_a_later_one_is_not(monkeypatch):
    monkeypatch.setattr(events, "monotonic", lambda: now)
    game, now = Game(platform="phone"), 0
    point = game.controls.viewport.center

    tap(game, point)
    click(game, point)
    echoed = len(game.gestures()), game.controls.players[0].in_hand
    now += ECHO_SECONDS * 2
    click(game, point)

    assert echoed == (1, "touch")
    assert (len(game.gestures()), game.controls.players[0].in_hand) == (2, "keys")


def test_an_unmarked_motion_just_before_a_tap_leaves_nothing_hovering():
    game = Game(platform="phone")
    point = game.controls.viewport.center

    game.post(pygame.MOUSEMOTION, pos=point, touch=False)
    tap(game, point)

    assert not game.step().pointer.hovering


def test_a_click_far_from_the_last_tap_counts_at_once():
    game = Game(platform="phone")
    x, y = game.controls.viewport.center

    tap(game, (x, y))
    click(game, (x + 100, y))

    assert game.presses("fire") == 2


@pytest.mark.parametrize(("system", "touch_id"), [("darwin", 4711), ("linux", -1)])
def test_a_trackpad_is_a_mouse_and_brings_up_no_widgets(monkeypatch, system, touch_id):
    game = Game()
    monkeypatch.setattr(sys, "platform", system)

    tap(game, (400, 240), touch_id)
    shown = game.controls.touch.visible
    click(game, (400, 240))

    assert not shown
    assert game.presses("fire") == 1


def test_eight_eighths_of_a_notch_are_one_press():
    game = Game(WHEEL)

    for _ in range(8):
        wheel(game, 0, 0.125)

    assert game.step().pressed_actions == ("next",)


@pytest.mark.parametrize(
    ("system", "held", "action"),
    [
        ("darwin", pygame.KMOD_LSHIFT, "next"),
        ("darwin", pygame.KMOD_NONE, "sideways"),
        ("linux", pygame.KMOD_LSHIFT, "sideways"),
    ],
)
def test_only_on_a_mac_with_shift_is_a_sideways_wheel_upright(monkeypatch, system, held, action):
    game = Game(WHEEL)
    monkeypatch.setattr(sys, "platform", system)
    pygame.key.set_mods(held)

    wheel(game, -1, 0)

    assert game.step().pressed_actions == (action,)


def test_a_game_may_tick_and_close_twice_after_pygame_has_quit():
    game = Game()
    key(game, pygame.K_SPACE)
    pygame.quit()

    assert game.controls.tick(0).held("jump")
    game.backend.close()
    game.backend.close()
    assert game.controls.tick(0).cancelled("jump")


def test_an_unknown_text_input_is_refused():
    with pytest.raises(thumbstick.UsageError, match="layers"):
        Game(backend={"text_input": "layer"})


def test_a_key_that_was_let_go_during_a_change_of_mode_presses_again_a_second_later(monkeypatch):
    monkeypatch.setattr("thumbstick.backends.pygame.resent_key.monotonic", lambda: now)
    game, now = Game(), 0
    key(game, pygame.K_SPACE)
    pygame.display.set_mode((400, 300))
    key(game, pygame.K_SPACE, down=False)
    game.post(pygame.WINDOWFOCUSLOST)
    game.post(pygame.WINDOWFOCUSGAINED)
    game.controls.tick(0)

    now += 1.1
    key(game, pygame.K_SPACE)

    assert game.controls.tick(0).pressed("jump")


def test_a_click_on_the_pause_button_is_kept_from_the_games_own_handlers():
    controls = thumbstick.Controls({"actions": {}, "menu": {"button": True}}, menu=True)
    backend = PygameBackend(controls)

    def taken_at(position):
        for _ in range(2):
            backend.handle(pygame.event.Event(pygame.MOUSEMOTION, pos=position))
            controls.tick(1 / 60)
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        return [backend.handle(pygame.event.Event(kind, pos=position, button=1)) for kind in kinds]

    assert taken_at((400, 200)) == [False, False]
    assert taken_at((SIZE[0] - 30, 30)) == [True, True]
    controls.tick(1 / 60)
    assert controls.menu.is_open
