"""Rebinding in the built-in menu."""

import pytest

from rigs.menu import ACTIONS, PHONE, PLAYERS, Finger, Keys, Mouse, Pad, paused_game
from support.helpers import key, tap, tap_pad, tilt, wait

SHARED = {"players": [{}, {"jump": {"keys": "k"}}]}


def at(*path, kind=Keys, actions=ACTIONS, **options):
    """A player who has gone this way from the Controls page."""
    player = kind(paused_game(actions, **options))
    player.choose("Controls", *path)
    return player


def bound(player, action, device="keys"):
    return player.controls.settings.bindings(action, device)


def test_a_key_is_captured_shown_and_then_works():
    keys = at("Keyboard", "Jump", "Binding 1")
    assert keys.reads("Press a key")
    tap(keys.controls, "j")
    assert keys.words(keys.selection) == ["J", "Binding 1"]

    keys.resume()
    assert tap(keys.controls, "j").pressed("jump")


def test_a_chord_is_added_as_a_second_binding():
    keys = at("Keyboard", "Jump", "Add a binding")
    key(keys.controls, "left_ctrl")
    tap(keys.controls, "j")

    assert bound(keys, "jump") == ("space", "ctrl+j")


@pytest.mark.parametrize("kind", PLAYERS)
def test_clearing_removes_just_that_binding(kind):
    player = at("Gamepad", "Fire", kind=kind)
    player.button("Binding 1", "Clear")

    assert bound(player, "fire", "pad") == ("right_trigger",)


def test_the_button_that_means_back_is_bound_and_the_page_stays():
    pad = at("Gamepad", "Fire", "Binding 2", kind=Pad)
    pad.frames.append(tap_pad(pad.controls, "east"))
    pad.tick()

    assert "east" in bound(pad, "fire", "pad") and pad.title == "Fire"
    assert not any(frame.pressed_actions for frame in pad.frames)


def test_the_pause_button_in_a_capture_does_not_close_the_menu():
    pad = at("Gamepad", "Dash", "Binding 1", kind=Pad)
    tap_pad(pad.controls, "start")

    assert pad.reads("Menu is already used for Pause.")


def test_a_mouse_captures_its_own_buttons_and_wheel():
    mouse = at("Mouse", "Jump", "Add a binding", kind=Mouse)
    mouse.feed.wheel(1, 0)
    mouse.tick()
    mouse.choose("Add a binding")
    mouse.click((5, 5))
    mouse.choose("Replace")

    assert bound(mouse, "jump", "mouse") == ("wheel_right", "left")
    assert bound(mouse, "fire", "mouse") == ()


@pytest.mark.parametrize("device", ["Keyboard", "Mouse", "Gamepad"])
@pytest.mark.parametrize("kind", PLAYERS)
def test_every_player_has_a_way_out_of_every_capture(kind, device):
    player = at(device, "Dash", "Binding 1", kind=kind, window=PHONE)
    if (kind, device) == (Pad, "Gamepad"):
        assert player.reads("Wait to cancel.") and player.reads("5 s")
        wait(player.controls, 2, dt=1)
        assert player.reads("3 s")
        wait(player.controls, 3, dt=1)
    elif kind in (Keys, Pad):
        player.back()
    else:
        player.choose("Cancel")
    player.tick()

    assert player.title == "Dash" and player.card("Add a binding")
    assert [bound(player, "dash", name) for name in ("keys", "mouse", "pad")] == [
        ("left_shift",),
        ("right",),
        ("west",),
    ]


def test_closing_the_menu_ends_its_capture():
    keys = at("Keyboard", "Dash", "Binding 1")
    keys.controls.menu.close()
    keys.tick()

    assert tap(keys.controls, "space").pressed("jump")


def test_a_whole_stick_is_asked_for_one_direction_at_a_time():
    keys = at("Keyboard", "Move", "All directions")
    asked = []
    for name in "iijkl":
        asked.append(keys.title.removeprefix("Move: "))
        tap(keys.controls, name)

    assert asked == ["Up", "Left", "Left", "Down", "Right"]
    assert bound(keys, "move") == ("i/j/k/l", "arrows")


def test_cancelling_part_way_through_a_stick_changes_nothing():
    keys = at("Keyboard", "Move", "All directions")
    tap(keys.controls, "i")
    keys.back()

    assert keys.title == "Move" and bound(keys, "move") == ("wasd", "arrows")


def test_one_push_binds_a_whole_pad_stick():
    pad = at("Gamepad", "Move", "All directions", kind=Pad)
    tilt(pad.controls, 0, -1, "right")
    pad.choose("Swap")

    assert bound(pad, "move", "pad") == ("right_stick", "dpad")
    assert bound(pad, "look", "pad") == ("left_stick",)


