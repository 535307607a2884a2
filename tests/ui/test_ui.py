"""GridHover, ListCursor and Focus."""

import random

import pytest

from support.helpers import DT, game, tap
from thumbstick import UsageError
from thumbstick.ui import Focus, GridHover, ListCursor

LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)


class Map:
    """Ten cells by ten, each 10 pixels, with a camera and a mouse."""

    def __init__(self):
        layers = {"hud": {"pointer": True}, "cutscene": {"block": "all"}}
        self.controls = game({"jump": {}}, layers)
        self.camera = 0
        self.hover = GridHover(self.cell_at)

    def cell_at(self, point):
        x, y = (point[0] + self.camera) // 10, point[1] // 10
        return (x, y) if 0 <= x < 10 and 0 <= y < 10 else None

    def tick(self, *mouse):
        if mouse:
            self.controls.feed.mouse_move(*mouse)
        return self.hover.update(self.controls.tick(DT).pointer), self.hover.cell


def test_hover_changes_once_for_each_cell_however_much_the_mouse_moves():
    map = Map()
    assert map.tick() == (False, None)
    assert map.tick(0, 0) == (True, (0, 0))
    assert map.tick(9, 9) == (False, (0, 0))
    assert map.tick(10, 9) == (True, (1, 0))


def test_hover_changes_when_the_camera_moves_under_a_resting_mouse():
    map = Map()
    map.tick(5, 5)
    map.camera = 20
    assert map.tick() == (True, (2, 0))
    assert map.tick() == (False, (2, 0))


def test_hover_is_none_off_the_map_and_out_of_the_window():
    map = Map()
    map.tick(5, 5)
    assert map.tick(105, 5) == (True, None)
    map.tick(5, 5)
    map.controls.feed.mouse_leave()
    assert map.tick() == (True, None)


@pytest.mark.parametrize("name", ["hud", "cutscene"])
def test_hover_is_none_while_a_layer_above_takes_or_blocks_the_mouse(name):
    map = Map()
    map.tick(5, 5)
    with map.controls.open(name):
        assert map.tick() == (True, None)
    assert map.tick() == (True, (0, 0))


def test_a_finger_does_not_hover():
    map = Map()
    map.controls.feed.finger_down(1, 5, 5)
    assert map.tick() == (False, None)


def test_a_list_cursor_is_on_the_chosen_then_the_preferred_then_the_first_then_nothing():
    cursor = ListCursor("abc", preferred="b")
    cursor.select("c")
    seen = []
    for keys in ("abc", "ab", "a", ""):
        cursor.keys = keys
        seen.append(cursor.current)
    assert seen == ["c", "b", "a", None]


def test_a_list_cursor_keeps_its_key_through_sorting_and_a_filter():
    cursor = ListCursor("abc")
    cursor.move(1)
    cursor.keys = "ac"
    cursor.move(0)
    cursor.keys = "dcab"
    assert cursor.current == "b"


def test_selecting_none_goes_back_to_the_preferred_key():
    cursor = ListCursor("abc", preferred="b")
    cursor.select("c")
    cursor.select(None)
    assert cursor.current == "b"


def test_a_list_cursor_wraps_both_ways_and_zero_is_a_key():
    cursor = ListCursor([1, 0, 2])
    assert [(cursor.move(steps), cursor.current) for steps in (-1, 1, 1, 0, 3, -8)] == [
        *((True, 2), (True, 1), (True, 0)),
        *((False, 0), (False, 0), (True, 2)),
    ]


@pytest.mark.parametrize("keys", ["", "a"])
def test_a_list_cursor_with_nowhere_to_go_says_so(keys):
    assert not ListCursor(keys).move(1)


@pytest.mark.parametrize(("keys", "fault"), [("aba", "'a' is there twice"), ([None], "None")])
def test_bad_keys_are_refused_and_the_list_is_kept(keys, fault):
    cursor = ListCursor("xy")
    with pytest.raises(UsageError, match=fault):
        cursor.keys = keys
    assert cursor.keys == ("x", "y")


