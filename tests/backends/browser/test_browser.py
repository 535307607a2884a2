"""The browser backend in real Chromium. test_backends.py has what all backends do alike."""

import json
import os

import pytest

from rigs import browser
from thumbstick import Click, Controls, UsageError
from thumbstick.backends.browser import BrowserBackend

CTRL, META, SHIFT = 2, 4, 8  # the DevTools protocol's modifiers
JUMP = {"actions": {"jump": {"keys": "space", "pad": "south"}}}
SETTINGS = "localStorage[`thumbstick/${thumbstickPage.id}/test/controls.json`]"


@pytest.fixture
def player(request):
    with browser.driver(request) as visitor:
        yield visitor


@pytest.fixture
def mac(player):
    player.js("pretend({ platform: 'MacIntel' })")
    player.start()
    return player


def buttons(device="keys", **bindings):
    return {"actions": {name: {device: binding} for name, binding in bindings.items()}}


def is_prevented(player, *keys):
    player.js("onkeydown = (event) => (window.last = event)")
    player.tap(*keys)
    return player.js("last.defaultPrevented")


def raw_wheel(player, dx, dy, modifiers=0):
    event = {"type": "mouseWheel", "x": 50, "y": 50, "deltaX": dx, "deltaY": dy}
    player.cdp.send("Input.dispatchMouseEvent", {**event, "modifiers": modifiers})
    player.pictures()


def chat(player):
    player.run("chat = controls.open('chat')")
    player.tick()


def test_outside_a_browser_the_backend_says_what_it_needs():
    with pytest.raises(UsageError, match="Pyodide"):
        BrowserBackend(Controls(JUMP), None)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [("js.document.getElementById('typo')", "needs a canvas"), ("canvas, size=(0, 5)", "above 0")],
)
def test_a_wrong_argument_is_a_clear_error(player, arguments, complaint):
    with pytest.raises(AssertionError, match=f"UsageError.*{complaint}"):
        player.run(f"BrowserBackend(controls, {arguments})")


# Keys


def test_keys_are_known_by_their_position(player):
    names = {
        "Backquote": "backquote", "BracketLeft": "bracket_left", "Digit0": "0", "F12": "f12",
        "IntlBackslash": "intl_backslash", "IntlRo": "key_135", "MetaRight": "right_meta",
        "ControlRight": "right_ctrl", "Numpad7": "numpad_7", "NumpadAdd": "numpad_add",
        "NumpadEnter": "numpad_enter", "PageUp": "page_up", "ContextMenu": "context_menu",
    }  # fmt: skip
    player.start(buttons(**{f"on_{name}": name for name in names.values()}))
    for code in ("BrowserFavorites", *names):
        player.raw_key(code, "Unidentified")
    assert player.tick().pressed_actions == tuple(f"on_{name}" for name in names.values())


def test_a_key_that_repeats_is_one_press(player):
    for _ in range(3):
        player.key("space", True)
    assert player.tick().presses("jump") == 1


def test_where_the_layout_is_secret_a_label_is_learnt_from_its_key(player):
    player.js("pretend({ keyboard: undefined })")
    player.start(buttons(forward="w", sharp="minus", first="1"))
    player.raw_key("Digit1", "&")
    player.raw_key("KeyW", "z")
    player.raw_key("Minus", "ß")
    assert player.tick().pressed("forward")
    assert player.get("[controls.hint(a).text for a in controls.document.actions]") == list("Zß1")


def test_on_a_mac_a_key_let_go_under_command_ends_with_command(mac):
    mac.raw_key("KeyA", "a")
    mac.raw_key("MetaLeft", "Meta", modifiers=META)
    assert mac.tick().held("move.left")
    mac.raw_key("MetaLeft", "Meta", down=False)
    assert mac.tick().released("move.left")
    mac.raw_key("KeyA", "a")
    assert mac.tick().pressed("move.left")


