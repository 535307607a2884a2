"""Who owns an input, and what happens when that changes."""

import math

import pytest

import thumbstick
from support.helpers import DT, game, key, tap, tap_pad, tilt, wait

ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": ["left_stick", "dpad"]},
    "pan": {"kind": "stick", "pad": "right_stick"},
    "jump": {"keys": "space", "pad": "south"},
    "run": {"keys": "shift", "carry": True},
    "fire": {"pad": "right_trigger"},
    "console": {"keys": "backquote"},
    "pause": {"keys": "p"},
    "confirm": {"keys": ["space", "enter"], "pad": "south", "play": False},
    "scroll": {"kind": "axis", "pad": "left_y", "play": False},
    "save": {"keys": "ctrl+s", "play": False},
}
LAYERS = {
    "hud": {"actions": ["save"], "priority": "hud"},
    "list": {"actions": ["confirm", "scroll"]},
    "popup": {"actions": ["confirm", "scroll"], "block": "buttons"},
    "cutscene": {"block": "all"},
    "title": {"block": "all", "pausable": True},
    "paused": {"pause": True},
    "chat": {"actions": ["confirm", "save"], "text": True},
}


@pytest.fixture
def controls():
    return game(ACTIONS, LAYERS)


def typing(controls, name, text):
    controls.feed.key(name, True, char=text)
    controls.feed.text(text)
    return key(controls, name, False)


def test_an_input_goes_to_the_highest_layer_that_binds_it_and_the_rest_fall_through(controls):
    layer = controls.open("list")
    assert tap_pad(controls, "south").pressed_actions == ()
    assert layer.frame.pressed_actions == ("confirm",)
    assert tap(controls, "w").pressed_actions == ("move",)
    assert not layer.frame.pressed("move")


def test_the_newest_layer_wins_a_tie_and_each_opening_is_a_layer_of_its_own(controls):
    older, newer = controls.open("list"), controls.open("list")
    tap(controls, "enter")
    assert (older.frame.pressed("confirm"), newer.frame.pressed("confirm")) == (False, True)
    newer.close()
    newer.close()
    tap(controls, "enter")
    assert (older.frame.pressed("confirm"), newer.frame.pressed("confirm")) == (True, False)


def test_priority_beats_age(controls):
    screen, layer = controls.open("screen"), controls.open("list")
    tap(controls, "enter")
    assert (screen.frame.pressed("confirm"), layer.frame.pressed("confirm")) == (True, False)


def test_within_a_layer_an_input_drives_every_action_bound_to_it(controls):
    layer = controls.open("list", ask=["jump", "confirm"])
    tap(controls, "space")
    assert layer.frame.pressed_actions == ("jump", "confirm")


def test_a_stick_and_its_halves_are_one_input(controls):
    layer = controls.open("list")
    assert tilt(controls, 0.7, 0.7).vector("move") == (0, 0)
    assert layer.frame.held("scroll.plus")


def test_a_chord_owns_neither_its_plain_key_nor_its_modifier(controls):
    hud = controls.open("hud")
    assert tap(controls, "s").pressed("move.down")
    key(controls, "left_ctrl")
    assert (tap(controls, "s").pressed_actions, hud.frame.pressed_actions) == ((), ("save",))


def test_blocking_buttons_lets_only_analog_sticks_through(controls):
    controls.open("popup")
    controls.feed.key("w", True)
    controls.feed.pad_button("pad", "dpad_left", True)
    controls.feed.pad_axis("pad", "right_trigger", 1)
    frame = tilt(controls, 1, 0, "right")
    assert (frame.pressed_actions, frame.vector("pan"), frame.value("fire")) == (
        ("pan",),
        (1, 0),
        0,
    )


def test_layers_that_block_all_nest(controls):
    with controls.open("cutscene"):
        with controls.open("cutscene"):
            assert tilt(controls, 1, 0, "right").vector("pan") == (0, 0)
        assert not tap(controls, "space").pressed("jump")
    assert tap(controls, "space").pressed("jump")


