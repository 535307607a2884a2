"""The built-in menu's pages, and getting about in them."""

from unittest.mock import Mock

import pytest

from rigs.menu import ACTIONS, PHONE, PLAYERS, Finger, Keys, Mouse, Pad, paused_game
from support.helpers import DT, game, key, tap, tap_pad, tilt, wait
from thumbstick.shapes import Circle

SMALL = (480, 360)
MANY = {f"spell_{number}": {"keys": "f1"} for number in range(1024)}


def quiet(frames):
    return not any(frame.pressed_actions or frame.pointer.gestures for frame in frames)


@pytest.mark.parametrize("kind", PLAYERS)
def test_one_device_alone_can_make_a_whole_visit(kind, tmp_path):
    options = {"settings_path": tmp_path / "settings.json", "window": PHONE}
    player = kind(paused_game(**options))
    player.choose("Settings")
    player.slide_to_end("Stick deadzone")
    player.back()
    player.choose("Controls", "Keyboard", "Jump")
    player.button("Binding 1", "List")
    player.choose("Common keys", "Enter")
    assert player.reads("Enter is already used for Fire.")
    player.choose("Swap")
    player.resume()
    player.tick()
    assert not player.controls.menu.is_open
    assert quiet(player.frames)

    player = kind(paused_game(**options))
    settings = player.controls.settings
    assert settings.deadzone == 0.6
    assert settings.bindings("jump", "keys") == ("enter",)
    assert settings.bindings("fire", "keys") == ("space",)
    player.reset()
    assert player.reads("Defaults restored")
    player.resume()

    settings = paused_game(**options).settings
    assert (settings.deadzone, settings.bindings("jump", "keys")) == (0.2, ("space",))


@pytest.mark.parametrize("kind", PLAYERS)
def test_one_device_alone_can_change_every_setting(kind):
    player = kind(paused_game(window=PHONE))
    player.choose("Settings")
    player.slide_to_end("Sensitivity")
    player.choose("Invert up and down", "Use gamepad")
    player.slide_to_end("Stick deadzone")
    player.choose("Button prompts", "Nintendo", "Vibration")
    player.controls.settings.haptics_strength = 0
    player.slide_to_end("Vibration strength")
    player.back()
    player.choose("Controls", "Toggles", "Dash")
    player.back()
    player.choose("Touch", "Swap sides")
    player.button("Jump", 1)
    player.slide_to_end("Size")

    now = player.controls.settings
    assert (now.sensitivity, now.invert_y, now.pad_enabled, now.deadzone) == (2, True, False, 0.6)
    assert (now.hint_style, now.haptics, now.haptics_strength) == ("nintendo", False, 1)
    assert (now.toggles, now.touch_scale, now.touch_mirror) == ({"dash"}, 1.5, True)
    assert now.touch_order == ("fire", "jump", "dash")


@pytest.mark.parametrize("kind", PLAYERS)
def test_choosing_a_game_item_closes_the_menu_and_presses_it_once(kind):
    player = kind(paused_game())
    player.choose("Restart")
    frames = [*player.frames, *wait(player.controls, 3)]

    assert not player.controls.menu.is_open
    assert [name for frame in frames for name in frame.pressed_actions] == ["restart"]


def test_a_folder_that_cannot_be_written_keeps_the_change_for_this_run(tmp_path, caplog):
    (tmp_path / "file").write_text("")
    keys = Keys(paused_game(settings_path=tmp_path / "file" / "settings.json"))
    keys.choose("Settings", "Invert up and down")
    keys.resume()

    assert keys.controls.settings.invert_y and not keys.controls.menu.is_open
    assert "cannot save" in caplog.text


def test_the_player_sees_that_settings_cannot_be_saved_until_they_can(tmp_path):
    (tmp_path / "file").write_text("")
    keys = Keys(paused_game(settings_path=tmp_path / "file" / "settings.json"))
    keys.choose("Settings", "Invert up and down")
    keys.back()
    assert keys.reads("Settings cannot be saved")

    keys.resume()
    keys.controls.menu.open()
    assert keys.reads("Settings cannot be saved")

    (tmp_path / "file").unlink()
    keys.choose("Settings")
    keys.back()
    assert not keys.reads("cannot be saved")
    assert game(ACTIONS, settings_path=tmp_path / "file" / "settings.json").settings.invert_y


def test_a_reset_asks_first_and_starts_on_cancel():
    keys = Keys(paused_game())
    keys.controls.settings.invert_y = True
    keys.choose("Reset to defaults")
    keys.press("ok")

    assert keys.title == "Paused" and keys.controls.settings.invert_y