def test_an_axis_takes_two_buttons():
    pad = at("Gamepad", "Zoom", "Both directions", kind=Pad)
    tap_pad(pad.controls, "left_shoulder")
    tap_pad(pad.controls, "right_shoulder")

    assert bound(pad, "zoom", "pad") == ("left_shoulder/right_shoulder",)


def test_one_direction_of_the_second_binding_is_changed_and_another_cleared():
    keys = at("Keyboard", "Move")
    for _ in range(6):
        keys.press("down")
    keys.choose("Up")
    tap(keys.controls, "i")
    keys.button("Down", "Clear")

    assert bound(keys, "move") == ("wasd", "i/left//right")


def test_aim_and_motion_are_chosen_from_a_list_that_tells_them_apart():
    finger = at("Mouse", "Look", "All directions", kind=Finger, window=PHONE)
    assert finger.card("Aim at the pointer")
    finger.choose("Follow its motion")

    assert bound(finger, "look", "mouse") == ("motion",)


@pytest.mark.parametrize(
    ("choice", "dash", "fire"),
    [
        ("Swap", ("enter",), ("left_shift",)),
        ("Replace", ("enter",), ()),
        ("Use for both", ("enter",), ("enter",)),
        ("Cancel", ("left_shift",), ("enter",)),
    ],
)
def test_a_conflict_gives_a_choice(choice, dash, fire):
    keys = at("Keyboard", "Dash", "Binding 1")
    tap(keys.controls, "enter")
    assert keys.reads("Fire gets Left Shift")
    keys.choose(choice)

    assert (keys.title, bound(keys, "dash"), bound(keys, "fire")) == ("Dash", dash, fire)


def test_a_conflict_names_the_direction_and_offers_no_swap_without_an_old_binding():
    keys = at("Keyboard", "Dash", "Add a binding")
    tap(keys.controls, "s")

    assert keys.reads("S is already used for Move: Down.") and not keys.card("Swap")


def test_a_conflict_on_a_shared_keyboard_names_the_player():
    keys = at("Keyboard", "Dash", "Binding 1", tables=SHARED)
    tap(keys.controls, "k")

    assert keys.reads("K is already used for Jump (Player 2).")


def test_a_conflict_with_many_names_a_few():
    crowd = {f"spell_{number}": {"keys": "f1"} for number in range(9)}
    keys = at("Keyboard", "Dash", "Binding 1", actions=ACTIONS | crowd)
    tap(keys.controls, "f1")

    assert keys.reads("Spell 0, Spell 1, Spell 2 and 6 more.")


def test_a_refused_choice_says_why_and_another_can_be_made():
    keys = at("Keyboard", "Dash", "Binding 1")
    tap(keys.controls, "space")
    keys.choose("Replace")
    assert keys.reads("Jump must keep a binding on this device.")

    keys.choose("OK", "Swap")
    assert bound(keys, "jump") == ("left_shift",)


def test_pause_cannot_be_cleared_or_shared():
    pad = at("Gamepad", "Pause", kind=Pad)
    pad.button("Binding 1", "Clear")
    assert pad.reads("Pause must keep a binding")

    pad.choose("OK", "Binding 1")
    tap_pad(pad.controls, "west")
    pad.choose("Use for both")
    assert pad.reads("cannot be shared") and bound(pad, "pause", "pad") == ("start",)


def test_without_a_pause_action_start_is_kept_for_the_menu():
    pad = at("Gamepad", "Jump", "Binding 1", kind=Pad, actions={"jump": {"pad": "south"}})
    tap_pad(pad.controls, "start")

    assert pad.reads("That button opens this menu") and bound(pad, "jump", "pad") == ("south",)


def test_the_list_offers_pause_nothing_that_a_pad_may_lack():
    mouse = at("Gamepad", "Pause", kind=Mouse)
    mouse.button("Binding 1", "List")

    assert set(mouse.labels) == {"Menu", "View", "A", "B", "X", "Y", "LB", "RB"}


@pytest.mark.parametrize(
    ("kind", "device", "binding"),
    [
        *((Keys, "keys", name) for name in ("enter", "down", "backspace")),
        *((Pad, "pad", name) for name in ("south", "east", "dpad_down")),
        *((Mouse, "mouse", name) for name in ("left", "right", "wheel_down")),
        (Finger, "mouse", "left"),
    ],
)
def test_the_menu_still_works_with_pause_on_one_of_its_own_controls(kind, device, binding):
    player = kind(paused_game(window=(568, 320)))
    player.controls.settings.rebind("pause", device, binding)
    player.choose("Settings", "Vibration")
    player.back()
    player.reset()

    assert binding not in bound(player, "pause", device)


def test_the_list_of_controls_shows_what_the_players_layout_prints():
    keys = Keys(paused_game())
    keys.choose("Controls", "Keyboard")
    keys.feed.key_labels({"w": "Z", "a": "Q"})
    keys.tick()
    assert "ZQSD" in keys.words(keys.card("Move"))

    keys.choose("Move")
    assert "Z" in keys.words(keys.card("Up"))
