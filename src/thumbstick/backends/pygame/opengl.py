"""Paints a surface over an OpenGL game, and leaves all of the game's OpenGL state as it was."""

import ctypes
import re
from collections.abc import Callable
from contextlib import ExitStack

import pygame
from pygame import Surface

from thumbstick import UsageError
from thumbstick.backends.pygame import gl as GL

__all__ = ["OpenGLPainter"]

# With a shader of our own, the game's matrices, lights, fog and colour do not matter.
_VERTEX = """
varying vec2 place;
void main() {
    place = vec2(0.5, -0.5) * CORNER + 0.5;
    gl_Position = vec4(CORNER, 0.0, 1.0);
}"""
_FRAGMENT = """
varying vec2 place;
uniform sampler2D thumbstick_overlay;
void main() { COLOR = texture2D(thumbstick_overlay, place); }"""
# A Mac has OpenGL 2.1 or a core profile, and no shader language that suits both.
_OLD_SHADERS = (
    "#version 120\n#define CORNER gl_Vertex.xy" + _VERTEX,
    "#version 120\n#define COLOR gl_FragColor" + _FRAGMENT,
)
_NEW_SHADERS = (
    "#version 150\n#define CORNER (vec2(gl_VertexID % 2, gl_VertexID / 2) * 2.0 - 1.0)"
    + _VERTEX.replace("varying", "out"),
    "#version 150\nout vec4 COLOR;"
    + _FRAGMENT.replace("varying", "in").replace("texture2D", "texture"),
)
_SWITCHED_OFF = (
    *(GL.CULL_FACE, GL.DEPTH_TEST, GL.STENCIL_TEST, GL.SCISSOR_TEST),
    *(GL.POLYGON_SMOOTH, GL.COLOR_LOGIC_OP, *GL.CLIP_PLANES),
)
_PLAIN_ROWS = {
    GL.UNPACK_ROW_LENGTH: 0,
    GL.UNPACK_SKIP_ROWS: 0,
    GL.UNPACK_SKIP_PIXELS: 0,
    GL.UNPACK_ALIGNMENT: 4,
}


