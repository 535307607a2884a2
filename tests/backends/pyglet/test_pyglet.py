"""pyglet and arcade under a real X server: keys, layouts, the mouse, and who hears what."""

import os
import subprocess
import sys
import textwrap
from contextlib import ExitStack

import pytest

import thumbstick
from rigs import drivers
from support.helpers import game
from thumbstick.backends.pyglet import PygletBackend
from thumbstick.testing import SIZE, make_controls

WALK = {"move": {"kind": "stick", "keys": "wasd"}}


@pytest.fixture
def sit(request, x11):
    """Puts a player at a new window."""
    with ExitStack() as stack:
        yield lambda *args, **options: stack.enter_context(
            drivers.at_pyglet(request, *args, **options)
        )


def layout(x11, player, *arguments):
    x11.run("setxkbmap", *arguments)
    player.focus(False)
    player.focus(True)
    player.settle()


def listen(window, *events):
    """What the game's own handlers hear."""
    heard = []
    window.push_handlers(**{event: lambda *_, e=event: heard.append(e) for event in events})
    return heard


@pytest.mark.parametrize("rules", ["base", "evdev"])
def test_every_key_has_its_name_however_the_server_numbers_them(sit, x11, request, rules):
    request.addfinalizer(lambda: x11.run("setxkbmap", "-rules", "base", "us"))
    x11.run("setxkbmap", "-rules", rules, "us")
    player = sit(game({f"on_{key}": {"keys": key} for key in drivers.X_KEYS}))
    for key in (*drivers.X_KEYS, "caps_lock", "num_lock"):
        player.tap(key)
    assert player.tick().pressed_actions[:-2] == tuple(f"on_{key}" for key in drivers.X_KEYS)


@pytest.mark.parametrize(
    ("name", "hint"), [("fr", "ZQSD"), ("ru", "ЦФЫВ"), ("us -variant dvorak", ",AOE")]
)
def test_the_w_position_walks_forward_and_hints_follow_the_layout(sit, x11, request, name, hint):
    request.addfinalizer(lambda: x11.run("setxkbmap", "us", "-variant", ""))
    player = sit(game(WALK))
    layout(x11, player, *name.split())
    assert player.controls.hint("move").text.replace("/", "") == hint
    player.key("w", True)
    assert player.tick().vector("move") == (0, -1)


def test_a_layout_that_changes_during_play_shows_with_the_next_key(sit, x11):
    player = sit(game({**WALK, "one": {"keys": "1"}, "hat": {"keys": "bracket_left"}}))
    x11.run("setxkbmap", "fr")
    player.settle()
    player.tap("up")
    player.tick()
    assert [player.controls.hint(a).text for a in ("move", "one", "hat")] == ["ZQSD", "1", "^"]


def test_the_second_of_two_layouts_is_read_once_it_is_on(sit, x11):
    from pyglet.libs.x11 import xlib

    player, hints = sit(game(WALK)), []
    for group in (1, 0):
        x11.run("setxkbmap", "us,fr")
        xlib._lib.XkbLockGroup(player.window._x_display, 0x100, group)
        player.focus(False)
        player.focus(True)
        player.tick()
        hints.append(player.controls.hint("move").text)
    assert hints == ["ZQSD", "WASD"]


@pytest.mark.parametrize("name", ["us", "de", "fr"])
def test_one_key_has_one_name_whatever_the_layout_or_shift(sit, x11, name):
    player = sit(game({"zoom": {"keys": "shift+equal"}}))
    layout(x11, player, name)
    for _ in range(2):  # pyglet itself drops the second press, having seen another symbol go up
        player.key("left_shift", True)
        player.key("equal", True)
        assert player.tick().pressed("zoom")
        player.key("left_shift", False)
        player.key("equal", False)
        assert player.tick().released("zoom")


def test_a_quoted_chord_follows_its_letter_to_another_position(sit, x11):
    player = sit(game({"undo": {"keys": "ctrl+'z'"}, "help": {"keys": "'?'"}}))
    layout(x11, player, "fr")
    for keys in (("left_ctrl", "z"), ("left_ctrl", "w"), ("left_shift", "m")):
        player.tap(*keys)
    assert player.tick().pressed_actions == ("undo", "help")


def test_a_dead_key_composes_text_and_the_key_that_opens_a_console_types_nothing(sit, x11):
    player = sit(game({"console": {"keys": "backquote"}}, {"chat": {"text": True, "actions": []}}))
    layout(x11, player, "fr")
    player.key("backquote", True)
    assert player.tick().pressed("console")
    player.run("chat = controls.open('chat')")
    player.key("backquote", False)
    player.tap("bracket_left")
    player.tap("e")
    assert player.tick("chat").text == "ê"


