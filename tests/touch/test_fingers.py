"""A finger belongs to what it landed on until it lifts."""

import random

import pytest

from support import helpers
from support.helpers import DT
from support.touch import (
    LATER,
    LEFT_MARGIN,
    STICK,
    TWIN,
    buttons,
    center,
    land,
    lift,
    phone,
    press,
    slide,
)
from thumbstick import Click, Drag

DPAD = {name: {} for name in ("up", "down", "left", "right")}
RIGHT_MARGIN = (780, 40)


def held(frame, names=DPAD):
    return {name for name in names if frame.held(name)}


@pytest.mark.parametrize("toggles", [(), ("jump",)])
@pytest.mark.parametrize("seed", range(5))
def test_a_touch_button_and_its_key_give_equal_frames(seed, toggles):
    rng, by_key, by_finger = random.Random(seed), phone(TWIN), phone(TWIN)
    by_key.settings.toggles = by_finger.settings.toggles = toggles
    down, frames = False, []
    for _ in range(200):
        for _ in range(rng.choices([0, 1, 2, 3], [30, 2, 1, 1])[0]):
            down = not down
            by_key.feed.key("space", down)
            if down:
                by_finger.feed.finger_down(0, *center(by_finger, "jump"))
            else:
                by_finger.feed.finger_up(0)
        frames.append(by_key.tick(DT))
        assert by_finger.tick(DT) == frames[-1]
    assert any(frame.pressed("jump") for frame in frames)


def test_a_finger_keeps_its_button_wherever_it_slides_and_never_clicks():
    controls = phone({"jump": {}, "dash": {}, "shoot": {"mouse": "left"}})
    frames = [land(controls, 0, "jump"), slide(controls, 0, "dash")]
    frames += [slide(controls, 0, controls.viewport.center)]
    assert all(held(frame, ["jump", "dash", "shoot"]) == {"jump"} for frame in frames)
    frames += [lift(controls, 0)]
    assert frames[-1].released("jump")
    assert not any(frame.pointer.gestures for frame in frames)


def test_two_fingers_on_one_button_are_one_hold():
    controls = phone(TWIN)
    land(controls, 0, "jump")
    assert not land(controls, 1, "jump").pressed("jump")
    assert lift(controls, 0).held("jump")
    assert lift(controls, 1).released("jump")


def test_a_stick_rises_from_rest_to_full_tilt_and_keeps_its_direction():
    controls = phone(TWIN)
    assert land(controls, 0, "move", 2, 2).vector("move") == (0, 0)
    assert 0.3 < slide(controls, 0, "move", 20).value("move") < 0.6
    assert slide(controls, 0, "move", 300, -400).vector("move") == pytest.approx((0.6, -0.8), 0.01)
    assert lift(controls, 0).vector("move") == (0, 0)


def test_landing_off_a_sticks_centre_tilts_it_at_once():
    controls = phone(TWIN, y_up=True)
    x, y = center(controls, "move")
    assert land(controls, 0, (x, y - 60)).vector("move") == (0, 1)


def test_two_fingers_hold_both_sticks_and_lifting_one_leaves_the_other():
    controls = phone(TWIN)
    land(controls, 0, "move", 60)
    frame = land(controls, 1, "aim", 0, -60)
    assert (frame.vector("move"), frame.vector("aim")) == ((1, 0), (0, -1))
    frame = lift(controls, 0)
    assert (frame.vector("move"), frame.vector("aim")) == ((0, 0), (0, -1))


def test_a_second_finger_on_a_button_leaves_the_stick_undisturbed():
    controls = phone(TWIN)
    land(controls, 0, "move", 60)
    for frame in (land(controls, 1, "jump"), lift(controls, 1)):
        assert frame.vector("move") == (1, 0)
        assert not (frame.pressed("move") or frame.released("move"))


@pytest.mark.parametrize(
    ("mirror", "left", "right"), [(False, "move", "aim"), (True, "aim", "move")]
)
def test_empty_margin_is_that_sides_stick_centred_where_the_finger_landed(mirror, left, right):
    controls = phone(TWIN)
    controls.settings.touch_mirror = mirror
    assert land(controls, 0, LEFT_MARGIN).vector(left) == (0, 0)
    assert slide(controls, 0, LEFT_MARGIN, 0, 60).vector(left) == (0, 1)
    assert land(controls, 1, RIGHT_MARGIN, -60).vector(right) == (-1, 0)


