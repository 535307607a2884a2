"""Hover, regions, and the one gesture that each press becomes."""

import pytest

from support.helpers import DT, game, wait
from thumbstick import Click, DocumentError, Drag, LongPress, Pinch

ACTIONS = {"fire": {"mouse": "left", "touch": {"show": "never"}}}
LAYERS = {"hud": {"pointer": True, "priority": "hud"}, "popup": {"block": "buttons"}}


@pytest.fixture
def controls():
    controls = game(ACTIONS, LAYERS)
    controls.feed.mouse_move(100, 100)
    controls.tick(DT)
    return controls


def move(controls, x, y):
    controls.feed.mouse_move(x, y)
    return controls.tick(DT).pointer


def button(controls, name, down):
    controls.feed.mouse_button(name, down)
    return controls.tick(DT).pointer


def click(controls, name="left"):
    controls.feed.mouse_button(name, True)
    return button(controls, name, False)


def test_the_position_is_unknown_until_the_mouse_moves_and_hover_ends_when_it_leaves():
    controls = game(ACTIONS)
    assert controls.tick(DT).pointer.position is None
    move(controls, 10, 20)
    pointer = move(controls, 13, 16)
    assert (pointer.position, pointer.delta, pointer.hovering) == ((13, 16), (3, -4), True)
    controls.feed.mouse_leave()
    pointer = controls.tick(DT).pointer
    assert (pointer.position, pointer.delta, pointer.hovering) == ((13, 16), (0, 0), False)


@pytest.mark.parametrize(("y_up", "y", "dy"), [(False, 10, 5), (True, 90, -5)])
def test_the_pointer_is_in_game_pixels(y_up, y, dy):
    controls = game(ACTIONS, y_up=y_up)
    controls.feed.resize((400, 200), (100, 100))
    move(controls, 120, 10)
    pointer = move(controls, 140, 20)
    assert controls.viewport == (100, 0, 200, 200)
    assert (pointer.position, pointer.delta) == ((20, y), (10, dy))
    assert controls.to_game((140, 20)) == (20, y)


def test_a_press_that_barely_moves_is_a_click_on_release(controls):
    assert button(controls, "left", True).gestures == ()
    assert move(controls, 108, 100).gestures == ()
    assert button(controls, "left", False).gestures == (Click("left", (100, 100), 1),)
    assert controls.tick(DT).pointer.gestures == ()


def test_clicks_close_in_time_and_place_count_up(controls):
    counts = [click(controls).gestures[0].count for _ in range(3)]
    move(controls, 150, 100)
    counts.append(click(controls).gestures[0].count)
    controls.tick(0.3)
    counts.append(click(controls).gestures[0].count)
    assert counts == [1, 2, 3, 1, 1]


def test_a_short_quick_move_is_a_drag_and_never_also_a_click(controls):
    controls.feed.mouse_button("right", True)
    controls.feed.mouse_move(112, 100)
    controls.feed.mouse_move(100, 100)
    gestures = button(controls, "right", False).gestures
    assert [(type(each), each.phase) for each in gestures] == [
        (Drag, phase) for phase in ("start", "move", "end")
    ]


def test_a_slow_drag_starts_past_the_distance_and_its_deltas_add_up():
    controls = game(ACTIONS, tables={"tuning": {"drag_distance": 2}})
    move(controls, 0, 0)
    button(controls, "right", True)
    ticks = [move(controls, x, 0).gestures for x in range(1, 13)]
    assert ticks[:3] == [(), (), (Drag("right", "start", (3, 0), (3, 0)),)]
    assert sum(drag.delta[0] for gestures in ticks for drag in gestures) == 12


def test_the_middle_button_drags_at_once(controls):
    assert [drag.phase for drag in click(controls, "middle").gestures] == ["start", "end"]


def test_an_action_on_a_mouse_button_is_held_through_a_drag(controls):
    button(controls, "left", True)
    move(controls, 200, 200)
    assert controls.play.frame.held("fire")


def test_a_region_decides_who_hovers_clicks_and_scrolls(controls):
    hud = controls.open("hud")
    hud.region = (0, 0, 50, 50)
    for x, owner, other in ((10, hud, controls.play), (60, controls.play, hud)):
        controls.feed.mouse_move(x, 10)
        controls.feed.wheel(0, -1.5)
        click(controls)
        mine, theirs = owner.frame.pointer, other.frame.pointer
        assert (mine.hovering, mine.wheel, len(mine.gestures)) == (True, (0, -1.5), 1)
        assert (theirs.hovering, theirs.wheel, theirs.delta) == (False, (0, 0), (0, 0))
        assert (theirs.gestures, theirs.position) == ((), (x, 10))
        assert controls.play.frame.pressed("fire") == (owner is controls.play)


def test_moving_a_region_changes_hover_without_the_mouse_moving(controls):
    hud = controls.open("hud")
    assert not controls.tick(DT).pointer.hovering
    hud.region = (0, 0, 50, 50)
    assert controls.tick(DT).pointer.hovering


def test_the_layer_where_a_drag_began_keeps_it(controls):
    hud = controls.open("hud")
    hud.region = (0, 0, 50, 50)
    button(controls, "left", True)
    assert move(controls, 10, 10).gestures[0].phase == "start"
    assert button(controls, "left", False).gestures[0].phase == "end"
    assert hud.frame.pointer.gestures == ()


