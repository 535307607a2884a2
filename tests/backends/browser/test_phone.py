"""The arena's site, visited by Chromium as a phone with a pixel ratio of 3, both ways up."""

import math
import re
from itertools import combinations
from pathlib import Path

import pytest

from rigs import browser
from rigs.menu import overlap, within
from thumbstick import Replay
from thumbstick.cli import main
from thumbstick.demos import arena
from thumbstick.geometry import Screen, fit

UPRIGHT = Screen((390, 844), arena.Game.SIZE, (47, 0, 34, 0))
ROTATED = Screen((844, 390), arena.Game.SIZE, (0, 47, 21, 47))
SHIP = "game.world.ships[0]"


@pytest.fixture(scope="module")
def visit(request):
    game = Path(arena.__file__).with_name("web.py")
    with browser.visit(request, game, **browser.PHONE) as visitor:
        yield visitor


@pytest.fixture
def phone(visit):
    """At the title, upright, with touch in hand and the default settings."""
    if "Tap to play" in visit.js("document.body.innerText"):
        visit.touch(100, 100)
    visit.turn(UPRIGHT)
    visit.run("controls.menu.close(); controls.settings.reset(); controls.options.reset()")
    visit.run("game.running = False")
    visit.until("game.running")
    rest(visit)
    yield visit
    visit.cancel_fingers()
    visit.run("controls.feed.prefer('touch')")
    assert not visit.errors


@pytest.fixture(params=[UPRIGHT, ROTATED], ids=["upright", "rotated"])
def screen(request, phone):
    phone.turn(request.param)
    return request.param


def rest(phone):
    """Let so much of the game's time pass that the next touch is no second tap."""
    phone.run("controls.tick(0.55)")


def press(phone, widget):
    phone.touch(*phone.widgets()[widget].center)


def play(phone):
    press(phone, "start")
    phone.until("game.phase == 'play' and game.world.ships")
    phone.run(f"{SHIP}.shield = 1e9")  # on a slow computer it would not outlive the test
    rest(phone)


def check_picture(phone, screen):
    """Where things really are on the page, and all the text that was really drawn."""
    box = phone.js("game.getBoundingClientRect().toJSON()")
    picture = box["x"], box["y"], box["width"], box["height"]
    assert picture == pytest.approx(phone.get("controls.viewport"), abs=0.1)
    assert picture == pytest.approx(fit(screen.game, screen.safe), abs=1), "it keeps all its room"
    assert phone.js("game.width") == pytest.approx(3 * box["width"], abs=1)
    overlay = phone.js("document.querySelector('.thumbstick-overlay').width")
    assert overlay == 3 * screen.window[0]

    shown = phone.widgets()
    assert phone.get("controls.touch.visible") and shown
    for name, rect in shown.items():
        assert within(rect, screen.safe) and min(rect.w, rect.h) >= 44, name
    assert not [pair for pair in combinations(shown.values(), 2) if overlap(*pair)]

    texts = phone.texts()
    if not phone.get("controls.menu.is_open"):  # which covers the game's text
        texts += phone.texts(game=True)
    assert texts
    for text in texts:
        assert text["size"] > 10.95 and within(text["rect"], screen.safe), text
    for a, b in combinations(texts, 2):
        # Over the game, a label gets its dark edge from copies of itself.
        is_edge = a["words"] == b["words"] and math.dist(a["rect"][:2], b["rect"][:2]) < 3
        assert is_edge or not overlap(a["rect"], b["rect"]), (a, b)


def test_the_game_fills_the_safe_area_under_the_widgets_and_all_text_is_readable(phone, screen):
    assert phone.widgets().keys() == {"start", "pause"}
    check_picture(phone, screen)
    play(phone)
    assert phone.widgets().keys() == {"move", "aim", "dash", "pause"}
    check_picture(phone, screen)


