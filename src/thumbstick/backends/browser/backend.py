"""Joins a game's controls to the page that it runs in."""

from collections.abc import Callable
from math import inf

from thumbstick import Controls, UsageError
from thumbstick.backends.browser import dom
from thumbstick.backends.browser.cover import Cover
from thumbstick.backends.browser.hooks import Hooks
from thumbstick.backends.browser.keys import Keyboard
from thumbstick.backends.browser.pads import Pads
from thumbstick.backends.browser.painting import measure_text
from thumbstick.backends.browser.pointers import Pointers
from thumbstick.backends.browser.side_buttons import SideButtons
from thumbstick.backends.browser.stage import Stage
from thumbstick.backends.common import Connection, MenuCursor
from thumbstick.shapes import Size

LONGEST_STEP = 0.1  # seconds; a hidden page gets no pictures, and must not leap when it returns


class BrowserBackend:
    """Feeds `controls` from the page, and fills the window with the game's `canvas`.

    The game's size is the canvas's width and height. Give `size` instead to draw sharply on any
    screen: the canvas then has the screen's pixels, and its 2D context is scaled to that size.
    `hooks` are for an engine that runs in the page, as pygame does.
    """

    def __init__(
        self,
        controls: Controls,
        canvas: dom.Js,
        *,
        size: Size | None = None,
        hooks: Hooks | None = None,
    ) -> None:
        window = dom.window()
        if not hasattr(canvas, "getContext"):
            raise UsageError(f"the browser backend needs a canvas element, not {canvas!r}")
        if size is not None and (len(size) != 2 or not all(0 < side < inf for side in size)):
            raise UsageError(f"size must be a width and a height above 0, not {size!r}")
        self.controls = controls
        """Those that it feeds."""
        self._hooks = hooks = hooks or Hooks()
        self._feed = feed = hooks.feed(controls.feed)
        self._listeners = listeners = dom.Listeners()
        self._stage = Stage(canvas, size, listeners)
        self._focused = True
        self._cover: Cover | None = None
        self._update: Callable[[float], object] | None = None
        self._then = inf  # the time of the last picture
        stage = self._stage.element
        # These come first, since a click or key that brings the focus back must count.
        listeners.on(window, "focus keydown", lambda _: self._focus(True))
        listeners.on(window, "blur pagehide", lambda _: self._focus(False))
        listeners.on(window.document, "visibilitychange", self._hide_or_show)
        listeners.on(stage, "pointerdown", self._take_focus)
        self._keyboard = Keyboard(controls, feed, hooks, stage, listeners)
        Pointers(feed, stage, listeners, self._keyboard)
        listeners.on(stage, "pointerdown", self._lock_the_mouse)
        self._side_buttons = (
            SideButtons(controls, feed, stage, listeners) if dom.is_firefox() else None
        )
        self._pads = Pads(controls)
        self._cursor = MenuCursor(controls, self._stage.free_cursor)
        self._connection = Connection(controls, motors=self._pads, measure_text=measure_text)
        controls.has_system_keyboard = True
        self._remove_full_screen_row = _offer_full_screen(controls)
        if dom.is_handheld():
            controls.feed.prefer("touch")
            if hooks.needs_tap:
                self._cover = Cover(controls, stage, listeners, self._uncover)
        self.poll()

    @property
    def is_covered(self) -> bool:
        """Whether "Tap to play" is up."""
        return self._cover is not None

    def run(self, update: Callable[[float], object]) -> None:
        """Call `update(dt)` each time the browser draws, between `poll` and `present`.

        This call returns at once. The loop goes on until `close`, or until `update` raises. A later
        call replaces `update`.
        """
        if self._closed:
            raise UsageError("this backend has been closed")
        running, self._update = self._update, update
        if running is None:
            self._ask_for_a_picture()

    def poll(self) -> None:
        """Feed what has no events: pads, and the size of things. Call it before `tick`."""
        if self._closed:
            return
        screen = self._stage.measure()
        screen = screen._replace(game=self._hooks.game_size(screen.window) or screen.game)
        self.controls.feed.resize(screen.window, screen.game, insets=screen.insets)
        self._stage.sharpen(self.controls.viewport)
        if self._side_buttons:
            self._side_buttons.poll()
        is_pressed = self._pads.poll()
        if self._cover and is_pressed:
            self._cover.lift()
        elif self._cover:
            self._cover.fit(screen)

    def present(self) -> None:
        """Move the canvas to the viewport, and paint the controls. Call it after drawing."""
        if self._closed:
            return
        controls = self.controls
        self._stage.show(controls.viewport, controls.shapes(), self._hooks.text_image)
        self._cursor.update()
        self._keyboard.want_text(controls.wants_text or self._hooks.wants_text())

    def close(self) -> None:
        """Stop the loop and the motors, cancel all holds, and give the page back."""
        if self._closed:
            return
        # The game may have just saved at QUIT, and a closing page may not live to tidy up.
        if page := dom.our_page():
            page.save()
        self._connection.close()
        self._remove_full_screen_row()
        self._cursor.restore()
        self._pads.clear()
        self._listeners.clear()
        self._stage.remove()

    @property
    def _closed(self) -> bool:
        return not self._connection.is_open

    def _ask_for_a_picture(self) -> None:
        if not self._closed:
            dom.window().requestAnimationFrame(dom.ffi().create_once_callable(self._picture))

    def _picture(self, milliseconds: float) -> None:
        now = milliseconds / 1000
        dt, self._then = min(max(now - self._then, 0), LONGEST_STEP), now
        try:
            self.poll()
            if self._update and not (self.is_covered or self._closed or _is_interrupted()):
                self._update(dt)
            self.present()
        except BaseException as error:
            self.close()
            if not isinstance(error, SystemExit):
                raise
        self._ask_for_a_picture()

    def _focus(self, focused: bool) -> None:
        if focused != self._focused:
            self._focused = focused
            self._feed.focus(focused)
            self._keyboard.forget()

    def _hide_or_show(self, _: dom.Js) -> None:
        document = dom.window().document
        self._focus(not document.hidden and document.hasFocus())

    def _take_focus(self, _: dom.Js) -> None:
        # With the default of a click prevented, a frame inside another page would never get keys.
        dom.window().focus()
        self._keyboard.leave_forms()
        self._focus(True)

    def _lock_the_mouse(self, event: dom.Js) -> None:
        """A browser locks the mouse only at a click, and frees it when Escape is pressed."""
        wanted = self._hooks.wants_mouse_lock() and not self.controls.menu.is_open
        if wanted and event.pointerType == "mouse" and not dom.locked_element():
            dom.script().lockPointer(self._stage.element)

    def _uncover(self) -> None:
        self._cover, self._hooks.needs_tap = None, False


def _is_interrupted() -> bool:
    """Whether a notice of a page of ours lies over the game."""
    return bool((page := dom.our_page()) and page.isInterrupted())


def _offer_full_screen(controls: Controls) -> Callable[[], None]:
    """In a page of ours, where the browser has a full screen. What it returns removes the row."""
    page = dom.our_page()
    if page and getattr(dom.window().document, "fullscreenEnabled", False):
        return controls.menu.add_item("Full screen", page.toggleFullScreen)
    return lambda: None
