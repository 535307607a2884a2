"""A layer's `cursor`: a gamepad as a mouse."""

import pytest

import thumbstick
from support.helpers import DT, game, key, tap, tap_pad, tilt, wait
from thumbstick import Click, Drag
from thumbstick.shapes import Circle, Text

ACTIONS = {
    "move": {"kind": "stick", "keys": "wasd", "pad": ["left_stick", "dpad"]},
    "use": {"keys": "space", "mouse": "left", "pad": ["south", "right_trigger"]},
    "look": {"pad": "north"},
}
CURSOR = {"move": "move", "click": "use"}
MIDDLE = 400, 225


def pointing(layers=None, actions=None, size=(800, 450), **options):
    layers = {"play": {"cursor": CURSOR}, **(layers or {})}
    controls = game({**ACTIONS, **(actions or {})}, layers, **options)
    controls.feed.resize((size[0] * 2, size[1] * 2), size)
    return controls


def south(controls, down, pad="pad"):
    controls.feed.pad_button(pad, "south", down)
    return controls.tick(DT)


def rings(controls):
    return [shape.center for shape in controls.shapes() if isinstance(shape, Circle)]


def phases(frames):
    return [g.phase for frame in frames for g in frame.pointer.gestures if isinstance(g, Drag)]


def test_it_starts_in_the_middle_and_shows_once_a_gamepad_is_in_hand():
    controls = pointing()
    assert controls.tick(DT).pointer.position is None
    assert not controls.shapes()

    pointer = tap_pad(controls, "north").pointer

    assert (pointer.position, pointer.hovering) == (MIDDLE, True)
    assert set(rings(controls)) == {(800, 450)}
    assert controls.shapes() is controls.shapes()


@pytest.mark.parametrize("button", ["south", "right_trigger"])
def test_its_button_clicks_and_is_no_press(button):
    controls = pointing()

    first, second = tap_pad(controls, button), tap_pad(controls, button)

    assert first.pointer.gestures == (Click("left", MIDDLE, 1),)
    assert second.pointer.gestures == (Click("left", MIDDLE, 2),)
    assert not first.events
    assert not controls.tick(DT).pointer.gestures
    assert controls.players[0].in_hand == "pad"


def test_only_the_gamepad_bindings_are_the_cursors():
    controls = pointing()
    assert tilt(controls, 1, 0).vector("move") == (0, 0)
    tilt(controls, 0, 0)

    assert key(controls, "d").vector("move") == (1, 0)
    assert tap(controls, "space").pressed("use")


def test_its_button_presses_the_other_actions_of_the_left_mouse_button():
    controls = pointing(actions={"fire": {"mouse": "left"}})

    assert south(controls, True).pressed_actions == ("fire",)
    assert controls.tick(DT).held("fire")
    assert south(controls, False).released("fire")


def test_a_gamepad_alone_drags_and_stays_in_hand():
    controls = pointing()
    frames = [south(controls, True), tilt(controls, 1, 0), *wait(controls, 20)]
    frames += [tilt(controls, 0, 0), south(controls, False)]

    drags = [gesture for frame in frames for gesture in frame.pointer.gestures]

    assert [drags[0].phase, drags[-1].phase] == ["start", "end"]
    assert {drag.button for drag in drags} == {"left"}
    way = drags[-1].position[0] - MIDDLE[0]
    assert sum(drag.delta[0] for drag in drags) == pytest.approx(way, abs=0.01)
    assert sum(frame.pointer.delta[0] for frame in frames) == pytest.approx(way, abs=0.05)
    assert controls.players[0].in_hand == "pad"


@pytest.mark.parametrize("rate", [15, 60, 144])
@pytest.mark.parametrize("size", [(800, 450), (300, 900), (500, 500)])
def test_it_crosses_from_corner_to_corner_within_two_seconds_and_stays_inside(rate, size):
    controls = pointing(size=size)
    tilt(controls, -1, -1)
    assert wait(controls, 3 * rate, 1 / rate)[-1].pointer.position == (0, 0)

    tilt(controls, size[0] / max(size), size[1] / max(size))
    x, y = wait(controls, 2 * rate - 1, 1 / rate)[-1].pointer.position

    assert size[0] - 1 < x < size[0]
    assert size[1] - 1 < y < size[1]


