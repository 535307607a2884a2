"""The quicker blit of a page gives the desktop's pixels."""

import random

import pygame
import pytest


def paint(target_kind, way, opacity):
    pygame.display.init()
    dice = random.Random(1)

    def noise(size, order):
        values = [dice.choice((0, 255, dice.randrange(256))) for _ in range(size[0] * size[1] * 4)]
        return pygame.image.frombytes(bytes(values), size, order)

    below = noise((41, 30), "RGBA")
    whole = {
        "opaque": lambda: pygame.Surface(below.size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0)),
        "display": lambda: pygame.display.set_mode(below.size),
        "transparent": lambda: pygame.Surface(below.size, pygame.SRCALPHA),
        "as loaded": below.copy,
    }[target_kind]()
    whole.fill(0)
    whole.blit(below, special_flags=pygame.BLEND_RGBA_MAX)
    images = [noise((23, 17), "RGBA"), noise((23, 17), "BGRA").subsurface(3, 2, 15, 11)]
    for image in images:
        image.set_alpha(opacity)
    if way == "colour key":
        images[1] = images[1].convert(pygame.Surface((1, 1), 0, 32))
        images[1].set_alpha(opacity)
        for image in images:
            image.set_colorkey("white")
    elif way == "mostly opaque":
        for image in images:
            image.fill((0, 0, 0, 255), (0, 0, 22, 15), pygame.BLEND_RGBA_MAX)
    target = whole.subsurface(2, 3, 36, 25) if way == "subsurface" else whole
    # They are cut by each edge, and do not overlap, or their differences would add up.
    pairs = list(zip(images * 2, [(-5, -6), (28, -3), (20, 18), (-2, 20)], strict=True))
    if way == "group":
        group = pygame.sprite.Group()
        for image, place in pairs:
            sprite = pygame.sprite.Sprite(group)
            sprite.image, sprite.rect = image, image.get_rect(topleft=place)
        group.draw(target)
    elif way in ("blits", "fblits"):
        getattr(target, way)(pairs)
    else:
        target.set_clip(1, 1, 33, 23)
        for image, place in pairs:
            target.blit(image, place, (1, 2, 20, 14))
    return pygame.image.tobytes(whole, "RGBA" if whole.get_masks()[3] else "RGB")


@pytest.mark.parametrize("target", ["opaque", "display", "transparent", "as loaded"])
def test_a_blit_has_the_desktops_pixels_to_within_two_levels(in_page, monkeypatch, target):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    ways = ("blit", "subsurface", "blits", "fblits", "group", "colour key", "mostly opaque")
    for way, opacity in [(way, 255) for way in ways] + [
        ("blit", 100),
        ("subsurface", 254),
        ("colour key", 100),
    ]:
        here, there = paint(target, way, opacity), in_page(paint, target, way, opacity)

        assert max(abs(a - b) for a, b in zip(here, there, strict=True)) <= 2, (way, opacity)


def test_the_quick_blit_is_the_one_in_use(in_page):
    def blend_as_sdl():
        target, image = (pygame.Surface((1, 1), pygame.SRCALPHA) for _ in range(2))
        image.fill((200, 200, 200, 128))
        target.blit(image, special_flags=pygame.BLEND_ALPHA_SDL2)
        return tuple(target.get_at((0, 0))), __import__("os").environ["PYGAME_BLEND_ALPHA_SDL2"]

    assert in_page(blend_as_sdl) == ((200, 200, 200, 128), "1"), "SDL's own would darken it"
