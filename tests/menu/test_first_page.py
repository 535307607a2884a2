"""The rows that come and go: Quit, a key that may end the game, a backend's own, and touch's."""

import pytest

from rigs.menu import ACTIONS, PHONE, Finger, Keys, Mouse, paused_game
from support.helpers import DT, wait
from support.wrapped import wrapped
from thumbstick import UsageError
from thumbstick.controls import core_of


def double_tap(player, label):
    place = player.find(label).center
    player.tick(0.6)
    for _ in range(2):
        player.drag_along(place, ())
        wait(player.controls, 6)


def test_quit_asks_first_and_is_told_once():
    controls = wrapped({}, in_hand="keys")
    menu, keys = core_of(controls).menu, Keys(controls)
    controls.menu.open()
    keys.choose("Quit")
    keys.press("ok")  # on Cancel
    assert controls.menu.is_open and not menu.take_quit()
    keys.choose("Quit", "Quit")
    assert not controls.menu.is_open
    assert [menu.take_quit(), menu.take_quit()] == [True, False]


def test_a_game_that_is_not_wrapped_has_no_quit_and_no_keyboard():
    assert not {"Quit", "Keyboard"} & set(Keys(paused_game()).labels)


def test_an_item_that_sends_escape_warns_before_it_does():
    items = {"escape_key": {"sends": "esc", "keys": [], "menu": True}}
    controls = wrapped(items, in_hand="keys")
    keys = Keys(controls)
    controls.menu.open()
    keys.choose("Escape key")
    assert keys.reads("may end the game") and not controls.tick(DT).pressed("escape_key")
    keys.choose("Press Esc")
    assert controls.tick(DT).pressed("escape_key")


def test_a_backend_adds_a_row_and_removes_it():
    mouse, calls = Mouse(paused_game()), []
    remove = mouse.controls.menu.add_item("Full screen", lambda: calls.append(1))
    double_tap(mouse, "Full screen")
    assert calls == [1] and mouse.controls.menu.is_open
    remove()
    assert "Full screen" not in mouse.labels
    with pytest.raises(UsageError):
        mouse.controls.menu.add_item("Full screen", None)


@pytest.mark.parametrize("player", [Mouse, Finger])
def test_a_switch_turns_once_for_a_double_tap(player):
    player = player(paused_game())
    player.choose("Settings")
    double_tap(player, "Invert up and down")
    assert player.controls.settings.invert_y


def moving_widgets():
    finger = Finger(paused_game(window=(844, 390), tables={"touch": {"layout": "over"}}))
    finger.controls.menu.close()
    finger.tick()
    jump = finger.controls.touch.widgets["jump"].rect.center
    finger.controls.menu.open()
    finger.choose("Controls", "Touch", "Move controls")
    return finger, jump


def test_undo_takes_back_one_move_for_a_double_tap():
    finger, jump = moving_widgets()
    finger.drag(jump, (200, 60))
    first = finger.controls.settings.touch_places
    finger.drag((200, 60), (60, 60))
    double_tap(finger, "Undo")
    assert finger.controls.settings.touch_places == first != {}


def test_a_nudge_of_a_widget_that_lies_on_a_row_does_not_press_the_row():
    finger, jump = moving_widgets()
    x, y = finger.find("Put all back").center
    finger.drag(jump, (x, y))
    finger.drag((x, y), (x + 3, y))
    assert "jump" in finger.controls.settings.touch_places["sideways"]


def test_a_player_who_has_only_touch_sees_their_own_pages_first():
    finger = Finger(paused_game(ACTIONS, window=PHONE, pads=()))
    finger.choose("Settings")
    assert not finger.reads("Gamepad") and finger.reads("Vibration")
    finger.back()
    finger.choose("Controls")
    assert finger.labels == ["Touch", "Toggles", "Other devices"]
    finger.choose("Other devices")
    assert finger.labels == ["Keyboard", "Mouse", "Gamepad"]


def test_the_player_can_always_put_the_widgets_over_the_game():
    controls = paused_game(window=(844, 390), pads=())
    finger = Finger(controls)
    beside = controls.viewport
    finger.choose("Controls", "Touch", "Layout", "Over the game")
    assert controls.viewport.w > beside.w