def test_on_a_mac_a_shortcut_works_twice_under_one_command(mac):
    mac.start(buttons(undo="meta+z"))
    mac.raw_key("MetaLeft", "Meta", modifiers=META)
    for _ in range(2):
        mac.raw_key("KeyZ", "z", modifiers=META)
    assert mac.tick().presses("undo") == 2


def test_elsewhere_a_key_outlasts_meta(player):
    player.key("a", True)
    player.tap("left_meta")
    assert player.tick().held("move.left")


def test_on_a_mac_caps_lock_is_a_tap_whether_its_lamp_goes_on_or_off(mac):
    mac.start(buttons(walk="caps_lock"))
    for down in (True, False):
        mac.raw_key("CapsLock", "CapsLock", down)
        frame = mac.tick()
        assert frame.presses("walk") == 1 and not frame.held("walk")


def test_escape_opens_the_menu_where_the_system_has_swapped_it_with_caps_lock(player):
    player.raw_key("CapsLock", "Escape")
    player.tick()
    assert player.tick().paused


def test_shift_let_go_behind_a_context_menu_is_not_held(player):
    player.raw_key("ShiftLeft", "Shift", modifiers=SHIFT)
    assert player.tick().held("sprint")
    player.mouse_move(10, 10)
    assert not player.tick().held("sprint")


def test_altgr_on_windows_is_not_ctrl(player):
    player.start(buttons(crouch="ctrl", quit="ctrl+q", at="'@'"))
    player.raw_key("ControlLeft", "Control", modifiers=CTRL)
    player.raw_key("AltRight", "AltGraph")
    player.raw_key("KeyQ", "@")
    assert player.tick().pressed_actions == ("at",)


def test_the_browser_keeps_only_the_shortcuts_that_the_game_does_not_bind(player):
    player.start(buttons(save="ctrl+s", undo="ctrl+'z'", quick_load="f9"))
    ours = ("space",), ("tab",), ("down",), ("f9",), ("left_ctrl", "s"), ("left_ctrl", "z")
    for keys in (*ours, ("left_ctrl", "equal")):
        assert is_prevented(player, *keys), keys
    for keys in (("f8",), ("left_ctrl", "l")):
        assert not is_prevented(player, *keys), keys
    player.run("controls.capture('keys')")
    assert is_prevented(player, "f8")


@pytest.mark.parametrize(
    ("bindings", "prevented"),
    [
        ({"reload": "r"}, False),
        ({"reload": "'r'", "save": "ctrl+s"}, False),
        ({"reload": "shift+r"}, False),
        ({"reload": "left_ctrl+r"}, True),
        ({"reload": "r", "crouch": "ctrl"}, True),
    ],
    ids=str,
)
def test_ctrl_r_reloads_the_page_unless_the_game_wants_both_keys(player, bindings, prevented):
    player.start(buttons(**bindings))
    assert is_prevented(player, "left_ctrl", "r") == prevented
    assert is_prevented(player, "r")


def test_a_letter_after_a_dead_key_keeps_its_label_and_its_binding(player):
    move = {"kind": "stick", "keys": "wasd"}
    player.start({"actions": {"move": move, "use": {"keys": "'e'"}}})
    for code, key in (("KeyA", "â"), ("KeyE", "ê")):
        player.raw_key("BracketLeft", "Dead")
        player.raw_key(code, key)
    frame = player.tick()
    assert frame.held("move.left") and frame.pressed("use")
    assert player.get("controls.hint('move').text") == "WASD"


def test_a_form_over_the_game_gets_its_keys_until_the_game_is_clicked(player):
    player.js("(window.form = document.body.appendChild(document.createElement('input'))).focus()")
    player.tap("space")
    assert not player.tick().pressed("jump") and player.js("form.value") == " "
    player.page.mouse.click(300, 300)
    player.tap("space")
    assert player.tick().pressed("jump")
    player.js("form.remove()")


# Text


