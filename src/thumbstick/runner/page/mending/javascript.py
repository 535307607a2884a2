"""Runs the JavaScript half of a mending."""

from importlib import import_module
from importlib.resources import files

from thumbstick.backends.browser import dom


def run(name: str) -> dom.Js:
    """The file holds one function, which is called with Emscripten's module."""
    source = files(__package__).joinpath(name).read_text(encoding="utf-8")
    return dom.window().eval(source)(import_module("pyodide_js")._module)
