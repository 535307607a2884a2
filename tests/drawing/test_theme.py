"""Themes: the colours that they take, and the shades that are worked out from them."""

import random

import pygame
import pytest

from support.helpers import game
from thumbstick import Hint, Theme, UsageError
from thumbstick.drawing.colors import BLACK, WHITE, contrast, over, with_alpha
from thumbstick.drawing.theme import COLOR_FIELDS, palette_of, weak_contrasts
from thumbstick.ui import key_caps


def cap(theme):
    return key_caps([(Hint("E", "keys"), "open")], (0, 0, 200, 40), **ESTIMATE, theme=theme)


ESTIMATE = {"measure_text": lambda text, size: len(text) * size}


@pytest.mark.parametrize(
    "orange",
    ["#f80", "#FF8800", "#ff8800ff", (255, 136, 0), [255, 136, 0], pygame.Color("#ff8800")],
)
def test_a_colour_can_be_written_in_several_ways(orange):
    assert cap(Theme(panel=orange))[0].fill == (255, 136, 0, 255)


@pytest.mark.parametrize("color", ["red", "f80", "#ff88", "#f80\n", 7, (1, 2), (0, 0, 256), ()])
def test_a_bad_colour_is_an_error_that_names_its_field(color):
    with pytest.raises(UsageError, match=r"muted must be .*#rrggbb"):
        Theme(muted=color)


@pytest.mark.parametrize("radius", [-1, 65, float("nan"), "8", True, None])
def test_a_bad_radius_is_an_error(radius):
    with pytest.raises(UsageError, match="radius must be a number from 0 to 64"):
        Theme(radius=radius)


def test_only_a_theme_is_taken_as_a_theme():
    with pytest.raises(UsageError, match=r"thumbstick\.Theme"):
        game({}).theme = {"accent": "#fff"}
    with pytest.raises(UsageError, match=r"thumbstick\.Theme"):
        cap("dark")


def test_key_caps_take_the_themes_colours_and_corners():
    box, letter, words = cap(Theme(panel="#fff", text="#102030", radius=0))

    assert (box.fill, box.radius) == (WHITE, 0)
    assert letter.color == words.color == (16, 32, 48, 255)


def test_contrast_is_measured_as_the_accessibility_guidelines_do():
    assert contrast(BLACK, WHITE) == pytest.approx(21)
    assert contrast((118, 118, 118, 255), WHITE) == pytest.approx(4.54, abs=0.005)


def test_every_shade_that_a_theme_does_not_name_is_readable():
    chance = random.Random(1)
    for _ in range(300):
        names = chance.sample(COLOR_FIELDS, chance.randrange(6))
        theme = Theme(**{name: f"#{chance.randrange(1 << 24):06x}" for name in names})
        palette = palette_of(theme)
        for shades in (palette.panel, palette.row, palette.selected, palette.pressed):
            ground = over(shades.fill, with_alpha(palette.panel.fill, 255))
            for ink in {"accent", "good", "danger", *({"text", "muted"} - {*names})}:
                assert contrast(getattr(shades, ink), ground) >= 4.5, (theme, ink)
        if theme.text and not weak_contrasts(theme):
            assert contrast(palette.selected.text, palette.selected.fill) >= 4.5, theme


def test_dark_text_alone_makes_a_light_theme():
    assert contrast(BLACK, cap(Theme(text="#222"))[0].fill) > 15


def test_weak_contrasts_are_found_in_named_colours_and_through_a_translucent_panel():
    assert not weak_contrasts(Theme()) and not weak_contrasts(Theme(panel="#fff"))
    weak = weak_contrasts(Theme(panel="#fff", row="#000", muted="#999"))
    assert [(each.field, each.on) for each in weak] == [("muted", "panel")]
    assert weak_contrasts(Theme(panel="#00000010", text="#aaa"))


def test_a_phrase_that_the_translator_does_not_know_stays_as_it_is():
    controls = game({"jump": {"keys": "space"}, "back": {"keys": "escape"}}, menu=True)
    controls.translate = {"Space": "Leertaste"}.get
    controls.menu.open()

    assert (controls.hint("jump").text, controls.hint("back").text) == ("Leertaste", "Esc")
    assert any(getattr(shape, "text", "") == "Resume" for shape in controls.shapes())