def test_the_key_that_opens_a_console_types_nothing_there(player):
    player.start({**buttons(console="backquote"), "layers": {"chat": {"text": True}}})
    player.key("backquote", True)
    assert player.tick().pressed("console")
    chat(player)
    player.key("backquote", True)  # it repeats
    player.key("backquote", False)
    player.tap("x")
    assert player.tick("chat").text == "x"


def test_an_input_method_gives_only_its_finished_text_and_keeps_its_keys(player):
    player.start({**buttons(send="enter"), "layers": {"chat": {"text": True, "actions": ["send"]}}})
    chat(player)
    player.cdp.send(
        "Input.imeSetComposition", {"text": "にほ", "selectionStart": 2, "selectionEnd": 2}
    )
    assert player.tick("chat").text == ""
    player.raw_key("Enter", "Enter")
    player.cdp.send("Input.insertText", {"text": "日本"})
    frame = player.tick("chat")
    assert frame.text == "日本" and not frame.pressed("send")


@pytest.mark.parametrize("keys", [("left_ctrl", "v"), ("left_shift", "insert")], ids="+".join)
def test_text_can_be_pasted(player, keys):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.page.evaluate("navigator.clipboard.writeText('née 🙂')")
    chat(player)
    player.tap(*keys)
    assert player.tick("chat").text == "née 🙂"


def test_a_field_has_the_focus_only_while_a_text_layer_is_open(player):
    chat(player)
    assert player.js("document.activeElement.tagName") == "INPUT"
    player.run("chat.close()")
    player.tick()
    assert player.js("document.activeElement.tagName") == "BODY"


def test_our_keyboard_is_for_a_gamepad_and_fingers_get_the_browsers(player):
    player.start({**buttons(jump="space"), "layers": {"chat": {"text": True, "keyboard": True}}})
    chat(player)
    player.run("controls.feed.prefer('touch')")
    player.tick()
    assert player.get("controls.wants_text and len(controls.shapes()) < 40")

    player.plug(0)
    typed = ""
    for down in (True, False, True):
        player.pad_button(0, "south", down)
        typed += player.tick("chat").text

    assert typed == "g"
    assert player.get("len(controls.shapes()) > 40")


# The mouse


def test_a_second_mouse_button_is_a_press_of_its_own(player):
    player.start(buttons("mouse", fire="left", aim="right", ping="middle"))
    player.mouse_move(100, 100)
    for name in ("right", "left", "middle"):
        player.mouse_button(name, True)
    player.mouse_button("right", False)
    frame = player.tick()
    assert frame.pressed_actions == ("aim", "fire", "ping")
    assert frame.held("fire") and not frame.held("aim")


def test_the_back_button_presses_and_does_not_leave_the_page(player):
    player.start(buttons("mouse", melee="back"))
    player.js("history.pushState(null, '', '#here')")
    for kind, held in (("mousePressed", 8), ("mouseReleased", 0)):
        event = {"type": kind, "x": 9, "y": 9, "button": "back", "buttons": held, "clickCount": 1}
        player.cdp.send("Input.dispatchMouseEvent", event)
    assert player.tick().pressed("melee")
    assert player.js("location.hash") == "#here"
    player.js("history.replaceState(null, '', '/')")


def test_a_drag_goes_on_outside_the_window_and_hovering_ends_there(player):
    player.mouse_move(600, 100)
    player.mouse_button("left", True)
    player.mouse_move(700, 100)
    assert player.tick().pointer.gestures[-1].position == (700, 100)
    player.mouse_button("left", False)
    player.mouse_move(710, 100)
    frame = player.tick()
    assert frame.released("fire") and not frame.pointer.hovering


@pytest.mark.parametrize("pixels", [[-12.5] * 8, [-100], [-120], [-53], [-4.000244140625]], ids=str)
def test_a_touchpad_s_fractions_and_each_system_s_notch_come_to_one_press(player, pixels):
    for dy in pixels:
        raw_wheel(player, 0, dy)
    frame = player.tick()
    assert frame.presses("next") == 1 and frame.pointer.wheel == (0, 1)


