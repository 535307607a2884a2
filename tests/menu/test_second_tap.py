"""The second half of a double tap is nobody's, if the first half changed what lies under it."""

import random

import pytest

from rigs.menu import PHONE, Finger, Mouse, paused_game
from support import helpers
from support.touch import LATER, TWIN, center, phone
from thumbstick.backends.common import HiddenPresses
from thumbstick.shapes import Text

POINTERS = pytest.mark.parametrize("player", [Mouse, Finger])


def tap_again(player, point, after=0.15):
    player.tick(after)
    player.drag_along(point, ())


def double_tap(player, point):
    player.click(point)
    tap_again(player, point)


def low_on_clear(player):
    """A point that is on the next Clear too, once the shorter page has moved down."""
    x, y = player.card("Clear").center
    return x, y + 10


def pressed(player):
    return [name for frame in player.frames for name in frame.pressed_actions]


def words(controls):
    return [shape.text for shape in controls.shapes() if isinstance(shape, Text)]


@POINTERS
@pytest.mark.parametrize("in_one_tick", [False, True])
def test_a_double_click_on_clear_takes_one_binding(player, in_one_tick):
    player = player(paused_game({"jump": {"keys": ["space", "j", "k"]}}))
    player.choose("Controls", "Keyboard", "Jump")
    point = low_on_clear(player)
    if in_one_tick:
        tick, player.tick = player.tick, lambda *_: None
        double_tap(player, point)
        tick(), tick()
    else:
        double_tap(player, point)
    assert player.words().count("Clear") == 2


@POINTERS
@pytest.mark.parametrize(("row", "expected"), [("Resume", []), ("Restart", ["restart"])])
def test_a_double_click_that_closes_the_menu_neither_shoots_nor_clicks(player, row, expected):
    player = player(paused_game())
    double_tap(player, player.card(row).center)
    assert not player.controls.menu.is_open
    assert pressed(player) == expected
    assert not any(frame.pointer.gestures for frame in player.frames)


@POINTERS
def test_a_drag_that_begins_as_a_second_tap_is_nobodys_too(player):
    player = player(paused_game())
    x, y = player.card("Resume").center
    player.click((x, y))
    player.drag_along((x, y), [(x + 50, y), (x + 100, y)])
    assert not any(frame.pointer.gestures or frame.held("fire") for frame in player.frames)


@POINTERS
@pytest.mark.parametrize(
    ("after", "away", "counts"), [(0.45, 23, False), (0.52, 0, True), (0.1, 25, True)]
)
def test_a_later_or_farther_tap_counts(player, after, away, counts):
    player = player(paused_game())
    x, y = player.card("Resume").center
    player.click((x, y))
    tap_again(player, (x + away, y), after)
    assert pressed(player) == ["fire"] * counts


@POINTERS
def test_a_second_tap_is_hidden_from_the_games_own_event_handlers_but_keys_are_not(player):
    player = player(paused_game())
    point, hidden = player.card("Resume").center, HiddenPresses(player.controls)
    player.click(point)
    for expected in (True, False):
        by_mouse = isinstance(player, Mouse)
        assert (hidden.click("left") if by_mouse else hidden.press(1, point)) is expected
        assert not hidden.press("space")
        player.tick(0.55)


@POINTERS
def test_the_half_second_counts_from_the_end_of_a_slow_first_tap(player):
    player = player(paused_game())
    point = player.card("Resume").center
    player.drag_along(point, [point] * 24)
    tap_again(player, point, 0.3)
    assert not player.controls.menu.is_open and pressed(player) == []


def test_another_mouse_button_is_no_second_click():
    mouse = Mouse(paused_game())
    mouse.click(mouse.card("Resume").center)
    mouse.feed.mouse_button("right", True)
    mouse.tick()
    assert pressed(mouse) == ["dash"]


def test_a_grabbed_mouse_that_has_moved_may_shoot_at_once():
    mouse = Mouse(paused_game())
    point = mouse.card("Resume").center
    mouse.click(point)
    mouse.feed.mouse_move(*point, 80, 0)
    tap_again(mouse, point)
    assert pressed(mouse) == ["fire"]


def test_a_click_counts_when_it_was_a_key_that_closed_the_menu():
    mouse = Mouse(paused_game())
    mouse.click((300, 20))
    helpers.tap(mouse.controls, "escape")
    tap_again(mouse, (300, 20))
    assert pressed(mouse) == ["fire"]


def test_a_double_tap_on_quit_starts_no_new_run():
    title = {"title": {"actions": ["start"], "block": "all"}}
    actions = {"quit": {"menu": True}, "start": {"mouse": "left", "play": False}}
    finger = Finger(paused_game(actions, title, window=(844, 390)))
    point = finger.card("Quit").center
    finger.click(point)
    finger.tick()
    assert finger.frames[-1].pressed("quit")
    screen = finger.controls.open("title")
    finger.feed.finger_down(1, *point)
    finger.tick()
    assert not screen.frame.pressed_actions


def test_a_double_tap_on_back_does_not_dash():
    finger = Finger(paused_game({**TWIN, "dash": {}}, window=PHONE))
    point = center(finger.controls, "@back")
    double_tap(finger, point)
    assert not finger.controls.menu.is_open and finger.controls.takes_input(point)
    assert pressed(finger) == []


