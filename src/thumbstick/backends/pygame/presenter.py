"""Shows the game inside the viewport, with Thumbstick's shapes over it."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface

from thumbstick import Controls
from thumbstick.backends.common import MenuCursor
from thumbstick.backends.pygame import real
from thumbstick.backends.pygame.editions import IS_CE, mouse_is_relative
from thumbstick.backends.pygame.painter import paint
from thumbstick.backends.pygame.stage import Wishes
from thumbstick.backends.pygame.windows import DisplayWindow, OwnWindow
from thumbstick.shapes import Shape, Size

_BLACK = (0, 0, 0)


class Presenter:
    """Does the work of the backend's `present` and `overlay`, and tells the feed of sizes."""

    def __init__(
        self, controls: Controls, window: DisplayWindow | OwnWindow, wishes: Wishes
    ) -> None:
        self.surface = wishes.surface
        self._controls = controls
        self._window = window
        self._wishes, self._font = wishes, wishes.font
        self._sizes: tuple[Size, Size] | None = None
        self._spare: Surface | None = None
        self._overlay: tuple[tuple[Shape, ...], object, Surface] | None = None
        self.cursor = MenuCursor(controls, partial(_free_cursor, window))

    def measure(self) -> None:
        self._report_sizes(self._window.measure())

    def _report_sizes(self, picture: Size) -> None:
        sizes = self._window.size, picture if self.surface is None else self.surface.get_size()
        if sizes != self._sizes:
            self._sizes = sizes
            self._controls.feed.resize(*sizes)

    def present(self) -> None:
        window = self._window
        own = window.paintable()
        self._report_sizes(own.get_size())
        game = own if self.surface is None else self.surface
        shapes = self._controls.shapes()
        if game is own and not shapes and self._controls.viewport[2:] == window.size:
            window.flip(own)
            return
        target = window.sharpest()
        borrowed, clip = game is target, target.get_clip()
        if borrowed or not _alike(game, target):
            game = self._copy(game, target)
        scale = target.get_width() / window.size[0]
        target.set_clip(None)
        self._place(game, target, scale)
        paint(target, shapes, scale=scale, font=self._font)
        window.flip(target)
        if borrowed:  # a game may redraw only what has changed
            target.blit(game, (0, 0))
        target.set_clip(clip)

    def overlay(self, scale: float | None) -> Surface | None:
        self.measure()
        shapes = self._controls.shapes()
        if not shapes:
            self._overlay = None
            return None
        scale = scale or self._window.density()
        size = [round(length * scale) for length in self._window.size]
        if self._overlay is None or self._overlay[0] is not shapes or self._overlay[1] != size:
            self._overlay = shapes, size, Surface(size, pygame.SRCALPHA)
            paint(self._overlay[2], shapes, scale=scale, font=self._font)
        return self._overlay[2]

    def _copy(self, game: Surface, like: Surface) -> Surface:
        spare = self._spare
        if spare is None or spare.get_size() != game.get_size() or not _alike(spare, like):
            spare = self._spare = Surface(game.get_size(), 0, like)
            spare.set_alpha(None)
        if game is not like:
            spare.fill(_BLACK)
        spare.blit(game, (0, 0))
        return spare

    def _place(self, game: Surface, target: Surface, scale: float) -> None:
        x, y, w, h = (length * scale for length in self._controls.viewport)
        whole = target.get_rect()
        view = Rect(round(x), round(y), round(w), round(h)).clip(whole)
        for margin in (
            (0, 0, whole.w, view.top),
            (0, view.bottom, whole.w, whole.h - view.bottom),
            (0, view.top, view.left, view.h),
            (view.right, view.top, whole.w - view.right, view.h),
        ):
            # A plain fill bypasses the processor's cache, which makes it several times slower.
            target.fill(_BLACK, margin, pygame.BLEND_RGB_MIN)
        smooth = self._wishes.smooths(view.w / (game.get_width() or 1))
        scaler = pygame.transform.smoothscale if smooth else pygame.transform.scale
        if view:
            scaler(game, view.size, target.subsurface(view))


def _free_cursor(window: DisplayWindow | OwnWindow) -> Callable[[], None] | None:
    mouse, relative = pygame.mouse, mouse_is_relative()
    grabbed, visible = window.grab(False), bool(mouse.set_visible(True))
    if visible and not grabbed and not relative:
        return None
    _set_relative(False)

    def put_back() -> None:
        window.grab(grabbed)
        mouse.set_visible(visible)
        _set_relative(relative)

    return put_back


def _set_relative(relative: bool) -> None:
    # The original pygame has no such call, and goes by the grab and the cursor alone.
    if IS_CE and relative != mouse_is_relative():
        real.mouse.set_relative_mode(relative)


def _alike(one: Surface, other: Surface) -> bool:
    return one.get_bitsize() == other.get_bitsize() and one.get_masks() == other.get_masks()