def test_a_wheel_that_counts_in_lines_has_three_to_the_notch(player):
    player.js(
        "game.dispatchEvent(new WheelEvent('wheel', { deltaY: -6, deltaMode: 1, bubbles: true }))"
    )
    assert player.tick().presses("next") == 2


def test_on_a_mac_shift_does_not_turn_the_wheel_sideways(mac):
    mac.raw_key("ShiftLeft", "Shift", modifiers=SHIFT)
    raw_wheel(mac, -100, 0, SHIFT)
    frame = mac.tick()
    assert frame.pressed("next") and frame.held("sprint")


def test_the_menu_frees_and_shows_the_cursor_and_gives_it_back(player):
    player.page.evaluate("game.style.cursor = 'none'; game.requestPointerLock()")
    player.run("controls.menu.open()")
    player.tick()
    player.until("not js.document.pointerLockElement")
    assert player.js("getComputedStyle(game).cursor") == "default"
    player.run("controls.menu.close()")
    player.tick()
    player.until("js.document.pointerLockElement == canvas")
    assert player.js("getComputedStyle(game).cursor") == "none"
    player.js("game.style.cursor = ''; document.exitPointerLock()")
    player.until("not js.document.pointerLockElement")


def test_a_locked_mouse_moves_without_going_anywhere(player):
    player.mouse_move(100, 100)
    player.page.evaluate("game.requestPointerLock()")
    player.tick()
    player.mouse_move(130, 90)
    pointer = player.tick().pointer
    player.js("document.exitPointerLock()")
    player.until("not js.document.pointerLockElement")
    assert (pointer.position, pointer.delta) == ((100, 100), (30, -10))


@pytest.mark.parametrize("event", ["contextmenu", "selectstart", "dragstart", "gesturestart"])
def test_the_browser_s_own_gestures_stay_off_the_game(player, event):
    made = f"new Event('{event}', {{ bubbles: true, cancelable: true }})"
    assert player.js(f"game.dispatchEvent({made})") is False


# Fingers


def test_one_tap_is_one_click_though_an_unmarked_mouse_click_follows(player):
    player.run("controls.feed.prefer('touch')")
    player.tick()
    x, y = map(round, player.get("controls.viewport.center"))
    player.finger_down(1, x, y)
    player.finger_up(1)
    # Stamped with the finger's time, since a busy computer may take long to send it.
    when = player.js("(performance.timeOrigin + lifted) / 1000")
    for kind, held in (("mousePressed", 1), ("mouseReleased", 0)):
        event = {"type": kind, "x": x, "y": y, "button": "left", "buttons": held, "timestamp": when}
        player.cdp.send("Input.dispatchMouseEvent", event)
    frame = player.tick()
    assert [type(gesture) for gesture in frame.pointer.gestures] == [Click]
    assert frame.presses("fire") == 1
    assert player.get("controls.players[0].in_hand") == "touch"


def test_a_cancelled_touch_cancels_its_hold(player):
    player.run("controls.feed.prefer('touch')")
    player.tick()
    player.finger_down(1, *player.get("controls.touch.widgets['jump'].rect.center"))
    assert player.tick().held("jump")
    player.cancel_fingers()
    assert player.tick().cancelled("jump")


def test_both_thumbs_keep_their_sticks_when_the_browser_s_bar_comes_in(player):
    sticks = {"move": "left_stick", "aim": "right_stick"}
    player.page.set_viewport_size({"width": 390, "height": 844})
    try:
        player.start({"actions": {name: {"kind": "stick", "pad": sticks[name]} for name in sticks}})
        player.run("controls.feed.prefer('touch')")
        player.tick()
        for finger, name in enumerate(sticks):
            x, y = player.get(f"controls.touch.widgets[{name!r}].rect.center")
            player.finger_down(finger, x, y)
            player.finger_move(finger, x, y - 70)
        before = player.tick()
        player.page.set_viewport_size({"width": 390, "height": 800})
        player.until("js.innerHeight == 800")
        after = player.tick()
        for name in sticks:
            assert after.vector(name) == before.vector(name) != (0, 0)
    finally:
        player.page.set_viewport_size({"width": 640, "height": 480})


