"""The promises of the layout, for chosen games and for random ones."""

import random
from itertools import combinations, pairwise
from math import dist

import pytest

import thumbstick
from support.helpers import DT
from support.touch import (
    SLACK,
    STICK,
    TOP,
    bounds,
    buttons,
    inside,
    overlap,
    phone,
    press,
    rects,
)
from thumbstick import Rect
from thumbstick.controls import core_of
from thumbstick.shapes import Text

UPRIGHT, SIDEWAYS = (390, 844), (844, 390)
DPAD = {name: {} for name in ("up", "down", "left", "right")}
RPG = {"move": STICK, **buttons(6), "map": TOP, "inventory": TOP, "pause": {}}


def pages(controls):
    """Turn through every page, and end on the first."""
    first = controls.touch.widgets
    while True:
        yield controls.touch.widgets
        if "@more" not in controls.touch.widgets:
            return
        press(controls, "@more")
        if controls.touch.widgets == first:
            return


@pytest.mark.parametrize(
    ("actions", "window", "width"),
    [
        ({**DPAD, "jump": {}, "pause": {}}, UPRIGHT, 390),
        (RPG, UPRIGHT, 390),
        ({**DPAD, "jump": {}, "pause": {}}, SIDEWAYS, 528),
        (RPG, SIDEWAYS, 503),
    ],
)
@pytest.mark.parametrize("menu", [False, True])
def test_the_game_area_is_as_wide_as_promised(actions, window, width, menu):
    controls = phone(actions, window=window, menu=menu)
    assert controls.viewport.w >= width
    assert controls.touch.widgets.keys() == actions.keys()


def test_widgets_go_below_or_beside_whichever_shows_more_of_the_game_area():
    upright, sideways = phone(RPG, window=UPRIGHT), phone(RPG, window=SIDEWAYS)
    assert all(r.y >= upright.viewport.y + upright.viewport.h for r in rects(upright).values())
    assert rects(sideways)["move"].x < sideways.viewport.x < rects(sideways)["b0"].x

    banner = phone(RPG, window=SIDEWAYS, game=(800, 100))
    assert banner.viewport.w == 844


@pytest.mark.parametrize(
    ("window", "unit"), [(SIDEWAYS, 1), ((1024, 768), 1.15), ((324, 640), 0.9)]
)
def test_sizes_follow_the_window(window, unit):
    found = rects(phone({"move": STICK, **buttons(2)}, window=window))
    assert (found["move"].w, found["b0"].w) == pytest.approx((128 * unit, 64 * unit), abs=0.2)


def test_an_only_button_is_larger_and_an_arm_is_never_smaller():
    assert rects(phone({**DPAD, "jump": {}}))["jump"].w == 80
    assert rects(phone(DPAD, window=(320, 568)))["up"].w == 44


@pytest.mark.parametrize("window", [UPRIGHT, SIDEWAYS])
def test_sticks_are_level_and_buttons_are_lifted_over_the_right_one(window):
    found = rects(phone({"move": STICK, "aim": STICK, **buttons(2)}, window=window))
    assert found["move"].y == found["aim"].y
    assert found["move"].x < found["aim"].x
    assert all(found[name].y + found[name].h <= found["aim"].y for name in ("b0", "b1"))


@pytest.mark.parametrize("window", [UPRIGHT, SIDEWAYS])
def test_buttons_fill_outward_from_the_corner(window):
    found = list(rects(phone(buttons(9), window=window)).values())
    reach = [dist(rect.center, found[0].center) for rect in found]
    assert reach == sorted(reach)
    assert min(found, key=lambda rect: dist(rect.center, window)) == found[0]


def test_buttons_shrink_before_they_go_on_pages():
    controls = phone({"move": STICK, **buttons(26)})
    assert "@more" not in controls.touch.widgets
    assert 44 <= rects(controls)["b0"].w < 64