def test_a_press_that_a_manual_loop_delivers_after_the_focus_went_does_not_stick(sit):
    player = sit()
    player.mouse_move(100, 100)
    player.tick()
    player.key("space", True)
    player.focus(False)
    player.sync()
    player.window.dispatch_events()
    assert not player.tick().held("jump")


def test_a_made_up_key_event_goes_by_its_symbol(sit):
    from pyglet.window import key

    player = sit()
    for symbol in (key.LCTRL, key.S, key.user_key(999)):
        player.window.dispatch_event("on_key_press", symbol, 0)
    assert player.tick().pressed_actions == ("save",)


def test_each_mouse_button_has_its_name(sit):
    names = ("left", "right", "middle", "back", "forward")
    player = sit(game({f"on_{name}": {"mouse": name} for name in names}))
    player.mouse_move(10, 10)
    for name in names:
        player.mouse_button(name, True)
        player.mouse_button(name, False)
    assert player.tick().pressed_actions == tuple(f"on_{name}" for name in names)


@pytest.mark.parametrize("row", [0, 50, 479])
def test_with_y_up_the_pointer_is_where_pyglet_says_it_is(sit, row):
    player, heard = sit(game(WALK, y_up=True)), []
    player.window.push_handlers(on_mouse_press=lambda x, y, *_: heard.append((x, y)))
    player.mouse_move(100, row)
    player.mouse_button("left", True)
    pointer = player.tick().pointer
    assert [pointer.position] == heard == [(100, 479 - row)] and pointer.hovering


def test_a_mouse_that_leaves_the_window_stops_hovering(sit):
    player = sit()
    player.mouse_move(100, 50)
    assert player.tick().pointer.hovering
    player.mouse_move(900, 50)
    assert not player.tick().pointer.hovering


def test_a_grabbed_mouse_gives_motion_without_end(sit):
    player = sit()
    player.mouse_move(320, 240)
    player.tick()
    player.window.set_exclusive_mouse(True)
    player.mouse_move(321, 240)  # pyglet gives no delta for the first motion of a grab
    player.tick()
    player.settle()
    for _ in range(3):
        player.mouse_move(520, 250)
        pointer = player.tick().pointer
        assert pointer.delta == (200, 10) and pointer.position == (320, 240)
        player.settle()


def test_the_menu_shows_and_frees_the_cursor_and_gives_it_back(sit, x11):
    player = sit()
    player.window.set_mouse_visible(False)
    player.window.set_exclusive_mouse(True)

    def escapes():
        player.tick()
        player.backend.draw()
        player.settle()
        return "x:900" in x11.xdotool("mousemove 900 50 getmouselocation")

    player.controls.menu.open()
    assert escapes() and player.window._mouse_visible
    player.controls.menu.close()
    assert not escapes() and not player.window._mouse_visible


def test_escape_opens_the_menu_and_does_not_close_the_window(sit):
    player = sit()
    player.tap("escape")
    player.tick()
    assert player.controls.menu.is_open and not player.window.has_exit


@pytest.mark.parametrize("take", ["controls.menu.open()", "capture = controls.capture('pad')"])
def test_the_game_hears_nothing_new_while_the_menu_or_a_capture_has_input(sit, take):
    player = sit()
    heard = listen(
        player.window,
        *("on_key_press", "on_key_release", "on_text", "on_mouse_press", "on_mouse_release"),
        *("on_mouse_motion", "on_mouse_scroll"),
    )
    player.key("left_shift", True)
    player.tick()
    player.run(take)
    player.tap("q")
    player.mouse_move(5, 5)
    player.mouse_button("right", True)
    player.mouse_button("right", False)
    player.wheel(0, 1)
    player.key("left_shift", False)
    player.tick()
    assert heard == ["on_key_press", "on_key_release"], "a hold that it heard of still ends"


def test_the_release_of_the_key_that_closed_the_menu_is_not_heard(sit):
    player = sit()
    heard = listen(player.window, "on_key_press", "on_key_release")
    player.controls.menu.open()
    player.tick()
    player.key("enter", True)
    player.tick()
    assert not player.controls.menu.is_open
    player.key("enter", False)
    player.tap("enter")
    player.tick()
    assert heard == ["on_key_press", "on_key_release"]


def test_the_game_hears_a_click_on_the_picture_and_not_one_on_a_widget(sit):
    player = sit(game({"jump": {}}, platform="phone"))
    heard = listen(player.window, "on_mouse_press", "on_mouse_release")
    player.tick()
    for area in (player.controls.touch.widgets["jump"].rect, player.controls.viewport):
        player.mouse_move(*map(round, area.center))
        player.mouse_button("left", True)
        player.mouse_button("left", False)
    player.tick()
    assert heard == ["on_mouse_press", "on_mouse_release"]


