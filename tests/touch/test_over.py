"""Widgets that lie over the game area."""

import pytest

import thumbstick
from support.touch import OVER, TWIN, center, land, lift, overlap, phone, rects
from thumbstick import Click
from thumbstick.drawing.colors import contrast, over
from thumbstick.shapes import Circle, Text

NOTCH = (0, 47, 21, 47)
THEMES = [thumbstick.Theme(), thumbstick.Theme(panel="#f6f0e0", accent="#e45c10")]
GAMES = [(255, 255, 255, 255), (0, 0, 0, 255), (128, 128, 128, 255), (255, 40, 40, 255)]


def over_phone(actions=TWIN, layers=None, **options):
    return phone(actions, layers, tables=OVER, **options)


def discs(controls, name):
    circles = (shape for shape in controls.shapes() if isinstance(shape, Circle))
    return [circle for circle in circles if circle.center == center(controls, name)]


def test_the_game_keeps_the_whole_safe_area():
    controls = over_phone(game=(750, 369), insets=NOTCH)
    assert controls.viewport == (47, 0, 750, 369)
    assert all(overlap(rect, controls.viewport) for rect in rects(controls).values())


@pytest.mark.parametrize(
    ("table", "setting", "is_over"),
    [({}, "auto", False), ({}, "over", True), (OVER, "auto", True), (OVER, "beside", False)],
)
def test_the_players_setting_beats_the_document(table, setting, is_over):
    controls = phone(TWIN, tables=table, game=(844, 390))
    controls.settings.touch_layout = setting
    assert (controls.viewport.w == 844) == is_over


def test_a_finger_that_misses_the_widgets_is_the_games_and_one_that_hits_is_not():
    controls = over_phone(game=(844, 390))
    x, y, w, _ = rects(controls)["move"]
    assert not controls.takes_input((x + w + 50, y))
    assert land(controls, 0, (x + w + 50, y)).vector("move") == (0, 0)
    assert lift(controls, 0).pointer.gestures == (Click("left", (x + w + 50, y), 1),)
    assert land(controls, 1, "jump").pressed("jump")
    assert not lift(controls, 1).pointer.gestures


def test_opacity_fades_widgets_over_the_game_but_not_those_beside_it():
    controls, alphas = over_phone(), []
    for opacity in (0.2, 0.6, 1):
        controls.settings.touch_opacity = opacity
        alphas.append(discs(controls, "jump")[0].fill[3])
    assert alphas == [51, 153, 255]
    controls.settings.touch_opacity, controls.settings.touch_layout = 0.2, "beside"
    assert discs(controls, "jump")[0].fill[3] == 255


@pytest.mark.parametrize(("opacity", "least"), [(0.2, 2), (0.6, 4.5), (1, 7)])
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("game", GAMES)
def test_a_label_and_an_outline_stand_out_on_any_background(game, theme, opacity, least):
    controls = over_phone()
    controls.theme, controls.settings.touch_opacity = theme, opacity
    outer, inner = discs(controls, "jump")
    face = over(outer.fill, game)
    *edge, label = (s for s in controls.shapes() if isinstance(s, Text) and s.text == "Jump")
    around = over(edge[0].color, over(edge[1].color, face))
    assert contrast(over(label.color, around), around) >= least
    rings = over(outer.outline, game), over(inner.outline, face)
    assert max(contrast(ring, game) for ring in rings) >= min(least, 2.5) * 0.8


def test_the_theme_colours_the_widgets_at_any_time():
    controls = phone(TWIN)
    controls.theme = thumbstick.Theme(row="#402010", accent="#e45c10")
    assert discs(controls, "jump")[0].fill == (64, 32, 16, 255)
    land(controls, 0, "jump")
    assert discs(controls, "jump")[0].fill == (228, 92, 16, 255)


def test_a_saved_place_counts_only_for_its_own_way_up_and_only_over_the_game():
    controls, plain = over_phone(), over_phone()
    controls.settings.touch_places = {"sideways": {"jump": (0.5, 0.5)}}
    assert center(controls, "jump") == (422, 195)
    assert land(controls, 0, (422, 195)).pressed("jump")
    for each in (controls, plain):
        each.feed.resize((390, 844), (1280, 720))
    assert rects(controls) == rects(plain)
    for each in (controls, plain):
        each.feed.resize((844, 390), (1280, 720))
        each.settings.touch_layout = "beside"
    assert rects(controls) == rects(plain)


def test_swapping_sides_mirrors_the_saved_places_too():
    controls = over_phone()
    controls.settings.touch_places = {"sideways": {"jump": (0.25, 0.5)}}
    controls.settings.touch_mirror = True
    assert center(controls, "jump") == (633, 195)


def test_the_dpad_moves_as_one_and_works_in_its_new_place():
    controls = over_phone({name: {} for name in ("up", "down", "left", "right")})
    controls.settings.touch_places = {"sideways": {"@dpad": (0.5, 0.5)}}
    assert center(controls, "up") == (422, 195 - 44)
    assert land(controls, 0, "left").pressed_actions == ("left",)


def test_the_empty_margin_works_the_stick_that_was_dragged_to_its_side():
    controls = over_phone(game=(400, 400))
    controls.settings.touch_places = {"sideways": {"move": (0.9, 0.8), "aim": (0.1, 0.8)}}
    assert land(controls, 0, (60, 60), 60).vector("aim") == (1, 0)
