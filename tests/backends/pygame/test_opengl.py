"""Painting over OpenGL games, old and new, with software OpenGL under a real X server."""

import runpy
import sys

import pygame
import pytest
from OpenGL import GL

from rigs.pygame_game import quit_pygame
from support import ROOT
from thumbstick import UsageError
from thumbstick.backends.pygame.opengl import OpenGLPainter

SIZE = 201, 120  # an odd width, which a game's own row alignment would skew
STATE = (
    *("VIEWPORT", "COLOR_WRITEMASK", "CURRENT_PROGRAM", "ACTIVE_TEXTURE", "TEXTURE_BINDING_2D"),
    *("BLEND", "BLEND_SRC_RGB", "BLEND_DST_ALPHA", "BLEND_EQUATION_RGB", "POLYGON_MODE"),
    *("CULL_FACE", "DEPTH_TEST", "STENCIL_TEST", "SCISSOR_TEST", "COLOR_LOGIC_OP"),
    *("UNPACK_ALIGNMENT", "UNPACK_ROW_LENGTH", "PIXEL_UNPACK_BUFFER_BINDING"),
    *("DRAW_FRAMEBUFFER_BINDING", "VERTEX_ARRAY_BINDING"),
)
OLD_STATE = "ALPHA_TEST", "LIGHTING", "FOG", "TEXTURE_2D", "MATRIX_MODE", "CLIP_PLANE0"


def open_window(profile="compatibility"):
    pygame.display.init()
    if profile == "core":
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 3)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 3)
        pygame.display.gl_set_attribute(
            pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE
        )
    pygame.display.set_mode(SIZE, pygame.OPENGL | pygame.DOUBLEBUF)
    GL.glClearColor(0, 0, 1, 1)
    GL.glClear(GL.GL_COLOR_BUFFER_BIT)


@pytest.fixture
def display(x11):
    pygame.quit()
    yield x11
    quit_pygame(x11)


def overlay(color=(255, 0, 0)):
    """Solid at the top left, half clear at the top right, and clear below."""
    surface = pygame.Surface(SIZE, pygame.SRCALPHA)
    surface.fill(color, (0, 0, 100, 60))
    surface.fill((*color, 128), (100, 0, 101, 60))
    return surface


def shown():
    width, height = pygame.display.get_window_size()
    pixels = GL.glReadPixels(0, 0, width, height, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE)
    return pygame.image.frombytes(bytes(pixels), (width, height), "RGBA", flipped=True)


def assert_painted():
    image = shown()
    assert image.get_at((99, 59))[:3] == (255, 0, 0)
    assert image.get_at((100, 59))[:3] == pytest.approx((128, 0, 127), abs=1)
    assert image.get_at((99, 60))[:3] == (0, 0, 255)


def state(names):
    values = {name: (GL.GLint * 4)() for name in names}
    for name, value in values.items():
        GL.glGetIntegerv(getattr(GL, f"GL_{name}"), value)
    return {name: list(value) for name, value in values.items()}