@pytest.mark.parametrize("window", [PHONE, (844, 390)])
def test_a_double_tap_on_the_menu_button_leaves_the_menu_open_at_its_first_page(window):
    finger = Finger(phone(TWIN, window=window, menu=True))
    double_tap(finger, center(finger.controls, "@menu"))
    assert finger.controls.menu.is_open and finger.title == "Paused"


def test_a_thumb_that_goes_on_tapping_the_aim_stick_never_presses_what_took_its_place():
    controls = phone({**TWIN, "again": LATER}, {"end": {"actions": ["again"], "block": "all"}})
    finger = Finger(controls)
    with controls.open("end"):
        point = center(controls, "again")
    assert controls.touch.widgets["aim"].rect.contains(point)
    finger.click(point)
    card, presses = controls.open("end"), []
    card.on_press("again", lambda *_: presses.append(1))
    for _ in range(8):
        tap_again(finger, point, 0.4)
        finger.feed.finger_down(2, 60, 300)  # The other thumb goes on moving.
        finger.feed.finger_up(2)
    assert presses == []
    tap_again(finger, point, 0.6)
    assert presses == [1]


def test_fast_taps_in_play_count_twice_also_across_the_edge_of_two_buttons():
    finger = Finger(phone({"punch": {}, "kick": {}}, menu=True))
    double_tap(finger, center(finger.controls, "punch"))
    (ax, ay), (bx, by) = (center(finger.controls, name) for name in ("punch", "kick"))
    for share in (0.42, 0.58):
        tap_again(finger, (ax + (bx - ax) * share, ay + (by - ay) * share))
    assert pressed(finger) == ["punch", "punch", "punch", "kick"]


def test_fast_taps_on_an_arm_count_even_when_each_changes_the_rows():
    controls = phone(TWIN, menu=True, tables={"touch": {"layout": "over"}})
    controls.menu.open(page="controls")
    finger = Finger(controls)
    finger.choose("Touch")
    while "Layout" not in finger.words(finger.selection):
        finger.click(center(controls, "@navigate.down"))
    seen = set()
    for _ in range(3):
        tap_again(finger, center(controls, "@navigate.right"))
        seen.add(controls.settings.touch_layout)
    assert len(seen) > 1


@POINTERS
def test_fast_taps_on_a_slider_count(player):
    player = player(paused_game())
    player.choose("Settings")
    card = player.find("Sensitivity")
    x, y = card.center[0], card.y + card.h - 20
    player.click((x, y))
    first = player.controls.settings.sensitivity
    tap_again(player, (x + 20, y))
    assert player.controls.settings.sensitivity > first


@POINTERS
@pytest.mark.parametrize("seed", range(6))
def test_doubling_each_tap_that_changes_the_page_makes_nothing_more_happen(player, seed):
    rng = random.Random(seed)
    window = rng.choice([PHONE, (844, 390), (1280, 720)])
    once, twice = players = [player(paused_game(window=window)) for _ in range(2)]
    doubled = 0

    def page(one):
        return one.controls.menu.is_open and (one.title, len(one.cards))

    for _ in range(40):
        controls = once.controls
        widgets = controls.touch.widgets if controls.touch.visible else {}
        targets = [widgets[name].rect for name in ("@ok", "@back", "pause") if name in widgets]
        targets += once.cards if controls.menu.is_open else []
        if controls.is_capturing or not targets:
            for one in players:
                helpers.tap(one.controls, "escape")
                one.feed.prefer("touch" if player is Finger else "keys")
                one.tick()
            continue
        (x, y), before = (
            rng.choice(targets).center,
            (page(once), once.controls.settings.touch_scale),
        )
        for one in players:
            one.tick(0.55)
            one.drag_along((x, y), ())
        # The size slider moves the whole menu, which shows other rows but is no new page.
        is_new = page(once) != before[0] and controls.settings.touch_scale == before[1]
        arms = (each.rect for name, each in widgets.items() if name.startswith("@navigate"))
        if is_new and not any(arm.contains((x, y)) for arm in arms):
            again = x + rng.uniform(-2, 2), y + rng.uniform(-2, 2)
            tap_again(twice, again, wait := rng.uniform(0, 0.4))
            once.tick(wait)
            if player is Mouse:
                once.feed.mouse_move(*again)  # Hovering selects a row, with or without a click.
            once.tick(), once.tick()
            doubled += 1
        assert words(twice.controls) == words(controls)
        assert repr(twice.controls.settings) == repr(controls.settings)
        assert pressed(twice) == pressed(once)
        assert not any(frame.pointer.gestures for frame in twice.frames[-3:])
    assert doubled > 5


def test_a_mouse_can_rest_in_a_game_that_stops_its_clock_for_the_menu():
    player = Mouse(paused_game({"jump": {"keys": ["space", "j", "k"]}}))
    player.choose("Controls", "Keyboard", "Jump")
    point, tick = low_on_clear(player), player.tick
    player.tick(1)
    player.tick = lambda *_: tick(0)
    double_tap(player, point)
    assert player.words().count("Clear") == 2
    for _ in range(40):
        player.tick()
    tap_again(player, point)
    assert player.words().count("Clear") == 1
