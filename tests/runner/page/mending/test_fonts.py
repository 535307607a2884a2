"""Fonts and images from memory, and the system's fonts."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest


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
        assert size == pytest.approx((48, 15), abs=3)