def test_a_stick_that_lies_on_the_game_takes_its_finger_and_lets_the_game_show_through(phone):
    phone.turn(ROTATED)
    play(phone)
    x, y = phone.widgets()["move"].center
    on_the_stick, on_the_game = (x + 25, y + 35), (422, 200)
    assert phone.get(f"controls.viewport.contains({on_the_stick})")
    pixel = f"getImageData({3 * on_the_stick[0]}, {3 * on_the_stick[1]}, 1, 1).data[3]"
    alpha = phone.js(f"document.querySelector('.thumbstick-overlay').getContext('2d').{pixel}")
    assert 0 < alpha < 200

    phone.finger_down(1, *on_the_stick)
    phone.finger_move(1, x + 60, y + 35)
    phone.until("controls.play.frame.held('move.right')")
    assert not phone.get("controls.play.frame.held('fire') or game.world.shots")
    phone.finger_down(2, *on_the_game)
    phone.until("controls.play.frame.held('fire') and controls.play.frame.held('move.right')")


def test_a_dragged_widget_is_in_its_new_place_after_a_reload_but_only_that_way_up(phone):
    play(phone)
    upright, goal = phone.widgets()["dash"], (130, 150)
    phone.turn(ROTATED)
    home = phone.widgets()["dash"].center
    press(phone, "pause")
    for row in ("Controls", "Touch", "Move controls"):
        rest(phone)
        phone.choose(row)
    rest(phone)
    phone.finger_down(1, *home)
    for place in ((500, 150), goal):
        phone.finger_move(1, *place)
        phone.pictures()
    phone.finger_up(1)
    phone.until("controls.settings.touch_places")

    phone.load()  # with the page still open
    phone.turn(ROTATED)
    phone.touch(422, 200)
    rest(phone)
    play(phone)
    assert phone.widgets()["dash"].center == pytest.approx(goal, abs=1)
    label = next(text for text in phone.texts() if text["words"] == "Dash")
    assert label["rect"].center == pytest.approx(goal, abs=4)
    with phone.instant():
        phone.finger_down(1, *goal)
        phone.until(f"{SHIP}.dash_wait > 0")
    phone.finger_up(1)
    phone.turn(UPRIGHT)
    assert phone.widgets()["dash"] == upright


def test_both_sticks_are_held_at_once_and_a_third_finger_dashes(phone, screen):
    play(phone)
    (x, y), (aim_x, aim_y) = phone.widgets()["move"].center, phone.widgets()["aim"].center
    before = phone.get(f"{SHIP}.position.x")
    phone.finger_down(1, x, y)
    phone.finger_down(2, aim_x, aim_y)
    phone.finger_move(1, x - 60, y)
    phone.finger_move(2, aim_x, aim_y + 60)
    phone.until(f"{SHIP}.position.x < {before - 10} and {SHIP}.facing.y > 0.9 and game.world.shots")

    phone.js("vibrations.length = 0")
    with phone.instant():  # or the dash could be over before we look
        phone.finger_down(3, *phone.widgets()["dash"].center)
        phone.until(f"{SHIP}.dash_wait > 0")
    assert phone.js("vibrations[0][1]") is True, "the browser took the button's vibration"
    phone.finger_up(3)
    phone.finger_up(2)
    phone.until("not controls.play.frame.held('aim')")
    assert phone.get("controls.play.frame.vector('move')")[0] < -0.8
    assert phone.js("[visualViewport.scale, scrollX, scrollY, String(getSelection())]") == [
        1,
        0,
        0,
        "",
    ]


