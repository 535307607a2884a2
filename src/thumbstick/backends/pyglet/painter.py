"""Paints shapes with a shader of its own, so that no camera or other state of the game matters."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import pyglet
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.graphics.vertexarray import VertexArray

from thumbstick import Rect
from thumbstick.backends.pyglet.mesh import VERTEX, Mesher, textured_quad
from thumbstick.shapes import Shape

gl: Any = pyglet.gl  # generated, and untyped

_VERTEX_SHADER = """#version 330 core
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 in_place;
layout(location = 2) in vec4 in_box;
layout(location = 3) in vec4 in_fill;
layout(location = 4) in vec4 in_outline;
uniform vec2 area;
out vec2 place;
out vec4 box, fill, outline;

void main() {
    gl_Position = vec4((position / area * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    place = in_place;
    box = in_box;
    fill = in_fill;
    outline = in_outline;
}
"""
_FRAGMENT_SHADER = """#version 330 core
in vec2 place;
in vec4 box, fill, outline;
uniform sampler2D glyphs;
out vec4 color;

vec4 premultiplied(vec4 c) { return vec4(c.rgb * c.a, c.a); }

void main() {
    if (box.x < -1.5) {
        color = premultiplied(fill);
    } else if (box.x < -0.5) {
        color = premultiplied(fill * textureLod(glyphs, place, 0.0));
    } else {
        vec2 corner = abs(place) - box.xy + box.z;
        float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - box.z;
        float whole = clamp(0.5 - outside, 0.0, 1.0);
        float inner = clamp(0.5 - outside - box.w, 0.0, 1.0);
        vec4 under = premultiplied(fill), over = premultiplied(outline);
        color = under * inner + (over + under * (1.0 - over.a)) * (whole - inner);
    }
}
"""
# The count, type and offset of each part of mesh.VERTEX.
_ATTRIBUTES = (
    (2, gl.GL_FLOAT, 0),
    (2, gl.GL_FLOAT, 8),
    (4, gl.GL_FLOAT, 16),
    (4, gl.GL_UNSIGNED_BYTE, 32),
    (4, gl.GL_UNSIGNED_BYTE, 36),
)
_SWITCHES = {
    gl.GL_BLEND: True,
    gl.GL_CULL_FACE: False,
    gl.GL_DEPTH_TEST: False,
    gl.GL_SCISSOR_TEST: False,
    gl.GL_STENCIL_TEST: False,
}
_BLENDING = (gl.GL_BLEND_SRC_RGB, gl.GL_BLEND_DST_RGB, gl.GL_BLEND_SRC_ALPHA, gl.GL_BLEND_DST_ALPHA)


class Painter:
    """Owns the shader and the vertex buffer of one window."""

    def __init__(self, window: Any) -> None:
        window.switch_to()
        self._window = window
        self._mesher = Mesher()
        self.measure = self._mesher.measure
        self._buffer = gl.GLuint()
        self._screenshot = gl.GLuint()  # a texture
        with _state_kept():
            shaders = Shader(_VERTEX_SHADER, "vertex"), Shader(_FRAGMENT_SHADER, "fragment")
            self._program = ShaderProgram(*shaders)
            self._array = VertexArray()
            self._array.bind()
            gl.glGenTextures(1, self._screenshot)
            gl.glGenBuffers(1, self._buffer)
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
            for index, (count, kind, offset) in enumerate(_ATTRIBUTES):
                gl.glEnableVertexAttribArray(index)
                gl.glVertexAttribPointer(index, count, kind, True, VERTEX.size, offset)

    def close(self) -> None:
        self._window.context.delete_buffer(self._buffer.value)
        self._window.context.delete_texture(self._screenshot.value)

    def paint(self, shapes: Iterable[Shape], area: Rect, scale: float) -> None:
        """Into `area` of the framebuffer, at `scale` pixels to the shapes' unit."""
        if shapes:
            self._draw(self._batches(shapes, scale), area)

    def shrink(self, whole: Rect, area: Rect) -> None:
        """Paint what the `whole` framebuffer shows into `area` of it."""
        with _state_kept():
            gl.glBindTexture(gl.GL_TEXTURE_2D, self._screenshot)
            gl.glCopyTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGB8, *whole, 0)
            for name, value in (
                (gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR),
                (gl.GL_TEXTURE_WRAP_S, gl.GL_CLAMP_TO_EDGE),
                (gl.GL_TEXTURE_WRAP_T, gl.GL_CLAMP_TO_EDGE),
            ):
                gl.glTexParameteri(gl.GL_TEXTURE_2D, name, value)
        self._draw([(self._screenshot.value, textured_quad(area.w, area.h))], area)

    def _draw(self, batches: Iterable[tuple[int, bytes]], area: Rect) -> None:
        with _state_kept():
            for switch, on in _SWITCHES.items():
                _turn(switch, on)
            gl.glViewport(*area)
            gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
            self._program.use()
            self._program["area"] = area.w, area.h
            self._array.bind()
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
            for texture, vertices in batches:
                gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
                gl.glBufferData(gl.GL_ARRAY_BUFFER, len(vertices), vertices, gl.GL_STREAM_DRAW)
                gl.glDrawArrays(gl.GL_TRIANGLES, 0, len(vertices) // VERTEX.size)

    def _batches(self, shapes: Iterable[Shape], scale: float) -> Iterator[tuple[int, bytes]]:
        """The shapes in order, in runs that need no more than one texture."""
        bound, run = 0, list[bytes]()
        for shape in shapes:
            for texture, vertices in self._mesher.pieces(shape, scale):
                if texture and bound and texture != bound:
                    yield bound, b"".join(run)
                    run.clear()
                bound = texture or bound
                run.append(vertices)
        yield bound, b"".join(run)


@contextmanager
def _state_kept() -> Iterator[None]:
    """arcade remembers what it told OpenGL, and does not tell it twice."""
    switches = {switch: gl.glIsEnabled(switch) for switch in _SWITCHES}
    viewport = (gl.GLint * 4)()
    gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)
    blending = [_get(name) for name in _BLENDING]
    program, array = _get(gl.GL_CURRENT_PROGRAM), _get(gl.GL_VERTEX_ARRAY_BINDING)
    buffer, unit = _get(gl.GL_ARRAY_BUFFER_BINDING), _get(gl.GL_ACTIVE_TEXTURE)
    gl.glActiveTexture(gl.GL_TEXTURE0)
    texture = _get(gl.GL_TEXTURE_BINDING_2D)
    try:
        yield
    finally:
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        gl.glActiveTexture(unit)
        gl.glBindVertexArray(array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
        gl.glUseProgram(program)
        gl.glBlendFuncSeparate(*blending)
        gl.glViewport(*viewport)
        for switch, on in switches.items():
            _turn(switch, on)


def _get(name: int) -> int:
    value = gl.GLint()
    gl.glGetIntegerv(name, value)
    return int(value.value)


def _turn(switch: int, on: bool) -> None:
    (gl.glEnable if on else gl.glDisable)(switch)
