"""Fonts of each kind, scripts that run from the right, and `backend.icon`, judged by pixels."""

import subprocess

import pygame
import pytest

from rigs.pygame_game import difference
from support.helpers import game, tap_pad
from thumbstick import Theme, UsageError
from thumbstick.backends.pygame import PygameBackend, measure_text, paint
from thumbstick.shapes import Text

WHITE = (255, 255, 255, 255)


@pytest.fixture(autouse=True)
def screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    yield pygame.display.set_mode((640, 480))
    pygame.quit()


@pytest.fixture(scope="module")
def dejavu():
    """A font file that has Hebrew and Arabic."""
    return subprocess.check_output(["fc-match", "-f", "%{file}", "DejaVu Sans"], text=True)


def painted(text, size=40, scale=1, **options):
    surface = pygame.Surface((500, 120), pygame.SRCALPHA)
    paint(surface, [Text(text, (10, 30), size, WHITE, "left")], scale=scale, **options)
    return surface


def ink(text, **options):
    """The painted pixels alone, as a mask."""
    surface = painted(text, **options)
    return pygame.mask.from_surface(surface.subsurface(surface.get_bounding_rect(128)))


def ends_with(line, piece, side):
    """Whether the ink of `piece` is found at the left or the right end of that of `line`."""
    x = 0 if side == "left" else line.get_size()[0] - piece.get_size()[0]
    offsets = ((x + dx, dy) for dx in (-1, 0, 1) for dy in range(line.get_size()[1]))
    return max(line.overlap_area(piece, offset) for offset in offsets) > 0.85 * piece.count()


def blocks(text, size, color):
    """A bitmap font in which every letter is a square."""
    surface = pygame.Surface((len(text) * size, size))
    surface.fill(color)
    return surface


def test_a_font_object_paints_as_its_file_does_at_any_size_and_is_left_as_it_was(dejavu):
    font = pygame.font.Font(dejavu, 9)
    before = font.size("Jump שלום")

    assert difference(painted("Jump שלום", font=font), painted("Jump שלום", font=dejavu)) == 0
    assert measure_text("Jump", 30, font=font) == measure_text("Jump", 30, font=dejavu)
    assert font.size("Jump שלום") == before


def test_a_function_paints_what_it_returns_with_hard_edges_and_is_measured_by_it():
    assert measure_text("abc", 16, font=blocks) == 48
    assert painted("abc", 16, font=blocks).get_bounding_rect() == (10, 22, 48, 16)

    large = painted("abc", 16, scale=2, font=blocks)
    assert large.get_bounding_rect() == (20, 44, 96, 32)
    assert set(pygame.image.tobytes(large, "RGBA")) == {0, 255}


def test_a_surface_that_the_function_keeps_is_not_changed_and_its_colour_key_is_clear():
    kept = pygame.Surface((8, 8))
    kept.set_colorkey("black")
    kept.set_at((3, 3), "white")
    surface = pygame.Surface((20, 20), pygame.SRCALPHA)
    paint(surface, [Text("a", (10, 10), 8, (255, 255, 255, 99))], font=lambda *_: kept)

    assert surface.get_bounding_rect().size == (1, 1) and kept.get_alpha() in (None, 255)


def test_the_menu_is_painted_in_a_bitmap_font(screen):
    controls, asked = game({"jump": {}}, menu=True), set()
    backend = PygameBackend(controls, font=lambda *call: asked.add(call[0]) or blocks(*call))
    controls.menu.open()

    assert backend.overlay().get_bounding_rect() and {"Paused", "Resume"} <= asked


@pytest.mark.parametrize("font", [lambda *_: None, 12, "missing.ttf"])
def test_a_font_that_cannot_work_is_an_error_at_once(font):
    with pytest.raises(UsageError, match="font"):
        PygameBackend(game({}), font=font)


def test_a_font_object_from_before_pygame_quit_is_a_clear_error():
    font = pygame.font.Font(None, 12)
    pygame.font.quit()
    with pytest.raises(UsageError, match="pygame has quit"):
        painted("a", font=font)


def test_hebrew_starts_at_the_right(dejavu):
    line = ink("שלום", font=dejavu)

    assert ends_with(line, ink("ש", font=dejavu), "right")
    assert ends_with(line, ink("ם", font=dejavu), "left")


@pytest.mark.parametrize(
    ("line", "piece", "side"),
    [("Left Shift תפוס", "Left Shift", "right"), ("עוצמה 12.5%", "12.5%", "left")],
)
def test_a_keys_name_and_a_number_keep_their_own_order_inside_hebrew(line, piece, side, dejavu):
    assert ends_with(ink(line, font=dejavu), ink(piece, font=dejavu), side)


def test_arabic_is_joined_unless_a_non_joiner_says_otherwise(dejavu):
    def pieces(text):
        return len(ink(text, font=dejavu).connected_components())

    assert (pieces("محمد"), pieces("مح\u200cمد")) == (1, 2)
    assert measure_text("محمد", 40, font=dejavu) == pytest.approx(
        ink("محمد", font=dejavu).get_size()[0], abs=8
    )


def test_arabic_is_joined_too_by_a_pygame_that_cannot_shape_text(dejavu):
    class Unshaped(pygame.font.Font):
        def set_direction(self, direction):
            raise pygame.error("no HarfBuzz")

    assert len(ink("محمد", font=Unshaped(dejavu, 40)).connected_components()) == 1


@pytest.mark.parametrize("mark", ["\u00ad", "\u200d", "\u200b", "\ufeff"])
@pytest.mark.parametrize("font", [None, blocks])
def test_an_invisible_mark_takes_no_space(mark, font):
    assert difference(painted(f"Steu{mark}erung", font=font), painted("Steuerung", font=font)) == 0
    assert measure_text(mark, 20, font=font) == 0
    assert not painted(mark, font=font).get_bounding_rect()


@pytest.mark.parametrize("height", [8, 24, 100])
def test_an_icon_is_a_cap_that_fills_its_surface(height):
    backend = PygameBackend(game({"jump": {"keys": "space"}}))
    icon = backend.icon("jump", height)

    assert icon.get_height() == height < icon.get_width()
    assert icon.get_bounding_rect().size == pytest.approx(icon.get_size(), abs=1)


def test_an_icon_is_the_same_surface_until_the_hint_or_the_theme_changes():
    controls = game({"jump": {"keys": "space", "pad": "south"}, "idle": {}})
    backend = PygameBackend(controls)
    key = backend.icon("jump", 32)
    assert backend.icon("jump", 32) is key

    tap_pad(controls, "south")
    assert backend.icon("jump", 32).get_size() == (32, 32)
    controls.theme = Theme(panel="#f00")
    assert backend.icon("jump", 32).get_at((5, 16)) == (255, 0, 0, 255)
    assert backend.icon("idle", 32).get_size() == (0, 32)


@pytest.mark.parametrize("height", [0, 5000, float("nan"), "32"])
def test_an_icon_of_a_senseless_height_is_an_error(height):
    with pytest.raises(UsageError, match="height"):
        PygameBackend(game({"jump": {}})).icon("jump", height)