class OpenGLPainter:
    """Paints the menu and the touch widgets over a game that draws with OpenGL 2.1 or later.

    Make one, and call `painter.paint(backend.overlay())` just before each flip. It works beside
    PyOpenGL, moderngl and the like, and needs none of them.
    """

    def __init__(self) -> None:
        self._gl = GL.Functions()
        self._program = self._texture = self._vertex_array = 0
        self._version = (0, 0)
        self._uploaded: Surface | None = None

    def paint(self, surface: Surface | None) -> None:
        """Blend `surface` over the whole window. With None, do nothing.

        Its pixels go to the graphics card only when it is another object than the last time.
        """
        if surface is None:
            return
        size = self._gl.window_size()
        if not self._context_has_our_program():
            self._start()
        with ExitStack() as undo:
            self._set_state(undo, size)
            if surface is not self._uploaded:
                self._upload(undo, surface)
            if self._vertex_array:
                self._gl.DrawArrays(GL.TRIANGLE_STRIP, 0, 4)
            else:
                self._gl.Recti(-1, -1, 1, 1)

    def _context_has_our_program(self) -> bool:
        # `set_mode` may make a new context, in which our number names one of the game's programs.
        gl, program = self._gl, self._program
        return bool(
            program
            and gl.IsProgram(program)
            and self._is_linked(program)
            and gl.GetUniformLocation(program, b"thumbstick_overlay") >= 0
        )

    def _is_linked(self, program: int) -> bool:
        linked = ctypes.c_int()
        self._gl.GetProgramiv(program, GL.LINK_STATUS, ctypes.byref(linked))
        return bool(linked)

    def _start(self) -> None:
        gl = self._gl = GL.Functions()  # on Windows they belong to one context
        name = gl.GetString(GL.VERSION).decode()
        number = re.match(r"(\d+)\.(\d+)", name)  # OpenGL ES begins with words
        self._version = (int(number[1]), int(number[2])) if number else (0, 0)
        if self._version < (2, 1):
            raise UsageError(f"painting needs desktop OpenGL 2.1 or later, and this is {name}")
        is_new = self._version >= (3, 2)
        program = gl.CreateProgram()
        sources = _NEW_SHADERS if is_new else _OLD_SHADERS
        for kind, source in zip((GL.VERTEX_SHADER, GL.FRAGMENT_SHADER), sources, strict=True):
            shader = gl.CreateShader(kind)
            gl.ShaderSource(shader, 1, ctypes.byref(ctypes.c_char_p(source.encode())), None)
            gl.CompileShader(shader)
            gl.AttachShader(program, shader)
            gl.DeleteShader(shader)
        gl.LinkProgram(program)
        if not self._is_linked(program):
            raise UsageError(f"this graphics driver, {name}, refuses the overlay's shader")
        self._program, self._texture, self._uploaded = program, gl.make("Textures"), None
        self._vertex_array = gl.make("VertexArrays") if is_new else 0

    def _set_state(self, undo: ExitStack, size: tuple[int, int]) -> None:
        """Ask only for state that this context has, or the game would find an OpenGL error."""
        gl, version = self._gl, self._version

        def change(setter: Callable[..., object], old: list[int], *new: int) -> None:
            undo.callback(setter, *old)
            setter(*new)

        def bind(setter: Callable[..., object], target: int, binding: int, name: int) -> None:
            change(setter, [target, *gl.read(binding)], target, name)

        def switch(feature: int, on: bool) -> None:
            if gl.IsEnabled(feature) != on:
                undo.callback(gl.Disable if on else gl.Enable, feature)
                (gl.Enable if on else gl.Disable)(feature)

        for feature in _SWITCHED_OFF:
            switch(feature, False)
        if version < (3, 1) or (
            version >= (3, 2) and gl.read(GL.CONTEXT_PROFILE_MASK)[0] & GL.COMPATIBILITY_PROFILE
        ):
            switch(GL.ALPHA_TEST, False)
            switch(GL.POLYGON_STIPPLE, False)
            # Only these contexts have a mode for each face.
            front, back = gl.read(GL.POLYGON_MODE, 2)
            undo.callback(gl.PolygonMode, GL.FRONT, front)
            change(gl.PolygonMode, [GL.BACK, back], GL.FRONT_AND_BACK, GL.FILL)
        else:
            bind(gl.PolygonMode, GL.FRONT_AND_BACK, GL.POLYGON_MODE, GL.FILL)
        if version >= (3, 0):
            switch(GL.FRAMEBUFFER_SRGB, False)
            bind(gl.BindFramebuffer, GL.DRAW_FRAMEBUFFER, GL.DRAW_FRAMEBUFFER_BINDING, 0)
        if self._vertex_array:
            change(gl.BindVertexArray, gl.read(GL.VERTEX_ARRAY_BINDING), self._vertex_array)
        change(gl.UseProgram, gl.read(GL.CURRENT_PROGRAM), self._program)
        change(gl.Viewport, gl.read(GL.VIEWPORT, 4), 0, 0, *size)
        change(gl.ColorMask, gl.read(GL.COLOR_WRITEMASK, 4), 1, 1, 1, 1)
        change(gl.ActiveTexture, gl.read(GL.ACTIVE_TEXTURE), GL.TEXTURE0)
        bind(gl.BindTexture, GL.TEXTURE_2D, GL.TEXTURE_BINDING_2D, self._texture)
        if version >= (3, 3):
            bind(gl.BindSampler, 0, GL.SAMPLER_BINDING, 0)
        switch(GL.BLEND, True)
        factors = GL.BLEND_SRC_RGB, GL.BLEND_DST_RGB, GL.BLEND_SRC_ALPHA, GL.BLEND_DST_ALPHA
        over = GL.SRC_ALPHA, GL.ONE_MINUS_SRC_ALPHA, GL.ONE, GL.ONE_MINUS_SRC_ALPHA
        change(gl.BlendFuncSeparate, [gl.read(name)[0] for name in factors], *over)
        equations = gl.read(GL.BLEND_EQUATION_RGB) + gl.read(GL.BLEND_EQUATION_ALPHA)
        change(gl.BlendEquationSeparate, equations, GL.FUNC_ADD, GL.FUNC_ADD)

    def _upload(self, undo: ExitStack, surface: Surface) -> None:
        gl = self._gl
        for name, value in _PLAIN_ROWS.items():
            undo.callback(gl.PixelStorei, name, *gl.read(name))
            gl.PixelStorei(name, value)
        buffer = gl.read(GL.PIXEL_UNPACK_BUFFER_BINDING)
        undo.callback(gl.BindBuffer, GL.PIXEL_UNPACK_BUFFER, *buffer)
        gl.BindBuffer(GL.PIXEL_UNPACK_BUFFER, 0)
        gl.TexParameteri(GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, GL.LINEAR)
        gl.TexParameteri(GL.TEXTURE_2D, GL.TEXTURE_WRAP_S, GL.CLAMP_TO_EDGE)
        gl.TexParameteri(GL.TEXTURE_2D, GL.TEXTURE_WRAP_T, GL.CLAMP_TO_EDGE)
        size, with_alpha = surface.get_size(), surface
        if not surface.get_masks()[3]:  # the original pygame would give it a senseless alpha
            with_alpha = Surface(size, pygame.SRCALPHA)
            with_alpha.blit(surface, (0, 0))
        pixels = pygame.image.tobytes(with_alpha, "RGBA")
        gl.TexImage2D(GL.TEXTURE_2D, 0, GL.RGBA, *size, 0, GL.RGBA, GL.UNSIGNED_BYTE, pixels)
        self._uploaded = surface
