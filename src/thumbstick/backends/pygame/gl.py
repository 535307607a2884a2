"""OpenGL's functions and constants, fetched through SDL so that no other package is needed."""

import ctypes
import sys
from typing import Any

from thumbstick import UsageError
from thumbstick.backends.pygame.sdl import load_library

TRIANGLE_STRIP, ONE, SRC_ALPHA, ONE_MINUS_SRC_ALPHA, FUNC_ADD = 5, 1, 0x302, 0x303, 0x8006
FRONT, BACK, FRONT_AND_BACK, POLYGON_MODE, FILL = 0x404, 0x405, 0x408, 0xB40, 0x1B02
VIEWPORT, COLOR_WRITEMASK, VERSION = 0xBA2, 0xC23, 0x1F02
BLEND, BLEND_EQUATION_RGB, BLEND_EQUATION_ALPHA = 0xBE2, 0x8009, 0x883D
BLEND_DST_RGB, BLEND_SRC_RGB, BLEND_DST_ALPHA, BLEND_SRC_ALPHA = range(0x80C8, 0x80CC)
CULL_FACE, DEPTH_TEST, STENCIL_TEST, SCISSOR_TEST = 0xB44, 0xB71, 0xB90, 0xC11
POLYGON_SMOOTH, POLYGON_STIPPLE, ALPHA_TEST, COLOR_LOGIC_OP = 0xB41, 0xB42, 0xBC0, 0xBF2
CLIP_PLANES, FRAMEBUFFER_SRGB = range(0x3000, 0x3006), 0x8DB9
TEXTURE_2D, TEXTURE_BINDING_2D, TEXTURE0, ACTIVE_TEXTURE = 0xDE1, 0x8069, 0x84C0, 0x84E0
TEXTURE_MIN_FILTER, TEXTURE_WRAP_S, TEXTURE_WRAP_T = 0x2801, 0x2802, 0x2803
LINEAR, CLAMP_TO_EDGE, RGBA, UNSIGNED_BYTE, SAMPLER_BINDING = 0x2601, 0x812F, 0x1908, 0x1401, 0x8919
UNPACK_ROW_LENGTH, UNPACK_SKIP_ROWS, UNPACK_SKIP_PIXELS, UNPACK_ALIGNMENT = range(0xCF2, 0xCF6)
PIXEL_UNPACK_BUFFER, PIXEL_UNPACK_BUFFER_BINDING = 0x88EC, 0x88EF
FRAGMENT_SHADER, VERTEX_SHADER, LINK_STATUS, CURRENT_PROGRAM = 0x8B30, 0x8B31, 0x8B82, 0x8B8D
DRAW_FRAMEBUFFER, DRAW_FRAMEBUFFER_BINDING, VERTEX_ARRAY_BINDING = 0x8CA9, 0x8CA6, 0x85B5
CONTEXT_PROFILE_MASK, COMPATIBILITY_PROFILE = 0x9126, 2

# ctypes takes every other result for an int.
_RESULTS = {
    "GetString": ctypes.c_char_p,
    "IsEnabled": ctypes.c_bool,
    "IsProgram": ctypes.c_bool,
}


class Functions:
    """The current context's functions, by their names without `gl`, as in `gl.Enable(BLEND)`."""

    def __init__(self) -> None:
        sdl = load_library()
        if sdl is None:
            raise UsageError("OpenGL cannot be reached in this build of pygame")
        sdl.SDL_GL_GetProcAddress.restype = sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
        self._sdl = sdl
        # This type of function takes any arguments. Windows calls OpenGL in a way of its own.
        if sys.platform == "win32":
            self._function_type: Any = type(ctypes.WinDLL("opengl32").glEnable)
        else:
            self._function_type: Any = type(sdl.SDL_GL_GetProcAddress)

    def __getattr__(self, name: str) -> Any:
        address = self._sdl.SDL_GL_GetProcAddress(b"gl" + name.encode())
        if not address:
            raise UsageError(f"this graphics driver has no gl{name}")
        function = self._function_type(address)
        function.restype = _RESULTS.get(name, ctypes.c_int)
        setattr(self, name, function)
        return function

    def window_size(self) -> tuple[int, int]:
        """In pixels, which on a dense screen are more than its points."""
        window, width, height = self._sdl.SDL_GL_GetCurrentWindow(), ctypes.c_int(), ctypes.c_int()
        if not window:
            raise UsageError("there is no OpenGL window: give pygame.OPENGL to set_mode")
        self._sdl.SDL_GL_GetDrawableSize(
            ctypes.c_void_p(window), ctypes.byref(width), ctypes.byref(height)
        )
        return width.value, height.value

    def read(self, name: int, count: int = 1) -> list[int]:
        """The value of a piece of state, which is `count` numbers."""
        values = (ctypes.c_int * 4)()
        self.GetIntegerv(name, values)
        return values[:count]

    def make(self, kind: str) -> int:
        """The name of a new object, such as one of the "Textures"."""
        name = ctypes.c_uint()
        getattr(self, "Gen" + kind)(1, ctypes.byref(name))
        return name.value
