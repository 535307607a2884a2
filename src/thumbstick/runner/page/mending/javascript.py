"""The way to what lies under Python in a page."""

from importlib import import_module
from importlib.resources import files

from thumbstick.backends.browser import dom


def emscripten() -> dom.Js:
    """Its module, which has the memory, the file system and Python's C functions."""
    return import_module("pyodide_js")._module


def run(name: str) -> dom.Js:
    """The file holds one function, which is called with Emscripten's module."""
    source = files(__package__).joinpath(name).read_text(encoding="utf-8")
    return dom.window().eval(source)(emscripten())
