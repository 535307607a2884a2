"""What `present` puts in the window, and `overlay`."""

import pygame
import pytest

from rigs.pygame_game import Game, difference
from thumbstick import UsageError

SIZE = 640, 360
RED, BLUE, BLACK = (200, 30, 30), (30, 30, 200), (0, 0, 0)


@pytest.fixture(autouse=True)
def screen():
    yield pygame.display.set_mode(SIZE)
    pygame.quit()


@pytest.fixture
def show(monkeypatch):
    """Present a game, and return what was in the window when it was flipped."""

    def show(game):
        flips = []
        monkeypatch.setattr(
            pygame.display, "flip", lambda: flips.append(pygame.display.get_surface().copy())
        )
        game.step()
        game.backend.present()
        (shown,) = flips
        return shown

    return show


def halves(surface):
    surface.fill(RED)
    surface.fill(BLUE, (surface.width // 2, 0, surface.width, surface.height))
    return surface


def area(surface, colour):
    (rect,) = pygame.mask.from_threshold(surface, colour, (4, 4, 4)).get_bounding_rects()
    return rect


def test_with_nothing_to_paint_the_game_s_picture_is_shown_as_it_is(screen, show):
    game = Game()

    assert difference(halves(screen).copy(), show(game)) == 0
    assert game.backend.overlay() is None


def test_a_small_surface_is_scaled_up_with_square_pixels_between_black_bars(screen, show):
    game = Game(backend={"surface": halves(pygame.Surface((40, 30)))})
    screen.fill("white")

    shown = show(game)

    assert (area(shown, RED), area(shown, BLUE)) == ((80, 0, 240, 360), (320, 0, 240, 360))
    assert shown.get_at((79, 0))[:3] == shown.get_at((560, 359))[:3] == BLACK


@pytest.mark.parametrize("form", [(0, 8), (0, 16), (0, 24), (pygame.SRCALPHA, 32)])
def test_a_surface_of_any_format_can_be_shown(show, form):
    surface = pygame.Surface((64, 36), *form)
    surface.fill((255, 0, 0))

    assert show(Game(backend={"surface": surface})).get_at((320, 180))[:3] == (255, 0, 0)


def test_widgets_shrink_a_game_that_draws_on_the_display_and_never_cover_it(screen, show):
    game = Game(platform="phone")
    screen.fill(RED)

    shown = show(game)

    view = area(shown, RED)
    assert tuple(view) == pytest.approx(game.controls.viewport, abs=1)
    assert pygame.mask.from_threshold(shown, RED, (4, 4, 4)).count() == view.w * view.h
    for widget in game.controls.touch.widgets.values():
        assert pygame.transform.average_color(shown, widget.rect)[:3] != BLACK


@pytest.mark.parametrize("platform", ["desktop", "phone"])
def test_the_game_s_surface_and_its_clip_are_left_as_they_were(screen, show, platform):
    game = Game(menu=True, platform=platform)
    game.controls.menu.open()
    before = halves(screen).copy()
    screen.set_clip((10, 10, 20, 20))

    shown = show(game)

    assert shown.get_at((600, 180)) != before.get_at((600, 180))
    assert difference(screen, before) == 0
    assert screen.get_clip() == (10, 10, 20, 20)


@pytest.mark.parametrize(
    ("width", "smooth", "grey"),
    [(1280, None, True), (1280, False, False), (704, None, False), (704, True, True)],
)
def test_pixels_are_averaged_when_asked_or_when_the_picture_shrinks_a_lot(
    show, width, smooth, grey
):
    stripes = pygame.Surface((width, width * 9 // 16))
    for x in range(0, width, 2):
        stripes.fill("white", (x, 0, 1, width))

    shown = show(Game(backend={"surface": stripes, "smooth": smooth}))

    assert any(10 < shown.get_at((x, 180)).r < 245 for x in range(100)) == grey


def test_a_game_may_call_set_mode_again(show):
    game = Game(backend={"surface": halves(pygame.Surface((40, 30)))})
    show(game)

    pygame.display.set_mode((400, 700))

    assert area(show(game), RED) == (0, 200, 200, 300)


def test_the_display_may_be_named_as_the_surface(screen, show):
    game = Game(platform="phone", backend={"surface": screen})
    before = halves(screen).copy()

    assert area(show(game), RED).w == pytest.approx(game.controls.viewport.w / 2, abs=2)
    assert difference(screen, before) == 0


def test_a_game_may_change_its_surface():
    game = Game(backend={"surface": pygame.Surface((64, 36))})

    game.backend.surface = pygame.Surface((100, 100))

    assert game.controls.viewport == (140, 0, 360, 360)
    assert game.backend.to_game((320, 180)) == (50, 50)


class DenseWindow:
    """A stand-in for a window with two pixels to the point, which no screen here has."""

    size, opengl = SIZE, False

    def __init__(self):
        self.pixels = pygame.Surface((SIZE[0] * 2, SIZE[1] * 2))

    def get_surface(self):
        return self.pixels

    def flip(self):
        self.shown = self.pixels.copy()


def test_on_a_dense_screen_widgets_keep_their_points_and_use_every_pixel():
    window = DenseWindow()
    game = Game(platform="phone", backend={"window": window})
    window.pixels.fill(RED)

    game.backend.present()

    x, y, w, h = game.controls.viewport
    assert tuple(area(window.shown, RED)) == pytest.approx((2 * x, 2 * y, 2 * w, 2 * h), abs=1)
    assert game.backend.to_game((x + w, y + h)) == pytest.approx(window.pixels.size, abs=0.01)
    assert game.backend.overlay().size == window.pixels.size


def test_the_overlay_over_the_viewport_looks_like_present(show):
    surface = pygame.Surface((64, 36))
    surface.fill(RED)
    game = Game(menu=True, platform="phone", backend={"surface": surface})
    game.controls.menu.open()
    shown = show(game)

    own = pygame.Surface(SIZE)
    own.fill(RED, [round(length) for length in game.controls.viewport])
    own.blit(game.backend.overlay())

    assert difference(own, shown) < 24


def test_the_overlay_is_the_same_surface_until_its_picture_changes():
    game = Game(platform="phone")
    first = game.backend.overlay()
    game.step()
    second = game.backend.overlay()
    game.controls.feed.finger_down(0, *game.controls.touch.widgets["jump"].rect.center)
    game.step()

    assert second is first
    assert difference(game.backend.overlay(), first) > 100


def test_a_font_that_cannot_be_used_is_refused_at_the_start(tmp_path):
    (tmp_path / "broken.ttf").write_text("not a font")

    for name in ("broken.ttf", "missing.ttf"):
        with pytest.raises(UsageError, match=name):
            Game(backend={"font": tmp_path / name})