@pytest.mark.parametrize(("touch_points", "in_hand"), [(0, "keys"), (5, "touch")])
def test_a_pen_is_the_mouse_on_a_desk_and_a_finger_on_a_tablet(player, touch_points, in_hand):
    player.js(f"pretend({{ platform: 'MacIntel', maxTouchPoints: {touch_points} }})")
    player.start()
    player.tap("x")
    player.tick()
    for kind, held in (("mousePressed", 1), ("mouseReleased", 0)):
        event = {"type": kind, "x": 320, "y": 99, "button": "left", "buttons": held}
        player.cdp.send("Input.dispatchMouseEvent", {**event, "pointerType": "pen"})
    frame = player.tick()
    assert player.get("controls.players[0].in_hand") == in_hand
    assert frame.pressed("fire") == (in_hand == "keys")  # a first finger only brings up widgets


def test_a_desk_starts_with_keys_in_hand_and_is_not_asked_to_tap(mac):
    assert mac.get("controls.players[0].in_hand") == "keys"
    assert "Tap to play" not in mac.js("document.body.innerText")


@pytest.mark.parametrize("device", ["finger", "key", "pad"])
def test_an_ipad_that_says_it_is_a_mac_waits_for_a_tap_a_key_or_a_pad(player, device):
    player.js("pretend({ platform: 'MacIntel', maxTouchPoints: 5 })")
    player.start()
    player.run("seen = []; backend.run(lambda dt: seen.append(controls.tick(dt)))")
    player.pictures()
    assert player.get("(controls.players[0].in_hand, seen)") == ("touch", [])
    assert "Tap to play" in player.js("document.body.innerText")
    if device == "finger":
        player.touch(320, 100)
    elif device == "key":
        player.tap("x")
    else:
        player.plug(0)
        player.pad_button(0, "north", True)
    player.until("seen")
    assert not any(frame.pressed("fire") for frame in player.get("seen"))
    assert "Tap to play" not in player.js("document.body.innerText")


# Focus


def test_a_hidden_page_cancels_holds_and_stops_the_motors_without_a_tick(player):
    player.plug(0)
    player.pad_button(0, "south", True)
    player.tick()
    player.run("controls.haptics.play('down')")
    assert player.rumbles(0) == (True, False)
    player.js(
        "Object.defineProperty(document, 'hidden', { value: true, configurable: true });"
        "document.dispatchEvent(new Event('visibilitychange')); delete document.hidden"
    )
    assert player.rumbles(0) == (False, False)
    assert player.tick().cancelled("jump")


def test_a_stick_held_through_a_loss_of_focus_counts_again_and_a_button_does_not(player):
    player.plug(0)
    player.pad_axis(0, "left_x", 1)
    player.pad_button(0, "south", True)
    player.tick()
    player.focus(False)
    assert player.tick().vector("move") == (0, 0)
    player.focus(True)
    frame = player.tick()
    assert frame.vector("move") == (1, 0) and not frame.held("jump")


# Pads


def test_each_button_of_a_standard_pad_has_its_name(player):
    player.start(buttons("pad", **{name: name for name in (*browser.BUTTONS, "button_17")}))
    player.plug(0)
    for name, number in {**browser.BUTTONS, "button_17": 17}.items():
        player.pad_button(0, number, True)
        assert player.tick().pressed_actions == (name,)


def test_a_chord_pressed_between_two_polls_is_the_chord(player):
    player.plug(0)
    player.pad_button(0, "left_shoulder", True)
    player.pad_button(0, "south", True)
    assert player.tick().pressed_actions == ("save",)


