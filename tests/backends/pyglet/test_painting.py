"""What the pyglet backend paints, read back from OpenGL."""

import pytest
from PIL import Image, ImageChops, ImageStat

import thumbstick
from rigs import drivers
from support.helpers import DT, game
from thumbstick import Rect
from thumbstick.backends.pyglet import PygletBackend
from thumbstick.shapes import Box, Circle, Polygon, Text
from thumbstick.testing import SIZE

BLACK, WHITE = (0, 0, 0, 255), (255, 255, 255, 255)
RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)
JUMP = {"jump": {"keys": "space"}}


def picture(window):
    from pyglet import gl

    size = window.get_framebuffer_size()
    pixels = (gl.GLubyte * (4 * size[0] * size[1]))()
    gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    return Image.frombytes("RGBA", size, bytes(pixels), "raw", "RGBA", 0, -1).convert("RGB")


@pytest.fixture(scope="module")
def plain(x_server):
    """One window and backend for the tests that change neither."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", x_server.display)
        with drivers.pyglet_window() as window:
            controls = game(JUMP)
            yield window, controls, PygletBackend(controls, window)


@pytest.fixture
def paint(plain):
    window, _, backend = plain

    def paint(*shapes):
        window.switch_to()
        window.clear()
        backend.paint(shapes)
        return picture(window)

    return paint


def test_a_box_fills_its_pixels_exactly_with_its_outline_inside(paint):
    image = paint(Box(Rect(10, 20, 100, 50), BLUE, RED, 3))
    assert image.getbbox() == (10, 20, 110, 70)
    assert [image.getpixel((x, 40)) for x in (12, 13)] == [RED[:3], BLUE[:3]]


def test_a_ring_is_hollow_round_and_smooth(paint):
    image = paint(Circle((100, 100), 40, outline=WHITE, outline_width=4))
    assert image.getbbox() == (60, 60, 140, 140)
    assert image.getpixel((100, 100)) == image.getpixel((64, 64)) == BLACK[:3]
    assert len(image.getcolors()) > 20


@pytest.mark.parametrize("turn", [1, -1])
def test_a_polygon_is_filled_whichever_way_round_it_goes(paint, turn):
    image = paint(Polygon(((10, 10), (50, 10), (50, 10), (50, 30), (10, 30))[::turn], RED))
    assert image.getbbox() == (10, 10, 50, 30)
    assert image.crop((10, 10, 50, 30)).getcolors() == [(800, RED[:3])]


def test_later_shapes_cover_text_and_blend_with_earlier_ones(paint):
    area = Rect(0, 0, 200, 100)
    image = paint(Text("hidden", (100, 50), 20, WHITE), Box(area, BLUE), Box(area, (255, 0, 0, 51)))
    assert image.crop((0, 0, 200, 100)).getcolors() == [(20000, (51, 0, 204))]


@pytest.mark.parametrize("size", [11, 14.5, 300])
@pytest.mark.parametrize(("align", "before"), [("left", 0), ("center", 0.5), ("right", 1)])
def test_text_stays_within_the_width_that_was_measured(paint, plain, size, align, before):
    words = "H" * (1 if size > 100 else 20)
    width = plain[1].measure_text(words, size)
    left, top, right, bottom = paint(Text(words, (320, 240), size, WHITE, align)).getbbox()
    assert 319 - width * before <= left and right <= 321 + width * (1 - before)
    assert right - left > 0.7 * width and abs((top + bottom) / 2 - 240) <= size / 8


@pytest.mark.parametrize(
    ("words", "letters"),
    [("שלום", "םולש"), ("محمد", "\ufeaa\ufee4\ufea4\ufee3"), ("Steu\u00aderung", "Steuerung")],
    ids=["hebrew", "arabic", "soft hyphen"],
)
def test_a_word_is_painted_as_these_letters_from_the_left(paint, plain, words, letters):
    def width(text):
        return plain[1].measure_text(text, 64)

    whole = paint(Text(words, (20, 100), 64, WHITE, "left"))
    apart = paint(
        *(
            Text(letter, (20 + sum(map(width, letters[:index])), 100), 64, WHITE, "left")
            for index, letter in enumerate(letters)
        )
    )
    wrong = ImageStat.Stat(ImageChops.difference(whole, apart)).sum[0]
    assert wrong < 0.1 * ImageStat.Stat(whole).sum[0]


def test_shapes_with_no_extent_paint_nothing_and_a_stranger_is_refused(paint):
    nothing = Circle((5, 5), 0, RED), Polygon((), RED), Polygon(((1, 1), (9, 9)), RED)
    assert paint(*nothing, Text("", (5, 5), 12, RED)).getbbox() is None
    for stranger in ("circle", Circle([5, 5], 3, RED), Circle((5, 5), 3, (255, 0, 0))):
        with pytest.raises(thumbstick.UsageError, match="is not a Circle"):
            paint(stranger)


def test_a_games_own_shapes_are_scaled_and_cut_to_the_viewport(request):
    with drivers.at_pyglet(request, size=(320, 180)) as player:
        player.window.clear()
        player.backend.paint([Box(Rect(10, -50, 20, 60), RED)])
        assert picture(player.window).getbbox() == (20, 60, 60, 80)


def test_widgets_go_on_black_whatever_the_camera_and_leave_arcade_as_it_was(request):
    import arcade

    controls = game(JUMP, platform="phone")
    with drivers.at_pyglet(request, controls, engine="arcade") as player:
        window, viewport = player.window, player.backend.viewport
        player.tick()
        window.clear(BLUE)
        arcade.Camera2D(arcade.LBWH(*viewport), position=(0, 0), zoom=3).use()
        arcade.draw_circle_filled(0, 0, 10, RED)
        before = picture(window)
        player.backend.draw()
        image = picture(window)

        x, y, w, h = viewport
        shown = x, SIZE[1] - y - h, x + w, SIZE[1] - y
        assert image.crop(shown) == before.crop(shown)
        assert image.getpixel((SIZE[0] - 1, SIZE[1] - 1)) == BLACK[:3]
        x, y, w, h = controls.touch.widgets["jump"].rect
        assert image.crop((x, y, x + w, y + h)).convert("L").getextrema()[1] > 200

        arcade.draw_circle_filled(0, 0, 5000, BLUE)
        arcade.draw_circle_filled(0, 0, 10, RED)
        assert picture(window) == image


@pytest.mark.parametrize(("scaling", "units"), [("stretch", 1), ("platform", 2)])
def test_on_a_dense_screen_a_point_is_two_pixels(x11, monkeypatch, scaling, units):
    import arcade
    import pyglet

    screen = type(arcade.get_screens()[0])
    monkeypatch.setattr(screen, "get_dpi", lambda _: 192)
    monkeypatch.setattr(screen, "get_scale", lambda _: 2)
    monkeypatch.setattr(pyglet.options, "dpi_scaling", scaling)
    controls = game(JUMP)
    with drivers.pyglet_window(size=(400 * units, 300 * units)) as window:
        backend = PygletBackend(controls, window, size=(200, 100))
        assert controls.viewport == (0, 50, 400, 200)
        assert backend.viewport == (0, 50 * units, 400 * units, 200 * units)
        window.dispatch_event("on_mouse_motion", 100 * units, 150 * units - 1, 0, 0)
        assert controls.tick(DT).pointer.position == (50, 50)
        window.clear()
        backend.paint([Box(Rect(10, 10, 20, 20), RED)])
        assert picture(window).getbbox() == (40, 140, 120, 220)


def test_one_call_fits_arcades_camera_example_and_its_hud_on_a_phone(x11, tmp_path):
    import arcade
    from arcade.examples import camera_platform

    window = arcade.Window(1280, 720)  # with multisampling, as the example has it
    try:
        view = camera_platform.GameView()
        view.setup()
        controls = game(JUMP, platform="phone", y_up=True)
        backend = PygletBackend(controls, window)
        view.on_update(DT)
        controls.tick(DT)
        view.on_draw()
        whole = picture(window)
        backend.fit()
        backend.draw()
        shown = picture(window)
        x, y, w, h = backend.viewport
        backend.close()
    finally:
        window.close()

    shown.save(tmp_path / "phone.png")
    fitted = shown.crop((x, 720 - y - h, x + w, 720 - y))
    assert w < 1280
    assert max(ImageStat.Stat(ImageChops.difference(fitted, whole.resize((w, h)))).mean) < 2