def test_a_confirm_that_closes_a_menu_is_no_jump_until_a_fresh_press(controls):
    with controls.open("screen") as screen:
        key(controls, "space")
    frame = controls.tick(DT)
    assert (frame.held("jump"), frame.pressed("jump")) == (False, False)
    assert screen.frame.cancelled("confirm")
    assert not key(controls, "space", False).released("jump")
    assert not screen.frame.released("confirm")
    assert key(controls, "space").pressed("jump")


def test_a_pulled_trigger_waits_for_a_fresh_press_too(controls):
    with controls.open("cutscene"):
        controls.feed.pad_axis("pad", "right_trigger", 0.8)
        controls.tick(DT)
    held = []
    for pull in (1, 0.6, 0.2, 1):
        controls.feed.pad_axis("pad", "right_trigger", pull)
        held.append(controls.tick(DT).held("fire"))
    assert held == [False, False, False, True]


def test_a_layer_that_opens_cancels_what_it_takes_and_leaves_the_rest(controls):
    key(controls, "w")
    key(controls, "space")
    layer = controls.open("list")
    frame = controls.tick(DT)
    assert (frame.cancelled("jump"), frame.tapped("jump")) == (True, False)
    assert (frame.held("move"), frame.released("move"), frame.held_for("move")) == (1, 0, 0.033334)
    assert not layer.frame.held("confirm")


def test_sticks_and_carry_buttons_keep_their_hold_but_make_no_press_step_or_repeat(controls):
    with controls.open("cutscene"):
        key(controls, "left_shift")
        key(controls, "d")
    frames = wait(controls, 60)
    assert all(frame.vector("move") == (1, 0) and frame.held("run") for frame in frames)
    for frame in frames:
        assert (frame.pressed_actions, frame.step("move")) == ((), (0, 0))
        assert not (frame.repeated("move.right") or frame.long_pressed("run"))


def test_a_carried_stick_steps_when_it_turns(controls):
    with controls.open("cutscene"):
        tilt(controls, 1, 0)
    controls.tick(DT)
    assert tilt(controls, 0, 1).step("move") == (0, 1)


def test_asking_changes_what_a_layer_reads_and_cancels_what_it_drops(controls):
    key(controls, "space")
    controls.play.ask(["confirm"])
    frame = controls.tick(DT)
    assert (frame.cancelled("jump"), frame.held("confirm")) == (True, False)
    assert frame.since_press("jump") == math.inf
    assert tap(controls, "enter").pressed("confirm")
    controls.play.ask(None)
    assert tap(controls, "w").pressed("move")


def test_a_layer_is_at_rest_until_a_tick_and_keeps_the_last_ticks_frames(controls):
    key(controls, "w")
    layer = controls.open("list")
    assert layer.frame == layer.previous[0] == game(ACTIONS).tick(0)
    tap(controls, "enter")
    controls.tick(DT)
    assert (layer.previous[0].pressed("confirm"), layer.frame.pressed("confirm")) == (True, False)


def test_a_layer_can_be_opened_again(controls):
    layer = controls.open("list")
    layer.is_open = False
    wait(controls, 5)
    layer.is_open = True
    tap(controls, "enter")
    assert layer.frame.pressed("confirm")


def test_pause_gets_past_a_pausable_block_only(controls):
    with controls.open("title"):
        assert [tap(controls, name).pressed_actions for name in "pw"] == [("pause",), ()]
    with controls.open("cutscene"):
        assert not tap(controls, "p").pressed("pause")


def test_a_pausing_layer_pauses_every_frame(controls):
    with controls.open("paused") as layer:
        assert (tap(controls, "w").pressed_actions, controls.play.frame.paused) == ((), True)
        assert layer.frame.paused
    assert not controls.tick(DT).paused


