"""The screen and the window of a game in a page."""

import pygame
import pytest

from rigs import browser, pygame_page
from thumbstick.geometry import Screen


def test_a_game_for_the_whole_screen_fills_a_phone_that_is_turned_as_it_waits(request, tmp_path):
    source = """
        import pygame

        pygame.init()
        pygame.event.get()
        info = pygame.display.Info()
        told = {(info.current_w, info.current_h), *pygame.display.get_desktop_sizes()}
        told |= {pygame.display.list_modes()[0], pygame.display.set_mode((0, 0)).get_size()}
        pygame.display.flip()
        pygame.time.wait(1_000_000)
    """
    game = pygame_page.write_game(tmp_path, source)
    size = "['width', 'height'].map((side) => Math.round(canvas.getBoundingClientRect()[side]))"
    with pygame_page.visit(request, game, **browser.PHONE) as phone:
        phone.touch(100, 400)
        phone.until_js(f"String({size}) == '390,180'")

        phone.turn(Screen((844, 390), (1558, 720)))

        phone.until_js(f"{size}[0] > 390")
        width, height = phone.js(size)
        assert width > 0.85 * 844, "only the menu's button is beside it"
        assert width / height == pytest.approx(844 / 390, abs=0.01)
        assert phone.get("told") == {(1558, 720)}


@pytest.mark.parametrize("rate", [0, 60])
def test_a_game_that_flips_twice_in_a_round_shows_only_the_whole_picture(desk, in_page, rate):
    def game(rate):
        import time

        from js import eval as js

        screen, clock = pygame.display.get_surface(), pygame.Clock()
        for number in range(20):
            if number == 3:
                js("seen.length = 0")
            pygame.event.get()
            clock.tick(rate)
            screen.fill("black")
            end = time.time_ns() + 15_000_000  # a phone draws slowly
            while time.time_ns() < end:
                pass
            pygame.display.flip()
            screen.fill("red")
            pygame.display.update()

    desk.js("""window.seen = []; window.watching = true; (function watch() {
        seen.push(canvas.getContext("2d").getImageData(0, 0, 1, 1).data[0]);
        if (watching) requestAnimationFrame(watch);
    })()""")
    in_page(game, rate)
    seen = desk.js("watching = false; seen")

    assert len(seen) > 10
    assert set(seen) == {255}


def test_the_window_and_the_renderer_of_sdl2_draw_on_the_page(desk, in_page):
    def game():
        from pygame._sdl2 import Renderer, Texture, Window

        renderer = Renderer(Window("Snake", (320, 180)), vsync=True)
        renderer.logical_size = 160, 90
        image = pygame.Surface((8, 8))
        image.fill("blue")
        renderer.draw_color = "red"
        renderer.clear()
        Texture.from_surface(renderer, image).draw(dstrect=(10, 10, 8, 8))
        renderer.present()

    in_page(game)
    pen = "document.querySelector('canvas').getContext('2d')"
    pixels = [desk.js(f"[...{pen}.getImageData({at}, {at}, 1, 1).data]") for at in (12, 30)]

    assert pixels == [[255, 0, 0, 255], [0, 0, 255, 255]]


def test_a_pixel_is_the_same_number_as_on_a_desktop(desk, in_page):
    def game():
        pygame.display.init()
        pygame.display.set_mode((90, 50))
        screen = pygame.display.set_mode((61, 31))
        image = pygame.Surface((2, 2))
        image.fill(0xFF8000)
        screen.fill(0x102030)
        for x, scale in ((0, pygame.transform.scale), (8, pygame.transform.smoothscale)):
            scaled = pygame.Surface((8, 31), pygame.SRCALPHA)
            scale(image.convert_alpha(), scaled.get_size(), scaled)
            screen.blit(scaled, (x, 0))
        pygame.display.flip()
        return screen.get_masks(), [tuple(screen.get_at((x, 30))) for x in (0, 8, 60)]

    masks, colors = in_page(game)

    assert masks == (0xFF0000, 0xFF00, 0xFF, 0)
    assert colors == [(255, 128, 0, 255), (255, 128, 0, 255), (16, 32, 48, 255)]
    shown = "[...canvas.getContext('2d').getImageData({}, 30, 1, 1).data]"
    assert [tuple(desk.js(shown.format(x))) for x in (0, 8, 60)] == colors
