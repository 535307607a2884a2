"""The way to what lies under Python in a page."""

from importlib import import_module
from importlib.resources import files

from pygame import Surface

from thumbstick.backends.browser import dom

_OBJECT_HEAD = 8  # bytes; a Surface has its pointer to SDL's right after them


def emscripten() -> dom.Js:
    """Its module, which has the memory, the file system and Python's C functions."""
    return import_module("pyodide_js")._module


def address(surface: Surface) -> int:
    """Where SDL's own record of a surface lies in that memory."""
    return int(emscripten().HEAPU32[(id(surface) + _OBJECT_HEAD) // 4])


def run(name: str) -> dom.Js:
    """The file holds one function, which is called with Emscripten's module."""
    source = files(__package__).joinpath(name).read_text(encoding="utf-8")
    return dom.window().eval(source)(emscripten())