def test_a_double_click_cannot_confirm_a_reset():
    mouse = Mouse(paused_game({"jump": {}}, window=(640, 300)))
    mouse.controls.settings.invert_y = True
    ask = mouse.find("Reset to defaults")
    mouse.activate(ask)
    confirm = mouse.card("Reset")
    point = ask.center[0], (max(ask.y, confirm.y) + min(ask.y, confirm.y) + 44) / 2
    assert ask.contains(point) and confirm.contains(point)
    mouse.back()
    mouse.click(point)
    mouse.drag_along(point, ())

    assert mouse.title == "Reset everything?" and mouse.controls.settings.invert_y


def test_changing_the_strength_of_vibration_gives_a_sample():
    pad, output = Pad(paused_game()), Mock()
    pad.controls.haptics.output = output
    pad.choose("Settings")
    pad.find("Vibration strength")
    pad.press("left")
    pad.tick()

    assert output.rumble.call_args.args[:2] == ("pad", pytest.approx(0.9))


def test_going_back_finds_the_selection_where_it_was_and_then_closes():
    pad = Pad(paused_game())
    pad.choose("Controls")
    pad.back()
    assert pad.words(pad.selection) == ["Controls"]

    pad.back()
    assert not pad.controls.menu.is_open


def test_a_right_click_goes_back_one_page():
    mouse = Mouse(paused_game())
    mouse.choose("Controls", "Mouse")
    mouse.feed.mouse_button("right", True)
    mouse.tick()
    mouse.feed.mouse_button("right", False)
    mouse.tick()

    assert mouse.title == "Controls"


def test_a_held_direction_stops_at_the_end_and_a_new_press_goes_round():
    keys = Keys(paused_game())
    tilt(keys.controls, 0, 1)
    wait(keys.controls, 20, dt=0.1)
    assert keys.words(keys.selection) == ["Reset to defaults"]

    tilt(keys.controls, 0, 0)
    keys.press("down")
    assert keys.words(keys.selection) == ["Resume"]


def test_down_is_down_in_a_game_whose_y_is_up():
    keys = Keys(paused_game(y_up=True))
    keys.press("down")

    assert keys.words(keys.selection) == ["Restart"]


def test_left_and_right_step_a_slider_and_go_through_choices():
    keys = Keys(paused_game())
    keys.choose("Settings")
    keys.press("left")
    assert keys.words(keys.selection) == ["90%", "Sensitivity"]

    keys.find("Button prompts")
    keys.press("left")
    assert (keys.controls.settings.sensitivity, keys.controls.settings.hint_style) == (0.9, "psp")


def test_the_selection_follows_a_touch_button_as_it_moves():
    keys = Keys(paused_game())
    keys.choose("Controls", "Touch")
    keys.button("Jump", 1)
    keys.press("ok")
    keys.press("ok")

    assert keys.controls.settings.touch_order == ("fire", "dash", "jump")


def test_each_touch_button_has_a_map_on_which_it_is_lit_where_it_stands():
    keys = Keys(paused_game(window=PHONE))
    keys.choose("Controls", "Touch")

    def lit(label):
        card = keys.card(label)
        shapes = keys.controls.shapes()
        dots = [dot for dot in shapes if isinstance(dot, Circle) and card.contains(dot.center)]
        assert len(dots) == 3
        x, y = max(dots, key=lambda dot: sum(dot.fill)).center
        return round(x), round(y - card.y)

    corner, next_to_it = lit("Jump"), lit("Fire")
    assert sum(corner) > sum(next_to_it)
    keys.button("Jump", 1)
    assert (lit("Fire"), lit("Jump")) == (corner, next_to_it)


def test_the_on_screen_arms_ok_and_back_work_the_menu():
    finger = Finger(paused_game(window=PHONE))
    for name in ("@navigate.down", "@navigate.down", "@ok"):
        finger.click(finger.controls.touch.widgets[name].rect.center)
    assert finger.title == "Settings"

    finger.click(finger.controls.touch.widgets["@back"].rect.center)
    assert finger.title == "Paused"


def test_a_slow_tap_chooses_a_row():
    finger = Finger(paused_game(window=PHONE))
    finger.feed.finger_down(1, *finger.card("Settings").center)
    wait(finger.controls, 10, dt=0.1)
    finger.feed.finger_up(1)
    finger.tick()

    assert finger.title == "Settings"


