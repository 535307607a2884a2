"""The way to the page. Pyodide is imported late, so that this package imports anywhere."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

from thumbstick import UsageError
from thumbstick.backends.common import IN_PAGE

Js = Any  # an object of the page; JavaScript's null is falsy, but is not None


@cache
def window() -> Js:
    if not IN_PAGE:
        raise UsageError("the browser backend runs under Pyodide; `thumbstick web` makes the page")
    return import_module("js")


@cache
def our_page() -> Js:
    """What the page of `thumbstick web` offers, or None in a page of the author's own."""
    return getattr(window(), "thumbstickPage", None)


def ffi() -> Any:
    return import_module("pyodide.ffi")


def source(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


@cache
def script() -> Js:
    """The functions of script.js."""
    return window().eval(source("script.js"))


def is_apple() -> bool:
    return bool(window().navigator.platform.startswith(("Mac", "iP")))


def is_firefox() -> bool:
    return "Firefox/" in window().navigator.userAgent


def is_handheld() -> bool:
    """Whether this is a phone or a tablet. An iPad says that it is a Mac, but has touch points."""
    coarse = window().matchMedia("(pointer: coarse)").matches
    return bool(coarse or (is_apple() and window().navigator.maxTouchPoints > 1))


def locked_element() -> Js:
    """The element that has locked the mouse, if any.

    iOS has no pointer lock, and Pyodide raises an error for a property that is absent.
    """
    return getattr(window().document, "pointerLockElement", None)


def add(parent: Js, tag: str, style: str = "") -> Js:
    element = window().document.createElement(tag)
    element.className = style
    parent.append(element)
    return element


class Listeners:
    """Event listeners that can all be taken off again."""

    def __init__(self) -> None:
        self._added: list[tuple[Js, str, Js, bool]] = []

    def on(
        self, target: Js, events: str, listener: Callable[[Js], object], *, capture: bool = False
    ) -> None:
        for event in events.split():
            proxy = ffi().create_proxy(listener)
            # A passive listener, the default for some events, cannot prevent anything.
            target.addEventListener(event, proxy, passive=False, capture=capture)
            self._added.append((target, event, proxy, capture))

    def clear(self) -> None:
        while self._added:
            target, event, proxy, capture = self._added.pop()
            target.removeEventListener(event, proxy, capture)
            proxy.destroy()