def test_the_menu_is_worked_by_its_rows_and_by_each_of_its_widgets(phone, screen):
    play(phone)
    press(phone, "pause")
    phone.until("controls.play.frame.paused")
    check_picture(phone, screen)
    rest(phone)
    phone.choose("Settings")
    rest(phone)
    check_picture(phone, screen)

    arms = {name.rpartition(".")[2]: name for name in phone.widgets() if "." in name}
    assert phone.widgets().keys() == {*arms.values(), "@ok", "@back"}
    phone.choose("Vibration")
    assert not phone.get("controls.settings.haptics")
    press(phone, "@ok")
    assert phone.get("controls.settings.haptics")
    press(phone, arms["down"])
    press(phone, arms["left"])
    assert phone.get("controls.settings.haptics_strength") < 1
    press(phone, arms["up"])
    press(phone, arms["left"])
    assert not phone.get("controls.settings.haptics")
    press(phone, arms["right"])
    assert phone.get("controls.settings.haptics")
    press(phone, "@back")
    rest(phone)
    press(phone, "@back")
    phone.until("not controls.play.frame.paused")


def test_a_key_hides_the_widgets_and_changes_the_hints_and_a_touch_brings_both_back(phone, screen):
    by_touch, place = phone.words(game=True), phone.widgets()["start"].center
    assert "Enter" not in by_touch and "Play" in phone.words()
    phone.tap("x")
    phone.pictures()
    assert phone.words() == [] and "Enter" in phone.words(game=True)
    phone.touch(*place)
    assert "Play" in phone.words() and phone.words(game=True) == by_touch
    assert phone.get("game.phase") == "title", "the finger that brings them up presses nothing"


def test_turning_the_phone_lets_go_of_the_stick(phone):
    play(phone)
    x, y = phone.widgets()["move"].center
    phone.finger_down(1, x, y)
    phone.finger_move(1, x, y - 60)
    phone.until("controls.play.frame.held('move')")
    phone.turn(ROTATED)
    assert phone.get("controls.play.frame.vector('move')") == (0, 0)


def test_touches_bring_no_callout_selection_zoom_or_flash(phone):
    style = phone.js(
        "(({ touchAction, userSelect, webkitTapHighlightColor }) =>"
        " [touchAction, userSelect, webkitTapHighlightColor])(getComputedStyle(game))"
    )
    assert style == ["none", "none", "rgba(0, 0, 0, 0)"]
    phone.finger_down(1, 180, 200)
    phone.finger_down(2, 210, 200)
    for spread in (30, 80, 150):
        phone.finger_move(1, 180 - spread, 200)
        phone.finger_move(2, 210 + spread, 200)
    phone.pictures()
    assert phone.js("visualViewport.scale") == 1


def test_a_replay_recorded_under_pygame_plays_to_the_same_checkpoints(phone, tmp_path, capsys):
    path = tmp_path / "tour.replay"
    assert main(["demo", "--record", str(path), "--shot", str(tmp_path / "tour.png")]) == 0
    state = re.search(r"state (\w+)", capsys.readouterr().out)[1]
    recorded = [mark for tick in Replay(path).ticks() for mark in tick.checkpoints]
    played, end = phone.run(f"""
open("tour.replay", "wb").write({path.read_bytes()!r})
again = make_controls()
playback = again.replay("tour.replay")
replayed, marks, compare = Game(again, playback.meta["seed"]), [], again.checkpoint
again.checkpoint = lambda mark: (marks.append(mark), compare(mark))
while playback.playing:
    replayed.update(again.tick(0))
result = marks, replayed.state_hash()
""")
    assert len(set(recorded)) > 10 and played == recorded and end == state


def test_a_setting_survives_a_reload_and_the_phone_is_asked_to_tap(phone):
    press(phone, "pause")
    for row in ("Controls", "Touch", "Swap sides"):
        rest(phone)
        phone.choose(row)
    for _ in range(3):
        rest(phone)
        press(phone, "@back")
    phone.until("not controls.menu.is_open")

    phone.load()
    phone.pictures()
    assert phone.js("document.body.innerText").split("\n")[:2] == ["Arena", "Tap to play"]
    assert phone.get("(controls.players[0].in_hand, game.ticks)") == ("touch", 0)
    phone.touch(195, 200)
    assert phone.get("game.ticks") > 0 and phone.get("game.phase") == "title"
    play(phone)
    assert phone.widgets()["move"].x > phone.widgets()["aim"].x