def test_more_turns_through_the_pages_and_stays_where_it_is():
    controls = phone({"move": STICK, **buttons(60)})
    seen = list(pages(controls))
    assert len(seen) > 1
    assert len({page["@more"].rect for page in seen}) == 1
    shown = [name for page in seen for name in page if name.startswith("b")]
    assert shown == list(buttons(60))


def test_the_game_area_has_the_whole_window_until_touch_is_in_hand():
    controls = phone(RPG, game=(844, 390), insets=(0, 47, 21, 47))
    assert controls.viewport.w < 844
    controls.feed.prefer("keys")
    assert controls.viewport == (0, 0, 844, 390)


def test_min_text_size_is_eleven_points_in_game_pixels():
    assert phone(RPG, window=UPRIGHT, game=(780, 400)).touch.min_text_size == 22


def test_touch_scale_resizes_the_widgets():
    controls = phone({"move": STICK, **buttons(2)})
    controls.settings.touch_scale = 1.25
    assert (rects(controls)["move"].w, rects(controls)["b0"].w) == (160, 80)


def test_top_buttons_widen_for_a_translation_that_comes_after_the_layout():
    controls = phone(RPG, window=(1024, 768))
    before = rects(controls)["pause"].w
    controls.translate = lambda phrase: {"Pause": "Unterbrechung"}.get(phrase, phrase)
    assert rects(controls)["pause"].w > before


def test_mirroring_swaps_the_sides_but_left_is_still_left():
    controls = phone({**DPAD, "jump": {}})
    game_area = controls.viewport
    controls.settings.touch_mirror = True
    found = rects(controls)
    assert found["jump"].x < controls.viewport.x < found["left"].x < found["right"].x
    assert controls.viewport.w == game_area.w


def test_a_stick_that_no_layer_made_room_for_goes_among_the_buttons():
    controls = phone({"move": STICK, "jump": {}, "look": {**STICK, "play": False}}, {"hud": {}})
    game_area = controls.viewport
    controls.open("hud", ask=["look"])
    assert controls.touch.widgets["look"].kind == "stick"
    assert not overlap(rects(controls)["look"], game_area)
    assert controls.viewport == game_area


@pytest.mark.parametrize("window", [(1, 1), (60, 40), (200, 150), (5000, 20), (1e6, 1e6)])
def test_an_absurd_window_still_has_a_game_area_that_nothing_covers(window):
    controls = phone(RPG, window=window, menu=True)
    assert controls.viewport.w > 0
    assert not any(overlap(rect, controls.viewport) for rect in rects(controls).values())


def test_insets_larger_than_the_window_leave_no_widgets():
    controls = phone(RPG, insets=(500, 500, 500, 500))
    assert (controls.touch.widgets, controls.shapes()) == ({}, ())


def test_the_most_actions_that_a_document_may_have_all_get_a_page():
    controls = phone(buttons(1024), window=(1024, 768))
    assert len({name for page in pages(controls) for name in page}) == 1024 + 1


WINDOWS = [(320, 568), (360, 640), (375, 667), (390, 844), (430, 932), (600, 960), (1024, 1366)]
GAMES = [(1280, 720), (1280, 720), (640, 480), (500, 500), (540, 960), (840, 360)]
LABELS = [
    "Go",
    "Jump",
    "Inventory",
    "Next weapon",
    "WWWWWWWWWWWW",
    "a b c d e f",
    "攻撃する魔法",
    "↑ Up",
]


