"""Images and sounds that a page cannot open are converted, whatever they are called."""

import io
import wave
from pathlib import Path

import pygame
import pytest

from rigs import pygame_page
from rigs.sites import packed, unzipped, write

SAMPLES = Path(pygame.__file__).parent / "examples" / "data"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def in_the_site(sample, name):
    write(f"game/{name}", text=(SAMPLES / sample).read_bytes())
    packed(f"open({name!r})")
    return unzipped()[name]


@pytest.mark.parametrize(
    ("sample", "name"), [("cursor.webp", "a.webp"), ("chimp.webp", "a.jpg"), ("turquoise.tif", "a")]
)
def test_an_image_becomes_a_png_with_the_same_pixels_under_the_same_name(sample, name, capsys):
    content = in_the_site(sample, name)
    new, old = pygame.image.load(io.BytesIO(content)), pygame.image.load(SAMPLES / sample)
    assert content.startswith(b"\x89PNG")
    assert pygame.image.tobytes(new, "RGBA") == pygame.image.tobytes(old, "RGBA")
    assert f"packed    {name} (converted from " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("sample", "name"), [("house_lo.flac", "a.flac"), ("house_lo.opus", "a.ogg")]
)
def test_a_sound_becomes_a_wav_of_the_same_length(sample, name):
    with wave.open(io.BytesIO(in_the_site(sample, name))) as new:
        assert new.getnframes() / new.getframerate() == pytest.approx(7.1, abs=0.2)
        assert len(set(new.readframes(new.getnframes()))) > 100


@pytest.mark.parametrize(
    ("sample", "name"),
    [("house_lo.ogg", "a.opus"), ("house_lo.mp3", "a.wav"), ("brick.png", "a.webp")],
)
def test_what_a_page_opens_stays_as_it_is(sample, name):
    assert in_the_site(sample, name) == (SAMPLES / sample).read_bytes()


def test_what_cannot_be_converted_is_a_warning(capsys):
    write("game/cut.webp", text=(SAMPLES / "chimp.webp").read_bytes()[:20])
    write("game/tune.mid")
    assert packed("open('cut.webp'), pygame.mixer.music.load('tune.mid')") == {
        "cut.webp",
        "tune.mid",
    }
    err = capsys.readouterr().err
    assert "cut.webp is webp, which neither" in err and "'tune.mid' will be silent" in err


def test_a_page_opens_all_that_was_converted_under_its_old_name(request):
    samples = {"a.webp": "cursor.webp", "b.jpg": "chimp.webp", "c.tif": "turquoise.tif"}
    sizes = [[*pygame.image.load(SAMPLES / sample).size] for sample in samples.values()]
    for name, sample in (samples | {"a.flac": "house_lo.flac", "b.ogg": "house_lo.opus"}).items():
        write(f"hop/assets/{name}", text=(SAMPLES / sample).read_bytes())
    code = f"""
import pygame
pygame.init()
pygame.display.set_mode((64, 64))
sizes = [pygame.image.load(f"../assets/{{name}}").size for name in {[*samples]}]
length = pygame.mixer.Sound("../assets/a.flac").get_length()
pygame.mixer.music.load("../assets/b.ogg")
pygame.mixer.music.play()
playing = pygame.mixer.music.get_busy()
while not pygame.event.get(pygame.QUIT):
    pygame.display.flip()
"""
    write("hop/src/main.py", text=code)
    with pygame_page.visit(request, Path("hop/src/main.py")) as player:
        player.until("globals().get('playing')")
        assert [[*size] for size in player.get("sizes")] == sizes
        assert player.get("length") == pytest.approx(7.1, abs=0.2) and not player.errors


def test_a_comment_in_another_encoding_does_not_stop_a_module():
    rest = "\nopen('tank.txt')\n"
    write("game/tank.txt")
    write("game/tank.py", text=b"\n\n" + "# 坦克".encode("gbk") + rest.encode())
    write("game/declared.py", text=(declared := "# coding: gbk\nNAME = '坦克'".encode("gbk")))

    assert "tank.txt" in packed("import tank, declared")
    assert unzipped()["tank.py"].decode().endswith(rest)
    assert unzipped()["declared.py"] == declared


@pytest.mark.parametrize(
    ("code", "is_converted"),
    [
        ("open('words.txt')", True),
        ("open('words.txt', 'a+')", True),
        ("Path('words.txt').read_text()", True),
        ("import configparser\nconfigparser.ConfigParser().read('words.txt')", True),
        ("def read(name): open(f'{name}.txt', 'r')\nread('words')", True),
        ("open('words.txt', encoding='cp1251')", False),
        ("open('words.txt'), open('words.txt', 'rb')", False),
        ("open('words.txt', mode)", False),
        ("numpy.loadtxt('words.txt')", False),
    ],
)
def test_text_that_is_read_in_the_author_s_own_encoding_becomes_utf_8(
    code, is_converted, monkeypatch
):
    monkeypatch.setattr("locale.getencoding", lambda: "cp1251")
    write("game/words.txt", text="Привет\r\n".encode("cp1251"))
    packed(code)

    assert unzipped()["words.txt"] == "Привет\r\n".encode("utf-8" if is_converted else "cp1251")


@pytest.mark.parametrize("content", ["Zoë".encode(), b"\x89PNG\0"])
def test_what_is_utf_8_already_or_no_text_stays_as_it_is(content, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp1252")
    write("game/data/a", text=content)
    packed("open(f'data/{name}')")

    assert unzipped()["data/a"] == content