@pytest.mark.parametrize("second", ["move", (100, 150)])
def test_the_first_finger_keeps_a_floating_stick_and_its_centre(second):
    controls = phone(TWIN)
    land(controls, 0, LEFT_MARGIN, 60)
    assert land(controls, 1, second, -60).vector("move") == (1, 0)
    assert slide(controls, 0, LEFT_MARGIN, 0, 60).vector("move") == (0, 1)
    lift(controls, 0)
    assert slide(controls, 1, second, 0, -60).vector("move") == (0, 0)


def test_a_finger_on_a_margin_with_no_stick_does_nothing():
    controls = phone({"move": STICK, "shoot": {"mouse": "left"}})
    frames = [land(controls, 0, RIGHT_MARGIN), lift(controls, 0)]
    assert not any(frame.pressed_actions or frame.pointer.gestures for frame in frames)


def test_a_finger_slides_from_arm_to_arm_and_holds_two_on_a_diagonal():
    controls = phone(DPAD)
    assert held(land(controls, 0, "up")) == {"up"}
    frame = slide(controls, 0, "up", 44)
    assert (held(frame), frame.pressed_actions) == ({"up", "right"}, ("right",))
    frame = slide(controls, 0, "right")
    assert held(frame) == {"right"}
    assert frame.released("up")
    assert not frame.cancelled("up")
    assert held(slide(controls, 0, "right", 300, 50)) == {"right"}
    assert held(slide(controls, 0, "right", -44)) == set()


def test_all_of_an_arms_target_holds_just_that_arm():
    controls = phone(DPAD)
    x, y, w, h = controls.touch.widgets["up"].rect
    for corner in [(x + dx, y + dy) for dx in (0.5, w - 0.5) for dy in (0.5, h - 0.5)]:
        assert held(land(controls, 0, corner)) == {"up"}
        lift(controls, 0)


def test_two_opposite_arms_share_the_whole_dpad():
    controls = phone({"run": {"kind": "axis"}})
    x, y = center(controls, "run.plus")
    assert land(controls, 0, (x - 35, y - 55)).value("run") == 1
    frame = slide(controls, 0, (x - 53, y))
    assert (frame.value("run"), frame.pressed("run.minus")) == (-1, True)


def test_a_stick_shown_as_arms_moves_and_steps():
    controls = phone({"cursor": {**STICK, "touch": {"dpad": True}}})
    assert land(controls, 0, "cursor.left").step("cursor") == (-1, 0)
    assert slide(controls, 0, "cursor.left", 0, 44).vector("cursor") == pytest.approx(
        (-0.707, 0.707), abs=0.002
    )


def test_on_the_picture_a_finger_is_the_left_button_but_never_aims_or_hovers():
    controls = phone({**TWIN, "shoot": {"mouse": "left"}})
    controls.players[0].aim_from = (0, 0)
    frame = land(controls, 0, controls.viewport.center)
    assert frame.held("shoot")
    assert (frame.vector("aim"), frame.pointer.hovering) == ((0, 0), False)
    (click,) = lift(controls, 0).pointer.gestures
    assert isinstance(click, Click)
    assert click.position == pytest.approx((640, 360), abs=0.01)


def test_a_drag_from_the_picture_over_a_button_does_not_press_it():
    controls = phone(TWIN)
    land(controls, 0, controls.viewport.center)
    frame = slide(controls, 0, "jump")
    assert isinstance(frame.pointer.gestures[0], Drag)
    assert not frame.held("jump")


ENDINGS = {
    "cancel": lambda controls: controls.feed.finger_cancel(0),
    "resize": lambda controls: controls.feed.resize((390, 844), (1280, 720)),
    "focus": lambda controls: controls.feed.focus(False),
    "layer": lambda controls: controls.open("screen"),
    "menu": lambda controls: controls.menu.open(),
}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("name", ["jump", "move", "up"])
def test_a_hold_that_the_player_did_not_end_is_cancelled(name, ending):
    controls = phone(TWIN if name in TWIN else DPAD, menu=True)
    assert land(controls, 0, name, 0, -30).held(name)
    ENDINGS[ending](controls)
    frame = controls.tick(DT)
    assert frame.cancelled(name)
    assert not frame.tapped(name)
    assert not slide(controls, 0, (50, 200)).held(name)