def test_a_later_view_that_takes_every_event_hides_none_from_the_controls(sit):
    import arcade

    class Greedy(arcade.View):
        def on_key_press(self, *_):
            return True

        on_mouse_press = on_deactivate = on_key_press

    player = sit(engine="arcade")
    player.window.show_view(Greedy())
    player.key("space", True)
    player.mouse_move(9, 9)
    player.mouse_button("left", True)
    assert player.tick().pressed_actions == ("jump", "fire")
    player.focus(False)
    assert player.tick().cancelled("jump")


def test_a_button_of_arcades_gui_works_in_the_viewport_but_not_through_the_menu(sit):
    import arcade.gui

    player, clicks = sit(game(WALK, y_up=True, platform="phone"), engine="arcade"), []
    ui = arcade.gui.UIManager()
    ui.enable()
    button = ui.add(arcade.gui.UIFlatButton(x=0, y=0, width=40, height=40))
    button.on_click = clicks.append
    player.tick()
    left, bottom, _, height = player.backend.viewport
    assert height < SIZE[1]
    ui.camera.viewport = arcade.LBWH(*player.backend.viewport)

    def click():
        player.mouse_move(left + 5, SIZE[1] - bottom - 5)
        player.mouse_button("left", True)
        player.mouse_button("left", False)
        player.tick()

    click()
    assert len(clicks) == 1
    player.controls.menu.open()
    click()
    assert len(clicks) == 1


def test_a_fixed_size_is_fitted_to_the_window_and_agrees_with_arcades_camera(sit):
    import arcade

    player = sit(game(WALK, y_up=True), engine="arcade", size=(320, 180))
    assert player.backend.viewport == (0, 60, 640, 360)
    player.window.set_size(800, 360)
    player.settle()
    assert player.backend.viewport == (80, 0, 640, 360)
    camera = arcade.Camera2D(
        arcade.LBWH(*player.backend.viewport), (160, 90), projection=arcade.XYWH(0, 0, 320, 180)
    )
    player.mouse_move(180, 59)
    assert (
        player.tick().pointer.position
        == (50, 150)
        == pytest.approx(camera.unproject((180, 300))[:2])
    )


def test_without_a_size_the_game_is_as_large_as_the_window(sit):
    player = sit()
    player.window.set_size(700, 300)
    player.mouse_move(690, 290)
    assert player.tick().pointer.position == (690, 290)
    assert player.backend.viewport == (0, 0, 700, 300)


def test_closing_cancels_holds_and_gives_the_window_back(sit):
    player = sit()
    pad = player.plug(0)
    player.key("space", True)
    player.tick()
    player.backend.close()
    assert player.tick().cancelled("jump") and not pad.device.is_open
    player.tap("w")
    player.tap("escape")
    assert not player.tick().pressed("move") and player.window.has_exit


def test_the_backend_can_be_closed_after_its_window(x11):
    controls = make_controls()
    with drivers.pyglet_window() as window:
        backend = PygletBackend(controls, window)
    backend.close()
    controls.menu.open()
    assert controls.tick(1 / 60).paused and controls.shapes()


def test_keys_and_the_viewport_survive_going_full_screen(sit):
    player = sit(size=(640, 256))
    player.window.set_fullscreen(True)
    player.window_id = player.window._window
    player.focus(True)
    player.key("space", True)
    assert player.tick().pressed("jump")
    assert player.backend.viewport == (0, 256, 1280, 512)


def test_a_second_backend_or_a_size_of_nothing_is_refused(sit):
    player = sit()
    with pytest.raises(thumbstick.UsageError, match="has a backend already"):
        PygletBackend(make_controls(), player.window)
    player.backend.close()
    with pytest.raises(thumbstick.UsageError, match="above zero"):
        PygletBackend(make_controls(), player.window, size=(0, 100))


def output_with_no_display(code):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)


def test_a_headless_window_hears_the_events_that_a_game_dispatches():
    code = """
        import pyglet, thumbstick
        from thumbstick.backends.pyglet import PygletBackend
        pyglet.options.headless = True
        controls = thumbstick.Controls({"actions": {"jump": {"keys": "space"}}})
        window = pyglet.window.Window(100, 100)
        PygletBackend(controls, window).draw()
        window.dispatch_event("on_key_press", pyglet.window.key.SPACE, 0)
        print(controls.tick(0).pressed_actions)
    """
    assert output_with_no_display(textwrap.dedent(code)) == "('jump',)\n"


def test_importing_the_backend_needs_no_display():
    code = "import sys, thumbstick.backends.pyglet; print('pyglet.gl' in sys.modules)"
    assert output_with_no_display(code) == "False\n"


def test_escape_opens_the_menu_where_the_system_has_swapped_it_with_caps_lock(sit, x11):
    player = sit()
    layout(x11, player, "us", "-option", "caps:swapescape")
    player.tap("caps_lock")
    player.tick()
    assert player.controls.menu.is_open
