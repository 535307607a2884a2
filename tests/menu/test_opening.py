"""What opens and closes the built-in menu."""

import pytest

from support.helpers import DT, game, key, tap, tap_pad, wait

JUMP = {"jump": {"keys": "space", "pad": "south"}}
PAUSE = JUMP | {"pause": {"keys": "p", "pad": "select"}}
LAYERS = {"cutscene": {"block": "all"}, "title": {"block": "all", "pausable": True}}


def test_escape_and_start_open_and_close_it_where_there_is_no_pause():
    controls = game(JUMP, menu=True)
    for press in (lambda: tap(controls, "escape"), lambda: tap_pad(controls, "start")):
        press()
        assert (controls.menu.is_open, controls.tick(DT).paused) == (True, True)
        press()
        assert (controls.menu.is_open, controls.tick(DT).paused) == (False, False)


def test_a_layer_that_binds_escape_keeps_it():
    controls = game({"back": {"keys": "escape"}}, menu=True)
    assert (tap(controls, "escape").pressed("back"), controls.menu.is_open) == (True, False)


def test_the_games_pause_action_takes_their_place_and_holding_it_closes_nothing():
    controls = game(PAUSE, menu=True)
    tap(controls, "escape")
    tap_pad(controls, "start")
    assert not controls.menu.is_open
    key(controls, "p")
    wait(controls, 60)
    assert controls.menu.is_open


def test_a_mouse_button_that_pauses_does_not_also_close_it():
    controls = game({"pause": {"mouse": "left"}}, menu=True)
    controls.feed.resize((800, 600), (800, 600))
    label = None
    for _ in range(2):
        controls.feed.mouse_move(*label.position if label else (0, 0))
        controls.feed.mouse_button("left", True)
        controls.feed.mouse_button("left", False)
        controls.tick(DT)
        assert controls.menu.is_open
        label = next(s for s in controls.shapes() if getattr(s, "text", "") == "Settings")


def test_without_menu_no_input_opens_it():
    controls = game(PAUSE)
    assert (tap(controls, "p").pressed("pause"), controls.menu.is_open) == (True, False)


@pytest.mark.parametrize(("actions", "opener"), [(JUMP, "escape"), (PAUSE, "p")])
def test_the_player_cannot_open_it_past_a_block_unless_that_is_pausable(actions, opener):
    controls = game(actions, LAYERS, menu=True)
    with controls.open("cutscene"):
        tap(controls, opener)
        assert not controls.menu.is_open
        controls.menu.open()
        assert controls.menu.is_open
        controls.menu.close()
    with controls.open("title"):
        tap(controls, opener)
        assert controls.menu.is_open


def test_it_opens_on_resume_and_the_press_that_resumes_is_no_jump():
    controls = game(JUMP, menu=True)
    tap_pad(controls, "start")
    controls.feed.pad_button("pad", "south", True)
    frames = wait(controls, 3)
    assert not controls.menu.is_open
    assert not any(frame.held("jump") or frame.pressed("jump") for frame in frames)


def test_a_pad_that_is_switched_off_still_opens_it():
    controls = game(PAUSE, menu=True)
    controls.settings.pad_enabled = False
    assert (tap_pad(controls, "select").pressed("pause"), controls.menu.is_open) == (False, True)


def test_choosing_an_item_closes_the_menu_and_then_presses_it_once_in_the_play_frame():
    controls = game(JUMP | {"restart": {"menu": True}}, LAYERS, menu=True)
    controls.open("title")
    for name in ("escape", "down", "enter"):
        tap(controls, name)
    assert not controls.menu.is_open
    first, second = wait(controls, 2)
    assert (first.pressed_actions, first.paused, first.held("restart")) == (("restart",), 0, 0)
    assert second.pressed_actions == ()


def test_closing_saves(tmp_path):
    controls = game(JUMP, menu=True, settings_path=tmp_path / "settings.json")
    controls.menu.open()
    controls.settings.deadzone = 0.5
    controls.menu.close()
    assert game(JUMP, settings_path=tmp_path / "settings.json").settings.deadzone == 0.5
