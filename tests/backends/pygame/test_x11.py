"""Real keys, mouse, focus and fingers, from a real X server."""

import warnings

import pygame
import pytest
from pygame._sdl2.video import Renderer, Texture

from rigs.pygame_game import ACTIONS, MARKER, Game, difference, quit_pygame, round_trip
from thumbstick import Click, Drag, Pinch, UsageError

SIZE = 800, 480
W_POSITION, LEFT_ALT, SLASH = 25, 64, 61  # X key codes, which go by position
RED = (200, 30, 30)


def pixel(point):
    return int(point[0]), int(point[1])


class Desktop:
    """One window at the screen's corner, so that the two have the same coordinates."""

    def __init__(self, server):
        self.server = server
        self.do = server.xdotool

    def open(self, *arguments, size=SIZE, flags=0, **options):
        with warnings.catch_warnings(action="ignore"):  # that this screen has no fast renderer
            pygame.display.set_mode(size, flags)
        return self.play(pygame.display.get_wm_info()["window"], *arguments, **options)

    def play(self, window, *arguments, **options):
        self.window, self.game = window, Game(*arguments, **options)
        self.do(f"windowmove --sync {window} 0 0 windowfocus --sync {window}")
        self.game.until(lambda _: pygame.key.get_focused())
        self.settle()
        return self.game

    def settle(self):
        """Step until all that was sent has come: events keep their order, and this one is last."""
        self.do("key Pause")
        seen = len(self.game.events)
        self.game.until(
            lambda _: any(
                event.type == pygame.KEYUP and event.key == MARKER
                for event in self.game.events[seen:]
            )
        )

    def leave(self):
        self.do("windowfocus --sync 0")
        return self.game.until_event(pygame.WINDOWFOCUSLOST)

    def come_back(self):
        self.do(f"windowfocus --sync {self.window}")
        return self.game.until_event(pygame.WINDOWFOCUSGAINED)

    def down(self, finger, point):
        self.server.down(finger, *point)
        return self.game.until_event(pygame.FINGERDOWN)

    def move(self, finger, point):
        self.server.move(finger, *point)
        return self.game.until_event(pygame.FINGERMOTION)

    def up(self, finger):
        self.server.up(finger)
        return self.game.until_event(pygame.FINGERUP)

    def tap(self, point):
        self.down(9, point)
        return self.up(9)

    def picture(self):
        self.settle()
        image = self.server.picture()
        return pygame.image.frombytes(image.tobytes(), image.size, "RGB")

    def centre(self, widget):
        return self.game.controls.touch.widgets[widget].rect.center


@pytest.fixture
def desktop(x11):
    yield Desktop(x11)
    x11.xdotool(f"keyup {W_POSITION} keyup {LEFT_ALT} keyup space")
    quit_pygame(x11)


def test_a_held_key_is_one_press_and_one_release(desktop):
    game = desktop.open()
    pygame.key.set_repeat(1, 1)

    desktop.do("keydown space")
    game.until(lambda _: sum(event.type == pygame.KEYDOWN for event in game.events) > 5)
    held = game.step().held("jump")
    desktop.do("keyup space")
    last = game.until(lambda frame: frame.released("jump"))

    assert held
    assert game.presses("jump") == 1
    assert not last.cancelled("jump")


def test_on_azerty_the_key_at_w_walks_forward_and_is_shown_as_z(desktop):
    desktop.server.run("setxkbmap", "fr")
    game = desktop.open()

    desktop.do(f"keydown {W_POSITION}")

    assert game.until(lambda frame: frame.held("move")).vector("move") == (0, -1)
    assert game.controls.hint("move").text == "ZQSD"


def test_hints_follow_a_change_of_layout(desktop):
    game = desktop.open()
    assert game.controls.hint("move").text == "WASD"

    desktop.server.run("setxkbmap", "fr")

    game.until(lambda _: game.controls.hint("move").text == "ZQSD")


@pytest.mark.parametrize(("layout", "ask", "undo"), [("us", SLASH, 52), ("fr", 58, W_POSITION)])
def test_a_quoted_character_is_whichever_key_types_it(desktop, layout, ask, undo):
    desktop.server.run("setxkbmap", layout)
    game = desktop.open({"help": {"keys": "'?'"}, "undo": {"keys": "ctrl+'z'"}})

    desktop.do(f"key {ask} key {undo}")
    desktop.settle()
    desktop.do(f"key 50+{ask} key 37+{undo}")
    desktop.settle()

    assert [action for frame in game.frames for action in frame.pressed_actions] == ["help", "undo"]