def random_document(rng):
    actions = {name: {} for name in (*DPAD, "pause") if rng.random() < 0.3}
    for index in range(rng.choice([0, 1, 1, 2, 3])):
        actions[f"s{index}"] = {**STICK, "touch": {"dpad": rng.random() < 0.25}}
    for index in range(rng.choice([0, 0, 1, 2])):
        actions[f"x{index}"] = {"kind": "axis", "keys": rng.choice(["q/e", "down/up"])}
    tops = rng.choice([0, 0.15, 0.15, 0.7])
    for index in range(rng.choice([1, 1, 2, 3, 6, 12, 30, 45])):
        actions[f"b{index}"] = {"touch": {"place": "top"} if rng.random() < tops else {}}
    for action in actions.values():
        action["play"] = rng.random() < 0.75
        touch = action.setdefault("touch", {})
        touch["label"] = rng.choice(LABELS)
        touch["show"] = rng.choice(["play"] * 8 + ["asked", "never"])
    layers = {
        f"layer{index}": {
            "actions": rng.sample(list(actions), rng.randint(0, min(len(actions), 8))),
            "block": rng.choice(["none", "buttons", "all"]),
            "pausable": rng.random() < 0.5,
        }
        for index in range(rng.randint(0, 3))
    }
    return {"actions": actions, "layers": layers}


def random_phone(rng, layout="beside"):
    """Controls with touch in hand, and their safe area."""
    document = {**random_document(rng), "touch": {"layout": layout}}
    controls = thumbstick.Controls(document, menu=rng.random() < 0.5)
    return controls, take_a_random_screen(controls, rng)


def lies_over(controls):
    return controls.document.touch.layout == "over"


def drag_at_random(controls, rng):
    """Places as another screen may have left them: anywhere, even all on one spot."""
    names = ["@dpad", "@menu", "@more"]
    for action in controls.document.actions.values():
        names += [action.name, *action.parts]
    shares = rng.choice([[0, 0.5, 1], [rng.random() for _ in range(30)]])
    controls.settings.touch_places = {
        way_up: {
            name: (rng.choice(shares), rng.choice(shares)) for name in names if rng.random() < 0.4
        }
        for way_up in ("upright", "sideways")
    }


def take_a_random_screen(controls, rng):
    w, h = rng.choice(WINDOWS)
    top, right, bottom, left = rng.choice([(0, 0, 0, 0), (20, 0, 0, 0), (47, 0, 34, 0)])
    if rng.random() < 0.5:
        w, h = h, w
        top, right, bottom, left = rng.choice([(0, 0, 0, 0), (0, 47, 21, 47), (0, 0, 0, 30)])
    game = rng.choice(GAMES)
    controls.feed.resize((w, h), game, insets=(top, right, bottom, left))
    controls.feed.prefer("touch")
    controls.settings.touch_scale = rng.choice([1, 1, 0.75, 1.5])
    controls.settings.touch_mirror = rng.random() < 0.3
    safe = Rect(left, top, w - left - right, h - top - bottom)

    game_area = controls.viewport
    assert inside(game_area, safe)
    assert game_area.w / game_area.h == pytest.approx(game[0] / game[1])
    # A tall game in a wide window has less than 45% even with no widgets.
    assert game_area.w >= min(0.45 * w, safe.h * game[0] / game[1]) - SLACK
    if lies_over(controls):
        assert game_area.w == pytest.approx(min(safe.w, safe.h * game[0] / game[1]))
    return safe


def check_page(controls, safe, game_area):
    targets = list(rects(controls).values())
    assert controls.viewport == game_area
    assert all(inside(rect, safe) and min(rect.w, rect.h) >= 44 for rect in targets)
    kept_clear = [] if lies_over(controls) else [game_area]
    assert not any(overlap(a, b) for a, b in combinations(kept_clear + targets, 2))
    if controls.menu.is_open:
        return
    drawn = [(shape, bounds(shape, controls.measure_text)) for shape in controls.shapes()]
    assert all(inside(box, safe) for _, box in drawn)
    assert not any(overlap(box, clear) for _, box in drawn for clear in kept_clear)
    # Over the game, a light label is first drawn a few times in a dark shade, as its edge.
    texts = [
        (shape, box) for shape, box in drawn if isinstance(shape, Text) and shape.color[0] > 99
    ]
    assert not any(overlap(a, b) for (_, a), (_, b) in combinations(texts, 2))
    for text, box in texts:
        assert text.size >= 11
        assert any(inside(box, rect) for rect in targets), text


