"""Real Firefox, whose wheel, side buttons and context menu differ from Chromium's."""

import pytest

from rigs import browser, firefox

DOCUMENT = {
    "actions": {
        "walk": {"keys": "w"},
        **{name: {"mouse": name} for name in ("left", "right", "middle", "back", "forward")},
        **{name: {"mouse": f"wheel_{name}"} for name in ("up", "down")},
        **{"west": {"mouse": "wheel_left"}, "east": {"mouse": "wheel_right"}},
    }
}


@pytest.fixture(scope="module")
def visit(request, pyodide_dir, tmp_path_factory):
    game = tmp_path_factory.mktemp("blank") / "blank.py"
    game.write_text(browser.BLANK_GAME)
    with firefox.visit(request, game, pyodide_dir) as visitor:
        yield visitor


def start(player, document):
    player.run(f"""
backend and backend.close()
controls, presses = thumbstick.Controls({document!r}), []
backend = BrowserBackend(controls, canvas)
def update(dt):
    frame = controls.tick(dt)
    presses.extend(name for name in frame.pressed_actions for _ in range(frame.presses(name)))
backend.run(update)
""")
    player.xdotool("mousemove 410 410 mousemove 400 400")
    player.until("controls.play.frame.pointer.hovering")
    return player


@pytest.fixture
def player(visit):
    return start(visit, DOCUMENT)


def presses_after(player, words):
    """All that the words press. A key follows them, so that a late second press is seen too."""
    player.xdotool(f"{words} key w")
    player.until("'walk' in presses")
    return player.run("result = [name for name in presses if name != 'walk']; presses.clear()")


@pytest.mark.parametrize(
    ("number", "action"),
    [(1, "left"), (2, "middle"), (3, "right"), (4, "up"), (5, "down"), (6, "west"), (7, "east")],
)
def test_each_button_and_each_notch_of_the_wheel_is_one_press(player, number, action):
    assert presses_after(player, f"click {number}") == [action]


def test_bound_side_buttons_press_and_do_not_leave_the_page(player):
    for number, action in ((8, "back"), (8, "back"), (9, "forward"), (8, "back")):
        player.until("js.history.state == 'thumbstick middle'")
        player.xdotool(f"click {number}")
        player.until("presses")
        assert presses_after(player, "") == [action]


def test_nothing_sticks_behind_the_menu_that_shift_with_a_right_click_opens(player):
    player.xdotool("keydown shift keydown w")
    player.until("controls.play.frame.held('walk')")
    page = player.screenshot().getpixel((450, 450))
    player.xdotool("mousedown 3")
    firefox.wait_for(lambda: player.screenshot().getpixel((450, 450)) != page, "the menu opens")
    player.xdotool("mouseup 3 keyup w keyup shift key Escape")
    player.until("'right' in presses")
    player.until("not controls.play.frame.held('walk') and not controls.play.frame.held('right')")
    firefox.wait_for(lambda: player.screenshot().getpixel((450, 450)) == page, "the menu closes")


def test_the_back_button_leaves_the_page_once_it_is_no_longer_bound(player):
    player.until("js.history.state == 'thumbstick middle'")
    address = player.js("location.href")
    start(player, {"actions": {"walk": {"keys": "w"}}})
    player.xdotool("click 8")
    firefox.wait_for(lambda: player.send("WebDriver:GetCurrentURL") != address, "the page is left")
    player.load(address)
