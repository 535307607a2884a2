"""`PygameBackend` as it is in a page."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Literal

import pygame
from pygame import Surface
from pygame.event import Event

from thumbstick import Controls
from thumbstick.backends.browser import dom
from thumbstick.backends.common import HiddenPresses
from thumbstick.backends.pygame.events import EventTranslator
from thumbstick.backends.pygame.fonts import FontSource, measure_text
from thumbstick.backends.pygame.icons import icon
from thumbstick.errors import UsageError, unknown
from thumbstick.geometry import Point, Size
from thumbstick.runner.page import page
from thumbstick.runner.page.text import use_font

_SMOOTH_BELOW = 2 / 3
_TEXT_INPUTS = ("game", "layers")
_RELEASES = (pygame.KEYUP, pygame.MOUSEBUTTONUP)
_CHANGES = (pygame.TEXTINPUT, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)


class _Window:
    """What `EventTranslator` asks of a window. A posted event's position is taken as a point."""

    zoom = 1.0

    def __init__(self) -> None:
        self.size: Size = pygame.display.get_window_size()

    def mode(self) -> None:
        """A page never switches."""


class PygameBackend:
    """Joins `controls` to a pygame game in a page. The arguments are those of the desktop's.

    Input, gamepads, haptics, the widgets and the menu are the browser backend's, and the browser
    scales the game into the viewport.
    """

    def __init__(
        self,
        controls: Controls,
        *,
        surface: Surface | None = None,
        window: object = None,
        smooth: bool | None = None,
        font: FontSource = None,
        text_input: Literal["game", "layers"] = "game",
    ) -> None:
        if text_input not in _TEXT_INPUTS:  # both are alike here: no input method runs in play
            raise UsageError(unknown("text_input", text_input, _TEXT_INPUTS))
        self._page = page.current()
        if pygame.display.get_surface() is None:
            raise UsageError("there is no window: call pygame.display.set_mode, or give window=")
        text_image = use_font(font)
        self._controls, self._surface, self._smooth = controls, surface, smooth
        self._font = font
        self._scaling = ""
        self._hidden = HiddenPresses(controls)
        self._posted = EventTranslator(controls, _Window())
        self._browser = self._page.attach(controls, self._game_size, text_image)
        if text_image:
            controls.measure_text = partial(measure_text, font=font)

    @property
    def surface(self) -> Surface | None:
        """What the game draws on, if not the window itself. A game may put another here."""
        return self._surface

    @surface.setter
    def surface(self, surface: Surface | None) -> None:
        self._surface = surface
        self._browser.poll()

    def handle(self, event: Event) -> bool:
        """Feed any event. True if the built-in menu, a capture or a touch widget took it."""
        if not self._page.has(self._browser):
            return False
        if not event.dict.get("from_page"):
            return self._posted.handle(event)
        # The browser backend has fed this one, and has kept back the fingers that it took.
        if event.dict.get("touch"):
            return False
        input = event.dict.get("scancode"), event.dict.get("button")
        if event.type == pygame.KEYDOWN:
            return self._hidden.press(input)
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._hidden.click(input)
        if event.type in _RELEASES:
            return self._hidden.release(input)
        return event.type in _CHANGES and self._controls.takes_input()

    def present(self) -> None:
        """Show the game in the viewport, with the widgets and the menu over it."""
        self._page.fill_page(False)
        game = self._surface
        if game is not None and game is not pygame.display.get_surface():
            display = self._page.display.resized(game.get_size())
            if game.get_flags() & pygame.SRCALPHA or game.get_colorkey():
                display.fill("black")
            display.blit(game)
        self._choose_scaling()
        pygame.display.flip()

    def overlay(self, scale: float | None = None) -> Surface | None:
        """None, since the page paints the widgets and the menu over whatever the game flips.

        From now on the display covers the page, so `controls.viewport` is in its pixels.
        """
        self._page.fill_page(True)
        self._browser.poll()
        return None

    def icon(self, action: str | Iterable[str], height: float, player: int = 0) -> Surface:
        """The key cap of `controls.hint(action, player)`, `height` pixels high, as on a desktop."""
        return icon(self._controls, action, height, player, self._font)

    def to_game(self, position: Sequence[float]) -> Point:
        """The game pixel under a mouse event's `pos`, or under `pygame.mouse.get_pos()`."""
        return self._page.display_to_game((position[0], position[1]))

    def close(self) -> None:
        """Stop feeding the controls. The game's own events go on."""
        if self._page.has(self._browser):
            self._page.detach()

    def _game_size(self) -> Size | None:
        return None if self._surface is None else self._surface.get_size()

    def _choose_scaling(self) -> None:
        smooth = self._smooth
        if smooth is None:
            shown = self._controls.viewport.w * dom.window().devicePixelRatio
            smooth = shown < pygame.display.get_window_size()[0] * _SMOOTH_BELOW
        if (scaling := "auto" if smooth else "pixelated") != self._scaling:
            self._scaling = self._page.canvas.style.imageRendering = scaling
