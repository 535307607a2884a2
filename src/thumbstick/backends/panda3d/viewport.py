"""Keeps ShowBase's cameras inside the viewport."""

from typing import Any

from thumbstick import Controls, Rect
from thumbstick.shapes import Box, Shape, Size


class GameArea:
    """The part of the window in which the game is drawn. `size` is the game's, if that is fixed."""

    def __init__(self, controls: Controls, app: Any, size: Size | None) -> None:
        self._controls = controls
        self._app = app
        self._window = app.win
        self._size = size
        self._measured: tuple[Size, Size] | None = None
        self._moved: dict[Any, tuple[float, ...]] = {}  # each display region, with its old place
        self.measure()

    @property
    def zoom(self) -> float:
        """The window's pixels to a point."""
        return float(self._window.pipe.get_display_zoom())

    def measure(self) -> None:
        width, height = self._window.size
        sizes = (width / self.zoom, height / self.zoom), self._size or (width, height)
        if sizes != self._measured and width and height:  # Windows makes a minimized window 0x0
            self._measured = sizes
            self._controls.feed.resize(*sizes)

    def pixels(self) -> Rect:
        """The viewport in the window's pixels."""
        return Rect(*(round(length * self.zoom) for length in self._controls.viewport))

    def game_scale(self) -> float:
        """The window's pixels to one of the game's."""
        return self.pixels().w / self._measured[1][0] if self._measured else 1

    def bars(self) -> tuple[Shape, ...]:
        """Black boxes that cover the rest of the window, in its pixels."""
        (x, y, w, h), (width, height) = self.pixels(), self._window.size
        above, below = Rect(0, 0, width, y), Rect(0, y + h, width, height - y - h)
        left, right = Rect(0, y, x, h), Rect(x + w, y, width - x - w, h)
        return tuple(
            Box(rect, (0, 0, 0, 255)) for rect in (above, below, left, right) if min(rect[2:]) > 0
        )

    def fit_cameras(self) -> None:
        """Call this in every frame, since ShowBase fits its lenses to the window on any event."""
        (x, y, w, h), (width, height) = self.pixels(), self._window.size
        if (w, h) == (width, height) or not (width and height and h):
            self.restore()
            return
        app = self._app
        for camera in filter(None, (app.cam, app.cam2d, getattr(app, "cam2dp", None))):
            for region in camera.node().display_regions:
                self._moved.setdefault(region, tuple(region.dimensions))
                region.dimensions = x / width, (x + w) / width, 1 - (y + h) / height, 1 - y / height
        # The mouse must find DirectGUI's buttons where they are drawn.
        app.mouseWatcherNode.set_display_region(app.cam2d.node().get_display_region(0))
        app.adjustWindowAspectRatio(w / h)

    def restore(self) -> None:
        """Give the cameras the whole window again."""
        if self._moved:
            for region, dimensions in self._moved.items():
                region.dimensions = dimensions
            self._moved.clear()
            self._app.mouseWatcherNode.clear_display_region()
            self._app.adjustWindowAspectRatio(self._app.getAspectRatio())
