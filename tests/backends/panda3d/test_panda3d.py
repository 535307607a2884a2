"""Panda3D's real window, under a real X server. Only the gamepads are stand-ins."""

import subprocess
from contextlib import ExitStack

import pytest

from rigs import panda, remote
from thumbstick.testing import SCENARIOS, check

LOOK = "thumbstick.Controls(dict(actions={'look': dict(kind='stick', mouse='motion')}), menu=True)"
GRAB = "app.win.request_properties(core.WindowProperties(cursor_hidden=True, mouse_mode={}))"
ABSOLUTE, CONFINED = 0, 2
WHITE, BLACK, RED = (255, 255, 255), (0, 0, 0), (255, 0, 0)


@pytest.fixture(scope="module")
def game(x_server):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", x_server.display)
        with panda.usual_key_codes(x_server), remote.process() as game:
            yield game


@pytest.fixture
def start(game, x11):
    """Gives a player with fresh controls and a fresh backend, in the one window."""
    with ExitStack() as stack:

        def start(*code):
            x11.reset()
            remote.open_game(game, "panda3d", *code)
            stack.callback(game.run, f"backend.close(); app.ignore('heard'); {GRAB.format(0)}")
            game.run("app.win.request_properties(core.WindowProperties(cursor_hidden=False))")
            return stack.enter_context(panda.player(game, x11))

        yield start


def heard_by_the_game(player):
    """Start to list the presses, releases and text that reach the game's own handlers."""
    player.run(
        "heard, thrower = [], app.buttonThrowers[0].node()\n"
        "thrower.button_down_event = thrower.button_up_event = thrower.keystroke_event = 'heard'\n"
        "app.accept('heard', heard.append)"
    )
    return lambda: (player.tick(), player.run("result = heard[:]; heard.clear()"))[1]


def look(player):
    """How far the mouse has turned the view since the last tick, in points."""
    frame = player.tick()
    return tuple(round(rate * frame.dt * 1000) for rate in frame.vector("look"))


@pytest.mark.parametrize(
    "scenario",
    [scenario for scenario, needed in SCENARIOS.items() if needed <= panda.Panda.has],
    ids=lambda scenario: scenario.__name__,
)
def test_it_gives_the_frames_of_the_feed_itself(start, scenario):
    check(start(), scenario)


@pytest.mark.parametrize(("layout", "hint", "typed"), [("fr", "ZQSD", "z"), ("ru", "ЦФЫВ", "ц")])
def test_keys_go_by_position_and_hints_and_text_by_the_layout(start, x11, layout, hint, typed):
    player = start()
    x11.run("setxkbmap", layout)

    player.key("w", True)
    assert player.tick().vector("move") == (0, -1)
    assert player.run("result = controls.hint('move').text") == hint
    player.key("w", False)
    player.run("chat = controls.open('chat')")
    player.tick()
    player.tap("w")
    assert player.tick("chat").text == typed


def test_a_quoted_letter_under_ctrl_follows_the_layout(start, x11):
    player = start("""thumbstick.Controls({"actions": {"undo": {"keys": "ctrl+'z'"}}})""")
    x11.run("setxkbmap", "fr")

    player.tap("left_ctrl", "z")
    assert not player.tick().pressed("undo")
    player.tap("left_ctrl", "w")
    assert player.tick().pressed("undo")


def test_the_key_that_the_system_has_made_escape_opens_the_menu(start, x11):
    player = start()
    x11.run("setxkbmap", "-option", "caps:swapescape")

    player.tap("caps_lock")
    player.tick()
    x11.run("setxkbmap", "-option", "")

    assert player.run("result = controls.menu.is_open")


def test_no_key_sticks_when_the_focus_goes_and_returns_within_one_frame(start, x11):
    player = start()
    player.key("space", True)
    assert player.tick().held("jump")

    x11.xdotool(f"windowfocus --sync 0 keyup space windowfocus --sync {player.window_id}")
    player.tap("w")

    assert not player.tick().held("jump")


def test_the_game_s_handlers_hear_whole_pairs_and_nothing_that_the_menu_takes(start):
    player = start()
    heard = heard_by_the_game(player)

    player.key("w", True)
    assert [name for name in heard() if name != "f4"] == ["w", "w"]  # the text and the press
    player.run("controls.menu.open()")
    player.key("w", False)
    player.tap("a")
    player.key("d", True)
    player.mouse_move(5, 5)
    player.mouse_button("right", True)
    assert heard() == ["w"]
    player.run("controls.menu.close()")
    player.key("d", False)
    player.mouse_button("right", False)
    assert [name for name in heard() if name != "f4"] == []


def test_a_click_on_the_pause_button_is_kept_from_the_game_s_handlers(start):
    player = start("thumbstick.Controls({'actions': {}, 'menu': {'button': True}}, menu=True)")
    heard = heard_by_the_game(player)
    for x in (600, 610):
        player.mouse_move(x, 30)
        player.tick()

    player.mouse_button("left", True)
    player.mouse_button("left", False)

    assert "mouse1" not in heard()
    player.tick()
    assert player.run("result = controls.menu.is_open")