def test_a_pause_that_cancels_a_hold_starts_one_tick_later(controls):
    key(controls, "space")
    controls.open("paused")
    first, second = wait(controls, 2)
    assert (first.cancelled("jump"), first.paused, second.paused) == (True, False, True)


def test_keys_that_type_do_nothing_else_in_a_text_layer_or_below(controls):
    chat = controls.open("chat")
    for name, text in (("w", "w"), ("space", " ")):
        assert typing(controls, name, text).pressed_actions == ()
        assert (chat.frame.text, chat.frame.pressed_actions) == (text, ())
    assert (tap(controls, "enter").text, chat.frame.text) == ("", "")
    assert chat.frame.pressed("confirm")
    key(controls, "left_ctrl")
    tap(controls, "s", char="s")
    assert chat.frame.pressed("save")


def test_the_key_that_opens_a_text_layer_types_nothing_there(controls):
    assert key(controls, "backquote", char="`").pressed("console")
    chat = controls.open("chat")
    for _ in range(3):  # the key's text comes late, and then repeats
        controls.feed.text("`")
        controls.tick(DT)
        assert chat.frame.text == ""
    key(controls, "backquote", False)
    typing(controls, "backquote", "`")
    assert chat.frame.text == "`"


def test_text_without_a_key_reaches_a_text_layer_unless_it_is_blocked(controls):
    chat = controls.open("chat")
    controls.feed.text("日本")
    controls.tick(DT)
    assert chat.frame.text == "日本"
    controls.open("screen")
    controls.feed.text("語")
    controls.tick(DT)
    assert chat.frame.text == ""


def test_callbacks_run_at_the_end_of_the_tick_in_the_order_of_the_presses(controls):
    heard = []
    off = controls.play.on_press("jump", lambda player: heard.append(("jump", player)))
    controls.play.on_release("jump", lambda _: heard.append("landed"))
    controls.play.on_press("pause", lambda _: heard.append(controls.play.frame.pressed("pause")))
    controls.feed.key("p", True)
    controls.feed.key("space", True)
    controls.feed.key("space", False)
    key(controls, "space")
    assert heard == [True, ("jump", 0), "landed", ("jump", 0)]
    heard.clear()
    off()
    off()
    key(controls, "space", False)
    key(controls, "space")
    assert heard == ["landed"]


def test_a_callback_that_opens_a_layer_does_not_hand_it_the_same_press(controls):
    heard = []
    controls.play.on_press(
        "jump", lambda _: controls.open("list").on_press("confirm", heard.append)
    )
    key(controls, "space")
    wait(controls, 2)
    assert heard == []


def test_a_closed_layer_hears_its_hold_end(controls):
    heard = []
    with controls.open("list") as layer:
        layer.on_release("confirm", heard.append)
        key(controls, "enter")
    wait(controls, 5)
    assert heard == [0]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda controls: controls.open("popop"), "did you mean 'popup'"),
        (lambda controls: controls.open("list", ask=["jmup"]), "did you mean 'jump'"),
        (lambda controls: controls.open("list", player=1), "no player 1"),
        (lambda controls: controls.play.on_press("jmup", print), "did you mean 'jump'"),
        (lambda controls: controls.play.close(), "always open"),
        (lambda controls: setattr(controls.play, "region", (1, 2)), "region"),
    ],
)
def test_a_wrong_call_says_what_is_wrong_and_changes_nothing(controls, call, message):
    with pytest.raises(thumbstick.UsageError, match=message):
        call(controls)
    assert tap(controls, "space").pressed("jump")


def test_a_callback_that_raises_leaves_the_ticks_frames_whole_and_the_next_tick_right(controls):
    controls.play.on_press("jump", lambda player: 1 / player)
    with pytest.raises(ZeroDivisionError):
        key(controls, "space")
    assert controls.play.frame.pressed("jump")
    frame = controls.tick(DT)
    assert (frame.pressed("jump"), frame.held("jump")) == (False, True)
