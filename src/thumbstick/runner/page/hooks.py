"""The browser backend, as a pygame game needs it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

from thumbstick import Controls, Feed
from thumbstick.backends.browser import BrowserBackend, dom
from thumbstick.backends.browser.painting import TextImage
from thumbstick.geometry import Screen, Size
from thumbstick.runner.page.event_maker import EventMaker


@dataclass
class Wishes:
    """What the game has asked of the page. It outlasts one `PygameBrowser`."""

    tap_first: bool = True
    text: bool = True  # TEXTINPUT events
    keyboard: bool = False  # a real field for them, which brings up a phone's keyboard
    relative_mouse: bool = False


class _CopyingFeed:
    """A feed whose calls also go to an `EventMaker`, where that has a method of the same name."""

    def __init__(self, feed: Feed, maker: EventMaker) -> None:
        self._feed, self._maker = feed, maker

    def __getattr__(self, name: str) -> Any:
        original, copy = getattr(self._feed, name), getattr(self._maker, name, None)
        if copy is None:
            return original

        def both(*arguments: object, **options: object) -> None:
            original(*arguments, **options)
            copy(*arguments, **options)

        setattr(self, name, both)
        return both


class PygameBrowser(BrowserBackend):
    """Feeds `controls` and makes the game's own events, both from the same input.

    `game_size` gives the game's size for a size of the page.
    """

    def __init__(
        self,
        controls: Controls,
        canvas: dom.Js,
        maker: EventMaker,
        wishes: Wishes,
        game_size: Callable[[Size], Size],
        text_image: TextImage | None,
    ) -> None:
        self._text_image = text_image
        self._maker, self._wishes, self._game_size = maker, wishes, game_size
        super().__init__(controls, canvas)
        self.controls = controls
        self._listeners.on(dom.window(), "keydown", self._type)
        self._listeners.on(self._stage.element, "pointerdown", self._lock_mouse)

    @property
    def is_covered(self) -> bool:
        """Whether "Tap to play" is up."""
        return bool(self._cover)

    def present(self) -> None:
        super().present()
        if self.controls.menu.is_open:  # the page's full screen button keeps away from Back
            left_handed = self.controls.settings.touch_mirror
            self._stage.element.classList.toggle("thumbstick-left-handed", left_handed)

    def _feed_for_input(self, controls: Controls) -> Feed:
        return cast(Feed, _CopyingFeed(controls.feed, self._maker))

    def _measure(self) -> Screen:
        screen = super()._measure()
        return screen._replace(game=self._game_size(screen.window))

    def _wants_text(self) -> bool:
        return super()._wants_text() or (self._wishes.keyboard and not self.controls.takes_input())

    def _ask_for_a_tap(self) -> None:
        if self._wishes.tap_first:
            super()._ask_for_a_tap()

    def _uncover(self) -> None:
        self._wishes.tap_first = False
        super()._uncover()

    def _type(self, event: dom.Js) -> None:
        """With no field to type in, the game's text comes from its keys, repeats included."""
        key = getattr(event, "key", "")  # autofill sends events with no key
        if len(key) == 1 and self._wishes.text and event.target.tagName != "INPUT":
            command = (event.ctrlKey or event.metaKey) and not event.getModifierState("AltGraph")
            if not command:
                self._maker.text(key)

    def _lock_mouse(self, event: dom.Js) -> None:
        """A browser locks the mouse only at a click, and frees it when Escape is pressed."""
        wanted = self._wishes.relative_mouse and not self.controls.menu.is_open
        if wanted and event.pointerType == "mouse" and not dom.locked_element():
            dom.script().lockPointer(self._stage.element)