def test_caps_lock_is_one_press_on_a_mac_where_panda3d_sends_both_ends_at_once(start, game):
    start().run("backend.close()")  # the window must be opened on the real system
    game.run("system, sys.platform = sys.platform, 'darwin'")
    player = start("thumbstick.Controls({'actions': {'walk': {'keys': 'caps_lock'}}})")
    game.run("sys.platform = system")

    player.tap("caps_lock")
    presses = player.tick().presses("walk")
    player.tap("caps_lock")  # to put the lamp out

    assert presses == 1


def test_the_side_buttons_of_the_mouse_are_back_and_forward(start):
    player = start(
        """thumbstick.Controls({"actions": {"a": {"mouse": "back"}, "b": {"mouse": "forward"}}})"""
    )
    player.mouse_move(100, 100)
    player.mouse_button("forward", True)
    player.mouse_button("forward", False)

    assert player.tick().pressed_actions == ("b",)


def test_the_mouse_stops_hovering_outside_the_window_even_when_a_key_is_pressed(start):
    player = start()
    player.mouse_move(100, 100)
    assert player.tick().pointer.hovering

    player.mouse_move(900, 900)
    player.tap("w")

    assert not player.tick().pointer.hovering


@pytest.mark.parametrize("who_recentres", ["the backend", "the game"])
def test_mouse_look_goes_on_past_the_window_s_edge(start, x11, who_recentres):
    player = start(LOOK)
    player.mouse_move(320, 240)
    if who_recentres == "the game":
        player.run(
            "def centre(task): app.win.move_pointer(0, 320, 240); return task.cont\n"
            "centring = app.task_mgr.add(centre)"
        )
    player.run(GRAB.format(ABSOLUTE if who_recentres == "the game" else CONFINED))
    player.tick(), player.tick()

    turns = []
    for _ in range(6):
        x11.xdotool("mousemove_relative -- 200 -30")
        player.tap("w")
        turns.append(look(player))
    if who_recentres == "the game":
        player.run("centring.remove()")

    assert turns == [(200, -30)] * 6
    assert look(player) == (0, 0)


def test_the_menu_frees_the_mouse_and_gives_it_back_with_no_jerk(start):
    player = start(LOOK)
    mode = (
        "step(); step(); now = app.win.get_properties(); result = now.mouse_mode, now.cursor_hidden"
    )
    player.run(GRAB.format(CONFINED))
    assert player.run(mode) == (CONFINED, True)

    player.run("controls.menu.open()")
    assert player.run(mode) == (ABSOLUTE, False)
    player.mouse_move(900, 900)
    player.tick()
    player.run("controls.menu.close()")

    assert player.run(mode) == (CONFINED, True)
    assert look(player) == (0, 0)


def test_a_tap_of_a_gamepad_between_frames_counts_and_a_stolen_release_does_not_stick(start):
    player = start()
    player.plug(0)
    for down in (True, False, True):
        player.pad_button(0, "south", down)
    assert player.tick().presses("jump") == 2

    player.pad_button(0, "south", False)
    player.run("pads[0].get_button_events()")  # as Ursina's own gamepad node does

    assert player.tick().released("jump")


def test_a_motor_stops_by_itself_when_the_game_stops_ticking(start):
    player = start()
    player.plug(0)
    player.run("controls.haptics.output.rumble(pads[0], 1, 0.5, 0.01)")
    assert player.rumbles(0) == (True, True)

    player.run("step_until(lambda: pads[0].motors == (0, 0))")


def test_shapes_are_painted_in_order_and_for_one_frame(start):
    player = start()
    player.run(
        "from thumbstick.shapes import *\n"
        "red, blue = (255, 0, 0, 255), (0, 0, 255, 128)\n"
        "shapes = [Box((10, 10, 100, 50), red, radius=20), Box((60, 30, 100, 50), blue),\n"
        "    Circle((300, 100), 40, None, red, 5), Polygon(((0, 200), (90, 200), (0, 290)), red),\n"
        "    Text('HHH', (400, 300), 40, red, 'left'), Text('\\1a\\1 é', (9, 400), 9, red)]\n"
        "painting = app.task_mgr.add(lambda task: backend.paint(shapes) or task.cont)"
    )
    image = player.screenshot()
    player.run("painting.remove()")

    at = image.getpixel
    assert (at((40, 10)), at((40, 9)), at((11, 11))) == (RED, WHITE, WHITE)
    assert at((80, 40)) == pytest.approx((127, 0, 128), abs=1)
    assert (at((300, 100)), at((337, 100)), at((341, 100))) == (WHITE, RED, WHITE)
    assert (at((20, 220)), at((60, 260))) == (RED, WHITE)
    assert 0 < at((44, 245))[1] < 255, "a slanting edge is smoothed"
    ink = image.crop((380, 250, 640, 350)).getchannel("G").point(lambda green: green < 128)
    left, top, right, bottom = ink.getbbox()
    width = player.run("result = controls.measure_text('HHH', 40)")
    assert 20 <= left < 26 and width + 14 < right <= width + 20
    assert (top + bottom) / 2 == pytest.approx(50, abs=1.5)
    assert player.screenshot().getcolors() == [(640 * 480, WHITE)]