def test_hovering_selects_but_a_resting_mouse_does_not_fight_the_keys():
    keys = Keys(paused_game())
    keys.feed.mouse_move(0, 0)
    keys.feed.mouse_move(*keys.card("Settings").center)
    keys.tick()
    keys.press("down")
    wait(keys.controls, 2)

    assert keys.words(keys.selection) == ["Controls"]


def test_a_drag_down_a_slider_scrolls_and_leaves_its_value():
    mouse = Mouse(paused_game(window=SMALL))
    mouse.choose("Settings")
    before = mouse.card("Invert up and down")
    x, y = mouse.card("Sensitivity").center
    mouse.drag((x + 90, y + 10), (x + 92, y - 10), (x + 150, y - 30))

    assert mouse.card("Invert up and down").y == before.y - 40
    assert mouse.controls.settings.sensitivity == 1


def test_a_click_on_a_slider_sets_it_and_one_on_its_name_does_not():
    mouse = Mouse(paused_game())
    mouse.choose("Settings")
    mouse.scroll(9)
    card = mouse.card("Vibration strength")
    mouse.click((card.x + 40, card.y + 15))
    assert mouse.controls.settings.haptics_strength == 1

    mouse.click((card.center[0], card.y + 45))
    assert mouse.controls.settings.haptics_strength == 0.5


def test_ok_first_brings_back_a_selection_that_was_scrolled_away():
    mouse = Mouse(paused_game(MANY))
    mouse.choose("Controls", "Keyboard")
    mouse.drag(mouse.panel.center, (mouse.panel.center[0], -2000))
    assert not mouse.card("Spell 0")
    tap(mouse.controls, "enter")

    assert mouse.title == "Keyboard" and mouse.words(mouse.selection)


def test_a_long_list_can_be_crossed_by_screens_and_by_its_scroll_bar():
    keys = Keys(paused_game(MANY))
    keys.choose("Controls", "Keyboard")
    keys.press("right")
    assert int(keys.words(keys.selection)[-1].removeprefix("Spell ")) > 8

    x, y, w, h = keys.panel
    Mouse(keys.controls).drag((x + w - 10, y + 90), (x + w - 10, y + h))
    assert keys.card("Spell 1023")


def test_a_step_in_a_list_of_1024_actions_measures_only_what_is_in_view():
    keys, measured = Keys(paused_game(MANY)), set()
    keys.controls.measure_text = lambda text, size: measured.add(text) or len(text) * size / 2
    keys.choose("Controls", "Keyboard")
    keys.press("up")

    assert "Spell 1023" in keys.words(keys.selection)
    assert len(measured) < 80


def test_an_idle_menu_gives_the_very_same_shapes():
    keys = Keys(paused_game())
    keys.choose("Settings")
    before = keys.controls.shapes()
    wait(keys.controls, 3)

    assert keys.controls.shapes() is before


def test_the_deadzone_row_shows_the_stick_and_lights_it_past_the_deadzone():
    keys = Keys(paused_game())
    keys.choose("Settings")
    row = keys.find("Stick deadzone")

    def dot(x):
        tilt(keys.controls, x, 0)
        circles = [shape for shape in keys.controls.shapes() if isinstance(shape, Circle)]
        inside = (circle for circle in circles if row.contains(circle.center))
        return max(inside, key=lambda circle: circle.center[0])

    drifting, further, pushed = dot(0.1), dot(0.15), dot(0.4)
    assert drifting.center[0] < further.center[0] < pushed.center[0]
    assert drifting.fill == further.fill != pushed.fill


def test_it_names_its_controls_for_what_is_in_hand():
    keys = Keys(paused_game())
    assert keys.reads("Enter Select Esc Resume")

    Pad(keys.controls).choose("Settings")
    assert keys.reads("Adjust B Back")


def test_it_shows_and_changes_the_settings_of_the_player_who_opened_it():
    pad = Pad(paused_game(players=2, pads=("one", "pad")))
    pad.controls.menu.close()
    tap_pad(pad.controls, "west", "one")
    tap_pad(pad.controls, "start")
    pad.choose("Settings", "Invert up and down")

    assert pad.reads("Player 2")
    assert [player.settings.invert_y for player in pad.controls.players] == [False, True]


def test_an_item_that_the_second_player_chooses_is_pressed_in_the_frame_that_tick_returns():
    pad = Pad(game(ACTIONS, menu=True, players=2, pads=("one", "pad")))
    tap_pad(pad.controls, "west", "one")
    tap_pad(pad.controls, "start")
    assert pad.reads("Player 2")
    pad.choose("Restart")

    assert pad.controls.tick(DT).pressed("restart")
    assert not pad.controls.play.frames[1].pressed("restart")


