"""`thumbstick preview`."""

import pygame
import pytest

from thumbstick.cli import main
from thumbstick.drawing.theme import Theme, palette_of

DOCUMENT = """
[actions]
move = { kind = "stick" }
jump = {}

[layers.cutscene]
block = "all"
"""
PICTURE = (38, 74, 110)


@pytest.fixture
def preview(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "controls.toml").write_text(DOCUMENT)
    return lambda *more: main(["preview", "controls.toml", "--out", "out.png", *more])


def patches(color, row=0, rows=1):
    """The rectangles of one colour, from left to right, in one row of the saved picture."""
    sheet = pygame.image.load("out.png")
    height = sheet.get_height() // rows
    band = sheet.subsurface(0, row * height, sheet.get_width(), height)
    found = pygame.mask.from_threshold(band, color, (1, 1, 1)).get_bounding_rects()
    return sorted((rect for rect in found if min(rect.size) > 40), key=lambda rect: rect.x)


def test_each_layer_is_drawn_on_three_screens(preview, capsys):
    assert preview() == 0
    assert capsys.readouterr().out == "out.png: play, cutscene\n"
    assert len(patches(PICTURE, 0, 2)) == 3
    assert patches(PICTURE, 0, 2) == patches(PICTURE, 1, 2)
    button = palette_of(Theme()).row.fill
    assert (len(patches(button, 0, 2)), len(patches(button, 1, 2))) == (3, 0)


def test_the_game_has_the_shape_that_is_asked_for(preview):
    assert preview("--game", "400x400", "--layer", "play", "--no-menu") == 0
    assert [abs(rect.w - rect.h) <= 1 for rect in patches(PICTURE)] == [True] * 3


@pytest.mark.parametrize(
    ("table", "more"), [('[touch]\nlayout = "over"', []), ("", ["--layout", "over"])]
)
def test_under_widgets_that_lie_over_it_the_game_keeps_the_safe_area(
    preview, tmp_path, table, more
):
    (tmp_path / "controls.toml").write_text(DOCUMENT + table)
    assert preview("--layer", "play", "--game", "750x369", *more) == 0
    assert (750, 369) in [rect.size for rect in patches(PICTURE)]


def test_the_widgets_have_the_documents_theme(preview, tmp_path):
    (tmp_path / "controls.toml").write_text(DOCUMENT + '[theme]\nrow = "#802010"')
    assert preview("--layer", "play") == 0
    assert len(patches((128, 32, 16))) == 3


def test_many_layers_are_drawn_smaller(preview, tmp_path):
    layers = "".join(f"[layers.l{index}]\n" for index in range(8))
    (tmp_path / "controls.toml").write_text(DOCUMENT + layers)
    assert preview() == 0
    assert pygame.image.load("out.png").get_height() == 8000


@pytest.mark.parametrize(
    ("more", "status", "words"),
    [
        (["--layer", "cutscen"], 2, "did you mean 'cutscene'"),
        (["--out", "nowhere/out.png"], 1, "out.png: No such file"),
        (["--out", "controls.toml"], 2, "does not end in .png"),
        (["--game", "0x5"], 2, "not a size"),
    ],
)
def test_a_wrong_call_says_why_and_writes_nothing(preview, capsys, tmp_path, more, status, words):
    assert preview(*more) == status
    assert words in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["controls.toml"]


def test_a_faulty_document_is_reported(preview, capsys, tmp_path):
    (tmp_path / "controls.toml").write_text("[actions]\njump.keys = 'spase'")
    assert preview() == 1
    assert "did you mean 'space'" in capsys.readouterr().err