def test_hebrew_starts_at_the_right_and_a_soft_hyphen_takes_no_space(start):
    font = subprocess.check_output(["fc-match", "-f", "%{file}", "DejaVu Sans"], text=True)
    player = start("testing.make_controls()", f"font={font!r}")
    player.run(
        "from thumbstick.shapes import Text\n"
        "shapes = [Text('\\u05d9\\u05da', (100, 100), 100, (0, 0, 0, 255))]\n"
        "painting = app.task_mgr.add(lambda task: backend.paint(shapes) or task.cont)"
    )
    ink = player.screenshot().getchannel("G").point(lambda green: green < 128)
    player.run("painting.remove()")

    left, _, right, bottom = ink.getbbox()
    tail = ink.crop((left, bottom - 5, right, bottom)).getbbox()
    assert tail[2] < 0.75 * (right - left), "the second letter has the tail, and is at the left"
    widths = player.run("result = [controls.measure_text(t, 40) for t in ('a\\xadb', 'ab')]")
    assert widths[0] == widths[1]


def test_the_menu_is_painted_over_the_game_and_a_click_on_resume_closes_it(start):
    player = start()
    player.run("controls.menu.open()")
    player.tick()
    x, y = player.run(
        "result = next(s.position for s in controls.shapes() if getattr(s, 'text', 0) == 'Resume')"
    )
    assert player.screenshot().getpixel((int(x) + 150, int(y))) != WHITE

    player.mouse_move(int(x), int(y))
    player.mouse_button("left", True)
    player.mouse_button("left", False)

    assert not player.tick().pressed("fire")
    assert not player.tick().paused
    assert player.screenshot().getcolors() == [(640 * 480, WHITE)]


def test_a_game_of_a_fixed_size_keeps_its_shape_between_black_bars_until_close(start):
    player = start("testing.make_controls()", "size=(320, 180)")
    cameras = "result = *app.cam.node().get_display_region(0).dimensions, app.camLens.aspect_ratio"
    player.mouse_move(160, 150)

    assert player.tick().pointer.position == (80, 45)
    assert player.run("step(); result = tuple(app.mouseWatcherNode.get_mouse())") == (-0.5, 0.5)
    assert player.run(cameras) == pytest.approx((0, 1, 0.125, 0.875, 16 / 9))
    image = player.screenshot()
    assert [image.getpixel((9, y)) for y in (59, 60, 419, 420)] == [BLACK, WHITE, WHITE, BLACK]
    player.run("backend.close()")
    assert player.run(cameras) == pytest.approx((0, 1, 0, 1, 4 / 3))


def test_the_game_follows_a_resized_window_and_the_menu_keeps_its_size_on_a_dense_screen(
    start, x11
):
    player = start()
    x11.xdotool(f"windowsize --sync {player.window_id} 800 600")
    player.run("zoom = core.load_prc_file_data('', 'display-zoom 2')")
    player.mouse_move(700, 500)
    try:
        assert player.tick().pointer.position == (700, 500)
        assert player.run("result = controls.viewport") == (0, 0, 400, 300)
    finally:
        player.run("core.unload_prc_file(zoom)")
        x11.xdotool(f"windowsize --sync {player.window_id} 640 480")
        player.run("step_until(lambda: app.win.size == (640, 480))")


def test_close_cancels_holds_stops_motors_and_leaves_the_window_to_the_game(start):
    player = start()
    player.plug(0)
    player.key("space", True)
    player.tick()
    player.run("controls.haptics.output.rumble(pads[0], 1, 1, 1)")
    player.key("space", False)
    player.key("w", True)
    player.tick()
    regions = player.run("result = app.win.get_num_display_regions()")

    player.run("backend.close(); backend.close()")

    assert player.tick().cancelled("move")
    assert player.rumbles(0) == (False, False)
    assert player.run("result = app.win.get_num_display_regions()") == regions - 1
    assert player.run("result = app.task_mgr.getTasksMatching('thumbstick*')") == []
    remote.open_game(player, "panda3d")  # and another can take its place


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("type(backend)(controls, app)", "has a backend already"),
        ("type(backend)(controls, app.win)", "must be a ShowBase"),
        ("type(backend)(controls, app, size=(0, 1))", "above zero"),
        ("backend.paint([(1, 2)]); step()", r"cannot paint \(1, 2\)"),
        ("backend.close(); type(backend)(controls, app, font='none.ttf')", "none.ttf is not one"),
    ],
)
def test_a_mistake_gets_a_clear_error(start, code, message):
    with pytest.raises(AssertionError, match=f"UsageError: .*{message}"):
        start().run(code)