@pytest.mark.parametrize("width", [390, 1180])
def test_both_thumbs_keep_their_sticks_when_a_browsers_bar_comes_in(width):
    controls = phone(TWIN, window=(width, 844))
    move, aim = center(controls, "move"), center(controls, "aim")
    land(controls, 0, move, 60)
    land(controls, 1, aim, 0, -60)
    controls.feed.resize((width, 800), (1280, 720))
    for frame in (controls.tick(DT), slide(controls, 0, move, 61)):
        assert (frame.vector("move"), frame.vector("aim")) == ((1, 0), (0, -1))
        assert not (frame.released("move") or frame.released("aim"))
    assert lift(controls, 0).vector("move") == (0, 0)


def test_a_still_thumb_keeps_its_tilt_when_a_bar_at_the_top_moves_the_whole_page():
    controls = phone(TWIN, window=(390, 844))
    move = center(controls, "move")
    land(controls, 0, move, 60)
    controls.feed.resize((390, 800), (1280, 720))
    assert slide(controls, 0, move, 61, -44).vector("move") == (1, 0)


def sliding_phone(actions):
    return phone(actions, tables={"touch": {"slide": True}})


def test_with_slide_a_thumb_passes_from_one_round_button_to_the_next():
    controls = sliding_phone({"run": {}, "jump": {}})
    (run_x, run_y), (jump_x, jump_y) = center(controls, "run"), center(controls, "jump")
    land(controls, 0, "run")
    between = slide(controls, 0, ((run_x + jump_x) / 2, (run_y + jump_y) / 2))
    assert held(between, ["run", "jump"]) == {"run"}
    frame = slide(controls, 0, "jump")
    assert (frame.pressed_actions, frame.released("run")) == (("jump",), True)
    assert not frame.cancelled("run")
    assert not slide(controls, 0, "jump", 5).pressed("jump")
    assert slide(controls, 0, "run").pressed("run")
    assert not held(lift(controls, 0), ["run", "jump"])


@pytest.mark.parametrize(
    ("start", "end"), [("b0", "pause"), ("pause", "b0"), ("b0", "@more"), ("move", "b0")]
)
def test_a_thumb_slides_only_between_round_buttons(start, end):
    controls = sliding_phone({"move": STICK, "pause": {}, **buttons(60)})
    widgets = controls.touch.widgets
    land(controls, 0, start)
    assert not slide(controls, 0, end).held("b0" if end == "b0" else "pause")
    assert controls.touch.widgets == widgets


def test_a_finger_whose_widget_went_presses_nothing_that_comes_under_it():
    controls = phone({"run": {"kind": "axis"}, "left": LATER, "right": LATER})
    land(controls, 0, "run.minus")
    screen = controls.open("screen")
    slide(controls, 0, "right")
    assert not screen.frame.held("right")
    screen.close()
    assert slide(controls, 0, "run.minus").value("run") == 0


def test_holds_go_on_under_a_layer_that_leaves_their_widgets():
    controls = phone({**TWIN, "map": LATER}, {"hud": {"actions": ["map"]}})
    land(controls, 0, "move", 60)
    land(controls, 1, "jump")
    controls.open("hud")
    assert held(controls.tick(DT), TWIN) == {"move", "jump"}


def test_a_button_that_changes_owner_waits_for_a_fresh_press():
    controls = phone(TWIN, {"popup": {"actions": ["jump"], "block": "all"}})
    land(controls, 0, "jump")
    popup = controls.open("popup")
    assert controls.tick(DT).cancelled("jump")
    assert not popup.frame.held("jump")
    lift(controls, 0)
    land(controls, 0, "jump")
    assert popup.frame.pressed("jump")


def test_a_hold_outlasts_its_page():
    controls = phone(buttons(80))
    land(controls, 0, "b0")
    frame = press(controls, "@more")
    assert "b0" not in controls.touch.widgets
    assert (frame.held("b0"), frame.pressed_actions) == (True, ())


def test_a_phone_starts_with_widgets_and_a_desktop_without():
    assert helpers.game(TWIN, platform="phone").touch.visible
    assert not helpers.game(TWIN).touch.visible


