"""The document's [menu] table: `auto_pause`, the mouse's `button`, and `opened_by`."""

import pytest

from rigs.menu import Mouse, Reader
from support.helpers import DT, game, tap, tap_pad, wait
from thumbstick.backends.common import Connection

ACTIONS = {"fire": {"keys": "space", "mouse": "left", "pad": "south"}}
LAYERS = {
    "title": {"block": "all"},
    "shop": {"block": "all", "pausable": True, "pointer": True},
    "map": {"pointer": True, "priority": 1000},
}
CORNER = 1280 - 30, 30


def playing(table, actions=ACTIONS, menu=True, **details):
    controls = game(actions, LAYERS, tables={"menu": table}, menu=menu, **details)
    controls.feed.resize((1280, 720), (640, 360))
    controls.tick(DT)
    return controls


def hide_and_return(controls):
    """A hidden page does not tick until it is shown again."""
    controls.feed.focus(False)
    controls.feed.focus(True)
    controls.tick(DT)


def test_it_opens_once_when_the_focus_has_been_lost_even_between_two_ticks():
    controls = playing({"auto_pause": True})
    hide_and_return(controls)
    assert controls.menu.is_open and controls.tick(DT).paused

    hide_and_return(controls)
    tap(controls, "escape")
    assert not any(frame.paused for frame in wait(controls, 3))


@pytest.mark.parametrize(("table", "menu"), [({"auto_pause": False}, True), ({}, False)])
def test_it_does_not_if_the_game_says_so_or_has_no_menu(table, menu):
    controls = playing(table, menu=menu)
    hide_and_return(controls)

    assert not controls.menu.is_open


@pytest.mark.parametrize(("layer", "opens"), [("title", False), ("shop", True)])
def test_it_opens_only_where_the_pause_key_would(layer, opens):
    controls = playing({"auto_pause": True})
    with controls.open(layer):
        hide_and_return(controls)
    wait(controls, 2)

    assert controls.menu.is_open == opens


def test_it_leaves_a_replay_running(tmp_path):
    controls = playing({"auto_pause": True})
    with controls.record(tmp_path / "run"):
        wait(controls, 9)
    controls.replay(tmp_path / "run")
    hide_and_return(controls)

    assert not controls.menu.is_open


def test_neither_it_nor_the_button_covers_a_games_own_capture():
    controls = playing({"auto_pause": True, "button": True})
    capture = controls.capture("keys")
    move(controls, 300, 300)
    hide_and_return(controls)
    assert not controls.shapes()

    tap(controls, "j")
    assert capture.result == "j" and not controls.menu.is_open


@pytest.mark.parametrize("joined", [True, False])
def test_it_opens_for_another_player_if_the_first_is_behind_a_layer_of_their_own(joined):
    controls = playing({"auto_pause": True}, players=2)
    tap(controls, "space")
    if joined:
        tap_pad(controls, "south")
    controls.open("title", player=0)
    hide_and_return(controls)

    assert controls.menu.is_open == joined


def test_it_opens_for_the_player_whose_gamepad_goes_and_says_why():
    controls = playing({"auto_pause": True}, players=2, pads=("one", "two"))
    tap_pad(controls, "south", "one")
    tap_pad(controls, "south", "two")
    controls.feed.pad_removed("two")
    controls.tick(DT)
    assert Reader(controls).reads("Player 2 · Gamepad disconnected")

    controls.feed.pad_added("two")
    tap_pad(controls, "dpad_down", "two")
    assert controls.menu.is_open and not Reader(controls).reads("disconnected")


def test_a_gamepad_that_is_not_in_use_may_go():
    controls = playing({"auto_pause": True}, pads=("pad", "spare"))
    tap_pad(controls, "south")
    controls.feed.pad_removed("spare")
    tap(controls, "space")
    controls.feed.pad_removed("pad")
    wait(controls, 2)

    assert not controls.menu.is_open


def test_opened_by_names_the_action_that_opens_it():
    controls = playing({"opened_by": "options"}, {"options": {"keys": "o"}, "pause": {"keys": "p"}})
    assert tap(controls, "p").pressed("pause") and not controls.menu.is_open
    tap(controls, "o")
    assert controls.menu.is_open
    tap(controls, "o")
    assert not controls.menu.is_open


def move(controls, *point):
    controls.feed.mouse_move(*point)
    controls.tick(DT)


def test_the_button_shows_for_a_while_after_the_mouse_moves_and_for_as_long_as_it_is_on_it():
    controls = playing({"button": True})
    assert not controls.shapes()
    move(controls, 300, 300)
    shown = controls.shapes()
    wait(controls, 2, dt=1)
    assert shown and controls.shapes() is shown
    wait(controls, 2, dt=1)
    assert not controls.shapes()

    move(controls, 600, 100)
    move(controls, *CORNER)
    wait(controls, 9, dt=1)
    assert controls.shapes() not in ((), shown)


@pytest.mark.parametrize("layer", ["map", "shop"])
def test_a_click_on_the_button_opens_the_menu_and_is_not_the_games(layer):
    mouse = Mouse(playing({"button": True}))
    opened, seen = mouse.controls.open(layer), []
    move(mouse.controls, 300, 300)
    for down in (True, False):
        mouse.feed.mouse_move(*CORNER)
        mouse.feed.mouse_button("left", down)
        seen += *mouse.controls.tick(DT).pressed_actions, *opened.frame.pointer.gestures

    assert mouse.title == "Paused" and not seen


def test_a_click_is_the_games_beside_the_button_and_once_the_button_has_gone():
    mouse = Mouse(playing({"button": True}))
    move(mouse.controls, 300, 300)
    mouse.click((1100, 30))
    wait(mouse.controls, 4, dt=1)
    mouse.click(CORNER)

    assert sum(frame.presses("fire") for frame in mouse.frames) == 2
    assert not mouse.controls.menu.is_open


def test_only_the_left_mouse_button_works_the_button():
    controls = playing({"button": True})
    move(controls, *CORNER)
    for down in (True, False):
        controls.feed.mouse_button("right", down)
        controls.tick(DT)

    assert controls.menu.button_hovered and not controls.menu.is_open


def test_the_button_makes_way_for_the_touch_widgets():
    with_button, without = playing({"button": True}), playing({})
    for controls in (with_button, without):
        move(controls, 300, 300)
        controls.feed.prefer("touch")
        controls.tick(DT)

    assert with_button.shapes() == without.shapes()


def test_the_button_stays_away_where_the_menu_cannot_open_and_without_being_asked_for():
    blocked, plain = playing({"button": True}), playing({})
    blocked.open("title")
    for controls in (blocked, plain):
        move(controls, 300, 300)
        assert not controls.shapes()


def test_the_button_changes_nothing_for_a_games_capture_or_a_gamepad_that_is_off():
    controls = playing({"button": True})
    with controls.open("shop"):
        capture = controls.capture("keys")
    assert capture.done

    controls.settings.pad_enabled = False
    tap_pad(controls, "south")
    assert controls.players[0].in_hand == "keys"


def test_a_game_that_changes_its_backend_is_not_paused_by_that():
    controls = playing({})
    Connection(controls).close()
    wait(controls, 2)
    assert not controls.menu.is_open
    hide_and_return(controls)
    assert controls.menu.is_open