@pytest.mark.parametrize(
    ("id", "hint"),
    [
        ("Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", "Cross"),
        ("57e-2009-Gamepad", "B"),
        ("DualSense Wireless Controller Extended Gamepad", "Cross"),
        ("xinput", "A"),
    ],
)
def test_a_pad_s_family_is_found_in_each_browser_s_id(player, id, hint):
    player.plug(0, id)
    player.pad_button(0, "south", True)
    player.tick()
    assert player.get("controls.hint('jump').text") == hint


def test_a_pad_with_no_mapping_plays_and_its_raw_trigger_pushes_nothing(player):
    player.plug(0, "Mystery", mapping="", axes=[0, 0, 0, 0, 0, 0, 3.28])
    player.tick()
    player.pad_axis(0, 0, 1)
    player.pad_button(0, 0, True)
    frame = player.tick()
    assert frame.pressed("jump") and frame.vector("move") == (1, 0) and frame.value("fire") == 0
    player.pad_axis(0, 2, -1)
    assert player.tick().vector("look") == (0, 0)
    player.run("capture = controls.capture('pad')")
    player.pad_axis(0, 2, 1)
    player.tick()
    assert player.get("capture.result") == "axis_2_plus"


def test_a_wheel_has_raw_axes_pedals_and_a_hat_and_keeps_a_saved_numbered_button(player):
    steer = {"kind": "axis", "pad": "axis_0", "deadzone": 0}
    actions = buttons("pad", gas="axis_1", look="dpad_right", old="button_69")["actions"]
    player.start({"actions": {"steer": steer, **actions}})
    player.plug(0, "Wheel", mapping="", axes=[0, 1, 0, 0, 0, 1, 1.2857])
    assert player.tick().pressed_actions == ()
    for axis, value in {0: 0.095, 1: -1, 2: 1, 6: -3 / 7}.items():
        player.pad_axis(0, axis, value)
    frame = player.tick()
    assert sorted(frame.pressed_actions) == ["gas", "look", "old"]
    assert frame.value("steer") == pytest.approx(0.1, abs=0.001)


def test_pads_that_come_back_in_each_other_s_place_get_their_own_seats(player):
    player.start(JUMP, players=2)
    for index, id in enumerate(("First", "Second")):
        player.plug(index, id)
        player.pad_button(index, "south", True)
        player.tick()
    player.unplug(1)
    player.plug(0, "Second")
    player.pad_button(0, "south", True)
    player.tick()
    assert player.get("[(p.lost, p.pads) for p in controls.players]") == [(True, ()), (False, (0,))]


def test_rumble_has_the_pattern_s_strengths_and_milliseconds(player):
    player.start({**JUMP, "haptics": {"purr": {"strong": 0.5, "weak": 0.25, "duration": 0.2}}})
    player.plug(0)
    player.pad_button(0, "south", True)
    player.tick()
    player.run("controls.haptics.play('purr')")
    assert player.js("pads[0].vibrationActuator.effect") == {
        **{"type": "dual-rumble", "duration": 200},
        **{"strongMagnitude": 0.5, "weakMagnitude": 0.25},
    }


def test_a_phone_s_strength_is_made_by_pulsing_and_zero_stops_it(player):
    player.start({**JUMP, "haptics": {"buzz": {"strong": 1, "duration": 0.1}}})
    player.tap("x")
    player.run("controls.feed.prefer('touch')")
    for strength in (1, 0.25):
        player.run(f"controls.haptics.play('buzz', strength={strength}); controls.haptics.stop()")
    patterns = [pattern for pattern, _ in player.js("vibrations")]
    assert patterns == [[100], [0], [10, 30, 10, 30, 10], [0]]


def test_a_browser_that_has_or_allows_no_pads_or_motors_still_plays(player):
    player.js("window.kept = { ...navigator }; navigator.vibrate = undefined")
    player.js("navigator.getGamepads = () => { throw new DOMException('', 'SecurityError') }")
    player.run("controls.feed.prefer('touch'); controls.haptics.play('down')")
    player.tap("space")
    frame = player.tick()
    player.js("Object.assign(navigator, kept); 0")
    assert frame.pressed("jump")