def leave_awkward_state(fixed_function):
    """Any one of these would hide or spoil a picture that was drawn with no care."""
    GL.glViewport(5, 6, 7, 8)
    GL.glScissor(0, 0, 1, 1)
    GL.glDepthFunc(GL.GL_NEVER)
    GL.glCullFace(GL.GL_FRONT_AND_BACK)
    GL.glLogicOp(GL.GL_CLEAR)
    for feature in GL.GL_SCISSOR_TEST, GL.GL_DEPTH_TEST, GL.GL_CULL_FACE, GL.GL_COLOR_LOGIC_OP:
        GL.glEnable(feature)
    GL.glColorMask(False, True, False, True)
    GL.glBlendFunc(GL.GL_ZERO, GL.GL_ZERO)
    GL.glBlendEquation(GL.GL_MIN)
    GL.glPolygonMode(GL.GL_FRONT_AND_BACK, GL.GL_LINE)
    GL.glPixelStorei(GL.GL_UNPACK_ALIGNMENT, 8)
    GL.glPixelStorei(GL.GL_UNPACK_ROW_LENGTH, 3)
    GL.glBindBuffer(GL.GL_PIXEL_UNPACK_BUFFER, GL.glGenBuffers(1))
    GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, GL.glGenFramebuffers(1))
    GL.glBindVertexArray(GL.glGenVertexArrays(1))
    GL.glBindTexture(GL.GL_TEXTURE_2D, GL.glGenTextures(1))
    GL.glActiveTexture(GL.GL_TEXTURE3)
    if fixed_function:
        GL.glPolygonMode(GL.GL_BACK, GL.GL_POINT)
        GL.glAlphaFunc(GL.GL_NEVER, 0)
        GL.glColor4f(0, 1, 0, 0)
        GL.glMatrixMode(GL.GL_PROJECTION)
        GL.glScalef(0, 0, 0)
        for feature in GL.GL_ALPHA_TEST, GL.GL_LIGHTING, GL.GL_FOG, GL.GL_CLIP_PLANE0:
            GL.glEnable(feature)


@pytest.mark.parametrize("profile", ["2.1", "compatibility", "core"])
def test_the_overlay_is_blended_whatever_state_the_game_left_and_that_state_stays(
    display, monkeypatch, profile
):
    if profile == "2.1":  # as on a Mac. Mesa reads the variable only once in a process.
        from thumbstick.backends.pygame.gl import Functions

        monkeypatch.setattr(Functions, "GetString", lambda *_: b"2.1 Metal", raising=False)
    open_window(profile)
    leave_awkward_state(fixed_function=profile != "core")
    if profile == "2.1":
        GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, 0)  # which that version does not have
    names = STATE + OLD_STATE * (profile != "core")
    before = state(names)

    OpenGLPainter().paint(overlay())

    assert GL.glGetError() == GL.GL_NO_ERROR
    assert state(names) == before
    GL.glActiveTexture(GL.GL_TEXTURE0)
    assert GL.glGetIntegerv(GL.GL_TEXTURE_BINDING_2D) == 1
    assert_painted()


def test_a_painter_shows_each_new_overlay_and_outlives_its_window(display):
    open_window()
    painter, red = OpenGLPainter(), overlay()
    painter.paint(overlay((0, 255, 0)))
    GL.glClear(GL.GL_COLOR_BUFFER_BIT)
    painter.paint(None)
    painter.paint(red)
    assert_painted()

    pygame.display.quit()
    open_window()
    GL.glCreateProgram()  # the game's own, with the number that the painter's had
    painter.paint(red)

    assert GL.glGetError() == GL.GL_NO_ERROR
    assert_painted()


def test_painting_in_a_window_without_opengl_says_what_is_missing():
    pygame.display.set_mode(SIZE)

    with pytest.raises(UsageError, match=r"pygame\.OPENGL"):
        OpenGLPainter().paint(overlay())
    pygame.quit()


def test_the_example_shows_its_triangle_and_then_the_menu_over_it(display, monkeypatch):
    images = []

    def flip():
        images.append(shown())
        if len(images) == 2:
            for kind in pygame.KEYDOWN, pygame.KEYUP:
                pygame.event.post(pygame.event.Event(kind, key=pygame.K_ESCAPE))
        if len(images) == 6:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(pygame.display, "flip", flip)
    monkeypatch.setattr(sys, "argv", ["triangle.py", "phone"])
    game = runpy.run_path(ROOT / "examples/opengl/triangle.py")

    x, y, width, height = map(round, game["controls"].viewport)
    assert game["controls"].menu.is_open
    assert images[1].get_at((x + width // 2, y + height // 2))[:3] != (0, 0, 0)
    menu = game["backend"].overlay()
    solid = pygame.mask.from_surface(menu, 254).outline(50)
    assert len(solid) > 3
    assert all(images[-1].get_at(point)[:3] == menu.get_at(point)[:3] for point in solid)
