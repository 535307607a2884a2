"""The display's pixels are 0xRRGGBB, as on a desktop, where SDL in a page has 0xBBGGRR.

Every surface that a game makes or converts takes the display's order. With SDL's, `fill(0xFF0000)`
would be blue, and scaling into a `SRCALPHA` surface would fail or exchange red and blue.
"""

from functools import cache

from pygame import Surface

from thumbstick.backends.browser import dom
from thumbstick.runner.page.mending import javascript

_DESKTOP_MASKS = 0xFF0000, 0xFF00, 0xFF, 0


def in_desktop_order(display: Surface) -> Surface:
    """SDL's own flip must not show it after this."""
    if display.get_masks() != _DESKTOP_MASKS:
        model = Surface((1, 1), 0, 32, _DESKTOP_MASKS)
        _script().exchangeFormats(javascript.address(display), javascript.address(model))
    return display


def show(display: Surface) -> None:
    _script().show(javascript.address(display))


@cache
def _script() -> dom.Js:
    return javascript.run("pixels.js")