def test_the_key_that_opens_a_console_types_nothing_there(desktop):
    console = {"console": {"actions": [], "text": True}}
    game = desktop.open({"console": {"keys": "backquote"}}, console)
    layer, typed = game.controls.open("console"), []
    layer.close()
    game.controls.play.on_press("console", lambda _: setattr(layer, "is_open", True))

    desktop.do("key grave")
    game.until(lambda _: layer.is_open)
    desktop.do("type Hi!")
    game.until(lambda _: typed.append(layer.frame.text) or "!" in typed[-1])

    assert "".join(typed) == "Hi!"


def test_losing_the_focus_cancels_holds_and_the_next_press_is_fresh(desktop):
    game = desktop.open(ACTIONS | {"strafe": {"keys": "alt"}})
    desktop.do(f"mousemove 100 100 mousedown 1 keydown {LEFT_ALT}")
    game.until(lambda frame: frame.held("strafe") and frame.held("fire"))

    lost = desktop.leave()
    desktop.do(f"keyup {LEFT_ALT} mouseup 1")
    desktop.come_back()
    desktop.do(f"key {LEFT_ALT}")
    desktop.settle()

    assert lost.cancelled("strafe")
    assert lost.cancelled("fire")
    assert game.presses("strafe") == 2
    assert game.gestures() == []


def test_each_mouse_button_and_wheel_notch_presses_once(desktop):
    names = ["left", "middle", "right", "wheel_up", "wheel_down", "wheel_left", "wheel_right"]
    names += ["back", "forward"]
    game = desktop.open({f"on_{name}": {"mouse": name} for name in names})

    desktop.do("mousemove 100 100 " + " ".join(f"click {number}" for number in range(1, 10)))
    desktop.settle()

    pressed = [action for frame in game.frames for action in frame.pressed_actions]
    assert pressed == [f"on_{name}" for name in names]


def test_a_click_is_at_the_game_pixel_under_the_mouse(desktop):
    game = desktop.open(backend={"surface": pygame.Surface((200, 100))})

    desktop.do("mousemove 400 140 click 1")
    desktop.settle()

    assert game.gestures() == [Click("left", (100, 25), 1)]


def test_a_drag_adds_up_to_the_whole_movement_and_is_no_click(desktop):
    game = desktop.open()

    desktop.do("mousemove 100 100 mousedown 3 mousemove 104 100 mousemove 160 130 mouseup 3")
    desktop.settle()

    drags = game.gestures()
    assert all(isinstance(drag, Drag) and drag.button == "right" for drag in drags)
    assert (drags[0].phase, drags[-1].phase) == ("start", "end")
    assert [sum(drag.delta[axis] for drag in drags) for axis in (0, 1)] == [60, 30]


def test_the_mouse_stops_hovering_when_it_leaves(desktop):
    game = desktop.open()
    desktop.do("mousemove 100 100")
    game.until(lambda frame: frame.pointer.hovering)

    desktop.do("mousemove 1000 900")

    game.until(lambda frame: not frame.pointer.hovering)


def test_a_grabbed_mouse_goes_on_moving_past_the_edge_of_the_window(desktop):
    game = desktop.open()
    desktop.do("mousemove 400 240")
    desktop.settle()
    pygame.mouse.set_relative_mode(True)
    desktop.settle()
    game.frames.clear()

    desktop.do(" ".join(["mousemove_relative 300 0"] * 4))
    desktop.settle()

    assert sum(frame.pointer.delta[0] for frame in game.frames) == 1200


def test_the_menu_shows_and_frees_the_cursor_and_then_puts_it_back(desktop):
    def cursor():
        game.step()
        game.backend.present()
        return pygame.mouse.get_visible(), pygame.event.get_grab(), pygame.mouse.get_relative_mode()

    game = desktop.open(menu=True)
    pygame.event.set_grab(True)
    pygame.mouse.set_visible(False)
    game.controls.menu.open()
    in_menu = cursor()
    game.controls.menu.close()

    assert in_menu == (True, False, False)
    assert cursor() == (False, True, True)


def test_a_tap_is_one_press_though_it_also_arrives_as_a_mouse(desktop):
    game = desktop.open(platform="phone")

    frame = desktop.tap(game.controls.viewport.center)

    assert any(event.dict.get("touch") for event in game.events)
    assert game.presses("fire") == 1
    assert [type(gesture) for gesture in game.gestures()] == [Click]
    assert game.controls.players[0].in_hand == "touch"
    assert not frame.pointer.hovering


