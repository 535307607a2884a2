"""The painter, judged by its pixels."""

import math
import random
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from rigs.pygame_game import difference
from thumbstick import Rect
from thumbstick.backends.pygame import measure_text, paint
from thumbstick.shapes import Box, Circle, Polygon, Text

WHITE, HALF = (255, 255, 255, 255), (255, 255, 255, 128)
CORNERS = 4 - math.pi  # what rounding takes from a rectangle, in square radii


def painted(*shapes, size=(400, 400), **options):
    surface = pygame.Surface(size)
    paint(surface, shapes, **options)
    return surface


def levels(surface):
    return pygame.image.tobytes(surface, "RGB")[::3]


def inked(surface):
    surface.set_colorkey("black")
    return surface.get_bounding_rect()


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        (Circle((200, 200), 3.5, WHITE), math.pi * 3.5**2),
        (Circle((200, 200), 150, WHITE), math.pi * 150**2),
        (Circle((200, 200), 40, None, WHITE, 1.5), math.pi * (40**2 - 38.5**2)),
        (Circle((200, 200), 150, None, WHITE, 4), math.pi * (150**2 - 146**2)),
        (Circle((200, 200), 10, None, WHITE, 30), math.pi * 10**2),
        (Box(Rect(10, 10, 60, 30), WHITE, radius=99), 60 * 30 - CORNERS * 15**2),
        (Box(Rect(10, 10, 300, 200), WHITE, radius=20), 300 * 200 - CORNERS * 20**2),
        (Box(Rect(10, 10, 60, 30), None, WHITE, 2, 10), 1800 - 56 * 26 - CORNERS * (100 - 64)),
        (Polygon(((10, 10), (390, 50), (100, 390)), WHITE), (380 * 380 - 40 * 90) / 2),
    ],
)
def test_a_shape_covers_its_area_with_soft_edges(shape, area):
    pixels = levels(painted(shape))

    assert sum(pixels) / 255 == pytest.approx(area, rel=0.02)
    assert len(set(pixels)) > 3


@pytest.mark.parametrize(
    "shape",
    [
        Circle((200, 200), 190, HALF),
        Box(Rect(5, 5, 390, 390), HALF, radius=30),
        Box(Rect(5, 5, 390, 390), None, HALF, 12, 4),
        Box(Rect(5, 5, 390, 390), None, HALF, 4, 12),
        Polygon(((0, 0), (400, 10), (380, 400), (20, 390)), HALF),
        Text("HH", (200, 200), 120, HALF),
    ],
)
def test_a_translucent_shape_is_blended_once_everywhere(shape):
    pixels = levels(painted(shape))

    solid = max(pixels)
    assert solid == pytest.approx(128, abs=2)
    assert pixels.count(solid) > 0.8 * (len(pixels) - pixels.count(0))


def test_boxes_that_touch_leave_no_seam():
    boxes = [Box(Rect(n * 33.3, 0, 33.3, 10), HALF) for n in range(12)]

    assert len(set(levels(painted(*boxes, size=(399, 10))))) == 1


def test_a_shape_partly_outside_is_the_same_where_it_shows():
    def picture(x, y, size):
        return painted(
            Circle((x, y), 170, HALF, WHITE),
            Polygon(((x - 150, y - 140), (x + 90, y), (x, y + 160)), HALF),
            size=size,
        )

    whole = picture(200, 200, (400, 400))

    assert difference(picture(20, 30, (60, 60)), whole.subsurface(180, 170, 60, 60)) == 0


def test_size_is_to_the_em_and_capitals_are_centred_on_the_position():
    capital = inked(painted(Text("H", (200, 200), 100, WHITE)))

    assert capital.h == pytest.approx(73, abs=2)  # this font's capitals are 0.73 em high
    assert capital.center == pytest.approx((200, 200), abs=2)


@pytest.mark.parametrize("size", [11, 12.5, 15, 24])
def test_text_is_as_wide_as_it_measures_and_lies_as_it_is_aligned(size):
    words, width = "Walk with WASD", measure_text("Walk with WASD", size)

    for align, left in {"left": 200, "center": 200 - width / 2, "right": 200 - width}.items():
        ink = inked(painted(Text(words, (200, 200), size, WHITE, align)))
        assert (ink.left, ink.right) == pytest.approx((left, left + width), abs=2)


def test_scale_paints_the_same_shapes_larger():
    def shapes(k):
        return (
            Circle((50 * k, 50 * k), 20 * k, HALF, WHITE, 2 * k),
            Box(Rect(10 * k, 90 * k, 80 * k, 30 * k), HALF, WHITE, 1 * k, 8 * k),
            Polygon(((100 * k, 10 * k), (120 * k, 40 * k), (90 * k, 50 * k)), WHITE),
            Text("Jump", (50 * k, 105 * k), 14 * k, WHITE),
        )

    assert difference(painted(*shapes(1), scale=3), painted(*shapes(3))) == 0


def test_another_font_is_measured_and_painted():
    mono = Path(pygame.__file__).parent / "tests/fixtures/fonts/PyGameMono.otf"
    text = Text("ABCA", (0, 200), 40, WHITE, "left")

    assert measure_text("ABCA", 40, font=mono) != measure_text("ABCA", 40)
    assert difference(painted(text, font=mono), painted(text)) == 255


def test_text_stays_on_one_line_whatever_it_holds():
    odd, plain = (Text(words, (200, 200), 20, WHITE) for words in ("a\nb\0c\ud800d", "a b c d"))

    assert difference(painted(odd), painted(plain)) == 0


def test_shapes_with_nothing_to_them_paint_nothing():
    surface = painted(
        Circle((9, 9), 0, WHITE, WHITE),
        Circle((9, 9), -5, WHITE),
        Circle((9, 9), 5, None, WHITE, 0),
        Box(Rect(9, 9, -5, 5), WHITE, WHITE),
        Polygon((), WHITE),
        Text("", (9, 9), 12, WHITE),
        Text("a", (9, 9), 0, WHITE),
    )

    assert not any(levels(surface))


def test_random_polygons_stay_within_their_corners():
    rng = random.Random(1)
    for _ in range(150):
        points = tuple(
            (rng.uniform(-50, 150), rng.choice([0, 48, 96, rng.uniform(-50, 150)])) for _ in "abc"
        )
        xs, ys = zip(*points, strict=True)
        around = pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(3, 3)

        ink = inked(painted(Polygon(points, WHITE), size=(100, 100)))

        assert not ink or around.contains(ink)


def test_text_can_be_painted_again_after_pygame_quits():
    painted(Text("before", (200, 200), 17, WHITE))
    pygame.quit()

    assert any(levels(painted(Text("after", (200, 200), 17, WHITE))))


HALF_A_GIGABYTE_OF_STAMPS = """
import pygame
from thumbstick import Rect
from thumbstick.backends.pygame import paint
from thumbstick.shapes import Box

surface = pygame.Surface((1, 1))
paint(surface, (Box(Rect(0, 0, 999, 999), (n % 256, n // 256, 0, 9)) for n in range(2048)))
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")
def test_memory_is_bounded_however_many_different_shapes_are_painted():
    kilobytes = int(subprocess.check_output([sys.executable, "-c", HALF_A_GIGABYTE_OF_STAMPS]))

    assert kilobytes < 200_000
