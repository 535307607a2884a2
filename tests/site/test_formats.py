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
