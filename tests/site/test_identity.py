"""A game's id, its name and its icon."""

import html
import re
from pathlib import Path

import pygame
import pytest

from rigs.browser import site_facts
from rigs.sites import IMPORTS, packed, web, write
from thumbstick.site import identity

ID_FILE = Path("game/thumbstick-id.txt")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("game/play.py", "game/other.py")


def id_of(game="game/play.py"):
    assert web(game=game) == 0
    return site_facts("site")["id"]


def icon(*options, side=192):
    assert web(*options) == 0
    picture = pygame.image.load(f"site/icon-{side}.png")
    assert picture.size == (side, side)
    return picture


def test_the_first_build_writes_an_id_that_outlasts_a_renamed_folder_and_script(capsys):
    first = id_of()
    assert f"Wrote the game's id in {ID_FILE.absolute()}" in capsys.readouterr().out
    Path("game").rename("moved")
    assert id_of("moved/play.py") == first and " id " not in capsys.readouterr().out
    Path("moved/play.py").rename("moved/main.py")
    assert id_of("moved/main.py") == first and "has the id of play.py" in capsys.readouterr().out


def test_two_scripts_of_one_folder_are_two_games():
    first, other = id_of(), id_of("game/other.py")
    other_name = site_facts("site")["name"]
    assert first != other and id_of() == first and site_facts("site")["name"] != other_name


def test_the_id_file_is_never_packed():
    id_of()
    assert packed("open(f'{name}.txt')") == set()


def test_an_id_that_cannot_be_written_is_told_and_stays_the_same(monkeypatch, capsys):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(identity, "replace_file", refuse)
    assert id_of() == id_of() != id_of("game/other.py")
    assert "thumbstick-id.txt (Permission denied)" in capsys.readouterr().err


def test_an_id_file_as_windows_saves_it_gives_the_same_id():
    write(ID_FILE, text="\ufeff# mine\r\n\r\n 5F3A9C0E12B47D68\tPlay.PY \r\n")
    assert id_of() == "5f3a9c0e12b47d68"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("5f3a9c0e12b47d68 play.py".encode("utf-16"), "is not UTF-8"),
        ("<<<<<<< HEAD\n5f3a9c0e12b47d68 play.py", ":1 should be an id and a script"),
        ("5f3a9c0e12b47d68 play.py\n0000000000000000 play.py", ":2 gives play.py a second id"),
    ],
)
def test_a_damaged_id_file_stops_the_build_and_is_left_alone(text, complaint, capsys):
    write(ID_FILE, text=text)
    before = ID_FILE.read_bytes()
    assert web() == 1 and complaint in capsys.readouterr().err
    assert ID_FILE.read_bytes() == before


@pytest.mark.parametrize(
    ("script", "code", "title", "old_name"),
    [
        ("moon_hop/main.py", "", "Moon hop", "moon_hop"),
        ("snake/src/main.py", "", "Snake", "src"),
        ("SkyRacer/Code/run.py", "", "SkyRacer", "run"),
        ("Downloads/pong.py", "", "Pong", "pong"),
        ("a/main.py", "NAME = 'R&D'\npygame.display.set_caption(NAME)", "R&D", "a"),
        ("racer/main.py", "pygame.display.set_caption(f'{clock.get_fps()}')", "Racer", "racer"),
    ],
)
def test_the_title_is_the_caption_or_else_the_folder_s_name(script, code, title, old_name):
    packed(code, game=script)
    page = Path("site/index.html").read_text("utf-8")
    assert html.unescape(re.search("<title>(.*)</title>", page)[1]) == title
    assert site_facts("site")["oldName"] == old_name


def test_the_icon_is_the_given_one_or_else_the_game_s_or_else_made_from_its_name(capsys):
    made = [pygame.image.tobytes(icon("--title", name), "RGB") for name in ("a", "a", "飞机")]
    assert made[0] == made[1] != made[2]

    for name, size, color in (("game/own.png", (16, 8), "red"), ("given.bmp", (600, 600), "blue")):
        picture = pygame.Surface(size)
        picture.fill(color)
        pygame.image.save(picture, name)
    write("game/play.py", text=IMPORTS + "pygame.display.set_icon(pygame.image.load('Own.png'))")
    own = icon(side=180)
    assert own.get_at((90, 90)) == pygame.Color("red") != own.get_at((90, 30))
    assert icon("--icon", "given.bmp", side=512).get_at((0, 0)).b > 250

    black = pygame.Surface((16, 16), pygame.SRCALPHA)
    black.fill("black", (4, 4, 8, 8))
    pygame.image.save(black, "black.png")
    assert icon("--icon", "black.png").get_at((0, 0)).r > 200

    write("game/own.png", text="no picture")
    assert pygame.image.tobytes(icon("--title", "a"), "RGB") == made[0]
    assert web("--icon", "game/own.png") == 1 and "not a picture" in capsys.readouterr().err