# Settings


def test_settings_are_kept_in_local_storage_for_their_app(player):
    player.start(JUMP, app="test")
    player.run("controls.settings.rebind('jump', 'keys', 'j'); controls.save_settings()")
    player.start(JUMP, app="other")
    assert player.get("controls.hint('jump').text") == "Space"
    player.start(JUMP, app="test")
    player.tap("j")
    assert player.tick().pressed("jump")


def test_damaged_settings_give_defaults_and_are_kept_as_a_backup(player):
    for damage in ("first", "second"):
        player.js(f"{SETTINGS} = '{damage}'")
        player.start(JUMP, app="test")
        player.run("controls.settings.deadzone = 0.3; controls.save_settings()")
    kept = player.js("({ ...localStorage })")
    assert json.loads(kept.pop(f"thumbstick/{player.js('thumbstickPage.id')}/test/controls.json"))
    assert sorted(kept.values()) == ["first", "second"]


def test_with_no_local_storage_as_in_some_web_views_settings_stay_in_memory(player):
    player.js("window.real = Object.getOwnPropertyDescriptor(window, 'localStorage'); 0")
    player.js("Object.defineProperty(window, 'localStorage', { value: null }); 0")
    try:
        player.start(JUMP, app="test", menu=True)
        player.run("controls.menu.open(); controls.settings.rebind('jump', 'keys', 'j')")
        player.run("controls.menu.close()")
        player.tick()
        player.tap("j")
        assert player.tick().pressed("jump")
    finally:
        player.js("Object.defineProperty(window, 'localStorage', real); 0")


def test_full_storage_is_a_settings_error(player):
    player.start(JUMP, app="test")
    player.js("""
        for (let size = 1 << 23, key = 0; size; size >>= 1)
          try { localStorage[key++] = "x".repeat(size) } catch {}
    """)
    with pytest.raises(AssertionError, match=r"SettingsError: cannot save .* localStorage"):
        player.run("controls.settings.deadzone = 0.3; controls.save_settings()")


# The picture


def test_the_canvas_keeps_its_shape_in_the_middle_of_the_window(player):
    player.run("canvas.width, canvas.height = 100, 150")
    player.mouse_move(320, 240)
    assert player.tick().pointer.position == (50, 75)
    assert player.page.locator("#game").bounding_box() == {
        "x": 160,
        "y": 0,
        "width": 320,
        "height": 480,
    }


def test_with_a_size_the_canvas_has_the_screen_s_pixels_and_the_game_s_units(player):
    player.start(JUMP, size=(160, 90))
    assert player.js("[game.width, game.height]") == [640, 360]
    assert player.js("game.getContext('2d').getTransform().a") == 4


def test_shapes_are_painted_as_they_are_described(player):
    player.run("""
from thumbstick.shapes import Box, Circle, Polygon, Text
red, green, blue, nan = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), float("nan")
paint(canvas.getContext("2d"), [
    Circle((50, 50), 40, red, green, 10),
    Circle((nan, 0), 5, red), Circle((50, 50), -5, blue), Box((0, 0, -9, 9), blue, blue),
    Box((100, 10, 80, 80), (255, 255, 255, 102), radius=20),
    Polygon(((200, 10), (280, 10), (200, 90)), blue),
    Text("HHH", (400, 50), 40, green, "right"),
])""")
    picture = player.screenshot()
    colors = {
        (50, 50): (255, 0, 0), (85, 50): (0, 255, 0), (92, 50): (0, 0, 0),
        (140, 50): (102, 102, 102), (101, 11): (0, 0, 0),
        (210, 20): (0, 0, 255), (270, 80): (0, 0, 0),
    }  # fmt: skip
    assert {point: picture.get_at(point)[:3] for point in colors} == colors
    words = picture.subsurface(285, 0, 200, 100)
    words.set_colorkey("black")
    ink = words.get_bounding_rect().move(285, 0)
    assert ink.centery == pytest.approx(50, abs=2) and ink.right == pytest.approx(400, abs=6)
    assert ink.width == pytest.approx(player.get("controls.measure_text('HHH', 40)"), abs=10)