def test_two_fingers_on_the_picture_pinch(desktop):
    game = desktop.open({"jump": {"touch": {"show": "never"}}})
    desktop.down(0, (350, 240))
    desktop.down(1, (450, 240))

    desktop.move(0, (300, 240))
    desktop.move(1, (500, 240))
    desktop.up(0)
    desktop.up(1)

    first, second = game.gestures()
    assert isinstance(first, Pinch)
    assert first.scale * second.scale == pytest.approx(2, rel=0.02)
    assert second.position == pytest.approx((400, 240), abs=1)


def test_two_fingers_hold_both_sticks_and_lifting_one_leaves_the_other(desktop):
    game = desktop.open()
    desktop.tap((400, 240))  # brings the widgets up
    (left_x, left_y), (right_x, right_y) = desktop.centre("move"), desktop.centre("aim")
    desktop.down(0, (left_x, left_y))
    desktop.down(1, (right_x, right_y))

    desktop.move(0, (left_x + 90, left_y))
    both = desktop.move(1, (right_x, right_y - 90))
    one = desktop.up(0)

    assert both.vector("move") == pytest.approx((1, 0), abs=0.03)
    assert both.vector("aim") == pytest.approx((0, -1), abs=0.03)
    assert (one.vector("move"), one.vector("aim")) == ((0, 0), both.vector("aim"))
    assert game.presses("fire") == 0


def test_a_widget_takes_the_mouse_events_made_from_its_finger_and_the_picture_does_not(desktop):
    def pairs(events):
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.FINGERDOWN, pygame.FINGERUP
        return [event for event in events if event.type in kinds]

    game = desktop.open(platform="phone")
    desktop.tap(game.controls.viewport.center)
    on_picture = pairs(game.taken)
    desktop.tap(desktop.centre("jump"))

    assert on_picture == []
    assert pairs(game.taken) == pairs(game.events)[4:]
    assert game.presses("jump") == 1