def test_it_speeds_up_as_it_is_held_and_is_slow_again_after_turning_back():
    controls = pointing()
    first = tilt(controls, 1, 0).pointer.delta[0]
    later = wait(controls, 25)[-1].pointer.delta[0]

    assert 0 < 3 * first < later
    assert tilt(controls, -1, 0).pointer.delta[0] == pytest.approx(-first, abs=0.01)


def test_up_is_up_in_a_game_with_y_up():
    controls = pointing(y_up=True)
    tilt(controls, 0, -1)

    assert wait(controls, 10)[-1].pointer.position[1] > MIDDLE[1]
    assert rings(controls)[0][1] < 450


def test_it_hovers_and_clicks_on_the_layer_whose_region_it_is_in():
    controls = pointing({"hud": {"pointer": True}})
    hud = controls.open("hud")
    hud.region = (0, 0, 800, 50)
    assert tap_pad(controls, "south").pointer.gestures
    assert not hud.frame.pointer.hovering

    tilt(controls, 0, -1)
    wait(controls, 60)
    play = tap_pad(controls, "south").pointer

    assert hud.frame.pointer.hovering
    assert hud.frame.pointer.gestures == (Click("left", (400, 0), 1),)
    assert not play.hovering
    assert not play.gestures


def test_a_layer_has_a_cursor_without_reading_its_actions():
    controls = game(ACTIONS, {"scene": {"cursor": CURSOR}})
    controls.feed.resize((800, 450), (800, 450))
    scene = controls.open("scene")

    assert not tap_pad(controls, "south").pressed("use")
    assert scene.frame.pointer.gestures == (Click("left", MIDDLE, 1),)
    scene.close()
    assert tap_pad(controls, "south").pressed("use")
    assert not controls.shapes()


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda controls: controls.menu.open(),
        lambda controls: controls.open("popup"),
        lambda controls: controls.capture("pad"),
        lambda controls: controls.feed.focus(False),
        lambda controls: controls.feed.pad_removed("pad"),
    ],
)
def test_an_interrupted_drag_is_cancelled_in_a_frame_that_is_not_paused(interrupt):
    controls = pointing({"popup": {"block": "buttons"}}, {"fire": {"mouse": "left"}}, menu=True)
    south(controls, True)
    tilt(controls, 1, 0)
    wait(controls, 20)

    interrupt(controls)
    frames = [*wait(controls, 3), south(controls, False)]

    assert phases(frame for frame in frames if not frame.paused)[-1:] == ["cancel"]
    assert "end" not in phases(frames)
    assert not frames[-2].held("fire")


def test_the_press_that_resumes_is_no_click_and_the_cursor_waits_where_it_was():
    controls = pointing(menu=True)
    tap_pad(controls, "start")
    frames = [tilt(controls, 1, 0), *wait(controls, 9), tilt(controls, 0, 0)]
    assert (800, 450) not in rings(controls)

    frames += [south(controls, True), controls.tick(DT), south(controls, False)]

    assert not controls.menu.is_open
    assert not any(frame.pointer.gestures for frame in frames)
    assert frames[-1].pointer.position == MIDDLE


def test_whichever_of_the_mouse_and_the_cursor_moved_last_has_the_pointer():
    controls = pointing()
    tap_pad(controls, "north")

    controls.feed.mouse_move(20, 40)
    assert controls.tick(DT).pointer.position == (10, 20)
    assert not controls.shapes()
    assert tilt(controls, 0, 1).pointer.position[0] == MIDDLE[0]
    assert controls.shapes()