def test_a_key_hides_the_widgets_and_the_fingers_that_bring_them_back_press_nothing():
    controls = phone({**TWIN, "shoot": {"mouse": "left"}})
    helpers.tap(controls, "x")
    assert (controls.touch.visible, controls.shapes()) == (False, ())
    controls.feed.finger_down(0, *controls.viewport.center)
    frames = [land(controls, 1, "jump"), lift(controls, 0), lift(controls, 1)]
    assert controls.touch.visible
    assert not any(frame.pressed_actions or frame.pointer.gestures for frame in frames)
    assert press(controls, "jump").pressed("jump")


def test_with_no_widgets_to_bring_up_the_first_finger_is_a_plain_touch():
    controls = phone({"shoot": {"mouse": "left", "touch": {"show": "never"}}})
    controls.feed.prefer("keys")
    assert land(controls, 0, (400, 200)).pressed("shoot")


def test_a_key_does_not_end_a_fingers_hold():
    controls = phone(TWIN)
    land(controls, 0, "move", 60)
    helpers.tap(controls, "space")
    assert controls.tick(DT).vector("move") == (1, 0)


def test_widgets_stay_away_during_a_replay(tmp_path):
    controls = phone(TWIN)
    with controls.record(tmp_path / "run.replay"):
        helpers.wait(controls, 5)
    playback = controls.replay(tmp_path / "run.replay")
    assert not press(controls, "jump").pressed("jump")
    assert (controls.touch.visible, controls.shapes()) == (False, ())
    playback.stop()
    controls.tick(DT)
    assert controls.shapes()


def test_fingers_drive_the_player_who_has_the_screen():
    controls = phone({"jump": {"pad": "south"}}, players=2)
    controls.feed.pad_added("pad")
    helpers.tap_pad(controls, "south")
    press(controls, "jump")
    assert [frame.pressed("jump") for frame in controls.play.frames] == [False, True]


def test_a_touch_button_can_be_felt_and_a_stick_cannot():
    class Motor(list):
        def vibrate(self, strength, seconds):
            self.append(strength)

    controls = phone(TWIN)
    controls.haptics.output = motor = Motor()
    land(controls, 0, "move", 60)
    assert not any(motor)
    land(controls, 1, "jump")
    assert any(motor)


def test_takes_input_is_true_over_showing_widgets_and_stick_margins():
    controls = phone(TWIN)
    points = center(controls, "jump"), LEFT_MARGIN, controls.viewport.center
    assert [controls.takes_input(point) for point in points] == [True, True, False]


def test_takes_input_is_true_for_a_finger_that_would_bring_the_widgets_up():
    controls, bare = phone(TWIN), phone({})
    for each in controls, bare:
        each.feed.prefer("keys")
    assert controls.takes_input(controls.viewport.center)
    assert not controls.takes_input()
    assert not bare.takes_input(bare.viewport.center)


@pytest.mark.parametrize("seed", range(20))
def test_after_random_fingers_and_layers_nothing_is_left_held(seed):
    rng = random.Random(seed)
    actions = {**TWIN, **buttons(4), "zoom": {"kind": "axis"}, **dict.fromkeys(DPAD, LATER)}
    layers = {"popup": {"actions": ["up", "b0"], "block": "buttons"}, "hud": {"actions": ["b1"]}}
    controls = phone(actions, layers)
    opened, balance = [controls.open(name) for name in ("popup", "hud", "screen")], {}

    def tick():
        controls.tick(DT)
        for layer in (controls.play, *opened):
            for name in actions:
                frame, was_held = layer.frame, balance.get((layer, name))
                assert frame.held(name) or not was_held or frame.released(name)
                balance[layer, name] = frame.held(name)

    for _ in range(300):
        finger, point = rng.randrange(3), (rng.uniform(0, 844), rng.uniform(0, 390))
        rng.choice([controls.feed.finger_down, controls.feed.finger_move])(finger, *point)
        if rng.random() < 0.3:
            rng.choice([controls.feed.finger_up, controls.feed.finger_cancel])(rng.randrange(3))
        if rng.random() < 0.1:
            rng.choice(opened).is_open = rng.random() < 0.3
        if rng.random() < 0.5:
            tick()
    for finger in range(3):
        controls.feed.finger_up(finger)
    tick()
    assert not any(balance.values())
