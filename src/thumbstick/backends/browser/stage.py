"""The elements that fill the window: the game's canvas, and ours above it."""

import json
from collections.abc import Callable

from thumbstick import Rect
from thumbstick.backends.browser import dom
from thumbstick.backends.browser.painting import TextImage, paint_with
from thumbstick.backends.common import Screen
from thumbstick.shapes import Shape, Size


class Stage:
    """Measures the window, puts the game's canvas in the viewport, and paints over it."""

    def __init__(self, canvas: dom.Js, size: Size | None, listeners: dom.Listeners) -> None:
        self.element = dom.add(dom.window().document.body, "div", "thumbstick")
        dom.add(self.element, "style").textContent = dom.source("stage.css")
        self.element.append(canvas)
        self._canvas = canvas
        self._size = size
        self._overlay = dom.add(self.element, "canvas", "thumbstick-overlay")
        self._context = self._overlay.getContext("2d")
        self._window: Size = (0, 0)
        self._density = 1.0
        self._viewport: Rect | None = None
        self._painted: tuple[Shape, ...] | None = None
        # A phone may take a canvas's memory while the page is in the background.
        listeners.on(self._overlay, "contextrestored", lambda _: self._forget())

    def measure(self) -> Screen:
        window, game, insets, density = json.loads(
            dom.script().measureStage(self.element, self._canvas)
        )
        if (tuple(window), density) != (self._window, self._density):
            self._window, self._density = tuple(window), density
            self._forget()
        return Screen(self._window, self._size or tuple(game), tuple(insets))

    def sharpen(self, viewport: Rect) -> None:
        """Give the game's canvas one pixel for each of the screen's, if we know the game's size."""
        if self._size:
            self._scale(self._canvas, (viewport.w, viewport.h), self._size)

    def show(self, viewport: Rect, shapes: tuple[Shape, ...], text_image: TextImage | None) -> None:
        if viewport != self._viewport:
            self._viewport = viewport
            for side, points in zip(("left", "top", "width", "height"), viewport, strict=True):
                self._canvas.style.setProperty(side, f"{points}px")
        if shapes is not self._painted:
            self._painted = shapes
            self._overlay.hidden = not shapes  # an empty one would still cost the compositor
            self._scale(self._overlay, self._window, self._window)
            self._context.clearRect(0, 0, *self._window)
            paint_with(self._context, shapes, text_image)

    def free_cursor(self) -> Callable[[], None] | None:
        """Show and free the cursor, as MenuCursor asks."""
        classes, locked = self.element.classList, dom.locked_element()
        if classes.contains("thumbstick-menu"):
            return None
        classes.add("thumbstick-menu")
        if locked:
            dom.window().document.exitPointerLock()

        def put_back() -> None:
            classes.remove("thumbstick-menu")
            if locked:
                dom.script().lockPointer(locked)

        return put_back

    def remove(self) -> None:
        self.element.replaceWith(self._canvas)

    def _forget(self) -> None:
        self._painted = None

    def _scale(self, canvas: dom.Js, points: Size, units: Size) -> None:
        """Make a canvas that covers so many points dense, and draw on it in `units`."""
        width, height = (max(round(length * self._density), 1) for length in points)
        if (canvas.width, canvas.height) != (width, height):  # setting either wipes it
            canvas.width, canvas.height = width, height
        if (context := canvas.getContext("2d")) and all(units):
            context.setTransform(width / units[0], 0, 0, height / units[1], 0, 0)