def test_the_overlay_is_painted_again_only_when_it_changes(player):
    player.run("controls.menu.open()")
    player.tick()
    player.js("window.overlay = document.querySelector('.thumbstick-overlay').getContext('2d')")
    player.js("window.paintings = 0; overlay.clearRect = () => paintings++")
    player.tick()
    assert player.js("paintings") == 0
    player.tap("down")
    player.tick()
    assert player.js("paintings") == 1


# The loop


def test_the_loop_calls_once_a_picture(player):
    player.run("steps = []; backend.run(print); backend.run(steps.append)")
    counts = player.js("""(async () => {
      const counts = [];
      while (counts.length < 4) {
        await new Promise(requestAnimationFrame);
        counts.push(pyodide.runPython("len(steps)"));
      }
      return counts;
    })()""")
    assert [count - counts[0] for count in counts] == [0, 1, 2, 3]


def test_the_loop_never_leaps_or_goes_back_whatever_the_browsers_clock_does(player):
    player.js("""{
      const real = requestAnimationFrame;
      let draw;
      window.requestAnimationFrame = (next) => (draw = next);
      try {
        pyodide.runPython("steps = []; backend.run(steps.append)");
        for (const time of [1000, 1016, 1016, 1012, 1032, 9000]) draw(time);
      } finally {
        window.requestAnimationFrame = real;
      }
    }""")
    assert player.get("steps") == pytest.approx([0, 0.016, 0, 0, 0.02, 0.1])


@pytest.mark.parametrize("ending", ["backend.close()", "exit()"])
def test_a_game_can_end_its_loop_and_the_page_has_its_keys_again(player, ending):
    player.key("space", True)
    player.run(f"seen = []; backend.run(lambda dt: (seen.append(controls.tick(dt)), {ending}))")
    player.pictures(3)
    assert player.get("len(seen)") == 1
    assert player.get("controls.tick(0.01)").cancelled("jump")
    assert not is_prevented(player, "x")
    assert player.js("document.querySelectorAll('canvas').length") == 1


# A real keyboard layout, wheel and touch screen


def test_a_window_on_an_x_server_follows_azerty_its_dead_keys_the_wheel_and_fingers(request, x11):
    x11.run("setxkbmap", "fr")
    place = "--window-position=0,0", "--window-size=900,700", "--ozone-platform=x11"
    with (
        browser.launch(request.config, *place, headless=False, env=dict(os.environ)) as chromium,
        browser.blank(request, chromium=chromium, no_viewport=True) as player,
    ):
        player.start()
        player.run("frames = []; backend.run(lambda dt: frames.append(controls.tick(dt)))")
        x11.xdotool("mousemove 450 400 getmouselocation")
        x11.xdotool("windowfocus " + x11.xdotool("getmouselocation").split("window:")[1])
        x11.xdotool("key Up")  # this screen has no real mouse, so Chromium takes it for a tablet
        player.until("controls.hint('move').text == 'ZQSD'")
        x11.xdotool("key z mousemove 451 401 click --repeat 5 4")
        player.until("sum(frame.presses('next') for frame in frames) == 5")
        assert player.get("sum(frame.pointer.wheel[1] for frame in frames)") == 5
        assert player.get("sum(frame.presses('move.up') for frame in frames)") == 1

        player.run("chat, typed = controls.open('chat'), []")
        player.run("backend.run(lambda dt: (controls.tick(dt), typed.append(chat.frame.text)))")
        player.until("js.document.activeElement.tagName == 'INPUT'")
        x11.xdotool("key t dead_circumflex e t e")
        player.until("''.join(typed) == 'tête'")

        x11.down(1, 450, 400)
        x11.up(1)
        player.until("controls.touch.visible")
        assert not player.errors