def grid(*rows, size=10, gap=2):
    pitch = size + gap
    return {
        key: (x * pitch, y * pitch, size, size)
        for y, row in enumerate(rows)
        for x, key in enumerate(row)
        if key != " "
    }


def walk(focus, *steps):
    return [focus.current if focus.move(step) else None for step in steps]


@pytest.mark.parametrize("gap", [0, 2])
def test_focus_moves_by_direction_and_stops_at_the_edge(gap):
    focus = Focus(grid("ab", "cd", gap=gap))
    assert walk(focus, UP, RIGHT, RIGHT, DOWN, (0, 0), LEFT, UP) == [
        *(None, "b", None, "d", None, "c", "a")
    ]


def test_focus_keeps_to_its_row_before_taking_something_nearer():
    assert walk(Focus(grid("a    b", " c")), RIGHT, DOWN) == ["b", "c"]


def test_a_wide_button_below_is_not_to_the_right():
    focus = Focus({**grid("ab"), "wide": (0, 12, 100, 10)})
    assert walk(focus, RIGHT, RIGHT, DOWN, LEFT) == ["b", None, "wide", None]


def test_focus_takes_a_frames_step_whichever_way_is_up():
    controls = game({"move": {"kind": "stick", "keys": "arrows"}}, y_up=True)
    focus = Focus({"low": (0, 0, 10, 10), "high": (0, 20, 10, 10)})
    focus.move(tap(controls, "up").step("move"))
    assert focus.current == "high"


@pytest.mark.parametrize("seed", range(5))
def test_every_rectangle_of_a_grid_with_holes_can_be_reached(seed):
    rng = random.Random(seed)
    rects = {
        (x, y): (x * 20, y * 20, rng.randint(5, 20), rng.randint(5, 20))
        for x in range(6)
        for y in range(6)
        if rng.random() < 0.4
    }
    focus = Focus(rects)
    reached = [focus.current]
    for key in reached:
        for step in (LEFT, RIGHT, UP, DOWN):
            focus.select(key)
            focus.move(step)
            if focus.current not in reached:
                reached.append(focus.current)
    assert set(reached) == set(rects)


def test_sections_wrap_skip_the_empty_and_remember_their_place():
    focus = Focus(grid("ab"), {}, grid("  cd"), grid("    e"))
    assert walk(focus, RIGHT, RIGHT) == ["b", None], "a step never leaves its section"
    turns = (focus.next, focus.next, focus.next, focus.previous)
    assert [turn() and focus.current for turn in turns] == ["c", "e", "b", "e"]


def test_the_focus_stays_on_its_key_when_rectangles_are_arranged_anew():
    focus = Focus(grid("ab"), grid("cd"))
    focus.select("d")
    focus.arrange(grid("dab"))
    assert focus.current == "d"
    focus.arrange(grid("ba"))
    assert focus.current == "b"


def test_a_focus_with_no_rectangles_does_nothing():
    focus = Focus()
    assert (focus.current, focus.move(RIGHT), focus.next()) == (None, False, False)


def test_at_finds_the_last_rectangle_under_a_point():
    focus = Focus({"panel": (0, 0, 50, 50)}, {"button": (0, 0, 10, 10)})
    points = ((0, 0), (20, 20), (50, 0), None)
    assert [focus.at(point) for point in points] == ["button", "panel", None, None]


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        (lambda focus: focus.select("z"), "no rectangle has the key 'z'"),
        (lambda focus: focus.arrange({"x": (1, 2)}), "rectangle of 'x'"),
        (lambda focus: focus.arrange(grid("x"), grid("x")), "'x' is there twice"),
        (lambda focus: focus.arrange([(0, 0, 1, 1)]), "a section maps keys"),
    ],
)
def test_a_bad_call_is_refused_and_the_focus_still_works(call, fault):
    focus = Focus(grid("ab"))
    with pytest.raises(UsageError, match=fault):
        call(focus)
    assert walk(focus, RIGHT) == ["b"]