def wanted(controls, opened):
    """The buttons and axes that must be on some page. `opened` is play, then the layers over it."""
    document, names = controls.document, set()
    for layer, reads in opened:
        spec = document.layers[layer]
        if spec.block != "none":
            names = {
                name
                for name in names
                if (name == "pause" and spec.pausable)
                or (spec.block == "buttons" and document.actions[name].kind != "button")
            }
        shows = ("play",) if layer == "play" else ("play", "asked")
        names |= {name for name in reads if document.actions[name].touch.show in shows}
    return names


def check_layers(controls, safe, game_area, opened):
    controls.tick(DT)
    shown = set()
    for page in pages(controls):
        check_page(controls, safe, game_area)
        shown |= {name.partition(".")[0] for name in page if not name.startswith("@")}
    expected = wanted(controls, opened)
    assert shown <= expected
    # Only a stick can go without, and only when both sides are taken.
    sticks = {name for name in expected if controls.document.actions[name].kind == "stick"}
    assert expected - shown <= sticks
    assert sticks & shown or not sticks


@pytest.mark.parametrize("seed", range(150))
def test_every_promise_holds_for_a_random_game_on_a_random_screen(seed):
    rng = random.Random(seed)
    check_every_promise(*random_phone(rng), rng)


@pytest.mark.parametrize("seed", range(100))
def test_every_promise_holds_over_the_game_after_any_drags_rotation_and_size(seed):
    rng = random.Random(seed)
    controls, _ = random_phone(rng, "over")
    if seed % 5:
        drag_at_random(controls, rng)
    controls.shapes()
    check_every_promise(controls, take_a_random_screen(controls, rng), rng)


def check_every_promise(controls, safe, rng):
    game_area, layers = controls.viewport, controls.document.layers
    play = ("play", layers["play"].actions)
    check_layers(controls, safe, game_area, [play])

    for name in sorted(layers.keys() - {"play"}):
        before = rects(controls)
        with controls.open(name):
            if layers[name].block == "none":
                before.pop("@menu", None)  # it gives way to a pause button
                assert before.items() <= rects(controls).items(), "a widget moved under the thumb"
            check_layers(controls, safe, game_area, [play, (name, layers[name].actions)])

    # No room was reserved for these stacks.
    opened, actions = [play], list(controls.document.actions)
    for name in sorted(layers.keys() - {"play", "screen"}):
        asked = rng.sample(actions, rng.randint(0, len(actions)))
        controls.open(name, ask=asked)
        opened.append((name, asked))
        check_layers(controls, safe, game_area, opened)

    controls.menu.open()
    controls.tick(DT)
    check_page(controls, safe, game_area)
    free = core_of(controls).touch.free
    assert inside(free, safe)
    assert free.w >= 240
    assert free.h >= 280
    assert not any(overlap(free, rect) for rect in rects(controls).values())


def sizes_at_each_scale(controls):
    """The size of each widget of play's first page, from the smallest setting to the largest."""
    for percent in range(75, 151, 5):
        controls.settings.touch_scale = percent / 100
        yield {name: rect[2:] for name, rect in rects(controls).items()}


def check_that_none_shrinks(controls):
    steps = list(sizes_at_each_scale(controls))
    for smaller, larger in pairwise(steps):
        for name in smaller.keys() & larger.keys():
            assert all(a <= b for a, b in zip(smaller[name], larger[name], strict=True)), name
    return steps


@pytest.mark.parametrize("window", [UPRIGHT, (568, 320)])
def test_no_widget_shrinks_as_the_touch_size_rises(window):
    steps = check_that_none_shrinks(phone({**RPG, "aim": STICK}, window=window, menu=True))
    assert steps[0]["move"] < steps[-1]["move"]


@pytest.mark.parametrize("layout", ["beside", "over"])
@pytest.mark.parametrize("seed", range(40))
def test_no_widget_of_a_random_game_shrinks_as_the_touch_size_rises(seed, layout):
    check_that_none_shrinks(random_phone(random.Random(seed), layout)[0])
