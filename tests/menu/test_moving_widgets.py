"""The menu's page on which the player drags the touch widgets into place."""

import random
from itertools import combinations

import pytest

from rigs.menu import Finger, Keys, Mouse
from support.touch import LATER, OVER, TWIN, buttons, center, inside, overlap, phone, rects
from thumbstick import Rect
from thumbstick.shapes import Text

SAFE = Rect(47, 0, 750, 369)


def game(actions=TWIN, layers=None, tables=OVER, **options):
    return phone(actions, layers, tables=tables, menu=True, insets=(0, 47, 21, 47), **options)


def go_to_the_page(controls, player=Finger):
    controls.menu.open(page="controls")
    player = player(controls)
    player.tick()
    player.choose("Touch", "Move controls")
    return player


def close(player):
    player.controls.menu.close()
    player.tick()
    return rects(player.controls)


def drawn_at(controls, label):
    texts = [shape for shape in controls.shapes() if isinstance(shape, Text)]
    return [text.position for text in texts if text.text == label][-1]


@pytest.mark.parametrize("player", [Finger, Mouse])
def test_a_dragged_widget_stays_where_it_is_dropped_and_is_saved_at_once(tmp_path, player):
    controls = game(settings_path=tmp_path / "settings.json")
    home = center(controls, "jump")
    player = go_to_the_page(controls, player)
    player.drag(home, (500, 100), (200, 80))
    assert drawn_at(controls, "Jump") == pytest.approx((200, 80), abs=0.1)
    restarted = game(settings_path=tmp_path / "settings.json")
    assert center(restarted, "jump") == pytest.approx((200, 80), abs=0.1)
    assert not any(frame.pressed_actions for frame in player.frames)


def test_the_widget_follows_the_finger_and_goes_back_if_the_touch_is_cancelled():
    controls = game()
    home = center(controls, "jump")
    finger = go_to_the_page(controls)
    controls.feed.finger_down(1, *home)
    controls.feed.finger_move(1, 200, 80)
    finger.tick()
    assert drawn_at(controls, "Jump") == pytest.approx((200, 80))
    controls.feed.finger_cancel(1)
    finger.tick()
    assert (drawn_at(controls, "Jump"), controls.settings.touch_places) == (home, {})


def test_a_widget_dropped_on_another_lands_beside_it_and_moves_nothing_else():
    controls = game()
    before = rects(controls)
    finger = go_to_the_page(controls)
    finger.drag(before["jump"].center, before["move"].center)
    after = close(finger)
    assert after == {**before, "jump": after["jump"]}
    assert not overlap(after["jump"], after["move"])
    assert after["jump"].x < 300


def test_undo_takes_back_each_drag_in_turn_and_putting_all_back_too():
    controls = game()
    before, places = rects(controls), [{}]
    finger = go_to_the_page(controls)
    for name, to in (("jump", (200, 60)), ("aim", (640, 200))):
        finger.drag(before[name].center, to)
        places.append(controls.settings.touch_places)
    finger.choose("Put all back")
    assert controls.settings.touch_places == {}
    for expected in [*reversed(places), {}]:
        finger.choose("Undo")
        assert controls.settings.touch_places == expected
    assert close(finger) == before


def test_each_way_up_has_places_of_its_own():
    controls = game()
    finger = go_to_the_page(controls)
    finger.drag(drawn_at(controls, "Jump"), (200, 60))
    controls.feed.resize((390, 844), (1280, 720))
    finger.drag(drawn_at(controls, "Jump"), (100, 120))
    assert controls.settings.touch_places.keys() == {"sideways", "upright"}
    finger.choose("Put all back")
    assert controls.settings.touch_places.keys() == {"sideways"}


def test_the_widgets_of_other_layers_can_be_moved_too():
    controls = game({**TWIN, "buy": LATER}, {"shop": {"actions": ["buy"], "block": "all"}})
    finger = go_to_the_page(controls)
    assert finger.reads("1 of 2")
    finger.choose("Other controls")
    assert finger.reads("2 of 2")
    finger.drag(drawn_at(controls, "Buy"), (200, 60))
    close(finger)
    controls.open("shop")
    assert center(controls, "buy") == pytest.approx((200, 60), abs=0.1)


@pytest.mark.parametrize("player", [Finger, Keys])
def test_the_menus_own_widgets_make_way_and_come_back(player):
    controls = game()
    player = go_to_the_page(controls, player)
    assert controls.touch.widgets == {}
    player.back()
    assert player.title == "Touch" and "@ok" in controls.touch.widgets


def test_widgets_beside_the_game_cannot_be_moved():
    with pytest.raises(AssertionError, match="no row says 'Move controls'"):
        go_to_the_page(game(tables={"touch": {"layout": "beside"}}))


@pytest.mark.parametrize("seed", range(8))
def test_after_any_drags_the_widgets_are_where_the_page_showed_them_and_apart(seed):
    rng, controls = random.Random(seed), game({**TWIN, **buttons(4)})
    labels = {name: widget.label for name, widget in controls.touch.widgets.items()}
    finger = go_to_the_page(controls)
    for _ in range(25):
        start = drawn_at(controls, labels[rng.choice(list(labels))])
        finger.drag(start, (start[0] + 30, start[1]), (rng.uniform(0, 844), rng.uniform(0, 390)))
    shown = {name: drawn_at(controls, label) for name, label in labels.items()}
    after = close(finger)
    assert all(after[name].center == pytest.approx(shown[name]) for name in labels)
    assert all(inside(rect, SAFE) for rect in after.values())
    assert not any(overlap(a, b) for a, b in combinations(after.values(), 2))
