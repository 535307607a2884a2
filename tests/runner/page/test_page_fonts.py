"""A pygame game's `font=` and `icon` in a page, where the browser paints the menu."""

import pygame
import pytest

from rigs import pygame_page

BLOCKS = """
def blocks(text, size, color):
    surface = pygame.Surface((len(text) * 8, 8))
    surface.fill((255, 0, 255) if text == "Resume" else color)
    return surface
"""


@pytest.fixture
def player(request):
    with pygame_page.desk(request) as visitor:
        yield visitor


def open_menu(player, font):
    player.start(backend=f"font={font}", menu=True)
    player.run("controls.menu.open(); controls.tick(0); backend.present()")
    player.pictures()
    return player.screenshot()


def test_the_menu_is_written_in_a_bitmap_font(player):
    player.run(BLOCKS)
    magenta = pygame.mask.from_threshold(open_menu(player, "blocks"), "magenta", (1, 1, 1))

    assert [rect.size for rect in magenta.get_bounding_rects()] == [(48, 8)] * 2  # a row, a hint
    assert player.get("controls.measure_text('abc', 17)") == 24


def test_the_menu_is_written_in_a_font_object(player):
    player.run("lined = pygame.font.Font(None, 20); lined.underline = True")
    plain, lined = open_menu(player, "pygame.font.Font(None, 20)"), open_menu(player, "lined")

    def ink(screenshot):
        return pygame.mask.from_threshold(screenshot, "white", (40, 40, 40)).count()

    assert ink(lined) > ink(plain) > 500 and not player.words()


def test_an_icon_is_a_surface_as_on_a_desktop(player):
    assert player.get("backend.icon('jump', 24).get_bounding_rect().h") == 24