def test_the_finger_that_brings_up_the_widgets_is_kept_from_the_game_s_own_handlers(desktop):
    game = desktop.open()

    desktop.tap((400, 240))

    clicks = [e for e in game.events if e.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    assert game.controls.touch.visible
    assert len(clicks) == 2 and all(click in game.taken for click in clicks)


def test_where_there_are_no_widgets_the_first_finger_is_the_game_s(desktop):
    game = desktop.open({"jump": {"touch": {"show": "never"}}})

    desktop.tap((400, 240))

    assert game.taken == []


def test_resizing_the_window_moves_the_picture_and_the_pointer(desktop):
    game = desktop.open(flags=pygame.RESIZABLE, backend={"surface": pygame.Surface((200, 100))})

    desktop.do(f"windowsize --sync {desktop.window} 400 600 mousemove 100 250 click 1")
    desktop.settle()

    assert game.controls.viewport == (0, 200, 400, 200)
    assert game.gestures() == [Click("left", (50, 25), 1)]


def test_under_scaled_the_mouse_is_in_game_pixels(desktop):
    game = desktop.open(size=(320, 180), flags=pygame.SCALED)
    zoom = pygame.display.get_window_size()[0] // 320

    desktop.do(f"mousemove {100 * zoom} {50 * zoom} click 1")
    desktop.settle()

    assert zoom > 1
    assert game.gestures() == [Click("left", (100.5, 50.5), 1)]
    assert game.backend.to_game(pygame.mouse.get_pos()) == (100.5, 50.5)


def test_under_scaled_widgets_are_in_real_points_and_drawn_at_that_size(desktop):
    game = desktop.open(size=(320, 180), flags=pygame.SCALED, platform="phone")
    pygame.display.get_surface().fill(RED)
    game.backend.present()
    shown = desktop.picture()
    sharp = pygame.Surface(shown.get_size())
    sharp.blit(game.backend.overlay(1), (0, 0))
    x, y, w, h = game.controls.touch.widgets["jump"].rect

    desktop.tap((x + w / 2, y + h / 2))

    assert game.presses("jump") == 1
    assert 44 <= w < 120
    assert shown.get_at(pixel(game.controls.viewport.center))[:3] == RED
    assert difference(shown.subsurface(x, y, w, h), sharp.subsurface(x, y, w, h)) < 24


def test_under_scaled_fingers_and_widgets_agree_between_black_bars(desktop):
    game = desktop.open(size=(320, 180), flags=pygame.SCALED | pygame.RESIZABLE, platform="phone")
    desktop.do(f"windowsize --sync {desktop.window} 1100 900")
    desktop.settle()
    bars = pygame.Vector2(1100 - 3 * 320, 900 - 3 * 180) / 2
    x, y, w, _ = game.controls.touch.widgets["jump"].rect
    near_the_top = pygame.Vector2(x + w / 2, y + 8)

    frame = desktop.down(0, bars + near_the_top)
    game.backend.present()

    assert frame.held("jump")
    lit = game.backend.overlay(1).get_at(pixel(near_the_top))
    assert desktop.picture().get_at(pixel(bars + near_the_top)) == lit


def test_a_game_can_leave_and_enter_scaled_with_the_menu_open(desktop):
    game = desktop.open(size=(320, 180), flags=pygame.SCALED, menu=True)
    game.controls.menu.open()
    widths = []

    for size, flags in [((320, 180), pygame.SCALED), (SIZE, 0), ((400, 200), pygame.SCALED)]:
        with warnings.catch_warnings(action="ignore"):
            pygame.display.set_mode(size, flags)
        game.step()
        game.backend.present()
        widths.append((game.controls.viewport.w, pygame.display.get_window_size()[0]))

    assert all(ours == real for ours, real in widths)


def test_a_window_object_gets_its_own_events_and_not_those_of_another(desktop):
    pygame.display.init()
    window, other = pygame.Window(size=(400, 300)), pygame.Window(size=(200, 200))
    other.position = 600, 0
    window.get_surface().fill(RED)
    game = desktop.play(window.handle, backend={"window": window})
    game.backend.present()

    desktop.do("mousemove 100 50 click 1 mousemove 650 50 click 1")
    desktop.settle()

    assert game.gestures() == [Click("left", (100, 50), 1)]
    assert desktop.picture().get_at((5, 5))[:3] == RED


def test_an_opengl_display_has_an_overlay_of_the_window_s_size_and_no_present(desktop):
    game = desktop.open(flags=pygame.OPENGL | pygame.DOUBLEBUF | pygame.RESIZABLE, platform="phone")

    desktop.do(f"windowsize --sync {desktop.window} 900 500")
    game.until(lambda _: game.backend.overlay().get_size() == (900, 500))

    with pytest.raises(UsageError, match=r"OpenGL.*overlay"):
        game.backend.present()


def test_a_window_with_a_renderer_is_left_to_it(desktop):
    pygame.display.init()
    window = pygame.Window(size=SIZE)
    renderer = Renderer(window)
    game = desktop.play(window.handle, backend={"window": window}, platform="phone")

    renderer.clear()
    Texture.from_surface(renderer, game.backend.overlay()).draw()
    renderer.present()

    x, y = map(int, desktop.centre("move"))
    assert desktop.picture().get_at((x, y - 15)) == game.backend.overlay().get_at((x, y - 15))


def test_an_opengl_window_object_has_no_present_either(desktop):
    pygame.display.init()
    game = Game(backend={"window": pygame.Window(opengl=True)})

    with pytest.raises(UsageError, match="OpenGL"):
        game.backend.present()


@pytest.mark.parametrize("flags", [0, pygame.RESIZABLE])
def test_a_plain_display_is_presented_though_sdl_may_put_opengl_behind_it(desktop, flags):
    game = desktop.open(flags=flags, platform="phone")
    pygame.display.get_surface().fill(RED)

    game.backend.present()

    assert desktop.picture().get_at(pixel(game.controls.viewport.center))[:3] == pytest.approx(
        RED, abs=3
    )


def pressed(game):
    return [action for frame in game.frames for action in frame.pressed_actions]


def test_releases_that_the_game_clears_away_still_end_their_holds(desktop):
    game = desktop.open(platform="phone")
    desktop.down(0, desktop.centre("jump"))
    desktop.server.up(0)
    clear_events()
    assert not game.step().held("jump")

    desktop.do(f"keydown {W_POSITION} mousemove 400 100 mousedown 1")
    game.until(lambda frame: frame.held("move") and frame.held("fire"))
    desktop.do(f"keyup {W_POSITION} mouseup 1")
    clear_events()
    frame = game.step()
    assert frame.released("move") and frame.released("fire")


def clear_events():
    round_trip()
    pygame.event.clear()


def test_a_release_that_is_only_late_is_not_fed_twice(desktop):
    game = desktop.open()
    desktop.do("keydown space")
    game.until(lambda frame: frame.held("jump"))
    desktop.do("keyup space sleep 0.01 key space")
    round_trip()
    pygame.event.pump()

    assert game.controls.tick(0).held("jump")
    assert game.step().presses("jump") == 1


def test_escape_opens_the_menu_where_the_system_has_swapped_it_with_caps_lock(desktop):
    desktop.server.run("setxkbmap", "us", "-option", "caps:swapescape")
    game = desktop.open(menu=True)

    desktop.do("key 66")
    desktop.settle()

    assert game.controls.menu.is_open


@pytest.mark.parametrize("text_input", ["game", "layers"])
def test_latin_characters_fire_on_a_russian_layout(desktop, text_input):
    desktop.server.run("setxkbmap", "ru")
    actions = {"new": {"keys": "'n'"}, "undo": {"keys": "ctrl+'z'"}}
    game = desktop.open(actions, backend={"text_input": text_input})

    desktop.do("key 57 key 37+52")
    desktop.settle()

    assert pressed(game) == ["new", "undo"]


@pytest.mark.parametrize(
    ("layout", "ask", "mail"),
    [("us", f"50+{SLASH}", "50+11"), ("gb", f"50+{SLASH}", "50+48"), ("de", "50+20", "113+24"),
     ("fr", "50+58", "113+19")],
)  # fmt: skip
def test_symbols_match_while_text_input_is_off(desktop, layout, ask, mail):
    desktop.server.run("setxkbmap", layout)
    actions = {"help": {"keys": "'?'"}, "mail": {"keys": "'@'"}, "big": {"keys": "'E'"}}
    game = desktop.open(actions, backend={"text_input": "layers"})

    desktop.do(f"key {ask} key {mail} key 26 key 50+26")
    desktop.settle()

    assert pressed(game) == ["help", "mail", "big"]
    assert not any(event.type == pygame.TEXTINPUT for event in game.events)


@pytest.mark.parametrize(
    ("text_input", "stopped", "in_play"),
    [("layers", False, ""), ("game", False, "ac"), ("game", True, "")],
)
def test_a_text_layer_always_gets_text_and_play_only_if_the_game_wants_it(
    desktop, text_input, stopped, in_play
):
    layers = {"chat": {"actions": [], "text": True}}
    game = desktop.open(ACTIONS, layers, backend={"text_input": text_input})
    if stopped:
        pygame.key.stop_text_input()

    def type_in(letter):
        game.step()
        seen = len(game.events)
        desktop.do(f"key {letter}")
        desktop.settle()
        return "".join(e.text for e in game.events[seen:] if e.type == pygame.TEXTINPUT)

    before = type_in("a")
    chat = game.controls.open("chat")
    during = type_in("b")
    chat.close()

    assert (during, before + type_in("c")) == ("b", in_play)


@pytest.mark.usefixtures("repeating_keys")
def test_the_key_that_switches_to_full_screen_presses_once_however_long_it_is_held(
    desktop, monkeypatch
):
    monkeypatch.setattr("thumbstick.backends.pygame.resent_key.monotonic", lambda: 0)
    game = desktop.open({"full": {"keys": "f11"}})
    desktop.do("keydown F11")
    game.until(lambda frame: frame.pressed("full"))

    pygame.display.set_mode(SIZE, pygame.FULLSCREEN)
    desktop.do(f"windowfocus --sync {pygame.display.get_wm_info()['window']}")
    game.until_event(pygame.KEYDOWN)
    game.until(lambda _: pygame.key.get_focused())
    desktop.do("keyup F11")
    desktop.settle()
    while_held = game.presses("full")
    desktop.do("key F11")
    desktop.settle()

    assert (while_held, game.presses("full")) == (1, 2)


def test_closing_cancels_holds_and_puts_back_all_that_the_backend_changed(desktop):
    game = desktop.open(backend={"text_input": "layers"})
    controls = game.controls
    desktop.do("keydown space")
    game.until(lambda frame: frame.held("jump"))
    game.backend.close()
    assert game.step().cancelled("jump")
    assert (controls.haptics.output, controls.before_tick) == (None, None)
    desktop.do("keyup space key space")
    game.until_event(pygame.TEXTINPUT)
    assert game.presses("jump") == 1

    game = desktop.play(desktop.window)
    pygame.mouse.set_visible(False)
    game.controls.menu.open()
    game.backend.present()
    game.backend.close()
    assert not pygame.mouse.get_visible()


def test_the_number_pad_works_the_menu_while_num_lock_is_off(desktop):
    game = desktop.open(ACTIONS | {"quit": {"menu": True}}, menu=True)
    game.controls.menu.open()
    assert not pygame.key.get_mods() & pygame.KMOD_NUM

    for key in ("88", "KP_Enter"):  # down to the game's own item, and choose it
        desktop.do(f"key {key}")
        desktop.settle()

    game.step()
    assert game.presses("quit") == 1