def test_a_layer_that_blocks_cancels_a_drag_and_it_never_comes_back(controls):
    button(controls, "left", True)
    move(controls, 150, 100)
    with controls.open("popup"):
        pointer = move(controls, 160, 100)
        assert [drag.phase for drag in pointer.gestures] == ["cancel"]
        assert (pointer.hovering, pointer.delta) == (False, (0, 0))
    assert move(controls, 170, 100).gestures == button(controls, "left", False).gestures == ()


def test_a_press_from_before_a_layer_opened_is_no_click_there(controls):
    button(controls, "left", True)
    hud = controls.open("hud")
    assert button(controls, "left", False).gestures == hud.frame.pointer.gestures == ()


def test_losing_focus_makes_no_click(controls):
    button(controls, "left", True)
    controls.feed.mouse_button("left", False)
    controls.feed.focus(False)
    assert controls.tick(DT).pointer.gestures == ()


def test_a_finger_on_the_picture_is_the_left_button_but_never_hovers(controls):
    controls.feed.finger_down(7, 30, 40)
    frame = controls.tick(DT)
    assert (frame.held("fire"), frame.pointer.position, frame.pointer.hovering) == (1, (30, 40), 0)
    controls.feed.finger_up(7)
    assert controls.tick(DT).pointer.gestures == (Click("left", (30, 40), 1),)


def test_a_finger_that_rests_and_lifts_is_a_click(controls):
    controls.feed.finger_down(7, 30, 40)
    assert not any(frame.pointer.gestures for frame in wait(controls, 8, 0.2))
    controls.feed.finger_up(7)
    assert controls.tick(DT).pointer.gestures == (Click("left", (30, 40), 1),)


def test_long_press_needs_a_layer_that_takes_the_pointer():
    with pytest.raises(DocumentError, match=r"layers\.bag\.long_press.*needs pointer = true"):
        game(ACTIONS, {"bag": {"long_press": True}})


def test_a_resting_finger_is_one_long_press_and_then_nothing_in_a_layer_that_asks():
    controls = game(ACTIONS, {"play": {"long_press": True}})
    controls.feed.finger_down(7, 30, 40)
    frames = wait(controls, 8, 0.1)
    controls.feed.finger_move(7, 90, 40)
    controls.feed.finger_up(7)
    ticks = [frame.pointer.gestures for frame in (*frames, controls.tick(DT))]
    assert ticks == [()] * 4 + [(LongPress((30, 40)),)] + [()] * 4


def test_a_resting_mouse_still_clicks(controls):
    button(controls, "left", True)
    controls.tick(2)
    assert isinstance(button(controls, "left", False).gestures[0], Click)


def test_a_second_finger_makes_a_pinch_and_neither_clicks(controls):
    controls.feed.finger_down(1, 100, 100)
    controls.feed.finger_down(2, 120, 100)
    controls.feed.finger_move(2, 140, 100)
    assert controls.tick(DT).pointer.gestures == (Pinch((120, 100), 2, (10, 0)),)
    controls.feed.finger_move(1, 130, 100)
    assert controls.tick(DT).pointer.gestures == (Pinch((135, 100), 0.25, (15, 0)),)
    controls.feed.finger_up(1)
    controls.feed.finger_move(2, 200, 100)
    controls.feed.finger_up(2)
    assert controls.tick(1).pointer.gestures == ()


def test_a_second_finger_cancels_the_first_ones_drag(controls):
    controls.feed.finger_down(1, 100, 100)
    controls.feed.finger_move(1, 150, 100)
    controls.feed.finger_down(2, 200, 100)
    assert [drag.phase for drag in controls.tick(DT).pointer.gestures] == ["start", "cancel"]


def test_a_resize_during_a_drag_is_no_movement(controls):
    controls.feed.mouse_button("right", True)
    move(controls, 150, 100)
    controls.feed.resize((800, 600), (400, 300))
    assert controls.tick(DT).pointer.gestures == ()
    assert move(controls, 160, 100).gestures == (Drag("right", "move", (80, 50), (5, 0)),)


def test_a_finger_takes_the_left_button_over_from_the_mouse(controls):
    controls.feed.mouse_button("left", True)
    move(controls, 150, 100)
    controls.feed.finger_down(1, 10, 10)
    controls.feed.finger_move(1, 40, 10)
    controls.feed.mouse_move(200, 100)
    assert button(controls, "left", False).gestures == (
        Drag("left", "cancel", (150, 100), (0, 0)),
        Drag("left", "start", (40, 10), (30, 0)),
    )


def test_a_tap_that_also_arrives_as_the_mouse_is_one_click(controls):
    controls.feed.mouse_button("left", True)
    controls.feed.finger_down(1, 100, 100)
    controls.feed.finger_up(1)
    assert button(controls, "left", False).gestures == (Click("left", (100, 100), 1),)


def test_a_click_is_where_it_was_aimed_although_it_puts_the_widgets_away():
    controls = game({"jump": {"keys": "space"}})
    controls.feed.resize((844, 390), (640, 360))
    controls.feed.prefer("touch")
    controls.tick(DT)
    aimed = controls.to_game((300, 200))
    controls.feed.mouse_move(300, 200)
    button(controls, "left", True)
    assert button(controls, "left", False).gestures == (Click("left", aimed, 1),)
    assert controls.to_game((300, 200)) != aimed
