"""The "Tap to play" screen. Browsers allow no vibration or sound until a finger has lifted once."""

from collections.abc import Callable
from math import dist

from thumbstick import Controls
from thumbstick.backends.browser import dom
from thumbstick.backends.browser.stage import Screen
from thumbstick.shapes import Point

SOON, NEAR = 500, 40  # milliseconds and points, within which a tap is the second of a double tap
WIDE = 1.2  # a game's width over its height
TURN = "Turn your phone sideways for a bigger picture."


class Cover:
    """Lies over the stage until a tap or a key. A double tap's second half is nobody's."""

    def __init__(
        self,
        controls: Controls,
        stage: dom.Js,
        lifted: Callable[[], None],
    ) -> None:
        self.is_up = True
        self._lifted = lifted
        self._last_tap: tuple[float, Point] | None = None
        self._ignored: set[int] = set()
        self._element = cover = dom.add(stage, "div", "thumbstick-cover")
        dom.add(cover, "h1").textContent = dom.window().document.title
        dom.add(cover, "div").textContent = controls.translate("Tap to play")
        self._turn = dom.add(cover, "p")
        self._turn.textContent, self._turn.hidden = controls.translate(TURN), True
        self._listeners = dom.Listeners()
        events = "pointerdown pointermove pointerup pointercancel"
        self._listeners.on(stage, events, self._point, capture=True)
        self._listeners.on(dom.window(), "keydown", lambda _: self.lift())

    def fit(self, screen: Screen) -> None:
        (width, height), (game_width, game_height) = screen.window, screen.game
        self._turn.hidden = not (width < height and game_width > WIDE * game_height)

    def lift(self) -> None:
        if self.is_up:
            self.is_up = False
            self._element.remove()
            self._lifted()

    def close(self) -> None:
        self._listeners.clear()

    def _point(self, event: dom.Js) -> None:
        kind, pointer = event.type, event.pointerId
        now, point = event.timeStamp, (event.clientX, event.clientY)
        if kind == "pointerdown":
            then, place = self._last_tap or (-SOON, point)
            if self.is_up or (now - then < SOON and dist(point, place) < NEAR):
                self._ignored.add(pointer)
                dom.window().focus()  # or a frame inside another page would get no keys
            elif now - then >= SOON and not self._ignored:
                self.close()
        if pointer in self._ignored or self.is_up:
            event.stopPropagation()
            if kind in ("pointerup", "pointercancel"):
                self._ignored.discard(pointer)
            if kind == "pointerup" and self.is_up:
                self._last_tap = now, point
                self.lift()