def test_a_finger_takes_the_pointer_from_it():
    controls = pointing(
        actions={name: {**ACTIONS[name], "touch": {"show": "never"}} for name in ACTIONS}
    )
    tap_pad(controls, "north")

    controls.feed.finger_down(1, 20, 40)
    controls.feed.finger_up(1)

    assert controls.tick(DT).pointer.gestures == (Click("left", (10, 20), 1),)
    assert not controls.shapes()


def test_each_player_has_one_with_their_number():
    controls = pointing(players=2, pads=("a", "b"))
    south(controls, True, "a")
    tilt(controls, 0, 1, pad="b")
    wait(controls, 20)
    tap_pad(controls, "south", "b")
    (second,) = controls.play.frames[1].pointer.gestures

    first = south(controls, False, "a").pointer

    assert first.gestures == (Click("left", MIDDLE, 1),)
    assert second.position[1] > MIDDLE[1] + 50
    assert [shape.text for shape in controls.shapes() if isinstance(shape, Text)] == ["1", "2"]


def test_it_follows_a_rebind_and_its_actions_conflict_only_on_the_gamepad():
    actions = {**ACTIONS, "use": {"keys": "space", "pad": "south", "play": False}}
    actions["look"] = {"keys": "l", "pad": "north"}
    controls = game(actions, {"play": {"cursor": CURSOR}})
    settings = controls.settings

    assert not settings.conflicts("use", "keys", "l")
    assert settings.conflicts("use", "pad", "north")
    settings.rebind("use", "pad", "north", slot=0)

    frame = tap_pad(controls, "north")
    assert frame.pointer.gestures
    assert not frame.pressed("look")
    assert not tap_pad(controls, "south").pointer.gestures
    assert controls.hint("use").text == "Y"


def test_a_replay_gives_the_same_pointer(tmp_path):
    controls = pointing()
    with controls.record(tmp_path / "run"):
        frames = [tap_pad(controls, "south"), south(controls, True), tilt(controls, 1, 1)]
        frames += [*wait(controls, 20), south(controls, False)]
    viewer = pointing()
    viewer.replay(tmp_path / "run")

    assert "end" in phases(frames)
    assert [frame.pointer for frame in wait(viewer, len(frames))] == [f.pointer for f in frames]


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        ({"cursor": {**CURSOR, "move": "mvoe"}}, r"layers.scene.cursor.move: .*'move'"),
        ({"cursor": {**CURSOR, "move": "use"}}, "layers.scene.cursor.move: must be a stick"),
        ({"cursor": {**CURSOR, "click": "move"}}, "layers.scene.cursor.click: must be a button"),
        ({"cursor": {**CURSOR, "click": "pause"}}, "layers.scene.cursor.click: .* opens the menu"),
        ({"cursor": {"move": "move"}}, "layers.scene.cursor.*click"),
        ({"cursor": {**CURSOR, "click": 3}}, "layers.scene.cursor.click"),
        ({"cursor": True}, "layers.scene.cursor"),
        ({"cursor": CURSOR, "pointer": False}, "layers.scene.cursor: .*pointer = false"),
        ({"keyboard": True}, "layers.scene.keyboard: needs text = true"),
    ],
)
def test_a_senseless_layer_is_refused_with_its_place(layer, message):
    with pytest.raises(thumbstick.DocumentError, match=message):
        game({**ACTIONS, "pause": {"keys": "p"}}, {"scene": layer})


def land_a_finger(controls):
    controls.feed.finger_down(1, 20, 40)


def click_the_mouse(controls):
    controls.feed.mouse_button("left", True)


@pytest.mark.parametrize(
    "put_away",
    [
        land_a_finger,
        click_the_mouse,
        lambda controls: controls.feed.pad_removed("pad"),
        lambda controls: setattr(controls.settings, "pad_enabled", False),
    ],
)
def test_a_cursor_that_was_only_nudged_goes_away_like_any_other(put_away):
    controls = pointing()
    tilt(controls, 0.4, 0)  # too gently to put the gamepad in hand
    position = tilt(controls, 0, 0).pointer.position
    assert position[0] > MIDDLE[0]

    put_away(controls)

    assert controls.tick(DT).pointer.position != position
