"""Fonts and images from memory, and the system's fonts."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest

from rigs import in_page as rig
from rigs import pygame_page


def test_images_and_fonts_load_from_any_file_object(in_page):
    def load():
        picture, font = BytesIO(), Path(pygame.__file__).with_name("freesansbold.ttf")
        pygame.image.save(pygame.Surface((8, 4)), picture, "png")
        pygame.image.save(pygame.Surface((8, 4)), "rock.tga")
        with ZipFile("art.zip", "w") as archive:
            archive.writestr("rock.png", picture.getvalue())
        with ZipFile("art.zip") as archive, Path("rock.tga").open("rb") as tga:
            sources = BytesIO(picture.getvalue()), archive.open("rock.png"), tga
            sizes = [pygame.image.load(source).get_size() for source in sources]

        class OwnFont(pygame.Font):
            pass

        fonts = [kind(BytesIO(font.read_bytes()), 20) for kind in (pygame.font.Font, OwnFont)]
        wanted = pygame.Font(font, 20).render("Hello", True, "red").get_size()
        return sizes, [font.render("Hello", True, "red").get_size() == wanted for font in fonts]

    assert in_page(load) == ([(8, 4)] * 3, [True, True])


def test_freetype_draws_from_a_file_from_memory_and_by_name(in_page):
    def draw():
        from pygame import freetype

        content = Path(pygame.__file__).with_name("freesansbold.ttf").read_bytes()
        fonts = freetype.Font(None, 20), freetype.Font(BytesIO(content), 20)
        sizes = []
        for font in (*fonts, freetype.SysFont("arial", 20)):
            target = pygame.Surface((200, 50), pygame.SRCALPHA)
            font.render_to(target, (5, 5), "Hello", "red")
            sizes.append(target.get_bounding_rect().size)
        return sizes

    for size in in_page(draw):
        assert size == pytest.approx((48, 16), abs=4)


NAMES = ("dejavusans", "DejaVu Serif", "no such font, dejavusansmono", "no such font", None)
# The build measures the fonts that a game names.
GAME = f"{pygame_page.BLANK_GAME}\nfor name in {NAMES}: pygame.font.SysFont(name, 9)"


@pytest.fixture(scope="module")
def visitor(request, tmp_path_factory):
    game = pygame_page.write_game(tmp_path_factory.mktemp("fonts"), GAME)
    with pygame_page.visit(request, game) as visitor:
        visitor.until("'backend' in globals()")
        yield visitor


def sizes_of_text(name):
    pygame.font.init()
    sizes = []
    for size, bold in ((24, False), (24, True), (60, False)):
        by_file = pygame.font.Font(pygame.font.match_font(name or "none", bold), size)
        for font in (pygame.font.SysFont(name, size, bold), by_file):
            picture = font.render("Game over, try again", True, "white")
            sizes += [*font.size("Game over, try again"), *picture.get_size()]
            sizes += [picture.get_bounding_rect().top, font.get_ascent(), font.get_linesize()]
        sizes += font.render("one two three\nfour", False, "red", "blue", size * 5).get_size()[1:]
    return sizes


@pytest.mark.filterwarnings("ignore:The system font")
@pytest.mark.parametrize("name", NAMES)
def test_a_system_font_has_its_desktop_size(visitor, name):
    here, there = sizes_of_text(name), rig.call(visitor, sizes_of_text, name)

    assert there == pytest.approx(here, rel=0.05, abs=2)


def test_a_font_that_the_browser_lacks_is_as_wide_as_the_authors(visitor):
    def width():
        font_sizes = __import__("sys").modules["thumbstick.runner.page.mending.font_sizes"]
        font_sizes.measured()["narrow"] = font_sizes.Proportions("Narrow's \\ own", width=15)
        line = pygame.font.SysFont("narrow", 20).render(font_sizes.SAMPLE, True, "white")
        return line.get_width(), line.get_bounding_rect().right

    assert rig.call(visitor, width) == pytest.approx((300, 300), abs=3)


@pytest.mark.parametrize("name", ["dejavusans", "arial", None])
def test_each_symbol_and_script_has_a_shape_of_its_own(visitor, name):
    def shapes(name):
        from pygame import freetype

        letters, font = "♥→★مשЖ\U0010fffd", pygame.font.SysFont(name, 24)
        pictures = [font.render(letter, True, "red") for letter in letters]
        pictures += [freetype.SysFont("arial", 30).render(letter)[0] for letter in letters]
        reds = pygame.mask.from_threshold(pictures[0], "red", (1, 1, 1, 255)).count()
        return len({pygame.image.tobytes(each, "RGBA") for each in pictures}), reds > 20

    assert rig.call(visitor, shapes, name) == (14, True), "a box would be like the last"


def test_pygames_own_font_draws_what_it_has_and_keeps_its_width_beside_a_symbol(visitor):
    def widths():
        ours, own = pygame.font.SysFont(None, 40), pygame.font.Font(None, 40)
        pictures = [font.render("Счёт • 3", True, "white") for font in (ours, own)]
        with_heart = ours.size("Press SPACE to play ♥")[0] - ours.size("♥")[0]
        ratio = with_heart / own.size("Press SPACE to play ")[0]
        return len({pygame.image.tobytes(each, "RGBA") for each in pictures}), ratio

    assert rig.call(visitor, widths) == (1, pytest.approx(1, abs=0.07))