def test_another_players_settings_can_be_chosen():
    mouse = Mouse(paused_game(players=3))
    mouse.choose("Settings for", "Player 3", "Settings", "Invert up and down")

    assert [player.settings.invert_y for player in mouse.controls.players] == [False, False, True]


def test_a_pad_that_switched_itself_off_can_come_back_and_switch_itself_on():
    pad = Pad(paused_game())
    pad.choose("Settings", "Use gamepad")
    pad.resume()
    tap_pad(pad.controls, "start")
    pad.choose("Settings", "Use gamepad")

    assert pad.controls.settings.pad_enabled


def test_pause_and_the_games_items_are_not_offered_as_toggles():
    keys = Keys(paused_game())
    keys.choose("Controls", "Toggles")

    assert keys.labels == ["Jump", "Fire", "Dash"]


def test_a_console_lists_only_its_pad():
    pad = Pad(paused_game(platform="psp", window=(480, 272)))
    pad.choose("Controls")

    assert pad.labels == ["Gamepad", "Toggles"]


def test_what_the_game_changes_while_it_is_open_shows_at_once():
    keys = Keys(paused_game())
    keys.choose("Settings")
    keys.controls.settings.sensitivity = 1.5
    keys.controls.translate = lambda phrase: {"Sensitivity": "Tempo"}.get(phrase, phrase)

    assert keys.words(keys.selection) == ["150%", "Tempo"]


def test_it_works_before_any_backend_has_told_a_size():
    keys = Keys(game(ACTIONS, menu=True))
    tap(keys.controls, "escape")
    keys.choose("Settings", "Invert up and down")

    assert keys.controls.settings.invert_y


def test_a_key_that_is_held_as_the_menu_closes_is_no_press_in_the_game():
    controls = paused_game()
    frames = [key(controls, "space"), controls.tick(DT), controls.tick(DT)]

    assert not controls.menu.is_open
    assert quiet(frames) and not frames[-1].held("jump")


@pytest.mark.parametrize("modifier", ["left_alt", "right_ctrl", "left_meta"])
def test_a_chord_with_ctrl_alt_or_meta_works_no_row(modifier):
    keys = Keys(paused_game())
    keys.choose("Settings")
    keys.find("Invert up and down")
    key(keys.controls, modifier)
    for name in ("enter", "space", "numpad_enter", "d", "right", "s", "backspace"):
        tap(keys.controls, name)
        assert not keys.controls.settings.invert_y
        assert keys.words(keys.selection) == ["Invert up and down"]

    key(keys.controls, modifier, down=False)
    keys.press("ok")
    assert keys.controls.settings.invert_y


def test_a_pause_chord_that_is_also_a_shortcut_still_closes_the_menu():
    controls = paused_game({"pause": {"keys": "ctrl+space"}})
    key(controls, "left_ctrl")
    tap(controls, "space")

    assert not controls.menu.is_open


def rest_then_drag(finger, start, end):
    def path():
        wait(finger.controls, 6, dt=0.1)
        yield (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        yield end

    finger.drag_along(start, path())


def test_a_finger_that_rests_on_an_item_and_then_drags_scrolls_the_list():
    items = {f"item_{number}": {"menu": True} for number in range(20)}
    finger = Finger(paused_game(items, window=PHONE))
    before = finger.card("Item 5")
    rest_then_drag(finger, before.center, (before.center[0], before.center[1] - 100))

    assert finger.controls.menu.is_open and finger.card("Item 5").y == before.y - 100


def test_a_finger_that_rests_on_a_knob_and_then_drags_slides_it():
    finger = Finger(paused_game(window=PHONE))
    finger.choose("Settings")
    x, y, w, h = finger.card("Sensitivity")
    rest_then_drag(finger, (x + w * 0.45, y + h - 20), (x + w, y + h - 20))

    assert finger.controls.settings.sensitivity == 2


def test_one_thumb_may_rest_on_the_margin_while_the_other_taps_resume():
    finger = Finger(paused_game(window=(844, 390)))
    finger.feed.finger_down("resting", 60, 40)
    finger.tick()
    finger.choose("Resume")

    assert not finger.controls.menu.is_open


def test_a_game_that_skips_paused_frames_sees_an_item_chosen_over_its_own_pausing_layer():
    keys = Keys(paused_game(ACTIONS, {"shop": {"pause": True, "pausable": True}}))
    keys.controls.open("shop")
    keys.choose("Restart")
    frames = wait(keys.controls, 4)

    assert sum(frame.presses("restart") for frame in frames if not frame.paused) == 1
    assert frames[-1].paused
