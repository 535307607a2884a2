"""The "Tap to play" screen. Browsers allow no vibration or sound until a finger has lifted once."""

from collections.abc import Callable
from math import dist, inf

from thumbstick import Controls
from thumbstick.backends.browser import dom
from thumbstick.backends.common import Point, Screen

SOON, NEAR = 500, 40  # milliseconds and points, within which a tap is the second of a double tap
WIDE = 1.2  # a game's width over its height
TURN = "Turn your phone sideways for a bigger picture."


class Cover:
    """Lies over the stage until a tap or a key. A double tap's second half is nobody's."""

    def __init__(
        self,
        controls: Controls,
        stage: dom.Js,
        listeners: dom.Listeners,
        lifted: Callable[[], None],
    ) -> None:
        self._is_up = True
        self._lifted = lifted
        self._last_tap: tuple[float, Point] = -inf, (0, 0)
        self._element = cover = dom.add(stage, "div", "thumbstick-cover")
        dom.add(cover, "h1").textContent = dom.window().document.title
        dom.add(cover, "div").textContent = controls.translate("Tap to play")
        self._turn = dom.add(cover, "p")
        self._turn.textContent, self._turn.hidden = controls.translate(TURN), True
        listeners.on(stage, "pointerdown", self._keep_from_the_game, capture=True)
        listeners.on(cover, "pointermove", lambda event: event.stopPropagation())
        listeners.on(cover, "pointerup", self._tap)
        listeners.on(dom.window(), "keydown", lambda _: self.lift())

    def fit(self, screen: Screen) -> None:
        (width, height), (game_width, game_height) = screen.window, screen.game
        self._turn.hidden = not (width < height and game_width > WIDE * game_height)

    def lift(self) -> None:
        if self._is_up:
            self._is_up = False
            self._element.remove()
            self._lifted()

    def _tap(self, event: dom.Js) -> None:
        self._last_tap = event.timeStamp, (event.clientX, event.clientY)
        self.lift()

    def _keep_from_the_game(self, event: dom.Js) -> None:
        then, place = self._last_tap
        is_soon = event.timeStamp - then < SOON
        if self._is_up or (is_soon and dist((event.clientX, event.clientY), place) < NEAR):
            event.stopPropagation()
            dom.window().focus()  # or a frame inside another page would get no keys
